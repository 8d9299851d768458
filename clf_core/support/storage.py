"""Writing that a kill or a full disk cannot leave half done, and content fingerprints."""

import hashlib
import json
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from clf_core.support.errors import ClfError


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a path to make a file or folder at; it becomes `target` only if the block succeeds."""
    draft = _beside(target, "draft")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        if draft.is_dir() and target.is_dir():
            # A folder cannot be renamed over another, so the old one steps aside first.
            old = target.rename(_beside(target, "old"))
            draft.rename(target)
            shutil.rmtree(old)
        else:
            draft.replace(target)
    except OSError as error:
        raise ClfError(
            f"cannot write {target}: {error.strerror or error}. "
            "Free some space or choose another folder, then run again."
        ) from error
    finally:
        if draft.is_dir():
            shutil.rmtree(draft, ignore_errors=True)
        elif draft.exists():
            draft.unlink()


def remove_drafts(folder: Path) -> None:
    for draft in folder.parent.glob(f".{folder.name}.*.draft"):
        shutil.rmtree(draft, ignore_errors=True)


def write_text(target: Path, text: str) -> None:
    with replacing(target) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def write_json(target: Path, value: object) -> None:
    write_text(target, json.dumps(value, indent=1, ensure_ascii=False) + "\n")


def fingerprint(*parts: object) -> str:
    """A short hash of JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]


def file_sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _beside(target: Path, role: str) -> Path:
    return target.with_name(f".{target.name}.{uuid.uuid4().hex[:8]}.{role}")
