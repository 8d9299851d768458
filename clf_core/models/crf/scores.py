"""A batch of sentences under a CRF, and what can be read from it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import torch
from torch import Tensor

from clf_core.models.crf.layer import CRF


class TagScores(NamedTuple):
    """The members are padded, as the CRF takes them. The methods answer for words end to end."""

    crf: CRF
    emissions: Tensor  # [sentence, word, tag]
    lengths: Tensor  # [sentence], on the CPU

    @classmethod
    def of(cls, crf: CRF, emissions: Tensor, lengths: Sequence[int]) -> Self:
        return cls(crf, _padded(emissions, torch.tensor(lengths)), torch.tensor(lengths))

    def padded(self, values: Tensor) -> Tensor:
        return _padded(values, self.lengths)

    def marginals(self, weights: Tensor | None = None) -> Tensor:
        """[word, tag]"""
        return self.crf.marginals(self.emissions, self.lengths, weights)[_real(self.lengths)]

    def best_path(self, weights: Tensor | None = None) -> Tensor:
        return self.crf.viterbi(self.emissions, self.lengths, weights)[_real(self.lengths)]

    def ranges_on_best_path(self) -> Tensor:
        """[span, 2], for BIOES tags."""
        tags = self.best_path()
        inside = tags.nonzero()[:, 0]
        role = (tags[inside] - 1) % 4  # B, I, E, S
        return torch.stack([inside[(role == 0) | (role == 3)], inside[role >= 2] + 1], 1)

    def label_chances(self, ranges: Tensor) -> Tensor:
        """[range, label]: the least likely of the tags that would make it such a mention."""
        by_role = self.marginals()[:, 1:].unflatten(1, (-1, 4))
        sizes = ranges[:, 1] - ranges[:, 0]
        owner = torch.repeat_interleave(sizes)
        step = torch.arange(len(owner), device=sizes.device) - (sizes.cumsum(0) - sizes)[owner]
        first, last = step == 0, step == sizes[owner] - 1
        role = torch.where(first, 3 * last, 1 + last)
        chances = by_role[ranges[owner, 0] + step, :, role]
        least = chances.new_ones(len(ranges), by_role.shape[1])
        return least.scatter_reduce(0, owner[:, None].expand_as(chances), chances, "amin").clamp(
            1e-20
        )


def _real(lengths: Tensor) -> Tensor:
    return torch.arange(int(lengths.max())) < lengths[:, None]


def _padded(values: Tensor, lengths: Tensor) -> Tensor:
    real = _real(lengths)
    places = real.flatten().nonzero()[:, 0].to(values.device)
    flat = values.new_zeros(real.numel(), values.shape[1]).index_copy(0, places, values)
    return flat.unflatten(0, real.shape)
