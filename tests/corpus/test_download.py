"""The downloader, against a server of the test's own on loopback."""

import hashlib

import pytest

from clf_core import ClfError
from clf_core.suites import download
from clf_core.suites.catalog import Download, catalog
from tests.corpus.serving import serving

CONTENT = b"Oslo B-LOC\n"
DIGEST = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def served(tmp_path, fresh_cache, monkeypatch):
    """The address of a file, and the requests that the server has seen."""
    (tmp_path / "www").mkdir()
    (tmp_path / "www" / "a.txt").write_bytes(CONTENT)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.delenv("CLF_DATA", raising=False)
    with serving(tmp_path / "www") as (address, requests):
        yield f"{address}/a.txt", requests


def test_a_file_is_fetched_once_and_again_if_damaged(served):
    url, requests = served
    for _ in range(2):
        path = download.fetch(Download(url=url, sha256=DIGEST), "c/a.txt")
    assert len(requests) == 1
    path.write_bytes(b"Osl")
    assert download.fetch(Download(url=url, sha256=DIGEST), "c/a.txt").read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("suffix", "digest", "cause"), [("", "0" * 64, "corrupt"), (".gone", DIGEST, "HTTPError")]
)
def test_a_failure_says_which_file_and_where_to_put_it(served, fresh_cache, suffix, digest, cause):
    with pytest.raises(ClfError, match=rf"c/a.txt \(.*{cause}.*\$CLF_DATA/c/a.txt") as failure:
        download.fetch(Download(url=served[0] + suffix, sha256=digest), "c/a.txt")
    assert "\n" not in str(failure.value)
    assert not list((fresh_cache / "corpora" / "c").iterdir())


def test_clf_data_comes_before_a_download_and_is_not_written_to(served, tmp_path, monkeypatch):
    url, requests = served
    for name in ("here.txt", "away.txt"):
        monkeypatch.setitem(catalog().downloads, name, Download(url=url, sha256=DIGEST))
    (folder := tmp_path / "mine").mkdir()
    (folder / "here.txt").write_text("mine")
    monkeypatch.setenv("CLF_DATA", str(folder))
    assert download.find_file("wnut17", "here.txt").read_text() == "mine"
    assert not requests
    assert download.find_file("wnut17", "away.txt").read_bytes() == CONTENT
    assert [path.name for path in folder.iterdir()] == ["here.txt"]


def test_a_restricted_corpus_is_never_downloaded(tmp_path, monkeypatch):
    restricted = [name for name, spec in catalog().corpora.items() if "restricted" in spec.licence]
    assert not [path for path in catalog().downloads if path.split("/")[0] in restricted]
    monkeypatch.setenv("CLF_DATA", str(tmp_path))
    with pytest.raises(ClfError, match=r"ldc\.upenn\.edu.*bbn/train\.json"):
        download.find_file("bbn", "bbn/train.json")


def test_every_file_of_the_open_suite_can_be_downloaded():
    for name in catalog().suites["open"].corpora:
        spec = catalog().corpora[name]
        files = [f for f in (*spec.path, *spec.train, *spec.dev, *spec.test) if not f.optional]
        assert {p for f in files for p in (f.path, f.patch) if p} <= catalog().downloads.keys()


def test_the_checksums_are_those_of_the_real_files(real_data):
    for path, expected in catalog().downloads.items():
        content = (download.corpora_folder() / path).read_bytes()
        assert hashlib.sha256(content).hexdigest() == expected.sha256
