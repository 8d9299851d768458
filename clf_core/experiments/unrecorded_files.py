"""Telling CLF's files in a run folder that has no record of them, as release 0.1.0 left it."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from clf_core.support.storage import file_sha256, fingerprint

_MARKS = {
    "results.json": rb'\{\s*"format": "clf-results"',
    "hierarchy.json": rb'\{\s*"format": "clf-hierarchy"',
    "hierarchy.graphml": rb"(?s).*>clf-hierarchy</data>",
    "hierarchy.html": rb"(?s).*<title>Label hierarchy</title>.*detachedModel\(state\)",
    "uncovered_sample.jsonl": rb'(?:\{"text": .*, "score": [^,]*\}\], "corpus": "[^"]*"\}\n)*\Z',
}
# How the hashes start: of that release's notebooks, by their cells, and of its example's files.
_RELEASED = (
    *("c4bd35d84cc6", "2c3591ead3bd", "b276f1bbdd33", "2ef1a9e69807", "9befd006ed68"),
    *("736a8854d73c", "7815109960e8", "13a5b747198e", "c881307fd964", "5beba413e3a9"),
    *("73193c361778", "7d7f4398182d", "1f6611ca6d0e", "1a19436682a6"),
)
_ADDED_BY_PAPERMILL = {"injected-parameters", "papermill-error-cell-tag"}


def looks_like_clfs(path: Path, notebooks: Sequence[Path]) -> bool:
    """A notebook must have the cells of a released one, or of one of `notebooks`."""
    if path.name in _MARKS:
        return bool(re.match(_MARKS[path.name], path.read_bytes()))
    if path.suffix != ".ipynb":
        return file_sha256(path).startswith(_RELEASED)
    try:
        was_run, cells = "papermill" in json.loads(path.read_bytes())["metadata"], _cells(path)
        same_name = (notebook for notebook in notebooks if notebook.name == path.name)
        return was_run and (cells.startswith(_RELEASED) or cells in map(_cells, same_name))
    except (ValueError, LookupError, TypeError, AttributeError):  # no notebook
        return False


def _cells(notebook: Path) -> str:
    cells = json.loads(notebook.read_bytes())["cells"]
    own = (c for c in cells if _ADDED_BY_PAPERMILL.isdisjoint(c["metadata"].get("tags", ())))
    return fingerprint(["".join(cell["source"]) for cell in own])
