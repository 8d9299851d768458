"""What the typer and the tagger share: giving types to the spans that records mark."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from clf_core.corpus.document import Document, Mention, Unmarked
from clf_core.formats.writing import to_record
from clf_core.hierarchy.readout import Floats, Readout
from clf_core.hierarchy.tree import Hierarchy
from clf_core.support.errors import ClfError, InputError

Record = dict[str, Any]
_CHARACTERS_A_BATCH = 50_000


class SpanTyper(ABC):
    """`threshold` backs off to the deepest ancestor that is at least so probable. `labels` names a
    source corpus, in whose labels `type` is then given."""

    hierarchy: Hierarchy

    def predict(
        self,
        records: Iterable[Document | Mapping[str, Any]],
        *,
        threshold: float | None = None,
        labels: str | None = None,
    ) -> Iterator[Record]:
        """Yield each record with `type` and `score` added to its spans, a batch at a time."""
        readout = Readout(self.hierarchy, labels, threshold)
        return (
            record
            for documents in document_batches(records)
            for record in self._typed(documents, readout)
        )

    def type_of(
        self, text: str, mention: str, *, threshold: float | None = None, labels: str | None = None
    ) -> tuple[str, float]:
        """The type and score of the first occurrence of `mention` in `text`."""
        [record] = self.predict([marked(text, mention)], threshold=threshold, labels=labels)
        return record["spans"][0]["type"], record["spans"][0]["score"]

    @abstractmethod
    def save(self, folder: str | Path) -> None: ...

    @abstractmethod
    def _probabilities(self, documents: Sequence[Document]) -> Iterator[Floats]:
        """[mention, node] in pieces, for each document's mentions in the order of the text."""

    def _typed(self, documents: Sequence[Document], readout: Readout) -> Iterator[Record]:
        answers = (
            (readout.names[choice], round(float(score), 4))
            for probabilities in self._probabilities(documents)
            for choice, score in zip(*readout(probabilities), strict=True)
        )
        for document in documents:
            in_order = sorted(document.mentions)
            found = dict(zip(in_order, islice(answers, len(in_order)), strict=True))
            record = to_record(document)
            for span, mention in zip(record["spans"], document.mentions, strict=True):
                span["type"], span["score"] = found[mention]
            yield record


def document_batches(records: Iterable[Document | Mapping[str, Any]]) -> Iterator[list[Document]]:
    batch: list[Document] = []
    size = 0
    for number, record in enumerate(records, 1):
        batch.append(record if isinstance(record, Document) else _document(record, number))
        size += len(batch[-1].text) + 1
        if size >= _CHARACTERS_A_BATCH:
            yield batch
            batch, size = [], 0
    yield batch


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


def _document(record: Mapping[str, Any], number: int) -> Document:
    from clf_core.formats.reading import read_corpus

    if not isinstance(record, Mapping):
        raise ClfError(
            f"record {number} is a {type(record).__name__}. predict takes a list of records such "
            'as {"text": ..., "spans": [{"start": 0, "end": 5}]}; for one mention, use type_of.'
        )
    try:
        [document] = read_corpus([{"spans": [], **record}], format="jsonl").documents
    except InputError as error:
        raise ClfError(f"record {number}: {error.problem}") from error
    if record.get("spans") is None:
        return Unmarked(document.text, (), document.group, document.extra)
    return document
