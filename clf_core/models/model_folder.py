"""A saved model: safetensors and versioned JSON in one folder, which needs nothing outside it.

The shipped tagger is the exception: it names its encoder in place of holding a copy.
"""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import Field
from safetensors import SafetensorError
from torch import Tensor

from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.classifier import Classifier
from clf_core.models.encoders import Encoder, FineTunedEncoder, FrozenEncoder
from clf_core.models.int8 import Int8Pretrained
from clf_core.models.lstm import LstmEncoder
from clf_core.models.pretrained import Pretrained, load_pretrained
from clf_core.models.typer import Typer
from clf_core.models.weights import load_tensors, resolve_device, save_tensors
from clf_core.models.wild.finding import Calibration
from clf_core.models.wild.network import Network, Shape
from clf_core.models.wild.tagger import Tagger
from clf_core.support.errors import ClfError, InputError
from clf_core.support.locations import SHIPPED_TAGGER
from clf_core.support.storage import file_sha256, replacing, write_json
from clf_core.support.versioned import Schema, read_json_as

_ENCODERS: dict[str, type[Encoder]] = {
    "frozen": FrozenEncoder,
    "finetuned": FineTunedEncoder,
    "lstm": LstmEncoder,
}
_MANIFEST = "model.json"
_REMEDY = "Copy the model's folder again, or save it anew with `clf run`."
_SAVED_BY_THE_ENCODER = "encoder.pretrained."


class _NamedEncoder(Schema):
    name: str
    embeddings_sha256: str


class _Manifest(Schema):
    """Version 1 held only typers, and had no `calibration`. Before version 3, `sizes` had no `ends`
    and a fine-tuned encoder no `centre` and `scale`."""

    format: Literal["clf-model"] = "clf-model"
    version: int = 3
    kind: Literal["typer", "tagger"]
    encoder: Literal["frozen", "finetuned", "lstm"]
    named_encoder: _NamedEncoder | None = None
    sizes: dict[str, int]
    groups: tuple[str, ...] = ()
    beta: float = 0.0
    calibration: dict[str, float] = Field(default_factory=dict)
    about: dict[str, Any]
    sha256: dict[str, str]


def save_typer(typer: Typer, folder: Path) -> None:
    classifier = typer.classifier
    weights = {
        name: value
        for name, value in classifier.state_dict().items()
        if not name.startswith(_SAVED_BY_THE_ENCODER)
    }
    described = {
        "kind": "typer",
        "encoder": classifier.encoder.kind,
        "beta": typer.beta,
        "calibration": {"temperature": typer.temperature},
    }
    _save(typer, folder, weights, described, classifier.encoder.save)


def save_tagger(tagger: Tagger, folder: Path, *, encoder_name: str = "") -> None:
    """With `encoder_name`, the encoder is named and not copied."""
    network, pretrained = tagger.network, tagger.pretrained

    def save_encoder(target: Path) -> dict[str, int]:
        if encoder_name:
            target.rmdir()
        else:
            pretrained.save(target)
        return {"window": pretrained.window, **asdict(network.shape)}

    named = {"name": encoder_name, "embeddings_sha256": _embeddings_sha256(pretrained)}
    described = {
        "kind": "tagger",
        "encoder": "frozen",
        "named_encoder": named if encoder_name else None,
        "groups": network.tags.labels,
        "calibration": tagger.calibration._asdict(),
    }
    _save(tagger, folder, network.state_dict(), described, save_encoder)


def load_model(
    folder: str | Path | None = None, *, device: str = "auto", int8: bool = False
) -> Any:
    """A saved `Typer` or `Tagger`; with no folder, the shipped tagger.

    No code in the folder is run. Only the shipped tagger downloads anything: its encoder, once.
    """
    folder = SHIPPED_TAGGER if folder is None else Path(folder)
    if not (folder / _MANIFEST).is_file():
        raise ClfError(
            f"{folder} is no model: it has no {_MANIFEST}. `clf run` saves models/typer and "
            "models/tagger."
        )
    manifest = read_json_as(_Manifest, folder / _MANIFEST, _REMEDY)
    for name, digest in manifest.sha256.items():
        if not (folder / name).is_file() or file_sha256(folder / name) != digest:
            raise InputError(folder / name, None, f"missing, cut short or changed. {_REMEDY}")
    hierarchy = Hierarchy.load(folder / "hierarchy.json")
    weights = load_tensors(folder / "weights.safetensors", _REMEDY)
    device = resolve_device(device)
    try:
        assemble = _typer if manifest.kind == "typer" else _tagger
        model = assemble(folder, manifest, hierarchy, weights, device)
    except ClfError:
        raise
    except Exception as error:  # torch, tokenizers and transformers each raise their own
        cause = str(error).strip().partition("\n")[0]
        raise InputError(folder, None, f"its parts do not fit ({cause}). {_REMEDY}") from error
    if int8 and isinstance(model, Tagger):
        return replace(model, pretrained=Int8Pretrained(model.pretrained))
    if int8 and isinstance(model, Typer):
        model.classifier.encoder.use_int8()
    return model


def _save(
    model: Typer | Tagger,
    folder: Path,
    weights: Mapping[str, Tensor],
    described: dict[str, Any],
    save_encoder: Callable[[Path], dict[str, int]],
) -> None:
    if folder.exists() and not (folder / _MANIFEST).exists():  # noqa: SIM102
        if folder.is_file() or any(folder.iterdir()):
            raise ClfError(f"{folder} holds something other than a model. Choose a new folder.")
    with replacing(folder) as draft:
        (draft / "encoder").mkdir(parents=True)
        try:
            sizes = save_encoder(draft / "encoder")
        except SafetensorError as error:  # how it reports a full disk
            raise OSError(str(error)) from error
        save_tensors(draft / "weights.safetensors", weights)
        model.hierarchy.save(draft / "hierarchy.json")
        digests = {
            file.relative_to(draft).as_posix(): file_sha256(file)
            for file in sorted(draft.rglob("*"))
            if file.is_file()
        }
        manifest = _Manifest(**described, sizes=sizes, about=dict(model.about), sha256=digests)
        write_json(draft / _MANIFEST, manifest.model_dump())


def _typer(
    folder: Path, manifest: _Manifest, hierarchy: Hierarchy, weights: dict[str, Tensor], device: str
) -> Typer:
    encoder = _ENCODERS[manifest.encoder].load(folder / "encoder", manifest.sizes)
    classifier = Classifier(encoder, len(hierarchy), len(weights["hidden.bias"]), dropout=0.0)
    own = classifier.state_dict()
    weights |= {name: own[name] for name in own if name.startswith(_SAVED_BY_THE_ENCODER)}
    if manifest.version < 3 and manifest.encoder == "finetuned":
        weights |= {name: own[name] for name in ("encoder.centre", "encoder.scale")}
    classifier.load_state_dict(weights)
    classifier.to(device).eval()
    return Typer(classifier, hierarchy, manifest.beta, manifest.about, **manifest.calibration)


def _tagger(
    folder: Path, manifest: _Manifest, hierarchy: Hierarchy, weights: dict[str, Tensor], device: str
) -> Tagger:
    sizes = dict(manifest.sizes)
    window = sizes.pop("window")
    if named := manifest.named_encoder:
        pretrained = load_pretrained(named.name)
        if _embeddings_sha256(pretrained) != named.embeddings_sha256:
            raise ClfError(
                f"{named.name} is not the encoder that this tagger was trained on: its weights "
                "differ. Remove it from the Hugging Face cache, or train a tagger with `clf run`."
            )
    else:
        pretrained = Pretrained.from_saved(folder / "encoder", window)
    pretrained.model.to(device)
    network = Network(Shape(**sizes), hierarchy, manifest.groups)
    network.load_state_dict(weights)
    calibration = Calibration(**manifest.calibration)
    return Tagger(pretrained, network.to(device).eval(), hierarchy, calibration, manifest.about)


def _embeddings_sha256(pretrained: Pretrained) -> str:
    """Unlike `Pretrained.identity`, it is the same in every release of transformers."""
    embeddings = pretrained.model.get_input_embeddings().weight
    return hashlib.sha256(embeddings.detach().cpu().contiguous().numpy()).hexdigest()
