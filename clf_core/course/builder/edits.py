"""Changes to decisions, and their effect on the tree in terms that can be told to the user."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from pydantic import ValidationError

from clf_core.data.decisions.decision import WORDING, Decision, layered, named_in
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.support.errors import ClfError
from clf_core.support.versioned import describe_fault

Decisions = tuple[Decision, ...]
Claims = dict[str, tuple[str, ...]]
CLAIMS = ("equal", "inside", "contains", "overlaps", "disjoint", "union")
Nodes = tuple[str, ...]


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


class Draft:
    """Starts from all that was `said` of the label."""

    def __init__(self, key: str, said: Sequence[Decision]) -> None:
        self.key = key
        self.claims = self._first = claims_in(said)
        self.old_reason = next((d.reason for d in reversed(said) if d.reason), "")

    def choose(self, claim: str, keys: Sequence[str]) -> None:
        """A node stands in one relation to the label, so choosing it takes it from the rest."""
        claims = {c: tuple(k for k in old if k not in keys) for c, old in self.claims.items()}
        self.claims = {c: chosen for c, chosen in (claims | {claim: tuple(keys)}).items() if chosen}

    def clear(self) -> None:
        self.claims = {}

    def decision(self, reason: str = "") -> Decision:
        """The old reason was given for the old claims, and goes with them."""
        same = _pairs(self.claims) == _pairs(self._first)
        return placement(self.key, self.claims, reason or (self.old_reason if same else ""))


def claims_in(said: Sequence[Decision]) -> Claims:
    """In a whole placement, to contain some labels is to exceed their union."""
    claims = {claim: [key for d in said for key in getattr(d, claim)] for claim in CLAIMS}
    parts = (*claims["contains"], *(key for decision in said for key in decision.exceeds))
    claims["contains"] = [key for key in parts if key not in claims["union"]]
    return {claim: tuple(dict.fromkeys(keys)) for claim, keys in claims.items() if keys}


def placement(key: str, claims: Claims, reason: str = "") -> Decision:
    """A whole placement from claims such as `{"inside": (other,)}`."""
    try:
        return Decision.model_validate({"label": key, "reason": reason, **claims})
    except ValidationError as error:
        raise ClfError(describe_fault(error.errors()[0])) from None


def _pairs(claims: Claims) -> set[tuple[str, str]]:
    return {(claim, key) for claim, keys in claims.items() for key in keys}


@dataclass(frozen=True)
class Edit:
    """`before` and `after` are the file's decisions, which lie over `base`."""

    name: str
    before: Decisions
    after: Decisions
    base: Decisions = ()

    @property
    def removed(self) -> list[Decision]:
        return self._only_in(self.before, self.after)

    @property
    def added(self) -> list[Decision]:
        return self._only_in(self.after, self.before)

    def lines(self) -> list[str]:
        """Every decision that goes or comes."""
        return [
            *(f"Removed: {decision}" for decision in self.removed),
            *(f"Saved: {decision}" for decision in self.added),
        ]

    def _only_in(self, ours: Decisions, theirs: Decisions) -> list[Decision]:
        surplus = Counter(layered(self.base, ours)) - Counter(layered(self.base, theirs))
        return [decision for decision in surplus.elements() if not decision.is_blank]


@dataclass(frozen=True)
class Difference:
    """`moved` and `remapped` give (before, after). A label on one side only has `()` opposite."""

    added: dict[str, str]  # node -> parent
    removed: Nodes
    moved: dict[str, tuple[str, str]]
    remapped: dict[str, tuple[Nodes, Nodes]]

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.moved or self.remapped)

    @property
    def mapped(self) -> set[str]:
        """The nodes that a label has gained."""
        return {n for old, new in self.remapped.values() for n in new if n not in old}

    def lines(self) -> list[str]:
        return [
            *(f"{node} is added under {parent}" for node, parent in self.added.items()),
            *(f"{node} is removed" for node in self.removed),
            *(f"{node} moves from {old} to {new}" for node, (old, new) in self.moved.items()),
            *(_remapping(key, old, new) for key, (old, new) in self.remapped.items()),
        ]


def difference(before: Hierarchy, after: Hierarchy) -> Difference:
    old, new = ({node: tree.parent(node) for node in tree.nodes} for tree in (before, after))
    mappings = {
        key: (before.mapping.get(key, ()), after.mapping.get(key, ()))
        for key in before.mapping | after.mapping
    }
    return Difference(
        added={node: parent for node, parent in new.items() if node not in old},
        removed=tuple(node for node in old if node not in new),
        moved={n: (old[n], parent) for n, parent in new.items() if old.get(n, parent) != parent},
        remapped={key: (a, b) for key, (a, b) in mappings.items() if set(a) != set(b)},
    )


def _remapping(key: str, old: Nodes, new: Nodes) -> str:
    if not new:
        return f"{key} is no longer placed"
    return f"{key} maps to {', '.join(new)}" + (f" instead of {', '.join(old)}" if old else "")
