"""A model's folder: what its manifest says, and which of its files a save may replace."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from clf_core.support.errors import ClfError, InputError
from clf_core.support.storage import drafting, file_sha256, remove_dead_drafts
from clf_core.support.versioned import Schema, read_json_as

MANIFEST = "model.json"
REMEDY = "Copy the model's folder again, or save it anew with `clf run`."


class NamedEncoder(Schema):
    name: str
    embeddings_sha256: str
    sizes: dict[str, int] = Field(default_factory=dict)  # of its config, if it was cut down


class Manifest(Schema):
    """`older` turns the manifests of versions 1 to 3, which name no head, into this one."""

    format: Literal["clf-model"] = "clf-model"
    version: int = 4
    kind: Literal["typer", "tagger"]
    encoder: Literal["frozen", "finetuned", "lstm", "bilstm"]
    named_encoder: NamedEncoder | None = None  # in place of a copy
    sizes: dict[str, int]
    head: Literal["types", "spans", "tags", "older_tagger"] = "types"
    head_sizes: dict[str, Any] = Field(default_factory=dict)
    groups: tuple[str, ...] = Field((), exclude=True)  # versions 2 and 3 only
    beta: float = 0.0
    calibration: dict[str, Any] = Field(default_factory=dict)
    about: dict[str, Any]
    sha256: dict[str, str]


def read_manifest(folder: Path) -> Manifest:
    """After checking every file that it lists."""
    if not (folder / MANIFEST).is_file():
        raise ClfError(
            f"{folder} is no model: it has no {MANIFEST}. `clf run` saves models/typer and "
            "models/tagger."
        )
    manifest = read_json_as(Manifest, folder / MANIFEST, REMEDY)
    for name, digest in manifest.sha256.items():
        if not (folder / name).is_file() or file_sha256(folder / name) != digest:
            raise InputError(folder / name, None, f"missing, cut short or changed. {REMEDY}")
    return manifest


def files_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def replaceable_files(folder: Path) -> set[str]:
    """Those of the model that CLF saved here before. Any other folder must be new or empty."""
    remove_dead_drafts(folder / MANIFEST)
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return set()
    with suppress(OSError, ValueError, LookupError, TypeError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] == "clf-model":
            return {MANIFEST, *manifest["sha256"]} & set(files_in(folder))
    raise ClfError(
        f"{folder} holds something other than a model of CLF, so nothing was saved there. "
        "Choose a new folder, or empty this one."
    )


@contextmanager
def replacing_model(folder: Path) -> Iterator[Path]:
    """Yield a new folder to fill. If that succeeds, its files replace the earlier model's."""
    folder = folder.expanduser().resolve()
    earlier = replaceable_files(folder)
    remove_dead_drafts(folder)  # where releases before format 4 left theirs
    with drafting(folder / MANIFEST) as draft:
        draft.mkdir()
        yield draft
        # The manifest goes first: after a kill it still lists what a new save may replace.
        names = sorted(files_in(draft), key=lambda name: name != MANIFEST)
        if foreign := [name for name in names if name not in earlier and (folder / name).exists()]:
            raise ClfError(
                f"{folder / foreign[0]} is not part of the model there, so nothing was saved. "
                "Move it, or choose a new folder."
            )
        for name in names:
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copymode(draft / MANIFEST, draft / name)  # safetensors lets only its owner read
        for name in earlier.difference(names):
            (folder / name).unlink()
        for name in names:
            (draft / name).replace(folder / name)
