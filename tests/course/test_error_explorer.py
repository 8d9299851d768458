"""The kinds of error, their suspected causes, and what the error explorer hands to the browser."""

import json

import numpy as np
import pandas as pd
import pytest
from traitlets import TraitError

from clf_core import Label, RecordedExpert, Run, merge
from clf_core.course.typing.errors import ErrorExplorer, _suspects, error_kinds
from clf_core.data.decisions.decision import Decision
from clf_core.method.typing.best_effort import Answers, label_option, node_answers
from tests.course.test_typing_metrics import candidates_of, gold_of
from tests.suites import CITIES, DRUGS, two_corpora

WORLD = candidates_of(
    {
        "atlas:place": "cnx",
        "atlas:city": "c",
        "atlas:country": "n",
        "atlas:person": "p",
        "clinic:drug": "d",
        "news:LOC": "cnx",
        "news:MISC": "pd",
    }
)


@pytest.mark.parametrize(
    ("gold", "answer", "kind"),
    [
        ("news:LOC", "city", "right"),
        ("atlas:city", "place", "too coarse"),
        ("atlas:city", "country", "wrong fine type"),
        ("atlas:place", "city", "wrong fine type"),
        ("atlas:city", "person", "wrong branch"),
        ("atlas:city", "drug", "another corpus's type"),
        ("news:MISC", "city", "wrong branch"),
        ("atlas:place", "news:LOC", "too coarse"),
        ("atlas:person", "news:MISC", "too coarse"),
        ("clinic:drug", "news:LOC", "another corpus's type"),
    ],
)
def test_the_kind_of_a_node_or_a_label(gold, answer, kind):
    if ":" in answer:
        corpus, label = answer.split(":")
        said = Answers([label_option(WORLD, corpus, [label])], np.array([0]), np.ones(1))
    else:
        said = node_answers(WORLD, np.array([[node == answer for node in WORLD.nodes]], float))
    corpus, label = gold.split(":")
    assert error_kinds(said, gold_of(corpus, [label], world=WORLD)).tolist() == [kind]


def test_a_decision_is_named_only_where_it_would_turn_most_such_answers_right():
    keys = ["a:drug", "a:disease", "b:medical", "b:person"]
    decisions = [Decision(label=key) for key in keys]
    decisions.append(Decision(label="b:pill", inside="b:medical"))
    keys.append("b:pill")
    tree = merge([Label(*key.split(":")) for key in keys], RecordedExpert(decisions))
    cells = {
        ("a", "a:drug", "medical"): 5,
        ("a", "a:drug", "medical/pill"): 4,
        ("a", "a:disease", "medical"): 5,  # not most of those answers
        ("a", "a:drug", "disease"): 20,  # the corpus itself has both labels
        ("b", "b:person", "drug"): 2,  # too few
    }
    rows = [cell for cell, times in cells.items() for _ in range(times)]
    table = pd.DataFrame(rows, columns=["corpus", "gold", "answer"])
    found = _suspects(table.assign(split="dev", system="one", right=False), tree, decisions)
    assert found[["gold", "errors", "times given", "decision"]].to_numpy().tolist() == [
        ["a:drug", 9, 14, "b:medical stands alone at the top"]
    ]


@pytest.fixture(scope="module")
def run(tmp_path_factory, tiny_encoder):
    return Run(suite=two_corpora(tmp_path_factory.mktemp("two")), pretrained=tiny_encoder, epochs=2)


def test_each_system_has_its_own_answer_first_and_then_the_runners_up(run):
    data = json.loads(ErrorExplorer(run).data)
    names = np.array([path[-1] for path, _ in data["headings"]])
    for number, (system, own) in enumerate(run.models.answers().items()):
        said = [each["systems"][number] for each in data["sheets"] if each["split"] == "test"]
        answers, permille = (np.hstack([x[key] for x in said]) for key in ("answers", "permille"))
        assert data["systems"][number] == system
        assert list(names[answers[0]]) == [name.split("/")[-1] for name in own.names]
        assert permille[0] == pytest.approx(1000 * own.confidence, abs=0.51)
        assert (np.diff(permille, axis=0) <= 0).all() and (permille.clip(0).sum(0) < 1003).all()


def test_nothing_is_quoted_without_show_text(run, tmp_path):
    for show_text in (True, False):
        explorer = ErrorExplorer(run.changed(show_text=show_text))
        explorer.save_html(page := tmp_path / f"{show_text}.html")
        for shown in (page.read_text(encoding="utf-8"), str(explorer.get_state())):
            assert any(word in shown for word in (*CITIES, *DRUGS)) == show_text
    with pytest.raises(TraitError, match="versus cannot be 'silo'"):
        explorer.versus = "silo"
