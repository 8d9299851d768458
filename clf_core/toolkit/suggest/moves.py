"""The placements worth weighing for one label, and the features that each is scored on."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_softmax

from clf_core.data.decisions.decision import Decision
from clf_core.method.hierarchy.merging import Step
from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label, Relation
from clf_core.toolkit.suggest.label_pairs import LabelPairs
from clf_core.toolkit.suggest.mention_evidence import Table

EQUAL, INSIDE, CONTAINS = Relation.EQUAL, Relation.INSIDE, Relation.CONTAINS
Features = dict[str, NDArray[Any]]
_MOST_PARTS = 12
_PARTS_IN_EVERY_COMBINATION = 5
_LOG_FLOOR = -12.0


class Move(NamedTuple):
    """By the numbers of `Spaces`. `parts` is the equal space, or the nodes that the label holds."""

    kind: Literal["equal", "new", "above", "union"]
    parent: int
    parts: tuple[int, ...] = ()


class Spaces:
    """A hierarchy's distinct label spaces: 0 is the root, then come the nodes, and then unions."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        self.nodes = [ROOT, *hierarchy.nodes]
        number = {node: n for n, node in enumerate(self.nodes)}
        twins: dict[frozenset[str], list[Label]] = {}
        for label in (*map(hierarchy.label_of, self.nodes[1:]), *hierarchy.labels.values()):
            if label not in (same := twins.setdefault(frozenset(hierarchy.mapping[label.key]), [])):
                same.append(label)
        self.labels = [[], *twins.values()]  # the first of each stands for the space
        self.tops = [[0], *(sorted(number[top] for top in tops) for tops in twins)]
        self.parent = np.zeros(len(self.labels), dtype=np.intp)
        self.above = np.eye(len(self.labels), dtype=bool)  # [a, b]: b is a, or above it
        for space in range(1, len(self.labels)):
            if space < len(self.nodes):
                self.parent[space] = number[hierarchy.parent(self.nodes[space])]
            else:
                self.parent[space] = self.common_parent(self.tops[space])
            self.above[space] |= self.above[self.parent[space]]

    def common_parent(self, nodes: list[int]) -> int:
        # Parents are numbered before their children, so the last is the deepest.
        return int(np.flatnonzero(self.above[self.parent[nodes]].all(axis=0))[-1])

    def among_children(self, values: Table) -> Table:
        """For each space, the highest value of a child, and at least 0."""
        highest = np.zeros(len(values))
        np.maximum.at(highest, self.parent[1:], values[1:])
        return highest

    def move_of(self, step: Step) -> Move:
        """The move that takes this step of Algorithm 1."""
        old = step.mapped if step.case != "new" else (*step.adopted, *step.mapped[1:])
        nodes = sorted(map(self.nodes.index, old))
        if step.case == "new":
            return Move("above" if nodes else "new", self.nodes.index(step.parent), tuple(nodes))
        if nodes in self.tops:
            space = self.tops.index(nodes)
            return Move("equal", int(self.parent[space]), (space,))
        return Move("union", self.common_parent(nodes), tuple(nodes))

    def decision(self, label: Label, move: Move) -> Decision:
        parts = tuple(self.labels[part][0].key for part in move.parts)
        if move.kind in ("equal", "union"):
            return Decision.model_validate({"label": label.key, move.kind: parts})
        inside = (self.labels[move.parent][0].key,) if move.parent else ()
        return Decision(label=label.key, inside=inside, contains=parts)

    def summary(self, move: Move) -> str:
        names = [*self.nodes, *(labels[0].key for labels in self.labels[len(self.nodes) :])]
        where = f"inside {names[move.parent]}" if move.parent else "at the top"
        parts = ", ".join(names[part] for part in move.parts)
        return {
            "equal": f"{where}, equal to {parts}",
            "new": f"a new node {where}",
            "above": f"a new node {where}, above {parts}",
            "union": f"{where}, the union of {parts}",
        }[move.kind]


class Choice:
    """The moves that are weighed for the suite's label number `own`.

    `relations` is [label of the suite, relation]: the log-probabilities of how `own` lies to it.
    """

    def __init__(self, own: int, spaces: Spaces, pairs: LabelPairs, relations: Table) -> None:
        self._own, self._spaces, self._pairs, count = own, spaces, pairs, len(spaces.labels)
        self._members = members = np.zeros((count, len(pairs.labels)), dtype=bool)
        for space, labels in enumerate(spaces.labels):
            members[space, [*map(pairs.number, labels)]] = True
        self._mean = members / np.maximum(members.sum(axis=1, keepdims=True), 1)
        self._root = np.arange(count) == 0
        # How the label lies to each space. Nothing is said of the root.
        log = log_softmax(self._mean @ np.maximum(relations, _LOG_FLOOR), axis=1).T
        self._log = dict(zip(Relation, log * ~self._root, strict=True))
        self._chance = dict(zip(Relation, np.exp(log) * ~self._root, strict=True))
        self._within = (self._chance[CONTAINS] + self._chance[EQUAL])[: len(spaces.nodes)]
        self._kin = members & (pairs.corpus == pairs.corpus[own])
        self._taken = self._kin.any(axis=1)
        self._heads = (members & pairs.under[own]).any(axis=1)  # where its own corpus files it
        self._is_head = pairs.under[:, own].any()
        self._names = (members * pairs.names[own]).max(axis=1)
        self._children = np.bincount(spaces.parent[1:], minlength=count)
        self.moves = [
            *(Move("equal", int(spaces.parent[space]), (space,)) for space in range(1, count)),
            *(Move("new", node) for node in range(len(spaces.nodes))),
            *dict.fromkeys(self._gathering()),
        ]

    def features(self, moves: Sequence[Move]) -> Features:
        """Each feature of every one of these moves."""
        spaces, corpus = self._spaces, self._pairs.corpus
        kind, parent = np.array([m.kind for m in moves]), np.array([m.parent for m in moves])
        parts = np.zeros((len(moves), len(spaces.labels)))
        for row, move in enumerate(moves):
            parts[row, list(move.parts)] = 1
        equal, gathers = kind == "equal", np.isin(kind, ("above", "union"))
        found = {f"is {name}": 1.0 * (kind == name) for name in ("equal", "above", "union")}
        found |= {f"equal: {name}": parts @ x * equal for name, x in self._as_equal().items()}
        found |= {f"parent: {name}": x[parent] * ~equal for name, x in self._as_parent().items()}
        found |= {f"parts: {n}": x * gathers for n, x in self._as_parts(parts, parent).items()}
        outside = np.zeros(len(spaces.labels))
        for head in np.flatnonzero(self._heads):
            outside[~spaces.above[:, spaces.tops[head]].any(axis=1)] = 1
        return found | {
            "equal: its corpus adds nodes": self._habit_of_adding() * equal,
            "union: parts": found["parts: number"] * found["is union"],
            "union: coarse corpus": found["is union"] * np.sum(corpus == corpus[self._own]) ** -0.5,
            "outside its head": outside[np.where(equal, parts.argmax(axis=1), parent)],
        }

    def _as_equal(self) -> Features:
        return {
            "log chance": self._log[EQUAL],
            "chance": self._chance[EQUAL],
            "spelling": (self._members * self._pairs.spelling[self._own]).max(axis=1),
            "names": self._names,
            "taken by its corpus": self._taken,
            "labels": np.log(np.maximum(self._members.sum(axis=1), 1)),
            "head to a leaf": self._is_head & (self._children == 0),
        }

    def _as_parent(self) -> Features:
        spaces, pairs, root = self._spaces, self._pairs, self._root
        holds, family = self._chance[INSIDE] + self._chance[EQUAL], pairs.family[self._own]
        siblings = (self._members & [bool(family) and x == family for x in pairs.family]).any(1)
        centres = self._mean @ pairs.seen.centres[self._own]
        return {
            "root": root,
            "log chance": self._log[INSIDE],
            "chance": self._chance[INSIDE],
            "best holder left out": (holds * ~spaces.above).max(axis=1),
            "children": np.log1p(self._children) * ~root,
            "leaf": self._children == 0,
            "is its head": self._heads,
            "taken by its corpus": self._taken & ~self._heads,
            "its family is there": np.log1p(np.bincount(spaces.parent, siblings, len(root))),
            "closest child by name": spaces.among_children(self._names) * ~root,
            "closest child by mentions": spaces.among_children(centres) * ~root,
        }

    def _as_parts(self, parts: Table, parent: NDArray[np.intp]) -> Features:
        left_out = parts @ self._spaces.above[: len(self._within)].T == 0
        return {
            "number": parts.sum(axis=1) - 1,
            "log chance": parts @ self._log[CONTAINS],
            "chance": parts @ self._chance[CONTAINS],
            "log chance against": parts @ np.log1p(-0.999 * self._chance[CONTAINS]),
            "chance of equal": parts @ self._chance[EQUAL],
            "best left out": (left_out * self._within).max(axis=1),
            "scattered": (parts * (self._spaces.parent != parent[:, None])).any(axis=1),
            "taken by its corpus": parts @ self._taken,
            "is a head": np.full(len(parts), self._is_head),
        }

    def _habit_of_adding(self) -> float:
        """From -1 to 1: how far its corpus's earlier labels added nodes and did not match some."""
        founders = [labels[0] for labels in self._spaces.labels[1 : len(self._spaces.nodes)]]
        added = sum(label.corpus == self._pairs.labels[self._own].corpus for label in founders)
        return float((2 * added - self._kin.sum()) / (self._kin.sum() + 2))

    def _gathering(self) -> Iterator[Move]:
        """Moves that hold any of the few nodes likeliest to lie within, or a longer run of them."""
        spaces = self._spaces
        ranked = (np.argsort(-self._within[1:], kind="stable")[:_MOST_PARTS] + 1).tolist()
        few = ranked[:_PARTS_IN_EVERY_COMBINATION]
        chosen = [list(c) for size in range(len(few)) for c in combinations(few, size + 1)]
        for nodes in (*chosen, *(ranked[: size + 1] for size in range(len(ranked)))):
            parts = sorted(node for node in nodes if spaces.above[node, nodes].sum() == 1)
            yield Move("above", spaces.common_parent(parts), tuple(parts))
            if len(parts) > 1 and parts not in spaces.tops:
                yield Move("union", spaces.common_parent(parts), tuple(parts))
