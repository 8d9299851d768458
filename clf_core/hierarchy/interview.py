"""What an expert is asked about one label, and the one decision that sums up the answers."""

from collections.abc import Sequence
from typing import Any

from clf_core.hierarchy.algorithm import place
from clf_core.hierarchy.decisions import Decision
from clf_core.hierarchy.experts import Expert, Question
from clf_core.hierarchy.labels import Label, Relation
from clf_core.hierarchy.tree import Hierarchy


class Interview:
    """An expert that passes each question on and keeps the answer."""

    def __init__(self, expert: Expert) -> None:
        self.expert = expert
        self.answers: dict[Question, Relation | bool] = {}

    def relation(self, label: Label, other: Label) -> Relation:
        relation = self.expert.relation(label, other)
        self.answers[Question("relation", label, (other,))] = relation
        return relation

    def is_union(self, label: Label, parts: Sequence[Label]) -> bool:
        is_union = self.expert.is_union(label, parts)
        self.answers[Question("union", label, tuple(parts))] = is_union
        return is_union


def placement_by(
    expert: Expert, hierarchy: Hierarchy, label: Label, *, partial: bool = False, **remarks: str
) -> Decision:
    """Where `expert` puts `label`, said in terms of this hierarchy's labels alone.

    A `partial` one spells out the disjoint nodes, and so claims nothing about any other label.
    """
    interview = Interview(expert)
    place(hierarchy.copy(), label, interview)
    claims: dict[str, Any] = {relation.value: [] for relation in Relation}
    for question, answer in interview.answers.items():
        keys = [other.key for other in question.others]
        if isinstance(answer, Relation):
            claims[answer.value] += keys
        elif answer or partial:
            claims |= {"union" if answer else "exceeds": keys, "contains": []}
    if not partial:
        holders = {key: hierarchy.covered(key) for key in claims["inside"]}
        claims["inside"] = [k for k in holders if not any(h < holders[k] for h in holders.values())]
        claims = {"equal": claims["equal"]} if claims["equal"] else claims | {"disjoint": []}
    return Decision.model_validate({"label": label.key, "partial": partial, **claims, **remarks})
