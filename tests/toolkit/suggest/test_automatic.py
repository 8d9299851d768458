import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clf_core import Run, Suggester
from clf_core.course.typing.exports import export_comparison
from clf_core.data.decisions.decision import Decision
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.method.hierarchy.merging import SetExpert, merge
from clf_core.method.hierarchy.tree import Label
from clf_core.support.progress import UNATTENDED
from clf_core.toolkit.suggest.suggestion import AUTHOR, Placement, place_automatically
from tests.suites import two_corpora

ANIMAL, PLANT, CAT = Label("a", "animal"), Label("a", "plant"), Label("b", "cat")
BASE = [Decision(label="a:animal"), Decision(label="a:plant")]


class Scripted:
    def __init__(self, *claims, confidence=0.5):
        self.claims, self.confidence = claims, confidence

    def placements(self, hierarchy, label, top=3):
        decisions = (Decision(label=label.key, **claim) for claim in self.claims)
        return [Placement(decision, "", self.confidence, ()) for decision in decisions]


def path_of_cat(suggester, decisions):
    completed = place_automatically([CAT, ANIMAL, PLANT], suggester, decisions)
    assert completed[: len(decisions)] == decisions
    return merge([CAT, ANIMAL, PLANT], RecordedExpert(completed)).path("cat")


def test_an_undecided_label_gets_the_first_suggestion():
    assert path_of_cat(Scripted({"inside": "a:animal"}, {}), BASE) == "animal/cat"


def test_two_labels_are_merged_only_when_that_is_sure_or_all_there_is():
    def nodes(*claims, confidence):
        decisions = place_automatically(
            [ANIMAL, PLANT, CAT], Scripted(*claims, confidence=confidence), BASE
        )
        return merge([ANIMAL, PLANT, CAT], RecordedExpert(decisions)).mapping["b:cat"]

    equal, inside = {"equal": "a:animal"}, {"inside": "a:animal"}
    assert nodes(equal, inside, confidence=0.6) == ("cat",)
    assert nodes(equal, inside, confidence=0.8) == nodes(equal, confidence=0.6) == ("animal",)


def test_decided_labels_are_left_alone():
    assert place_automatically([ANIMAL, PLANT], Scripted({}), BASE) == BASE


def test_a_contradicting_suggestion_gives_way_to_the_next():
    decisions = [*BASE, Decision(label="b:cat", disjoint="a:plant", partial=True)]
    suggester = Scripted({"inside": "a:plant"}, {"inside": "a:animal"})
    assert path_of_cat(suggester, decisions) == "animal/cat"


def test_when_every_suggestion_contradicts_the_label_stands_alone():
    decisions = [*BASE, Decision(label="b:cat", disjoint="a:plant", partial=True)]
    assert path_of_cat(Scripted({"equal": "a:plant"}), decisions) == "cat"


@given(
    st.lists(st.frozensets(st.integers(0, 4), min_size=1), min_size=6, max_size=6),
    st.lists(st.permutations(range(6)), max_size=12),
)
def test_any_true_answers_are_completed_so_that_no_question_stays_open(spaces, asked):
    labels = [Label("c", str(number)) for number in range(6)]
    truth = SetExpert({label.key: space for label, space in zip(labels, spaces, strict=True)})
    answers = [
        Decision.pair(labels[a].key, truth.relation(labels[a], labels[b]), labels[b].key)
        for a, b, *_ in asked
    ]
    completed = place_automatically(labels, Scripted({}), answers)
    assert len(merge(labels, RecordedExpert(completed)).labels) == 6


@pytest.mark.parametrize(("confidence", "listed"), [(0.01, True), (0.9, False)])
def test_auto_place_names_its_file_and_its_doubts_and_the_exports_say_so(
    tmp_path, monkeypatch, capsys, confidence, listed
):
    claim = {"reason": f"Suggested with confidence {confidence:.0%}.", "by": AUTHOR}
    monkeypatch.setattr(Suggester, "for_run", lambda _: Scripted(claim, confidence=confidence))
    monkeypatch.delenv(UNATTENDED, raising=False)
    recorded = Run(suite=two_corpora(tmp_path), out=tmp_path / "run", auto_place=True)
    assert (recorded.caveats, capsys.readouterr().err) == ("", "")

    (tmp_path / "decisions.yaml").write_text("decisions: []")
    run = recorded.changed()
    assert run.caveats == "Automatic hierarchy: 1 of 3 labels unchecked."
    said = capsys.readouterr().err
    assert str(tmp_path / "run" / "automatic_decisions.yaml") in said
    assert ("at 1% confidence: coarse:place stands alone" in said, "doubt" in said) == (listed,) * 2

    table = pd.DataFrame({"F1": [2.0], "low": [1.0], "high": [3.0]}, ["unified"])
    export_comparison(table, tmp_path, run.caveats)
    for suffix in ("csv", "tex", "svg"):
        assert run.caveats in (tmp_path / f"comparison.{suffix}").read_text()
