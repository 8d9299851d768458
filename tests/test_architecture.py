import ast
import subprocess
import sys
from pathlib import Path

import clf_core
from clf_core.settings import Settings

PACKAGE = Path(clf_core.__file__).parent
LAYERS = [
    {"support", "settings", "corpus", "formats", "hierarchy", "suites"},
    {"models"},
    {"training", "evaluation"},
    {"suggestions"},
    {"experiments"},
    {"views"},
    {"commands", "notebook", "cli", "train"},
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names}


def imports_at_run_time(node):
    """Dotted names. `from a import b` is `a.b`, as b may be a module."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ImportFrom):
            assert not child.level, "a relative import would escape these checks"
            yield from (f"{child.module}.{name.name}" for name in child.names)
        elif isinstance(child, ast.Import):
            yield from (name.name for name in child.names)
        elif not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield from imports_at_run_time(child)


IMPORTS = [
    (path.relative_to(PACKAGE.parent).with_suffix("").parts, tuple(imported.split(".")))
    for path in PACKAGE.rglob("*.py")
    if path != PACKAGE / "__init__.py"
    for imported in imports_at_run_time(ast.parse(path.read_text(encoding="utf-8")))
]


def test_imports_go_one_way():
    """Modules outside the layers, such as `errors`, lie below them all."""
    levels = LEVEL | dict.fromkeys(clf_core.__all__, len(LAYERS))  # the package imports any layer
    assert not [
        (module, imported)
        for module, imported in IMPORTS
        if imported[0] == "clf_core" and len(imported) > 1
        if levels.get(imported[1], -1) > LEVEL.get(module[1], -1)
    ]


def test_every_subpackage_is_in_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} <= {*LEVEL, "settings"}


def test_the_hierarchy_knows_nothing_of_torch_and_losses_nothing_of_corpora():
    assert not [m for m, imported in IMPORTS if imported[0] == "torch" and LEVEL.get(m[1], 0) == 0]
    of_losses = {imported[0] for m, imported in IMPORTS if m[1:] == ("models", "losses")}
    assert of_losses == {"math", "torch"}


def test_reading_corpora_and_merging_labels_do_without_torch():
    program = "import sys, clf_core.cli; clf_core.Run().candidates; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_every_public_name_exists_and_is_documented():
    manual = (PACKAGE.parent / "docs" / "api.md").read_text(encoding="utf-8")
    assert all(getattr(clf_core, name) and f"`{name}" in manual for name in clf_core.__all__)


def test_every_parameter_is_documented():
    manual = "".join(page.read_text("utf-8") for page in (PACKAGE.parent / "docs").glob("*.md"))
    assert [name for name in Settings.model_fields if f"`{name}`" not in manual] == []
