"""The arrays that a loop over time steps works on.

With few tags a step's arithmetic is negligible beside the cost of calling torch, and NumPy's calls
cost a third of that. So the loops are written in the operations that both libraries share, and get
NumPy views of small lattices on the CPU, and the tensors themselves otherwise.
"""

from types import ModuleType
from typing import Any

import numpy as np
import torch
from torch import Tensor

# Beyond this torch's kernels win, and NumPy's BLAS would start threads that compete with torch's.
MOST_NUMPY_TAGS = 32


def step_arrays(*tensors: Tensor) -> tuple[ModuleType, list[Any]]:
    """The library to loop in, and `tensors` (..., K) as its arrays. They share memory."""
    if tensors[0].device.type == "cpu" and tensors[0].shape[-1] <= MOST_NUMPY_TAGS:
        return np, [tensor.detach().numpy() for tensor in tensors]
    return torch, list(tensors)
