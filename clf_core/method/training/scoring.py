"""Span precision, recall and F1."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class SpanScores:
    """Counts, pooled over sentences and labels. The shares are from 0 to 1."""

    correct: int
    predicted: int
    gold: int

    @property
    def precision(self) -> float:
        return self.correct / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.correct / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 2 * self.correct / max(self.predicted + self.gold, 1)

    @property
    def geometric_mean(self) -> float:
        """Of precision and recall. Gold that marks a random share rho of the entities multiplies
        precision by rho and leaves recall alone. That reorders models by F1, but not by this."""
        return math.sqrt(self.precision * self.recall)


def score_spans(
    gold: Iterable[Iterable[Hashable]], predicted: Iterable[Iterable[Hashable]]
) -> SpanScores:
    """Both give the spans of the same sentences, in the same order."""
    pairs = [(set(wanted), set(found)) for wanted, found in zip(gold, predicted, strict=True)]
    return SpanScores(
        correct=sum(len(wanted & found) for wanted, found in pairs),
        predicted=sum(len(found) for _, found in pairs),
        gold=sum(len(wanted) for wanted, _ in pairs),
    )
