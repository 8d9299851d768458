"""Tensors on disk. Safetensors only, so that loading runs no code."""

import re
from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor

from clf_core.support.errors import ClfError, InputError
from clf_core.support.storage import replacing


def save_tensors(
    path: Path, tensors: Mapping[str, Tensor], metadata: dict[str, str] | None = None
) -> None:
    # Cloned because safetensors refuses tensors that share memory, as an LSTM's do on a GPU.
    own = {name: value.detach().cpu().contiguous().clone() for name, value in tensors.items()}
    with replacing(path) as draft:
        draft.write_bytes(save(own, metadata))


def load_tensors(path: Path, remedy: str) -> dict[str, Tensor]:
    try:
        return load_file(path)
    except (SafetensorError, OSError) as error:
        raise InputError(path, None, f"missing, cut short or damaged. {remedy}") from error


def resolve_device(device: str) -> str:
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", device):
        raise ClfError(f"device is auto, cpu, cuda or cuda:N, not {device!r}")
    if device == "auto":
        return "cuda" if torch.cuda.is_available() else "cpu"
    if device.startswith("cuda") and not torch.cuda.is_available():
        raise ClfError(f"device is {device}, but torch finds no GPU. Use cpu or auto.")
    return device
