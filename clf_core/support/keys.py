"""Keys for the cache: a hash of some values, and of the code that they would run."""

import ast
import hashlib
import pickle
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import FunctionType, SimpleNamespace
from typing import Any

from clf_core.support.storage import fingerprint

_ROOT = Path(__file__).parents[2]
_STARTED = time.time()
# These change no model: a key has the sentences as they were read, and answers are not cached.
_WITHOUT_EFFECT = (
    "clf_core.support",
    "clf_core.text",
    "clf_core.data",
    "clf_core.toolkit.predicting.models",
)
_PLAIN = {str, bytes, int, float, bool, tuple, list, dict, type(None)}
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)
# The key of each plan that this process has trained or found in the cache. Figures record them.
PLANS_USED: set[str] = set()


@dataclass(frozen=True)
class Keyed:
    """A function or class from outside CLF, with a `key` that changes whenever its code does."""

    function: Callable[..., Any]
    key: object

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.function(*arguments, **keywords)


def key_of(*values: object) -> str:
    """Values count by their content, or by their `key` or `identity` if they have one.

    A function counts by its code and by all the values that it holds, so nothing that it reads can
    be forgotten.
    """
    digest = hashlib.sha256()
    _Hasher(SimpleNamespace(write=digest.update)).dump(values)
    return digest.hexdigest()[:24]


class _Hasher(pickle.Pickler):
    """pickle only walks the values here. What it writes is hashed, and never stored or loaded."""

    def __init__(self, file: Any) -> None:
        super().__init__(file, protocol=4)
        self.fast = True  # or it would matter which equal values are one object
        self._definition = cache(_definition)

    def persistent_id(self, value: Any) -> object:
        """What is hashed in the value's place, or None for the value itself."""
        if type(value) in _PLAIN:
            return None
        if isinstance(value, type | FunctionType):
            return self._definition(value)
        if isinstance(value, set | frozenset):
            return sorted(map(key_of, value))
        if hasattr(value, "cache_info"):  # from functools.cache
            return [value.__wrapped__]
        if hasattr(value, "requires_grad"):  # a tensor
            return value.detach().cpu().numpy()
        key = getattr(value, "key", None) or getattr(value, "identity", None)
        return key and [type(value), key]


def _definition(value: type | FunctionType) -> str:
    name: list[object] = [value.__module__, value.__qualname__]
    if not value.__module__.startswith("clf_core."):
        return key_of(name)
    name.append(cache_key(value.__module__))
    if isinstance(value, FunctionType):  # the instructions tell one lambda from another
        held = [cell.cell_contents for cell in value.__closure__ or ()]
        name += value.__code__.co_code, value.__code__.co_names, held, value.__defaults__
    return key_of(name)


def cache_key(module: str, *data: object) -> str:
    """`module` names the code that makes the entry. What it imports of CLF counts too."""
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
    file = _source_file(module)
    tree = ast.parse(file.read_bytes())
    imported = [
        name
        for name in _imported_names(tree)
        if name.startswith("clf_core.") and not name.startswith(_WITHOUT_EFFECT)
        if _source_file(name).is_file()
    ]
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node) is not None:
            del node.body[0]
    # A file that was edited while this process ran may differ from the code in its memory.
    edited = _STARTED < file.stat().st_mtime <= time.time()
    return fingerprint(ast.dump(tree), *[_STARTED] * edited), imported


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
