"""Forward-backward in log space and float64, differentiated by autograd.

    alpha[t, j] = nodes[t, j] + logsumexp_i(alpha[t - 1, i] + transitions[i, j])

Slow, and safe for any scores: the reference for the scaled path, and its fallback.
`nodes` is (N, V, K): packed tokens, lattices over the same sentences, tags.
"""

import torch
from torch import Tensor

from clf_core.models.crf.packing import Packing


def log_partition(nodes: Tensor, transitions: Tensor, packing: Packing) -> Tensor:
    """(B, V), with -inf for a sentence that has no path."""
    alpha = nodes + _incoming(nodes, transitions, packing)
    by_rank = _logsumexp(alpha[packing.last], -1)
    return by_rank[packing.sentence[: packing.count].argsort()]


def marginals(nodes: Tensor, transitions: Tensor, packing: Packing) -> Tensor:
    """(N, V, K), with NaN for a sentence that has no path."""
    before = _incoming(nodes, transitions, packing)
    after = _incoming(nodes[packing.mirror], transitions.T, packing)[packing.mirror]
    return (before + nodes + after).softmax(-1)


def _incoming(nodes: Tensor, transitions: Tensor, packing: Packing) -> Tensor:
    """alpha without the token's own score."""
    steps = nodes.double().split(packing.sizes)
    incoming = [torch.zeros_like(steps[0])]
    for step, size in zip(steps, packing.sizes[1:], strict=False):
        alpha = (incoming[-1] + step)[:size]
        incoming.append(_logsumexp(alpha.unsqueeze(-1) + transitions, -2))
    return torch.cat(incoming)


def _logsumexp(values: Tensor, dim: int) -> Tensor:
    """torch.logsumexp has a NaN gradient where every entry is -inf; this one has zero."""
    dead = values.isneginf().all(dim, keepdim=True)
    total = values.masked_fill(dead, 0).logsumexp(dim, keepdim=True)
    return total.masked_fill(dead, -torch.inf).squeeze(dim)
