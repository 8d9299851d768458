"""A hierarchy as arrays over its distinct label spaces."""

import numpy as np

from clf_core.hierarchy.labels import Label
from clf_core.hierarchy.tree import ROOT, Hierarchy


class Spaces:
    """Space 0 is the root, the next are the nodes, and the last the unions, which have no node."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        self.nodes = [ROOT, *hierarchy.nodes]
        number = {node: n for n, node in enumerate(self.nodes)}
        twins: dict[frozenset[str], list[Label]] = {}
        for key, tops in hierarchy.mapping.items():
            twins.setdefault(frozenset(tops), []).append(hierarchy.labels[key])
        founders = [hierarchy.label_of(node) for node in self.nodes[1:]]
        of_nodes = [frozenset(hierarchy.mapping[label.key]) for label in founders]
        taken = set(of_nodes)
        mappings = [*of_nodes, *(tops for tops in twins if tops not in taken)]

        self.labels: list[list[Label]] = [[], *(twins[tops] for tops in mappings)]
        self.keys = ["", *(label.key for label in founders)]  # the key that stands for each space
        self.keys += [labels[0].key for labels in self.labels[len(self.nodes) :]]
        self.tops = [[0], *(sorted(number[top] for top in tops) for tops in mappings)]

        self.parent = np.zeros(len(self), dtype=np.intp)
        self.above = np.eye(len(self), dtype=bool)  # [a, b]: b is a, or above it in the tree
        for node, name in enumerate(self.nodes[1:], 1):
            self.parent[node] = number[hierarchy.parent(name)]
            self.above[node] |= self.above[self.parent[node]]
        for union in range(len(self.nodes), len(self)):
            self.parent[union] = self.common_parent(self.tops[union])
            self.above[union] |= self.above[self.parent[union]]

    def __len__(self) -> int:
        return len(self.labels)

    def common_parent(self, nodes: list[int]) -> int:
        # Parents are numbered before their children, so the last is the deepest.
        return int(np.flatnonzero(self.above[self.parent[nodes]].all(axis=0))[-1])

    def name(self, space: int) -> str:
        return self.nodes[space] if space < len(self.nodes) else self.keys[space]
