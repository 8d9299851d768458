"""The placements worth weighing for one label, and the features that each is scored on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.special import logsumexp

from clf_core.data.decisions.decision import Decision
from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label, Relation
from clf_core.toolkit.suggest.observations import Table
from clf_core.toolkit.suggest.pairs import Pairs

RELATIONS = tuple(Relation)
_EQUAL, _INSIDE, _CONTAINS = map(
    RELATIONS.index, (Relation.EQUAL, Relation.INSIDE, Relation.CONTAINS)
)
_MOST_PARTS = 12
_PARTS_IN_EVERY_COMBINATION = 5
_LOG_FLOOR = -12.0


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


@dataclass(frozen=True)
class Move:
    """By the numbers of `Spaces`. `parts` is the equal space, or the nodes that the label holds."""

    kind: Literal["equal", "new", "above", "union"]
    parent: int
    parts: tuple[int, ...] = ()

    def claims(self, spaces: Spaces) -> dict[str, tuple[str, ...]]:
        """The fields of the decision that makes this move."""
        parts = tuple(spaces.keys[part] for part in self.parts)
        if self.kind in ("equal", "union"):
            return {self.kind: parts}
        return {"inside": (spaces.keys[self.parent],) if self.parent else (), "contains": parts}

    def decision(self, label: Label, spaces: Spaces, **remarks: str) -> Decision:
        return Decision.model_validate({"label": label.key, **self.claims(spaces), **remarks})

    def summary(self, spaces: Spaces) -> str:
        where = f"inside {spaces.name(self.parent)}" if self.parent else "at the top"
        parts = ", ".join(map(spaces.name, self.parts))
        return {
            "equal": f"{where}, equal to {parts}",
            "new": f"a new node {where}",
            "above": f"a new node {where}, above {parts}",
            "union": f"{where}, the union of {parts}",
        }[self.kind]


class Moves:
    """`relations` is [label of the suite, relation]: log-probabilities for `label` against it."""

    def __init__(self, label: Label, spaces: Spaces, pairs: Pairs, relations: Table) -> None:
        self._spaces = spaces
        own = pairs.number(label.key)
        members = np.zeros((len(spaces), len(pairs.labels)), dtype=bool)
        for space, labels in enumerate(spaces.labels):
            members[space, [pairs.number(other.key) for other in labels]] = True
        mean = members / np.maximum(members.sum(axis=1, keepdims=True), 1)
        kin = members & (pairs.corpus == pairs.corpus[own])
        family = pairs.names.family[label.key]
        in_family = [bool(family) and pairs.names.family[x.key] == family for x in pairs.labels]

        self._log = mean @ np.maximum(relations, _LOG_FLOOR)
        self._log[1:] -= logsumexp(self._log[1:], axis=1, keepdims=True)
        self._chance = np.exp(self._log)
        self._chance[0] = 0
        self._taken = kin.any(axis=1)
        self._heads = (kin & pairs.under[own]).any(axis=1)
        self._siblings = (kin & in_family).any(axis=1)
        self._spelling = (members * pairs.wording.spelling[own]).max(axis=1)
        self._names = (members * pairs.wording.names[own]).max(axis=1)
        self._centres = mean @ pairs.mentions.centres[own]
        self._habit = _habit_of_adding(spaces, kin, pairs)
        self._is_head = float(pairs.under[:, own].any())
        self._coarse = float(np.sum(pairs.corpus == pairs.corpus[own]) ** -0.5)

        self.moves = [
            *(Move("equal", int(spaces.parent[s]), (s,)) for s in range(1, len(spaces))),
            *(Move("new", node) for node in range(len(spaces.nodes))),
            *self._gathering_moves(),
        ]

    def features(self) -> dict[str, Table]:
        """Each feature of every move."""
        kind = np.array([move.kind for move in self.moves])
        parent = np.array([move.parent for move in self.moves])
        parts = np.zeros((len(self.moves), len(self._spaces)))
        for row, move in enumerate(self.moves):
            parts[row, list(move.parts)] = 1
        equal, gathers = kind == "equal", np.isin(kind, ("above", "union"))
        found: dict[str, Table] = {
            f"is {k}": 1.0 * (kind == k) for k in ("equal", "above", "union")
        }
        found |= _named("equal", {n: parts @ v * equal for n, v in self._as_equal().items()})
        found |= _named("parent", {n: v[parent] * ~equal for n, v in self._as_parent().items()})
        found |= _named("parts", {n: v * gathers for n, v in self._as_parts(parts, parent).items()})
        found["equal: its corpus adds nodes"] = self._habit * equal
        found["union: parts"] = found["parts: number"] * (kind == "union")
        found["union: coarse corpus"] = found["is union"] * self._coarse
        place = np.where(equal, parts.argmax(axis=1), parent)
        found["outside its head"] = self._outside_head()[place]
        return found

    def _as_equal(self) -> dict[str, Table]:
        return {
            "log chance": self._log[:, _EQUAL],
            "chance": self._chance[:, _EQUAL],
            "spelling": self._spelling,
            "names": self._names,
            "taken by its corpus": 1.0 * self._taken,
            "labels": np.log([max(len(labels), 1) for labels in self._spaces.labels]),
            "head to a leaf": self._is_head * (self._among_children(np.ones(len(self._log))) == 0),
        }

    def _as_parent(self) -> dict[str, Table]:
        spaces = self._spaces
        root = np.arange(len(spaces)) == 0
        holds = self._chance[:, _INSIDE] + self._chance[:, _EQUAL]
        children = np.bincount(spaces.parent[1:], minlength=len(spaces))
        siblings = np.bincount(spaces.parent, self._siblings, len(spaces))
        closest = np.maximum(self._centres, 0)
        return {
            "root": 1.0 * root,
            "log chance": self._log[:, _INSIDE] * ~root,
            "chance": self._chance[:, _INSIDE],
            "best holder left out": (holds * ~spaces.above).max(axis=1),
            "children": np.log1p(children) * ~root,
            "leaf": 1.0 * (children == 0),
            "is its head": 1.0 * self._heads,
            "taken by its corpus": 1.0 * (self._taken & ~self._heads),
            "its family is there": np.log1p(siblings),
            "closest child by name": self._among_children(self._names) * ~root,
            "closest child by mentions": self._among_children(closest) * ~root,
        }

    def _as_parts(self, parts: Table, parent: NDArray[np.intp]) -> dict[str, Table]:
        number = np.maximum(parts.sum(axis=1), 1)
        within = self._chance[:, _CONTAINS] + self._chance[:, _EQUAL]
        is_node = np.arange(len(self._spaces)) < len(self._spaces.nodes)
        left_out = (parts @ self._spaces.above.T == 0) & is_node
        return {
            "number": number - 1,
            "log chance": parts @ self._log[:, _CONTAINS],
            "chance": parts @ self._chance[:, _CONTAINS],
            "log chance against": parts @ np.log1p(-0.999 * self._chance[:, _CONTAINS]),
            "chance of equal": parts @ self._chance[:, _EQUAL],
            "best left out": (left_out * within).max(axis=1),
            "scattered": 1.0 * (parts * (self._spaces.parent != parent[:, None])).any(axis=1),
            "taken by its corpus": parts @ self._taken,
            "is a head": np.full(len(parts), self._is_head),
        }

    def _outside_head(self) -> Table:
        """Whether a space lies outside the one that the label's own corpus files it under."""
        spaces = self._spaces
        outside = np.zeros(len(spaces))
        for head in np.flatnonzero(self._heads):
            outside[~spaces.above[:, spaces.tops[head]].any(axis=1)] = 1
        return outside

    def _among_children(self, values: Table) -> Table:
        highest = np.zeros(len(self._spaces))
        np.maximum.at(highest, self._spaces.parent[1:], values[1:])
        return highest

    def _gathering_moves(self) -> Iterator[Move]:
        spaces = self._spaces
        for parts in dict.fromkeys(self._sets_of_parts()):
            parent = spaces.common_parent(list(parts))
            yield Move("above", parent, parts)
            if len(parts) > 1 and list(parts) not in spaces.tops:
                yield Move("union", parent, parts)

    def _sets_of_parts(self) -> Iterator[tuple[int, ...]]:
        """Every set of the few nodes likeliest to lie within, and longer runs of the ranking."""
        within = self._chance[: len(self._spaces.nodes), [_CONTAINS, _EQUAL]].sum(axis=1)
        ranked = [int(node) + 1 for node in np.argsort(-within[1:], kind="stable")[:_MOST_PARTS]]
        few = ranked[:_PARTS_IN_EVERY_COMBINATION]
        chosen = [list(c) for size in range(len(few)) for c in combinations(few, size + 1)]
        for nodes in (*chosen, *(ranked[: size + 1] for size in range(len(ranked)))):
            nested = self._spaces.above[np.ix_(nodes, nodes)].sum(axis=1) > 1
            yield tuple(sorted(node for node, low in zip(nodes, nested, strict=True) if not low))


def _habit_of_adding(spaces: Spaces, kin: NDArray[np.bool_], pairs: Pairs) -> float:
    """From -1 to 1: how far the corpus's earlier labels added nodes rather than matched some."""
    placed = np.flatnonzero(kin.any(axis=0))
    founders = set(spaces.keys[: len(spaces.nodes)])
    added = sum(pairs.labels[label].key in founders for label in placed)
    return (2 * added - len(placed)) / (len(placed) + 2)


def _named(group: str, features: Mapping[str, Table]) -> dict[str, Table]:
    return {f"{group}: {name}": values for name, values in features.items()}
