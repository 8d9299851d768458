"""Notebook 10's builder, pressed without a browser, and the model that is trained after it."""

import tempfile
from pathlib import Path

import ipywidgets as widgets
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clf_core import ClfError, load_decisions
from clf_core.course.builder.edits import CLAIMS
from clf_core.course.builder.placing import builder_for_setup
from clf_core.course.builder.widget import PlacementEditor
from clf_core.data.decisions.decision import Decision, save_decisions
from clf_core.toolkit.training import trainer as train
from clf_core.toolkit.training.setup import TrainingSetup
from tests.course.builder.test_builder_widget import press, shown, visible
from tests.suites import CITIES, DRUGS
from tests.toolkit.train.texts import first_corpus, named

numbers = st.integers(0, 30)
picks = st.lists(st.tuples(st.sampled_from(CLAIMS), numbers), min_size=1, max_size=2)
gestures = st.one_of(numbers, st.tuples(numbers, picks), st.sampled_from(["Undo", "run the cell"]))


def corpus(name="mine"):
    return named(name, capital=CITIES[:1], pill=DRUGS[:1])


def shape(tree):
    mapping = {key: set(nodes) for key, nodes in tree.mapping.items() if key[:5] != "node:"}
    return [*map(tree.path, tree.nodes)], mapping


def make(gesture, widget):
    """Press any button that is on show, or place an earlier label in the editor."""
    buttons = [button for button in visible(widget, widgets.Button) if not button.disabled]
    if gesture == "Undo":
        press(widget, gesture)
    elif isinstance(gesture, int):
        buttons[gesture % len(buttons)].click()
    elif (earlier := next(visible(widget, widgets.Dropdown))).options:
        earlier.index = gesture[0] % len(earlier.options)
        press(widget, "Change its decision…", "Clear")
        editor = next(visible(widget, PlacementEditor))
        for claim, number in gesture[1] if editor.nodes.options else ():
            editor.relation.value = claim
            _, key = editor.nodes.options[number % len(editor.nodes.options)]
            editor.nodes.value = tuple({*editor.nodes.value, key})
        press(widget, "Save placement")
        if any(b.description == "Keep my answer" for b in visible(widget, widgets.Button)):
            press(widget, "Keep my answer")


@pytest.mark.parametrize("has_start", [True, False])
def test_after_any_clicks_the_builders_tree_is_the_models(
    teacher, tiny_encoder, has_start, monkeypatch
):
    monkeypatch.setattr(train.Trainer, "_fit_once", lambda *_: None)  # the weights move no node
    corpora = [corpus(), named("other", town=CITIES[1:3], pill=DRUGS[1:3])]
    setup = TrainingSetup(corpora, teacher if has_start else "none", pretrained=tiny_encoder)

    @settings(max_examples=20)
    @given(st.lists(gestures, min_size=3, max_size=8))
    def check(sequence):
        with tempfile.TemporaryDirectory() as folder:
            widget = builder_for_setup(setup, path := Path(folder) / "d.yaml")
            for gesture in sequence:
                if gesture == "run the cell":
                    widget = builder_for_setup(setup, path)
                else:
                    make(gesture, widget)
                builder, trained = widget.builder, widget.setup
                assert all(place in shown(widget) for place in trained.placements["place"])
                if builder.done:
                    assert shape(builder.hierarchy) == shape(trained.hierarchy)
                    assert not list(widget.warnings())
                else:
                    assert builder.question.label.key in next(widget.warnings())
            model = train.train_and_save(widget.setup, None).model
            assert shape(model.hierarchy) == shape(widget.setup.hierarchy)
            assert shape(builder_for_setup(setup, path).setup.hierarchy) == shape(model.hierarchy)

    check()


def test_no_decision_moves_a_node_of_the_starting_model(teacher, tmp_path):
    moved = Decision(label="node:drug", inside=("node:city",))
    save_decisions(tmp_path / "d", [moved])
    builder = builder_for_setup(TrainingSetup(corpus(), teacher), tmp_path / "d").builder
    assert builder.hierarchy.path("drug") == "drug"
    with pytest.raises(ClfError, match="node:drug belongs to the starting model"):
        builder.change(moved)


@pytest.mark.parametrize(
    ("caption", "place"), [("Carry them over", "drug/capital"), ("Set them aside", "city/capital")]
)
def test_the_answers_about_a_renamed_file(teacher, tmp_path, caption, place):
    path = tmp_path / "d.yaml"
    first = builder_for_setup(TrainingSetup(corpus(), teacher), path).builder
    first.change(Decision(label="mine:capital", inside=("node:drug",)))
    old = path.read_text()
    widget = builder_for_setup(TrainingSetup(corpus("export_2027"), teacher), path)
    assert path.read_text() == old and "neither carried over" in next(widget.warnings())
    press(widget, caption)
    assert widget.setup.hierarchy.path("capital") == place and not list(widget.warnings())
    assert {d.label for d in load_decisions(path)} == {"export_2027:capital", "export_2027:pill"}
    assert [copy.read_text() for copy in tmp_path.glob("*.bak")] == [old]


def test_an_edit_by_hand_is_shown_before_it_is_trained(teacher, tmp_path):
    widget = builder_for_setup(TrainingSetup(corpus(), teacher), tmp_path / "d")
    save_decisions(tmp_path / "d", [Decision(label="mine:capital", equal=("node:city",))])
    assert widget.setup.hierarchy.mapping["mine:capital"] == ("city",)
    assert "= city" in shown(widget)


def test_labels_that_the_starting_model_has_are_shown_and_not_offered(teacher, tmp_path):
    widget = builder_for_setup(TrainingSetup(first_corpus(), teacher), tmp_path / "d")
    assert shown(widget).count("As in the starting model") == 2
    assert widget.builder.done and not next(visible(widget, widgets.Dropdown)).options
