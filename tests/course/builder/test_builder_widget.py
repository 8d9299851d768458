"""The builder's buttons, pressed without a browser."""

import ipywidgets as widgets
import pytest

from clf_core.course.builder.builder import Builder
from clf_core.course.builder.widget import BuilderWidget, PlacementEditor
from clf_core.course.usage import Usage
from clf_core.data.decisions.decision import Decision
from clf_core.method.hierarchy.tree import ROOT, Label, Relation
from clf_core.text.document import Document, Mention
from clf_core.toolkit.suggest.suggestion import Placement, RelationSuggestion

LABELS = [Label(*key.split(":")) for key in ("a:person", "a:org", "b:team", "b:agent")]


class AlwaysAlone:
    evidence = ("the names are <unlike>",)

    def relation(self, label, other):
        return RelationSuggestion(Relation.DISJOINT, 0.9, self.evidence)

    def placements(self, hierarchy, label, top=3):
        return [Placement(Decision(label=label.key, by="data"), "at the top", 0.75, self.evidence)]


def visible(widget, kind):
    if widget.layout.display != "none":
        if isinstance(widget, kind):
            yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child, kind)


def press(widget, *captions):
    for caption in captions:
        next(b for b in visible(widget, widgets.Button) if b.description == caption).click()


def shown(widget):
    return "".join(panel.value for panel in visible(widget, widgets.HTML))


@pytest.fixture
def widget(tmp_path):
    return BuilderWidget(Builder(LABELS, tmp_path / "decisions.yaml"), Usage({}), AlwaysAlone())


def test_an_answer_redraws_and_undo_takes_it_back(widget):
    next(visible(widget, widgets.Text)).value = "no one is both"
    press(widget, "Disjoint")
    assert widget.builder.answers[0].reason == "no one is both"
    assert "Case 1: a:org adds org under entity." in shown(widget)
    assert 'clf-added" title="a:org ' in shown(widget) and "2 of 4 labels" in shown(widget)
    press(widget, "Undo")
    assert "1 of 4 labels" in shown(widget) and "org is removed" in shown(widget)
    assert "Undone: the answer 'a:org is disjoint from a:person'" in shown(widget)
    press(widget, "Redo")
    assert widget.builder.answers[0].reason == "no one is both"


def test_a_suggestion_that_the_answers_rule_out_is_not_offered(widget):
    press(widget, "Disjoint", "Contains")
    captions = [button.description for button in visible(widget, widgets.Button)]
    assert "Accept the suggested answer" in captions and "Confirm suggestion 1" not in captions
    assert "Only what agrees with your other decisions" in shown(widget)


class AlwaysAPerson(AlwaysAlone):
    def placements(self, hierarchy, label, top=3):
        claims = {"equal": "a:person"}, {"inside": "a:org"}
        return [Placement(Decision(label=label.key, **c), str(c), 0.5, ()) for c in claims]


@pytest.mark.parametrize("caption", ["Confirm suggestion 1", "Run to the end as suggested"])
def test_a_suggestion_that_would_join_disjoint_labels_is_passed_over(tmp_path, caption):
    labels = [Label(*key.split(":")) for key in ("a:org", "a:person", "a:band", "b:team")]
    opening = [Decision(label="a:org"), Decision(label="a:person")]
    builder = Builder(labels, tmp_path / "d", opening=opening)
    builder.decide(Decision(label="a:band", inside="a:org"))
    builder.answer(Relation.INSIDE)  # a team is an organisation, and so cannot be all persons
    widget = BuilderWidget(builder, Usage({}), AlwaysAPerson())
    press(widget, caption)
    assert "Refused" not in shown(widget)
    assert (
        builder.hierarchy.path("team") == "org/team" and builder.hierarchy.parent("person") == ROOT
    )


def test_a_label_that_no_corpus_has_can_be_carried_over(widget):
    widget.builder.path.write_text("decisions:\n- {label: a:org, inside: a:persons}\n")
    press(widget, "Read the file again")
    assert "no corpus has the label a:persons (did you mean a:person?)" in shown(widget)
    press(widget, "Carry the decisions over")
    assert widget.builder.hierarchy.path("org") == "person/org"
    assert "no corpus has" not in shown(widget)


def test_suggestions_show_their_evidence_and_take_one_click(widget):
    assert "confidence 75%" in shown(widget) and "the names are &lt;unlike&gt;" in shown(widget)
    press(widget, "Confirm suggestion 1")
    assert widget.builder.answers == [Decision(label="a:org", reason="Confirmed.")]
    press(widget, "Run to the end as suggested")
    assert [answer.by for answer in widget.builder.answers] == ["", "data", "data"]
    assert widget.builder.hierarchy.nodes == ["person", "org", "team", "agent"]
    assert "Every label is placed" in shown(widget)


def test_the_editor_keeps_a_choice_while_filtering(widget):
    press(widget, "Disjoint", "Disjoint from the rest", "Union of…")
    editor = next(visible(widget, PlacementEditor))
    editor.nodes.value = ("a:org",)
    assert "a union needs two labels" in shown(widget)
    editor.search.value = "PERS"
    assert [key for _, key in editor.nodes.options] == ["a:org", "a:person"]
    editor.nodes.value = (*editor.nodes.value, "a:person")
    press(widget, "Save placement")
    assert widget.builder.hierarchy.mapping["b:agent"] == ("person", "org")


def test_a_refusal_lists_its_chain_and_leads_to_the_change(widget):
    press(widget, "Disjoint", "Place directly…")
    editor = next(visible(widget, PlacementEditor))
    editor.nodes.value = ("a:org", "a:person")
    press(widget, "Save placement")
    assert "Refused: 'b:team is inside a:org, a:person'" in shown(widget)
    assert "a:org is disjoint from a:person" in shown(widget)
    press(widget, "Change this…")
    assert (editor.relation.value, editor.nodes.value) == ("disjoint", ("a:person",))
    editor.relation.value = "overlaps"
    editor.nodes.value = ("a:person",)
    press(widget, "Save placement")
    assert [str(answer) for answer in widget.builder.answers] == ["a:org overlaps a:person"]


def test_a_change_from_elsewhere_is_shown(widget):
    Builder(LABELS, widget.builder.path).answer(Relation.DISJOINT)
    press(widget, "Equal")
    assert "was changed elsewhere" in shown(widget) and "2 of 4 labels" in shown(widget)


def test_markup_in_labels_definitions_examples_and_reasons_is_text(tmp_path):
    markup = '<i>x</i> $x$ </script> "'
    labels = [Label(corpus, markup, markup, node="<i>") for corpus in "abc"]
    sentences = [Document(markup * 2, (Mention(0, 8, (markup,)),))]
    recorded = [Decision(label=label.key, reason=markup) for label in labels]
    builder = Builder(labels, tmp_path / "decisions.yaml", recorded=recorded)
    widget = BuilderWidget(builder, Usage(dict.fromkeys("abc", sentences)))
    press(widget, "Accept the recorded answer", "Place directly…")
    assert "<mark>&lt;i&gt;x&lt;/i&gt;</mark>" in shown(widget)
    assert not any(raw in shown(widget) for raw in ("<i>", "$", "</script>"))
