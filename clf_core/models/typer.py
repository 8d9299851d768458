"""The unified model in use: it gives each marked mention its finest type."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from clf_core.corpus.document import Document
from clf_core.corpus.sentences import split_sentences
from clf_core.hierarchy.readout import Floats
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.classifier import Classifier
from clf_core.models.losses import adjusted_log_probabilities
from clf_core.models.span_typer import SpanTyper, marked

__all__ = ["Typer", "ancestor_matrix", "marked"]  # users' copies of the notebooks import `marked`
_SENTENCES_A_BATCH = 1000


def ancestor_matrix(hierarchy: Hierarchy) -> Tensor:
    """[node, node] in the order of `hierarchy.nodes`: 1 where the column is the row's ancestor."""
    column = {node: number for number, node in enumerate(hierarchy.nodes)}
    matrix = torch.zeros(len(column), len(column))
    for node, row in column.items():
        matrix[row, [column[ancestor] for ancestor in hierarchy.ancestors(node)]] = 1
    return matrix


@dataclass(frozen=True, repr=False)
class Typer(SpanTyper):
    """`beta` is 0 unless the model was trained with the paper's loss. `about` says how it was."""

    classifier: Classifier
    hierarchy: Hierarchy
    beta: float
    about: Mapping[str, Any]
    temperature: float = 1.0

    def __repr__(self) -> str:
        return f"<Typer over {len(self.hierarchy)} types, {self.classifier.encoder.kind} encoder>"

    def save(self, folder: str | Path) -> None:
        from clf_core.models.model_folder import save_typer  # that module builds on this one

        save_typer(self, Path(folder))

    def probabilities_from(self, scores: Tensor) -> Floats:
        adjusted = adjusted_log_probabilities(scores, ancestor_matrix(self.hierarchy), self.beta)
        return (adjusted / self.temperature).softmax(1).numpy()

    def _probabilities(self, documents: Sequence[Document]) -> Iterator[Floats]:
        in_order = (replace(each, mentions=tuple(sorted(each.mentions))) for each in documents)
        sentences = [s for document in in_order for s in split_sentences(document) if s.mentions]
        for first in range(0, len(sentences), _SENTENCES_A_BATCH):
            some = sentences[first : first + _SENTENCES_A_BATCH]
            inputs = self.classifier.encoder.prepare([some])
            yield self.probabilities_from(self.classifier.scores(inputs))
