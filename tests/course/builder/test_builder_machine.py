"""Any sequence of steps, right or wrong, loses no decision unnamed and survives a restart."""

import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from clf_core.course.builder import panels
from clf_core.course.builder.builder import Builder
from clf_core.course.builder.edits import CLAIMS, Draft
from clf_core.course.builder.replay import NeedsInsisting
from clf_core.data.decisions.decision import Decision, layered, load_decisions, save_decisions
from clf_core.method.hierarchy.tree import Label, Relation
from clf_core.support.errors import ClfError

RECORDED = [
    Decision(label="a:person"),
    Decision(label="a:org"),
    Decision(label="b:team", inside="a:org"),
    Decision(label="b:club", equal="b:team"),
    Decision(label="c:actor", inside="a:person"),
    Decision(label="c:agent", union=("a:person", "a:org")),
]
KEYS = [decision.label for decision in RECORDED]
LABELS = [Label(*key.split(":")) for key in KEYS]
GONE = Decision(label="b:teams", inside="a:org")
numbers = st.integers(0, 20)


class Building(RuleBasedStateMachine):
    def __init__(self, beneath):
        super().__init__()
        self.folder, self.beneath = tempfile.TemporaryDirectory(), beneath
        self.path = Path(self.folder.name) / "decisions.yaml"

    def teardown(self):
        self.folder.cleanup()

    def opened(self):
        return Builder(LABELS, self.path, recorded=RECORDED, **self.beneath)

    def on_disk(self):
        return layered(self.beneath.get("base", ()), load_decisions(self.path))

    @contextmanager
    def step(self):
        before, content = self.on_disk(), self.path.read_bytes()
        with suppress(ClfError):
            yield
        if self.path.read_bytes() != content:
            told, after = panels.outcome(self.builder), self.on_disk()
            assert all(f"Removed: {d}" in told for d in before if d not in after and not d.is_blank)

    @initialize(written=st.lists(st.sampled_from([*RECORDED[1:], GONE]), unique=True))
    def resume(self, written):
        save_decisions(self.path, written)
        self.builder = self.opened()

    @precondition(lambda self: self.builder.question)
    @rule(relation=st.sampled_from(Relation), is_union=st.booleans())
    def answer(self, relation, is_union):
        with self.step():
            self.builder.answer(is_union if self.builder.question.kind == "union" else relation)

    @precondition(lambda self: self.builder.question)
    @rule(way=st.sampled_from(["accept_recorded", "finish_label", "run_to_end"]))
    def accept(self, way):
        with self.step():
            getattr(self.builder, way)()

    @precondition(lambda self: self.builder.recorded_placement())
    @rule()
    def accept_the_placement(self):
        offer = self.builder.recorded_placement()
        with self.step():
            self.builder.accept_recorded_placement()
        [step] = [step for step in self.builder.steps if step.label.key == offer.label]
        assert (step.case == "equal") == bool(offer.equal)
        if step.case == "new":
            assert (step.parent == "entity") == (not offer.inside)

    @rule(label=numbers, picks=st.lists(st.tuples(st.sampled_from(CLAIMS), numbers), max_size=2))
    def change(self, label, picks):
        key = KEYS[label % len(KEYS)]
        draft = Draft(key, [] if label % 3 else self.builder.decisions_about(key))
        if choices := list(self.builder.choices_for(key)):
            for claim, number in picks:
                draft.choose(claim, [choices[number % len(choices)]])
        with self.step():
            try:
                self.builder.change(draft.decision())
            except NeedsInsisting as refusal:
                refusal.insist()

    @rule(key=st.sampled_from(KEYS[1:]))
    def ask_again(self, key):
        was_placed = key in self.builder.hierarchy.labels
        with self.step():
            self.builder.withdraw(key)
        assert not was_placed or key not in self.builder.hierarchy.labels

    @precondition(lambda self: self.builder.strays)
    @rule(number=numbers)
    def mend(self, number):
        mendings = list(self.builder.mendings(self.builder.strays[0]).values())
        with self.step():
            self.builder.mend(mendings[number % len(mendings)])
        assert not self.builder.strays

    @precondition(lambda self: self.builder.to_undo)
    @rule(and_redo=st.booleans())
    def undo(self, and_redo):
        before, edit = self.builder.decisions, self.builder.to_undo
        with self.step():
            self.builder.undo()
        if and_redo and self.builder.to_redo == edit:
            self.redo()
            assert self.builder.decisions == before

    @precondition(lambda self: self.builder.to_redo)
    @rule()
    def redo(self):
        with self.step():
            self.builder.redo()

    @rule(restart=st.booleans())
    def reload(self, restart):
        before = self.builder.decisions
        self.builder = self.opened() if restart else self.builder
        self.builder.reload()
        assert self.builder.decisions == before

    @invariant()
    def a_new_builder_has_the_same_state(self):
        ours, new = self.builder, self.opened()
        assert (new.decisions, new.question, new.steps) == (
            ours.decisions,
            ours.question,
            ours.steps,
        )
        assert new.hierarchy.to_stored() == ours.hierarchy.to_stored()


@pytest.mark.parametrize(
    "beneath", [{}, {"opening": RECORDED[:2]}, {"base": RECORDED[:3]}, {"base": RECORDED[4:5]}]
)
def test_no_decision_goes_unnamed_and_a_reload_changes_nothing(beneath):
    effort = settings(max_examples=30, stateful_step_count=15)
    run_state_machine_as_test(lambda: Building(beneath), settings=effort)
