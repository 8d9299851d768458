"""The progress of a training, and the file from which a killed one goes on."""

import json
import time
from collections import defaultdict
from dataclasses import dataclass, field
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
    loss: float
    score: float
    seconds: float


@dataclass
class Progress:
    history: list[Epoch] = field(default_factory=list)
    best: dict[str, Tensor] = field(default_factory=dict)
    step: int = 0
    loss_sum: float = 0.0
    seconds: float = 0.0

    def finished(self, epochs: int, patience: int | None) -> bool:
        scores = [epoch.score for epoch in self.history]
        since_best = len(scores) - 1 - scores.index(max(scores)) if scores else 0
        return len(scores) >= epochs or since_best >= (patience or epochs)

    def count_step(self, loss: float, seconds: float) -> None:
        self.step += 1
        self.loss_sum += loss
        self.seconds += seconds

    def close_epoch(self, model: nn.Module, score: float) -> None:
        if all(score >= earlier.score for earlier in self.history):
            self.best = {name: value.detach().clone() for name, value in model.state_dict().items()}
        self.history.append(Epoch(self.loss_sum / self.step, score, self.seconds))
        self.step, self.loss_sum, self.seconds = 0, 0.0, 0.0


class Checkpoints:
    """Only the first process reads and writes `path`, which other machines may not see."""

    def __init__(
        self,
        path: Path | None,
        model: nn.Module,
        optimizer: torch.optim.Optimizer,
        processes: Processes,
    ) -> None:
        self.path = path if processes.is_first else None
        self.model, self.optimizer, self.processes = model, optimizer, processes
        self._due = time.monotonic() + SECONDS_BETWEEN

    def resume(self) -> Progress:
        """Restore the model and optimizer. Without a usable checkpoint, training starts afresh."""
        stored = self.path.read_bytes() if self.path and self.path.exists() else b""
        if not (content := self.processes.from_first(stored)):
            return Progress()
        try:
            tensors = load(content)
            history, *counters = json.loads(tensors.pop("progress").numpy().tobytes())
        except (SafetensorError, KeyError, ValueError):
            say(f"The checkpoint {self.path} is damaged; training starts again.")
            return Progress()
        parts: defaultdict[str, dict[str, Tensor]] = defaultdict(dict)
        for key, tensor in tensors.items():
            part, _, name = key.partition("/")
            parts[part][name] = tensor
        self.model.load_state_dict(parts["model"])
        state = {int(part): values for part, values in parts.items() if part.isdecimal()}
        self.optimizer.load_state_dict({**self.optimizer.state_dict(), "state": state})
        progress = Progress([Epoch(*epoch) for epoch in history], parts["best"], *counters)
        say(f"Resuming at epoch {len(history) + 1}, batch {progress.step}.")
        return progress

    def save_if_due(self, progress: Progress) -> None:
        if (started := time.monotonic()) >= self._due:
            self.save(progress)
            self._due = time.monotonic() + SECONDS_BETWEEN * max(1.0, time.monotonic() - started)

    def save(self, progress: Progress) -> None:
        if not self.path:
            return
        parts = {"model": self.model.state_dict(), "best": progress.best}
        parts |= {str(index): own for index, own in self.optimizer.state_dict()["state"].items()}
        tensors = {f"{part}/{name}": value for part in parts for name, value in parts[part].items()}
        counters = [progress.history, progress.step, progress.loss_sum, progress.seconds]
        text = torch.tensor(list(json.dumps(counters).encode()), dtype=torch.uint8)
        save_tensors(self.path, tensors | {"progress": text})
