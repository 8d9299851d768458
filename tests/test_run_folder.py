"""A run replaces only what CLF wrote and nobody has changed since."""

import shutil

import nbformat
import pytest

from clf_core import ClfError, Hierarchy, load_results
from clf_core.experiments.notebook_runner import run_notebooks
from clf_core.experiments.results import record_results
from clf_core.experiments.run_folder import RECORD, claim, writing
from clf_core.formats.writing import to_json_line
from clf_core.support.progress import UNATTENDED
from tests.stored import STORED

FILES = [
    *("results.json", "01_corpora.ipynb", "uncovered_sample.jsonl"),
    *("hierarchy.json", "hierarchy.html", "hierarchy.graphml"),
    *("your_own_corpus/food.yaml", "your_own_corpus/recipes.jsonl"),
]


def notebook_of(path, code, **metadata):
    cells = [nbformat.v4.new_code_cell(code)]
    metadata["language_info"] = {"name": "python"}
    path.parent.mkdir(exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), path)
    return path


def copies_in(folder):
    return sorted(path.read_text() for path in folder.glob("replaced/*"))


@pytest.mark.parametrize("name", FILES)
def test_a_foreign_file_stops_the_run_before_any_work(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("{}")
    with pytest.raises(ClfError, match=f"overwrite {name} in .* another --out"):
        run_notebooks({"out": str(tmp_path), "suite": str(tmp_path / "never_opened.yaml")})
    assert (tmp_path / name).read_text() == "{}"


def test_a_rerun_replaces_its_own_files_until_they_are_edited(tmp_path, monkeypatch):
    monkeypatch.setenv(UNATTENDED, "")  # so that what the run sets is undone
    out = tmp_path / "out"
    page = out / "hierarchy.html"
    code = f"import uuid; open({str(page)!r}, 'w').write(uuid.uuid4().hex)"
    notebook_of(tmp_path / "01_page.ipynb", code)
    run_notebooks({"out": str(out)}, source=tmp_path)
    first = page.read_text()
    (out / "hierarchy.json").write_text("no notebook of this run writes it")
    run_notebooks({"out": str(out)}, source=tmp_path)
    assert page.read_text() != first
    assert copies_in(out) == []
    page.write_text("mine")
    notebook_of(out / "01_page.ipynb", "mine", papermill={})
    with pytest.raises(ClfError, match=r"overwrite 01_page\.ipynb, hierarchy\.html in"):
        run_notebooks({"out": str(out)}, source=tmp_path)
    assert page.read_text() == "mine"


def test_results_are_not_recorded_over_an_edit(tmp_path):
    path = tmp_path / "results.json"
    record_results(path, "a", {"F1": 1})
    record_results(path, "b", {"F1": 2})
    path.write_text(path.read_text().replace("2", "3"))
    with pytest.raises(ClfError, match=r"overwrite results\.json"):
        record_results(path, "b", {"F1": 2})
    assert load_results(path) == {"a": {"F1": 1}, "b": {"F1": 3}}


def test_a_folder_without_a_record_is_used_again_and_copies_are_kept(tmp_path):
    out = tmp_path / "out"
    source = notebook_of(tmp_path / "01_a.ipynb", "1")
    notebook_of(out / source.name, "1", papermill={})
    shutil.copy(STORED / "results.json", out)
    shutil.copy(STORED / "hierarchy.json", out)
    Hierarchy.load(out / "hierarchy.json").save_graphml(out / "hierarchy.graphml")
    span = {"start": 0, "end": 4, "type": "city", "score": 0.5}
    line = to_json_line({"text": "Lima", "spans": [span], "corpus": "news"})
    (out / "uncovered_sample.jsonl").write_text(line * 2)
    before = {path.name: path.read_text() for path in out.iterdir()}
    claim(out, list(before), [source])
    assert copies_in(out) == sorted(before.values())


@pytest.mark.parametrize(("code", "metadata"), [("2", {"papermill": {}}), ("1", {})])
def test_without_a_record_a_notebook_must_be_an_executed_copy(tmp_path, code, metadata):
    source = notebook_of(tmp_path / "01_a.ipynb", "1")
    notebook_of(tmp_path / "out" / source.name, code, **metadata)
    with pytest.raises(ClfError, match=r"overwrite 01_a\.ipynb"):
        claim(tmp_path / "out", [source.name], [source])


def test_what_a_killed_run_was_writing_is_copied_and_not_refused(tmp_path):
    with writing(tmp_path / "live", ["hierarchy.html"]):
        (tmp_path / "live" / "hierarchy.html").write_text("page")
        killed = shutil.copytree(tmp_path / "live", tmp_path / "killed")
    claim(killed, ["hierarchy.html"])
    assert copies_in(killed) == ["page"]


def test_a_folder_in_a_files_place_is_refused(tmp_path):
    (tmp_path / "results.json").mkdir()
    with pytest.raises(ClfError, match=r"overwrite results\.json"):
        claim(tmp_path, ["results.json"])


def test_the_stored_record_vouches_for_the_stored_results(tmp_path):
    shutil.copy(STORED / "results.json", tmp_path)
    shutil.copy(STORED / "clf-run.json", tmp_path / RECORD)
    claim(tmp_path, ["results.json"])
    assert copies_in(tmp_path) == []
