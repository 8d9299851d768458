"""The one trainer: seeded, selected on dev, resumable after a kill, on one process or several."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from clf_core.models.heads.base import Example
from clf_core.models.model import Model
from clf_core.support.errors import ClfError
from clf_core.support.progress import progress_bar
from clf_core.training.batches import Batches
from clf_core.training.checkpoint import Checkpoints, Epoch
from clf_core.training.entity_ratio import Penalty
from clf_core.training.processes import ALONE, Processes
from clf_core.training.schedule import Optimizer, Schedule

Loss = Callable[[Any, Tensor], Tensor]  # scores and candidate weights, to a loss for each row
OnEpoch = Callable[[str, Sequence[Epoch]], None]
WORDS_A_SENTENCE = 25  # a tagger's loss is that of so many words, and a typer's that of one span


def fit(
    model: Model,
    examples: Sequence[Example],
    loss: Loss,
    schedule: Schedule,
    *,
    score: Callable[[Model], float] | None = None,
    penalty: Penalty | None = None,
    name: str = "training",
    checkpoint: Path | None = None,
    on_epoch: OnEpoch | None = None,
    processes: Processes = ALONE,
) -> list[Epoch]:
    """Train a new or a loaded model in place, and return the history.

    It is left at the epoch with the best `score`, or else at the last.
    """
    batches = Batches(examples, model.encoder, schedule)
    if not batches.sizes.any():
        raise ClfError(f"{name}: there is nothing to train on")
    model.to(schedule.device).encoder.standardise([example.input for example in examples])
    optimizer = Optimizer(model, schedule)
    checkpoints = Checkpoints(checkpoint, model, optimizer, processes)
    progress = checkpoints.resume()
    objective = processes.averaging(_Objective(model, loss, penalty))
    per_unit = WORDS_A_SENTENCE if model.finds_spans else 1

    with progress_bar(name, unit="batch", hidden=not processes.is_first) as bar:
        while not progress.finished(schedule):
            epoch, clock = len(progress.history), time.monotonic()
            steps = batches.of_epoch(epoch)
            # By the usual size of a batch, so that a word counts the same in any of them.
            scale = per_unit * len(steps) / sum(batches.sizes[numbers].sum() for numbers in steps)
            bar.total, bar.n = schedule.epochs * len(steps), epoch * len(steps) + progress.step
            model.train()
            for numbers in steps[progress.step :]:
                _seed(schedule, epoch, progress.step * processes.count + processes.rank)
                own = numbers[processes.rank :: processes.count]
                # A process without an example must still join in the averaging, at a weight of 0.
                batch = [examples[number] for number in (own if len(own) else numbers)]
                part = objective(batch) * (scale if len(own) else 0.0)
                if not math.isfinite(value := processes.total(part.item())):
                    raise ClfError(f"{name}: the loss became {value}. Lower learning_rate.")
                (part * processes.count).backward()  # the gradients are averaged, not added
                optimizer.take_step((epoch + (progress.step + 0.5) / len(steps)) / schedule.epochs)
                progress.count_step(value, time.monotonic() - clock)
                checkpoints.save_if_due(progress)
                clock = time.monotonic()
                bar.update()
            model.eval()
            # Only the first process scores, so that all stop at the same epoch.
            merit = processes.total(score(model) if score and processes.is_first else 0.0)
            progress.close_epoch(model, merit)
            bar.set_postfix(loss=progress.history[-1].loss, dev=merit)
            if on_epoch:
                on_epoch(name, progress.history)

    checkpoints.save(progress)  # a kill during later work then does not repeat this training
    model.load_state_dict(progress.best)
    model.eval().zero_grad()
    return progress.history


class _Objective(nn.Module):
    """A batch's summed loss. It is a module so that processes can average its gradients."""

    def __init__(self, model: Model, loss: Loss, penalty: Penalty | None) -> None:
        super().__init__()
        self.model, self.loss, self.penalty = model, loss, penalty

    def forward(self, batch: Sequence[Example]) -> Tensor:
        vectors = self.model.encoder([example.input for example in batch])
        scored = self.model.head.scored(vectors, batch)
        losses = self.loss(scored.scores, scored.weights)
        if losses.shape != scored.example.shape:
            raise ClfError(
                f"a loss gives one number for each row of the scores, {len(scored.example)} here, "
                f"but this one gave the shape {tuple(losses.shape)}. Leave the mean to fit."
            )
        importance = losses.new_tensor([example.importance for example in batch])
        total = losses @ importance[scored.example]
        if self.penalty and scored.words_in_mentions:
            marked = sum(s.end - s.start for example in batch for s in example.sentence.spans)
            words = len(vectors)
            total = total + words * self.penalty(scored.words_in_mentions() / words, marked / words)
        return total


def _seed(schedule: Schedule, epoch: int, step: int) -> None:
    """Dropout depends on the step alone, so a checkpoint needs no generator state."""
    seed = hash((schedule.seed, epoch, step)) % 2**63
    torch.default_generator.manual_seed(seed)
    if schedule.device.startswith("cuda"):
        torch.cuda.manual_seed_all(seed)
