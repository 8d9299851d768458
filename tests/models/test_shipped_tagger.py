"""The tagger that comes with CLF, and what the README says of it."""

import re

import pytest

from clf_core import Run, load_model
from clf_core.support.locations import DATA, SHIPPED_TAGGER


def test_it_is_small_and_holds_no_encoder():
    files = {path.name: path.stat().st_size for path in SHIPPED_TAGGER.rglob("*")}
    assert set(files) == {"README.md", "hierarchy.json", "model.json", "weights.safetensors"}
    assert sum(files.values()) <= 6_000_000


def test_the_readme_shows_its_real_output(capsys):
    readme = (DATA.parent / "README.md").read_text(encoding="utf-8")
    program, shown = re.search(r"```py\n(.*?)```\n```text\n(.*?)```", readme, re.DOTALL).groups()
    exec(program)
    for ours, theirs in zip(capsys.readouterr().out.splitlines(), shown.splitlines(), strict=True):
        (said, score), (expected, published) = ours.rsplit(" ", 1), theirs.rsplit(" ", 1)
        assert (said, float(score)) == (expected, pytest.approx(float(published), abs=0.01))


def test_text_without_a_mention_gets_none():
    texts = ["", " \n", "Please send me the report when you have time."]
    assert [record["spans"] for record in load_model().tag_all(texts)] == [[], [], []]


def test_int8_finds_the_same_spans():
    text = "Barack Obama visited Paris."
    exact, quantised = (load_model(int8=int8).tag(text)["spans"] for int8 in (False, True))
    assert [s["text"] for s in quantised] == [s["text"] for s in exact] == ["Barack Obama", "Paris"]


def test_its_hierarchy_is_the_open_suites(real_data):
    assert load_model().hierarchy.mapping == Run(suite="open").hierarchy.mapping
