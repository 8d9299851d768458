"""The sentences most worth labelling next: those in which a tagger expects the most mistakes."""

import heapq
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from clf_core.data.suites.splits import wording
from clf_core.method.hierarchy.candidates import top_node_matrix
from clf_core.method.text.sentence import Sentence
from clf_core.support.errors import ClfError
from clf_core.text.document import Document, Unmarked
from clf_core.text.splitter import Splitter, sentence_ranges
from clf_core.text.words import words_of
from clf_core.toolkit.predicting.models import Typer
from clf_core.toolkit.predicting.network import Network
from clf_core.toolkit.predicting.predictor import Predictor, Record, document_batches
from clf_core.toolkit.predicting.readout import Labels

_SHORTLIST = 20  # candidates held for each sentence asked for, however long the input


class _Candidate(NamedTuple):
    sentence: Document
    doubts: dict[str, float]  # by a span's words in lower case: the chance of a wrong answer

    def doubt(self, settled: Container[str] = ()) -> float:
        return sum(doubt for words, doubt in self.doubts.items() if words not in settled)


def worth_labelling(
    model: Typer,
    texts: Iterable[str | Document | Mapping[str, Any]],
    count: int,
    *,
    threshold: float | None = None,
    labels: Labels = None,
    nested: bool = False,
    without: Iterable[str] = (),
) -> list[Record]:
    """Up to `count` sentences as tagged records, the most useful first.

    A record that has `spans` is labelled already, and is passed over, as are the sentences in
    `without`. Each keeps the keys of its record, and gains `sentence_start`, its offset there, and
    `doubt`.
    """
    predict = Predictor(model, threshold=threshold, labels=labels, nested=nested)
    return most_doubtful(predict, texts, count, without)


def most_doubtful(
    predict: Predictor,
    texts: Iterable[str | Document | Mapping[str, Any]],
    count: int,
    without: Iterable[str] = (),
) -> list[Record]:
    """`worth_labelling`, for a predictor that is configured already."""
    if count < 1 or isinstance(texts, str):
        raise ClfError("worth_labelling takes a list of texts, and a count of at least 1.")
    candidates, done = _candidates(predict, texts), set(map(wording, without))
    candidates = (each for each in candidates if wording(each.sentence.text) not in done)
    shortlist = heapq.nlargest(_SHORTLIST * count, candidates, key=_Candidate.doubt)
    chosen = [
        replace(each.sentence, extra=(*each.sentence.extra, ("doubt", round(doubt, 4))))
        for each, doubt in islice(_most_useful_first(shortlist), count)
    ]
    return list(predict(chosen))


def _most_useful_first(shortlist: list[_Candidate]) -> Iterator[tuple[_Candidate, float]]:
    """Once a sentence is chosen, the same words in another teach little, and no longer count."""
    waiting = [(-each.doubt(), number) for number, each in enumerate(shortlist)]
    heapq.heapify(waiting)
    settled: set[str] = set()
    while waiting:
        before, number = heapq.heappop(waiting)
        if (doubt := shortlist[number].doubt(settled)) < -before:
            heapq.heappush(waiting, (-doubt, number))
        else:
            settled.update(shortlist[number].doubts)
            yield shortlist[number], doubt


def _candidates(
    predict: Predictor, texts: Iterable[str | Document | Mapping[str, Any]]
) -> Iterator[_Candidate]:
    model, tree = predict.model, predict.hierarchy
    flat = Network(model, tree)  # mentions inside others add no doubt
    # Between fine types there is always doubt, so without `labels` only the top ones count.
    answers = top_node_matrix(tree) if predict.readout.in_nodes else predict.readout.own.T
    seen: set[int] = set()
    for batch in document_batches(Unmarked(t) if isinstance(t, str) else t for t in texts):
        candidates = []
        for sentence in (
            each for document in batch for each in _sentences(document, model.splitter)
        ):
            if (key := hash(sentence.text)) not in seen:
                seen.add(key)
                candidates.append(_Candidate(sentence, {}))
        search = model.splitter.searched
        parts = [(each, part.forms) for each in candidates for part in search(each.sentence.text)]
        found, _ = flat.proposed([Sentence.of(part) for _, part in parts])
        chances = (found.probabilities @ answers).clip(0, 1) * found.exists[:, None]
        doubts = (1 - chances.max(1)).clip(max=chances.sum(1))  # of the best answer, or of none
        for (number, start, end), doubt in zip(found.places, doubts.tolist(), strict=True):
            candidate, part = parts[number]
            candidate.doubts[" ".join(part[start:end]).lower()] = doubt
        yield from candidates


def _sentences(document: Document, splitter: Splitter) -> Iterator[Document]:
    if document.mentions or not isinstance(document, Unmarked):
        return
    words = words_of(document.text)
    for first, last in sentence_ranges(document.text, words, paragraphs=splitter.paragraphs):
        start, end = words.starts[first], words.ends[last - 1]
        extra = (*document.extra, ("sentence_start", start))
        yield Unmarked(document.text[start:end], (), document.group, extra)
