"""The head of Jie et al.: a BIOES tag for each word, under a CRF."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from clf_core.corpus.sentence import Sentence
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.crf.layer import CRF
from clf_core.models.crf.scores import TagScores
from clf_core.models.crf.tags import OUTSIDE, TagSet
from clf_core.models.found import Found
from clf_core.models.heads.base import Example, FindingHead, Scored, marked_ranges, marked_weights

_SMALLEST_WEIGHT = 1e-4  # a smaller one only risks an underflow in the CRF


def tags_of(hierarchy: Hierarchy) -> TagSet:
    """Four tags for each node, named after its label."""
    return TagSet(tuple(hierarchy.label_of(node).name for node in hierarchy.nodes))


class TagHead(FindingHead):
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
        examples = torch.arange(len(batch), device=vectors.device)
        return Scored(scores, weights, examples, lambda: (1 - scores.marginals()[:, OUTSIDE]).sum())

    def relabelled(
        self, vectors: Tensor, batch: Sequence[Example], boldness: float
    ) -> list[Example]:
        scores, weights, *_ = self.scored(vectors, batch)
        q = scores.marginals(weights)
        q[q < _SMALLEST_WEIGHT] = 0
        q[:, OUTSIDE + 1 :] *= boldness
        return _with_weights(batch, q)

    def with_best_path(self, vectors: Tensor, batch: Sequence[Example]) -> list[Example]:
        """As `relabelled`, but with all the weight on the best path that the annotation allows."""
        scores, weights, *_ = self.scored(vectors, batch)
        return _with_weights(batch, torch.eye(len(self.tags))[scores.best_path(weights).cpu()])


def _with_weights(batch: Sequence[Example], weights: Tensor) -> list[Example]:
    rows = weights.cpu().split([len(example.sentence) for example in batch])
    return [each._replace(marked=own.numpy()) for each, own in zip(batch, rows, strict=True)]
