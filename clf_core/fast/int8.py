"""Predicting with products of 8-bit integers, through the oneDNN library that torch holds.

Each row of a layer's weights and each row of its inputs has a scale of its own. So nothing has to
be calibrated, and no answer depends on the other texts in its batch.
"""

import math
import platform
from collections.abc import Sequence
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

import torch
from torch import Tensor
from torch.optim.optimizer import register_optimizer_step_post_hook

# Adding this to a float rounds it to a whole number, and leaves that plus 128 in its lowest byte.
_ROUNDER = 1.5 * 2**23 + 128
_PACKED: WeakKeyDictionary[Any, tuple[object, Any, Tensor]] = WeakKeyDictionary()
# A fused optimizer changes weights without counting up their version.
register_optimizer_step_post_hook(lambda *_: _PACKED.clear())


def product(linear: Any, inputs: Tensor, *beside: Any) -> Tensor:
    """`linear(inputs)`, and then the outputs of any layers `beside` it, for the same inputs."""
    weights, bias = _packed(linear, *beside)
    largest = torch.maximum(inputs.amax(1, keepdim=True), inputs.amin(1, keepdim=True).neg_())
    steps, (rows, size) = largest.clamp_(min=1e-12).div_(127), inputs.shape
    rounded = torch.addcmul(torch.full([size], _ROUNDER), inputs, steps.reciprocal())
    levels = torch.empty(padded_rows(rows), size, dtype=torch.uint8)
    levels[:rows] = rounded.view(torch.int32)
    outputs = _multiplied(levels, weights)[:rows]
    return torch.addcmul(bias, outputs, steps, out=outputs)


def attention(own: Any, heads: int, tokens: Tensor, runs: Sequence[tuple[int, int]]) -> Tensor:
    """[token, size], for runs of so many texts of one length.

    It is written out because torch's own attention and softmax are slow on rows as short as these.
    """
    sizes = [count * length for count, length in runs]
    projected = product(own.query, tokens, own.key, own.value)
    mixed = projected.new_empty(len(tokens), own.value.out_features)
    for run, parts, out in zip(runs, projected.split(sizes), mixed.split(sizes), strict=True):
        # [text, head, token, size]
        query, key, value = parts.view(*run, 3, heads, -1).permute(2, 0, 3, 1, 4).contiguous()
        scores = query.mul_(math.log2(math.e) / query.shape[-1] ** 0.5) @ key.mT
        weights = scores.sub_(scores.amax(-1, keepdim=True)).exp2_()
        by_head = out.view(*run, heads, -1).transpose(1, 2)
        torch.div(weights @ value, weights.sum(-1, keepdim=True), out=by_head)
    return mixed


def is_available() -> bool:
    return torch.backends.mkldnn.is_available() and platform.machine() in ("x86_64", "AMD64")


def padded_rows(rows: int, block: int = 16) -> int:
    """oneDNN compiles a kernel for each shape, so each doubling of the rows gets only 16."""
    return rows + -rows % max(block, 1 << rows.bit_length() >> 5)


def _packed(*linears: Any) -> tuple[Any, Tensor]:
    """The weights as oneDNN reads them, and the biases. They are made again after a change."""
    version = [(each.weight.data_ptr(), each.weight._version) for each in linears]
    if (kept := _PACKED.get(linears[0])) is None or kept[0] != version:
        weights = _quantised(torch.cat([each.weight for each in linears]), _largest_weight())
        kept = _PACKED[linears[0]] = version, weights, torch.cat([each.bias for each in linears])
    return kept[1:]


def _quantised(weights: Tensor, largest: int) -> tuple[Tensor, ...]:
    steps = weights.abs().amax(1).clamp(min=1e-12) / largest
    packed = torch.ops.onednn.qlinear_prepack((weights / steps[:, None]).round().char(), None)
    return packed, steps, torch.zeros(len(steps), dtype=torch.long)


def _multiplied(levels: Tensor, weights: tuple[Tensor, ...]) -> Tensor:
    unchanged: Any = None, 1.0, 0, torch.float32, "none", [], ""  # no bias, rounding or activation
    return torch.ops.onednn.qlinear_pointwise(levels, 1.0, 128, *weights, *unchanged)


@cache
def _largest_weight() -> int:
    """Without VNNI, two products are added in 16 bits, which overflow unless weights have 7."""
    ones = torch.ones(64, 64)
    sums = _multiplied((255 * ones).byte(), _quantised(ones, 127))
    return 127 if torch.allclose(sums, 127 * ones @ ones) else 63
