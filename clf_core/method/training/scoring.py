"""Span precision, recall and F1, in the labels of a corpus that cannot judge every type."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import (
    Candidates,
    Floats,
    Readout,
    covered_nodes,
    membership,
)
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.heads import Found
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import trimmed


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


@dataclass(frozen=True, repr=False)
class Judged:
    """The predictions that the corpus can judge: their rows in `Found`, labels and scores."""

    rows: NDArray[np.intp]
    choice: NDArray[np.intp]
    score: Floats
    right: NDArray[np.bool_]
    gold: int

    @property
    def spans(self) -> SpanScores:
        return SpanScores(int(self.right.sum()), len(self.right), self.gold)


class Judge:
    """A prediction is projected onto the corpus's labels, and dropped if it has none there.

    It is right if its words are a mention's and its label one of that mention's most specific. If
    it touches no mention, it is wrong only where the sentence's file covers its label.
    """

    def __init__(self, hierarchy: Hierarchy, part: Part) -> None:
        self.part, corpus = part, part.corpus
        self.readout = Readout(hierarchy, labels=corpus)
        candidates = Candidates(hierarchy)
        names, spaces = self.readout.names, self.readout.space
        kinds = np.unique(spaces, axis=0, return_inverse=True)[1]
        alike = kinds[:, None] == kinds  # no model can tell such labels apart
        self.right_labels = {
            labels: alike[[names.index(n) for n in candidates.most_specific(corpus, labels)]].any(0)
            for labels in set(part.labels)
        }
        self.gold = {
            (number, *trimmed(sentence.words, span.start, span.end)): span.labels
            for number, sentence in enumerate(part.sentences)
            for span in sentence.spans
        }
        self.marked = {(n, word) for n, start, end in self.gold for word in range(start, end)}
        covered = [covered_nodes(hierarchy, corpus, covers) for covers in part.covers]
        self.covered = membership(hierarchy.nodes, covered)
        self._covers_label = self.covered @ self.readout.own.T > 0

    def __call__(self, found: Found) -> Judged:
        choice, score = self.readout(found.probabilities, found.exists)
        rows, right = [], []
        for row in np.flatnonzero(choice != self.readout.none).tolist():
            place = self.place(found, row)
            file = self.part.sentences[place[0]].file
            if self._covers_label[file, choice[row]] or self.touches_a_mention(*place):
                rows.append(row)
                right.append(
                    place in self.gold and self.right_labels[self.gold[place]][choice[row]]
                )
        kept = np.array(rows, dtype=np.intp)
        return Judged(kept, choice[kept], score[kept], np.array(right, dtype=bool), len(self.gold))

    def uncovered(self, found: Found) -> NDArray[np.intp]:
        """The rows that own-label F1 cannot see: of an uncovered type, and in unmarked text."""
        files = [self.part.sentences[number].file for number in found.sentence]
        share = (found.probabilities * self.covered[files]).sum(1)
        rows = np.flatnonzero(share < 0.5).tolist()
        unmarked = [row for row in rows if not self.touches_a_mention(*self.place(found, row))]
        return np.array(unmarked, dtype=np.intp)

    def place(self, found: Found, row: int) -> tuple[int, int, int]:
        number = int(found.sentence[row])
        words = self.part.sentences[number].words
        return number, *trimmed(words, int(found.start[row]), int(found.end[row]))

    def touches_a_mention(self, number: int, start: int, end: int) -> bool:
        return any((number, word) in self.marked for word in range(start, end))
