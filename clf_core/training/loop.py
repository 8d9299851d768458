"""The one training loop: seeded, selected on dev, and resumable after a kill."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import torch
from torch import Tensor, nn

from clf_core.support.errors import ClfError
from clf_core.support.progress import progress_bar
from clf_core.training.checkpoint import Epoch, Progress, resume, save_checkpoint
from clf_core.training.processes import ALONE, Processes

CHECKPOINT_SECONDS = 30.0  # times the seconds that one takes to write, if that is more than 1
_KEPT_GRADIENT_BYTES = 2**25  # from here on, the allocator asks the system for fresh pages


class Task(Protocol):
    def batches(self, epoch: int) -> Sequence[Any]:
        """The epoch's batches: the same for the same epoch, so that a resumed run can skip some."""

    def loss(self, model: Any, batch: Any) -> Tensor:
        """Among several processes, this one's part of the batch's loss: the parts add up to it."""

    def score(self, model: Any) -> float:
        """How good the model is on held-out data. Higher is better."""


@dataclass(frozen=True)
class Schedule:
    """AdamW. Parameters under a module named `pretrained` take `pretrained_learning_rate`."""

    epochs: int
    learning_rate: float
    patience: int = 3
    pretrained_learning_rate: float = 5e-5
    weight_decay: float = 0.01
    clip: float = 5.0
    decay: bool = True  # the rate rises for a twentieth of the run, then falls linearly to zero
    seed: int = 0
    device: str = "cpu"


def fit(
    model: nn.Module,
    task: Task,
    schedule: Schedule,
    *,
    name: str = "training",
    checkpoint: Path | None = None,
    on_epoch: Callable[[str, Sequence[Epoch]], None] | None = None,
    processes: Processes = ALONE,
) -> list[Epoch]:
    """Train `model` in place, leave it at its best epoch, and return the history."""
    model.to(schedule.device)
    optimizer = _optimizer(model, schedule)
    progress = resume(checkpoint, model, optimizer, processes) if checkpoint else Progress()
    runner = processes.averaging(model)
    clock = time.monotonic()
    due = clock + CHECKPOINT_SECONDS

    with progress_bar(name, unit="batch", hidden=not processes.is_first) as bar:
        while not _finished(progress.history, schedule):
            epoch = len(progress.history)
            batches = task.batches(epoch)
            if not batches:
                raise ClfError(f"{name}: there is nothing to train on")
            bar.total, bar.n = schedule.epochs * len(batches), epoch * len(batches) + progress.step
            runner.train()
            for batch in batches[progress.step :]:
                _seed_step(schedule, epoch, progress.step * processes.count + processes.rank)
                _set_rates(optimizer, schedule, epoch + (progress.step + 0.5) / len(batches))
                loss = task.loss(runner, batch)
                if not math.isfinite(value := processes.total(loss.item())):
                    raise ClfError(f"{name}: the loss became {value}. Lower learning_rate.")
                (loss * processes.count).backward()  # as the gradients are averaged, not added
                _clip(model, schedule.clip)
                optimizer.step()
                _clear_gradients(model)
                now = time.monotonic()
                progress.count_step(value, now - clock)
                clock = now
                bar.update()
                if checkpoint and processes.is_first and now >= due:
                    save_checkpoint(checkpoint, model, optimizer, progress)
                    saved = time.monotonic()
                    due = saved + CHECKPOINT_SECONDS * max(1.0, saved - now)
            runner.eval()
            with torch.no_grad():
                # Scored once, so that no process stops at another epoch.
                score = processes.total(task.score(model) if processes.is_first else 0.0)
            progress.close_epoch(model, score)
            bar.set_postfix(loss=progress.history[-1].loss, dev=progress.history[-1].score)
            if on_epoch:
                on_epoch(name, progress.history)
        bar.total = bar.n  # or a notebook leaves an early stop behind as a red, failed bar

    model.load_state_dict(progress.best)
    model.eval().zero_grad()
    return progress.history


def _finished(history: Sequence[Epoch], schedule: Schedule) -> bool:
    scores = [epoch.score for epoch in history]
    since_best = len(scores) - 1 - scores.index(max(scores)) if scores else 0
    return len(scores) >= schedule.epochs or since_best >= schedule.patience


def _optimizer(model: nn.Module, schedule: Schedule) -> torch.optim.Optimizer:
    by_rate: dict[float, list[nn.Parameter]] = {}
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            pretrained = "pretrained" in name.split(".")
            rate = schedule.pretrained_learning_rate if pretrained else schedule.learning_rate
            by_rate.setdefault(rate, []).append(parameter)
    groups = [{"params": members, "lr": rate, "peak": rate} for rate, members in by_rate.items()]
    return torch.optim.AdamW(groups, weight_decay=schedule.weight_decay, fused=True)


def _clip(model: nn.Module, longest: float) -> None:
    """As torch's `clip_grad_norm_`, but a short gradient is not multiplied by one."""
    parameters = list(model.parameters())
    norm = nn.utils.get_total_norm([p.grad for p in parameters if p.grad is not None])
    if norm > longest:
        nn.utils.clip_grads_with_norm_(parameters, longest, norm)


def _clear_gradients(model: nn.Module) -> None:
    """A vocabulary's gradient is zeroed in place: making it anew took a tenth of a step."""
    for parameter in model.parameters():
        if parameter.grad is not None and parameter.nbytes >= _KEPT_GRADIENT_BYTES:
            parameter.grad.zero_()
        else:
            parameter.grad = None


def _set_rates(optimizer: torch.optim.Optimizer, schedule: Schedule, epochs_done: float) -> None:
    done = epochs_done / schedule.epochs
    share = min(done / 0.05, (1 - done) / 0.95) if schedule.decay else 1.0
    for group in optimizer.param_groups:
        group["lr"] = group["peak"] * share


def _seed_step(schedule: Schedule, epoch: int, step: int) -> None:
    """Dropout depends on the step alone, so a checkpoint needs no generator state."""
    seed = hash((schedule.seed, epoch, step)) % 2**63
    torch.default_generator.manual_seed(seed)
    if schedule.device.startswith("cuda"):
        torch.cuda.manual_seed_all(seed)
