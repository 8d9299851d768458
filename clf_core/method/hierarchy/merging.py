"""Algorithm 1 of Abhishek et al. (2019), and the expert who answers its questions."""

from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Literal, Protocol

from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label, Relation
from clf_core.support.errors import ClfError


class Expert(Protocol):
    def relation(self, label: Label, other: Label) -> Relation:
        """How the space of `label` lies to that of `other`."""

    def is_union(self, label: Label, parts: Sequence[Label]) -> bool:
        """Whether `parts`, each inside `label`, leave nothing of it over."""


@dataclass(frozen=True)
class Question:
    kind: Literal["relation", "union"]
    label: Label
    others: tuple[Label, ...]

    def __str__(self) -> str:
        others = ", ".join(other.key for other in self.others)
        if self.kind == "union":
            return f"Is {self.label.key} exactly the union of {others}?"
        return f"How does {self.label.key} relate to {others}?"


class OpenQuestion(ClfError):
    """An expert has no answer. The hierarchy is left as it was, so the label can be tried again."""

    def __init__(self, question: Question) -> None:
        super().__init__(
            f"the label {question.label.key} is unmapped: no decision answers '{question}'"
        )
        self.question = question


@dataclass(frozen=True)
class SetExpert:
    """Knows each label's space as a set, by label key. For worked examples and tests."""

    spaces: Mapping[str, Set[Hashable]]

    def relation(self, label: Label, other: Label) -> Relation:
        ours, theirs = self.spaces[label.key], self.spaces[other.key]
        if ours == theirs:
            return Relation.EQUAL
        if ours < theirs:
            return Relation.INSIDE
        if ours > theirs:
            return Relation.CONTAINS
        return Relation.OVERLAPS if ours & theirs else Relation.DISJOINT

    def is_union(self, label: Label, parts: Sequence[Label]) -> bool:
        return self.spaces[label.key] == set().union(*(self.spaces[part.key] for part in parts))


@dataclass(frozen=True)
class Step:
    """What placing one label did. `new` is the paper's case 1; `equal` and `union` its case 2."""

    label: Label
    case: Literal["new", "equal", "union"]
    mapped: tuple[str, ...]
    parent: str = ""
    adopted: tuple[str, ...] = ()
    remapped: tuple[str, ...] = ()  # keys of earlier labels that also map to the new node

    def __str__(self) -> str:
        key = self.label.key
        if self.case == "equal":
            return f"Case 2: {key} equals {self.mapped[0]}; the tree is unchanged."
        if self.case == "union":
            return f"Case 2: {key} is the union of {', '.join(self.mapped)}; the tree is unchanged."
        node, *extra = self.mapped
        said = f"Case 1: {key} adds {node} under {self.parent}"
        if self.adopted:
            said += f", above {', '.join(self.adopted)}"
        if extra:
            said += f"; it also maps to {', '.join(extra)}"
        if self.remapped:
            said += f"; the new node is also mapped from {', '.join(self.remapped)}"
        return said + "."


@dataclass
class _Survey:
    """Nodes by how they lie to a label. Those not listed are disjoint, or under one `within`."""

    equal: str | None = None
    around: list[str] = field(default_factory=list)
    within: list[str] = field(default_factory=list)
    crossing: list[str] = field(default_factory=list)


def merge(labels: Iterable[Label], expert: Expert, start: Hierarchy | None = None) -> Hierarchy:
    """Algorithm 1: place each label in turn, from the root alone or from a copy of `start`."""
    hierarchy = Hierarchy() if start is None else start.copy()
    for label in labels:
        if label.key not in hierarchy.labels:
            place(hierarchy, label, expert)
    return hierarchy


def place(hierarchy: Hierarchy, label: Label, expert: Expert) -> Step:
    """The body of its loop. All questions come before any change, so an expert may raise."""
    survey = _survey(hierarchy, label, expert)
    if survey.equal is not None:
        twin = hierarchy.label_of(survey.equal)
        hierarchy.map(label, [survey.equal, *hierarchy.mapping[twin.key]])
        return Step(label, "equal", hierarchy.mapping[label.key])

    parts = [hierarchy.label_of(node) for node in survey.within]
    if len(parts) > 1 and expert.is_union(label, parts):
        hierarchy.map(label, survey.within)
        return Step(label, "union", hierarchy.mapping[label.key])

    parent = _smallest(hierarchy, survey.around)
    wider = _wider_labels_elsewhere(hierarchy, label, parent, survey, expert)
    adopted = tuple(node for node in survey.within if hierarchy.parent(node) == parent)
    node = hierarchy.add_node(label, parent)
    for child in adopted:
        hierarchy.move(child, node)
    # A node has only one parent. Any other label that contains a node is mapped to it as well.
    hierarchy.map(label, [node, *survey.within])
    for other in wider:
        hierarchy.map(other, [*hierarchy.mapping[other.key], node])
    remapped = tuple(other.key for other in wider)
    return Step(label, "new", hierarchy.mapping[label.key], parent, adopted, remapped)


def _survey(hierarchy: Hierarchy, label: Label, expert: Expert) -> _Survey:
    """Walk down from the root. Under a node that is disjoint or within, no question is needed."""
    survey = _Survey()
    waiting = hierarchy.children(ROOT)[::-1]
    while waiting:
        node = waiting.pop()
        relation = expert.relation(label, hierarchy.label_of(node))
        if relation is Relation.EQUAL:
            return _Survey(equal=node)
        if relation is Relation.CONTAINS:
            survey.within.append(node)
        elif relation is not Relation.DISJOINT:
            (survey.around if relation is Relation.INSIDE else survey.crossing).append(node)
            waiting.extend(hierarchy.children(node)[::-1])
    return survey


def _smallest(hierarchy: Hierarchy, around: list[str]) -> str:
    """The node that holds no other of these. Of several, the deepest and then the first."""
    innermost = [
        node
        for node in around
        if hierarchy.covered(hierarchy.label_of(node).key).intersection(around) == {node}
    ]
    return max(innermost, key=lambda node: len(hierarchy.ancestors(node)), default=ROOT)


def _wider_labels_elsewhere(
    hierarchy: Hierarchy, label: Label, parent: str, survey: _Survey, expert: Expert
) -> list[Label]:
    """Earlier labels that contain `label` but would not reach its node through the tree."""
    above = {parent, *hierarchy.ancestors(parent)}
    around = set(survey.around)
    touched = set(survey.crossing).union(*(hierarchy.subtree(node) for node in survey.within))
    wider = []
    for key, nodes in hierarchy.mapping.items():
        if not above.isdisjoint(nodes):
            continue
        other = hierarchy.labels[key]
        straddles = len(touched.intersection(nodes)) > 1 and _is_a_union(hierarchy, key)
        if not around.isdisjoint(nodes) or (
            straddles and expert.relation(label, other) is Relation.INSIDE
        ):
            wider.append(other)
    return wider


def _is_a_union(hierarchy: Hierarchy, key: str) -> bool:
    """Whether the label is only a union of nodes, with no single node equal to it."""
    nodes = set(hierarchy.mapping[key])
    return all(set(hierarchy.mapping[hierarchy.label_of(node).key]) != nodes for node in nodes)
