"""The head of Jie et al. (2019): a BIOES tag for each word, under a CRF."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn

from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.crf import CRF, Constraints
from clf_core.method.model.heads import (
    Example,
    FindingHead,
    Found,
    Scored,
    marked_ranges,
    marked_weights,
)
from clf_core.method.text.sentence import Sentence, Span
from clf_core.support.errors import ClfError

OUTSIDE = 0


@dataclass(frozen=True)
class TagSet:
    """Tag 0 is `O`; then come `B-`, `I-`, `E-` and `S-` for each label in turn."""

    labels: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return ("O", *(f"{role}-{label}" for label in self.labels for role in "BIES"))

    def constraints(self) -> Constraints:
        opens = torch.tensor([name[0] in "OBS" for name in self.names])
        closes = torch.tensor([name[0] in "OES" for name in self.names])
        label = (torch.arange(len(self)) + 3) // 4
        continues = ~closes[:, None] & ~opens & (label[:, None] == label)
        return Constraints(opens, (closes[:, None] & opens) | continues, closes)

    def encode(self, spans: Iterable[Span], length: int, elsewhere: int = OUTSIDE) -> list[int]:
        """The tags of `length` tokens. Those outside every span get `elsewhere`."""
        tags, free_from = [elsewhere] * length, 0
        for span in sorted(spans):
            start, end, (label, *_) = span
            if label not in self.labels:
                raise ClfError(f"the label {label!r} is not one of {', '.join(self.labels)}")
            if not free_from <= start < end <= length:
                raise ClfError(f"{span} must lie within {length} tokens and overlap no other span")
            begin, inside, last, single = (4 * self.labels.index(label) + n for n in (1, 2, 3, 4))
            middle = [inside] * (end - start - 2)
            tags[start:end] = [single] if end - start == 1 else [begin, *middle, last]
            free_from = end
        return tags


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
        """[span, 2]: the first word of each mention on the best path, and the word after it."""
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
        least = least.scatter_reduce(0, owner[:, None].expand_as(chances), chances, "amin")
        return least.clamp(1e-20)


def _real(lengths: Tensor) -> Tensor:
    return torch.arange(int(lengths.max())) < lengths[:, None]


def _padded(values: Tensor, lengths: Tensor) -> Tensor:
    real = _real(lengths).to(values.device)
    return values.new_zeros(*real.shape, values.shape[1]).index_put((real,), values)


def tags_of(hierarchy: Hierarchy) -> TagSet:
    """Four tags for each node, named after its label."""
    return TagSet(tuple(hierarchy.label_of(node).name for node in hierarchy.nodes))


class TagHead(FindingHead):
    """A linear layer gives the emissions, and the CRF allows only well-formed paths."""

    kind = "tags"

    def __init__(self, size: int, hierarchy: Hierarchy) -> None:
        super().__init__()
        self.sizes = {}
        self.tags = tags_of(hierarchy)
        self.emit = nn.Linear(size, len(self.tags))
        self.crf = CRF(len(self.tags), self.tags.constraints())

    def forward(self, vectors: Tensor, sentences: Sequence[Sentence]) -> TagScores:
        return TagScores.of(self.crf, self.emit(vectors), list(map(len, sentences)))

    def types(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Tensor:
        ranges = marked_ranges(sentences, vectors.device)
        return self(vectors, sentences).label_chances(ranges).log()

    def find(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Found:
        scores = self(vectors, sentences)
        ranges = scores.ranges_on_best_path()
        chances = scores.label_chances(ranges)
        exists = chances.sum(1)
        return Found.among(sentences, ranges, exists.clamp(max=1), chances / exists[:, None])

    def scored(self, vectors: Tensor, batch: Sequence[Example]) -> Scored:
        scores = self(vectors, [example.sentence for example in batch])
        weights = scores.padded(marked_weights(batch, len(self.tags), vectors.device))
        return Scored(scores, weights, torch.arange(len(batch), device=vectors.device))
