"""Letting models fill the gaps of an annotation: Jie et al.'s q, as new candidate weights.

A model that has learnt a sentence believes that its missed mentions are plain text. One that has
not judges them by the mentions marked elsewhere. So each fold is relabelled by the others' model.
"""

import random
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from clf_core.method.model.heads import Example
from clf_core.method.model.model import Model
from clf_core.support.errors import ClfError

_SMALLEST_WEIGHT = 1e-4  # a smaller one only risks an underflow in the CRF


def relabelled(model: Model, examples: Sequence[Example], *, hard: bool = False) -> list[Example]:
    """With q for weights: what a model of tags believes, given what the annotation allows.

    Jie et al.'s soft approach takes each word's marginals, and their `hard` one the best path.
    """
    new = list(examples)

    def relabel(vectors: Tensor, numbers: list[int]) -> None:
        batch = [examples[number] for number in numbers]
        scores, weights, _ = model.head.scored(vectors, batch)
        if hard:
            q = torch.eye(weights.shape[2])[scores.best_path(weights).cpu()]
        else:
            q = scores.marginals(weights).cpu()
        rows = q.masked_fill(q < _SMALLEST_WEIGHT, 0).split([len(each.sentence) for each in batch])
        for number, own in zip(numbers, rows, strict=True):
            new[number] = examples[number]._replace(marked=own.numpy())

    model.read(relabel, [example.input for example in examples])
    return new


def cross_fitted(
    examples: Sequence[Example],
    model_without: Callable[[int, list[int]], Model],
    folds: int,
    seed: int,
    *,
    hard: bool = False,
) -> list[Example]:
    """Their k-fold estimate of q. `model_without(fold, numbers)` trains on those examples only."""
    if len(examples) < folds:
        raise ClfError(
            f"folds is {folds}, but must not exceed the {len(examples)} training sentences"
        )
    order = random.Random(seed).sample(range(len(examples)), len(examples))
    new: dict[int, Example] = {}
    for fold in range(folds):
        own = order[fold::folds]
        model = model_without(fold, sorted(set(order).difference(own)))
        new.update(zip(own, relabelled(model, [examples[n] for n in own], hard=hard), strict=True))
    return [new[number] for number in range(len(examples))]
