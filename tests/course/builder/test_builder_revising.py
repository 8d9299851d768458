"""Undoing, offers, changes and asking again: each does what it says, on the sample's labels."""

import pytest

from clf_core.course.builder.builder import OVERRULED, Builder
from clf_core.course.builder.edits import Draft, placement
from clf_core.course.builder.opening import exercise_builder
from clf_core.course.builder.replay import NeedsInsisting
from clf_core.data.decisions.decision import Decision, load_decisions, save_decisions
from clf_core.data.decisions.expert import Contradiction
from clf_core.method.hierarchy.tree import Label, Relation
from clf_core.support.errors import ClfError

NORP, EVENT, DRUG = "sample_radio:NORP", "sample_radio:EVENT", "sample_finance:/SUBSTANCE/DRUG"
PERSON, ORGANIZATION = "sample_finance:/PERSON", "sample_finance:/ORGANIZATION"


@pytest.fixture
def builder(sample_run, tmp_path):
    return exercise_builder(sample_run, tmp_path / "decisions.yaml")


@pytest.fixture
def finished(builder):
    builder.run_to_end()
    return builder


def test_undo_in_a_resumed_file_spares_labels_not_yet_reached_and_can_be_redone(tmp_path):
    labels = [Label("a", name) for name in ("food", "ingredient", "dish", "fruit")]
    ingredient = Decision(label="a:ingredient", inside="a:food")
    fruit = Decision(label="a:fruit", inside="a:ingredient")
    food = Decision(label="a:food", partial=True)
    save_decisions(path := tmp_path / "decisions.yaml", [food, ingredient, fruit])
    builder = Builder(labels, path)
    builder.undo()
    assert builder.edit.name == "Undone: the answer 'a:ingredient is inside a:food'."
    assert load_decisions(path) == [food, fruit] and builder.to_undo is None
    builder.reload()
    builder.redo()
    assert load_decisions(path) == [food, ingredient, fruit] and builder.to_redo is None


def test_a_new_step_ends_redoing(builder):
    builder.answer(Relation.EQUAL)
    builder.undo()
    builder.answer(Relation.INSIDE)
    with pytest.raises(ClfError, match="nothing to redo"):
        builder.redo()


def test_no_offer_is_made_that_the_answers_would_bend(builder):
    while builder.question.label.key != NORP:
        builder.accept_recorded_placement()
    at_the_top = Decision(label=NORP)
    builder.answer(Relation.DISJOINT)
    assert builder.fits(at_the_top) and str(builder.recorded_placement()) == str(at_the_top)
    builder.answer(Relation.INSIDE)
    assert not builder.fits(at_the_top) and builder.recorded_placement() is None
    assert builder.fits(Decision(label=NORP, inside=ORGANIZATION))
    for take in (lambda: builder.confirm(at_the_top), builder.run_to_end):
        with pytest.raises(Contradiction, match=f"contradicts '{NORP} is inside {ORGANIZATION}'"):
            take()
    assert builder.question.label.key == NORP


@pytest.mark.parametrize("key", [EVENT, DRUG])
def test_asking_again_asks_though_later_decisions_imply_the_answer(finished, sample_run, key):
    tree = finished.hierarchy.to_stored()
    finished.withdraw(key)
    assert str(finished.question) == f"How does {key} relate to {PERSON}?"
    assert exercise_builder(sample_run, finished.path).question == finished.question
    while not finished.done:
        assert finished.question.label.key == key
        finished.accept_recorded()
    assert finished.hierarchy.to_stored() == tree


def test_a_change_that_another_decision_would_overrule_names_it(finished):
    with pytest.raises(NeedsInsisting) as refusal:
        finished.change(placement(DRUG, {}))
    assert refusal.value.meaning == OVERRULED
    assert [decision.label for decision in refusal.value.chain] == [
        "sample_abstracts:Chemical",
        DRUG,
    ]
    refusal.value.insist()
    assert finished.hierarchy.parent("drug") == "entity"
    assert finished.hierarchy.path("chemical") == "substance/chemical"
    assert finished.hierarchy.mapping["sample_forum:Drug"] == ("drug",)
    assert [d.label for d in finished.edit.removed] == [DRUG, "sample_abstracts:Chemical"]


def test_insisting_overrules_the_base_too(sample_run, tmp_path):
    labels = sample_run.suite.corpora["sample_finance"].labels
    builder = Builder(labels, tmp_path / "decisions.yaml", base=sample_run.decisions)
    with pytest.raises(NeedsInsisting) as refusal:
        builder.change(placement(DRUG, {}))
    refusal.value.insist()
    assert builder.hierarchy.parent("drug") == "entity"


def test_a_change_that_changes_nothing_says_so_and_is_no_step(finished):
    finished.change(*finished.decisions_about(DRUG))
    assert "nothing has changed" in finished.edit.name
    assert finished.to_undo.name == "the run to the end"


def test_a_change_in_a_file_that_is_out_of_order_opens_no_question(tmp_path):
    labels = [Label("a", name) for name in ("food", "dish", "tool", "place")]
    save_decisions(tmp_path / "d.yaml", [Decision(label="a:food"), Decision(label="a:place")])
    builder = Builder(labels, tmp_path / "d.yaml")
    builder.answer(Relation.INSIDE)
    builder.finish_label()
    builder.change(placement("a:tool", {"inside": ("a:food",)}))
    assert builder.done and builder.hierarchy.path("tool") == "food/tool"


def test_a_draft_has_every_claim_and_keeps_a_reason_only_for_the_same_claims():
    said = [
        Decision.pair("b:x", Relation.DISJOINT, "a:org"),
        Decision.pair("b:x", Relation.EQUAL, "a:person", reason="The same.", by="suggester"),
    ]
    draft = Draft("b:x", said)
    assert draft.decision() == Decision(
        label="b:x", equal="a:person", disjoint="a:org", reason="The same."
    )
    draft.choose("inside", ["a:person"])
    assert draft.decision() == Decision(label="b:x", inside="a:person", disjoint="a:org")
