"""No setting is ignored without a word, and no result outlives the code that made it."""

import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import yaml

from clf_core import Run, Study
from clf_core.course.typing.models import UNIFIED
from clf_core.method.training import plan
from clf_core.method.training.examples import node_weights
from clf_core.support import keys
from clf_core.support.locations import cache_folder
from clf_core.toolkit import settings
from tests.conftest import make_tiny_encoder
from tests.suites import record, write_records, write_suite


@pytest.fixture(scope="module")
def run(tmp_path_factory, tiny_encoder):
    """Two corpora of unequal size. Both of `news`'s labels reach the hospital."""
    folder = tmp_path_factory.mktemp("suite")
    atlas = [record(f"{n} x y z", club="x", hospital="y", bridge="z") for n in range(10)]
    news = [record(f"{n} u v", ORG="u", FAC="v") for n in range(20)]
    files = {"atlas": atlas, "news": news}
    corpora = {x: {"path": write_records(folder / f"{x}.jsonl", files[x])} for x in files}
    decisions = [
        {"label": "news:ORG", "contains": ["atlas:club", "atlas:hospital"]},
        {"label": "news:FAC", "union": ["atlas:hospital", "atlas:bridge"]},
    ]
    suite = write_suite(folder, corpora, decisions)
    return Run(suite=suite, pretrained=tiny_encoder, epochs=1, hidden_size=8)


def test_settings_shape_the_tagger_as_they_say(run):
    trained = run.changed(tagger_epochs=2, hidden_size=6, dropout=0.2).taggers.unified()
    assert (len(trained.history), trained.model.head.output.in_features) == (2, 3)
    assert trained.model.head.dropout == 0.1


def test_settings_shape_its_examples_as_they_say(run):
    def news_org(**change):
        taggers = run.changed(**{"parent_prior": 0, "corpus_balance": 0} | change).taggers
        parts = [taggers.part(name) for name in taggers.corpora]
        encoder = SimpleNamespace(prepare=lambda sentences, keep: sentences)
        last = taggers.recipe.tagging_examples(run.candidates, parts, 0.5)(encoder)[-1]
        return dict(zip(run.hierarchy.nodes, last.marked[0], strict=False)), last.importance

    weights, importance = news_org()
    assert (weights["club"], weights["hospital"], importance) == (1, 1, 1)
    assert news_org(parent_prior=0.01)[0]["club"] == pytest.approx(0.99)
    assert news_org(corpus_balance=1)[1] < 1  # it is the larger corpus


@pytest.mark.parametrize(
    ("change", "start", "note"),
    [
        (
            {"pooling": "mean", "beta": 0},
            lambda r: r.taggers,
            "beta, pooling have no effect on the tagger",
        ),
        ({"tagger_epochs": 2}, lambda r: r.taggers, "epochs has no effect on the tagger"),
        (
            {"glove": "a", "warm_start": False},
            lambda r: r.models,
            "glove, warm_start have no effect",
        ),
        ({}, lambda r: Study(r.suite.corpora["news"], r.settings), "epochs, hidden_size have no"),
    ],
)
def test_one_that_does_not_apply_is_named(run, change, start, note, capsys):
    settings._say_once.cache_clear()
    start(run.changed(**change))
    assert note in capsys.readouterr().err


@pytest.mark.parametrize(
    ("file", "old", "new", "retrains", "encodes"),
    [
        ("method/model/losses.py", "# The zeros", "#", False, False),
        ("data/formats/conll.py", "import ", "import os\nimport ", False, False),
        ("course/theme.py", "WIDTH = ", "WIDTH = 1 + ", False, False),
        ("method/model/losses.py", "-1.0", "-2.0", True, False),
        ("fast/bert.py", "-0.5", "-0.25", True, True),
    ],
)
def test_an_edit_redoes_only_the_work_that_rests_on_it(
    run, fresh_cache, tmp_path, monkeypatch, file, old, new, retrains, encodes
):
    def entries():
        for remembered in (keys._code_of, keys.modules_behind):
            remembered.cache_clear()
        run.changed().taggers.tagger()
        return [{*(fresh_cache / kind).glob("*/")} for kind in ("models", "features")]

    copy = shutil.copytree(Path(keys.__file__).parents[1], tmp_path / "clf_core") / file
    before = entries()
    assert old in copy.read_text()
    copy.write_text(copy.read_text().replace(old, new, 1))
    with monkeypatch.context() as patch:
        patch.setattr(keys, "_ROOT", tmp_path)
        patch.setattr(keys, "_STARTED", time.time() + 1)  # as in a new process
        after = entries()
    assert entries() == after  # and the edited code's hashes are forgotten
    assert [a != b for a, b in zip(before, after, strict=True)] == [retrains, encodes]


def test_code_that_was_edited_under_a_running_process_shares_no_key(tmp_path, monkeypatch):
    def key(started):
        monkeypatch.setattr(keys, "_STARTED", started)
        return keys._code_of.__wrapped__("edited")[0]

    monkeypatch.setattr(keys, "_ROOT", tmp_path)
    (file := tmp_path / "edited.py").write_text("rate = 1")
    saved = file.stat().st_mtime
    assert key(saved + 1) == key(saved + 2) != key(saved - 1)


OTHER_VALUES = {
    **{"corpora": "news,atlas", "out": "elsewhere", "auto_place": True, "rule": "literal"},
    **{"max_train_sentences": 5, "max_dev_sentences": 1, "max_test_sentences": 1, "split_seed": 1},
    **{"encoder": "lstm", "loss": "paper", "beta": 0.9, "hidden_size": 6, "dropout": 0.1},
    **{"epochs": 2, "batch_size": 3, "learning_rate": 0.03, "pretrained_learning_rate": 0.01},
    **{"warm_start": False, "mixed_precision": False, "pooling": "mean", "corpus_balance": 1},
    **{"parent_prior": 0, "moved_share": 0.9, "seed": 1, "device": "cpu"},
    **{"seeds": "3,4", "leave_one_out": False, "resamples": 20, "show_text": False},
    **{"incomplete_corpora": "news", "incomplete_sentences": 5, "incomplete_encoder": "frozen"},
    **{"incomplete_preset": "supplement", "incomplete_dev": "partial", "methods": "hard"},
    **{"rho": 0.9, "rho_sweep": 0.3, "sweep_methods": "hard", "removal": "surface"},
    **{"entity_ratio": 0.9, "folds": 3, "tagger_method": "concatenated"},
    **{"tagger_methods": "weighted", "uncovered_weight": 0.5, "tagger_epochs": 3},
    **{"split_corpus": "news", "split_sentences": 5, "text_to_tag": "Ada"},
}
MODELS = {
    "typer": ({}, lambda run: run.models.unified()),
    "paper's loss": ({"loss": "paper"}, lambda run: run.models.unified()),
    "multi-head": ({}, lambda run: run.models.multi_head()),
    "fine-tuned typer": ({"encoder": "finetuned"}, lambda run: run.models.unified()),
    "tagger": ({"tagger_epochs": 1}, lambda run: run.taggers.unified()),
    "study": (
        {},
        lambda run: Study(run.suite.corpora["news"], run.settings)._stored("entity_ratio")[0],
    ),
}


@pytest.mark.parametrize("model", MODELS)
def test_no_parameter_changes_the_weights_and_keeps_the_key(model, run, tmp_path, monkeypatch):
    """Each parameter is changed in turn. Where the key stays, the model is trained anew."""
    monkeypatch.chdir(tmp_path)
    # The splits are fixed, so that `split_seed` can act only through what else it seeds.
    folder, suite = Path(run.settings.suite).parent, tmp_path / "suite.yaml"
    described = yaml.safe_load((folder / "suite.yaml").read_text())
    for name, label in ("atlas", "club"), ("news", "ORG"):
        held = {x: [record(f"{x} {n} x", **{label: "x"}) for n in "12"] for x in ("dev", "test")}
        files = {x: write_records(tmp_path / f"{name}_{x}.jsonl", held[x]) for x in held}
        described["corpora"][name] = {"train": str(folder / f"{name}.jsonl"), **files}
    shutil.copy(folder / "decisions.yaml", tmp_path)
    suite.write_text(yaml.safe_dump(described))
    Path("glove.txt").write_text("u 1 0\nv 0 1\n")
    Path("other.yaml").write_text("decisions: [{label: 'news:ORG'}, {label: 'news:FAC'}]")
    others = OTHER_VALUES | {"suite": run.settings.suite, "decisions": "other.yaml"}
    others |= {"glove": "glove.txt", "pretrained": make_tiny_encoder(tmp_path / "other", seed=1)}
    assert others.keys() == settings.Settings.model_fields.keys() - {"name_list", "raw_text"}

    own, train = MODELS[model]
    usual_run = run.changed(suite=suite, moved_share=0.5, **own)
    usual = train(usual_run)

    class OtherKey(Exception):
        pass

    def anew(kind, key, build, read):
        if kind == "models" and key not in known:
            raise OtherKey
        build(entry := Path(tempfile.mkdtemp(dir=tmp_path)))
        return read(entry)

    known = {entry.name for entry in (cache_folder() / "models").iterdir()}
    monkeypatch.setattr(plan, "cached", anew)
    kept = []
    for name, value in others.items():
        with suppress(OtherKey):
            if (changed := train(usual_run.changed(**{name: value}))).key == usual.key:
                kept.append(name)
                weights = changed.model.state_dict(), usual.model.state_dict()
                torch.testing.assert_close(*weights, atol=0, rtol=0, msg=name)
    assert "show_text" in kept and "seed" not in kept


@pytest.mark.parametrize(
    ("change", "trained"),
    [
        ({"beta": 0.8}, ["unified, paper's loss"]),
        ({"parent_prior": 0}, ["unified, paper's loss", "unified, marginal loss"]),
        ({"corpus_balance": 1}, ["multi-head", "router", *UNIFIED.values()]),
        ({"tagger_epochs": 2, "resamples": 20, "pretrained_learning_rate": 0.1}, []),
    ],
)
def test_a_sweep_trains_only_what_the_parameter_changes(run, change, trained):
    before, after = run.models, run.changed(**change).models
    before.answers(), after.answers()
    anew = {name for name, own in after.trained.items() if own.key != before.trained[name].key}
    assert anew == set(trained)


def test_a_key_goes_by_content_and_by_all_that_a_function_holds(run):
    def weigh(rule):
        return keys.key_of(node_weights(run.changed(rule=rule).candidates))

    assert weigh("refined") == weigh("refined") != weigh("literal")
    row = torch.ones(3)
    assert keys.key_of([row, row], {"a", "b"}) == keys.key_of([row, row.clone()], {"b", "a"})
    assert len({keys.key_of(x) for x in (row, row + 1e-6, row.double(), row[None], 1, "1")}) == 6
