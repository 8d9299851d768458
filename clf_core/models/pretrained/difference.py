"""A fine-tuned transformer as its difference from the published one, which fits in 8 bits."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

PREFIX = "difference."
_LARGEST = 127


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
