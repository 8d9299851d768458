"""The tagger in use: it finds the mentions in raw text, and gives each its finest type."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from clf_core.corpus.boundaries import word_range
from clf_core.corpus.document import Document, Unmarked
from clf_core.corpus.stretches import stretches, without_bullets
from clf_core.corpus.words import Words, words_of
from clf_core.formats.writing import to_record
from clf_core.hierarchy.readout import Floats, Readout
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.pretrained import Pretrained
from clf_core.models.span_typer import Record, SpanTyper, document_batches
from clf_core.models.tagged import Tagged
from clf_core.models.wild.finding import Calibration, find
from clf_core.models.wild.network import Batch, Network
from clf_core.models.wild.word_features import word_features
from clf_core.support.errors import ClfError

_WORDS_A_BATCH = 20_000


class _Stretch(NamedTuple):
    document: int
    words: Words
    marked: list[tuple[int, int]]


@dataclass(frozen=True, repr=False)
class Tagger(SpanTyper):
    """With a `threshold`, a span that is less likely than that to be a mention is left out. With
    `labels`, so is one for which that corpus has no label."""

    pretrained: Pretrained
    network: Network
    hierarchy: Hierarchy
    calibration: Calibration
    about: Mapping[str, Any]

    def __repr__(self) -> str:
        return f"<Tagger over {len(self.hierarchy)} types>"

    def tag(
        self, text: str, *, threshold: float | None = None, labels: str | None = None
    ) -> Record:
        """A record of `text` and its `spans`, each with offsets, `text`, `type` and `score`."""
        if not isinstance(text, str):
            raise ClfError(
                f"tag takes a string, not a {type(text).__name__}. For many, use tag_all."
            )
        [record] = self.tag_all([text], threshold=threshold, labels=labels)
        return record

    def tag_all(
        self,
        texts: Iterable[str | Document | Mapping[str, Any]],
        *,
        threshold: float | None = None,
        labels: str | None = None,
    ) -> Iterator[Record]:
        """As `tag`, a batch at a time. A record keeps its other keys; its spans are replaced."""
        if isinstance(texts, str):
            raise ClfError("tag_all takes a list of texts. For one, use tag.")
        readout = Readout(self.hierarchy, labels, threshold)
        records = (Document(text) if isinstance(text, str) else text for text in texts)
        return (
            record
            for documents in document_batches(records)
            for record in self._tagged([replace(each, mentions=()) for each in documents], readout)
        )

    def save(self, folder: str | Path) -> None:
        from clf_core.models.model_folder import save_tagger  # that module builds on this one

        save_tagger(self, Path(folder))

    def _typed(self, documents: Sequence[Document], readout: Readout) -> Iterator[Record]:
        """`predict` first finds the spans of a record that has no `spans` at all."""
        tagged = iter(self._tagged([d for d in documents if isinstance(d, Unmarked)], readout))
        for document, typed in zip(documents, super()._typed(documents, readout), strict=True):
            yield next(tagged) if isinstance(document, Unmarked) else typed

    def _tagged(self, documents: Sequence[Document], readout: Readout) -> list[Record]:
        records: list[Record] = [Tagged(to_record(document)) for document in documents]
        floor = self.calibration.floor if readout.threshold is None else 0.0
        for batch in _batches(_stretches_of(documents)):
            forms = [stretch.words.forms for stretch in batch]
            found = find(self.network, forms, word_features(self.pretrained, forms))
            found = found.calibrated(self.calibration)
            choice, score = readout(found.probabilities, found.exists)
            sure = found.sureness(self.network.member.cpu().numpy()) >= floor
            for row in np.flatnonzero(sure & readout.stands(choice, score)).tolist():
                number, words, _ = batch[found.sentence[row]]
                start, end = words.starts[found.first[row]], words.ends[found.last[row] - 1]
                span = {"start": start, "end": end, "labels": []}
                said = {"type": readout.names[choice[row]], "score": round(float(score[row]), 4)}
                records[number]["spans"].append(
                    span | {"text": documents[number].text[start:end]} | said
                )
        return records

    @torch.inference_mode()
    def _probabilities(self, documents: Sequence[Document]) -> Iterator[Floats]:
        device = self.network.centre.device
        annotated = [document for document in documents if document.mentions]
        for batch in _batches(each for each in _stretches_of(annotated) if each.marked):
            forms = [stretch.words.forms for stretch in batch]
            starts = np.cumsum([0, *map(len, forms)]).tolist()
            spans = [
                (at + first, at + last)
                for stretch, at in zip(batch, starts, strict=False)
                for first, last in stretch.marked
            ]
            reading = self.network(Batch.of(forms, word_features(self.pretrained, forms), device))
            scores, _ = self.network.type_scores(reading, torch.tensor(spans, device=device))
            yield (scores / self.calibration.temperature).softmax(1).cpu().numpy()


def _stretches_of(documents: Sequence[Document]) -> Iterator[_Stretch]:
    for number, document in enumerate(documents):
        words = words_of(document.text)
        if document.mentions and not words.forms:  # a marked space must get some type too
            words = Words(["?"], [0], [len(document.text)])
        marked = [word_range(words, mention) for mention in sorted(document.mentions)]
        ranges = stretches(document.text, words, marked)
        ranges = ranges if marked else list(without_bullets(words, ranges))
        firsts = [first for first, _ in ranges]
        held: list[list[tuple[int, int]]] = [[] for _ in ranges]
        for first, last in marked:
            place = bisect_right(firsts, first) - 1
            held[place].append((first - firsts[place], last - firsts[place]))
        for (first, last), own in zip(ranges, held, strict=True):
            yield _Stretch(number, words.between(first, last), own)


def _batches(some: Iterable[_Stretch]) -> Iterator[list[_Stretch]]:
    batch: list[_Stretch] = []
    size = 0
    for stretch in some:
        batch.append(stretch)
        if (size := size + len(stretch.words.forms)) >= _WORDS_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
