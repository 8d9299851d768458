"""The taggers that come with CLF, and what the README and their card say of them."""

import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from benchmarks import behaviour
from clf_core import ClfError, Label, load_model
from clf_core.data.suites.catalog import catalog, shipped_spec
from clf_core.support.locations import DATA, SHIPPED_TAGGER
from clf_core.toolkit.predicting import models
from tools.tagger.hierarchy import shipped_hierarchy

both = pytest.mark.parametrize("fast", [False, True])


def said(text, **options):
    return {span["text"]: span["type"] for span in load_model().tag(text, **options)["spans"]}


def test_they_are_small_and_hold_no_encoder():
    files = [path for path in SHIPPED_TAGGER.rglob("*") if path.is_file()]
    names = {"NOTICE", "README.md", "hierarchy.json", "model.json", "weights.safetensors"}
    assert {path.name for path in files} == names
    assert sum(path.stat().st_size for path in files) <= 25_000_000


def test_the_readme_shows_its_real_output(capsys):
    readme = (DATA.parent / "README.md").read_text(encoding="utf-8")
    program, shown = re.search(r"```py\n(.*?)```\n```text\n(.*?)```", readme, re.DOTALL).groups()
    exec(program)
    for ours, theirs in zip(capsys.readouterr().out.splitlines(), shown.splitlines(), strict=True):
        (said, score), (expected, published) = ours.rsplit(" ", 1), theirs.rsplit(" ", 1)
        assert (said, float(score)) == (expected, pytest.approx(float(published), abs=0.01))


@both
def test_the_card_gives_the_real_rates_of_behaviour(fast):
    card = (SHIPPED_TAGGER / "README.md").read_text(encoding="utf-8")
    for check, rate in behaviour.rates(load_model(fast=fast)).items():
        published = re.search(rf"\| {check} \| (\d+) \| (\d+) \|", card)[1 + fast]
        assert rate == pytest.approx(int(published), abs=3)


@both
def test_text_without_a_mention_gets_none(fast):
    texts = ["", " \n", "Please send me the report when you have time."]
    assert [record["spans"] for record in load_model(fast=fast).tag_all(texts)] == [[], [], []]


def test_it_answers_only_as_finely_as_it_knows():
    assert said("Jana Roth will bring the keys.") == {"Jana Roth": "person"}


def test_nested_mentions_are_given_only_on_request():
    text = "She teaches at the University of Tartu."
    assert list(said(text)) == ["University of Tartu"]
    assert list(said(text, nested=True)) == ["University of Tartu", "Tartu"]


@both
def test_int8_finds_the_same_spans(fast):
    text = "Barack Obama visited Paris."
    exact, quantised = (load_model(int8=int8, fast=fast).tag(text)["spans"] for int8 in (0, 1))
    assert [s["text"] for s in quantised] == [s["text"] for s in exact] == ["Barack Obama", "Paris"]


@pytest.mark.parametrize(
    ("available", "int8", "precision"),
    [(True, None, "int8"), (False, None, "float32"), (True, False, "float32")],
)
def test_it_is_in_int8_where_torch_has_that_unless_asked(monkeypatch, available, int8, precision):
    monkeypatch.setattr(models, "is_available", lambda: available)
    assert load_model(int8=int8, device="cpu").precision == precision


def test_where_torch_has_no_int8_it_says_so_and_answers(monkeypatch, capsys):
    monkeypatch.setattr(models, "is_available", lambda: False)
    assert load_model(int8=True, fast=True).precision == "float32"
    assert "no int8" in capsys.readouterr().err


def test_int8_refuses_an_encoder_that_would_not_gain(monkeypatch):
    monkeypatch.setattr(models, "is_plain_bert", lambda config: False)
    with pytest.raises(ClfError, match="plain BERT"):
        load_model(int8=True, fast=True)
    with pytest.raises(ClfError, match="not this lstm"):
        models._int8_for(SimpleNamespace(kind="lstm"))


def test_a_change_to_the_model_or_the_options_reaches_the_next_answer():
    tagger, labels = load_model(fast=True), ["person"]

    def types():
        return [
            span["type"] for span in tagger.tag("Ada Moss went to Oslo.", labels=labels)["spans"]
        ]

    assert types() == ["person"]
    labels.append("location")
    assert types() == ["person", "location"]
    tagger.calibration = tagger.calibration._replace(floor=1.1)
    assert types() == []


@both
def test_a_saved_copy_gives_the_same_answers(fast, tmp_path):
    tagger, text = load_model(fast=fast), "Nokia paid 3 million euros in May."
    tagger.save(tmp_path)
    assert load_model(tmp_path).tag(text) == tagger.tag(text)
    with pytest.raises(ClfError, match="only the shipped tagger has a fast version"):
        load_model(tmp_path, fast=True)


def test_it_answers_without_the_libraries_that_are_slow_to_import():
    program = "import sys, clf_core; clf_core.load_model().tag('Oslo'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"transformers", "pandas", "scipy"}.intersection(loaded)


def test_it_has_the_recorded_tree_and_no_restricted_corpus_trained_it():
    wide = {name: shipped_spec(name) for name in catalog().suites["wide"].corpora}
    assert not [n for n in wide if re.search("restricted|none stated|NC", wide[n].licence)]
    full, fast = (load_model(fast=fast) for fast in (False, True))
    assert full.about["training_sentences"].keys() == wide.keys()
    built, _ = shipped_hierarchy(Label(n, label) for n in wide for label in wide[n].labels)
    assert fast.hierarchy.mapping == full.hierarchy.mapping == built.mapping


def test_its_encoder_is_pinned_and_offline_it_says_what_to_do(monkeypatch):
    asked = []

    def offline(name, file, revision, **_):
        asked.append(revision)
        raise OSError("no network")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    with pytest.raises(ClfError, match=r"no network.*load_model\(\)\.save.* --model tagger"):
        load_model()
    assert set(asked) == {"1110a243fdf4706b3f48f1d95db1a4f5529b4d41"}


def test_a_low_threshold_changes_no_answer():
    tagger, text = load_model(), "She gave a talk to the Alzheimer's Association in May."
    assert tagger.tag(text, threshold=0.05) == tagger.tag(text)
