import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

from clf_core import Run
from clf_core.course.builder import accuracy, audit
from clf_core.course.builder.audit import blind_to, takes_the_step
from clf_core.data.decisions.decision import Decision, save_decisions
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.fast.features import text_vectors
from clf_core.fast.hub import load_pretrained
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.hierarchy.merging import SetExpert, merge, place
from clf_core.method.hierarchy.tree import Hierarchy, Label, Relation
from clf_core.method.typing.best_effort import node_answers
from clf_core.support.errors import ClfError
from clf_core.toolkit.suggest.fitting import Turn, replay
from clf_core.toolkit.suggest.label_pairs import LabelPairs
from clf_core.toolkit.suggest.moves import Spaces
from clf_core.toolkit.suggest.suggester import Suggester
from tests.suites import two_corpora

NEWS = "sample_news"


@pytest.fixture(scope="module")
def suggester(sample_run):
    return Suggester.for_run(sample_run)


@pytest.fixture(scope="module")
def labels(sample_run):
    return {label.key: label for label in sample_run.suite.labels}


@pytest.fixture(scope="module")
def without_news(sample_run):
    return next(replay(sample_run.suite.labels, NEWS, RecordedExpert(sample_run.decisions))).before


@pytest.fixture(scope="module")
def mistaken_run(sample_run, tmp_path_factory):
    """People in the news are recorded as dates."""
    path = tmp_path_factory.mktemp("mistake") / "decisions.yaml"
    save_decisions(path, [Decision(label="sample_news:PER", equal="sample_radio:DATE")])
    return sample_run.changed(decisions=str(path))


@pytest.mark.parametrize(
    ("a", "relation", "b"),
    [
        ("sample_news:PER", Relation.EQUAL, "sample_radio:PERSON"),
        ("sample_encyclopedia:/person/athlete", Relation.INSIDE, "sample_radio:PERSON"),
        ("sample_radio:GPE", Relation.CONTAINS, "sample_encyclopedia:/location/city"),
        ("sample_finance:/GPE/CITY", Relation.INSIDE, "sample_finance:/GPE"),
        ("sample_forum:Drug", Relation.DISJOINT, "sample_radio:DATE"),
    ],
)
def test_plain_relations(suggester, labels, a, relation, b):
    assert suggester.relation(labels[a], labels[b]).relation is relation


def test_placements_are_whole_ranked_and_explained(suggester, labels, without_news):
    found = suggester.placements(without_news, labels["sample_news:PER"])
    assert found[0].summary == "at the top, equal to person"
    assert "classifier calls" in found[0].evidence[0]
    chances = [placement.confidence for placement in found]
    assert len(chances) == 3 and chances == sorted(chances, reverse=True) and sum(chances) <= 1
    assert all(p.decision.by == "suggester" and not p.decision.partial for p in found)


def test_each_suggestion_is_a_different_step_and_is_judged_as_the_algorithm_takes_it(
    sample_run, suggester, labels, without_news
):
    label = labels["sample_news:LOC"]
    earlier = [d for d in sample_run.decisions if not d.label.startswith(NEWS)]
    found = suggester.placements(without_news, label, top=1000)
    steps = [
        place(without_news.copy(), label, RecordedExpert([*earlier, p.decision])) for p in found
    ]
    spaces = Spaces(without_news)
    moves = [spaces.move_of(step) for step in steps]
    assert {move.kind for move in moves} == {"equal", "new", "above", "union"}
    assert [spaces.summary(move) for move in moves] == [p.summary for p in found]
    for placement, step, other in zip(found, steps, steps[1:], strict=False):
        assert takes_the_step(placement.decision, Turn(without_news, step, 0))
        assert not takes_the_step(placement.decision, Turn(without_news, other, 0))


def test_node_names_are_not_read(sample_run, suggester, labels, without_news):
    renamed = [replace(label, node="date") for label in labels.values()]
    encoder = load_pretrained(sample_run.settings.pretrained)
    pairs = LabelPairs(
        renamed, suggester.pairs.seen, lambda x: np.float32(text_vectors(encoder, x))
    )
    other = Suggester(pairs, suggester.weights)
    label = labels["sample_news:PER"]
    expected = suggester.placements(without_news, label)
    assert other.placements(without_news, replace(label, node="date")) == expected


def test_unknown_and_placed_labels_are_refused(sample_run, suggester, labels):
    with pytest.raises(ClfError, match="no such label"):
        suggester.placements(Hierarchy(), Label("nowhere", "X"))
    with pytest.raises(ClfError, match="already in"):
        suggester.placements(sample_run.hierarchy, labels["sample_news:PER"])


def test_the_decisions_of_a_held_out_corpus_do_not_teach(sample_run, mistaken_run, suggester):
    everything = {"fitted_on": tuple(sample_run.suite.corpora)}
    taught = Suggester(suggester.pairs, suggester.weights.model_copy(update=everything))

    def weights(corpus):
        return [blind_to(corpus, run, taught).weights for run in (sample_run, mistaken_run)]

    right, wrong = weights(NEWS)
    assert right == wrong and NEWS not in right.fitted_on
    right, wrong = weights("sample_forum")
    assert right != wrong


def test_a_changed_answer_changes_the_rank_but_not_the_suggestion(
    sample_run, mistaken_run, suggester
):
    right, wrong = (
        accuracy.leave_one_out(run, suggester).set_index(["corpus", "label"]).loc[NEWS, "PER"]
        for run in (sample_run, mistaken_run)
    )
    assert (right["suggested"], right["confidence"]) == (wrong["suggested"], wrong["confidence"])
    assert (right["rank"], right["answers"]) == (1, 1)
    assert pd.isna(wrong["rank"])
    assert (wrong["answers"], wrong["answers_with_walk"]) == (4, 3 + wrong["walk"])


def test_the_suggester_is_neither_scored_nor_taught_by_its_own_placements(
    sample_run, suggester, tmp_path
):
    own = Decision(label="sample_news:PER", equal="sample_radio:PERSON", by="suggester")
    save_decisions(tmp_path / "own.yaml", [own])
    run = sample_run.changed(decisions=str(tmp_path / "own.yaml"))
    scored = accuracy.leave_one_out(run, suggester)
    assert set(scored.query("corpus == @NEWS")["label"]) == {"ORG", "LOC", "MISC"}
    everything = {"fitted_on": tuple(run.suite.corpora)}
    taught = Suggester(suggester.pairs, suggester.weights.model_copy(update=everything))
    assert NEWS not in blind_to("sample_forum", run, taught).weights.fitted_on


def test_with_auto_place_only_the_first_corpus_s_own_tree_is_scored(tmp_path, tiny_encoder):
    suite = two_corpora(tmp_path)
    described = yaml.safe_load(Path(suite).read_text())
    described.pop("decisions", None)
    Path(suite).write_text(yaml.safe_dump(described))
    run = Run(suite=suite, auto_place=True, pretrained=tiny_encoder, out=str(tmp_path / "run"))
    scored = accuracy.leave_one_out(run, Suggester.for_run(run))
    assert scored["label"].tolist() == ["place"]
    assert accuracy.summarise(scored[:0])["first_three_of_all"] is None


def test_the_summary_of_a_worked_table():
    frame = pd.DataFrame(
        {
            "corpus": list("aabb"),
            "mentions": [20, 50, 90, 19],
            "rank": pd.array([1, 3, None, 1], dtype="Int64"),
            "answers": [1, 3, 5, 1],
            "answers_with_walk": [1, 3, 13, 1],
            "walk": 10,
        }
    )
    summary = accuracy.summarise(frame)
    assert (summary["first"], summary["first_three"], summary["first_of_all"]) == (33.33, 66.67, 50)
    assert (summary["answers"], summary["answers_worst_corpus"]) == (2.5, 3)
    assert accuracy.summarise(frame.assign(mentions=0))["first"] is None


def test_the_automatic_hierarchy_reads_no_recorded_decision(sample_run, mistaken_run, suggester):
    tree, same = (accuracy.automatic_hierarchy(r, suggester) for r in (sample_run, mistaken_run))
    assert tree.to_stored() == same.to_stored()
    assert tree.mapping["sample_news:PER"] == tree.mapping["sample_finance:/PERSON"]


def test_answers_are_translated_by_label_and_not_by_node_name():
    pets = [Label("a", "cat", node="pet"), Label("b", "dog", node="pet")]
    apart = SetExpert({"a:cat": {1}, "b:dog": {2}})
    source, target = merge(pets, apart), merge(pets[::-1], apart)
    answers = node_answers(Candidates(source), np.eye(2))
    assert [o.tops for o in accuracy.translated(answers, source, target).options] == [
        ("pet_a",),
        ("pet",),
    ]


def test_the_audit_finds_a_planted_mistake(sample_run, mistaken_run, suggester):
    assert "sample_news:PER" not in set(audit.doubtful_decisions(sample_run, suggester)["label"])
    doubts = audit.doubtful_decisions(mistaken_run, suggester)
    assert doubts["strength"].is_monotonic_decreasing
    planted = doubts.query("label == 'sample_news:PER' and check == 'placement'")
    assert planted["suggested"].tolist() == ["at the top, equal to person"]


def test_a_suite_without_definitions_with_one_label_and_an_unused_one(tmp_path):
    for corpus, label in (("first", "town"), ("second", "TOWN")):
        records = (
            {
                "text": f"Alton{n} is in {corpus}",
                "spans": [{"start": 0, "end": 6, "labels": [label]}],
            }
            for n in range(10)
        )
        (tmp_path / f"{corpus}.jsonl").write_text("\n".join(map(json.dumps, records)))
    corpora = {
        "first": {"path": "first.jsonl"},
        "second": {"path": "second.jsonl", "labels": {"vitamin": ""}},
    }
    (tmp_path / "suite.yaml").write_text(json.dumps({"version": 1, "corpora": corpora}))
    run = Run(suite=str(tmp_path / "suite.yaml"), auto_place=True, out=str(tmp_path))
    assert set(run.hierarchy.mapping) == {"first:town", "second:TOWN", "second:vitamin"}
    assert audit.unsupervised_nodes(run) == ["vitamin"]
    assert len(accuracy.leave_one_out(run, Suggester.for_run(run))) == 1  # not what it placed
    alone = run.changed(corpora="first")
    (only,) = Suggester.for_run(alone).placements(Hierarchy(), Label("first", "town"))
    assert (only.summary, only.confidence) == ("a new node at the top", 1)
