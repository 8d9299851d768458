"""Dropout and matrix products, by the fastest way that a CPU has."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, Literal

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from clf_core.fast import int8

_LEVELS = 2**16
_FEWEST_ROWS = 256  # that repay compiling a kernel
_PRECISION = ContextVar("precision", default="float32")
Precision = Literal["float32", "bfloat16", "int8"]
Product = Callable[[Any, Tensor], Tensor]  # a linear layer, and its inputs [row, size]


def dropout(values: Tensor, rate: float) -> Tensor:
    """Pass a rate of 0 outside training. The mask follows torch's seed."""
    if not rate:
        return values
    if values.device.type != "cpu":
        return functional.dropout(values, rate)
    source = np.random.SFC64(int(torch.randint(2**62, ())))
    draws = source.random_raw(-(-values.numel() // 4)).view(np.uint16)[: values.numel()]
    dropped = min(round(rate * _LEVELS), _LEVELS - 1)
    mask = (draws >= dropped) * np.float32(_LEVELS / (_LEVELS - dropped))
    return values * torch.from_numpy(mask).view(values.shape)


def fastest_product(device: torch.device, *, mixed: bool) -> tuple[Product, int]:
    """With `mixed` it multiplies, and answers, in bfloat16.

    Also returns a block size to pad the rows to, as oneDNN compiles a kernel for each new shape.
    """
    if mixed:
        return _in_bfloat16, 32
    if device.type == "cpu" and _PRECISION.get() == "int8":
        return int8.product, 1  # it pads for itself
    return (_through_onednn, 16) if device.type == "cpu" and _onednn_is_faster() else (_plain, 1)


def mixed_precision(wanted: bool) -> AbstractContextManager[None]:
    """Within it, products are in bfloat16 where the hardware has that: four times as fast."""
    return precision("bfloat16" if wanted else "float32")


def is_mixed(device: torch.device) -> bool:
    return _PRECISION.get() == "bfloat16" and has_bfloat16(device)


@contextmanager
def precision(name: Precision) -> Iterator[None]:
    """Of the matrix products. `int8` is for a CPU, and gives no gradients."""
    token = _PRECISION.set(name)
    try:
        yield
    finally:
        _PRECISION.reset(token)


def applied(linear: Any, inputs: Tensor) -> Tensor:
    """`linear(inputs)`, by the fastest product where there are many rows."""
    mixed, rows = inputs.device.type == "cpu" and is_mixed(inputs.device), len(inputs)
    product, block = fastest_product(inputs.device, mixed=mixed)
    if block == 1 and rows:
        return product(linear, inputs)
    if rows < block or not (mixed or (rows >= _FEWEST_ROWS and not torch.is_grad_enabled())):
        return _plain(linear, inputs)
    spare = int8.padded_rows(rows, block) - rows
    return product(linear, functional.pad(inputs, (0, 0, 0, spare)))[:rows].float()


def has_bfloat16(device: torch.device) -> bool:
    """In hardware. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(_processor().get("avx512_bf16"))


def _onednn_is_faster() -> bool:
    """torch multiplies with MKL, which is slower than oneDNN on AMD's AVX-512."""
    return "AMD" in _processor().get("cpu_name", "") and bool(_processor().get("avx512_f"))


@cache
def _processor() -> dict[str, Any]:
    """Empty without oneDNN, and in a torch too old to say."""
    describe = getattr(torch.cpu, "get_capabilities", dict)
    return dict(describe()) if torch.backends.mkldnn.is_available() else {}


def _plain(linear: Any, inputs: Tensor) -> Tensor:
    return functional.linear(inputs, linear.weight, linear.bias)


def _through_onednn(linear: Any, inputs: Tensor) -> Tensor:
    """As a 1 by 1 convolution, which oneDNN takes without copying the rows."""
    image, kernel = inputs[None, None].permute(0, 3, 1, 2), linear.weight[:, :, None, None]
    outputs = torch.mkldnn_convolution(image, kernel, linear.bias, (0, 0), (1, 1), (1, 1), 1)
    return outputs.permute(0, 2, 3, 1).flatten(0, 2).contiguous()


def _in_bfloat16(linear: Any, inputs: Tensor) -> Tensor:
    return functional.linear(inputs.bfloat16(), linear.weight.bfloat16(), linear.bias.bfloat16())
