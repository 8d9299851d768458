"""From probabilities over nodes to an answer: a node, or a label of one corpus."""

from collections.abc import Sequence
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import Floats, membership, own_nodes
from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label
from clf_core.support.errors import ClfError

NO_LABEL = "O"
Labels = str | Sequence[str] | None
"""A corpus's name, or some types: a list, or one string with commas."""
_CHOSEN = ""  # no corpus has this name
_WORTH_SAYING = 0.2


class Readout:
    """The answers are the nodes' paths, or with `labels` that corpus's labels or those types.

    The answer starts as the likeliest one. With `backs_off`, an answer in nodes starts as the
    deepest that is more likely than not, given that the span is a mention, or else as the likeliest
    top node, unless it `gives_root`. A threshold only climbs from there, to the finest answer that
    is at least so probable, its finer answers included. The last of `names` is for when there is
    none: the root, or `O`.

    A type that was asked for is also given where the answer in nodes lies above it, if it reaches
    the threshold or, with none, `_WORTH_SAYING`.
    """

    bar: float | None = None  # set by masking: a label that is this probable is always given

    def __init__(
        self,
        hierarchy: Hierarchy,
        labels: Labels = None,
        threshold: float | None = None,
        backs_off: bool = False,
        gives_root: bool = False,
    ) -> None:
        if threshold is not None and not 0 <= threshold <= 1:
            raise ClfError(f"threshold is a probability from 0 to 1, not {threshold}")
        self._unasked = None
        if not (labels is None or (isinstance(labels, str) and labels in hierarchy.corpora)):
            self._unasked = Readout(hierarchy, backs_off=backs_off)
            hierarchy, labels = _with_chosen(hierarchy, labels), _CHOSEN
        self.threshold, self.in_nodes = threshold, labels is None
        self.backs_off, self.gives_root = backs_off and self.in_nodes, gives_root
        nodes = hierarchy.nodes
        if labels is None:
            self.names = [*map(hierarchy.path, nodes), ROOT]
            self.own = np.eye(len(nodes), dtype=np.float32)
            self.space = membership(nodes, map(hierarchy.subtree, nodes))
        else:
            known = hierarchy.labels_of(labels)
            self.names = [*(label.name for label in known), NO_LABEL]
            self.own = membership(nodes, own_nodes(hierarchy, labels).values())
            self.space = membership(nodes, (hierarchy.covered(label.key) for label in known))
        self.covered: NDArray[np.bool_] = self.space.sum(0) > 0
        self._size = self.space.sum(1)
        self._within = self.space @ self.space.T == self._size[:, None]  # [finer, coarser]

    @property
    def none(self) -> int:
        return len(self.names) - 1

    def __call__(
        self, probabilities: Floats, exists: Floats | None = None
    ) -> tuple[NDArray[np.intp], Floats]:
        """For each row, the number of its answer and the answer's probability.

        `probabilities` [mention, node] sum to 1; `exists` is the chance that the mention is one.
        """
        exists = np.ones(len(probabilities)) if exists is None else exists
        rows = np.arange(len(probabilities))
        mass = probabilities @ (self.space if self.backs_off else self.own).T
        choice = mass.argmax(1)
        uncovered = probabilities @ ~self.covered
        answered = uncovered <= 0.5
        if self.backs_off:
            top = (mass * (self._within.sum(1) == 1)).argmax(1)
            deepest = np.where(mass > 0.5, self._size, np.inf).argmin(1)
            choice = np.where(mass[rows, deepest] > 0.5, deepest, top)
            answered = (mass[rows, deepest] > 0.5) | (not self.gives_root)
        if self._unasked:
            within, above = self.placed(probabilities)
            least = _WORTH_SAYING if self.threshold is None else self.threshold
            answered |= within | (above & (1 - uncovered >= least))
        if self.bar is not None:
            answered |= (1 - uncovered) * exists >= self.bar
        if self.threshold is not None:
            mass = probabilities @ self.space.T
            sure = self._within[choice] & (mass * exists[:, None] >= self.threshold)
            # Of labels that stand for the same nodes, the likeliest stays.
            size = np.where(sure, self._size, np.inf)
            size[rows, choice] -= 0.5
            choice, answered = size.argmin(1), answered & sure.any(1)
        score = np.where(answered, mass[rows, choice], 1.0 if self.in_nodes else uncovered)
        return np.where(answered, choice, self.none), np.minimum(score * exists, 1.0)

    def placed(self, probabilities: Floats) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Whether each row's answer in nodes lies within the types asked for, and whether above."""
        if self._unasked is None:
            return np.zeros(len(probabilities), bool), np.zeros(len(probabilities), bool)
        node, _ = self._unasked(probabilities)
        within = self.covered[node]
        return within, ~within & (self._unasked.space @ self.covered > 0)[node]

    def stands(self, choice: NDArray[np.intp], score: Floats) -> NDArray[np.bool_]:
        """Which spans a tagger keeps: not those that are too unsure, or that have no label."""
        sure = score >= (self.threshold or 0.0)
        return sure if self.in_nodes else sure & (choice != self.none)


def _with_chosen(hierarchy: Hierarchy, types: str | Sequence[str]) -> Hierarchy:
    """A copy in which `types` are the labels of one more corpus, so they are read out as such."""
    given = types.split(",") if isinstance(types, str) else types
    names = [name for each in given if (name := str(each).strip())]
    if not names:
        raise ClfError("labels is empty. Name a corpus, or types such as person,location.")
    extended = hierarchy.copy()
    for name in names:
        extended.map(Label(_CHOSEN, name), _nodes_named(hierarchy, name))
    return extended


def _nodes_named(hierarchy: Hierarchy, name: str) -> Sequence[str]:
    """A type is a node, by its name or its path; or else a label, alone or as `corpus:label`."""
    if nodes := [node for node in hierarchy.graph if name in (node, hierarchy.path(node))]:
        return nodes
    keys = [key for key, label in hierarchy.labels.items() if name in (key, label.name)]
    if len(set(map(hierarchy.covered, keys))) > 1:
        raise ClfError(f"the label {name} differs between corpora. Choose from {', '.join(keys)}.")
    if keys:
        return hierarchy.mapping[keys[0]]
    if name in hierarchy.corpora:
        raise ClfError(f"{name} is a corpus, not a type. Give it to labels alone, and in no list.")
    close = get_close_matches(name.lower(), [*hierarchy.nodes, *hierarchy.corpora])
    raise ClfError(
        f"labels names a corpus that the model knows ({', '.join(hierarchy.corpora)}) or some of "
        f"its types (such as {','.join(hierarchy.children(ROOT)[:3])}), not {name}."
        + (f" Did you mean {' or '.join(close)}?" if close else "")
    )
