"""The rounds of the hard and soft methods: how q changes, and when to stop."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from clf_core.experiments.incomplete.presets import Preset
from clf_core.models.crf.tags import OUTSIDE
from clf_core.models.heads.base import Example

Examples = Sequence[Example]


class Round(NamedTuple):
    """q after one round. All but `dev` are means over the unknown tokens."""

    entity_mass: float  # what q gives to tags other than `O`
    moved: float  # the total variation distance from the q before
    on_truth: float | None  # what q gives to the removed tag, at tokens of removed entities
    dev: float  # the fold models' mean score on the dev split


def describe(
    now: Examples, before: Examples, known: Examples, truth: Examples | None, dev: float
) -> Round:
    def weights(examples: Examples) -> np.ndarray:
        return np.concatenate([example.marked for example in examples])

    def mean(values: np.ndarray) -> float:
        return float(values.sum()) / max(len(values), 1)

    q, unknown, on_truth = weights(now), weights(known).sum(1) > 1, None
    if truth is not None:
        removed = unknown & (weights(truth)[:, OUTSIDE] == 0)
        on_truth = mean((q * weights(truth)).sum(1)[removed])
    moved = np.abs(q - weights(before)).sum(1) / 2
    return Round(mean(1 - q[unknown, OUTSIDE]), mean(moved[unknown]), on_truth, dev)


def finished(rounds: Sequence[Round], preset: Preset) -> bool:
    """Whether q has settled, the dev score has fallen away, or the rounds are used up."""
    if len(rounds) >= preset.rounds:
        return True
    if len(rounds) < 2:
        return False
    # Judged by the net change, since single tokens go on flipping with the noise of training.
    before, now = rounds[-2].entity_mass, rounds[-1].entity_mass
    settled = abs(now - before) < preset.settled * before
    scores = [found.dev for found in rounds]
    return settled or max(scores[-preset.round_patience :]) < max(scores)
