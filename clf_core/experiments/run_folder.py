"""The run folder's record of what CLF wrote there, so that a run replaces nothing of the user's."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import Field

from clf_core.experiments.unrecorded_files import looks_like_clfs
from clf_core.support.errors import ClfError
from clf_core.support.progress import say
from clf_core.support.storage import file_sha256, replacing, write_json
from clf_core.support.versioned import Schema, read_json_as

RECORD = ".clf-run.json"


class _Record(Schema):
    format: Literal["clf-run"] = "clf-run"
    version: int = 1
    sha256: dict[str, str] = Field(default_factory=dict)
    unfinished: set[str] = Field(default_factory=set)  # being written, or left so by a kill


def claim(folder: Path, names: Sequence[str], notebooks: Sequence[Path] = ()) -> None:
    """Refuse unless each of these files is absent, or CLF's and unchanged.

    One that seems to be CLF's, but has no hash to prove it unchanged, is copied to `replaced/`.
    `notebooks` are those about to be run, by which their executed copies are known.
    """
    if not any((folder / name).exists() for name in names):
        return
    with _editing_record(folder) as record:
        hashes = {name: _hash(folder / name) for name in names if (folder / name).exists()}
        unproven = [name for name, now in hashes.items() if record.sha256.get(name) != now]
        users = [name for name in unproven if not _may_be_clfs(folder, name, record, notebooks)]
        if users:
            raise ClfError(
                f"the run would overwrite {', '.join(users)} in {folder}, which CLF did not write "
                "or which changed since. Move or delete what is named, or choose another --out."
            )
        for name in unproven:
            copy = folder / "replaced" / name
            with replacing(copy.with_stem(f"{copy.stem}.{hashes[name][:8]}")) as draft:
                draft.write_bytes((folder / name).read_bytes())
        record.sha256.update(hashes)
    if unproven:
        say(f"{folder / 'replaced'} keeps a copy of {', '.join(unproven)}, in case of edits.")


@contextmanager
def writing(folder: Path, names: Sequence[str]) -> Iterator[None]:
    """Claim these files, and afterwards record them as CLF's, even if the block fails."""
    claim(folder, names)
    with _editing_record(folder) as record:
        record.unfinished.update(names)
    try:
        yield
    finally:
        with _editing_record(folder) as record:
            record.unfinished.difference_update(names)
            record.sha256.update({n: _hash(folder / n) for n in names if (folder / n).is_file()})


def _may_be_clfs(folder: Path, name: str, record: _Record, notebooks: Sequence[Path]) -> bool:
    if not (folder / name).is_file():
        return False
    if name in record.unfinished:
        return True
    return name not in record.sha256 and looks_like_clfs(folder / name, notebooks)


def _hash(path: Path) -> str:
    return file_sha256(path) if path.is_file() else "not a file"


@contextmanager
def _editing_record(folder: Path) -> Iterator[_Record]:
    path, remedy = folder / RECORD, "Remove it and run again."
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f"{RECORD}.lock"):
            record = read_json_as(_Record, path, remedy) if path.exists() else _Record()
            yield record
            write_json(path, record.model_dump(mode="json"))
    except OSError as error:
        raise ClfError(
            f"cannot use {error.filename or folder}: {error.strerror}. Choose another --out."
        ) from error
