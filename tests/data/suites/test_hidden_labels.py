"""A corpus that is trained with its labels' parents, and whose hidden labels are its probe."""

import json

import numpy as np
import pytest

from clf_core import ClfError, Run
from clf_core.method.typing.best_effort import Gold, fine_precision, fine_recall, node_answers

SUITE = """
decisions: decisions.yaml
corpora:
  narrow: {{path: narrow.jsonl}}
  broad:
    train: train.jsonl
    dev: dev.jsonl
    test: test.jsonl
    rename: {{Ruler: PER, Runner: PER, Cook: PER}}
    probe: {probe}
"""
DECISIONS = """
decisions:
- {label: 'broad:PER', equal: 'narrow:/person'}
"""


def run_on(folder, probe):
    def write(name, labels):
        spans = ([{"start": 0, "end": 3, "labels": [label]}] for label in labels)
        lines = (json.dumps({"text": f"Ada {name} {n}", "spans": x}) for n, x in enumerate(spans))
        (folder / f"{name}.jsonl").write_text("\n".join(lines))

    write("narrow", ["/person", "/person/king", "/person/mayor", "/person/athlete"] * 4)
    for split in ("train", "dev", "test"):
        write(split, ["Ruler", "Ruler", "Runner", "Cook"])
    (folder / "decisions.yaml").write_text(DECISIONS)
    (folder / "suite.yaml").write_text(SUITE.format(probe=probe))
    return Run(suite=folder / "suite.yaml", out=folder)


def test_hidden_labels_judge_missed_and_invented_types(tmp_path):
    run = run_on(tmp_path, "{Ruler: [king, mayor], Runner: athlete}")
    train, test = run.part("broad"), run.part("broad", "test")
    assert set(train.labels) == {("PER",)} and not any(train.fine)
    assert test.fine == ("king or mayor", "king or mayor", "athlete", "(none)")
    said = [run.hierarchy.nodes.index(node) for node in ("mayor", "person", "athlete", "athlete")]
    answers = node_answers(run.candidates, np.eye(len(run.hierarchy))[said])
    gold = Gold(run.candidates, [test])
    assert fine_recall(answers, gold) == {"athlete": 1, "king or mayor": 0.5}
    assert fine_precision(answers, gold) == 2 / 3  # the cook was called an athlete


def test_a_label_that_training_would_see_is_no_probe(tmp_path):
    with pytest.raises(ClfError, match="probe names PER, so rename must give that label a parent"):
        _ = run_on(tmp_path, "{PER: athlete}").suite


def test_a_fine_type_that_is_no_node_is_named(tmp_path, capsys):
    _ = run_on(tmp_path, "{Runner: athelete}").models
    assert "athelete" in capsys.readouterr().err
