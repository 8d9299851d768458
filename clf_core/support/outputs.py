"""The one writer of files that users see. It never costs them anything that they made.

It knows its own files by their hashes. A run folder holds the record of those in it, and the cache
that of any other. Without a record, a file is taken for the user's.
"""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import Field

from clf_core.support.errors import ClfError
from clf_core.support.locations import cache_folder
from clf_core.support.progress import say
from clf_core.support.storage import file_sha256, fingerprint, replacing, write_json
from clf_core.support.versioned import Schema, read_json_as

RECORD = ".clf-run.json"


class _Record(Schema):
    format: Literal["clf-run"] = "clf-run"
    version: int = 1
    sha256: dict[str, str] = Field(default_factory=dict)
    unfinished: set[str] = Field(default_factory=set, exclude=True)  # as release 0.1 wrote it


@contextmanager
def writing(target: Path, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """As `replacing`, but never over `inputs`. A file that is not as CLF left it is copied."""
    refuse_inputs(target, inputs)
    target = target.resolve()
    path, name = _record_of(target)
    with replacing(target) as draft:
        yield draft
        written = file_sha256(draft)
        if target.exists() and file_sha256(target) != written and not _is_as_written(target):
            say(f"{target} may hold your own work, so a copy is kept as {keep_copy(target).name}.")
    with suppress(OSError, ClfError):  # the only cost is a needless copy next time
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            write_json(path, _Record(sha256=_read(path).sha256 | {name: written}).model_dump())


def write_output(target: Path, text: str, inputs: Iterable[Path] = ()) -> None:
    with writing(target, inputs) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def refuse_inputs(target: Path, inputs: Iterable[Path]) -> None:
    """Call it before long work too. A link counts, as does a file in a folder of `inputs`."""
    if not target.exists():
        return
    if not target.is_file():
        raise ClfError(f"{target} is not a file, so it cannot be written. Choose another name.")
    if _is_among(target, inputs):
        raise ClfError(f"{target} is among the inputs. Write the output elsewhere.")


def spare_name(target: Path, inputs: Sequence[Path]) -> Path:
    """For a file that users edit and give back: `NAME_2` and so on, once `target` is theirs."""
    path, number = target, 1
    while path.exists() and (_is_among(path, inputs) or not _is_as_written(path)):
        path = target.with_stem(f"{target.stem}_{(number := number + 1)}")
    return path


def keep_copy(path: Path) -> Path:
    copy = path.with_name(f"{path.name}.{file_sha256(path)[:8]}.bak")
    with replacing(copy) as draft:
        shutil.copy2(path, draft)
    return copy


def start_record(folder: Path) -> None:
    """So that the folder knows its own files, wherever it is moved."""
    if not (folder / RECORD).exists():
        write_json(folder / RECORD, _Record().model_dump())


def _is_among(target: Path, inputs: Iterable[Path]) -> bool:
    places = (target, *target.resolve().parents)
    return any(source.samefile(each) for source in inputs if source.exists() for each in places)


def _is_as_written(target: Path) -> bool:
    path, name = _record_of(target.resolve())
    return target.is_file() and file_sha256(target) == _read(path).sha256.get(name)


def _record_of(target: Path) -> tuple[Path, str]:
    for folder in target.parents:
        if (folder / RECORD).exists():
            return folder / RECORD, target.relative_to(folder).as_posix()
    return cache_folder() / "outputs" / f"{fingerprint(str(target.parent))}.json", target.name


def _read(path: Path) -> _Record:
    return read_json_as(_Record, path, "Remove it and run again.") if path.exists() else _Record()
