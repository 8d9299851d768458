"""What a file of decisions makes of the labels, and whether a new decision would hold in it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from clf_core.course.builder.edits import Decisions, taking_over, without
from clf_core.data.decisions.decision import Decision, layered, named_in
from clf_core.data.decisions.expert import Contradiction, Interview, RecordedExpert
from clf_core.method.hierarchy.merging import Expert, OpenQuestion, Question, Step, merge, place
from clf_core.method.hierarchy.tree import Hierarchy, Label, Relation, corpus_of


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


class NeedsInsisting(Contradiction):
    """`insist` takes the refused decision all the same, and `meaning` says what that does."""

    def __init__(self, chain: Sequence[Decision], meaning: str, insist: Callable[[], None]) -> None:
        super().__init__(chain)
        self.meaning, self.insist = meaning, insist


def silenced(decisions: Iterable[Decision], some: Sequence[Decision], key: str) -> Decisions:
    """The decisions, with `some` of them saying nothing of the label."""
    return tuple(kept for d in decisions for kept in (without([d], key) if d in some else [d]))


def step_by(
    rest: Sequence[Decision], last: Sequence[Decision], tree: Hierarchy, label: Label
) -> Step:
    """Where `last` puts the label, when all that is in the tree counts as named before it."""
    names = [Decision(label=key, partial=True) for key in tree.labels]
    return place(tree.copy(), label, RecordedExpert([*rest, *names, *last]))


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


@dataclass(frozen=True)
class State:
    """All that follows from the file's decisions, `own`."""

    own: Decisions
    expert: RecordedExpert
    hierarchy: Hierarchy
    steps: tuple[Step, ...]
    question: Question | None


Opening = Sequence[Decision] | Callable[[Decisions], Decisions]


class Replay:
    """The arguments are those of `Builder`."""

    def __init__(
        self, labels: Iterable[Label], base: Sequence[Decision], opening: Opening, start: Hierarchy
    ) -> None:
        self.start = start
        self.labels = {label.key: label for label in labels}
        self.order = {key: number for number, key in enumerate(self.labels)}
        self.base, self.in_base = tuple(base), {decision.label for decision in base}
        # The first label meets no question, but later placements need it to have been named.
        first = [key for key in list(self.labels)[:1] if key not in self.in_base and not start]
        self._first = tuple(Decision(label=key, partial=True) for key in first)
        self.opening = () if callable(opening) else tuple(opening) or self._first
        self._completed = opening if callable(opening) else self._opened

    def _opened(self, own: Decisions) -> Decisions:
        opened = {corpus_of(decision.label) for decision in self.opening}
        silent = not any(corpus_of(decision.label) in opened for decision in own)
        return (*self.opening, *own) if silent else own

    def of(self, own: Decisions, resume: State | None = None) -> State:
        own = self._completed(own)
        own += tuple(blank for blank in self._first if blank.label not in named_in(own))
        about_new = [decision for decision in own if decision.label not in self.start.labels]
        expert = RecordedExpert(layered(self.base, about_new))
        hierarchy = (resume.hierarchy if resume else self.start).copy()
        steps, question = list(resume.steps if resume else ()), None
        afresh = {decision.label for decision in own if decision.is_blank}
        try:
            for label in list(self.labels.values())[len(steps) :]:
                if label.key in afresh and hierarchy:  # ask even what other labels' decisions imply
                    said = [decision for decision in own if decision.label == label.key]
                    step_by(without(expert.decisions, label.key), said, hierarchy, label)
                steps.append(place(hierarchy, label, expert))
        except OpenQuestion as stop:
            question = stop.question
        return State(own, expert, hierarchy, tuple(steps), question)

    def adding(self, state: State, own: Decisions, decision: Decision) -> Decisions:
        own = taking_over(self.base, own, [decision.label])
        return (*own, self._bounded(state, own, decision))

    def replacing(self, state: State, own: Decisions, decision: Decision) -> Decisions:
        """`own` with `decision` as all that is said of its label, in the order of merging."""
        rank = self.order[decision.label]
        rest = tuple(other for other in own if other.label != decision.label)
        at = next((n for n, d in enumerate(rest) if self.order.get(d.label, -1) >= rank), len(rest))
        # A placement speaks only of the labels named before it.
        unnamed = set(list(self.labels)[:rank]) - set(named_in((*self.base, *rest[:at])))
        for number, other in enumerate(rest[at:], at + 1):
            if not unnamed.isdisjoint(keys := named_in([other])):
                at, unnamed = number, unnamed.difference(keys)
        return (*rest[:at], self._bounded(state, own, decision), *rest[at:])

    def overruled_by(
        self, state: State, others: Sequence[Decision], decision: Decision, *, fewest: bool = True
    ) -> list[Decision]:
        """Those of `others` that must leave the label out for this placement to be followed.

        Without `fewest` the list may be longer than it need be, and is found much faster.
        """
        key, rank = decision.label, self.order[decision.label]
        rivals = [other for other in others if other.names(key)]
        if decision.partial or not rivals or rank > len(state.steps):
            return []  # nothing bends a mere answer, and a label that is not reached has no tree
        earlier = list(self.labels.values())[:rank]
        reached = rank == len(state.steps)
        tree = state.hierarchy if reached else merge(earlier, state.expert, self.start)

        def step(ignoring: Sequence[Decision]) -> Step:
            return step_by(silenced(others, ignoring, key), [decision], tree, self.labels[key])

        def holds(ignoring: Sequence[Decision]) -> bool:
            try:
                return step(ignoring) == promised
            except Contradiction:
                return False

        promised = step(rivals)
        culprits = [] if holds([]) else rivals
        for rival in culprits if fewest else ():
            if holds(fewer := [other for other in culprits if other != rival]):
                culprits = fewer
        return culprits

    def accepting(
        self, state: State, offer: Decision, *, may_join: bool, fewest: bool = True
    ) -> State:
        """The state after an offer about the label in question, unless that would be refused."""
        if culprits := self.overruled_by(state, state.expert.decisions, offer, fewest=fewest):
            raise Contradiction([*culprits, offer])
        after = self.of(self.adding(state, state.own, offer), state)
        if not may_join and (chain := kept_apart_by(state.expert, after.expert, offer.label)):
            raise Contradiction([*chain, offer])
        return after

    def _bounded(self, state: State, own: Decisions, decision: Decision) -> Decision:
        """A placement also rules out the base's later labels; keep it to those in the tree."""
        rank = self.order[decision.label]
        later = list(self.labels)[rank + 1 :]
        if decision.partial or rank != len(state.steps) or self.in_base.isdisjoint(later):
            return decision
        rest = [other for other in own if other.label != decision.label]
        expert = RecordedExpert(layered(self.base, (*rest, decision)))
        label, remarks = self.labels[decision.label], {"reason": decision.reason, "by": decision.by}
        return placement_by(expert, state.hierarchy, label, partial=True, **remarks)
