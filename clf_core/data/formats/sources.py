"""Files as bytes, wherever they lie: on disk, gzipped, in a folder or in a zip."""

import gzip
import io
import json
import lzma
import os
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from clf_core.support import limits
from clf_core.support.errors import InputError

BLOCK_BYTES = 1 << 20
_GZIP_MAGIC = b"\x1f\x8b"
# zipfile raises RuntimeError for a password and ValueError for some damaged headers.
_DAMAGE = (EOFError, RuntimeError, ValueError, lzma.LZMAError, zipfile.BadZipFile, zlib.error)


@dataclass(frozen=True)
class Source:
    """One file. It can be opened any number of times."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]
    # Finds another file by its path from this one's folder.
    neighbour: Callable[[str], "Source | None"] = lambda _: None
    in_archive: bool = False

    @property
    def path(self) -> PurePosixPath:
        """The name as it would be once gunzipped."""
        return PurePosixPath(re.sub(r"(?i)\.gz$", "", self.name.replace(os.sep, "/")))

    def beside(self, *paths: str) -> "Source | None":
        """The first of these neighbours that exists."""
        return next(filter(None, map(self.neighbour, paths)), None)

    def blocks(self) -> Iterator[bytes]:
        """The content, gunzipped if it is gzip."""
        with _explaining(self.name), ExitStack() as stack:
            stream: IO[bytes] | gzip.GzipFile = stack.enter_context(self.open())
            compressed = stream.read(2) == _GZIP_MAGIC
            stream.seek(0)
            if compressed:
                stream = stack.enter_context(gzip.GzipFile(fileobj=stream))
            expanded = 0
            while block := stream.read(BLOCK_BYTES):
                expanded += len(block)
                if expanded > self.size and not (compressed or self.in_archive):
                    problem = "grew while it was read. Wait until it is whole, or write elsewhere."
                    raise InputError(self.name, None, problem)
                check_expansion(self.name, self.size, expanded)
                yield block

    def whole(self) -> bytes:
        return _gather(self.name, self.blocks(), self.size)

    def json(self) -> object:
        """The value in a file that describes a corpus."""
        try:
            return json.loads(self.whole())
        except (ValueError, RecursionError):
            raise InputError(self.name, None, "is not valid JSON. Save it again.") from None


def check_expansion(name: str, stored: int, expanded: int) -> None:
    if expanded > max(limits.FREE_EXPANSION_BYTES, stored * limits.MAX_EXPANSION_RATIO):
        raise InputError(
            name,
            None,
            f"expands to more than {limits.MAX_EXPANSION_RATIO} times its size, the limit for "
            "compressed files. If you trust it, unpack it and read the result.",
        )


def locate(name: str | os.PathLike[str], stack: ExitStack) -> Source | list[Source]:
    """The file at this path, or the files under it. The path may lead into a zip."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for a name like ~$a)
    with _explaining(str(path)):
        if path.is_dir():
            return list(map(_disk_file, _folder_files(path)))
        if path.is_file():
            return _disk_file(path)
        if path.exists():
            with path.open("rb") as stream:
                return piped(str(path), stream)
        archive = next((parent for parent in path.parents if parent.is_file()), None)
        if archive is None or not zipfile.is_zipfile(archive):
            raise InputError(path, None, "does not exist. Check the path.")
    members = zip_members(_disk_file(archive), stack)
    inner = path.relative_to(archive).as_posix()
    if inner in members:
        return members[inner]
    if found := [source for each, source in members.items() if each.startswith(f"{inner}/")]:
        return found
    folders = sorted({posixpath.dirname(name) or "." for name in members})
    raise InputError(
        archive, None, f"holds no {inner!r}. Its folders are: {', '.join(folders[:10])}."
    )


def piped(name: str, stream: IO[bytes]) -> Source:
    """A pipe can be read only once, so it is held whole."""
    content = _gather(name, iter(partial(stream.read, BLOCK_BYTES), b""))
    return Source(name, len(content), partial(io.BytesIO, content))


def holds(path: Path, file: os.stat_result) -> bool:
    """Whether reading `path` would read `file`, under whatever name."""
    with _explaining(str(path)):
        # One of the parents may be the zip that the path leads into.
        paths = _folder_files(path) if path.is_dir() else [path, *path.parents]
        return any(each.is_file() and os.path.samestat(each.stat(), file) for each in paths)


def open_zip(source: Source, stack: ExitStack) -> zipfile.ZipFile:
    with _explaining(source.name):
        archive = stack.enter_context(zipfile.ZipFile(stack.enter_context(source.open())))
    _check_count(source.name, len(archive.infolist()))
    # zipfile never reads past a declared size, so the sum can be trusted.
    check_expansion(source.name, source.size, sum(i.file_size for i in archive.infolist()))
    return archive


def zip_members(source: Source, stack: ExitStack) -> dict[str, Source]:
    archive = open_zip(source, stack)
    members: dict[str, Source] = {}

    def find(folder: str, relative: str) -> Source | None:
        return members.get(posixpath.normpath(posixpath.join(folder, relative)))

    for info in sorted(archive.infolist(), key=lambda info: _natural(info.filename)):
        name = posixpath.normpath(info.filename.replace("\\", "/"))
        parts = re.sub(r"\.(?=[^/]+/(cur|new)/)", "", name).split("/")  # a Maildir's .Sent is read
        if info.filename.endswith(("/", "\\")) or any(map(_is_hidden, parts)):
            continue
        if name in members:
            raise InputError(source.name, None, f"holds {name!r} twice. Pack it again.")
        members[name] = Source(
            f"{source.name}/{name}",
            # The stored size, so that a gzip inside cannot multiply the allowed expansion.
            max(info.compress_size, info.file_size // limits.MAX_EXPANSION_RATIO + 1),
            partial(archive.open, info),
            partial(find, posixpath.dirname(name)),
            in_archive=True,
        )
    return members


def _disk_file(path: Path) -> Source:
    def find(relative: str) -> Source | None:
        other = Path(os.path.normpath(path.parent / relative))
        # Unlike Path.is_file, this does not raise for a name that is too long.
        return _disk_file(other) if os.path.isfile(other) else None  # noqa: PTH113

    size = path.stat().st_size if path.exists() else 0  # a broken link fails when it is read
    return Source(str(path), size, lambda: path.open("rb"), find)


def _folder_files(folder: Path) -> list[Path]:
    def keep(error: OSError) -> None:
        paths.append(Path(error.filename))

    paths: list[Path] = []
    visited: set[Path] = set()
    for parent, folders, names in os.walk(folder, onerror=keep, followlinks=True):
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        # A Maildir hides its folders, as .Sent.
        shown = (n for n in folders if not _is_hidden(n) or os.path.isdir(Path(parent, n, "cur")))  # noqa: PTH112
        folders[:] = sorted(shown)
        paths += (Path(parent, name) for name in names if not _is_hidden(name))
        _check_count(str(folder), len(paths))
    paths.sort(key=lambda path: _natural(str(path)))
    # A broken link or a locked folder is kept, so that it is reported; pipes and devices are not.
    return [path for path in paths if path.is_file() or path.is_dir() or not path.exists()]


def _is_hidden(name: str) -> bool:
    return name != ".." and name.startswith((".", "__MACOSX", "~$"))


def _natural(name: str) -> str:
    """Sorts part2 before part10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name)


def _gather(name: str, blocks: Iterator[bytes], expected: int = 0) -> bytes:
    content = io.BytesIO()
    for block in blocks:
        content.write(block)
        if max(expected, content.tell()) > limits.MAX_FILE_BYTES:
            raise InputError(
                name,
                None,
                f"is over {limits.MAX_FILE_BYTES:,} bytes, the limit for a file that is read "
                "whole. Split it, or save it as JSON Lines.",
            )
    return content.getvalue()


def _check_count(name: str, count: int) -> None:
    if count > limits.MAX_MEMBERS:
        raise InputError(
            name, None, f"holds more than {limits.MAX_MEMBERS:,} files. Read it in parts."
        )


@contextmanager
def _explaining(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, *_DAMAGE) as error:
        if isinstance(error, OSError) and error.strerror:
            problem = f"cannot be read: {error.strerror}. Check the path and its permissions."
            raise InputError(error.filename or name, None, problem) from None
        problem = f"cannot be unpacked ({error}). Get a whole copy that has no password."
        raise InputError(name, None, problem) from None
