"""The one way to predict: the network, a list of stages over its spans, and the read-out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import compress, groupby, tee
from operator import not_
from typing import Any, cast

import numpy as np

from clf_core.data.formats.lists import Entry
from clf_core.data.formats.writing import to_record
from clf_core.method.model.model import Model
from clf_core.support.errors import ClfError, InputError
from clf_core.support.progress import say
from clf_core.text.document import Document, Note, PlainText, Unmarked
from clf_core.toolkit.predicting.highlighting import Tagged
from clf_core.toolkit.predicting.linking import Linker
from clf_core.toolkit.predicting.lists import Lists, with_labels
from clf_core.toolkit.predicting.matching import Matcher
from clf_core.toolkit.predicting.network import Network, batches
from clf_core.toolkit.predicting.readout import Labels, Readout
from clf_core.toolkit.predicting.rules import Rules
from clf_core.toolkit.predicting.stage import Spotted, Stage

Record = dict[str, Any]
_CHARACTERS_A_BATCH = 50_000
_SPANS_AT_ONCE = 2000
_TOO_COARSE = "span of a coarser type than asked for left out; ask for that too, or set --threshold"


class Predictor:
    """Configured once, it turns documents into records. `Typer` describes the options.

    A tagger finds the spans of a document that has none to type. A typer cannot, so `finder` loads
    a tagger that does so for it in plain text.
    """

    def __init__(
        self,
        model: Model,
        *,
        threshold: float | None = None,
        labels: Labels = None,
        nested: bool = False,
        link: bool = True,
        matcher: Matcher | None = None,
        finder: Callable[[], Model] | None = None,
        on_note: Callable[[Note], None] = lambda _: None,
    ) -> None:
        tree, calibration = model.hierarchy, model.calibration
        if matcher is None:
            matcher = Matcher(patterns=[Entry(**each) for each in model.patterns])
        else:
            tree = with_labels(tree, matcher.labels, model.about.get("taught", ()))
        self.model, self.hierarchy, self.on_note = model, tree, on_note
        self.network, self.rules = Network(model, tree, nested), Rules(model, tree)
        linker = [Linker(tree)] if link and model.finds_spans else []
        self.stages: list[Stage] = [self.rules, *linker, Lists(matcher, tree)]
        self.readout = Readout(
            tree, labels, threshold, calibration.backs_off, gives_root=calibration.gives_root
        )

        def finding() -> Predictor:
            say("This is a typer, so the shipped tagger finds the spans. See models/tagger.")
            return Predictor(cast(Any, finder)(), nested=nested, link=link, matcher=matcher)

        self._finding = cache(finding) if finder and not model.finds_spans else None

    def __call__(self, records: Iterable[Document | Mapping[str, Any]]) -> Iterator[Record]:
        for batch in document_batches(self._with_spans_to_type(records)):
            raw = [self.model.finds_spans and not document.mentions for document in batch]
            tagged = self._tagged(list(compress(batch, raw)))
            typed = self._typed(list(compress(batch, map(not_, raw))))
            yield from (next(tagged if is_raw else typed) for is_raw in raw)

    def _with_spans_to_type(self, records: Iterable[Any]) -> Iterator[Document | Record]:
        for is_plain, run in groupby(records, lambda record: isinstance(record, PlainText)):
            if is_plain and self._finding:
                yield from self._finding()(each.unmarked() for each in run)
            else:
                yield from run

    def _tagged(self, documents: Sequence[Document]) -> Iterator[Record]:
        search, texts = self.model.splitter.searched, [document.text for document in documents]
        # The words of a long text are not held, but made again.
        held = [[*search(text)] if len(text) < _CHARACTERS_A_BATCH else () for text in texts]
        searched = (own or search(text) for text, own in zip(texts, held, strict=True))
        found = self.network.found(texts, searched)
        for document, text, words, spans in zip(documents, texts, held, found, strict=True):
            for stage in self.stages:
                spans = stage.with_found(text, spans, words or search(text))
            record = Tagged(_with_spans(document))
            for span, answer in self._answers(spans, document):
                place = {"start": span.start, "end": span.end, "labels": []}
                own = {"text": text[span.start : span.end], **answer, "entity": span.entity}
                record["spans"].append(place | own)
            yield record

    def _typed(self, documents: Sequence[Document]) -> Iterator[Record]:
        for document, spans in zip(documents, self.network.typed(documents), strict=True):
            for stage in self.stages:
                stage.give_types(document.text, spans)
            answers = dict(zip(sorted(document.mentions), self._answers(spans), strict=True))
            record = _with_spans(document)
            for own, mention in zip(record["spans"], document.mentions, strict=True):
                span, answer = answers[mention]
                own |= answer
                if self.model.finds_spans:
                    own.setdefault("entity", span.entity)  # the user's own key stays
            yield record

    def _answers(
        self, spans: Sequence[Spotted], found_in: Document | None = None
    ) -> Iterator[tuple[Spotted, Record]]:
        """A `type` and a `score` for each given span, or for those found ones that stand."""
        readout = self.readout
        for first in range(0, len(spans), _SPANS_AT_ONCE):
            some = spans[first : first + _SPANS_AT_ONCE]
            probabilities = np.array([span.probabilities for span in some])
            choices, scores = readout(probabilities, np.array([span.exists for span in some]))
            stands = readout.stands(choices, scores) | (found_in is None)
            if found_in is not None and readout.threshold is None and not stands.all():
                for span in compress(some, ~stands & readout.placed(probabilities)[1]):
                    self.on_note(Note(_TOO_COARSE, found_in.group or "input", None, span.entity))
            for span, choice, score in compress(zip(some, choices, scores, strict=True), stands):
                yield span, {"type": readout.names[choice], "score": round(float(score), 4)}


def matcher_for(
    model: Model, names: Any, patterns: Any, on_note: Callable[[Note], None] | None = None
) -> Matcher | None:
    """Of the user's lists and the model's own patterns, or None if no list is given."""
    if all(
        each is None or (isinstance(each, list | tuple) and not each) for each in (names, patterns)
    ):
        return None
    return Matcher.of(names, patterns, on_note or (lambda note: say(str(note))), model.patterns)


def given_and_found(
    documents: Iterable[Document], predict: Callable[[Iterable[Document]], Iterator[Record]]
) -> Iterator[Record]:
    """Every text is searched, and the spans that it came with are typed and added."""
    documents, asked = tee(documents)
    pairs = ((PlainText(d.text, (), d.group, d.extra), d) for d in asked)
    records = predict(each for pair in pairs for each in pair[: 2 if pair[1].mentions else 1])
    for document, record in zip(documents, records, strict=True):
        spans = {(span["start"], span["end"]): span for span in record["spans"]}
        typed = next(records)["spans"] if document.mentions else ()
        for mention, span in zip(document.mentions, typed, strict=True):
            # The search has linked it with more names. The user's own keys stay.
            found = spans.get(place := (mention.start, mention.end), span)
            own = dict(mention.extra)
            labels = [*mention.labels, str(own.get("type", ""))]
            spans[place] = found | {
                "labels": labels,
                "entity": own.get("entity", found.get("entity")),
            }
        yield record | {"spans": [spans[place] for place in sorted(spans)]} if typed else record


def as_documents(records: Iterable[Document | Mapping[str, Any]]) -> Iterator[Document]:
    for number, record in enumerate(records, 1):
        yield record if isinstance(record, Document) else _document(record, number)


def document_batches(records: Iterable[Document | Mapping[str, Any]]) -> Iterator[list[Document]]:
    return batches(as_documents(records), lambda each: len(each.text) + 1, _CHARACTERS_A_BATCH)


def _with_spans(document: Document) -> Record:
    return {"text": document.text, "spans": []} | to_record(document)


def _document(record: Mapping[str, Any], number: int) -> Document:
    from clf_core.data.formats.reading import read_corpus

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
