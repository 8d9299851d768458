"""No setting is ignored without a word, and no result outlives the code that made it."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from clf_core import Run, Study
from clf_core.support import cache
from clf_core.toolkit import settings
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
        last = taggers.recipe.tagging_examples(encoder, run.candidates, parts, 0.5)[-1]
        return dict(zip(run.hierarchy.nodes, last.marked[0], strict=False)), last.importance

    weights, importance = news_org()
    assert (weights["club"], weights["hospital"], importance) == (1, 0, 1)
    assert news_org(narrow_labels=False)[0]["hospital"] == 1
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
        for remembered in (cache._code_of, cache.modules_behind):
            remembered.cache_clear()
        run.changed().taggers.tagger()
        return [{*(fresh_cache / kind).glob("*/")} for kind in ("models", "features")]

    copy = shutil.copytree(Path(cache.__file__).parents[1], tmp_path / "clf_core") / file
    before = entries()
    assert old in copy.read_text()
    copy.write_text(copy.read_text().replace(old, new, 1))
    with monkeypatch.context() as patch:
        patch.setattr(cache, "_ROOT", tmp_path)
        after = entries()
    assert entries() == after  # and the edited code's hashes are forgotten
    assert [a != b for a, b in zip(before, after, strict=True)] == [retrains, encodes]
