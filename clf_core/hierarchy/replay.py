"""What a file of decisions makes of the labels, and where in it a new decision belongs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clf_core.hierarchy.algorithm import Step, merge, place
from clf_core.hierarchy.decisions import Decision, layered, named_in
from clf_core.hierarchy.experts import OpenQuestion, Question
from clf_core.hierarchy.interview import placement_by
from clf_core.hierarchy.knowledge import RecordedExpert
from clf_core.hierarchy.labels import Label, corpus_of
from clf_core.hierarchy.overruling import Trial, step_by
from clf_core.hierarchy.rewriting import Decisions, taking_over, without
from clf_core.hierarchy.tree import Hierarchy


@dataclass(frozen=True)
class State:
    """All that follows from the file's decisions, `own`."""

    own: Decisions
    expert: RecordedExpert
    hierarchy: Hierarchy
    steps: tuple[Step, ...]
    question: Question | None


class Replay:
    """`base` lies beneath the file. `opening` starts one that is silent on the first corpus."""

    def __init__(
        self, labels: Iterable[Label], base: Sequence[Decision], opening: Sequence[Decision]
    ) -> None:
        self.labels = {label.key: label for label in labels}
        self.order = {key: number for number, key in enumerate(self.labels)}
        self.base, self.in_base = tuple(base), {decision.label for decision in base}
        # The first label meets no question, but later placements need it to have been named.
        first = [key for key in list(self.labels)[:1] if key not in self.in_base]
        self._first = tuple(Decision(label=key, partial=True) for key in first)
        self.opening = tuple(opening) or self._first

    def of(self, own: Decisions, resume: State | None = None) -> State:
        opened = {corpus_of(decision.label) for decision in self.opening}
        if not any(corpus_of(decision.label) in opened for decision in own):
            own = (*self.opening, *own)
        own += tuple(blank for blank in self._first if blank.label not in named_in(own))
        expert = RecordedExpert(layered(self.base, own))
        hierarchy = resume.hierarchy.copy() if resume else Hierarchy()
        steps, question = list(resume.steps if resume else ()), None
        afresh = {decision.label for decision in own if decision.is_blank}
        try:
            for label in list(self.labels.values())[len(steps) :]:
                if label.key in afresh and steps:  # ask even what other labels' decisions imply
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

    def trial(self, state: State, others: Sequence[Decision], decision: Decision) -> Trial | None:
        """None for a mere answer, and for a label that is not reached and so has no tree yet."""
        rank = self.order[decision.label]
        if decision.partial or rank > len(state.steps):
            return None
        earlier = list(self.labels.values())[:rank]
        tree = state.hierarchy if rank == len(state.steps) else merge(earlier, state.expert)
        return Trial(others, tree, self.labels[decision.label], decision)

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
