"""The nodes that a gold label leaves possible."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from clf_core.hierarchy.coverage import own_nodes
from clf_core.hierarchy.labels import label_key
from clf_core.hierarchy.tree import Hierarchy
from clf_core.support.errors import ClfError

Rule = Literal["refined", "literal"]
RULES: tuple[Rule, ...] = ("refined", "literal")


class Candidates:
    """Candidate sets under one rule.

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

    def narrowed(self, corpus: str, labels: Sequence[str]) -> frozenset[str]:
        """`of_mention`, less the nodes to which the corpus would have given a narrower label.

        A hospital is a candidate of both ORG and FAC. If both taught it, it would be the safest
        guess for either, and every doubtful company would become one.
        """
        own, nodes = own_nodes(self.hierarchy, corpus), self.of_mention(corpus, labels)
        said = frozenset().union(*(own[label] for label in self.most_specific(corpus, labels)))
        return nodes & said or nodes

    def mask(self, corpus: str, annotations: Sequence[Sequence[str]]) -> NDArray[np.bool_]:
        """[annotation, node]: whether the node is a candidate. Columns follow `nodes`."""
        distinct = {labels: row for row, labels in enumerate(set(map(tuple, annotations)))}
        table = np.zeros((len(distinct), len(self.nodes)), dtype=bool)
        for labels, row in distinct.items():
            table[row, [self._column[node] for node in self.of_mention(corpus, labels)]] = True
        return table[[distinct[tuple(labels)] for labels in annotations]]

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
