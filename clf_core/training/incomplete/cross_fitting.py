"""The q of the hard and soft methods: each fold is relabelled by a model of the other folds.

A model that has seen a sentence has learnt that its missed entities are `O`. One that has not
judges them by the entities marked elsewhere.
"""

import random
import time
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from clf_core.models.crf import UNKNOWN
from clf_core.models.tagging.bilstm import BiLstmCrf
from clf_core.models.tagging.tags import OUTSIDE
from clf_core.support.errors import ClfError
from clf_core.training.incomplete.recipes import Recipe
from clf_core.training.incomplete.trainer import Loss, Trainer


class Round(NamedTuple):
    """q after one round. All but `dev` are means over the unknown tokens."""

    entity_mass: float  # what q gives to tags other than `O`
    moved: float  # the total variation distance from the q before
    on_truth: float | None  # what q gives to the removed tag, at tokens of removed entities
    dev: float  # the fold models' mean merit on the dev split


def supervised_by(weights: Tensor) -> Loss:
    """The CRF's own loss, given a tag (N) or weights (N, K) for each training token."""
    return lambda crf, emissions, batch: crf(emissions, batch.lengths, weights[batch.positions])


def cross_fit(trainer: Trainer, soft: bool, fold_count: int) -> tuple[Tensor, list[Round]]:
    """q (N, K), and the rounds that led to it."""
    recipe, problem = trainer.recipe, trainer.problem
    folds = split_folds(len(trainer.train), fold_count, trainer.seed)
    truth = trainer.tags(problem.complete, OUTSIDE) if problem.complete else None
    q = _one_hot(trainer.tags(problem.train, OUTSIDE), len(problem.tag_set))
    models: list[BiLstmCrf] = []
    rounds: list[Round] = []
    best = q
    while not finished(rounds, recipe):
        if not (models and recipe.warm_start):
            models = [trainer.new_model() for _ in folds]
        before, q, merits = q, q.clone(), []
        for number, (model, fold) in enumerate(zip(models, folds, strict=True), 1):
            others = [member for other in folds if other is not fold for member in other]
            name = f"round {len(rounds) + 1}, fold {number}"
            history = trainer.fit(name, model, supervised_by(before), recipe.fold_epochs, others)
            merits.append(max(epoch.score for epoch in history))
            started = time.process_time()
            _relabel(q, trainer, model, fold, soft)
            trainer.cpu_seconds += time.process_time() - started
        rounds.append(_describe(q, before, trainer.known, truth, sum(merits) / len(merits)))
        if rounds[-1].dev >= max(earlier.dev for earlier in rounds):
            best = q
    return best, rounds


def split_folds(count: int, fold_count: int, seed: int) -> list[list[int]]:
    if count < fold_count:
        raise ClfError(f"folds is {fold_count}, but must not exceed the {count} training sentences")
    order = random.Random(seed).sample(range(count), count)
    return [order[first::fold_count] for first in range(fold_count)]


def finished(rounds: Sequence[Round], recipe: Recipe) -> bool:
    """Whether q has settled, the dev score has fallen away, or the rounds are used up."""
    if len(rounds) >= recipe.rounds:
        return True
    if len(rounds) < 2:
        return False
    # Judged by the net change, since single tokens go on flipping with the noise of training.
    before, now = rounds[-2].entity_mass, rounds[-1].entity_mass
    settled = abs(now - before) < recipe.settled * before
    scores = [found.dev for found in rounds]
    return settled or max(scores[-recipe.round_patience :]) < max(scores)


def _relabel(q: Tensor, trainer: Trainer, model: BiLstmCrf, fold: list[int], soft: bool) -> None:
    for _, batch, emissions in model.read(trainer.train, fold):
        given = (emissions, batch.lengths, trainer.known[batch.positions])
        with torch.no_grad():
            found = model.crf.marginals(*given) if soft else model.crf.viterbi(*given)
        found = found[batch.mask]
        q[batch.positions[batch.mask]] = found if soft else _one_hot(found, q.shape[1])


def _describe(q: Tensor, before: Tensor, known: Tensor, truth: Tensor | None, dev: float) -> Round:
    def mean(values: Tensor) -> float:
        return float(values.sum()) / max(len(values), 1)

    unknown, on_truth = known == UNKNOWN, None
    if truth is not None:
        on_truth = mean(q.gather(1, truth[:, None])[unknown & (truth != OUTSIDE)])
    moved = (q - before).abs().sum(1) / 2
    return Round(mean(1 - q[unknown, OUTSIDE]), mean(moved[unknown]), on_truth, dev)


def _one_hot(tags: Tensor, tag_count: int) -> Tensor:
    return torch.eye(tag_count, device=tags.device)[tags]
