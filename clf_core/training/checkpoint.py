"""A training in progress, as one safetensors file."""

import json
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor, nn

from clf_core.models.weights import save_tensors
from clf_core.support.progress import say
from clf_core.training.processes import Processes

VERSION = "1"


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

    def count_step(self, loss: float, seconds: float) -> None:
        self.step += 1
        self.loss_sum += loss
        self.seconds += seconds

    def close_epoch(self, model: nn.Module, score: float) -> None:
        if all(score >= earlier.score for earlier in self.history):
            self.best = {name: value.detach().clone() for name, value in model.state_dict().items()}
        self.history.append(Epoch(self.loss_sum / self.step, score, self.seconds))
        self.step, self.loss_sum, self.seconds = 0, 0.0, 0.0


def save_checkpoint(
    path: Path, model: nn.Module, optimizer: torch.optim.Optimizer, progress: Progress
) -> None:
    parts = {"model": model.state_dict(), "best": progress.best}
    parts |= {str(index): state for index, state in optimizer.state_dict()["state"].items()}
    tensors = {f"{part}/{name}": value for part in parts for name, value in parts[part].items()}
    counters = [progress.history, progress.step, progress.loss_sum, progress.seconds]
    save_tensors(path, tensors, {"version": VERSION, "progress": json.dumps(counters)})


def resume(
    path: Path, model: nn.Module, optimizer: torch.optim.Optimizer, processes: Processes
) -> Progress:
    """From the first process's checkpoint, which other machines may not see."""
    if processes.count == 1:
        return load_checkpoint(path, model, optimizer)
    content = processes.from_first(
        path.read_bytes() if processes.is_first and path.exists() else b""
    )
    if processes.is_first or not content:
        return load_checkpoint(path, model, optimizer) if content else Progress()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, path.name).write_bytes(content)
        return load_checkpoint(Path(folder, path.name), model, optimizer)


def load_checkpoint(path: Path, model: nn.Module, optimizer: torch.optim.Optimizer) -> Progress:
    """Restore the model and optimizer. Without a usable checkpoint, training starts afresh."""
    if not path.exists():
        return Progress()
    parts: defaultdict[str, dict[str, Tensor]] = defaultdict(dict)
    try:
        with safe_open(path, "pt") as stored:
            metadata = stored.metadata() or {}
            for key in stored.keys():  # noqa: SIM118 (not a mapping)
                part, _, name = key.partition("/")
                parts[part][name] = stored.get_tensor(key).clone()
    except SafetensorError:
        metadata = {}
    if metadata.get("version") != VERSION:
        say(f"The checkpoint {path} is damaged or from another release; training starts again.")
        return Progress()
    model.load_state_dict(parts["model"])
    state = {int(part): values for part, values in parts.items() if part.isdecimal()}
    optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
    history, step, loss_sum, seconds = json.loads(metadata["progress"])
    say(f"Resuming at epoch {len(history) + 1}, batch {step}.")
    return Progress([Epoch(*epoch) for epoch in history], parts["best"], step, loss_sum, seconds)
