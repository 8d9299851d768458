"""Every cache key is made here, of some data and of the code that works on it."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from clf_core.support.storage import fingerprint

_ROOT = Path(__file__).parents[2]
_WITHOUT_EFFECT = "clf_core.support"  # storage, errors and progress change no result
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)


def cache_key(module: str, *data: object) -> str:
    """`module` names the code that makes the entry. All of CLF that it imports counts too."""
    return fingerprint([_code_of(name)[0] for name in sorted(modules_behind(module))], data)


@cache
def modules_behind(module: str) -> frozenset[str]:
    found, waiting = set(), [module]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += _code_of(name)[1]
    return frozenset(found)


@cache
def _code_of(module: str) -> tuple[str, list[str]]:
    """Its hash and its imports. Comments, docstrings and layout are left out of the hash."""
    tree = ast.parse(_source_file(module).read_bytes())
    imported = [
        name
        for name in _imported_names(tree)
        if name.startswith("clf_core.") and not name.startswith(_WITHOUT_EFFECT)
        if _source_file(name).is_file()
    ]
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node) is not None:
            del node.body[0]
    return fingerprint(ast.dump(tree)), imported


def _imported_names(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)  # may be modules


def _source_file(module: str) -> Path:
    path = _ROOT.joinpath(*module.split("."))
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
