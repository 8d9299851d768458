"""Finished work, kept in a folder under a key that is made of its data and its code."""

import ast
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from clf_core.support.errors import ClfError
from clf_core.support.locations import cache_folder
from clf_core.support.progress import say
from clf_core.support.storage import fingerprint, replacing

_ROOT = Path(__file__).parents[2]
_STARTED = time.time()
# These change no model: a key has the sentences as they were read, and answers are not cached.
_WITHOUT_EFFECT = ("clf_core.support", "clf_core.data", "clf_core.toolkit.predict")
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)
T = TypeVar("T")
_DAMAGE = (ClfError, OSError, ValueError, EOFError)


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


def cached_folder(kind: str, key: str, build: Callable[[Path], None]) -> Path:
    """The folder that `build` fills, made once. A second run that wants it waits for the first."""
    folder = cache_folder() / kind / key
    if not folder.is_dir():
        with _lock(folder):
            if not folder.is_dir():
                _fill(folder, build)
    return folder


def fill_unless_taken(kind: str, key: str, build: Callable[[Path], None]) -> None:
    """As `cached_folder`, but leave the entry to a run that is already making it."""
    folder = cache_folder() / kind / key
    if not folder.is_dir():
        with suppress(Timeout), _lock(folder).acquire(blocking=False):
            if not folder.is_dir():
                _fill(folder, build)


def peek(kind: str, key: str, read: Callable[[Path], T]) -> T | None:
    """The entry, if it is there and whole. This never waits."""
    folder = cache_folder() / kind / key
    with suppress(*_DAMAGE):
        return read(folder) if folder.is_dir() else None
    return None


def cached(kind: str, key: str, build: Callable[[Path], None], read: Callable[[Path], T]) -> T:
    """As `cached_folder`, and then read. An entry that was damaged on disk is made again."""
    folder = cached_folder(kind, key, build)
    try:
        return read(folder)
    except _DAMAGE:
        say(f"The cache entry {folder} is damaged; making it again.")
    with _lock(folder):
        _fill(folder, build)
    return read(folder)


def _fill(folder: Path, build: Callable[[Path], None]) -> None:
    shutil.rmtree(folder, ignore_errors=True)  # a damaged entry
    with replacing(folder) as draft:
        draft.mkdir()
        build(draft)


def _lock(folder: Path) -> FileLock:
    path = folder.with_suffix(".lock")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    except OSError as error:
        raise ClfError(
            f"cannot write to the cache in {folder.parent}: {error.strerror}. "
            "Free some space, or set CLF_CACHE to another folder."
        ) from error
    return FileLock(path)
