"""Taggers trained on two corpora, of which one marks only cities and the other only drugs."""

import json

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from clf_core import ClfError, Run, load_model
from clf_core.models.model_folder import save_tagger
from clf_core.models.wild.network import Batch
from clf_core.training.wild import tables
from clf_core.training.wild.task import Leniency, TaggingTask
from clf_core.views.tagging import tagging_lab
from tests.conftest import make_tiny_encoder
from tests.suites import CITIES, DRUGS, record, write_records, write_suite

TEXT = "7 took codeine in lima"


@pytest.fixture(scope="module")
def run(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("wild")
    rows = [(f"{n} took {DRUGS[n % 4]} in {CITIES[n // 8 % 4]}", n) for n in range(160)]
    marked = {
        "travel": [record(text, city=CITIES[n // 8 % 4]) for text, n in rows if n // 4 % 2],
        "medical": [record(text, drug=DRUGS[n % 4]) for text, n in rows if not n // 4 % 2],
    }
    corpora = {
        name: {"path": write_records(folder / f"{name}.jsonl", marked[name])} for name in marked
    }
    suite = write_suite(folder, corpora, [{"label": "medical:drug"}])
    return Run(suite=suite, pretrained=tiny_encoder, tagger_epochs=1)


@pytest.fixture(scope="module")
def tagger(run):
    return run.taggers.tagger()


def said(record):
    return [(record["text"][span["start"] : span["end"]], span["type"]) for span in record["spans"]]


@pytest.mark.parametrize("method", ["weighted", "cross_fitted", "self_trained"])
def test_it_finds_both_types_although_no_sentence_marks_both(run, method):
    assert said(run.taggers.tagger(method).tag(TEXT)) == [("codeine", "drug"), ("lima", "city")]


def test_o_at_its_word_leaves_the_tagger_in_doubt(run, tagger):
    def scores(model):
        return [span["score"] for span in model.tag(TEXT, threshold=0)["spans"]]

    assert sum(scores(run.taggers.tagger("concatenated"))) < 1.5 < sum(scores(tagger))


def test_the_ratio_penalty_is_ten_times_the_share_of_words_past_the_allowance(run, tagger):
    def loss(ratio):
        task = TaggingTask(
            run.candidates, [run.taggers.data("travel")], [], Leniency(1.0, ratio), 0
        )
        return task.loss(tagger.network, range(20)).item()

    # The tagger finds an unmarked drug in one word of five.
    assert loss(0.05) - loss(None) == pytest.approx(10 * (0.2 - 0.05), abs=0.1)
    assert loss(0.3) == loss(None)


def test_the_tables(run):
    taggers = run.changed(tagger_methods=[]).taggers
    assert tables.own_label_f1(taggers).loc[[tables.TOLD, "weighted"]].to_numpy().min() == 100
    found = tables.uncovered_mentions(taggers, ["travel"])
    sample = tables.sample_to_read(found, 200, 0)
    assert {pair for each in sample for pair in said(each)} <= {(drug, "drug") for drug in DRUGS}
    assert len(sample) == 12
    assert tables.corpus_to_split(taggers) is None
    with pytest.raises(ClfError, match="fewer than 3 labels"):
        tables.three_way_split(taggers, "travel")


def test_output_in_one_corpus_labels(tagger):
    assert said(tagger.tag(TEXT, labels="travel")) == [("lima", "city")]
    assert tagger.type_of(TEXT, "codeine", labels="travel")[0] == "O"


def test_offsets_hold_through_a_long_text_with_odd_characters(tagger):
    line = "7 took  codeine\tin lima\r\n\r\n😀\ud83d\r\n\r\n"
    spans = [s for s in tagger.tag(line * 4000)["spans"] if s["text"] == "codeine"]
    assert [span["start"] for span in spans] == [n * len(line) + 8 for n in range(4000)]


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*DRUGS, *CITIES, " ", " in ", "\n", ".", "\0", "é", "👍🏽"])))
def test_spans_are_ordered_apart_and_quote_the_text(tagger, pieces):
    text, done = "".join(pieces), 0
    tagged = tagger.tag(text, threshold=0)
    assert tagged["text"] == text
    for span in tagged["spans"]:
        assert done <= span["start"] < span["end"]
        assert span["text"] == text[span["start"] : span["end"]] == span["text"].strip()
        assert 0 <= span["score"] <= 1
        done = span["end"]


def test_a_sentence_is_read_the_same_whatever_its_neighbours(tagger):
    forms, random = [["a"], ["b", "C", "d"], ["e", "f"]], np.random.default_rng(0)
    features = [random.normal(size=(len(each), 48)).astype(np.float16) for each in forms]
    cpu = torch.device("cpu")
    together = tagger.network(Batch.of(forms, features, cpu)).emissions
    apart = [
        tagger.network(Batch.of([f], [v], cpu)).emissions
        for f, v in zip(forms, features, strict=True)
    ]
    assert torch.allclose(together, torch.cat(apart), atol=1e-4)


def test_predict_keeps_given_spans_and_finds_them_only_where_there_is_no_list(tagger):
    given = [{"start": 18, "end": 22, "labels": ["x"]}, {"start": 7, "end": 14, "labels": []}]
    records = [
        {"text": TEXT, "spans": given},
        {"text": TEXT, "id": 4},
        {"text": TEXT, "spans": []},
        {"text": " ", "spans": [{"start": 0, "end": 1}]},
    ]
    typed, found, empty, blank = tagger.predict(records)
    assert said(typed) == said(found)[::-1] == [("lima", "city"), ("codeine", "drug")]
    assert (typed["spans"][0]["labels"], found["id"], empty["spans"]) == (["x"], 4, [])
    assert blank["spans"][0]["type"] in ("city", "drug")


def test_a_saved_tagger_needs_nothing_outside_its_folder(tagger, tmp_path):
    tagger.save(tmp_path / "saved")
    assert load_model(tmp_path / "saved").tag(TEXT) == tagger.tag(TEXT)
    assert json.loads((tmp_path / "saved" / "model.json").read_text())["named_encoder"] is None


def test_a_named_encoder_must_be_the_one_that_was_trained_on(tagger, tiny_encoder, tmp_path):
    save_tagger(tagger, tmp_path / "small", encoder_name=tiny_encoder)
    assert load_model(tmp_path / "small").tag(TEXT) == tagger.tag(TEXT)
    other = make_tiny_encoder(tmp_path / "other", seed=1)
    save_tagger(tagger, tmp_path / "small", encoder_name=other)
    with pytest.raises(ClfError, match="not the encoder that this tagger was trained on"):
        load_model(tmp_path / "small")


def test_one_text_and_many_are_not_confused(tagger):
    with pytest.raises(ClfError, match="use tag_all"):
        tagger.tag([TEXT])
    with pytest.raises(ClfError, match="use tag"):
        tagger.tag_all(TEXT)


def test_the_display_and_the_widget_keep_text_as_text(tagger):
    assert "<img" not in tagger.tag(f"<img src=x> $a$ {TEXT}")._repr_html_()
    box, controls, result = tagging_lab(tagger, TEXT).children
    assert "<b>codeine</b>" in result.value
    controls.children[2].value = "travel"
    assert "<b>codeine</b>" not in result.value
    box.value = "<script>"
    assert "<script>" not in result.value
    box.value = "a" * 30_000
    assert "clf predict" in result.value


def test_a_suite_that_rules_nothing_out_is_read_at_its_word(tmp_path, tiny_encoder, capsys):
    cities = [record(f"{n} in {CITIES[n % 4]}", city=CITIES[n % 4]) for n in range(40)]
    corpus = {"path": write_records(tmp_path / "a.jsonl", cities), "typing_only": True}
    run = Run(suite=write_suite(tmp_path, {"a": corpus}), pretrained=tiny_encoder, tagger_epochs=1)
    assert said(run.taggers.tagger().tag("3 in oslo")) == [("oslo", "city")]
    assert "No corpus rules anything out" in capsys.readouterr().err
