"""The first stage of prediction: the model's own spans and types, for a batch of documents."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import top_node_matrix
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
        self.model, self.nested, tops = model, nested, top_node_matrix(hierarchy)
        # A proposed span is kept if any of these says so.
        self.keeps: list[Callable[[Found], NDArray[np.bool_]]] = [
            lambda found: found.sureness(tops) >= model.calibration.floor
        ]
        self._new_nodes = (0, 0), (0, len(hierarchy) - len(model.hierarchy))

    def proposed(self, sentences: Sequence[Sentence]) -> Found:
        """Every span that the model proposes, calibrated."""
        found = self.model.find(sentences, nested=self.nested).calibrated(self.model.calibration)
        return replace(found, probabilities=np.pad(found.probabilities, self._new_nodes))

    def found(
        self, texts: Sequence[str], searched: Iterable[Iterable[Words]]
    ) -> list[list[Spotted]]:
        """For each text, the spans in its `searched` words."""
        spans: list[list[Spotted]] = [[] for _ in texts]
        pieces = ((number, words) for number, own in enumerate(searched) for words in own)
        for batch in batches(pieces, lambda piece: len(piece[1].forms), _WORDS_A_BATCH):
            found = self.proposed([Sentence.of(words.forms) for _, words in batch])
            found = found.take(np.any([keeps(found) for keeps in self.keeps], 0))
            places = zip(*(column.tolist() for column in found.columns[:4]), strict=True)
            for (piece, first, last, exists), row in zip(places, found.probabilities, strict=True):
                number, words = batch[piece]
                if self.model.splitter.allows(words, first, last):
                    edges, name = (
                        (words.starts[first], words.ends[last - 1]),
                        words.forms[first:last],
                    )
                    entity = surface(texts[number], *edges)
                    spans[number].append(Spotted(*edges, tuple(name), exists, row, entity))
        return spans

    def typed(self, documents: Sequence[Document]) -> Iterator[list[Spotted]]:
        """For each document, its mentions in the order of the text. It is cut as in training."""
        model, marked = self.model, (d for d in documents if d.mentions)
        sentences = (
            s for d in marked for s in marked_sentences(d, model.splitter, model.head.unit)
        )
        scores = map(model.scores, batches(sentences, len, _WORDS_A_BATCH))
        rows = (
            row for each in scores for row in np.pad(model.probabilities(each), self._new_nodes)
        )
        for document in documents:
            places = ((document.text, m.start, m.end) for m in sorted(document.mentions))
            yield [Spotted(*at[1:], words_in(*at), 1.0, next(rows), surface(*at)) for at in places]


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
