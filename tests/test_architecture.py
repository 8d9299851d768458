import ast
import subprocess
import sys
from pathlib import Path

import clf_core
from clf_core.settings import Settings

PACKAGE = Path(clf_core.__file__).parent
LAYERS = [
    {"corpus", "hierarchy"},
    {"models"},
    {"training", "evaluation"},
    {"suggestions"},
    {"run"},
    {"views"},
    {"notebook", "runner", "cli", "train"},
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names}


def imports_at_run_time(node):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ImportFrom) and (child.module or "").startswith("clf_core."):
            yield child.module.split(".")[1]
        elif not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield from imports_at_run_time(child)


def test_imports_go_one_way():
    upward = {
        (str(path.relative_to(PACKAGE)), imported)
        for path in PACKAGE.rglob("*.py")
        for imported in imports_at_run_time(ast.parse(path.read_text(encoding="utf-8")))
        if LEVEL.get(imported, -1) > LEVEL.get(path.relative_to(PACKAGE).parts[0].split(".")[0], -1)
    }
    assert {(path, name) for path, name in upward if path != "__init__.py"} == set()


def test_reading_corpora_and_merging_labels_do_without_torch():
    program = "import sys, clf_core.cli; clf_core.Run().candidates; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_every_public_name_exists_and_is_documented():
    manual = (PACKAGE.parent / "docs" / "api.md").read_text(encoding="utf-8")
    assert all(getattr(clf_core, name) and f"`{name}" in manual for name in clf_core.__all__)


def test_every_parameter_is_documented():
    manual = "".join(page.read_text("utf-8") for page in (PACKAGE.parent / "docs").glob("*.md"))
    assert [name for name in Settings.model_fields if f"`{name}`" not in manual] == []
