"""Noticing that a decision makes two labels meet which earlier placements kept apart."""

from collections.abc import Iterator
from itertools import permutations

from clf_core.hierarchy.decisions import Decision
from clf_core.hierarchy.knowledge import NeedsInsisting, RecordedExpert
from clf_core.hierarchy.labels import Relation


class JoinsDisjointLabels(NeedsInsisting):
    """A decision makes labels meet that earlier placements only implied to be disjoint.

    That is most often a slip, but a hospital is both a building and an organisation.
    """

    meaning = "If they do share something: their being disjoint was only implied."


def kept_apart_by(before: RecordedExpert, after: RecordedExpert, label: str) -> list[Decision]:
    """The earlier decisions that left two labels disjoint, if `label` now makes them meet."""
    said = [d for d in after.decisions if d.label == label]
    others = dict.fromkeys(key for d in said for key in (*d.equal, *d.inside))
    parts = (key for d in said for key in (*d.contains, *d.overlaps, *d.union, *d.exceeds))
    pairs = [*permutations(others, 2), *((a, b) for b in parts for a in others)]
    for a, b in pairs:
        if before.known_relation(a, b) is Relation.DISJOINT is not after.known_relation(a, b):
            chain = {*_placements_around(before, a), *_placements_around(before, b)}
            chain |= {d for d in said if {a, b}.intersection(d.others)}
            return [d for d in before.decisions if d in chain]
    return []


def _placements_around(expert: RecordedExpert, key: str) -> Iterator[Decision]:
    """The decisions that placed this label and those that hold it, leaving out their twins."""
    for decision in expert.decisions:
        holds = expert.known_relation(key, decision.label) in (Relation.EQUAL, Relation.INSIDE)
        if decision.label == key or (holds and not (decision.equal or decision.union)):
            yield decision
