"""What a trained model makes of a corpus whose labels it does not know."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from clf_core.hierarchy.readout import Floats, membership
from clf_core.models.found import Found
from clf_core.models.model import Model
from clf_core.suites.parts import Part


class Sightings:
    """`inputs` are the part's sentences as the model's encoder prepared them."""

    def __init__(self, model: Model, part: Part, inputs: Sequence[Any]) -> None:
        self.tree, self._nodes = model.hierarchy, model.hierarchy.nodes
        self._typed = model.probabilities(model.scores(part.sentences, inputs))
        found = (
            model.find(part.sentences, inputs).calibrated(model.calibration)
            if model.finds_spans
            else Found.joined([], len(self._nodes))
        )
        self._found = found.probabilities * found.exists[:, None]
        self._noticed = np.full(len(part), float(not model.finds_spans))
        self._mentions: defaultdict[str, list[int]] = defaultdict(list)  # rows of `_typed`
        self._touched: defaultdict[str, set[int]] = defaultdict(set)  # rows of `_found`
        spans = ((n, span) for n, sentence in enumerate(part.sentences) for span in sentence.spans)
        for row, (number, span) in enumerate(spans):
            over = (found.sentence == number) & (found.start < span.end) & (found.end > span.start)
            self._noticed[row] = found.exists[over].max(initial=self._noticed[row])
            for label in span.labels:
                self._mentions[label].append(row)
                self._touched[label].update(np.flatnonzero(over).tolist())

    def count(self, label: str) -> int:
        return len(self._mentions[label])

    def profile(self, label: str) -> Floats:
        """[node]: the mean probability over the label's mentions."""
        return self._typed[self._mentions[label]].sum(0) / max(self.count(label), 1)

    def typed_as(self, label: str, nodes: Iterable[str]) -> float:
        """The share of the label's mentions that the model types within these nodes."""
        return float(self.profile(label) @ self._member(nodes))

    def support(self, label: str, nodes: Iterable[str]) -> float:
        """`typed_as`, but less for few mentions, and half for those that the model would not find.

        It must give every span some type, however unlike it is to all that it knows.
        """
        rows = self._mentions[label]
        within = self._typed[rows] @ self._member(nodes)
        return float(within @ (1 + self._noticed[rows]) / 2 / (len(rows) + 0.5))

    def marked_as(self, label: str, nodes: Iterable[str]) -> float:
        """The share of what the model finds within these nodes that the corpus gives the label."""
        within = self._found @ self._member(nodes)
        return float(within[list(self._touched[label])].sum() / (within.sum() + 0.5))

    def _member(self, nodes: Iterable[str]) -> Floats:
        return membership(self._nodes, [nodes])[0]
