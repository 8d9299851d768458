"""Dropout that is fast on a CPU, where torch's own draws its mask one number at a time."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

_LEVELS = 2**16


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
