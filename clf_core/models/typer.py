"""The unified model in use: it gives each marked mention its finest type."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from clf_core.corpus.document import Document, Mention
from clf_core.corpus.sentences import split_sentences
from clf_core.corpus.writing import to_record
from clf_core.errors import ClfError, InputError
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.classifier import Classifier
from clf_core.models.losses import adjusted_log_probabilities

_CHARACTERS_A_BATCH = 50_000
_SENTENCES_A_BATCH = 1000


def ancestor_matrix(hierarchy: Hierarchy) -> Tensor:
    """[node, node] in the order of `hierarchy.nodes`: 1 where the column is the row's ancestor."""
    column = {node: number for number, node in enumerate(hierarchy.nodes)}
    matrix = torch.zeros(len(column), len(column))
    for node, row in column.items():
        matrix[row, [column[ancestor] for ancestor in hierarchy.ancestors(node)]] = 1
    return matrix


@dataclass(frozen=True, repr=False)
class Typer:
    """`beta` is 0 unless the model was trained with the paper's loss. `about` says how it was."""

    classifier: Classifier
    hierarchy: Hierarchy
    beta: float
    about: Mapping[str, Any]

    def __repr__(self) -> str:
        return f"<Typer over {len(self.hierarchy)} types, {self.classifier.encoder.kind} encoder>"

    def predict(self, records: Iterable[Document | Mapping[str, Any]]) -> Iterator[dict[str, Any]]:
        """Yield each record with `type` and `score` added to its spans, a batch at a time."""
        batch: list[Document] = []
        size = 0
        for number, record in enumerate(records, 1):
            batch.append(record if isinstance(record, Document) else _document(record, number))
            size += len(batch[-1].text) + 1
            if size >= _CHARACTERS_A_BATCH:
                yield from self._typed(batch)
                batch, size = [], 0
        yield from self._typed(batch)

    def type_of(self, text: str, mention: str) -> tuple[str, float]:
        """The type and score of the first occurrence of `mention` in `text`."""
        [record] = self.predict([marked(text, mention)])
        return record["spans"][0]["type"], record["spans"][0]["score"]

    def save(self, folder: str | Path) -> None:
        from clf_core.models.model_folder import save_typer  # that module builds on this one

        save_typer(self, Path(folder))

    def _typed(self, documents: Sequence[Document]) -> Iterator[dict[str, Any]]:
        answers = self._answers(
            [
                sentence
                for document in documents
                for sentence in split_sentences(_in_text_order(document))
                if sentence.mentions
            ]
        )
        for document in documents:
            found = {mention: next(answers) for mention in sorted(document.mentions)}
            record = to_record(document)
            for span, mention in zip(record["spans"], document.mentions, strict=True):
                span["type"], span["score"] = found[mention]
            yield record

    def _answers(self, sentences: Sequence[Document]) -> Iterator[tuple[str, float]]:
        paths = [self.hierarchy.path(node) for node in self.hierarchy.nodes]
        ancestors = ancestor_matrix(self.hierarchy)
        for first in range(0, len(sentences), _SENTENCES_A_BATCH):
            inputs = self.classifier.encoder.prepare(
                [sentences[first : first + _SENTENCES_A_BATCH]]
            )
            scores = self.classifier.scores(inputs)
            best = adjusted_log_probabilities(scores, ancestors, self.beta).exp().max(1)
            for column, score in zip(best.indices.tolist(), best.values.tolist(), strict=True):
                yield paths[column], round(score, 4)


def marked(text: str, *mentions: str) -> Document:
    """`text` with the first occurrence of each mention marked, as a whole word if there is one."""
    found = []
    for mention in mentions:
        if not mention.strip() or mention not in text:
            raise ClfError(f"the mention {mention!r} is not in the text. Copy it exactly.")
        word = re.search(rf"(?<!\w){re.escape(mention)}(?!\w)", text)
        start = word.start() if word else text.index(mention)
        found.append(Mention(start, start + len(mention)))
    return Document(text, tuple(sorted(found)))


def _in_text_order(document: Document) -> Document:
    return replace(document, mentions=tuple(sorted(document.mentions)))


def _document(record: Mapping[str, Any], number: int) -> Document:
    from clf_core.corpus.reading import read_corpus

    if not isinstance(record, Mapping):
        raise ClfError(
            f"record {number} is a {type(record).__name__}. predict takes a list of records such "
            'as {"text": ..., "spans": [{"start": 0, "end": 5}]}; for one mention, use type_of.'
        )
    try:
        return read_corpus([{"spans": [], **record}], format="jsonl").documents[0]
    except InputError as error:
        raise ClfError(f"record {number}: {error.problem}") from error
