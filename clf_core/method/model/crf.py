"""The CRF of Jie et al.'s BiLSTM-CRF. A path of tags y scores

    s(y) = start[y_1] + sum_t emissions[t, y_t] + sum_t transitions[y_t-1, y_t] + end[y_T]

and has probability exp(s(y)) / Z. Supervision is a weight w[t, k] >= 0 for each token and tag:

    loss = log Z - log sum_y exp(s(y)) * prod_t w[t, y_t]

One-hot weights give the ordinary CRF, zeros and ones the missing-label CRF, and a distribution
the soft loss. The recursions run on a `Trellis`, which holds these scores without their padding.
"""

from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from clf_core.fast.scaled_crf import Sweep
from clf_core.fast.trellis import UNKNOWN as UNKNOWN
from clf_core.fast.trellis import Trellis, check_shape, step_arrays
from clf_core.support.errors import ClfError

# Scores are brought back to zero this often, or float32 would blur them along a long sentence.
_RECENTRE_STEPS = 16


class Constraints(NamedTuple):
    """Booleans: which tags may start (K), follow one another (from, to) and end (K) a path."""

    start: Tensor
    transitions: Tensor
    end: Tensor


class CRF(nn.Module):
    """Every method takes `emissions` (B, T, K) and `lengths` (B), and ignores the padding.

    `weights` is (B, T, K) and gets no gradient. Integer tags (B, T) are shorthand for one-hot
    weights, with `UNKNOWN` for a token that may have any tag. `log_space` forces the slow path,
    which is otherwise taken only by a batch whose scores underflow the fast one.
    """

    def __init__(
        self, tag_count: int, constraints: Constraints | None = None, *, log_space: bool = False
    ) -> None:
        super().__init__()
        if tag_count < 1:
            raise ClfError(f"a CRF needs at least one tag, not {tag_count}")
        self.tag_count, self.log_space = tag_count, log_space
        self.start = nn.Parameter(torch.zeros(tag_count))
        self.transitions = nn.Parameter(torch.zeros(tag_count, tag_count))
        self.end = nn.Parameter(torch.zeros(tag_count))
        for name in Constraints._fields:
            allowed = getattr(constraints, name).bool() if constraints else None
            if allowed is not None:
                check_shape(f"constraints.{name}", allowed, getattr(self, name).shape)
            self.register_buffer(f"allowed_{name}", allowed, persistent=False)

    def forward(self, emissions: Tensor, lengths: Tensor, weights: Tensor) -> Tensor:
        """The loss of each sentence (B)."""
        trellis = self._trellis(emissions, lengths)
        given = trellis.checked(weights)
        if (agreeing := trellis.only_path_score(given)) is not None:
            [every] = self._log_partitions(trellis, trellis.nodes)
        else:
            every, agreeing = self._log_partitions(trellis, trellis.nodes, trellis.weighed(given))
        return (every - agreeing).to(trellis.nodes.dtype)

    def log_partition(
        self, emissions: Tensor, lengths: Tensor, weights: Tensor | None = None
    ) -> Tensor:
        """log Z (B), over the weighted paths if `weights` is given."""
        trellis = self._trellis(emissions, lengths, weights)
        return self._log_partitions(trellis, trellis.nodes)[0].to(trellis.nodes.dtype)

    def marginals(
        self, emissions: Tensor, lengths: Tensor, weights: Tensor | None = None
    ) -> Tensor:
        """The probability of each tag at each token (B, T, K), zero at padding. Differentiable."""
        trellis = self._trellis(emissions, lengths, weights)
        nodes, edges, mirror = trellis.nodes, trellis.edges, trellis.mirror
        if not self.log_space and (sweep := Sweep(nodes[:, None], trellis)).trusted:
            return trellis.unpack(sweep.marginals()[:, 0])
        # The backward algorithm is the forward one, over the sentence in reverse.
        before = _incoming(nodes, edges, trellis.sizes)
        after = _incoming(nodes[mirror], edges.T, trellis.sizes)[mirror]
        found = (before + nodes + after).softmax(-1).to(nodes.dtype)
        trellis.require_paths(trellis.total(found.sum(-1)))
        return trellis.unpack(found)

    @torch.no_grad()
    def viterbi(
        self,
        emissions: Tensor,
        lengths: Tensor,
        weights: Tensor | None = None,
        *,
        cost: Tensor | None = None,
    ) -> Tensor:
        """The best tags (B, T), zero at padding.

        `weights` constrains the search. `cost` (B, T, K) is added, for loss-augmented decoding.
        """
        if cost is not None:
            check_shape("cost", cost, emissions.shape)
            emissions = emissions + cost
        return _viterbi(self._trellis(emissions, lengths, weights))

    def path_score(
        self, emissions: Tensor, lengths: Tensor, tags: Tensor, counted: Tensor | None = None
    ) -> Tensor:
        """s(tags) (B), over the tokens that are not `UNKNOWN`, nor false in `counted` (B, T).

        The transitions beside any other token add nothing either.
        """
        trellis = self._trellis(emissions, lengths)
        check_shape("tags", tags, emissions.shape[:2])
        if counted is not None:
            check_shape("counted", counted, tags.shape)
            tags = tags.masked_fill(~counted, UNKNOWN)
        path = trellis.checked(tags)
        return trellis.path_score(path.clamp(min=0), path != UNKNOWN).to(trellis.nodes.dtype)

    def _trellis(
        self, emissions: Tensor, lengths: Tensor, weights: Tensor | None = None
    ) -> Trellis:
        def scores(name: str) -> Tensor:
            own, allowed = getattr(self, name), getattr(self, f"allowed_{name}")
            return own if allowed is None else own.where(allowed, -torch.inf)

        return Trellis(emissions, lengths, weights, *map(scores, Constraints._fields))

    def _log_partitions(self, trellis: Trellis, *versions: Tensor) -> tuple[Tensor, ...]:
        """log Z (B) for each version of the nodes' scores. They share one pass."""
        nodes = torch.stack(versions, 1)
        if not self.log_space and (sweep := Sweep(nodes, trellis)).trusted:
            return sweep.log_partition().unbind(1)
        alpha = nodes + _incoming(nodes, trellis.edges, trellis.sizes)
        return trellis.require_paths(_logsumexp(alpha[trellis.last], -1)).unbind(1)


def _incoming(nodes: Tensor, transitions: Tensor, sizes: list[int]) -> Tensor:
    """The forward algorithm, in log space. `sizes[t]` sentences are still running at step t.

        incoming[t, j] = logsumexp_i(alpha[t - 1, i] + transitions[i, j])
        alpha[t, j] = nodes[t, j] + incoming[t, j]

    It is slow, and safe for any scores: the reference for `fast/scaled_crf.py`, and its fallback.
    """
    steps = nodes.double().split(sizes)
    incoming = [torch.zeros_like(steps[0])]
    for step, size in zip(steps, sizes[1:], strict=False):
        alpha = (incoming[-1] + step)[:size]
        incoming.append(_logsumexp(alpha.unsqueeze(-1) + transitions, -2))
    return torch.cat(incoming)


@np.errstate(invalid="ignore")  # `require_paths` reports scores of NaN or +inf
def _viterbi(trellis: Trellis) -> Tensor:
    """The best path: the forward algorithm with a maximum in place of the sum, then traced back.

    best[t, j] = nodes[t, j] + max_i(best[t - 1, i] + transitions[i, j])
    """
    table, transitions = trellis.nodes.clone(), trellis.edges
    library, (rows, edges, into) = step_arrays(table, transitions, transitions.T.contiguous())
    steps = [rows[start:end] for start, end in pairwise(accumulate(trellis.sizes, initial=0))]
    edges, lowest = edges[:, None], torch.finfo(table.dtype).min
    for time, (before, best) in enumerate(pairwise(steps), 1):
        best += library.amax(before[: len(best)].T[:, :, None] + edges, 0)  # (from, B, to)
        if time % _RECENTRE_STEPS == 0:
            best -= library.amax(best, 1)[:, None].clip(min=lowest)
    trellis.require_paths(trellis.total(table.amax(1)))

    tags = [steps[-1].argmax(1)]
    for best in steps[-2::-1]:
        best[: len(tags[-1])] += into[tags[-1]]
        tags.append(best.argmax(1))
    return trellis.unpack(torch.as_tensor(library.concatenate(tags[::-1])))


def _logsumexp(values: Tensor, dim: int) -> Tensor:
    """torch.logsumexp has a NaN gradient where every entry is -inf; this one has zero."""
    dead = values.isneginf().all(dim, keepdim=True)
    total = values.masked_fill(dead, 0).logsumexp(dim, keepdim=True)
    return total.masked_fill(dead, -torch.inf).squeeze(dim)
