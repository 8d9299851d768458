"""The notebooks as they are stored, with the outputs of a real run."""

import re
import subprocess

import nbformat
import papermill
import pytest

from clf_core.course.runner import find_notebooks
from clf_core.data.suites.split_corpus import SPLITS
from clf_core.support.locations import NOTEBOOKS
from clf_core.toolkit.settings import Settings

each_notebook = pytest.mark.parametrize("path", find_notebooks(), ids=lambda path: path.stem)


@each_notebook
def test_the_parameters_cell_states_the_true_defaults(path):
    [cell] = [c for c in nbformat.read(path, 4).cells if "parameters" in c.metadata.get("tags", ())]
    assert cell.source.startswith("# Parameters")
    exec(cell.source, {}, stated := {})
    assert Settings.parse(stated).model_dump() == Settings().model_dump()
    assert papermill.inspect_notebook(path).keys() == stated.keys()
    assert len(stated) <= 8


@each_notebook
def test_outputs_show_in_a_static_preview(path):
    outputs = [
        output for cell in nbformat.read(path, 4).cells for output in cell.get("outputs", ())
    ]
    assert outputs
    assert not re.search(r"[\s'\"]/(tmp|home|root|work|Users)/", str(outputs))
    assert path.stat().st_size < 1_500_000
    assert not [output for output in outputs if output.get("name") == "stderr" or "ename" in output]
    figures = [o.data for o in outputs if "application/vnd.plotly.v1+json" in o.get("data", ())]
    # JupyterLab would show a PNG at its full width, and scroll sideways in a narrow window.
    assert all("image/svg+xml" in figure and "image/png" not in figure for figure in figures)


def test_no_sentence_of_a_real_corpus_is_in_the_project(paper_run):
    def runs(text):
        words = re.findall(r"[a-z]{2,}", text.lower())
        return set(zip(*(words[n:] for n in range(10)), strict=False))

    root = NOTEBOOKS.parent
    tracked = subprocess.check_output(["git", "ls-files"], cwd=root, text=True).splitlines()
    texts = [(root / name).read_text("utf-8", "ignore") for name in tracked if name[-4:] != ".png"]
    ours = set().union(*(runs(re.sub(r"[\w+/=]{200,}", "", text)) for text in texts))
    corpora = paper_run.suite.corpora.values()
    assert not [s.text for c in corpora for x in SPLITS for s in c.split(x) if runs(s.text) & ours]
