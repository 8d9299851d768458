"""Finished work, kept in a folder under a key from `keys.py`."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from clf_core.support.errors import ClfError
from clf_core.support.locations import cache_folder
from clf_core.support.progress import say
from clf_core.support.storage import replacing

T = TypeVar("T")
_DAMAGE = (ClfError, OSError, ValueError, EOFError)


def cached_folder(kind: str, key: str, build: Callable[[Path], None], *, wait: bool = True) -> Path:
    """The folder that `build` fills, made once. A second run that wants it waits for the first."""
    folder = cache_folder() / kind / key
    if not folder.is_dir():
        with _lock(folder).acquire(blocking=wait):
            if not folder.is_dir():
                _fill(folder, build)
    return folder


def fill_unless_taken(kind: str, key: str, build: Callable[[Path], None]) -> None:
    """As `cached_folder`, but leave the entry to a run that is already making it."""
    with suppress(Timeout):
        cached_folder(kind, key, build, wait=False)


def peek(kind: str, key: str, read: Callable[[Path], T]) -> T | None:
    """The entry, if it is there and whole. This never waits."""
    with suppress(*_DAMAGE):
        return read(cache_folder() / kind / key)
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
