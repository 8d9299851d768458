"""Which found spans are right, in the labels of a corpus that cannot judge every type."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import Candidates, Floats, covered_nodes, membership
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.heads import Found
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import trimmed
from clf_core.method.training.scoring import SpanScores
from clf_core.toolkit.predicting.readout import Readout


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
