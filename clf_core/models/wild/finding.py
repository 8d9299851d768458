"""Decoding: the spans on the CRF's best path, each with a probability for every node."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.special import expit, logit, softmax
from torch import Tensor

from clf_core.hierarchy.readout import Floats
from clf_core.models.features import Features
from clf_core.models.pretrained import groups_of_like_length
from clf_core.models.wild.network import Batch, Network

_WORDS_A_BATCH = 2048
_SUREST = 1e-6


class Calibration(NamedTuple):
    """Temperature scaling for the type, and Platt scaling for whether the span is a mention.

    Unless a threshold is given, a span whose top node is less probable than `floor` is left out.
    """

    temperature: float = 1.0
    slope: float = 1.0
    shift: float = 0.0
    floor: float = 0.0


@dataclass(frozen=True, repr=False)
class Found:
    """One row a span, in the order of the text. `first` and `last` count words, half-open."""

    sentence: NDArray[np.int64]
    first: NDArray[np.int64]
    last: NDArray[np.int64]
    exists: Floats
    probabilities: Floats  # [span, node], given that it exists

    def __len__(self) -> int:
        return len(self.sentence)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        whole = cls(*map(np.concatenate, zip(*(part.columns for part in parts), strict=True)))
        return whole.take(np.lexsort((whole.first, whole.sentence)))

    @property
    def columns(self) -> list[np.ndarray]:
        return [getattr(self, field.name) for field in fields(self)]

    def take(self, rows: np.ndarray) -> Self:
        return type(self)(*(column[rows] for column in self.columns))

    def sureness(self, member: Floats) -> Floats:
        """The probability that the span is a mention of its likeliest group."""
        return self.exists * (self.probabilities @ member).max(1)

    def calibrated(self, calibration: Calibration) -> Self:
        temperature, slope, shift, _ = calibration
        exists = expit(slope * logit(self.exists.astype(float).clip(_SUREST, 1 - _SUREST)) + shift)
        scores = np.log(self.probabilities.clip(1e-30)) / np.float32(temperature)
        return type(self)(self.sentence, self.first, self.last, exists, softmax(scores, 1))


@torch.inference_mode()
def find(network: Network, forms: Sequence[Sequence[str]], features: Sequence[Features]) -> Found:
    """Every sentence must have a word."""
    none = np.zeros(0, dtype=np.int64)
    parts = [Found(none, none, none, np.zeros(0), np.zeros((0, len(network.member)), np.float32))]
    for members in groups_of_like_length(list(map(len, forms)), _WORDS_A_BATCH):
        some = [forms[n] for n in members], [features[n] for n in members]
        parts.append(_in_batch(network, Batch.of(*some, network.centre.device), np.array(members)))
    return Found.joined(parts)


def _in_batch(network: Network, batch: Batch, numbers: np.ndarray) -> Found:
    reading, mask = network(batch), batch.mask
    emissions = batch.padded(reading.emissions)
    tags = network.crf.viterbi(emissions, batch.lengths)[mask]
    marginals = network.crf.marginals(emissions, batch.lengths)[mask]
    inside = (tags > 0).nonzero().squeeze(1)
    role = (tags[inside] - 1) % 4  # B, I, E, S
    opens = (role == 0) | (role == 3)
    spans = torch.stack([inside[opens], inside[role >= 2] + 1], 1)
    # A span is as likely as the least likely of its tags, at most; calibration takes up the rest.
    by_role = marginals[inside, 1:].unflatten(1, (-1, 4))
    by_group = by_role[torch.arange(len(inside), device=inside.device), :, role]
    owner = (opens.cumsum(0) - 1)[:, None].expand_as(by_group)
    groups = by_group.new_ones(len(spans), by_group.shape[1])
    groups = groups.scatter_reduce(0, owner, by_group, "amin")
    probabilities = _node_probabilities(network, network.type_scores(reading, spans)[0], groups)
    sentence, place = mask.nonzero()[spans[:, 0]].cpu().numpy().T
    sizes = (spans[:, 1] - spans[:, 0]).cpu().numpy()
    exists = groups.sum(1).clamp(max=1).cpu().numpy()
    return Found(numbers[sentence], place, place + sizes, exists, probabilities.cpu().numpy())


def _node_probabilities(network: Network, scores: Tensor, groups: Tensor) -> Tensor:
    """The CRF and the head both judge the group, so it gets the geometric mean of the two."""
    heads = scores.softmax(1) @ network.member
    agreed = heads.clamp(min=1e-20).sqrt() * groups.clamp(min=1e-20).sqrt()
    agreed = agreed / agreed.sum(1, keepdim=True)
    return network.within_groups(scores) * (agreed @ network.member.T)
