"""Who answers Algorithm 1's questions."""

from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Literal, Protocol

from clf_core.hierarchy.labels import Label, Relation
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
