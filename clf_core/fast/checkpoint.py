"""The progress of a training, and the file from which a killed one goes on."""

import json
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors import SafetensorError
from safetensors.torch import load
from torch import Tensor, nn

from clf_core.fast.processes import Processes
from clf_core.support.progress import say
from clf_core.support.tensors import save_tensors

SECONDS_BETWEEN = 30.0  # times the seconds that one takes to write, if that is more than 1


class Epoch(NamedTuple):
    """The times are those of its training steps, without the scoring."""

    loss: float
    score: float
    seconds: float
    cpu_seconds: float  # which other work on the machine does not change


class Progress:
    """It begins at the checkpoint at `path`, if there is one, and restores model and optimizer.

    Only the first process reads and writes `path`, which other machines may not see.
    """

    def __init__(
        self,
        path: Path | None,
        model: nn.Module,
        optimizer: torch.optim.Optimizer,
        processes: Processes,
    ) -> None:
        self.path = path if processes.is_first else None
        self.model, self.optimizer = model, optimizer
        self.history: list[Epoch] = []
        self.steps: list[list[float]] = []  # the loss and times of each in this epoch so far
        self.best: dict[str, Tensor] = {}  # the weights after the epoch with the best score
        self._due = time.monotonic() + SECONDS_BETWEEN
        stored = self.path.read_bytes() if self.path and self.path.exists() else b""
        if content := processes.from_first(stored):
            self._resume(content)

    def count_step(self, loss: float, seconds: float, cpu_seconds: float) -> None:
        self.steps.append([loss, seconds, cpu_seconds])
        if (started := time.monotonic()) >= self._due:
            self.save()
            self._due = time.monotonic() + SECONDS_BETWEEN * max(1.0, time.monotonic() - started)

    def close_epoch(self, score: float) -> None:
        if all(score >= earlier.score for earlier in self.history):
            self.best = {name: value.clone() for name, value in self.model.state_dict().items()}
        loss, *times = map(sum, zip(*self.steps, strict=True))
        self.history.append(Epoch(loss / len(self.steps), score, *times))
        self.steps = []

    def save(self) -> None:
        if not self.path:
            return
        parts = {"model": self.model.state_dict(), "best": self.best}
        parts |= {str(index): own for index, own in self.optimizer.state_dict()["state"].items()}
        tensors = {f"{part}/{name}": value for part in parts for name, value in parts[part].items()}
        text = bytearray(json.dumps([self.history, self.steps]).encode())
        save_tensors(self.path, tensors | {"progress": torch.frombuffer(text, dtype=torch.uint8)})

    def _resume(self, content: bytes) -> None:
        try:
            tensors = load(content)
            history, self.steps = json.loads(tensors.pop("progress").numpy().tobytes())
        except (SafetensorError, KeyError, ValueError):
            return say(f"The checkpoint {self.path} is damaged; training starts again.")
        parts: defaultdict[str, dict[str, Tensor]] = defaultdict(dict)
        for key, tensor in tensors.items():
            part, _, name = key.partition("/")
            parts[part][name] = tensor
        self.model.load_state_dict(parts["model"])
        state = {int(part): values for part, values in parts.items() if part.isdecimal()}
        self.optimizer.load_state_dict({**self.optimizer.state_dict(), "state": state})
        self.history, self.best = [Epoch(*epoch) for epoch in history], parts["best"]
        say(f"Resuming at epoch {len(history) + 1}, batch {len(self.steps)}.")
