"""The best path: best[t, j] = nodes[t, j] + max_i(best[t - 1, i] + transitions[i, j]).

No back-pointers are kept. A maximum without its index is several times faster, and on the way
back the index is needed for one tag a token, not for K.
"""

from itertools import accumulate, pairwise

import numpy as np
import torch
from torch import Tensor

from clf_core.models.crf.packing import Packing
from clf_core.models.crf.stepping import step_arrays

# Scores are brought back to zero this often, or float32 would blur them along a long sentence.
RECENTRE_STEPS = 16


@torch.no_grad()
@np.errstate(invalid="ignore")  # the caller reports scores of NaN or +inf
def best_tags(nodes: Tensor, transitions: Tensor, packing: Packing) -> tuple[Tensor, Tensor]:
    """From `nodes` (N, K): the packed tags (N), and for each sentence (B) a score that is finite
    exactly when its path is."""
    table = nodes.clone()
    library, (rows, edges, into) = step_arrays(table, transitions, transitions.T.contiguous())
    steps = [rows[start:end] for start, end in pairwise(accumulate(packing.sizes, initial=0))]
    edges = edges[:, None]
    lowest = torch.finfo(nodes.dtype).min
    for time, (before, best) in enumerate(pairwise(steps), 1):
        best += library.amax(before[: len(best)].T[:, :, None] + edges, 0)  # (from, B, to)
        if time % RECENTRE_STEPS == 0:
            best -= library.amax(best, 1)[:, None].clip(min=lowest)
    peaks = packing.total(table.amax(1))

    tags = [steps[-1].argmax(1)]
    for best in steps[-2::-1]:
        best[: len(tags[-1])] += into[tags[-1]]
        tags.append(best.argmax(1))
    return torch.as_tensor(library.concatenate(tags[::-1])), peaks
