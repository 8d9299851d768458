"""The recorded expert, who knows what follows from decisions, and an expert who takes notes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

import networkx as nx

from clf_core.data.decisions.decision import Decision
from clf_core.method.hierarchy.merging import Expert, OpenQuestion, Question
from clf_core.method.hierarchy.tree import Label, Relation
from clf_core.support.errors import ClfError

Pairs = defaultdict[str, dict[str, Decision]]


class Contradiction(ClfError):
    """`chain` holds decisions that cannot all be true, in the order in which they were given."""

    def __init__(self, chain: Sequence[Decision]) -> None:
        *earlier, last = chain
        against = "; ".join(f"'{decision}'" for decision in earlier) or "itself"
        super().__init__(f"the decision '{last}' contradicts {against}. Change one of them.")
        self.chain = tuple(chain)


class RecordedExpert:
    """Answers from decisions and what they imply; raises `OpenQuestion` where they are silent.

    Decisions about labels that are not being merged still count, as links in a chain. That is why
    one file serves any subset of its corpora.
    """

    def __init__(self, decisions: Iterable[Decision]) -> None:
        self.decisions = tuple(decisions)
        self._subset: nx.DiGraph[str] = nx.DiGraph()  # a -> b: the space of a is part of b's
        self._proper: list[tuple[str, str, Decision]] = []
        self._disjoint: Pairs = defaultdict(dict)
        self._overlap: Pairs = defaultdict(dict)
        self._unions = [decision for decision in self.decisions if decision.union]
        self._first_named: dict[str, int] = {}
        self._placed: dict[str, int] = {}
        for position, decision in enumerate(self.decisions):
            self._learn(position, decision)
        self._close()
        self._apart_from: dict[str, dict[str, list[Decision]]] = {}
        if conflict := self._find_conflict():
            raise Contradiction([decision for decision in self.decisions if decision in conflict])

    def relation(self, label: Label, other: Label) -> Relation:
        if (relation := self.known_relation(label.key, other.key)) is None:
            raise OpenQuestion(Question("relation", label, (other,)))
        return relation

    def is_union(self, label: Label, parts: Sequence[Label]) -> bool:
        keys = [part.key for part in parts]
        if self._why_covered(label.key, keys) is not None:
            return True
        if label.key in self._placed or any(
            decision.label == label.key
            and decision.exceeds
            and all(self._why_covered(key, decision.exceeds) is not None for key in keys)
            for decision in self.decisions
        ):
            return False
        raise OpenQuestion(Question("union", label, tuple(parts)))

    def known_relation(self, a: str, b: str) -> Relation | None:
        """How the label with key `a` lies to `b`, if the decisions say."""
        if a not in self._above or b not in self._above:
            return None
        if b in self._above[a]:
            return Relation.EQUAL if a in self._above[b] else Relation.INSIDE
        if a in self._above[b]:
            return Relation.CONTAINS
        if not self._apart(a).keys().isdisjoint(self._above[b]):
            return Relation.DISJOINT
        if any(not self._same[b].isdisjoint(self._overlap[twin]) for twin in self._same[a]):
            return Relation.OVERLAPS
        if self._placed_after(a, b) or self._placed_after(b, a):
            meet = not self._touching[a].isdisjoint(self._below[b])
            return Relation.OVERLAPS if meet else Relation.DISJOINT
        if any(self._placed_apart(x, y) for x in self._above[a] for y in self._above[b]):
            return Relation.DISJOINT
        return None

    def _learn(self, position: int, decision: Decision) -> None:
        label = decision.label
        for key in (label, *decision.others):
            self._subset.add_node(key)
            self._first_named.setdefault(key, position)
        if not decision.partial:
            self._placed[label] = position
        for other in decision.equal:
            self._subset.add_edges_from([(label, other), (other, label)], because=[decision])
        smaller = (*decision.contains, *decision.union, *decision.exceeds)
        for part, whole in [(label, key) for key in decision.inside] + [
            (key, label) for key in smaller
        ]:
            self._subset.add_edge(part, whole, because=[decision])
            self._proper.append((part, whole, decision))
        for pairs, others in (
            (self._disjoint, decision.disjoint),
            (self._overlap, decision.overlaps),
        ):
            for other in others:
                pairs[label][other] = pairs[other][label] = decision

    def _close(self) -> None:
        """Transitivity, and: whatever holds all the parts of a union holds the union."""
        grown = True
        while grown:
            self._above = {key: {key, *nx.descendants(self._subset, key)} for key in self._subset}
            grown = False
            for union in self._unions:
                holders = set.intersection(*(self._above[part] for part in union.union))
                for holder in sorted(holders - self._above[union.label]):
                    because = [d for part in union.union for d in self._why_within(part, holder)]
                    self._subset.add_edge(union.label, holder, because=[union, *because])
                    grown = True
        self._below: dict[str, set[str]] = {key: set() for key in self._above}
        for key, holders in self._above.items():
            for holder in holders:
                self._below[holder].add(key)
        self._same = {key: self._above[key] & self._below[key] for key in self._above}
        self._touching = {
            key: below.union(*(self._overlap[part] for part in below))
            for key, below in self._below.items()
        }

    def _placed_after(self, a: str, b: str) -> bool:
        placed = max(self._placed.get(twin, -1) for twin in self._same[a])
        return placed >= min(self._first_named[twin] for twin in self._same[b])

    def _placed_apart(self, a: str, b: str) -> bool:
        """Whether a placement leaves the two disjoint, and so whatever lies inside them."""
        return (
            (self._placed_after(a, b) or self._placed_after(b, a))
            and self._touching[a].isdisjoint(self._below[b])
            and self._touching[b].isdisjoint(self._below[a])
        )

    def _why_within(self, part: str, whole: str) -> list[Decision]:
        path = nx.shortest_path(self._subset, part, whole)
        return [d for edge in pairwise(path) for d in self._subset.edges[edge]["because"]]

    def _why_covered(
        self, key: str, parts: Sequence[str], tried: frozenset[Decision] = frozenset()
    ) -> list[Decision] | None:
        """The decisions by which `parts` hold all of `key` between them, if they do."""
        above = self._above.get(key, set())
        for part in parts:
            if part in above:
                return self._why_within(key, part)
        unions = [union for union in self._unions if union.label in above and union not in tried]
        for union in unions:
            whys = [self._why_covered(piece, parts, tried.union(unions)) for piece in union.union]
            if all(why is not None for why in whys):
                pieces = [decision for why in whys for decision in why or ()]
                return [union, *self._why_within(key, union.label), *pieces]
        return None

    def _apart(self, key: str) -> dict[str, list[Decision]]:
        """Labels that `key` is said not to meet, each with the decisions that say so."""
        if key not in self._apart_from:
            apart = self._apart_from[key] = {
                other: [decision, *self._why_within(key, holder)]
                for holder in sorted(self._above[key])
                for other, decision in self._disjoint[holder].items()
            }
            for union in self._unions if apart else ():
                whys = [self._why_apart(key, part) for part in union.union]
                if all(whys):
                    apart.setdefault(union.label, [union, *(d for why in whys for d in why)])
        return self._apart_from[key]

    def _why_apart(self, a: str, b: str) -> list[Decision]:
        apart = self._apart(a)
        holder = min(apart.keys() & self._above[b], default=None)
        return [] if holder is None else [*apart[holder], *self._why_within(b, holder)]

    def _find_conflict(self) -> list[Decision]:
        for part, whole, decision in self._proper:
            if part in self._above[whole]:
                return [decision, *self._why_within(whole, part)]
        # Widest first: whatever lies inside an impossible label is impossible too, but no cause.
        for key in sorted(self._above, key=lambda key: len(self._above[key])):
            if why := self._why_apart(key, key):
                return why
            for other, decision in self._overlap[key].items():
                if other in self._above[key]:
                    return [decision, *self._why_within(key, other)]
                if why := self._why_apart(key, other):
                    return [decision, *why]
        for decision in self.decisions:
            if decision.exceeds and (cover := self._why_covered(decision.label, decision.exceeds)):
                return [decision, *cover]
        return []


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
