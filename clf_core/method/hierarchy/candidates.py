"""What an annotation says about nodes.

A label leaves some nodes possible (`Candidates`), and unmarked text rules some out
(`covered_nodes`).
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from clf_core.method.hierarchy.tree import ROOT, Hierarchy, label_key
from clf_core.support.errors import ClfError

Rule = Literal["refined", "literal"]
RULES: tuple[Rule, ...] = ("refined", "literal")
Floats = NDArray[np.floating]


class Candidates:
    """Candidate sets under one rule: Y_m of Abhishek et al., section 3.2.2.

    A label's candidates are its mapped nodes and their descendants, with one exception. If a corpus
    has both `person` and `athlete`, then its `person` is no athlete. The `literal` rule (the
    paper's footnote 2) then drops every descendant of `person`. Our `refined` rule drops only
    `athlete`, and keeps the types for which the corpus has no label, such as `doctor`.
    """

    def __init__(self, hierarchy: Hierarchy, rule: Rule = "refined") -> None:
        if rule not in RULES:
            raise ClfError(f"rule is one of {', '.join(RULES)}, not {rule!r}")
        self.hierarchy, self.rule = hierarchy, rule
        self.nodes = hierarchy.nodes
        # Scoring asks the same few questions for every mention.
        self._space = cache(hierarchy.covered)
        self.of_label, self._narrowest = cache(self._of_label), cache(self._find_narrowest)

    @property
    def key(self) -> object:
        return self.hierarchy, self.rule

    def _of_label(self, key: str) -> frozenset[str]:
        space, tree = self._space(key), self.hierarchy
        siblings = (self._space(label.key) for label in tree.labels_of(tree.labels[key].corpus))
        sayable = frozenset().union(*(finer for finer in siblings if finer < space))
        # If the corpus's finer labels cover all of this label's nodes, keep its mapped nodes.
        tops = [top for top in tree.mapping[key] if top not in sayable] or tree.mapping[key]
        found = set(tops)
        for top in tops:
            subtree = set(tree.subtree(top))
            if self.rule == "refined" or subtree.isdisjoint(sayable):
                found |= subtree - sayable
        return frozenset(found)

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
        candidates, so a coarser answer is always wrong.

        We add this: an answer that lies within two labels of the gold corpus is right only for the
        one with fewer candidates, and for neither in a tie. Labels with the same candidates count
        as one.
        """
        keys = (label_key(corpus, label) for label in self.most_specific(corpus, labels))
        gold = set(map(self.of_label, keys))
        return answer <= frozenset().union(*gold) and self._narrowest(answer, corpus) <= gold

    def narrowed(self, corpus: str, labels: Sequence[str]) -> frozenset[str]:
        """Ours: the candidates that would be right answers, or all of them if none would."""
        nodes = self.of_mention(corpus, labels)
        return frozenset(n for n in nodes if self.implies(frozenset([n]), corpus, labels)) or nodes

    def mask(self, corpus: str, annotations: Sequence[Sequence[str]]) -> NDArray[np.bool_]:
        """[annotation, node]: whether the node is a candidate. Columns follow `nodes`."""
        distinct = {labels: row for row, labels in enumerate(set(map(tuple, annotations)))}
        table = membership(self.nodes, (self.of_mention(corpus, labels) for labels in distinct)) > 0
        return table[[distinct[tuple(labels)] for labels in annotations]]

    def _find_narrowest(self, answer: frozenset[str], corpus: str) -> set[frozenset[str]]:
        """The smallest of the corpus's candidate sets that hold the answer."""
        sets = (self.of_label(label.key) for label in self.hierarchy.labels_of(corpus))
        holders = [each for each in sets if answer <= each]
        return {each for each in holders if len(each) == min(map(len, holders))}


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
