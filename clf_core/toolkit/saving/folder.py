"""A model's folder: safetensors and versioned JSON, which need nothing outside it."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import Field, model_validator
from safetensors import SafetensorError
from torch import Tensor

from clf_core.fast.hub import (
    PREFIX,
    add_difference,
    difference,
    load_bert,
    published_files,
    revision_of,
)
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.encoders import Encoder, FineTunedEncoder, FrozenEncoder, Unit
from clf_core.method.model.heads import Calibration, TypeHead
from clf_core.method.model.lstms import BiLstm, ContextLstm
from clf_core.method.model.model import Model
from clf_core.method.model.spans import SpanHead
from clf_core.method.model.tags import TagHead
from clf_core.support.errors import ClfError, InputError
from clf_core.support.progress import say
from clf_core.support.storage import (
    drafting,
    file_sha256,
    remove_dead_drafts,
    replacing,
    write_json,
    write_text,
)
from clf_core.support.tensors import load_tensors, save_tensors
from clf_core.support.versioned import Schema, read_json_as
from clf_core.text.splitter import Splitter
from clf_core.toolkit.saving.older import OlderTaggerHead, in_todays_keys, upgraded

MANIFEST, DECISIONS, _LEARNT, _LOCK = "model.json", "decisions.yaml", "learnt.txt", ".lock"
REMEDY = "Copy the model's folder again, or save it anew with `clf run`."
SAVED_BY_THE_ENCODER = "encoder.pretrained."
_CUT_DOWN = ("num_attention_heads", "attention_size", "num_hidden_layers", "intermediate_size")
_ENCODERS: tuple[type[Encoder], ...] = (FrozenEncoder, FineTunedEncoder, ContextLstm, BiLstm)
_HEADS = (TypeHead, SpanHead, TagHead, OlderTaggerHead)
Weights = dict[str, Tensor]


class NamedEncoder(Schema):
    """A published encoder."""

    name: str
    revision: str
    sha256: str  # of its files
    sizes: dict[str, int] = Field(default_factory=dict)  # of its config, if it was cut down


class Pattern(Schema):
    corpus: str
    label: str
    text: str
    source: str
    line: int | None


class Manifest(Schema):
    """What `model.json` holds. `older.py` brings that of an earlier version into this form."""

    format: Literal["clf-model"] = "clf-model"
    version: int = 6
    kind: Literal["typer", "tagger"]
    encoder: str  # its `kind`, or `module:name` for a user's own
    named_encoder: NamedEncoder | None = None  # in place of a copy
    sizes: dict[str, int]
    head: Literal["types", "spans", "tags", "older_tagger"] = "types"
    head_sizes: dict[str, Any] = Field(default_factory=dict)
    beta: float = 0.0
    splitter: dict[str, bool] = Field(default_factory=dict)
    calibration: dict[str, Any] = Field(default_factory=dict)
    patterns: list[Pattern] = Field(default_factory=list)
    about: dict[str, Any]
    sha256: dict[str, str]

    _of_any_version = model_validator(mode="before")(in_todays_keys)


def files_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def replaceable_files(folder: Path) -> set[str]:
    """Those of the model that CLF saved here before. Any other folder must be new or empty."""
    remove_dead_drafts(folder / MANIFEST)
    unfinished = {folder / _LOCK, *folder.glob(f".{MANIFEST}.*.draft")}
    if not folder.exists() or (folder.is_dir() and unfinished.issuperset(folder.iterdir())):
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
def reserved(folder: Path) -> Iterator[None]:
    """Keep other processes from saving here, and refuse now what saving would refuse later."""
    folder = folder.expanduser().resolve()
    replaceable_files(folder)
    lock, is_new = FileLock(folder / _LOCK, blocking=False, is_singleton=True), not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise ClfError(
            f"another training will save in {folder}. Wait for it, or choose another folder."
        ) from None
    except OSError as error:
        raise ClfError(f"cannot write in {folder}: {error.strerror}. Choose another.") from error
    try:
        yield
    finally:
        with suppress(OSError):
            if lock.lock_counter == 1:
                (folder / _LOCK).unlink()
            if is_new:
                folder.rmdir()  # if nothing was saved
        lock.release()


@contextmanager
def replacing_model(folder: Path) -> Iterator[Path]:
    """Yield a new folder to fill. If that succeeds, its files replace the earlier model's."""
    folder = folder.expanduser().resolve()
    with reserved(folder), drafting(folder / MANIFEST) as draft:
        earlier = replaceable_files(folder)
        draft.mkdir()
        yield draft
        # The manifest goes first: after a kill it still lists what a new save may replace.
        names = sorted(files_in(draft), key=lambda name: name != MANIFEST)
        if foreign := [name for name in names if name not in earlier and (folder / name).exists()]:
            raise ClfError(
                f"{folder / foreign[0]} is not part of the model there, so nothing was saved. "
                "Move it, or choose a new folder."
            )
        if lost := _labels_in(folder) - _labels_in(draft):
            copy = _keep_model(folder, earlier)
            say(f"The earlier model knew other labels, such as {min(lost)}. It is kept in {copy}.")
        for name in names:
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copymode(draft / MANIFEST, draft / name)  # safetensors lets only its owner read
        for name in earlier.difference(names):
            (folder / name).unlink()
        for name in names:
            (draft / name).replace(folder / name)


def _labels_in(folder: Path) -> set[str]:
    with suppress(ClfError):
        return set(Hierarchy.load(folder / "hierarchy.json").labels)
    return set()


def _keep_model(folder: Path, names: set[str]) -> Path:
    copy = folder / f"model.{file_sha256(folder / MANIFEST)[:8]}.bak"
    if not copy.exists():
        with replacing(copy) as draft:
            for name in {*names, DECISIONS}.intersection(files_in(folder)):
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(folder / name, draft / name)
    return copy


def save_model(model: Any, folder: Path, *, encoder_name: str = "") -> None:
    """With `encoder_name`, as for the shipped tagger, the folder is small and the weights rounded.

    It then holds only the encoder's difference from that BERT, and opens with a frozen encoder.
    """
    encoder, named = model.encoder, None
    state = model.state_dict()
    weights = {name: state[name] for name in state if not name.startswith(SAVED_BY_THE_ENCODER)}
    with replacing_model(folder) as draft:
        if encoder_name:
            tuned = encoder.transformer.model
            config = tuned.config.to_dict()
            own_sizes = {name: config[name] for name in _CUT_DOWN if name in config}
            files, sha256 = published_files(encoder_name, revision := revision_of(encoder_name))
            published = load_bert(files, **own_sizes)
            named = NamedEncoder(
                name=encoder_name, revision=revision, sha256=sha256, sizes=own_sizes
            )
            weights = {name: own.half() for name, own in weights.items()}
            weights |= difference(tuned, published.model)
            sizes = {"ends": int(encoder.pooling == "ends")}
        else:
            (draft / "encoder").mkdir()
            try:
                sizes = encoder.save(draft / "encoder")
            except SafetensorError as error:  # how it reports a full disk
                raise OSError(str(error)) from error
        save_tensors(draft / "weights.safetensors", weights)
        write_json(draft / "hierarchy.json", model.hierarchy.to_stored().model_dump())
        if model.learnt:
            write_text(draft / _LEARNT, "".join(f"{each}\n" for each in sorted(model.learnt)))
        manifest = Manifest(
            kind="tagger" if model.finds_spans else "typer",
            encoder="frozen" if named else _name_of(type(encoder)),
            named_encoder=named,
            sizes=sizes,
            head=model.head.kind,
            head_sizes=model.head.sizes,
            beta=model.beta,
            splitter=model.splitter._asdict(),
            calibration=model.calibration._asdict(),
            patterns=model.patterns,
            about=model.about,
            sha256={name: file_sha256(draft / name) for name in files_in(draft)},
        )
        write_json(draft / MANIFEST, manifest.model_dump())


def read_model(folder: Path) -> Model:
    """Of any release. No code in the folder is run."""
    if not (folder / MANIFEST).is_file():
        remedy = "`clf run` saves models/typer and models/tagger."
        raise ClfError(f"{folder} is no model: it has no {MANIFEST}. {remedy}")
    manifest = read_json_as(Manifest, folder / MANIFEST, REMEDY)
    for name, digest in manifest.sha256.items():
        if not (folder / name).is_file() or file_sha256(folder / name) != digest:
            raise InputError(folder / name, None, f"missing, cut short or changed. {REMEDY}")
    try:
        return _assembled(folder, manifest)
    except ClfError:
        raise
    except Exception as error:  # torch, tokenizers and transformers each raise their own
        cause = str(error).strip().partition("\n")[0]
        raise InputError(folder, None, f"its parts do not fit ({cause}). {REMEDY}") from error


def _assembled(folder: Path, manifest: Manifest) -> Model:
    manifest, weights = upgraded(manifest, load_tensors(folder / "weights.safetensors", REMEDY))
    hierarchy = Hierarchy.load(folder / "hierarchy.json")
    [head] = (head for head in _HEADS if head.kind == manifest.head)
    encoder = _encoder(folder / "encoder", manifest, head.unit, weights)
    model = Model(
        encoder, head(encoder.size, hierarchy, **manifest.head_sizes), hierarchy, manifest.beta
    )
    own = model.state_dict()
    weights = {name: weights[name] for name in weights if not name.startswith(PREFIX)}
    model.load_state_dict(weights | {n: own[n] for n in own if n.startswith(SAVED_BY_THE_ENCODER)})
    model.calibration, model.about = Calibration(**manifest.calibration), manifest.about
    model.splitter = Splitter(**manifest.splitter)
    model.patterns = [pattern.model_dump() for pattern in manifest.patterns]
    if _LEARNT in manifest.sha256:
        model.learnt = frozenset((folder / _LEARNT).read_text(encoding="utf-8").split())
    return model


def _encoder(folder: Path, manifest: Manifest, unit: Unit, weights: Weights) -> Encoder:
    if not (named := manifest.named_encoder):
        return _encoder_named(manifest.encoder).load(folder, unit, manifest.sizes)
    files, sha256 = published_files(named.name, named.revision)
    if sha256 != named.sha256:
        raise ClfError(
            f"{files} is not the encoder that this tagger was trained on: its files differ. "
            "Remove that folder, and it is downloaded again."
        )
    transformer = load_bert(files, **named.sizes)
    add_difference(transformer.model, weights)
    return FrozenEncoder(transformer, unit, ends=bool(manifest.sizes.get("ends")))


def _name_of(encoder: type[Encoder]) -> str:
    return encoder.kind if encoder in _ENCODERS else f"{encoder.__module__}:{encoder.__name__}"


def _encoder_named(name: str) -> type[Encoder]:
    """Nothing is imported for it, or a model's folder could have any code run."""
    known: list[type[Encoder]] = Encoder.__subclasses__()
    for encoder in known:
        known += encoder.__subclasses__()
    if found := [encoder for encoder in known if _name_of(encoder) == name]:
        return found[-1]
    raise ClfError(f"this model's encoder is {name}. Import it in Python, then call load_model.")
