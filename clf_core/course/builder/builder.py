"""Algorithm 1, one question at a time, with every answer saved as it is given."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from clf_core.course.builder import edits
from clf_core.course.builder.edits import Decisions, Edit
from clf_core.course.builder.history import History
from clf_core.course.builder.replay import (
    NeedsInsisting,
    Opening,
    Replay,
    State,
    kept_apart_by,
    placement_by,
    silenced,
)
from clf_core.data.decisions.decision import Decision, named_in
from clf_core.data.decisions.editing import ChangedElsewhere, DecisionFile
from clf_core.data.decisions.expert import Contradiction, RecordedExpert
from clf_core.data.suites.vocabulary import LabelVocabulary, Stray
from clf_core.method.hierarchy.merging import OpenQuestion, Question
from clf_core.method.hierarchy.tree import Hierarchy, Label, Relation
from clf_core.support.errors import ClfError, InputError

Propose = Callable[[Hierarchy, Label], Iterable[Decision]]
OVERRULED = "Take this label out of the decisions above. They keep their other claims."
JOINS = "If they do share something: their being disjoint was only implied."
_CONVERSE = {Relation.INSIDE: Relation.CONTAINS, Relation.CONTAINS: Relation.INSIDE}


class Builder:
    """Places `labels` in order, as far as the decisions in `path` reach, and asks for the next.

    The file is the whole state, so a new builder on it resumes. `base` lies beneath the file and
    is never written. `opening` starts a file that says nothing yet about the first corpus, or is
    a function that completes any file. The labels go into `start`, a tree that stays as it is.
    `recorded` holds answers to offer. A step that raises leaves file and builder as they were.
    After any other, `edit` has the decisions that went and came, and `effect` the tree's changes.

    `own` holds the file's decisions with their opening, and `decisions` the base's too. `steps`
    has one for each label that is placed, and `question` is the next to answer, until it is `done`.
    """

    def __init__(
        self,
        labels: Iterable[Label],
        path: str | Path,
        *,
        base: Sequence[Decision] = (),
        opening: Opening = (),
        start: Hierarchy | None = None,
        recorded: Sequence[Decision] = (),
        vocabulary: LabelVocabulary | None = None,
    ) -> None:
        self._replay = Replay(labels, base, opening, start or Hierarchy())
        self.labels = self._replay.labels
        self._vocabulary = vocabulary or LabelVocabulary(frozenset([*self.labels, *named_in(base)]))
        self._recorded = RecordedExpert(recorded)
        self._suggests = callable(opening)
        self.path = Path(path)
        self.file, state, self._history = self._read()
        self.own, self.hierarchy, self.steps = state.own, state.hierarchy, state.steps
        self._enter("", state)

    def __repr__(self) -> str:
        return f"<Builder: {len(self.steps)} of {len(self.labels)} labels placed>"

    @property
    def answers(self) -> list[Decision]:
        """What the file says beyond its opening."""
        return [d for d in self.own if d not in self._replay.opening and not d.is_blank]

    @property
    def strays(self) -> list[Stray]:
        return self._vocabulary.strays(self.own)

    @property
    def to_undo(self) -> Edit | None:
        """The last step or, where none is known, the last answer about a label that is reached."""
        if self._history.done:
            return self._history.done[-1]
        if self._suggests:  # another would at once take the answer's place
            return None
        own, reached = self.own, list(self.labels)[: len(self.steps) + 1]
        last = next((d for d in reversed(self.answers) if d.label in reached), None)
        if last is None:
            return None
        at = max(number for number, decision in enumerate(own) if decision == last)
        return Edit(f"the answer '{last}'", own[:at] + own[at + 1 :], own, self._replay.base)

    @property
    def to_redo(self) -> Edit | None:
        return self._history.undone[-1] if self._history.undone else None

    def decisions_about(self, key: str) -> list[Decision]:
        return [decision for decision in self.decisions if decision.label == key]

    def choices_for(self, key: str) -> dict[str, str]:
        """The earlier labels that a placement of this one can name, each with where it lies."""
        tree, earlier = self.hierarchy, self.steps[: self._replay.order[key]]
        choices = {tree.label_of(node).key: tree.path(node) for node in self._replay.start.nodes}
        choices |= {
            step.label.key: tree.path(step.mapped[0]) for step in earlier if step.case == "new"
        }
        unions = {s.label.key: " + ".join(s.mapped) for s in earlier if s.case == "union"}
        named = [other for decision in self.decisions_about(key) for other in decision.others]
        listed = dict(sorted(choices.items(), key=lambda choice: choice[1])) | unions
        return listed | {other: other for other in named if other not in listed}

    def fits(self, offer: Decision, *, may_join: bool = False) -> bool:
        """Whether `decide` would take it, and it would do just what it says.

        With `may_join` it may make labels meet that were only implied to be disjoint.
        """
        try:
            self._replay.accepting(self._state, offer, may_join=may_join, fewest=False)
        except Contradiction:
            return False
        return True

    def recorded_answer(self) -> Decision | None:
        """What the recorded decisions answer to the open question, if that fits."""
        if (question := self.question) is None:
            return None
        label, others, recorded = question.label, question.others, self._recorded
        answer: Relation | bool
        try:
            is_union = question.kind == "union"
            answer = (
                recorded.is_union(label, others) if is_union else recorded.relation(label, *others)
            )
        except OpenQuestion:
            return None
        decision = self.as_decision(answer, **self._remarks(label))
        return decision if self.fits(decision, may_join=True) else None

    def recorded_placement(self) -> Decision | None:
        """Where the recorded decisions put the label in question in this tree, if that fits."""
        offers = self._as_recorded(self.hierarchy, self.question.label) if self.question else ()
        return next((offer for offer in offers if self.fits(offer, may_join=True)), None)

    def as_decision(self, answer: Relation | bool, **remarks: str) -> Decision:
        """An answer to the open question: a relation, or whether the label is the union."""
        question = self._open_question()
        if isinstance(answer, bool) != (question.kind == "union"):
            raise ClfError(f"{answer} is no answer to '{question}'")
        ours, theirs = question.label.key, [other.key for other in question.others]
        if isinstance(answer, bool):
            parts = {"union" if answer else "exceeds": theirs}
            return Decision.model_validate({"label": ours, "partial": True, **parts, **remarks})
        relation, in_base = Relation(answer), self._replay.in_base
        in_force = ours in in_base and not any(d.label == ours for d in self.own)
        if in_force and theirs[0] not in in_base:  # said the other way round, it hides nothing
            return Decision.pair(theirs[0], _CONVERSE.get(relation, relation), ours, **remarks)
        return Decision.pair(ours, relation, theirs[0], **remarks)

    def answer(self, answer: Relation | bool, reason: str = "") -> None:
        self.decide(self.as_decision(answer, reason=reason))

    def accept_recorded(self) -> None:
        self._accept(self.recorded_answer())

    def accept_recorded_placement(self) -> None:
        self._accept(self.recorded_placement())

    def confirm(self, suggested: Decision, reason: str = "") -> None:
        """Take a suggested placement, which is from now on the user's own."""
        reason = reason or f"Confirmed. {suggested.reason}".strip()
        self.decide(suggested.model_copy(update={"reason": reason, "by": ""}))

    def finish_label(self, reason: str = "") -> None:
        """Keep the answers about the label in question, and call it disjoint from all the rest."""
        key = self._open_question().label.key
        claims = edits.claims_in(self.decisions_about(key)) | {"disjoint": ()}
        self._put(edits.placement(key, claims, reason), self.own)

    def decide(self, decision: Decision) -> None:
        """Add an answer or a whole placement; `Contradiction` gives the chain that refuses it."""
        self._take(decision)

    def change(self, decision: Decision) -> None:
        """Put `decision` in the place of all that was said of its label."""
        try:
            self._take(decision, replacing=True)
        except Contradiction as error:
            if decision not in error.chain[:-1]:
                raise
            # Its chain follows the file, but this is what is refused.
            raise Contradiction([*(d for d in error.chain if d != decision), decision]) from None

    def withdraw(self, key: str) -> None:
        """Drop the decisions about a label, and ask about it as if no other decision named it."""
        if key not in list(self.labels)[0 if self._replay.start else 1 :]:
            raise ClfError(f"{key} has no earlier label to be compared with")
        blank = Decision(label=key, partial=True)
        own = self._replay.replacing(self._state, self.own, blank)
        self._commit(f"the withdrawal of {key}", self._replay.of(own))

    def mendings(self, stray: Stray) -> dict[str, Edit]:
        """The ways to be rid of it that contradict nothing: `carry over` and `remove`."""
        key, found = stray.key, {}
        if heir := stray.heir:
            placed = any(not d.partial for d in self.decisions_about(heir))  # then it stays there
            moved = edits.renaming((d for d in self.own if not placed or d.label != key), key, heir)
            with suppress(Contradiction):
                found["carry over"] = self.edit_to(f"the move from {key} to {heir}", moved)
        with suppress(Contradiction):
            rest = edits.forgetting(self._replay.base, self.own, key)
            found["remove"] = self.edit_to(f"the removal of {key}", rest)
        return found

    def edit_to(self, name: str, after: Decisions) -> Edit:
        """For `mend`. It raises if the decisions contradict each other."""
        return Edit(name, self.own, self._replay.of(after).own, self._replay.base)

    def mend(self, mending: Edit) -> None:
        if mending.before != self.own:
            raise ClfError("the decisions have changed since that offer; look again")
        self._commit(mending.name, self._replay.of(mending.after))

    def undo(self) -> None:
        if (edit := self.to_undo) is None:
            raise ClfError("there is no answer to undo")
        self._save(f"Undone: {edit.name}.", self._replay.of(edit.before))
        self._history.keep(self.own, self._history.done[:-1], [*self._history.undone, edit])

    def redo(self) -> None:
        if (edit := self.to_redo) is None:
            raise ClfError("there is nothing to redo")
        self._save(f"Redone: {edit.name}.", self._replay.of(edit.after))
        self._history.keep(self.own, [*self._history.done, edit], self._history.undone[:-1])

    def run_to_end(self, propose: Propose | None = None) -> None:
        """Place the remaining labels as recorded, or as `propose` offers, best first.

        It is one step to undo. At a label for which nothing fits, it saves its work and raises.
        """
        state = self._state
        try:
            while state.question is not None:
                state = self._place_next(state, state.question, propose)
        finally:
            if state.own != self.own:
                self._commit("the run to the end", self._replay.of(state.own))

    def reload(self) -> None:
        """Read the file again, as after an edit by hand."""
        # Only if it is sound, so a faulty edit is never replaced.
        self.file, state, history = self._read()
        changed = state.own != self.own
        if changed:
            self._history = history
        self._enter("The file is read again." if changed else "The file is unchanged.", state)

    def _read(self) -> tuple[DecisionFile, State, History]:
        file = DecisionFile(self.path)
        try:
            saved = tuple(file.read())
            return file, self._replay.of(saved), History(self.path, saved, self._replay.base)
        except Contradiction as error:
            raise InputError(self.path, None, str(error)) from error

    def _accept(self, recorded: Decision | None) -> None:
        if recorded is None:
            raise ClfError(f"no recorded decision fits '{self._open_question()}'")
        own = self._replay.adding(self._state, self.own, recorded)
        self._commit(f"the answer '{recorded}'", self._replay.of(own))

    def _take(self, new: Decision, *, replacing: bool = False) -> None:
        """`_put`, unless other decisions would overrule a placement."""
        known = {*named_in(self.decisions), *self.labels}
        unknown = [key for key in new.others if key not in known]
        if new.label in self._replay.start.labels:
            raise ClfError(f"{new.label} belongs to the starting model, and stays where it is")
        if new.label not in self.labels or unknown:
            raise ClfError(f"no corpus here has the label {[*unknown, new.label][0]}")
        others = [d for d in self.decisions if not replacing or d.label != new.label]
        if culprits := self._replay.overruled_by(self._state, others, new):
            own = edits.taking_over(self._replay.base, self.own, (d.label for d in culprits))
            insist = partial(self._put, new, silenced(own, culprits, new.label), replacing)
            raise self._refusal([*culprits, new], OVERRULED, insist)
        self._put(new, self.own, replacing)

    def _put(self, new: Decision, own: Decisions, replacing: bool = False) -> None:
        """Save `own` with the new decision, unless it joins labels that were disjoint."""
        replay, before = self._replay, self._state.expert
        after = replay.of((replay.replacing if replacing else replay.adding)(self._state, own, new))
        if replacing:
            before = RecordedExpert(d for d in after.expert.decisions if d.label != new.label)
        name = f"the {'placement' if replacing else 'answer'} '{new}'"
        commit = partial(self._commit, name, after)
        if chain := kept_apart_by(before, after.expert, new.label):
            # That is most often a slip, but a hospital is both a building and an organisation.
            raise self._refusal([*chain, new], JOINS, commit)
        commit()

    def _refusal(self, chain: list[Decision], meaning: str, action: Callable[[], None]) -> ClfError:
        present = self._state

        def insist() -> None:
            if self._state is not present:
                raise ClfError("the decisions have changed since that refusal; answer again")
            action()

        return NeedsInsisting(chain, meaning, insist)

    def _place_next(self, state: State, question: Question, propose: Propose | None) -> State:
        refusal: ClfError = OpenQuestion(question)
        for offer in (propose or self._as_recorded)(state.hierarchy, question.label):
            try:
                after = self._replay.accepting(state, offer, may_join=propose is None)
                if after.question != question:
                    return after
            except Contradiction as error:
                refusal = error
        raise refusal

    def _as_recorded(self, hierarchy: Hierarchy, label: Label) -> Iterator[Decision]:
        with suppress(OpenQuestion):
            yield placement_by(
                self._recorded, hierarchy, label, partial=False, **self._remarks(label)
            )

    def _remarks(self, label: Label) -> dict[str, str]:
        said = [decision for decision in self._recorded.decisions if decision.label == label.key]
        return {"reason": said[-1].reason, "by": said[-1].by} if said else {}

    def _open_question(self) -> Question:
        if self.question is None:
            raise ClfError("every label is placed, so no question is open")
        return self.question

    def _commit(self, name: str, state: State) -> None:
        if state.own == self.own:
            self._enter("That is what the file says already, so nothing has changed.", state)
            return
        self._save("", state)
        self._history.keep(self.own, [*self._history.done, replace(self.edit, name=name)], [])

    def _save(self, news: str, state: State) -> None:
        try:
            self.file.write(state.own)
        except ChangedElsewhere:
            self.reload()
            raise
        self._enter(news, state)

    def _enter(self, news: str, state: State) -> None:
        known = set(self.steps)
        self.edit = Edit(news, self.own, state.own, self._replay.base)
        self.effect = edits.difference(self.hierarchy, state.hierarchy)
        self.new_steps = tuple(step for step in state.steps if step not in known)
        self._state, self.own, self.decisions = state, state.own, state.expert.decisions
        self.hierarchy, self.steps = state.hierarchy, state.steps
        self.question, self.done = state.question, state.question is None
