"""Forward-backward in probability space, with hand-written gradients.

With E = exp(nodes) and M = exp(transitions), each shifted so that its largest entry is 1:

    incoming[t] = state[t - 1] @ M      state[t] = (incoming[t] * E[t] + floor) / scale[t]

where scale[t] makes the state sum to 1, and log Z is the sum of log scale[t] and the shifts.
The backward recursion is the same one over the mirrored sentence with M transposed, so both run
in one loop, at one batched matrix product a step.

The floor makes underflow visible. Without it, a path that underflows early and would have won
later vanishes without a trace. With it every state is an upper bound, and the share of Z that
the floor adds at a token is at most K * floor / overlap[t], overlap[t] being the sum over tags of
incoming * E * outgoing. `Sweep.trusted` says that this share is below rounding error.

Shapes: N packed tokens, V lattices over the same sentences, K tags, B sentences.
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.autograd.function import once_differentiable

from clf_core.fast.trellis import Trellis, step_arrays


class Sweep:
    """Both recursions over `nodes` (N, V, K). A leading dimension of 2 is the direction."""

    @torch.no_grad()
    def __init__(self, nodes: Tensor, trellis: Trellis) -> None:
        limits = torch.finfo(nodes.dtype)
        floor = limits.tiny / limits.eps
        node_shift, edge_shift = nodes.amax(-1, keepdim=True), trellis.edges.max()
        edges = _exp(trellis.edges - edge_shift)
        self.nodes, self.trellis = nodes, trellis
        self.sizes = [size * nodes.shape[1] for size in trellis.sizes]
        self.edges = torch.stack([edges, edges.T])
        self.potentials = self._both_ways(_exp(nodes - node_shift))
        with torch.autocast(nodes.device.type, enabled=False):
            self.incoming, self.states, self.scales = self._recur(floor)

        joint = self.incoming[0] * self.potentials[0] * self._unmirror(self.incoming)
        self.overlap = joint.sum(-1, keepdim=True)
        self.beliefs = joint.div_(self.overlap)
        worst_share = 2 * len(self.sizes) * len(edges) * floor / limits.eps
        self.trusted = bool(self.overlap.min() > worst_share)  # false for NaN too

        self.growth = self.scales[0].log().add_(node_shift).squeeze(-1)  # of log Z, at each token
        self.growth[trellis.count :] += edge_shift

    def log_partition(self) -> Tensor:
        """(B, V)"""
        found = self.trellis.total(self.growth)
        return _Tied.apply(self.nodes, self.trellis.edges, found, self._partition_gradients)

    def marginals(self) -> Tensor:
        """(N, V, K)"""
        return _Tied.apply(self.nodes, self.trellis.edges, self.beliefs, self._marginal_gradients)

    def _partition_gradients(self, upstream: Tensor) -> tuple[Tensor, Tensor]:
        """The gradient of log Z is the marginals: of tags for nodes, of pairs for transitions."""
        weight = upstream.to(self.edges.dtype).index_select(0, self.trellis.sentence).unsqueeze(-1)
        return self.beliefs * weight, self._pairs(self.states[0], self.states, weight)

    def _marginal_gradients(self, upstream: Tensor) -> tuple[Tensor, Tensor]:
        """The Hessian of log Z is symmetric, so its product with `upstream` is the rate at which
        the marginals move when the nodes move along `upstream`: one more, linear, recursion."""
        # Centred, so that Z does not move and no normaliser needs a derivative.
        push = upstream - (upstream * self.beliefs).sum(-1, keepdim=True)
        gains, pushes = self.potentials / self.scales, self.states * self._both_ways(push)
        arrivals, rates = [], []
        arrival = torch.zeros_like(gains.flatten(1, 2))
        steps = (each.flatten(1, 2).split(self.sizes, 1) for each in (gains, pushes))
        for gain, pushed in zip(*steps, strict=True):
            arrivals.append(arrival[:, : gain.shape[1]])
            rates.append(torch.addcmul(pushed, arrivals[-1], gain))
            arrival = torch.bmm(rates[-1], self.edges)
        moved_in, moved = self._join(arrivals), self._join(rates)
        joint = moved_in[0] * self._unmirror(self.incoming)
        joint += self.incoming[0] * self._unmirror(moved_in)
        nodes = joint * self.potentials[0] / self.overlap + self.beliefs * push
        return nodes, self._pairs(moved[0], self.states, 1) + self._pairs(self.states[0], moved, 1)

    def _recur(self, floor: float) -> tuple[Tensor, Tensor, Tensor]:
        rows = self.potentials.flatten(1, 2)
        ones = rows.new_ones(rows.shape[-1], 1)
        library, (potentials, edges, summing) = step_arrays(rows, self.edges, ones)
        incoming = library.ones_like(potentials[:, : self.sizes[0]])
        incomings, states, scales = [], [], []
        start = 0
        for size, next_size in zip(self.sizes, [*self.sizes[1:], 0], strict=True):
            state = incoming * potentials[:, start : start + size]
            state += floor
            scale = state @ summing
            state /= scale
            incomings.append(incoming)
            states.append(state)
            scales.append(scale)
            incoming, start = state[:, :next_size] @ edges, start + size
        return self._join(incomings), self._join(states), self._join(scales)

    def _pairs(self, before: Tensor, both: Tensor, weight: Tensor | int) -> Tensor:
        """The sum over neighbouring tokens of before[t - 1, i] * M[i, j] * after[t, j] / Z."""
        share = weight * self._unmirror(self.scales) / self.overlap
        after = self._unmirror(both).mul_(share)[self.trellis.count :]
        before = before.index_select(0, self.trellis.previous)
        return (before.flatten(0, 1).T @ after.flatten(0, 1)).mul_(self.edges[0])

    def _both_ways(self, values: Tensor) -> Tensor:
        return torch.stack([values, values.index_select(0, self.trellis.mirror)])

    def _unmirror(self, both: Tensor) -> Tensor:
        """The backward direction's values, in reading order."""
        return both[1].index_select(0, self.trellis.mirror)

    def _join(self, steps: list[Any]) -> Tensor:
        join = torch.cat if isinstance(steps[0], Tensor) else np.concatenate
        return torch.as_tensor(join(steps, 1)).view(*self.potentials.shape[:3], -1)


def _exp(values: Tensor) -> Tensor:
    # torch.exp leaves its vectorised path for -inf, which constraints make common; exp2 does not.
    return values.mul_(1.4426950408889634).exp2_()


class _Tied(torch.autograd.Function):
    """Ties a result to the scores that it was computed from, by a function for their gradients."""

    @staticmethod
    def forward(ctx: Any, nodes: Tensor, edges: Tensor, result: Tensor, gradients: Any) -> Tensor:
        ctx.gradients = gradients
        return result.clone()

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, upstream: Tensor) -> tuple[Tensor | None, ...]:
        return *ctx.gradients(upstream), None, None
