"""The builder's state: answers, refusals, changes, and a file that others may also write."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clf_core.course.builder.builder import JOINS, Builder
from clf_core.course.builder.edits import placement
from clf_core.course.builder.replay import NeedsInsisting, placement_by
from clf_core.data.decisions.decision import Decision, layered, load_decisions
from clf_core.data.decisions.editing import ChangedElsewhere
from clf_core.data.decisions.expert import Contradiction, RecordedExpert
from clf_core.method.hierarchy.merging import OpenQuestion, SetExpert, merge
from clf_core.method.hierarchy.tree import Label, Relation
from clf_core.support.errors import ClfError, InputError

KEYS = ("a:person", "a:org", "b:team", "b:club", "c:agent")
LABELS = [Label(*key.split(":")) for key in KEYS]
RECORDED = [
    Decision(label="a:person"),
    Decision(label="a:org", reason="Bodies are not people.", by="model"),
    Decision(label="b:team", inside="a:org"),
    Decision(label="b:club", equal="b:team"),
    Decision(label="c:agent", union=("a:person", "a:org")),
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "decisions.yaml"


@pytest.fixture
def builder(path):
    return Builder(LABELS, path, recorded=RECORDED)


@pytest.fixture
def finished(builder):
    builder.run_to_end()
    return builder


def paths(builder):
    return [builder.hierarchy.path(node) for node in builder.hierarchy.nodes]


def answer_truthfully(builder, expert):
    question = builder.question
    if question.kind == "union":
        builder.answer(expert.is_union(question.label, question.others))
    else:
        builder.answer(expert.relation(question.label, question.others[0]))


def test_opening_writes_nothing(builder, path):
    assert str(builder.question) == "How does a:org relate to a:person?"
    assert not path.exists() and builder.to_undo is None


def test_a_walk_reports_its_case_and_saves_each_answer(builder, path):
    builder.answer(Relation.DISJOINT, "no one is both")
    assert load_decisions(path)[-1] == Decision.pair(
        "a:org", Relation.DISJOINT, "a:person", reason="no one is both"
    )
    builder.answer(Relation.DISJOINT)
    assert builder.new_steps == () and not builder.effect
    builder.answer(Relation.INSIDE)
    assert [str(step) for step in builder.new_steps] == ["Case 1: b:team adds team under org."]
    assert builder.effect.added == {"team": "org"}


def test_what_follows_from_a_placement_is_not_asked(path):
    builder = Builder([LABELS[1], LABELS[0], LABELS[2]], path)
    builder.finish_label()
    builder.answer(Relation.INSIDE)
    assert builder.done and paths(builder) == ["org", "org/team", "person"]


@pytest.mark.parametrize(("is_union", "mapped"), [(True, ("person", "org")), (False, ("agent",))])
def test_the_union_question(finished, is_union, mapped):
    finished.withdraw("c:agent")
    finished.answer(Relation.CONTAINS)
    finished.answer(Relation.CONTAINS)
    with pytest.raises(ClfError, match="no answer to 'Is c:agent exactly the union"):
        finished.answer(Relation.EQUAL)
    finished.answer(is_union)
    assert finished.hierarchy.mapping["c:agent"] == mapped


def test_a_recorded_answer_keeps_its_reason_and_author(builder, path):
    builder.accept_recorded()
    saved = load_decisions(path)[-1]
    assert (saved.disjoint, saved.reason, saved.by) == (
        ("a:person",),
        "Bodies are not people.",
        "model",
    )


def test_resuming_and_undoing_in_a_new_builder(builder, path):
    builder.accept_recorded()
    asked = builder.question
    builder.accept_recorded()
    resumed = Builder(LABELS, path)
    assert resumed.question == builder.question != asked
    resumed.undo()
    assert resumed.question == asked == Builder(LABELS, path).question
    resumed.undo()
    with pytest.raises(ClfError, match="no answer to undo"):
        resumed.undo()


def test_running_to_the_end_is_one_step(finished):
    assert paths(finished) == ["person", "org", "org/team"]
    finished.undo()
    assert paths(finished) == ["person"] and finished.to_undo is None


def test_running_to_the_end_keeps_its_work_where_it_must_stop(path):
    builder = Builder(LABELS, path, recorded=RECORDED[:3])
    with pytest.raises(OpenQuestion, match="b:club"):
        builder.run_to_end()
    assert paths(Builder(LABELS, path)) == ["person", "org", "org/team"]


def test_running_to_the_end_passes_over_a_proposal_that_contradicts(builder):
    builder.answer(Relation.DISJOINT)
    builder.answer(Relation.DISJOINT)
    builder.run_to_end(
        lambda _, label: [Decision(label=label.key, inside="a:person"), Decision(label=label.key)]
    )
    assert paths(builder) == ["person", "person/club", "person/agent", "org", "team"]


def test_a_contradiction_is_refused_with_its_chain(builder, path):
    for relation in (Relation.DISJOINT, Relation.DISJOINT, Relation.INSIDE):
        builder.answer(relation)
    saved = path.read_bytes()
    with pytest.raises(Contradiction) as refusal:
        builder.decide(placement("b:club", {"inside": ("b:team",), "contains": ("a:org",)}))
    assert [str(decision) for decision in refusal.value.chain] == [
        "b:team is inside a:org",
        "b:club is inside b:team and contains a:org",
    ]
    assert path.read_bytes() == saved and builder.question.label.key == "b:club"


def test_joining_what_placements_kept_apart_needs_insisting(finished):
    with pytest.raises(NeedsInsisting) as refusal:
        finished.change(placement("b:club", {"inside": ("a:person", "b:team")}))
    assert refusal.value.meaning == JOINS
    assert [decision.label for decision in refusal.value.chain] == list(KEYS[:4])
    assert finished.hierarchy.mapping["b:club"] == ("team",)
    refusal.value.insist()
    assert finished.hierarchy.mapping["a:person"] == ("person", "club")
    with pytest.raises(ClfError, match="answer again"):
        refusal.value.insist()


def test_changing_a_decision_shows_its_effect_and_can_be_undone(finished, path):
    saved = path.read_bytes()
    finished.change(placement("b:team", {"inside": ("a:person",)}))
    assert finished.effect.lines() == ["team moves from org to person"]
    finished.change(placement("b:team", {"equal": ("a:org",)}))
    assert finished.effect.lines() == [
        "team is removed",
        "b:team maps to org instead of team",
        "b:club maps to org instead of team",
    ]
    finished.undo()
    finished.undo()
    assert path.read_bytes() == saved


def test_bad_placements_are_named(finished):
    with pytest.raises(ClfError, match="a union needs two labels"):
        placement("b:team", {"union": ("a:org",)})
    with pytest.raises(ClfError, match="no corpus here has the label a:orgs"):
        finished.change(placement("b:team", {"inside": ("a:orgs",)}))


def test_two_builders_on_one_file_lose_nothing(builder, path):
    other = Builder(LABELS, path)
    builder.answer(Relation.DISJOINT)
    with pytest.raises(ChangedElsewhere):
        other.answer(Relation.EQUAL)
    assert other.question == builder.question
    other.answer(Relation.DISJOINT)
    with pytest.raises(ChangedElsewhere):
        builder.undo()
    assert len(Builder(LABELS, path).answers) == 2


def test_comments_written_by_hand_are_kept_in_a_copy(builder, path):
    builder.answer(Relation.DISJOINT, "see rule #4")
    builder.reload()
    builder.answer(Relation.DISJOINT)
    assert builder.file.backup is None
    edited = f"# ask about teams\n{path.read_text()}"
    path.write_text(edited)
    builder.reload()
    builder.answer(Relation.INSIDE)
    assert builder.file.backup.read_text() == edited


@pytest.mark.parametrize(
    "edit", ["- label: [", "- label: a:org\n  equal: a:person\n  partial: true\n"]
)
def test_a_faulty_edit_is_named_and_never_overwritten(builder, path, edit):
    builder.answer(Relation.DISJOINT)
    edited = path.read_text() + edit
    path.write_text(edited)
    for _ in range(2):
        with pytest.raises(InputError, match=r"decisions\.yaml"):
            builder.answer(Relation.DISJOINT)
    assert path.read_text() == edited


def test_an_answer_that_cannot_be_saved_is_not_taken(builder, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("clf_core.data.decisions.editing.save_decisions", full_disk)
    asked = builder.question
    with pytest.raises(ClfError, match="No space left"):
        builder.answer(Relation.DISJOINT)
    assert builder.question == asked and builder.to_undo is None


def test_labels_before_the_base_are_compared_with_it_and_leave_it_in_force(path):
    labels = [Label("mine", "pet"), Label("mine", "firm"), *LABELS[:3]]
    builder = Builder(labels, path, base=RECORDED[:3])
    builder.finish_label()
    for relation in (Relation.DISJOINT,) * 3 + (Relation.CONTAINS, Relation.DISJOINT):
        builder.answer(relation)
    assert builder.done
    assert paths(builder) == ["pet", "person", "org", "org/firm", "org/team"]
    assert {decision.label for decision in load_decisions(path)} == {"mine:pet", "mine:firm"}


@settings(max_examples=60)
@given(
    st.lists(st.frozensets(st.integers(0, 5), min_size=1), min_size=2, max_size=7),
    st.booleans(),
)
def test_true_answers_build_the_experts_hierarchy(tmp_path_factory, sets, at_once):
    labels = [Label("c", f"l{number}") for number in range(len(sets))]
    expert = SetExpert({label.key: space for label, space in zip(labels, sets, strict=True)})
    builder = Builder(labels, tmp_path_factory.mktemp("builder") / "decisions.yaml")
    if at_once:
        builder.run_to_end(lambda tree, label: [placement_by(expert, tree, label)])
    while not builder.done:
        answer_truthfully(builder, expert)
    saved = RecordedExpert(layered([], load_decisions(builder.path)))
    assert builder.hierarchy.to_stored() == merge(labels, saved).to_stored()
    assert builder.hierarchy.to_stored() == merge(labels, expert).to_stored()


def test_a_change_is_undone_and_redone_by_a_new_builder(finished, path):
    before = path.read_bytes()
    finished.change(placement("b:team", {"inside": ("a:person",)}))
    after = path.read_bytes()
    Builder(LABELS, path).undo()
    assert path.read_bytes() == before
    Builder(LABELS, path).redo()
    assert path.read_bytes() == after
    path.write_text(path.read_text().replace("inside: a:person", "equal: a:person"))
    assert Builder(LABELS, path).to_undo.name.startswith("the answer 'c:agent")
