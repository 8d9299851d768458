"""Convolutions over frozen word vectors, read by a CRF and by a typing head.

The CRF's types are *groups*, the hierarchy's top nodes, so its cost does not grow with the fine
types. Words lie end to end without padding: N is their number, B that of the sentences.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from clf_core.hierarchy.readout import top_node_matrix
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.crf import CRF
from clf_core.models.features import Features
from clf_core.models.tagging.tags import TagSet

_CASES, _LONGEST_SHAPE = 8, 6
_LEAST_SCALE = 0.05  # some features are constant
_DILATIONS = (1, 2)
_INPUT_DROPOUT, _DROPOUT, _SPAN_DROPOUT = 0.35, 0.25, 0.3


@dataclass(frozen=True)
class Shape:
    features: int
    width: int = 256
    span_width: int = 384


class Batch(NamedTuple):
    features: Tensor  # (N, features)
    shapes: Tensor  # (N)
    lengths: Tensor  # (B), on the CPU

    @classmethod
    def of(
        cls, forms: Sequence[Sequence[str]], features: Sequence[Features], device: torch.device
    ) -> "Batch":
        shapes = torch.tensor([word_shape(form) for sentence in forms for form in sentence])
        vectors = torch.from_numpy(np.concatenate(features))
        return cls(vectors.to(device), shapes.to(device), torch.tensor(list(map(len, forms))))

    @property
    def mask(self) -> Tensor:
        """(B, T): where the words are once padded."""
        steps = torch.arange(int(self.lengths.max()))
        return (steps < self.lengths[:, None]).to(self.shapes.device)

    def padded(self, values: Tensor) -> Tensor:
        """(N, K) to (B, T, K)."""
        mask = self.mask
        places = mask.flatten().nonzero().squeeze(1)
        flat = values.new_zeros(mask.numel(), values.shape[1]).index_copy(0, places, values)
        return flat.unflatten(0, mask.shape)


class Reading(NamedTuple):
    inputs: Tensor  # (N, features), standardised
    states: Tensor  # (N, width)
    emissions: Tensor  # (N, tag)


class Network(nn.Module):
    centre: Tensor
    scale: Tensor
    member: Tensor

    def __init__(self, shape: Shape, hierarchy: Hierarchy, groups: Sequence[str]) -> None:
        super().__init__()
        self.shape, self.tags, width = shape, TagSet(tuple(groups)), shape.width
        self.register_buffer("centre", torch.zeros(shape.features))
        self.register_buffer("scale", torch.ones(shape.features))
        member = torch.tensor(top_node_matrix(hierarchy, groups))
        self.register_buffer("member", member, persistent=False)
        self.project = nn.Linear(shape.features, width)
        # The encoder may be uncased, and capitals are the best sign of a name.
        self.word_shape = nn.Embedding(_CASES * _LONGEST_SHAPE, width)
        nn.init.normal_(self.word_shape.weight, std=0.5)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(len(_DILATIONS) + 1))
        self.filters = nn.ModuleList(nn.Linear(width, 3 * width) for _ in _DILATIONS)
        self.emit = nn.Linear(width, len(self.tags))
        self.emit.bias.data[0] = 5.0  # most words are O
        self.crf = CRF(len(self.tags), self.tags.constraints())
        self.word_types = nn.Linear(width, len(hierarchy))
        self.span_hidden = nn.Linear(shape.features + width, shape.span_width)
        self.span_types = nn.Linear(shape.span_width, len(hierarchy))

    def standardise(self, some: Tensor) -> None:
        self.centre.copy_(some.float().mean(0))
        self.scale.copy_(some.float().std(0, correction=0) + _LEAST_SCALE)

    def forward(self, batch: Batch) -> Reading:
        inputs = batch.features.float().sub_(self.centre).div_(self.scale)
        inputs = self._drop(inputs, _INPUT_DROPOUT)
        states = functional.gelu(self.project(inputs) + self.word_shape(batch.shapes))
        sentence = torch.repeat_interleave(batch.lengths).to(states.device)
        for norm, filters, step in zip(self.norms, self.filters, _DILATIONS, strict=False):
            before, own, after = filters(self._drop(norm(states), _DROPOUT)).chunk(3, 1)
            same = (sentence[step:] == sentence[:-step])[:, None]
            edge = min(step, len(states))
            own = own + functional.pad(before[:-step] * same, (0, 0, edge, 0))
            own = own + functional.pad(after[step:] * same, (0, 0, 0, edge))
            states = states + functional.gelu(own)
        states = self._drop(self.norms[-1](states), _DROPOUT)
        return Reading(inputs, states, self.emit(states))

    def type_scores(self, reading: Reading, spans: Tensor) -> tuple[Tensor, Tensor]:
        """(span, node), for half-open ranges (span, 2) of the batch's words: the head's scores,
        and the part of them that is a mean over the words."""
        sizes = spans[:, 1] - spans[:, 0]
        offsets = sizes.cumsum(0) - sizes
        words = torch.arange(int(sizes.sum()), device=spans.device)
        words = words + torch.repeat_interleave(spans[:, 0] - offsets, sizes)
        inputs, states = (
            functional.embedding_bag(words, table, offsets)
            for table in (reading.inputs, reading.states)
        )
        hidden = self.span_hidden(torch.cat([inputs, states], 1)).relu()
        by_word = self.word_types(states)
        return by_word + self.span_types(self._drop(hidden, _SPAN_DROPOUT)), by_word

    def within_groups(self, scores: Tensor) -> Tensor:
        """Each node's probability given its group; 0 for a node in none."""
        shares = (scores - scores.amax(1, keepdim=True)).clamp(min=-60).exp()
        totals = shares @ self.member @ self.member.T
        return torch.where(totals > 0, shares / totals.clamp(min=1e-30), 0.0)

    def _drop(self, values: Tensor, share: float) -> Tensor:
        """Dropout from random bytes, which a CPU draws many times faster than torch's own mask."""
        if not self.training:
            return values
        bits = torch.empty(-(-values.numel() // 8), dtype=torch.int64, device=values.device)
        noise = bits.random_(-(2**63), None).view(torch.uint8)[: values.numel()].view(values.shape)
        least = round(256 * share)
        return values * (noise >= least).to(values.dtype).mul_(256 / (256 - least))


@lru_cache(maxsize=100_000)
def word_shape(form: str) -> int:
    """A number for the word's letter case, digits and length."""
    if not form.isalnum():
        case = 0
    elif form.isdigit():
        case = 1
    elif not form.isalpha():
        case = 2 if form.islower() else 3
    elif form.isupper():
        case = 4
    elif form.istitle():
        case = 5
    else:
        case = 6 if form == form.lower() else 7
    return case * _LONGEST_SHAPE + min(len(form), _LONGEST_SHAPE) - 1
