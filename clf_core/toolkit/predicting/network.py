"""The first stage of prediction: the model's own spans and types, for a batch of documents."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from clf_core.fast.layers import precision
from clf_core.method.hierarchy.candidates import Floats
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.encoders import Unit
from clf_core.method.model.heads import Found
from clf_core.method.model.model import Model
from clf_core.method.text.sentence import Sentence, Span, as_written
from clf_core.text.document import Document
from clf_core.text.splitter import Splitter
from clf_core.text.words import Words, word_range, words_of
from clf_core.toolkit.predicting.linking import surface, words_in
from clf_core.toolkit.predicting.stage import Spotted

T = TypeVar("T")
_WORDS_A_BATCH = 20_000  # a single record may be a book


class Network:
    """`hierarchy` is the model's, followed by any nodes that users' lists add."""

    def __init__(self, model: Model, hierarchy: Hierarchy, nested: bool = False) -> None:
        self.model, self.nested = model, nested
        self.also_keeps: Callable[[Found], Any] = lambda _: False  # of the spans below the floor
        self.on_words: Callable[[int], None] = lambda _: None  # told how many more are read
        self._new_nodes = (0, 0), (0, len(hierarchy) - len(model.hierarchy))

    def proposed(self, sentences: Sequence[Sentence]) -> tuple[Found, NDArray[np.bool_]]:
        """Every span that the model proposes, calibrated, and whether it reaches the floor."""
        with self._reading(sentences):
            found, sure = self.model.calibrated(self.model.find(sentences, nested=self.nested))
        return replace(found, probabilities=np.pad(found.probabilities, self._new_nodes)), sure

    def found(
        self, texts: Sequence[str], searched: Iterable[Iterable[Words]]
    ) -> list[list[Spotted]]:
        """For each text, the spans in its `searched` words."""
        spans: list[list[Spotted]] = [[] for _ in texts]
        pieces = ((number, words) for number, own in enumerate(searched) for words in own)
        for batch in batches(pieces, lambda piece: len(piece[1].forms), _WORDS_A_BATCH):
            found, sure = self.proposed([Sentence.of(words.forms) for _, words in batch])
            found = found.take(sure | self.also_keeps(found))
            answers = zip(found.places, found.exists.tolist(), found.probabilities, strict=True)
            for (piece, first, last), exists, row in answers:
                number, words = batch[piece]
                if self.model.splitter.allows(words, first, last):
                    start, end = words.starts[first], words.ends[last - 1]
                    name, entity = words.forms[first:last], surface(texts[number], start, end)
                    spans[number].append(Spotted(start, end, tuple(name), exists, row, entity))
        return spans

    def typed(self, documents: Sequence[Document]) -> Iterator[list[Spotted]]:
        """For each document, its mentions in the order of the text. It is cut as in training."""
        model, marked = self.model, (d for d in documents if d.mentions)
        sentences = (
            s for d in marked for s in marked_sentences(d, model.splitter, model.head.unit)
        )
        rows = chain.from_iterable(map(self._types, batches(sentences, len, _WORDS_A_BATCH)))
        for document in documents:
            places = ((document.text, m.start, m.end) for m in sorted(document.mentions))
            yield [Spotted(*at[1:], words_in(*at), 1.0, next(rows), surface(*at)) for at in places]

    def _types(self, sentences: Sequence[Sentence]) -> Floats:
        with self._reading(sentences):
            return np.pad(self.model.probabilities(self.model.scores(sentences)), self._new_nodes)

    @contextmanager
    def _reading(self, sentences: Sequence[Sentence]) -> Iterator[None]:
        with precision(self.model.precision):
            yield
        self.on_words(sum(map(len, sentences)))


def marked_sentences(document: Document, splitter: Splitter, unit: Unit) -> list[Sentence]:
    """The sentences that have a mention. The spans are in the order of the text."""
    in_order = replace(document, mentions=tuple(sorted(document.mentions)))
    read = _with_spans_in_words if unit == "words" else as_written
    return [read(sentence) for sentence in splitter.sentences(in_order) if sentence.mentions]


def _with_spans_in_words(sentence: Document) -> Sentence:
    """Unlike `in_words`, it has a span for each mention."""
    words = words_of(sentence.text)
    if not words.forms:  # a marked space must get some type too
        words = Words(["?"], [0], [len(sentence.text)])
    return Sentence.of(words.forms, (Span(*word_range(words, m)) for m in sentence.mentions))


def batches(items: Iterable[T], size_of: Callable[[T], int], enough: int) -> Iterator[list[T]]:
    batch: list[T] = []
    size = 0
    for item in items:
        batch.append(item)
        if (size := size + size_of(item)) >= enough:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
