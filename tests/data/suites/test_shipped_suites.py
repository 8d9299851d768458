"""The `open` and `paper` suites from download to answer, on made-up files served from loopback."""

import hashlib
import os
import subprocess
import sys
from collections import Counter

import pytest

from clf_core import ClfError, Run
from clf_core.data.suites.catalog import Download, catalog
from clf_core.data.suites.split_corpus import SPLITS
from clf_core.data.suites.suite import load_corpus
from tests.data.formats.layouts import NAME, made_up_files
from tests.data.suites.serving import serving

MENTIONS = {
    "bbn": {"/PERSON": 15, "/GPE": 15, "/GPE/CITY": 15},
    "ontonotes5": {"PERSON": 15, "NORP": 15},
    "wiki": {"/person": 10, "/person/athlete": 10, "/people/ethnicity": 10, "/medicine/drug": 20},
    "fewnerd": {"person_actor": 10, "person_artist/author": 10, "person_athlete": 10},
    "bc5cdr": {"Chemical": 15, "Disease": 15},
    "cadec": {"ADR": 15, "Drug": 15},
    "jnlpba": {"protein": 15, "DNA": 15},
    "conll2003": {"PER": 15, "ORG": 15},
    "wikigold": {"PER": 5, "ORG": 5},
    "wnut17": {"person": 15, "creative-work": 15},
    "ncbi_disease": {"SpecificDisease": 15, "Modifier": 15},
    "multiconer2_coarse": {"Person": 20},
    "taobao": {"PRODUCT": 12, "BRAND": 9, "PATTERN": 9},
    "youku": {"FIGURE": 15, "PROGRAM": 15},
}


@pytest.fixture
def requests(tmp_path, fresh_cache, monkeypatch):
    """Every made-up file that has a download is served; the restricted files lie in `licensed`."""
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.delenv("CLF_DATA", raising=False)
    files, downloads = made_up_files(), catalog().downloads
    for path, content in files.items():
        file = tmp_path / ("www" if path in downloads else "licensed") / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    with serving(tmp_path / "www") as (address, seen):
        # Those without a made-up file go, so that no test can leave loopback.
        for path in downloads.keys() - files.keys():
            monkeypatch.delitem(downloads, path)
        for path in downloads:
            digest = hashlib.sha256(files[path]).hexdigest()
            monkeypatch.setitem(downloads, path, Download(url=f"{address}/{path}", sha256=digest))
        yield seen


def check_read(corpus):
    assert sum(map(corpus.label_counts, SPLITS), Counter()) == MENTIONS[corpus.name]
    sentences = [sentence for split in SPLITS for sentence in corpus.split(split)]
    assert {s.surface(m).replace(" ", "") for s in sentences for m in s.mentions} == {"".join(NAME)}
    assert all(map(corpus.split, SPLITS)) and not corpus.leaked


def check_to_the_end(run):
    for corpus in run.suite.corpora.values():
        check_read(corpus)
    assert run.hierarchy.covered("fewnerd:person_athlete") < run.hierarchy.covered("wiki:/person")
    found, score = run.models.typer().type_of("We met Vel Orin.", "Vel Orin")
    assert found in ("entity", *map(run.hierarchy.path, run.hierarchy.nodes)) and score > 0


def test_the_open_suite_and_every_download(requests, tmp_path, tiny_encoder):
    run = Run(suite="open", out=str(tmp_path / "run"), pretrained=tiny_encoder, epochs=1)
    check_to_the_end(run)
    assert set(run.suite.corpora["multiconer2_coarse"].probe.values()) <= {"athlete", "(none)"}
    for name in ("taobao", "youku"):
        check_read(load_corpus(name))
    assert run.changed().suite.labels == run.suite.labels
    assert sorted(requests) == sorted(f"/{path}" for path in catalog().downloads)


def test_the_paper_suite_needs_its_licensed_files(requests, tmp_path, tiny_encoder, monkeypatch):
    run = Run(suite="paper", out=str(tmp_path / "run"), pretrained=tiny_encoder, epochs=1)
    with pytest.raises(ClfError, match=r"bbn needs bbn/train\.json.*Set CLF_DATA"):
        _ = run.suite
    monkeypatch.setenv("CLF_DATA", str(tmp_path / "licensed"))
    check_to_the_end(run)
    assert len(run.hierarchy.labels) == 248
    assert list(run.suite.corpora["conll2003"].probe.values()) == ["sports_team"]
    assert {path.split("/")[1] for path in requests} == {
        "wiki",
        "wfb1k",
        "fewnerd",
        "bc5cdr",
        "jnlpba",
    }


def test_a_suite_whose_download_failed_goes_on_from_there(requests, tmp_path):
    file = tmp_path / "www" / "jnlpba" / "valid.tsv"
    whole = file.read_bytes()
    file.write_bytes(whole[:-9])
    with pytest.raises(ClfError, match=r"cannot download jnlpba/valid\.tsv \(it arrived corrupt"):
        _ = Run(suite="open").suite
    file.write_bytes(whole)
    check_read(Run(suite="open").suite.corpora["jnlpba"])
    assert [path for path, times in Counter(requests).items() if times > 1] == ["/jnlpba/valid.tsv"]


@pytest.mark.slow
def test_an_encoder_that_cannot_be_downloaded_is_named_with_the_remedy(tmp_path, fresh_cache):
    # In a process of its own, since the hub's client reads its address when it is imported.
    program = (
        "import sys, clf_core\n"
        "try: clf_core.Run(pretrained='made-up/encoder').models.typer()\n"
        "except clf_core.ClfError as error: sys.exit(str(error))"
    )
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("HF_", "HUGGING", "TRANSFORMERS_")) and "PROXY" not in name.upper()
    }
    with serving(tmp_path / "www") as (address, requests):
        hub = {"HF_ENDPOINT": address, "HF_HOME": str(tmp_path), "HF_HUB_DISABLE_TELEMETRY": "1"}
        done = subprocess.run(
            [sys.executable, "-c", program], env=inherited | hub, capture_output=True, text=True
        )
    assert "/made-up/encoder/resolve/main/config.json" in requests
    [complaint] = done.stderr.splitlines()
    assert complaint.startswith("cannot load the encoder made-up/encoder (")
    assert "set pretrained to a folder" in complaint and done.returncode == 1
