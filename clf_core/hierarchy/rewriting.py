"""Taking a label out of decisions, or putting another in its place."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from clf_core.hierarchy.decisions import WORDING, Decision, layered, named_in
from clf_core.hierarchy.knowledge import RecordedExpert

Decisions = tuple[Decision, ...]


def without(decisions: Iterable[Decision], key: str) -> Decisions:
    """The decisions less all that they say of one label."""
    return renaming((d for d in decisions if d.label != key), key, "")


def renaming(decisions: Iterable[Decision], old: str, new: str) -> Decisions:
    """Claims that would compare a label with itself go, as does an answer with none left."""
    kept = []
    for decision in decisions:
        changed = _renamed(decision, old, new) if decision.names(old) else decision
        if decision.is_blank or not changed.is_blank:
            kept.append(changed)
    return tuple(kept)


def forgetting(base: Sequence[Decision], own: Decisions, key: str) -> Decisions:
    """`own` without a label, but with what followed through it: from a ⊂ key ⊂ b, a ⊂ b."""
    before, rest = RecordedExpert(layered(base, own)), without(own, key)
    neighbours = set(named_in(d for d in own if d.names(key))) - {key}
    after = RecordedExpert(layered(base, rest))
    for earlier, later in combinations(
        [k for k in named_in(before.decisions) if k in neighbours], 2
    ):
        relation = before.known_relation(later, earlier)
        if relation and relation is not after.known_relation(later, earlier):
            rest = _claiming(taking_over(base, rest, [later]), later, relation.value, earlier)
            after = RecordedExpert(layered(base, rest))
    return rest


def taking_over(base: Sequence[Decision], own: Decisions, keys: Iterable[str]) -> Decisions:
    """A file hides the base's decisions about any label that it decides, so it first takes them."""
    wanted = set(keys) - {decision.label for decision in own}
    return (*own, *(decision for decision in base if decision.label in wanted))


def _renamed(decision: Decision, old: str, new: str) -> Decision:
    label = new if decision.label == old else decision.label
    claims = {}
    for claim in WORDING:
        keys = dict.fromkeys(new if key == old else key for key in getattr(decision, claim))
        claims[claim] = tuple(key for key in keys if key not in ("", label))
    if len(claims["union"]) < len(decision.union):  # the parts that are left no longer fill it
        claims |= {"contains": (*claims["contains"], *claims["union"]), "union": ()}
    return decision.model_copy(update={"label": label, **claims})


def _claiming(own: Decisions, label: str, claim: str, other: str) -> Decisions:
    if not any(decision.label == label for decision in own):
        own = (*own, Decision(label=label, partial=True))
    last = max(number for number, decision in enumerate(own) if decision.label == label)
    wider = own[last].model_copy(update={claim: (*getattr(own[last], claim), other)})
    return (*own[:last], wider, *own[last + 1 :])
