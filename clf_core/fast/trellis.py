"""A CRF's scores for one batch, checked, and packed as all first tokens, then all second ones.

Sentences are ranked by falling length, so those still running at a step are a prefix of those at
the step before. A dynamic program then needs no masks and spends nothing on padding.

Shapes: B sentences padded to T tokens, N packed tokens, K tags.
"""

from types import ModuleType
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from clf_core.support.errors import ClfError

UNKNOWN = -1  # the tag of a token that may have any
# Beyond this torch's kernels win, and NumPy's BLAS would start threads that compete with torch's.
MOST_NUMPY_TAGS = 32


class Trellis:
    """`nodes` (N, K) include the scores of start and end, and any weights. `edges` is (K, K)."""

    def __init__(
        self,
        emissions: Tensor,
        lengths: Tensor,
        weights: Tensor | None,
        start: Tensor,
        transitions: Tensor,
        end: Tensor,
    ) -> None:
        if emissions.dim() != 3 or emissions.shape[2] != len(start) or not len(emissions):
            raise ClfError(
                f"emissions have shape {tuple(emissions.shape)}, but must be "
                f"(sentences, tokens, {len(start)}) with at least one sentence"
            )
        check_shape("lengths", lengths, emissions.shape[:1])
        self.count, self.width, _ = self.shape = emissions.shape
        self._index(lengths.cpu().numpy(), emissions.device)
        # Half precision has too little range for a product of probabilities.
        dtype = torch.promote_types(emissions.dtype, torch.float32)
        nodes = self._pack(emissions).to(dtype)
        nodes = nodes.index_add(0, self.first, start.to(dtype).expand(self.count, -1))
        self.nodes = nodes.index_add_(0, self.last, end.to(dtype).expand(self.count, -1))
        self.edges = transitions.to(dtype)
        if weights is not None:
            self.nodes = self.weighed(self.checked(weights))

    def _index(self, lengths: np.ndarray, device: torch.device) -> None:
        """It works in NumPy, whose cost a call on such small arrays is a fraction of torch's."""
        if lengths.dtype.kind != "i" or lengths.min() < 1 or lengths.max() > self.width:
            raise ClfError(
                f"lengths run from {lengths.min()} to {lengths.max()}, but must be integers from 1 "
                f"to {self.width}, the width of the emissions. Leave out empty sentences."
            )
        order = np.argsort(-lengths, kind="stable")
        running = np.arange(lengths.max())[:, None] < lengths[order]
        step, rank = running.nonzero()
        sentence, sizes, first = order[rank], running.sum(1), order.argsort()
        offsets = sizes.cumsum() - sizes

        def on_device(index: np.ndarray) -> Tensor:
            return torch.from_numpy(index).to(device)

        self.sizes: list[int] = sizes.tolist()
        self.sentence, self.padded = on_device(sentence), on_device(sentence * self.width + step)
        self.first, self.last = on_device(first), on_device(offsets[lengths - 1] + first)
        # The row of the token as far from its sentence's end as this one is from the start.
        self.mirror = on_device(offsets[lengths[sentence] - 1 - step] + rank)
        # For each row after the first step, the row of the token before it.
        self.previous = on_device((offsets[step - 1] + rank)[self.count :])

    def _pack(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.padded)

    def unpack(self, packed: Tensor) -> Tensor:
        """Padding comes back as zeros."""
        flat = packed.new_zeros(self.count * self.width, *packed.shape[1:])
        return flat.index_copy_(0, self.padded, packed).unflatten(0, (self.count, self.width))

    def total(self, per_token: Tensor) -> Tensor:
        """(N, ...) -> (B, ...), in float64: a loss is a small difference of two such sums."""
        totals = per_token.new_zeros(self.count, *per_token.shape[1:], dtype=torch.float64)
        return totals.index_add_(0, self.sentence, per_token.double())

    def checked(self, weights: Tensor) -> Tensor:
        """Packed weights (N, K), or packed tags (N)."""
        are_tags = weights.dim() == 2 and not weights.is_floating_point()
        check_shape("weights", weights, self.shape[:2] if are_tags else self.shape)
        given = self._pack(weights.detach())
        low, high = (bound.item() for bound in given.aminmax())
        if are_tags and not UNKNOWN <= low <= high < len(self.edges):
            raise ClfError(
                f"tags run from {low} to {high}, but must be below {len(self.edges)} and not "
                f"negative. Use {UNKNOWN} for an unknown tag."
            )
        if not are_tags and not 0 <= low <= high < torch.inf:
            raise ClfError(
                f"weights run from {low} to {high}, but must be finite and not negative. "
                "Give weights, not their logarithms."
            )
        return given.long() if are_tags else given.to(torch.promote_types(given.dtype, torch.float))

    def weighed(self, given: Tensor) -> Tensor:
        """The nodes' scores plus the logarithms of what `checked` gave."""
        if given.dim() == 1:
            tags, every = given[:, None], torch.arange(len(self.edges), device=given.device)
            return self.nodes.where((tags == every) | (tags == UNKNOWN), -torch.inf)
        barred = given == 0  # the zeros are kept away from log, which is many times slower on them
        return self.nodes + (given + barred).log_().masked_fill_(barred, -torch.inf).to(self.nodes)

    def only_path_score(self, given: Tensor) -> Tensor | None:
        """The weighted log Z (B), if `given` leaves each token one tag: its sum has one term."""
        if given.dim() == 1:
            return self.path_score(given) if given.min() != UNKNOWN else None
        if (given.count_nonzero(1) != 1).any():
            return None
        return self.path_score(given.argmax(1)) + self.total(given.sum(1).log())

    def path_score(self, path: Tensor, known: Tensor | None = None) -> Tensor:
        """(B): each token of `path` (N) adds its own score and that of the step into it."""
        own = self.nodes.gather(1, path.unsqueeze(1)).squeeze(1)
        pairs = path.index_select(0, self.previous) * len(self.edges) + path[self.count :]
        steps = self.edges.flatten().index_select(0, pairs)
        if known is not None:
            own = own.where(known, 0)
            steps = steps.where(known[self.previous] & known[self.count :], 0)
        return self.require_paths(self.total(own + nn.functional.pad(steps, (self.count, 0))))

    def require_paths(self, per_sentence: Tensor) -> Tensor:
        """Return these values, which are finite exactly for the sentences that have a path."""
        if (finite := per_sentence.isfinite()).all():
            return per_sentence
        if not ((self.nodes < torch.inf).all() and (self.edges < torch.inf).all()):
            raise ClfError("the CRF's scores hold NaN or +inf. In training, lower learning_rate.")
        raise ClfError(
            f"sentence {int((~finite).nonzero()[0, 0])} of the batch has no path that both its "
            "weights and the constraints allow. Give each token a tag of positive weight, which "
            "may follow its neighbour's (I-X needs B-X before it and E-X after it)."
        )


def check_shape(name: str, value: Tensor, expected: tuple[int, ...]) -> None:
    if value.shape != expected:
        raise ClfError(f"{name} has shape {tuple(value.shape)}, but must be {tuple(expected)}")


def step_arrays(*tensors: Tensor) -> tuple[ModuleType, list[Any]]:
    """The library to loop in, and `tensors` (..., K) as its arrays. They share memory."""
    if tensors[0].device.type == "cpu" and tensors[0].shape[-1] <= MOST_NUMPY_TAGS:
        return np, [tensor.detach().numpy() for tensor in tensors]
    return torch, list(tensors)
