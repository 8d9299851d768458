"""Whatever a run's builder saves, a fresh run builds the same hierarchy from it."""

import json

import pytest

from benchmarks.explorer import paper_labels
from clf_core.course.builder.builder import Builder
from clf_core.course.builder.edits import difference, placement
from clf_core.course.builder.opening import after_building, open_builder
from clf_core.course.run import Run
from clf_core.data.decisions.decision import load_decisions, own_hierarchy_decisions
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.method.hierarchy.merging import merge
from clf_core.method.hierarchy.tree import Relation
from clf_core.support.locations import DATA
from clf_core.support.progress import UNATTENDED


def own_run(folder, corpora, decisions="mine.yaml"):
    """`corpora` gives each corpus's labels, or None for a shipped one."""
    for name, labels in corpora.items():
        records = [
            {"text": f"{name} {label} {n}", "spans": [{"start": 0, "end": 1, "labels": [label]}]}
            for label in labels or ()
            for n in range(12)
        ]
        (folder / f"{name}.jsonl").write_text("\n".join(map(json.dumps, records)))
    specs = {n: {"path": f"{n}.jsonl"} if labels else "shipped" for n, labels in corpora.items()}
    (folder / "suite.yaml").write_text(json.dumps({"decisions": decisions, "corpora": specs}))
    return Run(suite=str(folder / "suite.yaml"), out=str(folder / "run"))


def test_the_exercise_answered_as_recorded_gives_the_shipped_hierarchy(tmp_path):
    run = Run(out=str(tmp_path))
    builder = open_builder(run)
    assert builder.path == tmp_path / "decisions.yaml"
    assert builder.hierarchy.corpora == ["sample_finance"]
    for _ in range(30):
        builder.accept_recorded()
    builder.run_to_end()
    assert builder.hierarchy.to_stored() == run.hierarchy.to_stored()
    assert after_building(run, builder) is run


def test_a_students_own_answer_reaches_later_notebooks(tmp_path):
    run = Run(out=str(tmp_path))
    builder = open_builder(run)
    builder.run_to_end()
    builder.change(placement("sample_radio:LANGUAGE", {"inside": ("sample_radio:NORP",)}))
    later = run.changed(decisions=str(builder.path)).hierarchy
    assert later.path("language") == builder.hierarchy.path("language") != "language"
    assert not difference(later, builder.hierarchy)


def test_an_unattended_run_ignores_a_students_file(tmp_path, monkeypatch):
    (tmp_path / "decisions.yaml").write_text("half an edit: [")
    monkeypatch.setenv(UNATTENDED, "1")
    open_builder(Run(out=str(tmp_path))).run_to_end()
    assert (tmp_path / "decisions.yaml").read_text() == "half an edit: ["


def test_the_paper_suite_run_to_the_end(tmp_path):
    labels, recorded = paper_labels(), load_decisions(DATA / "decisions" / "real.yaml")
    opening = own_hierarchy_decisions([label for label in labels if label.corpus == "bbn"])
    builder = Builder(labels, tmp_path / "decisions.yaml", opening=opening, recorded=recorded)
    builder.run_to_end()
    assert not difference(builder.hierarchy, merge(labels, RecordedExpert(recorded)))


@pytest.mark.parametrize("decisions", ["mine.yaml", ""])
def test_a_users_corpus_over_shipped_ones(tmp_path, decisions):
    run = own_run(tmp_path, {"sample_news": None, "mine": ["CHEF"]}, decisions)
    builder = open_builder(run)
    assert builder.path == tmp_path / (decisions or "suite.decisions.yaml")
    assert str(builder.question) == "How does mine:CHEF relate to sample_news:PER?"
    builder.answer(Relation.INSIDE)
    assert builder.done and open_builder(run.changed()).done
    assert [decision.label for decision in load_decisions(builder.path)] == ["mine:CHEF"]
    assert after_building(run, builder).hierarchy.path("chef") == "person/chef"
    assert run.changed(out=str(tmp_path / "elsewhere")).hierarchy.path("chef") == "person/chef"


def test_changing_a_label_of_the_first_corpus_keeps_the_others(tmp_path):
    run = own_run(tmp_path, {"one": ["ORG", "PER", "TEAM"], "two": ["CLUB"]})
    builder = open_builder(run)
    builder.decide(placement("two:CLUB", {"equal": ("one:TEAM",)}))
    builder.change(placement("one:TEAM", {"inside": ("one:ORG",)}))
    fresh = run.changed().hierarchy
    assert [fresh.path(node) for node in fresh.nodes] == ["org", "org/team", "per"]
    assert fresh.to_stored() == builder.hierarchy.to_stored()


def test_answers_that_lie_in_the_run_folder_are_still_read(tmp_path):
    run = own_run(tmp_path, {"one": ["ORG"], "two": ["CLUB"]}, decisions="")
    run.folder.mkdir()
    (run.folder / "decisions.yaml").write_text("decisions:\n- {label: two:CLUB, inside: one:ORG}\n")
    assert run.hierarchy.path("club") == "org/club"
    assert open_builder(run).path == run.folder / "decisions.yaml"
