"""The training loop: seeded, selected on dev, resumable after a kill, on one process or several."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from clf_core.fast.checkpoint import Epoch, Progress
from clf_core.fast.layers import mixed_precision
from clf_core.fast.processes import ALONE, Processes
from clf_core.method.model.encoders import Encoder
from clf_core.method.model.heads import Example
from clf_core.method.model.model import Model
from clf_core.method.training.schedule import Optimizer, Schedule
from clf_core.support.errors import ClfError
from clf_core.support.progress import progress_bar

Loss = Callable[[Any, Tensor], Tensor]  # scores and candidate weights, to a loss for each row
OnEpoch = Callable[[str, Sequence[Epoch]], None]
WORDS_A_SENTENCE = 25  # a tagger's loss is that of so many words, and a typer's that of one span
Numbers = NDArray[np.intp]
_BATCHES_A_POOL = 32  # sorting within pools leaves little padding, and the order still random


def fit(
    model: Model,
    examples: Sequence[Example],
    loss: Loss,
    schedule: Schedule,
    *,
    score: Callable[[Model], float] | None = None,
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
    progress = Progress(checkpoint, model, optimizer.state, processes)
    history, objective = progress.history, processes.averaging(_Objective(model, loss))
    per_unit = WORDS_A_SENTENCE if model.finds_spans else 1

    with progress_bar(name, unit="batch", hidden=not processes.is_first) as bar:
        while not schedule.ends_after([epoch.score for epoch in history]):
            epoch, steps = len(history), batches.of_epoch(len(history))
            # By the usual size of a batch, so that a word counts the same in any of them.
            scale = per_unit * len(steps) / sum(batches.sizes[numbers].sum() for numbers in steps)
            done = len(progress.steps)
            bar.total, bar.n = schedule.epochs * len(steps), epoch * len(steps) + done
            model.train()
            for step in range(done, len(steps)):
                wall, cpu = time.monotonic(), time.process_time()
                _seed(schedule, epoch, step * processes.count + processes.rank)
                own = steps[step][processes.rank :: processes.count]
                # A process without an example must still join in the averaging, at a weight of 0.
                batch = [examples[number] for number in (own if len(own) else steps[step])]
                with mixed_precision(schedule.mixed_precision):
                    part = objective(batch) * (scale if len(own) else 0.0)
                if not math.isfinite(value := processes.total(part.item())):
                    raise ClfError(f"{name}: the loss became {value}. Lower learning_rate.")
                (part * processes.count).backward()  # the gradients are averaged, not added
                optimizer.take_step((epoch + (step + 0.5) / len(steps)) / schedule.epochs)
                progress.count_step(value, time.monotonic() - wall, time.process_time() - cpu)
                bar.update()
            model.eval()
            # Only the first process scores, so that all stop at the same epoch.
            merit = processes.total(score(model) if score and processes.is_first else 0.0)
            progress.close_epoch(merit)
            bar.set_postfix(loss=history[-1].loss, dev=merit)
            if on_epoch:
                on_epoch(name, history)

    progress.finish()
    model.eval().zero_grad()
    return history


class _Objective(nn.Module):
    """A batch's summed loss. It is a module so that processes can average its gradients."""

    def __init__(self, model: Model, loss: Loss) -> None:
        super().__init__()
        self.model, self.loss = model, loss

    def forward(self, batch: Sequence[Example]) -> Tensor:
        vectors = self.model.encoder([example.input for example in batch])
        scored = self.model.head.scored(vectors, batch)
        weights = scored.weights
        if weights.dim() == 2:  # a span without any weight is not judged, so it may be anything
            weights = weights.masked_fill(~weights.any(1, keepdim=True), 1)
        losses = self.loss(scored.scores, weights)
        if losses.shape != scored.example.shape:
            raise ClfError(
                f"a loss gives one number for each row of the scores, {len(scored.example)} here, "
                f"but this one gave the shape {tuple(losses.shape)}. Leave the mean to fit."
            )
        importance = losses.new_tensor([example.importance for example in batch])
        return losses @ importance[scored.example]


def _seed(schedule: Schedule, epoch: int, step: int) -> None:
    """Dropout depends on the step alone, so a checkpoint needs no generator state."""
    seed = hash((schedule.seed, epoch, step)) % 2**63
    torch.default_generator.manual_seed(seed)
    if schedule.device.startswith("cuda"):
        torch.cuda.manual_seed_all(seed)


class Batches:
    """The examples' numbers in batches. `sizes` counts the spans or words of each example."""

    def __init__(self, examples: Sequence[Example], encoder: Encoder, schedule: Schedule) -> None:
        self.schedule = schedule
        in_words = encoder.unit == "words"
        self.sizes = np.array([len(x.sentence if in_words else x.sentence.spans) for x in examples])
        sorts = encoder.prefers_like_lengths
        self._lengths = np.array([encoder.length(each.input) if sorts else 0 for each in examples])

    def of_epoch(self, epoch: int) -> list[Numbers]:
        order = np.random.default_rng([self.schedule.seed, epoch])
        batches = self._one_pass(order)
        while len(batches) < self.schedule.fewest_batches:
            batches += self._one_pass(order)
        return batches

    def _one_pass(self, order: np.random.Generator) -> list[Numbers]:
        size = self.schedule.batch_size
        numbers = order.permutation(np.flatnonzero(self.sizes))
        pools = np.arange(len(numbers)) // (size * _BATCHES_A_POOL)
        # Up and down by turns, or a batch would pad one pool's shortest to another's longest.
        numbers = numbers[np.lexsort((self._lengths[numbers] * (-1) ** pools, pools))]
        # Equal shares of the whole, so that no batch is a small remainder.
        before, total = self.sizes[numbers].cumsum() - self.sizes[numbers], self.sizes.sum()
        batch = before * -(-total // size) // total
        batches = np.split(numbers, np.flatnonzero(np.diff(batch)) + 1)
        return [batches[number] for number in order.permutation(len(batches))]
