"""The CRF layer. A path y scores

    s(y) = start[y_1] + sum_t emissions[t, y_t] + sum_t transitions[y_t-1, y_t] + end[y_T]

and has probability exp(s(y)) / Z. Supervision is a weight w[t, k] >= 0 for each token and tag:

    loss = log Z - log sum_y exp(s(y)) * prod_t w[t, y_t]

One-hot weights give the ordinary CRF, zeros and ones the missing-label CRF, and a distribution
the soft loss.
"""

from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from clf_core.fast.packing import RECENTRE_STEPS, Packing, step_arrays
from clf_core.fast.scaled_crf import LogPartition, Marginals, Sweep
from clf_core.support.errors import ClfError

UNKNOWN = -1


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

    allowed_start: Tensor | None
    allowed_transitions: Tensor | None
    allowed_end: Tensor | None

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
                _check_shape(f"constraints.{name}", allowed, getattr(self, name).shape)
            self.register_buffer(f"allowed_{name}", allowed, persistent=False)

    def forward(self, emissions: Tensor, lengths: Tensor, weights: Tensor) -> Tensor:
        """The loss of each sentence (B)."""
        nodes, edges, packing = self._lattice(emissions, lengths)
        given = self._packed_weights(weights, packing)
        if (path := _only_path(given)) is None:
            both = torch.stack([nodes, _weigh(nodes, given)], 1)
            every, agreeing = self._log_partition(both, edges, packing).unbind(1)
        else:
            every = self._log_partition(nodes.unsqueeze(1), edges, packing).squeeze(1)
            agreeing = packing.total(_path_terms(nodes, edges, packing, path))
            if given.dim() == 2:
                agreeing = agreeing + packing.total(given.sum(1).log())
            _check_paths(agreeing, nodes, edges)
        return (every - agreeing).to(nodes.dtype)

    def log_partition(
        self, emissions: Tensor, lengths: Tensor, weights: Tensor | None = None
    ) -> Tensor:
        """log Z (B), over the weighted paths if `weights` is given."""
        nodes, edges, packing = self._lattice(emissions, lengths, weights)
        return self._log_partition(nodes.unsqueeze(1), edges, packing).squeeze(1).to(nodes.dtype)

    def marginals(
        self, emissions: Tensor, lengths: Tensor, weights: Tensor | None = None
    ) -> Tensor:
        """The probability of each tag at each token (B, T, K), zero at padding. Differentiable."""
        nodes, edges, packing = self._lattice(emissions, lengths, weights)
        nodes = nodes.unsqueeze(1)
        if sweep := self._sweep(nodes, edges, packing):
            found = Marginals.apply(nodes, edges, sweep)
        else:
            found = _exact_marginals(nodes, edges, packing).to(nodes.dtype)
            _check_paths(packing.total(found.sum(-1)), nodes, edges)
        return packing.unpack(found.squeeze(1))

    @torch.no_grad()
    def viterbi(
        self,
        emissions: Tensor,
        lengths: Tensor,
        weights: Tensor | None = None,
        *,
        cost: Tensor | None = None,
    ) -> Tensor:
        """The best tags (B, T), zero at padding. `weights` constrains the search, and `cost`
        (B, T, K) is added to the scores for loss-augmented decoding."""
        if cost is not None:
            _check_shape("cost", cost, emissions.shape)
            emissions = emissions + cost
        nodes, edges, packing = self._lattice(emissions, lengths, weights)
        tags, peaks = _viterbi(nodes, edges, packing)
        _check_paths(peaks, nodes, edges)
        return packing.unpack(tags)

    def path_score(
        self, emissions: Tensor, lengths: Tensor, tags: Tensor, counted: Tensor | None = None
    ) -> Tensor:
        """s(tags) (B). Tokens that are `UNKNOWN`, or false in `counted` (B, T), add nothing, and
        neither do the transitions beside them."""
        nodes, edges, packing = self._lattice(emissions, lengths)
        _check_shape("tags", tags, emissions.shape[:2])
        if counted is not None:
            _check_shape("counted", counted, tags.shape)
            tags = tags.masked_fill(~counted, UNKNOWN)
        path = self._packed_weights(tags, packing)
        known = path != UNKNOWN
        scores = packing.total(_path_terms(nodes, edges, packing, path.clamp(min=0), known))
        _check_paths(scores, nodes, edges)
        return scores.to(nodes.dtype)

    def _lattice(
        self, emissions: Tensor, lengths: Tensor, weights: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Packing]:
        """Packed node scores (N, K), which include start and end, and the edge scores (K, K)."""
        if emissions.dim() != 3 or emissions.shape[2] != self.tag_count or not len(emissions):
            raise ClfError(
                f"emissions have shape {tuple(emissions.shape)}, but must be "
                f"(sentences, tokens, {self.tag_count}) with at least one sentence"
            )
        _check_shape("lengths", lengths, emissions.shape[:1])
        counts, width = lengths.cpu().numpy(), emissions.shape[1]
        if counts.dtype.kind != "i" or counts.min() < 1 or counts.max() > width:
            raise ClfError(
                f"lengths run from {counts.min()} to {counts.max()}, but must be integers from 1 "
                f"to {width}, the width of the emissions. Leave out empty sentences."
            )
        packing = Packing(counts.astype("int64"), width, emissions.device)
        # Half precision has too little range for a product of probabilities.
        dtype = torch.promote_types(emissions.dtype, torch.float32)
        nodes = packing.pack(emissions).to(dtype)
        start = _mask(self.start, self.allowed_start).to(dtype)
        end = _mask(self.end, self.allowed_end).to(dtype)
        nodes = nodes.index_add(0, packing.first, start.expand(packing.count, -1))
        nodes = nodes.index_add_(0, packing.last, end.expand(packing.count, -1))
        if weights is not None:
            nodes = _weigh(nodes, self._packed_weights(weights, packing))
        return nodes, _mask(self.transitions, self.allowed_transitions).to(dtype), packing

    def _packed_weights(self, weights: Tensor, packing: Packing) -> Tensor:
        """Weights (N, K) or tags (N), checked."""
        are_tags = weights.dim() == 2 and not weights.is_floating_point()
        shape = (packing.count, packing.width, self.tag_count)
        _check_shape("weights", weights, shape[:2] if are_tags else shape)
        given = packing.pack(weights.detach())
        low, high = (bound.item() for bound in given.aminmax())
        if are_tags and not UNKNOWN <= low <= high < self.tag_count:
            raise ClfError(
                f"tags run from {low} to {high}, but must be below {self.tag_count} and not "
                f"negative. Use {UNKNOWN} for an unknown tag."
            )
        if not are_tags and not 0 <= low <= high < torch.inf:
            raise ClfError(
                f"weights run from {low} to {high}, but must be finite and not negative. "
                "Give weights, not their logarithms."
            )
        return given.long() if are_tags else given.to(torch.promote_types(given.dtype, torch.float))

    def _sweep(self, nodes: Tensor, edges: Tensor, packing: Packing) -> Sweep | None:
        if self.log_space:
            return None
        with torch.autocast(nodes.device.type, enabled=False):
            sweep = Sweep(nodes, edges, packing)
        return sweep if sweep.trusted else None

    def _log_partition(self, nodes: Tensor, edges: Tensor, packing: Packing) -> Tensor:
        if sweep := self._sweep(nodes, edges, packing):
            return LogPartition.apply(nodes, edges, sweep)
        found = _exact_log_partition(nodes, edges, packing)
        _check_paths(found, nodes, edges)
        return found


def _mask(scores: Tensor, allowed: Tensor | None) -> Tensor:
    return scores if allowed is None else scores.where(allowed, -torch.inf)


def _weigh(nodes: Tensor, given: Tensor) -> Tensor:
    if given.dim() == 2:
        # The zeros are kept away from log, which is many times slower on them.
        barred = given == 0
        return nodes + (given + barred).log_().masked_fill_(barred, -torch.inf).to(nodes.dtype)
    tags = given.unsqueeze(1)
    allowed = (tags == torch.arange(nodes.shape[1], device=tags.device)) | (tags == UNKNOWN)
    return nodes.where(allowed, -torch.inf)


def _only_path(given: Tensor) -> Tensor | None:
    """The tags, if the supervision leaves each token exactly one: its sum then has one term."""
    if given.dim() == 1:
        return given if given.min() != UNKNOWN else None
    return given.argmax(1) if (given.count_nonzero(1) == 1).all() else None


def _path_terms(
    nodes: Tensor, edges: Tensor, packing: Packing, path: Tensor, known: Tensor | None = None
) -> Tensor:
    """What each token adds to the path's score (N): its own score and the step into it."""
    own = nodes.gather(1, path.unsqueeze(1)).squeeze(1)
    pairs = path.index_select(0, packing.previous) * len(edges) + path[packing.count :]
    steps = edges.flatten().index_select(0, pairs)
    if known is not None:
        own = own.where(known, 0)
        steps = steps.where(known[packing.previous] & known[packing.count :], 0)
    return own + nn.functional.pad(steps, (packing.count, 0))


def _check_shape(name: str, value: Tensor, expected: tuple[int, ...]) -> None:
    if value.shape != expected:
        raise ClfError(f"{name} has shape {tuple(value.shape)}, but must be {tuple(expected)}")


def _check_paths(per_sentence: Tensor, nodes: Tensor, edges: Tensor) -> None:
    if (finite := per_sentence.isfinite()).all():
        return
    if not ((nodes < torch.inf).all() and (edges < torch.inf).all()):
        raise ClfError("the CRF's scores hold NaN or +inf. In training, lower the learning rate.")
    raise ClfError(
        f"sentence {int((~finite).nonzero()[0, 0])} of the batch has no path that both its weights "
        "and the constraints allow. Give each token a tag of positive weight, and check that "
        "neighbouring tags may follow one another (I-X needs B-X before it and E-X after it)."
    )


def _exact_log_partition(nodes: Tensor, transitions: Tensor, packing: Packing) -> Tensor:
    """(B, V), with -inf for a sentence that has no path. `nodes` is (N, V, K): V lattices at once.

    This is the forward algorithm, in log space and float64 and differentiated by autograd:

        alpha[t, j] = nodes[t, j] + logsumexp_i(alpha[t - 1, i] + transitions[i, j])

    It is slow, and safe for any scores: the reference for `fast/scaled_crf.py`, and its fallback.
    """
    alpha = nodes + _incoming(nodes, transitions, packing)
    by_rank = _logsumexp(alpha[packing.last], -1)
    return by_rank[packing.sentence[: packing.count].argsort()]


@torch.no_grad()
@np.errstate(invalid="ignore")  # the caller reports scores of NaN or +inf
def _viterbi(nodes: Tensor, transitions: Tensor, packing: Packing) -> tuple[Tensor, Tensor]:
    """The best path: the forward algorithm with a maximum in place of the sum, then traced back.

        best[t, j] = nodes[t, j] + max_i(best[t - 1, i] + transitions[i, j])

    From `nodes` (N, K) it gives the packed tags (N), and for each sentence (B) a score that is
    finite exactly when its path is.
    """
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


def _exact_marginals(nodes: Tensor, transitions: Tensor, packing: Packing) -> Tensor:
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
