"""Published encoders: loading one without running its code, and a tuned one's difference."""

import json
import os
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn

from clf_core.fast.bert import Bert, Config, is_plain_bert
from clf_core.fast.transformer import Transformer
from clf_core.support.errors import ClfError
from clf_core.support.locations import MINILM, MINILM_REVISION
from clf_core.support.storage import file_sha256, fingerprint

T = TypeVar("T")
_BERT_FILES = ("config.json", "tokenizer.json", "model.safetensors")
LONGEST_WINDOW = 256  # attention is quadratic, and a mention's type is settled nearby
# Configuration keys through which transformers would import or fetch code.
_CODE_KEYS = ("auto_map", "quantization", "implementation", "custom_", "transformers_weights")
PREFIX = "difference."
_LARGEST = 127


def load_pretrained(name: str) -> Transformer:
    """By hub name or folder. The result is shared: copy it before training it."""
    files = Path(name).iterdir() if Path(name).is_dir() else ()
    return _load(name, frozenset((file.name, file.stat().st_mtime_ns) for file in files))


def load_saved(folder: Path, window: int) -> Transformer:
    """What `Transformer.save` wrote."""
    config = _config(folder)
    if is_plain_bert(config):
        model = Bert(config, _bert_weights(folder))
    else:
        model = _load_weights(str(folder), local_files_only=True)
    return Transformer(model, Tokenizer.from_file(str(folder / "tokenizer.json")), window)


def published_files(name: str, revision: str) -> tuple[Path, str]:
    """The folder of a plain BERT by hub name or folder, and a hash of all that is read of it."""
    from huggingface_hub import hf_hub_download

    def download(local_files_only: bool) -> Path:
        fetch = partial(hf_hub_download, name, revision=revision, local_files_only=local_files_only)
        return Path(max(map(fetch, _BERT_FILES))).parent

    offline = (
        "It is downloaded once. To work offline, run `clf_core.load_model().save('tagger')` on a "
        "machine that reaches huggingface.co, copy that folder here, and give --model tagger."
    )
    folder = Path(name) if Path(name).is_dir() else _cache_first(name, download, offline)
    return folder, fingerprint([file_sha256(folder / file) for file in _BERT_FILES])


def load_bert(folder: Path, **sizes: int) -> Transformer:
    """A copy of a plain BERT, cut down to any `sizes` of its config."""
    config = Config(**_config(folder).to_dict() | sizes)
    model = Bert(config, _bert_weights(folder))
    window = min(LONGEST_WINDOW, config.max_position_embeddings - 2)
    return Transformer(model, Tokenizer.from_file(str(folder / "tokenizer.json")), window)


def revision_of(name: str) -> str:
    return MINILM_REVISION if name == MINILM else "main"


def _config(folder: Path) -> Config:
    return Config(**json.loads((folder / "config.json").read_bytes()))


def _bert_weights(folder: Path) -> dict[str, Tensor]:
    """Google's BERTs have TensorFlow's names for a layer norm, and transformers saves them so."""
    return {
        name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias"): weights
        for name, weights in load_file(folder / "model.safetensors").items()
    }


@cache
def _load(name: str, _file_times: object) -> Transformer:
    remedy = (
        "Check the name and that the model hub can be reached, or set pretrained to a folder "
        "with safetensors weights."
    )
    return _cache_first(name, partial(_from_hub, name), remedy)


def _cache_first(name: str, load: Callable[[bool], T], remedy: str) -> T:
    """`load` is told whether to keep to local files, so that a rerun needs no network."""
    try:
        try:
            return load(True)
        except Exception:
            if Path(name).is_dir():
                raise
            return load(False)
    except Exception as error:  # the hub's client and transformers raise many kinds
        cause = str(error).strip().partition("\n")[0][:160] or type(error).__name__
        raise ClfError(f"cannot load the encoder {name} ({cause}). {remedy}") from error


def _from_hub(name: str, local_files_only: bool) -> Transformer:
    from transformers import AutoTokenizer

    model = _load_weights(name, local_files_only)
    tokenizer: Any = AutoTokenizer.from_pretrained(
        name, revision=revision_of(name), local_files_only=local_files_only, trust_remote_code=False
    )
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise ValueError("its tokenizer's files are missing")
    backend = tokenizer.backend_tokenizer
    # To a byte-level tokenizer, a text's first word would otherwise differ from all the others.
    for step in (backend.pre_tokenizer, backend.post_processor):
        if hasattr(step, "add_prefix_space"):
            step.add_prefix_space = True
    # RoBERTa's kind keeps two positions for padding.
    positions = getattr(model.config, "max_position_embeddings", LONGEST_WINDOW + 2) - 2
    window = min(LONGEST_WINDOW, tokenizer.model_max_length, positions)
    return Transformer(model, backend, window)


def _load_weights(name: str, local_files_only: bool) -> Any:
    # Imported here because it takes seconds, and the LSTMs and cached results do without it.
    from transformers import AutoConfig, AutoModel, PreTrainedConfig
    from transformers.utils import logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    source: dict[str, Any] = {"revision": revision_of(name), "local_files_only": local_files_only}
    stored, _ = PreTrainedConfig.get_config_dict(name, **source)
    if "model_type" not in stored:
        raise ValueError("it has no config.json that names a model_type")
    inert = {k: v for k, v in stored.items() if k[0] != "_" and not any(c in k for c in _CODE_KEYS)}
    model, report = AutoModel.from_pretrained(
        name,
        config=AutoConfig.for_model(**inert),
        **source,
        trust_remote_code=False,
        use_safetensors=True,
        dtype=torch.float32,
        output_loading_info=True,
    )
    # transformers fills in missing weights at random. No pooler or decoder is ever read here.
    unread = ("pooler", "decoder")
    if missing := sorted(key for key in report["missing_keys"] if not key.startswith(unread)):
        raise ValueError(f"its files lack {len(missing)} of its weights, such as {missing[0]}")
    if any("distance_embedding" in key for key in report["unexpected_keys"]):
        raise ValueError("this release of transformers would ignore its relative positions")
    return model.get_encoder() if model.config.is_encoder_decoder else model


def difference(tuned: nn.Module, published: nn.Module) -> dict[str, Tensor]:
    """For each tensor that changed: whole numbers, and the size of their step in each row."""
    before, stored = published.state_dict(), {}
    for name, weights in tuned.state_dict().items():
        if name in before and (change := weights.cpu() - before[name]).any():
            step = (change.abs().amax(-1, keepdim=True) / _LARGEST).clamp(min=1e-12)
            stored[f"{PREFIX}{name}"] = (change / step).round().to(torch.int8)
            stored[f"{PREFIX}{name}.step"] = step
    return stored


def add_difference(published: nn.Module, stored: Mapping[str, Tensor]) -> None:
    for name, weights in published.state_dict().items():
        if (key := f"{PREFIX}{name}") in stored:
            weights.addcmul_(stored[key].float(), stored[f"{key}.step"])
