"""Dropout and matrix products, by the fastest way that a CPU has."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

_LEVELS = 2**16
_FEWEST_ROWS = 256  # that repay compiling a kernel
_MIXED = ContextVar("mixed", default=False)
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
    return (_through_onednn, 16) if device.type == "cpu" and _onednn_is_faster() else (_plain, 1)


@contextmanager
def mixed_precision(wanted: bool) -> Iterator[None]:
    """Within it `applied` multiplies in bfloat16, on a CPU that has that: four times as fast."""
    token = _MIXED.set(wanted and has_bfloat16(torch.device("cpu")))
    try:
        yield
    finally:
        _MIXED.reset(token)


def applied(linear: Any, inputs: Tensor) -> Tensor:
    """`linear(inputs)`, by the fastest product where there are many rows."""
    mixed, rows = _MIXED.get() and inputs.device.type == "cpu", len(inputs)
    product, block = fastest_product(inputs.device, mixed=mixed)
    repays = mixed or (block > 1 and rows >= _FEWEST_ROWS and not torch.is_grad_enabled())
    if rows < block or not repays:
        return _plain(linear, inputs)
    step = max(block, 1 << (rows.bit_length() - 5))  # 16 shapes for each doubling of the rows
    return product(linear, functional.pad(inputs, (0, 0, 0, -rows % step)))[:rows].float()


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
