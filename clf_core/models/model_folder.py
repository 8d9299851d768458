"""A saved model: safetensors and versioned JSON in one folder, which needs nothing outside it."""

from pathlib import Path
from typing import Any, Literal

from safetensors import SafetensorError

from clf_core.errors import ClfError, InputError
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.classifier import Classifier
from clf_core.models.encoders import Encoder, FineTunedEncoder, FrozenEncoder
from clf_core.models.lstm import LstmEncoder
from clf_core.models.typer import Typer
from clf_core.models.weights import load_tensors, resolve_device, save_tensors
from clf_core.storage import file_sha256, replacing, write_json
from clf_core.versioned import Schema, read_json_as

_ENCODERS: dict[str, type[Encoder]] = {
    "frozen": FrozenEncoder,
    "finetuned": FineTunedEncoder,
    "lstm": LstmEncoder,
}
_MANIFEST = "model.json"
_REMEDY = "Copy the model's folder again, or save it anew with `clf run`."
_SAVED_BY_THE_ENCODER = "encoder.pretrained."


class _Manifest(Schema):
    format: Literal["clf-model"] = "clf-model"
    version: int = 1
    kind: Literal["typer"]
    encoder: Literal["frozen", "finetuned", "lstm"]
    sizes: dict[str, int]
    beta: float
    about: dict[str, Any]
    sha256: dict[str, str]


def save_typer(typer: Typer, folder: Path) -> None:
    if folder.exists() and not (folder / _MANIFEST).exists():  # noqa: SIM102
        if folder.is_file() or any(folder.iterdir()):
            raise ClfError(f"{folder} holds something other than a model. Choose a new folder.")
    classifier = typer.classifier
    weights = {
        name: value
        for name, value in classifier.state_dict().items()
        if not name.startswith(_SAVED_BY_THE_ENCODER)
    }
    with replacing(folder) as draft:
        (draft / "encoder").mkdir(parents=True)
        try:
            sizes = classifier.encoder.save(draft / "encoder")
        except SafetensorError as error:  # how it reports a full disk
            raise OSError(str(error)) from error
        save_tensors(draft / "weights.safetensors", weights)
        typer.hierarchy.save(draft / "hierarchy.json")
        manifest = _Manifest.model_validate(
            {
                "kind": "typer",
                "encoder": classifier.encoder.kind,
                "sizes": sizes,
                "beta": typer.beta,
                "about": typer.about,
                "sha256": {
                    file.relative_to(draft).as_posix(): file_sha256(file)
                    for file in sorted(draft.rglob("*"))
                    if file.is_file()
                },
            }
        )
        write_json(draft / _MANIFEST, manifest.model_dump())


def load_model(folder: str | Path, *, device: str = "auto") -> Typer:
    """Load a saved model. No code in the folder is run, and nothing is downloaded."""
    folder = Path(folder)
    if not (folder / _MANIFEST).is_file():
        raise ClfError(
            f"{folder} is no model: it has no {_MANIFEST}. `clf run` saves one as models/typer."
        )
    manifest = read_json_as(_Manifest, folder / _MANIFEST, _REMEDY)
    for name, digest in manifest.sha256.items():
        if not (folder / name).is_file() or file_sha256(folder / name) != digest:
            raise InputError(folder / name, None, f"missing, cut short or changed. {_REMEDY}")
    hierarchy = Hierarchy.load(folder / "hierarchy.json")
    weights = load_tensors(folder / "weights.safetensors", _REMEDY)
    try:
        encoder = _ENCODERS[manifest.encoder].load(folder / "encoder", manifest.sizes)
        classifier = Classifier(encoder, len(hierarchy), len(weights["hidden.bias"]), dropout=0.0)
        own = classifier.state_dict()
        weights |= {name: own[name] for name in own if name.startswith(_SAVED_BY_THE_ENCODER)}
        classifier.load_state_dict(weights)
    except Exception as error:  # torch, tokenizers and transformers each raise their own
        cause = str(error).strip().partition("\n")[0]
        raise InputError(folder, None, f"its parts do not fit ({cause}). {_REMEDY}") from error
    classifier.to(resolve_device(device)).eval()
    return Typer(classifier, hierarchy, manifest.beta, manifest.about)
