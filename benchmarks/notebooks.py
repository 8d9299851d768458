"""Every notebook on the `open` suite: what it records, and its outputs, which are stored in it.

It needs Chromium, for a picture of each figure. The outputs quote no corpus.
"""

import os
import shutil
from pathlib import Path
from typing import Any

import nbformat

from clf_core import load_results
from clf_core.course.runner import find_notebooks, run_notebooks
from clf_core.course.theme import STATIC_FIGURES
from clf_core.support.keys import PLANS_USED
from clf_core.support.locations import NOTEBOOKS
from clf_core.support.storage import write_text

PUBLISHED = {
    "02": ("suggestions",),
    "06": ("schemes", "unseen"),
    "07": ("fine_grained",),
    "09": ("tagging",),
    "12": ("errors",),
}
_ON_THEIR_OWN_FILES = ("00", "10", "11")
CASES = [
    {"notebook": number}
    if number in _ON_THEIR_OWN_FILES
    else {"notebook": number, "suite": "open", "show_text": False}
    for number in (path.name[:2] for path in find_notebooks())
]


def measure(notebook: str, **parameters: Any) -> dict[str, Any]:
    os.environ[STATIC_FIGURES] = "1"
    if chromium := shutil.which("chromium"):
        os.environ.setdefault("BROWSER_PATH", chromium)
    folder = run_notebooks(parameters, [notebook])
    [path] = find_notebooks(only=[notebook])
    write_text(NOTEBOOKS / path.name, _without_traces_of_papermill(folder / path.name))
    results = load_results(folder / "results.json") if notebook in PUBLISHED else {}
    PLANS_USED.update(key for name in PUBLISHED.get(notebook, ()) for key in results[name]["plans"])
    left_out = ("suite", "sample", "parameters", "plans", "destinations")
    return {
        name: {key: value for key, value in results[name].items() if key not in left_out}
        for name in PUBLISHED.get(notebook, ())
    }


def _without_traces_of_papermill(path: Path) -> str:
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata.pop("papermill", None)
    notebook.cells = [c for c in notebook.cells if "injected-parameters" not in c.metadata.tags]
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.tags else {}
    return str(nbformat.writes(notebook)) + "\n"
