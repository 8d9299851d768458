"""An older manifest and its weights, renamed for today's `Model`."""

import torch
from torch import Tensor

from clf_core.models.folder import Manifest

Weights = dict[str, Tensor]
_OF_THE_ENCODER = ("centre", "scale")
_OF_THE_NEIGHBOURS = ("project", "word_shape", "norms", "filters")


def upgraded(manifest: Manifest, weights: Weights) -> tuple[Manifest, Weights]:
    if manifest.kind == "tagger":
        head_sizes = {name: manifest.sizes[name] for name in ("width", "span_width")}
        head = {"head": "older_tagger", "head_sizes": head_sizes | {"groups": manifest.groups}}
        return manifest.model_copy(update=head), {_in_tagger(n): weights[n] for n in weights}
    hidden_size, size = weights["hidden.weight"].shape
    weights = {n if n.startswith("encoder.") else f"head.{n}": weights[n] for n in weights}
    if manifest.version < 3 and manifest.encoder == "finetuned":  # it was not standardised
        weights |= {"encoder.centre": torch.zeros(size), "encoder.scale": torch.ones(size)}
    return manifest.model_copy(update={"head_sizes": {"hidden_size": hidden_size}}), weights


def _in_tagger(name: str) -> str:
    if name in _OF_THE_ENCODER:
        return f"encoder.{name}"
    return f"head.neighbours.{name}" if name.startswith(_OF_THE_NEIGHBOURS) else f"head.{name}"
