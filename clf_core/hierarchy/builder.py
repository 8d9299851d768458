"""Algorithm 1, one question at a time, with every answer saved as it is given."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from clf_core.hierarchy.algorithm import Step, place
from clf_core.hierarchy.decision_file import ChangedElsewhere, DecisionFile
from clf_core.hierarchy.decisions import Decision, layered
from clf_core.hierarchy.difference import difference
from clf_core.hierarchy.experts import OpenQuestion, Question
from clf_core.hierarchy.interview import placement_by
from clf_core.hierarchy.joining import JoinsDisjointLabels, kept_apart_by
from clf_core.hierarchy.knowledge import Contradiction, RecordedExpert
from clf_core.hierarchy.labels import Label, Relation, corpus_of
from clf_core.hierarchy.tree import Hierarchy
from clf_core.support.errors import ClfError, InputError
from clf_core.support.versioned import describe_fault

Claims = dict[str, tuple[str, ...]]
Propose = Callable[[Hierarchy, Label], Iterable[Decision]]
CLAIMS = ("equal", "inside", "contains", "overlaps", "union")
_CONVERSE = {Relation.INSIDE: Relation.CONTAINS, Relation.CONTAINS: Relation.INSIDE}


@dataclass(frozen=True)
class _State:
    """All that follows from the file's decisions, `own`."""

    own: tuple[Decision, ...]
    expert: RecordedExpert
    hierarchy: Hierarchy
    steps: tuple[Step, ...]
    question: Question | None


class Builder:
    """Places `labels` in order, as far as the decisions in `path` reach, and asks for the next.

    The file is the whole state, so a new builder on it resumes. `base` lies beneath the file and
    is never written. `opening` starts a file that says nothing yet about the first corpus.
    `recorded` holds answers to offer. A step that raises leaves file and builder as they were.
    """

    def __init__(
        self,
        labels: Iterable[Label],
        path: str | Path,
        *,
        base: Sequence[Decision] = (),
        opening: Sequence[Decision] = (),
        recorded: Sequence[Decision] = (),
    ) -> None:
        self.labels = {label.key: label for label in labels}
        self.file = DecisionFile(Path(path))
        self._order = {key: number for number, key in enumerate(self.labels)}
        self._base = tuple(base)
        self._in_base = {decision.label for decision in base}
        # The first label meets no question, but later placements need it to have been named.
        first = [key for key in list(self.labels)[:1] if key not in self._in_base]
        self._opening = tuple(opening or (Decision(label=key, partial=True) for key in first))
        self._recorded = RecordedExpert(recorded)
        self.reload()

    def __repr__(self) -> str:
        return f"<Builder: {len(self.steps)} of {len(self.labels)} labels placed>"

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def hierarchy(self) -> Hierarchy:
        return self._state.hierarchy

    @property
    def steps(self) -> tuple[Step, ...]:
        """One for each label placed so far."""
        return self._state.steps

    @property
    def question(self) -> Question | None:
        return self._state.question

    @property
    def done(self) -> bool:
        return self.question is None

    @property
    def decisions(self) -> tuple[Decision, ...]:
        """The base and the file together."""
        return self._state.expert.decisions

    @property
    def answers(self) -> list[Decision]:
        """What the file holds beyond its opening."""
        return [decision for decision in self._state.own if decision not in self._opening]

    @property
    def can_undo(self) -> bool:
        return bool(self._history or self.answers)

    def decisions_about(self, key: str) -> list[Decision]:
        return [decision for decision in self.decisions if decision.label == key]

    def claims_about(self, key: str) -> Claims:
        """What has been said of a label so far, as the start of a placement."""
        said = self.decisions_about(key)
        claims = {claim: [k for d in said for k in getattr(d, claim)] for claim in CLAIMS}
        claims["contains"] += [other for decision in said for other in decision.exceeds]
        return {claim: tuple(dict.fromkeys(keys)) for claim, keys in claims.items() if keys}

    def choices_for(self, key: str) -> dict[str, str]:
        """The earlier labels that a placement of this one can name, each with where it lies."""
        tree, earlier = self.hierarchy, self.steps[: self._order[key]]
        choices = {
            step.label.key: tree.path(step.mapped[0]) for step in earlier if step.case == "new"
        }
        unions = {s.label.key: " + ".join(s.mapped) for s in earlier if s.case == "union"}
        named = {other: other for keys in self.claims_about(key).values() for other in keys}
        listed = dict(sorted(choices.items(), key=lambda choice: choice[1])) | unions
        return listed | {other: other for other in named if other not in listed}

    def recorded_answer(self) -> Decision | None:
        """What the recorded decisions answer to the open question, if anything."""
        if (question := self.question) is None:
            return None
        label, others, remarks = question.label, question.others, self._remarks(question.label)
        try:
            if question.kind == "union":
                return _union_answer(question, self._recorded.is_union(label, others), **remarks)
            return self._pair(question, self._recorded.relation(label, others[0]), **remarks)
        except OpenQuestion:
            return None

    def recorded_placement(self) -> Decision | None:
        """Where the recorded decisions put the label in question, in the present tree."""
        if self.question is None:
            return None
        return next(iter(self._as_recorded(self.hierarchy, self.question.label)), None)

    def answer(self, answer: Relation | bool, reason: str = "") -> None:
        """Answer the open question: with a relation, or whether the label is the union."""
        question = self._open_question()
        if isinstance(answer, bool) != (question.kind == "union"):
            raise ClfError(f"{answer} is no answer to '{question}'")
        if isinstance(answer, bool):
            self.decide(_union_answer(question, answer, reason=reason))
        else:
            self.decide(self._pair(question, Relation(answer), reason=reason))

    def accept_recorded(self) -> None:
        self._accept(self.recorded_answer())

    def accept_recorded_placement(self) -> None:
        self._accept(self.recorded_placement())

    def finish_label(self, reason: str = "") -> None:
        """Keep the answers about the label in question, and call it disjoint from all the rest."""
        key = self._open_question().label.key
        self.decide(placement(key, self.claims_about(key), reason))

    def decide(self, decision: Decision) -> None:
        """Add an answer or a whole placement; `Contradiction` gives the chain that refuses it."""
        self._require_known(decision)
        state = self._replay(self._adding(self._state, decision))
        self._commit_unless_joining(self._state.expert, state, decision)

    def change(self, decision: Decision) -> None:
        """Put `decision` in the place of all that was said of its label. See `effect`."""
        self._require_known(decision)
        decision = self._bounded(self._state, decision)
        own, rank = self._state.own, self._order[decision.label]
        at = next((n for n, d in enumerate(own) if self._order.get(d.label, -1) >= rank), len(own))
        before, after = (
            [d for d in part if d.label != decision.label] for part in (own[:at], own[at:])
        )
        try:
            state = self._replay((*before, decision, *after))
        except Contradiction as error:  # its chain follows the file, but this is what is refused
            raise Contradiction([*(d for d in error.chain if d != decision), decision]) from None
        rest = RecordedExpert(d for d in self.decisions if d.label != decision.label)
        self._commit_unless_joining(rest, state, decision)

    def withdraw(self, key: str) -> None:
        """Drop the file's decisions about a label, so that it is asked about again."""
        if not any(decision.label == key for decision in self.answers):
            raise ClfError(f"{self.path.name} has no answer about {key} to withdraw")
        kept = (d for d in self._state.own if d.label != key or d in self._opening)
        self._commit(self._replay(tuple(kept)))

    def undo(self) -> None:
        """Take back the last step or, in a resumed file, its last answer."""
        if not self.can_undo:
            raise ClfError("there is no answer to undo")
        own = self._state.own
        if self._history:
            earlier = self._history[-1]
        else:
            last = max(n for n, decision in enumerate(own) if decision not in self._opening)
            earlier = own[:last] + own[last + 1 :]
        self._save(self._replay(earlier))
        del self._history[-1:]

    def run_to_end(self, propose: Propose | None = None) -> None:
        """Place the remaining labels as recorded, or as `propose` offers, best first.

        It is one step to undo. At a label for which nothing fits, it saves its work and raises.
        """
        state = self._state
        try:
            while state.question is not None:
                state = self._place_next(state, state.question, propose or self._as_recorded)
        finally:
            if state.own != self._state.own:
                self._commit(self._replay(state.own))

    def reload(self) -> None:
        """Read the file again, as after an edit by hand."""
        file = DecisionFile(self.path)  # adopted only if sound, so a faulty edit is never replaced
        own = tuple(file.read())
        opened = {corpus_of(decision.label) for decision in self._opening}
        if not any(corpus_of(decision.label) in opened for decision in own):
            own = (*self._opening, *own)
        try:
            self._state = self._replay(own)
        except Contradiction as error:
            raise InputError(self.path, None, str(error)) from error
        self.file = file
        self._history: list[tuple[Decision, ...]] = []
        self.effect = difference(self.hierarchy, self.hierarchy)
        self.new_steps: tuple[Step, ...] = ()

    def _accept(self, recorded: Decision | None) -> None:
        if recorded is None:
            raise ClfError(f"no recorded decision answers '{self._open_question()}'")
        self._commit(self._replay(self._adding(self._state, recorded)))

    def _replay(self, own: tuple[Decision, ...], resume: _State | None = None) -> _State:
        expert = RecordedExpert(layered(self._base, own))
        hierarchy = resume.hierarchy.copy() if resume else Hierarchy()
        steps, question = list(resume.steps if resume else ()), None
        try:
            for label in list(self.labels.values())[len(steps) :]:
                steps.append(place(hierarchy, label, expert))
        except OpenQuestion as stop:
            question = stop.question
        return _State(own, expert, hierarchy, tuple(steps), question)

    def _adding(self, state: _State, decision: Decision) -> tuple[Decision, ...]:
        key, own = decision.label, state.own
        if key in self._in_base and not any(d.label == key for d in own):
            # The file hides the base's decisions about a label that it decides, so it takes them.
            own = (*own, *(d for d in self._base if d.label == key))
        return (*own, self._bounded(state, decision))

    def _bounded(self, state: _State, decision: Decision) -> Decision:
        """A placement also rules out the base's later labels; keep it to those in the tree."""
        later = list(self.labels)[self._order[decision.label] + 1 :]
        placed = decision.label in state.hierarchy.labels
        if decision.partial or placed or self._in_base.isdisjoint(later):
            return decision
        own = [d for d in state.own if d.label != decision.label]
        expert = RecordedExpert(layered(self._base, (*own, decision)))
        label, remarks = self.labels[decision.label], {"reason": decision.reason, "by": decision.by}
        return placement_by(expert, state.hierarchy, label, partial=True, **remarks)

    def _place_next(self, state: _State, question: Question, propose: Propose) -> _State:
        refusal: ClfError = OpenQuestion(question)
        for decision in propose(state.hierarchy, question.label):
            try:
                advanced = self._replay(self._adding(state, decision), resume=state)
            except Contradiction as error:
                refusal = error
            else:
                if advanced.question != question:
                    return advanced
        raise refusal

    def _as_recorded(self, hierarchy: Hierarchy, label: Label) -> Iterator[Decision]:
        with suppress(OpenQuestion):
            yield placement_by(
                self._recorded, hierarchy, label, partial=False, **self._remarks(label)
            )

    def _remarks(self, label: Label) -> dict[str, str]:
        said = [decision for decision in self._recorded.decisions if decision.label == label.key]
        return {"reason": said[-1].reason, "by": said[-1].by} if said else {}

    def _pair(self, question: Question, relation: Relation, **remarks: str) -> Decision:
        ours, theirs = question.label.key, question.others[0].key
        if ours in self._in_base and theirs not in self._in_base:  # leave the base in force
            return Decision.pair(theirs, _CONVERSE.get(relation, relation), ours, **remarks)
        return Decision.pair(ours, relation, theirs, **remarks)

    def _open_question(self) -> Question:
        if self.question is None:
            raise ClfError("every label is placed, so no question is open")
        return self.question

    def _require_known(self, decision: Decision) -> None:
        named = {key for d in self.decisions for key in (d.label, *d.others)}.union(self.labels)
        unknown = [key for key in decision.others if key not in named]
        if decision.label not in self.labels or unknown:
            raise ClfError(f"no corpus here has the label {[*unknown, decision.label][0]}")

    def _commit_unless_joining(self, before: RecordedExpert, state: _State, new: Decision) -> None:
        present = self._state

        def insist() -> None:
            if self._state is not present:
                raise ClfError("the decisions have changed since that refusal; answer again")
            self._commit(state)

        if chain := kept_apart_by(before, state.expert, new.label):
            raise JoinsDisjointLabels([*chain, new], insist)
        self._commit(state)

    def _commit(self, state: _State) -> None:
        earlier = self._state.own
        self._save(state)
        self._history.append(earlier)

    def _save(self, state: _State) -> None:
        try:
            self.file.write(state.own)
        except ChangedElsewhere:
            self.reload()
            raise
        known = set(self.steps)
        self.effect = difference(self.hierarchy, state.hierarchy)
        self.new_steps = tuple(step for step in state.steps if step not in known)
        self._state = state


def placement(key: str, claims: Claims, reason: str = "") -> Decision:
    """A whole placement from claims such as `{"inside": (other,)}`."""
    try:
        return Decision.model_validate({"label": key, "reason": reason, **claims})
    except ValidationError as error:
        raise ClfError(describe_fault(error.errors()[0])) from None


def _union_answer(question: Question, is_union: bool, **remarks: str) -> Decision:
    parts = {"union" if is_union else "exceeds": [other.key for other in question.others]}
    return Decision.model_validate(
        {"label": question.label.key, "partial": True, **parts, **remarks}
    )
