"""What an earlier release stored must open whole."""

import json
import shutil

import pytest
import torch

from clf_core import (
    Hierarchy,
    Label,
    Run,
    evaluate,
    load_decisions,
    load_model,
    load_results,
    read_corpus,
)
from clf_core.support.locations import FAST_TAGGER
from tests.stored import STORED, STORED_TAGGERS, STORED_WITH_ENDS


def assert_as_stored(span, stored):
    assert span.keys() <= {*stored, "entity"}
    then = stored | {"score": pytest.approx(stored["score"], abs=2e-3)}
    assert {key: span[key] for key in stored} == then


@pytest.mark.parametrize(
    ("folder", "encoder"),
    [(STORED, encoder) for encoder in ("frozen", "finetuned", "lstm")]
    + [(STORED_WITH_ENDS, encoder) for encoder in ("frozen", "finetuned")],
)
def test_a_stored_model_predicts_what_it_did_when_saved(folder, encoder):
    then = json.loads((folder / "predictions.json").read_text())[encoder]
    records = load_model(folder / f"typer_{encoder}").predict(read_corpus(STORED / "records.jsonl"))
    spans = [span for record in records for span in record["spans"]]
    assert [span["type"] for span in spans] == [span["type"] for span in then]
    assert [span["score"] for span in spans] == pytest.approx([s["score"] for s in then], abs=2e-3)


def test_the_stored_suite_and_decisions_build_the_stored_hierarchy():
    stored = Hierarchy.load(STORED / "hierarchy.json")
    assert [*map(stored.path, stored.nodes)] == ["drug", "place", "place/city"]
    assert Run(suite=str(STORED / "suite.yaml")).hierarchy.to_stored() == stored.to_stored()
    [decision] = load_decisions(STORED / "decisions.yaml")
    assert (decision.contains, decision.reason) == (("fine:city",), "A city is a place.")


def test_stored_results():
    section = load_results(STORED / "results.json")["schemes"]
    assert (section["suite"], section["systems"]["unified, marginal loss"]["F1"]) == ("suite", 100)


def test_the_stored_tagger_and_calibrated_typer_predict_what_they_did_when_saved():
    then = json.loads((STORED_TAGGERS / "predictions.json").read_text())
    for kind, records in (("tagger", [{"text": then["text"]}]), ("typer", [then["tagger"]])):
        [record] = load_model(STORED_TAGGERS / kind).predict(records)
        assert len(record["spans"]) == 2
        for span, stored in zip(record["spans"], then[kind]["spans"], strict=True):
            assert_as_stored(span, stored)


@pytest.mark.parametrize("folder", [STORED / "typer_finetuned", STORED_TAGGERS / "tagger"])
def test_an_older_model_saved_again_gives_the_same_answers(folder, tmp_path):
    records = [{"text": "9 took codeine in lima"}, *read_corpus(STORED / "records.jsonl")]
    load_model(folder).save(tmp_path)
    assert list(load_model(tmp_path).predict(records)) == list(load_model(folder).predict(records))


@pytest.mark.parametrize(
    ("version", "name"),
    [(3, "tagger"), (4, "typer"), (4, "tagger"), (4, "study"), (4, "backs_off")]
    + [(version, "tagger") for version in (5, 6)],
)
def test_each_kind_of_model_predicts_what_it_did_when_saved(version, name):
    folder = STORED.with_name(f"v{version}")
    then = json.loads((folder / "predictions.json").read_text())[name]
    given = then if name in ("typer", "backs_off") else {"text": then["text"]}
    [record] = load_model(folder / name).predict([given])
    assert len(record["spans"]) == 2
    for span, stored in zip(record["spans"], then["spans"], strict=True):
        assert_as_stored(span, stored)


def test_a_copy_of_the_shipped_tagger_of_format_4_gets_the_pinned_encoder(tmp_path):
    shutil.copytree(FAST_TAGGER, tmp_path, dirs_exist_ok=True)
    manifest = json.loads((tmp_path / "model.json").read_text())
    named = {key: manifest["named_encoder"][key] for key in ("name", "sizes")}
    manifest |= {"version": 4, "named_encoder": named | {"embeddings_sha256": "352d34a4"}}
    (tmp_path / "model.json").write_text(json.dumps(manifest))
    shipped = load_model(fast=True, int8=False)
    assert load_model(tmp_path).tag("In Oslo.") == shipped.tag("In Oslo.")


@pytest.mark.parametrize(("version", "gives_root"), [(4, True), (5, False)])
def test_only_a_model_of_format_4_keeps_the_root_as_its_last_resort(version, gives_root, tmp_path):
    load_model(STORED.with_name(f"v{version}") / "tagger").save(tmp_path)
    model = load_model(tmp_path)
    model.calibration = model.calibration._replace(backs_off=True)
    model.hierarchy = Hierarchy.from_paths([Label("a", str(n)) for n in range(3)])
    model.scores = lambda _: torch.zeros(1, 3)
    assert model.type_of("Lima", "Lima") == (("entity", 1.0) if gives_root else ("0", 0.3333))


def test_patterns_as_format_5_stores_them(tmp_path):
    shutil.copytree(STORED.with_name("v5") / "tagger", tmp_path, dirs_exist_ok=True)
    tree = Hierarchy.load(tmp_path / "hierarchy.json")
    label = tree.label_of(node := tree.nodes[0])
    pattern = {
        "corpus": label.corpus,
        "label": label.name,
        "text": r"X-\d",
        "source": "a.csv",
        "line": 2,
    }
    manifest = json.loads((tmp_path / "model.json").read_text()) | {"patterns": [pattern]}
    (tmp_path / "model.json").write_text(json.dumps(manifest))
    [span] = load_model(tmp_path).tag("X-1")["spans"]
    assert (span["text"], span["type"], span["score"]) == ("X-1", node, 1.0)


def test_a_model_of_format_6_knows_the_sentences_that_it_has_learnt():
    model = load_model(STORED.with_name("v6") / "tagger")
    assert evaluate(model, STORED / "fine.jsonl").learnt == 40
