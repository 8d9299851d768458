import json

import pytest

from clf_core import ClfError, Document, Mention, Run, load_model
from clf_core.support.storage import file_sha256
from clf_core.toolkit.predicting.models import marked
from tests.suites import two_corpora

RECORDS = [marked("9 took codeine in lima", "codeine", "lima"), marked("day 3 in oslo", "oslo")]


@pytest.fixture(scope="module")
def train(tiny_encoder, tmp_path_factory):
    run = Run(suite=two_corpora(tmp_path_factory.mktemp("suite")), pretrained=tiny_encoder)
    return lambda **changes: run.changed(epochs=2, hidden_size=16, **changes).models.typer()


@pytest.fixture(scope="module")
def typer(train):
    return train(learning_rate=0.02)


@pytest.fixture
def saved(typer, tmp_path):
    typer.save(tmp_path / "model")
    return tmp_path / "model"


def types(records):
    return [span["type"] for record in records for span in record["spans"]]


@pytest.mark.parametrize("loss", ["marginal", "paper"])
@pytest.mark.parametrize("encoder", ["frozen", "finetuned", "lstm"])
def test_it_learns_and_a_loaded_model_predicts_exactly_the_same(train, tmp_path, encoder, loss):
    typer = train(encoder=encoder, loss=loss, learning_rate=0.02)
    before = list(typer.predict(RECORDS))
    assert types(before) == ["drug", "place/city", "place/city"]
    typer.save(tmp_path / "model")
    assert list(load_model(tmp_path / "model").predict(RECORDS)) == before
    assert {path.suffix for path in tmp_path.rglob("*.*")} == {".json", ".safetensors", ".txt"}


def test_records_and_spans_keep_their_order_and_labels(typer):
    spans = [
        {"start": 33, "end": 37, "labels": ["X"]},
        {"start": 7, "end": 14, "labels": []},
        {"start": 7, "end": 14, "labels": []},
    ]
    records = [
        {"text": "", "spans": []},
        {"text": "9 took codeine in lima. Day 3 in oslo", "spans": spans},
    ]
    empty, typed = typer.predict(records)
    assert empty == records[0]
    assert [{key: span[key] for key in spans[0]} for span in typed["spans"]] == spans
    assert types([typed]) == ["place/city", "drug", "drug"]
    assert list(typer.predict([])) == []


@pytest.mark.parametrize("stop", [". ", ", "])
def test_a_megabyte_loses_no_mention_with_or_without_sentence_ends(typer, stop):
    unit = f"{'X' * 480} took codeine{stop}"  # a word of over 100 letters is one unknown token
    count = 1_000_000 // len(unit) + 1
    mentions = [Mention(n * len(unit) + 486, n * len(unit) + 493) for n in range(count)]
    [record] = typer.predict([Document(unit * count, tuple(mentions))])
    typed = [(span["start"], span["end"]) for span in record["spans"] if span["type"]]
    assert typed == [(mention.start, mention.end) for mention in mentions]


@pytest.mark.parametrize("encoder", ["frozen", "lstm"])
def test_half_an_emoji_moves_no_offset(train, encoder):
    typer = train(encoder=encoder, loss="marginal", learning_rate=0.02)
    broken, mended = (marked(f"9{c} took codeine{c}. Yes", f"codeine{c}") for c in "\ud83c?")
    assert next(typer.predict([broken]))["spans"] == next(typer.predict([mended]))["spans"]


def test_prediction_streams(typer):
    def endless():
        for _ in range(100_000):
            yield RECORDS[0]
        raise AssertionError("the whole input was read first")

    assert types([next(typer.predict(endless()))]) == ["drug", "place/city"]


def test_a_users_own_keys_pass_through_and_an_old_type_is_replaced(typer):
    span = {"start": 7, "end": 14, "labels": [], "wikidata": "Q174723", "type": "old"}
    [record] = typer.predict([{"id": 7, "text": "9 took codeine in lima", "spans": [span]}])
    assert (record["id"], record["spans"][0]["wikidata"]) == (7, "Q174723")
    assert types([record]) == ["drug"]


def test_an_unknown_device_is_named(saved):
    with pytest.raises(ClfError, match="not 'gpu'"):
        load_model(saved, device="gpu")


def test_a_bad_record_is_named(typer):
    with pytest.raises(ClfError, match="record 2"):
        list(typer.predict([RECORDS[0], {"text": "ab", "spans": [{"start": 1, "end": 9}]}]))


@pytest.mark.parametrize(
    "name", ["model.json", "weights.safetensors", "hierarchy.json", "encoder/model.safetensors"]
)
def test_a_truncated_file_is_named_with_the_remedy(saved, name):
    (saved / name).write_bytes((saved / name).read_bytes()[:40])
    with pytest.raises(ClfError, match=f"{name}: .*cut short.*Copy the model's folder again"):
        load_model(saved)


def test_a_newer_format_asks_for_an_upgrade(saved):
    (saved / "model.json").write_text('{"format": "clf-model", "version": 7, "new": 1}')
    with pytest.raises(ClfError, match=r"version 7 is newer.*Upgrade CLF"):
        load_model(saved)


def test_loading_runs_no_code_from_the_folder(typer, saved, tmp_path):
    marker, config = tmp_path / "ran", saved / "encoder" / "config.json"
    (saved / "encoder" / "own.py").write_text(f"open({str(marker)!r}, 'w')\nclass Model: ...")
    asks = {"auto_map": {"AutoModel": "own.Model", "AutoConfig": "own.Model"}}
    config.write_text(json.dumps(json.loads(config.read_text()) | asks))
    manifest = json.loads((saved / "model.json").read_text())
    manifest["sha256"]["encoder/config.json"] = file_sha256(config)
    (saved / "model.json").write_text(json.dumps(manifest))
    assert list(load_model(saved).predict(RECORDS)) == list(typer.predict(RECORDS))
    assert not marker.exists()


def test_only_a_tagger_has_tag(typer):
    assert not hasattr(typer, "tag") and not hasattr(typer, "tag_all")
