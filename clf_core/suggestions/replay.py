"""Merging one corpus last, as the recorded decisions would, to see what is right at each label."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clf_core.hierarchy.algorithm import Step, merge, place
from clf_core.hierarchy.experts import Expert
from clf_core.hierarchy.labels import Label, Relation
from clf_core.hierarchy.tree import Hierarchy
from clf_core.suggestions.moves import Move
from clf_core.suggestions.spaces import Spaces


@dataclass(frozen=True)
class Turn:
    """`before` holds the other corpora and the earlier labels of this one."""

    before: Hierarchy
    step: Step
    questions: int


def replay(labels: Sequence[Label], corpus: str, expert: Expert) -> Iterator[Turn]:
    hierarchy = merge([label for label in labels if label.corpus != corpus], expert)
    for label in labels:
        if label.corpus == corpus:
            before, counting = hierarchy.copy(), _Counting(expert)
            yield Turn(before, place(hierarchy, label, counting), counting.questions)


def move_of(step: Step, spaces: Spaces) -> Move:
    """The move that takes this step from the hierarchy that `spaces` describes."""
    old = step.mapped if step.case != "new" else (*step.adopted, *step.mapped[1:])
    nodes = sorted(spaces.nodes.index(node) for node in old)
    if step.case == "new":
        return Move("above" if nodes else "new", spaces.nodes.index(step.parent), tuple(nodes))
    if nodes in spaces.tops:
        space = spaces.tops.index(nodes)
        return Move("equal", int(spaces.parent[space]), (space,))
    return Move("union", spaces.common_parent(nodes), tuple(nodes))


class _Counting:
    def __init__(self, expert: Expert) -> None:
        self._expert, self.questions = expert, 0

    def relation(self, label: Label, other: Label) -> Relation:
        self.questions += 1
        return self._expert.relation(label, other)

    def is_union(self, label: Label, parts: Sequence[Label]) -> bool:
        self.questions += 1
        return self._expert.is_union(label, parts)
