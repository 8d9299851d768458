"""Taggers trained on two corpora, of which one marks only cities and the other only drugs."""

import json
import pickle
import shutil

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from clf_core import ClfError, Document, Run, load_model
from clf_core.course.tagging import tables
from clf_core.course.tagging.figures import tagging_lab
from clf_core.fast.hub import load_pretrained
from clf_core.method.model.heads import Calibration
from clf_core.method.text.sentence import Sentence, Span
from clf_core.toolkit.saving.folder import save_model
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


def test_it_finds_both_types_although_no_sentence_marks_both(tagger):
    assert said(tagger.tag(TEXT)) == [("codeine", "drug"), ("lima", "city")]


def test_o_at_its_word_leaves_the_tagger_in_doubt(run, tagger):
    def scores(model):
        return [span["score"] for span in model.tag(TEXT, threshold=0)["spans"]]

    assert sum(scores(run.taggers.tagger("concatenated"))) < 1.7 < sum(scores(tagger))


def test_tag_and_type_of_give_a_span_the_same_probability_of_its_type(tagger, monkeypatch):
    monkeypatch.setattr(tagger, "calibration", Calibration(temperature=9, slope=0.2))
    [found] = [s for s in tagger.tag(TEXT)["spans"] if s["text"] == "lima"]
    words = Sentence.of(TEXT.split(), [Span(4, 5)])
    proposed = tagger.find([words]).calibrated(tagger.calibration)
    exists = proposed.exists[proposed.start == 4].item()
    given_type, given_score = tagger.type_of(TEXT, "lima")
    assert (found["type"], found["score"]) == (
        given_type,
        pytest.approx(exists * given_score, abs=2e-4),
    )
    assert max(exists, given_score) < 0.99


@pytest.mark.parametrize("encoder", ["finetuned", "lstm"])
def test_any_encoder_makes_a_tagger_that_saves_and_loads(run, encoder, tmp_path):
    tagger = run.changed(encoder=encoder, tagger_epochs=2, hidden_size=64).taggers.tagger()
    tagger.save(tmp_path)
    assert load_model(tmp_path).tag(TEXT) == tagger.tag(TEXT)
    assert said(tagger.tag(TEXT)) == [("codeine", "drug"), ("lima", "city")]
    if encoder == "finetuned":
        frozen = run.taggers.tagger().encoder.transformer
        assert tagger.encoder.transformer.identity != frozen.identity


def test_a_tuned_encoder_is_stored_as_its_difference_in_8_bits(run, tiny_encoder, tmp_path):
    tuned = run.changed(encoder="finetuned", tagger_epochs=2, hidden_size=64).taggers.tagger()
    save_model(tuned, tmp_path, encoder_name=tiny_encoder)
    assert not (tmp_path / "encoder").exists()
    exact, before = tuned.encoder.pretrained, load_pretrained(tiny_encoder).model
    for name, loaded in load_model(tmp_path).encoder.transformer.model.state_dict().items():
        change = (exact.get_parameter(name) - before.get_parameter(name)).abs().max()
        assert (loaded - exact.get_parameter(name)).abs().max() <= change / 254 + 1e-6


@pytest.mark.parametrize("backs_off", [False, True])
def test_a_higher_threshold_never_adds_a_span(tagger, monkeypatch, backs_off):
    unsure = Calibration(slope=0.01, floor=0.6, backs_off=backs_off)  # every span is about 0.5
    monkeypatch.setattr(tagger, "calibration", unsure)
    assert [tagger.tag(TEXT, threshold=each)["spans"] for each in (None, 0, 0.2)] == [[], [], []]


def test_mentions_inside_others_are_found_on_request(tmp_path, tiny_encoder):
    def clinic(n):
        city, drug = CITIES[n % 4], DRUGS[n // 4 % 4]
        text = f"{n} took {drug} in {city} {drug}"
        return record(text, clinic=f"{city} {drug}", city=city)

    corpus = {"path": write_records(tmp_path / "a.jsonl", map(clinic, range(80)))}
    run = Run(suite=write_suite(tmp_path, {"a": corpus}), pretrained=tiny_encoder, tagger_epochs=2)
    tagger, text = run.taggers.tagger(), "7 took codeine in lima codeine"
    assert said(tagger.tag(text)) == [("lima codeine", "clinic")]
    assert said(tagger.tag(text, nested=True)) == [("lima codeine", "clinic"), ("lima", "city")]
    assert tagger.tag("", nested=True)["spans"] == tagger.tag("7", nested=True)["spans"] == []


@pytest.mark.parametrize("int8", [False, True])
def test_it_can_be_sent_to_a_worker(tagger, tmp_path, int8):
    tagger.save(tmp_path)
    model = load_model(tmp_path, int8=int8, device="cpu")
    assert pickle.loads(pickle.dumps(model.tag))(TEXT) == model.tag(TEXT)


def test_the_tables(run):
    taggers = run.changed(tagger_methods=[]).taggers
    assert tables.own_label_f1(taggers).loc[[tables.TOLD, "weighted"]].to_numpy().min() == 100
    found = tables.uncovered_mentions(taggers).query("corpus == 'travel'")
    assert {x.text[x.start : x.end] for x in found.itertuples()} <= set(DRUGS)
    assert found["type"].tolist() == ["drug"] * 12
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
    sentences = [Sentence.of(words, [Span(0, len(words))]) for words in ("a", "bCd", "ef")]
    apart = torch.cat([tagger.scores([sentence]) for sentence in sentences])
    assert torch.allclose(tagger.scores(sentences), apart, atol=1e-2)


def test_predict_keeps_given_spans_and_finds_them_only_where_there_is_none_to_type(tagger):
    given = [{"start": 18, "end": 22, "labels": ["x"]}, {"start": 7, "end": 14, "labels": []}]
    records = [
        {"text": TEXT, "spans": given},
        {"text": TEXT, "id": 4},
        {"text": TEXT, "spans": []},
        {"text": " ", "spans": [{"start": 0, "end": 1}]},
    ]
    typed, found, empty, blank = tagger.predict(records)
    assert said(typed) == said(found)[::-1] == [("lima", "city"), ("codeine", "drug")]
    assert (typed["spans"][0]["labels"], found["id"]) == (["x"], 4)
    assert said(empty) == said(found) == said(*tagger.predict([Document(TEXT)]))
    assert blank["spans"][0]["type"] in ("city", "drug")


def test_a_saved_tagger_needs_nothing_outside_its_folder(tagger, tmp_path):
    tagger.save(tmp_path / "saved")
    assert load_model(tmp_path / "saved").tag(TEXT) == tagger.tag(TEXT)
    assert json.loads((tmp_path / "saved" / "model.json").read_text())["named_encoder"] is None


@pytest.mark.parametrize("file", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_named_encoder_must_be_the_one_that_was_trained_on(tagger, tiny_encoder, tmp_path, file):
    published = shutil.copytree(tiny_encoder, tmp_path / "published")
    save_model(tagger, tmp_path / "small", encoder_name=str(published))
    assert said(load_model(tmp_path / "small").tag(TEXT)) == said(tagger.tag(TEXT))
    (published / file).write_bytes((published / file).read_bytes() + b" ")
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
