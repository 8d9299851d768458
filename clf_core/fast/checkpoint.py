"""The progress of a training, and the file from which a killed one goes on."""

import json
import time
from copy import deepcopy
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
    """It begins at the checkpoint at `path`, if there is one. `state` is the optimizer's.

    Only the first process reads and writes `path`, which other machines may not see.
    """

    def __init__(
        self, path: Path | None, model: nn.Module, state: dict[str, Tensor], processes: Processes
    ) -> None:
        self.path, self.model, self.state = path if processes.is_first else None, model, state
        self.best = deepcopy(model.state_dict())  # the weights after the best epoch
        self.history: list[Epoch] = []
        self.steps: list[list[float]] = []  # the loss and times of each in this epoch so far
        self._due = time.monotonic() + SECONDS_BETWEEN
        stored = self.path.read_bytes() if self.path and self.path.exists() else b""
        if content := processes.from_first(stored):
            self._resume(content)

    def count_step(self, loss: float, seconds: float, cpu_seconds: float) -> None:
        self.steps.append([loss, seconds, cpu_seconds])
        if (started := time.monotonic()) >= self._due:
            self._save()
            self._due = time.monotonic() + SECONDS_BETWEEN * max(1.0, time.monotonic() - started)

    def close_epoch(self, score: float) -> None:
        if all(score >= earlier.score for earlier in self.history):
            self.best = deepcopy(self.model.state_dict())
        loss, *times = map(sum, zip(*self.steps, strict=True))
        self.history.append(Epoch(loss / len(self.steps), score, *times))
        self.steps = []

    def finish(self) -> None:
        """Go back to the best weights. A kill during later work will not repeat a long training."""
        if self.path and self.path.exists():
            self._save()
        self.model.load_state_dict(self.best)

    def _tensors(self) -> dict[str, Tensor]:
        best = {f"best {name}": own for name, own in self.best.items()}
        return self.model.state_dict() | best | self.state

    def _save(self) -> None:
        if self.path:
            text = bytearray(json.dumps([self.history, self.steps]).encode())
            counts = torch.frombuffer(text, dtype=torch.uint8)
            save_tensors(self.path, self._tensors() | {"progress": counts})

    def _resume(self, content: bytes) -> None:
        try:
            tensors = load(content)
            history, self.steps = json.loads(tensors["progress"].numpy().tobytes())
        except (SafetensorError, KeyError, ValueError):
            return say(f"The checkpoint {self.path} is damaged; training starts again.")
        for name, own in self._tensors().items():
            own.copy_(tensors[name])
        self.history = [Epoch(*epoch) for epoch in history]
        say(f"Resuming at epoch {len(history) + 1}, batch {len(self.steps)}.")
