"""A save replaces only what CLF wrote, and what is saved opens again."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file

from clf_core import ClfError, load_model, train_model
from clf_core.support.storage import file_sha256, write_json, write_text
from clf_core.toolkit.saving.folder import files_in
from tests.stored import STORED, STORED_WITH_ENDS
from tests.suites import sentence
from tests.toolkit.test_cli import assert_refused, clf
from tests.toolkit.test_typer import RECORDS, types
from tests.toolkit.train.texts import first_corpus


@pytest.fixture(scope="module")
def typer():
    return load_model(STORED_WITH_ENDS / "typer_frozen")


@pytest.fixture
def saved(typer, tmp_path):
    typer.save(tmp_path / "model")
    return tmp_path / "model"


def contents(folder):
    return {name: (folder / name).read_bytes() for name in files_in(folder)}


def test_the_users_files_stay_and_the_earlier_models_go(saved):
    mine = {"README.md": b"mine", "data/gold.jsonl": b"{}", "encoder/notes.txt": b"mine too"}
    for name, content in mine.items():
        (saved / name).parent.mkdir(exist_ok=True)
        (saved / name).write_bytes(content)
    load_model(STORED / "typer_lstm").save(saved)
    assert contents(saved).items() >= mine.items()
    assert contents(saved).keys() - mine.keys() == set(files_in(STORED / "typer_lstm"))
    assert load_model(saved).encoder.kind == "lstm"


@pytest.mark.parametrize(
    "files",
    [
        {"thesis.txt": "mine"},
        {"model.json": '{"format": "layers-model"}', "weights.bin": "mine"},
        {"model.json": "[]"},
        {"model.json": "no JSON"},
    ],
)
def test_a_folder_of_other_things_is_refused_untouched(typer, tmp_path, files):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    before = contents(tmp_path)
    with pytest.raises(ClfError, match="something other than a model"):
        typer.save(tmp_path)
    assert contents(tmp_path) == before


def test_a_users_file_in_the_new_models_way_is_refused(saved):
    (saved / "encoder" / "words.safetensors").write_text("mine")
    before = contents(saved)
    with pytest.raises(ClfError, match=r"words\.safetensors is not part of the model"):
        load_model(STORED / "typer_lstm").save(saved)
    assert contents(saved) == before


def test_a_run_refuses_a_foreign_model_folder_before_any_work(tmp_path):
    write_text(tmp_path / "models" / "tagger" / "model.json", "{}")
    assert_refused(clf("run", "--out", tmp_path), "models/tagger", "other than a model")
    assert files_in(tmp_path) == ["models/tagger/model.json"]


def test_a_full_disk_leaves_the_earlier_model_whole(typer, saved, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = contents(saved.parent)
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(ClfError, match=r"No space left on device\. Free some space"):
        typer.save(saved)
    assert contents(saved.parent) == before


def test_what_a_killed_save_left_is_removed_by_the_next(typer, tmp_path):
    program = (
        "import os, pathlib, sys; from clf_core.toolkit.saving.folder import replacing_model\n"
        "with replacing_model(pathlib.Path(sys.argv[1])) as draft:\n"
        "    (draft / 'half').touch(); os.kill(os.getpid(), 9)"
    )
    subprocess.run([sys.executable, "-c", program, tmp_path / "model"])
    assert [path.name for path in tmp_path.rglob("half")] == ["half"]
    typer.save(tmp_path / "model")
    assert not list(tmp_path.rglob(".*"))


def test_the_working_folder_and_a_symbolic_link_are_saved_into(typer, tmp_path, monkeypatch):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to("real")
    monkeypatch.chdir(tmp_path / "real")
    for folder in (".", tmp_path / "link", "."):
        typer.save(folder)
        assert types(load_model(".").predict(RECORDS)) == types(typer.predict(RECORDS))
    assert (tmp_path / "link").is_symlink()


def test_every_file_is_as_readable_as_the_umask_allows(typer, tmp_path):
    usual = os.umask(0o022)
    try:
        typer.save(tmp_path)
    finally:
        os.umask(usual)
    assert {(tmp_path / name).stat().st_mode & 0o777 for name in files_in(tmp_path)} == {0o644}


def published(family, tiny_encoder, folder):
    """A random encoder with a task's head, and with the weights' names that Google's BERTs have."""
    from transformers import AutoConfig, AutoModelForMaskedLM

    shutil.copytree(tiny_encoder, folder)
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    sizes |= {"intermediate_size": 16, "hidden_dim": 16, "max_position_embeddings": 66}
    config = AutoConfig.for_model(family, vocab_size=80, pad_token_id=0, **sizes)
    AutoModelForMaskedLM.from_config(config).save_pretrained(folder)
    weights = load_file(folder / "model.safetensors")
    save_file({as_google_names(n): weights[n] for n in weights}, folder / "model.safetensors")
    return str(folder)


def as_google_names(name):
    return name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta")


@pytest.mark.parametrize("encoder", ["frozen", "finetuned"])
@pytest.mark.parametrize("family", ["bert", "roberta", "xlm-roberta", "distilbert"])
def test_a_model_on_each_family_opens_as_it_was_saved(family, encoder, tiny_encoder, tmp_path):
    options = {"pretrained": published(family, tiny_encoder, tmp_path / family), "encoder": encoder}
    model = train_model(first_corpus(), "none", out=tmp_path / "model", epochs=1, **options)
    sentences = [sentence("9 took codeine in lima", "codeine", "lima")]
    opened = load_model(tmp_path / "model")
    torch.testing.assert_close(opened.scores(sentences), model.scores(sentences), atol=1e-3, rtol=0)


def test_a_model_that_was_saved_with_googles_names_opens(typer, saved):
    weights = load_file(file := saved / "encoder" / "model.safetensors")
    save_file({as_google_names(name): weights[name].clone() for name in weights}, file)
    manifest = json.loads((saved / "model.json").read_text())
    manifest["sha256"]["encoder/model.safetensors"] = file_sha256(file)
    write_json(saved / "model.json", manifest)
    assert list(load_model(saved).predict(RECORDS)) == list(typer.predict(RECORDS))
