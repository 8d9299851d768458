"""The assignments, run as a class gets them, with the model answers, and with typical mistakes."""

import re

import nbformat
import pytest

from clf_core.course.runner import copy_notebooks, find_notebooks
from clf_core.support.locations import NOTEBOOKS

FOLDER = NOTEBOOKS / "assignments"


@pytest.fixture
def handed_in(tmp_path, monkeypatch, tiny_encoder):
    """The variables of an assignment after a run. `mistake` is an edit of the model answers."""
    monkeypatch.syspath_prepend(FOLDER)
    monkeypatch.chdir(tmp_path)

    def run(name, answered=True, mistake=None, train=False):
        [path] = FOLDER.glob(f"{name}_*.ipynb")
        program = []
        for cell in nbformat.read(path, 4).cells:
            if cell.cell_type == "code" and (train or "def verdicts" not in cell.source):
                program.append(cell.source)
            elif answered and cell.source.startswith("<details>"):
                program += re.findall(r"(?s)```python\n(.*?)```", cell.source)
        quick = {"pretrained": tiny_encoder, "epochs": 1, "hidden_size": 8}
        source = "\n".join(program).replace("settings = {}", f"settings = {quick}")
        if mistake:
            assert mistake[0] in source
            source = source.replace(*mistake)
        exec(source, variables := {})
        return variables

    return run


@pytest.mark.parametrize("name", ["A1", "A2", "A3"])
def test_a_blank_runs_and_earns_nothing_and_the_model_answers_earn_all(handed_in, name):
    assert handed_in(name, answered=False, train=True)["points"] == 0
    assert handed_in(name, train=True)["points"] == 10


@pytest.mark.parametrize(
    ("name", "right", "wrong", "points"),
    [
        ("A1", "min(around", "max(around", 6),
        ("A1", "in mapping.items():", "in [(label, mapping[label])]:", 8),  # as in the paper
        ("A1", "parent[child] = label", "pass", 7),
        ("A2", "[:, None] + transitions,", "[:, None] + transitions.T,", 1),
        ("A2", "np.log(weights)", "np.log(weights > 0)", 8),
        ("A2", "marginals(*free) - marginals(*given)", "marginals(*free) - weights", 8),
        ("A3", "  reason: Both mark countries.\n", "", 6),
        ("A3", "covered(key) != after.covered(key)", "mapping[key] != after.mapping[key]", 7),
        ("A3", "np.unique(sentence,", "np.unique(np.arange(len(sentence)),", 7),
    ],
)
def test_a_typical_mistake_loses_its_points(handed_in, name, right, wrong, points):
    assert handed_in(name, mistake=(right, wrong))["points"] == points


def test_a_classs_copy_has_every_exercise_and_no_answer(tmp_path):
    copy_notebooks(tmp_path, answers=False)
    assert (tmp_path / "assignments" / "grading.py").is_file()
    for source in (*find_notebooks(), *NOTEBOOKS.glob("assignments/*.ipynb")):
        whole, copied = (
            nbformat.read(path, 4).cells
            for path in (source, tmp_path / source.relative_to(NOTEBOOKS))
        )
        assert [c for c in copied if c.cell_type == "code"] == [
            c for c in whole if c.cell_type == "code"
        ]
        text, left = ("\n".join(cell.source for cell in cells) for cells in (whole, copied))
        answers = re.findall(r"(?s)</summary>(.*?)</details>", text)
        assert not [answer for answer in answers if answer.strip() in left]
        assert re.findall(r"\*\*\d\.\*\*", left) == re.findall(r"\*\*\d\.\*\*", text)
