"""The typer's head: one hidden layer over a given span's vector, and a score for each node."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from clf_core.corpus.sentence import Sentence
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.dropout import dropout
from clf_core.models.heads.base import Example, Head, Scored, marked_weights


class TypeHead(Head):
    kind = "types"
    unit = "spans"

    def __init__(
        self, size: int, hierarchy: Hierarchy, hidden_size: int = 512, dropout: float = 0.4
    ) -> None:
        super().__init__()
        self.sizes, self.dropout = {"hidden_size": hidden_size, "dropout": dropout}, dropout
        self.hidden = nn.Linear(size, hidden_size)
        self.output = nn.Linear(hidden_size, len(hierarchy))

    def types(self, vectors: Tensor, sentences: Sequence[Sentence] = ()) -> Tensor:
        return self.output(dropout(self.hidden(vectors).relu(), self.dropout * self.training))

    def scored(self, vectors: Tensor, batch: Sequence[Example]) -> Scored:
        scores = self.types(vectors)
        counts = torch.tensor([len(example.marked) for example in batch], device=scores.device)
        weights = marked_weights(batch, scores.shape[1], scores.device)
        return Scored(scores, weights, torch.repeat_interleave(counts))
