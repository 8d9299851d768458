"""A batch without its padding: every first token, then every second token, and so on.

Sentences are ranked by falling length, so those still running at a step are a prefix of those at
the step before. A dynamic program then needs no masks and spends nothing on padding.
"""

from types import ModuleType
from typing import Any

import numpy as np
import torch
from torch import Tensor

# Beyond this torch's kernels win, and NumPy's BLAS would start threads that compete with torch's.
MOST_NUMPY_TAGS = 32
# Scores are brought back to zero this often, or float32 would blur them along a long sentence.
RECENTRE_STEPS = 16


class Packing:
    """Indices between the padded layout (B, T, ...) and the packed one (N, ...)."""

    def __init__(self, lengths: np.ndarray, width: int, device: torch.device) -> None:
        # In NumPy, whose cost a call on such small arrays is a fraction of torch's.
        order = np.argsort(-lengths, kind="stable")
        ranked = lengths[order]
        running = np.arange(ranked[0])[:, None] < ranked
        step, rank = running.nonzero()
        sizes = running.sum(1)
        offsets = sizes.cumsum() - sizes
        sentence = order[rank]

        def on_device(index: np.ndarray) -> Tensor:
            return torch.from_numpy(index).to(device)

        self.count, self.width = len(lengths), width
        self.sizes: list[int] = sizes.tolist()
        self.sentence = on_device(sentence)
        self.padded = on_device(sentence * width + step)
        # The row of the token as far from its sentence's end as this one is from the start.
        self.mirror = on_device(offsets[ranked[rank] - 1 - step] + rank)
        self.first = on_device(rank[: self.count])
        self.last = self.mirror[: self.count]
        # For each row after the first step, the row of the token before it.
        self.previous = on_device((offsets[step - 1] + rank)[self.count :])

    def pack(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.padded)

    def unpack(self, packed: Tensor) -> Tensor:
        """Padding comes back as zeros."""
        flat = packed.new_zeros(self.count * self.width, *packed.shape[1:])
        return flat.index_copy_(0, self.padded, packed).unflatten(0, (self.count, self.width))

    def total(self, per_token: Tensor) -> Tensor:
        """(N, ...) -> (B, ...), in float64: a loss is a small difference of two such sums."""
        totals = per_token.new_zeros(self.count, *per_token.shape[1:], dtype=torch.float64)
        return totals.index_add_(0, self.sentence, per_token.double())


def step_arrays(*tensors: Tensor) -> tuple[ModuleType, list[Any]]:
    """The library to loop in, and `tensors` (..., K) as its arrays. They share memory."""
    if tensors[0].device.type == "cpu" and tensors[0].shape[-1] <= MOST_NUMPY_TAGS:
        return np, [tensor.detach().numpy() for tensor in tensors]
    return torch, list(tensors)
