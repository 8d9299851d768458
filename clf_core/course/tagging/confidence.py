"""What a model's scores are worth: against the share right, and as a threshold to back off by."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import Candidates, Floats
from clf_core.method.hierarchy.tree import ROOT, Hierarchy
from clf_core.method.model.heads import Found
from clf_core.method.text.part import Part
from clf_core.toolkit.evaluating.judge import Judge
from clf_core.toolkit.predicting.readout import Readout

THRESHOLDS = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
BINS = 10


@dataclass(frozen=True, repr=False)
class Verdicts:
    """Predictions that some corpus can judge. `score` and `right` are in that corpus's labels."""

    score: Floats
    right: NDArray[np.bool_]
    exists: Floats
    probabilities: Floats
    allowed: NDArray[np.bool_]  # [prediction, node or the root], as in `_true_nodes`

    @classmethod
    def on_mentions(
        cls, candidates: Candidates, parts: Sequence[Part], probabilities: Floats
    ) -> Self:
        """A typer's, given its `probabilities` for the parts' mentions in order."""
        columns = []
        edges = np.cumsum([len(part) for part in parts])[:-1]
        for part, own in zip(parts, np.split(probabilities, edges), strict=True):
            judge = Judge(candidates.hierarchy, part)
            mass = own @ judge.readout.own.T
            said = zip(part.labels, mass.argmax(1), strict=True)
            right = np.array([judge.right_labels[labels][label] for labels, label in said], bool)
            allowed = _true_nodes(candidates, part.corpus, part.labels)
            columns.append((mass.max(1), right, np.ones(len(own)), own, allowed))
        return cls(*map(np.concatenate, zip(*columns, strict=True)))

    @classmethod
    def on_spans(cls, candidates: Candidates, outputs: Iterable[tuple[Judge, Found]]) -> Self:
        """A tagger's."""
        columns = []
        for judge, found in outputs:
            said = judge(found)
            gold = [judge.gold.get(judge.place(found, row), ()) for row in said.rows]
            kept, allowed = found.take(said.rows), _true_nodes(candidates, judge.part.corpus, gold)
            columns.append((said.score, said.right, kept.exists, kept.probabilities, allowed))
        return cls(*map(np.concatenate, zip(*columns, strict=True)))

    def by_threshold(
        self, hierarchy: Hierarchy, thresholds: Sequence[float] = THRESHOLDS
    ) -> pd.DataFrame:
        """Mean depth, and the per cent of the answers that are true and that are kept."""
        depths = np.array([*(len(hierarchy.ancestors(node)) + 1 for node in hierarchy.nodes), 0])
        rows = {}
        for threshold in thresholds:
            readout = Readout(hierarchy, threshold=threshold, backs_off=True)
            choice, score = readout(self.probabilities, self.exists)
            if (kept := readout.stands(choice, score)).any():
                right = self.allowed[np.arange(len(choice)), choice][kept]
                rows[threshold] = depths[choice[kept]].mean(), 100 * right.mean(), 100 * kept.mean()
        table = pd.DataFrame.from_dict(rows, orient="index", columns=["depth", "precision", "kept"])
        return table.rename_axis("threshold")


def _true_nodes(
    candidates: Candidates, corpus: str, annotations: Sequence[tuple[str, ...]]
) -> NDArray[np.bool_]:
    """[annotation, node or the root]: the answers that imply the gold, or that the gold implies.

    The second kind is what backing off gives. A wrong span has no labels, and so no true answer.
    """
    tree = candidates.hierarchy
    below = {node: set(tree.subtree(node)) for node in (*tree.nodes, ROOT)}

    @cache
    def row(labels: tuple[str, ...]) -> list[bool]:
        gold = candidates.narrowed(corpus, labels)
        return [
            bool(labels) and (gold <= own or candidates.implies(frozenset([node]), corpus, labels))
            for node, own in below.items()
        ]

    return np.array([*map(row, annotations)], dtype=bool).reshape(-1, len(below))


def reliability(scores: Floats, right: NDArray[np.bool_]) -> pd.DataFrame:
    """The count, mean score and share right in each of ten equal ranges of score."""
    frame = pd.DataFrame({"score": scores, "right": right.astype(float)})
    by_range = frame.groupby(np.minimum((scores * BINS).astype(int), BINS - 1))
    return by_range.mean().assign(count=by_range.size())


def calibration_error(scores: Floats, right: NDArray[np.bool_]) -> float:
    """The expected calibration error: the mean gap between score and share right, from 0 to 1."""
    table = reliability(scores, right)
    gaps = (table["score"] - table["right"]).abs()
    return float((gaps * table["count"]).sum() / max(len(scores), 1))
