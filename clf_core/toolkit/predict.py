"""A model as users call it: records in, records out."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import compress, groupby, tee
from operator import not_
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, overload

import numpy as np

from clf_core.data.formats.frames import is_frame, texts_of, with_spans
from clf_core.data.formats.lists import Entry
from clf_core.data.formats.writing import to_record
from clf_core.fast.devices import resolve_device
from clf_core.method.hierarchy.candidates import Floats, Labels, Readout
from clf_core.method.model.encoders import Unit
from clf_core.method.model.folder import read_model, save_model
from clf_core.method.model.heads import Found
from clf_core.method.model.model import Model
from clf_core.method.text.document import Document, Mention, Note, PlainText, Unmarked
from clf_core.method.text.segmentation import Splitter
from clf_core.method.text.sentence import Sentence, Span, Words, as_written, word_range, words_of
from clf_core.support.errors import ClfError, InputError
from clf_core.support.locations import FAST_TAGGER, SHIPPED_TAGGER
from clf_core.support.progress import say
from clf_core.toolkit.highlighting import Tagged
from clf_core.toolkit.linking import Linker, Spotted, surface, words_in
from clf_core.toolkit.listed import Lists, with_labels
from clf_core.toolkit.matching import Matcher
from clf_core.toolkit.rules import Rules

if TYPE_CHECKING:
    from pandas import DataFrame
T = TypeVar("T")
Record = dict[str, Any]
_CHARACTERS_A_BATCH = 50_000
_WORDS_A_BATCH = 20_000  # a single record may be a book
_SPANS_AT_ONCE = 2000
_TOO_COARSE = "span of a coarser type than asked for left out; ask for that too, or set --threshold"


class Typer(Model):
    """A model that types the spans of users' records.

    Wherever it is taken, `threshold` backs off to the deepest ancestor that is at least so
    probable, `labels` names a source corpus or some types, by whose names `type` is then given,
    `nested` also finds the mentions inside others, and `link=False` gives each sentence's own
    answers. `names` and `patterns` are matched beside the model: each is a file, a frame, or a
    mapping from labels to their entries.
    """

    @overload
    def predict(self, records: "DataFrame", **options: Any) -> "DataFrame": ...
    @overload
    def predict(
        self, records: Iterable[Document | Mapping[str, Any]], **options: Any
    ) -> Iterator[Record]: ...
    def predict(  # type: ignore[misc]  # the options are spelt out once
        self,
        records: "Iterable[Document | Mapping[str, Any]] | DataFrame",
        *,
        threshold: float | None = None,
        labels: Labels = None,
        nested: bool = False,
        names: Any = (),
        patterns: Any = (),
        link: bool = True,
    ) -> "Iterator[Record] | DataFrame":
        """Yield each record with `type` and `score` added to its spans, a batch at a time.

        A tagger first finds the spans of a record that has none to type. A frame with a
        column `text` gives a copy of itself with a column `spans`.
        """
        predict = Predictor(with_lists(self, names, patterns), threshold, labels, nested, link=link)
        if is_frame(records):
            return with_spans(records, predict(texts_of(records)))
        return predict(records)

    def type_of(
        self, text: str, mention: str, *, threshold: float | None = None, labels: Labels = None
    ) -> tuple[str, float]:
        """The type and score of the first occurrence of `mention` in `text`."""
        [record] = self.predict([marked(text, mention)], threshold=threshold, labels=labels)
        return record["spans"][0]["type"], record["spans"][0]["score"]

    def save(self, folder: str | Path) -> None:
        save_model(self, Path(folder))


class Tagger(Typer):
    """One that also finds spans."""

    def tag(
        self,
        text: str,
        *,
        threshold: float | None = None,
        labels: Labels = None,
        nested: bool = False,
        names: Any = (),
        patterns: Any = (),
        link: bool = True,
    ) -> Record:
        """A record of `text` and its `spans`: offsets, `text`, `type`, `score` and `entity`."""
        if not isinstance(text, str):
            raise ClfError(
                f"tag takes a string, not a {type(text).__name__}. For many, use tag_all."
            )
        [record] = self.tag_all(
            [text],
            threshold=threshold,
            labels=labels,
            nested=nested,
            names=names,
            patterns=patterns,
            link=link,
        )
        return record

    def tag_all(
        self,
        texts: Iterable[str | Document | Mapping[str, Any]],
        *,
        threshold: float | None = None,
        labels: Labels = None,
        nested: bool = False,
        names: Any = (),
        patterns: Any = (),
        link: bool = True,
    ) -> Iterator[Record]:
        """As `tag`, a batch at a time. A record keeps its other keys; its spans are replaced."""
        if isinstance(texts, str):
            raise ClfError("tag_all takes a list of texts. For one, use tag.")
        if is_frame(texts):
            raise ClfError("tag_all takes a list of texts. For a frame, use predict.")
        batches = document_batches(Document(t) if isinstance(t, str) else t for t in texts)
        bare = (Unmarked(d.text, (), d.group, d.extra) for batch in batches for d in batch)
        asked: dict[str, Any] = {"threshold": threshold, "labels": labels, "nested": nested}
        return self.predict(bare, names=names, patterns=patterns, link=link, **asked)


class _WithLists(Typer):
    """A model and a matcher, over a hierarchy that has the lists' labels too."""

    def __init__(self, model: Model, matcher: Matcher) -> None:
        tree = with_labels(model.hierarchy, matcher.labels, model.about.get("taught", ()))
        super().__init__(model.encoder, model.head, tree, model.beta)
        self.model, self.matcher, self.about = model, matcher, model.about
        self.calibration, self.splitter = model.calibration, model.splitter
        self._new_nodes = (0, 0), (0, len(tree) - len(model.hierarchy))  # they come last

    @property
    def finds_spans(self) -> bool:
        return self.model.finds_spans

    def scores(self, *given: Any) -> Any:
        return self.model.scores(*given)

    def probabilities(self, scores: Any) -> Floats:
        return np.pad(self.model.probabilities(scores), self._new_nodes)

    def find(self, *given: Any, nested: bool = False) -> Found:
        found = self.model.find(*given, nested=nested)
        return replace(found, probabilities=np.pad(found.probabilities, self._new_nodes))


def with_lists(
    model: Typer, names: Any, patterns: Any, on_note: Callable[[Note], None] | None = None
) -> Typer:
    if all(
        each is None or (isinstance(each, list | tuple) and not each) for each in (names, patterns)
    ):
        return model
    on_note = on_note or (lambda note: say(str(note)))
    return _WithLists(model, Matcher.of(names, patterns, on_note, model.patterns))


def _matcher_of(model: Model) -> Matcher:
    if isinstance(model, _WithLists):
        return model.matcher
    return Matcher(patterns=[Entry(**each) for each in model.patterns])


def for_records(model: Model, **parts: Any) -> Typer:
    return (Tagger if model.finds_spans else Typer).of(model, **parts)


@overload
def load_model(folder: None = None, **options: Any) -> Tagger: ...


@overload
def load_model(folder: str | Path, **options: Any) -> Typer: ...


def load_model(  # type: ignore[misc]  # the options are spelt out once
    folder: str | Path | None = None,
    *,
    device: str = "auto",
    int8: bool = False,
    fast: bool = False,
) -> Typer:
    """A saved typer or tagger; with no folder, the shipped tagger, or its `fast` twin.

    No code in the folder is run. Only the shipped tagger downloads anything: its encoder, once.
    """
    if fast and folder is not None:
        raise ClfError("only the shipped tagger has a fast twin. For your own model, use int8.")
    shipped = FAST_TAGGER if fast else SHIPPED_TAGGER
    device = resolve_device("cpu" if int8 and device == "auto" else device)
    if int8 and device != "cpu":
        raise ClfError("int8 runs on the CPU. Set device to cpu, or leave int8 out.")
    model = read_model(shipped if folder is None else Path(folder).expanduser()).to(device)
    if int8:
        model.encoder.use_int8()
    return for_records(model)


def predictions(
    model: Typer, documents: Iterable[Document], load_finder: Callable[[], Tagger], **options: Any
) -> Iterator[Record]:
    """A typer cannot find spans, so in plain text the shipped tagger finds them for it."""
    predict = Predictor(model, **options)
    if model.finds_spans:
        yield from predict(documents)
        return
    finder = None
    for raw, run in groupby(documents, lambda document: isinstance(document, PlainText)):
        records: Iterable[Document | Record] = run
        if raw:
            if finder is None:
                say("This is a typer, so the shipped tagger finds the spans. See models/tagger.")
                tagger = _WithLists(load_finder(), _matcher_of(model))
                finder = Predictor(tagger, nested=predict.nested, link=predict.link)
            records = finder(each.unmarked() for each in run)
        yield from predict(records)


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


class Predictor:
    """One call's way from documents to records: the network, the rules, linking and the readout.

    With a `bar`, a span is kept if it is so likely to be of a type asked for, as masking needs.
    """

    def __init__(
        self,
        model: Model,
        threshold: float | None = None,
        labels: Labels = None,
        nested: bool = False,
        bar: float | None = None,
        on_note: Callable[[Note], None] = lambda _: None,
        link: bool = True,
    ) -> None:
        self.model, self.nested, self.on_note, self.link = model, nested, on_note, link
        backs_off, gives_root = model.calibration.backs_off, model.calibration.gives_root
        self.readout = Readout(model.hierarchy, labels, threshold, backs_off, bar, gives_root)
        self.rules, self.linker = Rules(model), Linker(model.hierarchy)
        self.lists = Lists(_matcher_of(model), model.hierarchy)

    def __call__(self, records: Iterable[Document | Mapping[str, Any]]) -> Iterator[Record]:
        for batch in document_batches(records):
            raw = [self.model.finds_spans and not document.mentions for document in batch]
            tagged = self._tagged(list(compress(batch, raw)))
            typed = self._typed(list(compress(batch, map(not_, raw))))
            yield from (next(tagged if is_raw else typed) for is_raw in raw)

    def _tagged(self, documents: Sequence[Document]) -> Iterator[Record]:
        search = self.model.splitter.searched
        # The words of a long text are not held, but made again.
        held = [[*search(d.text)] if len(d.text) < _CHARACTERS_A_BATCH else () for d in documents]
        found = self._found(own or search(d.text) for d, own in zip(documents, held, strict=True))
        for number, document in enumerate(documents):
            text, record = document.text, Tagged(_with_spans(document))
            spans = self.rules.with_found(text, found.pop(number, []))
            spans = self._linked(text, spans, held[number] or search(text))
            spans = self.lists.with_found(text, spans, keep_all=self.readout.bar is not None)
            for span, answer in self._answers(spans, document):
                place = {"start": span.start, "end": span.end, "labels": []}
                own = {"text": text[span.start : span.end], **answer, "entity": span.entity}
                record["spans"].append(place | own)
            yield record

    def _linked(
        self, text: str, spans: list[Spotted], searched: Iterable[Words] = ()
    ) -> list[Spotted]:
        """Under a `bar`, linking takes from no span a type that is asked for and likely."""
        for span in spans:
            span.entity = surface(text, span.start, span.end)
        if not self.link:
            return spans
        if self.readout.bar is None:
            return self.linker.link(text, spans, searched)
        asked, before = self.readout.covered, [span.probabilities for span in spans]
        linked = self.linker.link(text, spans, searched)
        for span, own in zip(spans, before, strict=True):
            if np.dot(own, asked) > 0.5 >= np.dot(span.probabilities, asked):
                span.probabilities, span.entity = own, surface(text, span.start, span.end)
        return linked

    def _found(self, searched: Iterable[Iterable[Words]]) -> dict[int, list[Spotted]]:
        """The network's spans, by the number of their document."""
        model, spans = self.model, defaultdict(list)
        pieces = ((number, words) for number, own in enumerate(searched) for words in own)
        for batch in _batches(pieces, lambda piece: len(piece[1].forms), _WORDS_A_BATCH):
            found = model.find([Sentence.of(words.forms) for _, words in batch], nested=self.nested)
            found = found.calibrated(model.calibration)
            kept = found.sureness(self.linker.in_top.T) >= model.calibration.floor
            if (bar := self.readout.bar) is not None:
                kept |= found.exists * (found.probabilities @ self.readout.covered) >= bar
            found = found.take(kept)
            places = zip(*(column.tolist() for column in found.columns[:4]), strict=True)
            for (piece, first, end, exists), row in zip(places, found.probabilities, strict=True):
                number, words = batch[piece]
                if model.splitter.allows(words, first, end):
                    edges, name = (words.starts[first], words.ends[end - 1]), words.forms[first:end]
                    spans[number].append(Spotted(*edges, tuple(name), exists, row))
        return spans

    def _typed(self, documents: Sequence[Document]) -> Iterator[Record]:
        """The text is cut as in training."""
        model = self.model
        marked = (d for d in documents if d.mentions)
        sentences = (
            s for d in marked for s in marked_sentences(d, model.splitter, model.head.unit)
        )
        batches = _batches(sentences, len, _WORDS_A_BATCH)
        rows = (row for batch in batches for row in model.probabilities(model.scores(batch)))
        for document in documents:
            text, in_order = document.text, sorted(document.mentions)
            spans = [
                Spotted(m.start, m.end, words_in(text, m.start, m.end), 1.0, next(rows))
                for m in in_order
            ]
            self.rules.give_types(text, spans)
            if model.finds_spans:
                self._linked(text, spans)
            self.lists.give_types(text, spans)
            answers = dict(zip(in_order, self._answers(spans), strict=True))
            record = _with_spans(document)
            for own, mention in zip(record["spans"], document.mentions, strict=True):
                span, answer = answers[mention]
                own |= answer
                if model.finds_spans:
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


def document_batches(records: Iterable[Document | Mapping[str, Any]]) -> Iterator[list[Document]]:
    documents = (
        record if isinstance(record, Document) else _document(record, number)
        for number, record in enumerate(records, 1)
    )
    return _batches(documents, lambda document: len(document.text) + 1, _CHARACTERS_A_BATCH)


def marked_sentences(document: Document, splitter: Splitter, unit: Unit) -> list[Sentence]:
    """The sentences that have a mention. The spans are in the order of the text."""
    in_order = replace(document, mentions=tuple(sorted(document.mentions)))
    read = _with_spans_in_words if unit == "words" else as_written
    return [read(sentence) for sentence in splitter.sentences(in_order) if sentence.mentions]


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


def _with_spans(document: Document) -> Record:
    return {"text": document.text, "spans": []} | to_record(document)


def _with_spans_in_words(sentence: Document) -> Sentence:
    """Unlike `in_words`, it has a span for each mention."""
    words = words_of(sentence.text)
    if not words.forms:  # a marked space must get some type too
        words = Words(["?"], [0], [len(sentence.text)])
    return Sentence.of(words.forms, (Span(*word_range(words, m)) for m in sentence.mentions))


def _batches(items: Iterable[T], size_of: Callable[[T], int], enough: int) -> Iterator[list[T]]:
    batch: list[T] = []
    size = 0
    for item in items:
        batch.append(item)
        if (size := size + size_of(item)) >= enough:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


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
