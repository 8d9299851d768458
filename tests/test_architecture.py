"""What import-linter, which holds the layers in `make lint`, cannot see."""

import ast
import re
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import nbformat
import pytest

import clf_core
from clf_core.course.runner import find_notebooks
from clf_core.toolkit.settings import Settings

PACKAGE = Path(clf_core.__file__).parent
DOCS = PACKAGE.parent / "docs"
FOR_NOTEBOOKS = [
    *("clf_core", "clf_core.course"),
    *(f"clf_core.method.{name}" for name in ("text", "hierarchy", "model", "training")),
]


@pytest.mark.parametrize(
    ("program", "unloaded"),
    [
        ("import clf_core.method.training", "clf_core.data pandas plotly ipywidgets anywidget"),
        ("import clf_core.cli; clf_core.Run().candidates", "torch plotly"),
    ],
)
def test_nothing_needless_is_loaded(program, unloaded):
    command = [sys.executable, "-c", f"import sys; {program}; print(*sys.modules)"]
    assert not {*subprocess.check_output(command, text=True).split()} & {*unloaded.split()}


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_notebooks_import_only_from_the_documented_modules():
    cells = (cell for path in find_notebooks() for cell in nbformat.read(path, 4).cells)
    used = {
        name for cell in cells for name in re.findall(r"from (clf_core\S*) import", cell.source)
    }
    assert used == set(FOR_NOTEBOOKS)


@pytest.mark.parametrize("name", FOR_NOTEBOOKS)
def test_every_public_name_exists_and_is_documented(name):
    module, manual = import_module(name), (DOCS / "api.md").read_text(encoding="utf-8")
    assert all(hasattr(module, each) for each in module.__all__)
    assert [each for each in module.__all__ if not re.search(rf"`{each}\b", manual)] == []


def test_the_reading_order_has_every_file_of_the_method():
    order = import_module("clf_core.method").__doc__
    files = [f"{path.parent.name}/{path.stem}" for path in PACKAGE.glob("method/*/[a-z]*.py")]
    assert [name for name in files if f"    {name} " not in order] == []


def test_every_file_that_the_tour_names_exists():
    tour = (DOCS / "architecture.md").read_text(encoding="utf-8")
    named = [name for name in re.findall(r"`([\w/]+\.py)`", tour) if not name.startswith("tests/")]
    assert named and not [name for name in named if not list(PACKAGE.rglob(name))]


def test_every_parameter_is_documented():
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    assert [name for name in Settings.model_fields if f"`{name}`" not in manual] == []
