"""Between labels and nodes, both ways.

A label leaves some nodes possible (`Candidates`), and unmarked text rules some out
(`covered_nodes`). `Readout` goes back, from probabilities over nodes to an answer.
"""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label, label_key
from clf_core.support.errors import ClfError

Rule = Literal["refined", "literal"]
RULES: tuple[Rule, ...] = ("refined", "literal")
NO_LABEL = "O"
Floats = NDArray[np.floating]
Labels = str | Sequence[str] | None
"""A corpus's name, or some types: a list, or one string with commas."""
_CHOSEN = ""  # no corpus has this name
_WORTH_SAYING = 0.2


class Candidates:
    """Candidate sets under one rule: Y_m of Abhishek et al., section 3.2.2.

    A label's candidates are its mapped nodes and their descendants. But where its own corpus has
    a finer label in a subtree, the coarse one was a choice. The `literal` rule (the paper's
    footnote 2) then keeps no descendant in that subtree; `refined` removes only what the corpus
    could have said.
    """

    def __init__(self, hierarchy: Hierarchy, rule: Rule = "refined") -> None:
        if rule not in RULES:
            raise ClfError(f"rule is one of {', '.join(RULES)}, not {rule!r}")
        self.hierarchy, self.rule = hierarchy, rule
        self.nodes = hierarchy.nodes
        self._column = {node: column for column, node in enumerate(self.nodes)}
        self._covered = {key: hierarchy.covered(key) for key in hierarchy.mapping}
        self._of_label: dict[str, frozenset[str]] = {}
        self._holders: dict[tuple[frozenset[str], str], set[frozenset[str]]] = {}

    @property
    def key(self) -> object:
        return self.hierarchy, self.rule

    def of_label(self, key: str) -> frozenset[str]:
        if key not in self._of_label:
            self._of_label[key] = self._apply_rule(key)
        return self._of_label[key]

    def most_specific(self, corpus: str, labels: Sequence[str]) -> list[str]:
        """Those of a mention's labels that contain no other of them."""
        spaces = [self._space(label_key(corpus, label)) for label in labels]
        return [
            label
            for label, space in zip(labels, spaces, strict=True)
            if not any(other < space for other in spaces)
        ]

    def of_mention(self, corpus: str, labels: Sequence[str]) -> frozenset[str]:
        keys = [label_key(corpus, label) for label in self.most_specific(corpus, labels)]
        return frozenset().union(*(self.of_label(key) for key in keys))

    def implies(self, answer: frozenset[str], corpus: str, labels: Sequence[str]) -> bool:
        """Whether an answer is right for a mention with these gold labels (section 4.6).

        The answer is a node, or the candidates of any corpus's label. It must lie within the gold
        candidates, so a finer answer is right and a coarser one is wrong. If it lies within two
        labels of the gold corpus, it is right only for the one with fewer candidates, and for
        neither in a tie. Labels with the same candidates count as one.
        """
        keys = (label_key(corpus, label) for label in self.most_specific(corpus, labels))
        gold = set(map(self.of_label, keys))
        return answer <= frozenset().union(*gold) and self._narrowest(answer, corpus) <= gold

    def narrowed(self, corpus: str, labels: Sequence[str]) -> frozenset[str]:
        """The candidates that would be right answers, or all of them if none would.

        A hospital is a candidate of both ORG and FAC. If both taught it, it would be the safest
        guess for either, and every doubtful company would become one.
        """
        nodes = self.of_mention(corpus, labels)
        return frozenset(n for n in nodes if self.implies(frozenset([n]), corpus, labels)) or nodes

    def mask(self, corpus: str, annotations: Sequence[Sequence[str]]) -> NDArray[np.bool_]:
        """[annotation, node]: whether the node is a candidate. Columns follow `nodes`."""
        distinct = {labels: row for row, labels in enumerate(set(map(tuple, annotations)))}
        table = np.zeros((len(distinct), len(self.nodes)), dtype=bool)
        for labels, row in distinct.items():
            table[row, [self._column[node] for node in self.of_mention(corpus, labels)]] = True
        return table[[distinct[tuple(labels)] for labels in annotations]]

    def _narrowest(self, answer: frozenset[str], corpus: str) -> set[frozenset[str]]:
        """The smallest of the corpus's candidate sets that hold the answer."""
        if (answer, corpus) not in self._holders:
            sets = (self.of_label(label.key) for label in self.hierarchy.labels_of(corpus))
            holders = [each for each in sets if answer <= each]
            fewest = min(map(len, holders), default=0)
            self._holders[answer, corpus] = {each for each in holders if len(each) == fewest}
        return self._holders[answer, corpus]

    def _space(self, key: str) -> frozenset[str]:
        return self._covered.get(key) or self.hierarchy.covered(key)

    def _apply_rule(self, key: str) -> frozenset[str]:
        space, tree = self._space(key), self.hierarchy
        siblings = (self._covered[label.key] for label in tree.labels_of(tree.labels[key].corpus))
        sayable = frozenset().union(*(finer for finer in siblings if finer < space))
        # Where finer labels use up a union, nothing would be left: keep the mapped nodes.
        tops = [top for top in tree.mapping[key] if top not in sayable] or tree.mapping[key]
        found = set(tops)
        for top in tops:
            subtree = set(tree.subtree(top))
            if self.rule == "refined" or subtree.isdisjoint(sayable):
                found |= subtree - sayable
        return frozenset(found)


def own_nodes(hierarchy: Hierarchy, corpus: str) -> dict[str, frozenset[str]]:
    """For each label, the nodes that the corpus would call by it: no narrower label has them."""
    spaces = {label.name: hierarchy.covered(label.key) for label in hierarchy.labels_of(corpus)}
    narrowest: dict[str, int] = {}
    for space in sorted(spaces.values(), key=len, reverse=True):
        narrowest |= dict.fromkeys(space, len(space))
    return {
        name: frozenset(node for node in space if narrowest[node] == len(space))
        for name, space in spaces.items()
    }


def covered_nodes(
    hierarchy: Hierarchy, corpus: str, covers: Sequence[str] | None = None
) -> frozenset[str]:
    """`covers` names labels of the corpus, or nodes with their subtrees. None is all its labels."""
    own = own_nodes(hierarchy, corpus)
    nodes: set[str] = set()
    for name in own if covers is None else covers:
        if name in own:
            nodes |= own[name]
        elif name in hierarchy and name != ROOT:
            nodes.update(hierarchy.subtree(name))
        else:
            raise ClfError(
                f"the corpus {corpus} covers {name}, which is neither a node of the hierarchy nor "
                f"one of its labels ({', '.join(list(own)[:20])}). Correct `covers`."
            )
    return frozenset(nodes)


class Readout:
    """The answers are the nodes' paths, or with `labels` that corpus's labels or those types.

    The answer starts as the likeliest one. With `backs_off`, an answer in nodes starts as the
    deepest that is more likely than not, given that the span is a mention, or else as the likeliest
    top node, unless it `gives_root`. A threshold only climbs from there, to the finest answer that
    is at least so probable, its finer answers included. The last of `names` is for when there is
    none: the root, or `O`.

    A type that was asked for is also given where the answer in nodes lies above it, if it reaches
    the threshold or, with none, `_WORTH_SAYING`. And any answer is, if it reaches `bar`.
    """

    def __init__(
        self,
        hierarchy: Hierarchy,
        labels: Labels = None,
        threshold: float | None = None,
        backs_off: bool = False,
        bar: float | None = None,
        gives_root: bool = False,
    ) -> None:
        for value in (threshold, bar):
            if value is not None and not 0 <= value <= 1:
                raise ClfError(f"threshold is a probability from 0 to 1, not {value}")
        self._unasked = None
        if not (labels is None or (isinstance(labels, str) and labels in hierarchy.corpora)):
            self._unasked = Readout(hierarchy, backs_off=backs_off)
            hierarchy, labels = _with_chosen(hierarchy, labels), _CHOSEN
        self.threshold, self.bar, self.in_nodes = threshold, bar, labels is None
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


def ancestor_matrix(hierarchy: Hierarchy) -> NDArray[np.float32]:
    """[node, node]: 1 where the column is the row's proper ancestor."""
    return membership(hierarchy.nodes, map(hierarchy.ancestors, hierarchy.nodes))


def top_node_matrix(hierarchy: Hierarchy, tops: Sequence[str] = ()) -> Floats:
    """[node, top node]: 1 where the node lies in that subtree. By default, for all top nodes."""
    return membership(hierarchy.nodes, map(hierarchy.subtree, tops or hierarchy.children(ROOT))).T


def membership(nodes: Sequence[str], sets: Iterable[Iterable[str]]) -> NDArray[np.float32]:
    """[set, node]: 1 where the node is in the set."""
    column = {node: number for number, node in enumerate(nodes)}
    rows = [[column[node] for node in each if node in column] for each in sets]
    table = np.zeros((len(rows), len(nodes)), dtype=np.float32)
    for row, columns in zip(table, rows, strict=True):
        row[columns] = 1
    return table
