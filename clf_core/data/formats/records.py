"""JSON-like records, from a file or from Python, each handed to the reader of its shape."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from clf_core.data.formats import (
    argilla,
    bioc,
    dataturks,
    doccano,
    docred,
    jsonl,
    label_studio,
    prodigy,
    spacy,
    tables,
    tokens,
)
from clf_core.data.formats.fields import (
    NOT_MENTIONS,
    Fields,
    Record,
    as_rows,
    first_key,
    hints_at_mentions,
    layers_of,
    looks_like_spans,
)
from clf_core.data.formats.origin import Origin, UnrecognisedError, shown
from clf_core.data.formats.spans import RawSpan, offset_document, tokenised_document
from clf_core.data.formats.tags import TagDecoder
from clf_core.text.document import Document

_WRAPPERS = ("data", "records", "annotations", "examples", "documents", "sentences", "PubTator3")
_SPAN_KEYS = ("spans", "mentions", "ents", *doccano.SPAN_KEYS)
_Reader = Callable[[Record, Fields], Document | list[Document]]


@dataclass(frozen=True)
class _Spelling:
    """A reader for records that differ only in their keys and in what their offsets count."""

    text: str
    holds: Literal["characters", "tokens", "sentences"]
    spans: tuple[str, ...]  # the first that the record fills is read
    inclusive: bool = False  # whether a span's end is its last token

    def __call__(self, record: Record, fields: Fields) -> list[Document]:
        group, origin = fields.group(record), fields.origin
        keys = origin.wanted([first_key(record, self.spans) or self.spans[0]], record)
        extra = fields.extra(record, "text", self.text, *self.spans, *layers_of(record))
        if self.holds == "characters":
            text = fields.text(record.get(self.text), repr(self.text))
            spans = [span for key in keys for span in fields.spans(record, key)]
            documents = [offset_document(text, spans, origin, group, extra)]
        else:
            documents = [
                tokenised_document(words, spans, origin, [fields.line] * len(words), group, extra)
                for words, spans in self._sentences(record, keys, fields)
            ]
        if keys and first_key(record, keys) is None:
            return [document.unmarked() for document in documents]
        return documents

    def _sentences(
        self, record: Record, keys: list[str], fields: Fields
    ) -> list[tuple[list[str], list[RawSpan]]]:
        """Spans count tokens from the start of the record, even where it has several sentences."""
        given = {key: record.get(key) for key in (self.text, *keys)}
        if self.holds == "tokens":
            given = {key: [value] for key, value in given.items()}
        elif any(fields.items(record.get("relations"), "'relations'")):
            fields.origin.note("relation passed over", fields.line, "all of this document's")
        texts, *layers = (fields.items(given[key], repr(key)) for key in (self.text, *keys))
        if any(len(layer) not in (0, len(texts)) for layer in layers):
            raise fields.wrong(repr(keys[0]), given[keys[0]], "a list for each sentence")
        sentences, start = [], 0
        for number, words in enumerate(map(fields.tokens, texts)):
            spans = [
                span._replace(start=span.start - start, end=span.end - start + self.inclusive)
                for key, layer in zip(keys, layers, strict=True)
                for span in fields.spans({key: layer[number] if layer else None}, key)
            ]
            # AFET's own files have empty spans, which are dropped with a note.
            if keys != ["mentions"] and not self.inclusive and any(s.start == s.end for s in spans):
                raise fields.origin.error(
                    fields.line,
                    "a span ends where it starts, so the ends seem to be inclusive. Add 1 to each, "
                    "or name the fields 'tokenized_text' and 'ner', as GLiNER does.",
                )
            sentences.append((words, spans))
            start += len(words)
        return sentences


def _is_presidio(record: Record) -> bool:
    return "full_text" in record and "spans" in record and "text" not in record


def _is_afet(record: Record) -> bool:
    if "tokens" not in record or "mentions" in record:
        return "tokens" in record
    # Beside a text, `entities` and `spans` count characters; beside tags, they only repeat them.
    listed = "entities" in record or "spans" in record
    return listed and "text" not in record and not tokens.recognises(record)


def _is_gliner(record: Record) -> bool:
    return "tokenized_text" in record and "ner" in record and "spans" not in record


def _is_dygie(record: Record) -> bool:
    return (
        "sentences" in record and ("ner" in record or "doc_key" in record) and "text" not in record
    )


# The first that fits is taken, and ours fits any record with a text.
SHAPES: dict[str, tuple[Callable[[Record], bool], _Reader]] = {
    "presidio": (_is_presidio, _Spelling("full_text", "characters", ("spans",))),
    "afet": (_is_afet, _Spelling("tokens", "tokens", ("mentions", "entities", "spans"))),
    "tokens": (tokens.recognises, tokens.read),
    "gliner": (_is_gliner, _Spelling("tokenized_text", "tokens", ("ner",), inclusive=True)),
    "dygie": (_is_dygie, _Spelling("sentences", "sentences", ("ner",), inclusive=True)),
    "docred": (docred.recognises, docred.read),
    "argilla": (argilla.recognises, argilla.read),
    "dataturks": (dataturks.recognises, dataturks.read),
    "bioc": (bioc.recognises, bioc.read),
    "label-studio": (label_studio.recognises, label_studio.read),
    "spacy": (spacy.recognises, spacy.read),
    "prodigy": (prodigy.recognises, prodigy.read),
    "doccano": (doccano.recognises, doccano.read),
    "jsonl": (jsonl.recognises, jsonl.read),
}


def read(
    origin: Origin, numbered: Iterable[tuple[int, object]], shape: str | None = None
) -> Iterator[Document]:
    values = _unwrapped(numbered)
    if (first := next(values, None)) is None:
        return
    values = chain([first], values)
    column = origin.reading.tag_column and origin.reading.tag_column.lower()
    if shape is None and tables.is_token_row(first[1], column):
        origin.reading.formats.add("table")
        yield from tables.read_token_records(origin, values)
        return
    decoders: dict[str, TagDecoder] = {}
    shapes: set[str] = set()
    span_keys = {*_SPAN_KEYS, column or ""}
    for line, value in values:
        fields = Fields(origin, line, decoders)
        value = label_studio.as_record(spacy.as_record(value))
        if not shapes and not isinstance(value, Mapping):
            raise _unknown_shape(origin, line, f"{shown(value)} is not a record", first=True)
        record = fields.mapping(value, "the record")
        for key in record.keys() & span_keys:
            record[key] = as_rows(record[key])
        found = _shape_of(record, column)
        if column == "spans":  # which the readers that take it do not look for
            origin.wanted([], record)
        if (name := shape or found) is None:
            problem = f"the keys {shown(list(record))} fit no known kind of record"
            raise _unknown_shape(origin, line, problem, first=not shapes)
        shapes.add(name)
        result = SHAPES[name][1](record, fields)
        documents = [result] if isinstance(result, Document) else result
        if documents and not any(document.mentions for document in documents):
            if name != found:
                _refuse_wrong_override(record, fields, name, found)
            if column is None and not fields.columns_read:
                _note_unread_spans(record, fields)
        yield from documents
    for decoder in decoders.values():
        decoder.finish()
    # Any tool's record without spans looks like ours.
    origin.reading.formats.update(shapes - {"jsonl"} or shapes)


def _shape_of(record: Record, column: str | None) -> str | None:
    if doccano.is_label(record):
        return None
    found = next((name for name, (fits, _) in SHAPES.items() if fits(record)), None)
    if column is None or found not in (None, "afet", "jsonl", "prodigy", "doccano"):
        return found
    # The field that the user named may have a name that no tool uses.
    if tokens.recognises(record, column):
        return "tokens"
    if column == "spans" and found in ("jsonl", "prodigy"):
        return found
    if found in (None, "afet"):
        return "afet" if "tokens" in record else None
    return "doccano"


def _note_unread_spans(record: Record, fields: Fields) -> None:
    for key, value in record.items():
        if key not in ("text", *NOT_MENTIONS) and hints_at_mentions(value):
            fields.origin.note("field like spans that gave no mention", fields.line, key)


def _refuse_wrong_override(record: Record, fields: Fields, named: str, found: str | None) -> None:
    """A wrong --format would otherwise find no mentions and say nothing."""
    marked = (looks_like_spans(value) for key, value in record.items() if key != "tokens")
    if found == "tokens" or any(marked):
        raise fields.origin.error(
            fields.line,
            f"the record marks mentions, but not as {named} does. Leave --format out.",
        )


def _unknown_shape(origin: Origin, line: int, problem: str, *, first: bool) -> Exception:
    problem += ". Give each record 'text' and 'spans', or 'tokens' and 'ner_tags'."
    return UnrecognisedError(origin.name, line, problem) if first else origin.error(line, problem)


def _unwrapped(numbered: Iterable[tuple[int, object]]) -> Iterator[tuple[int, object]]:
    """Some tools put the list of records inside one object."""
    for line, value in numbered:
        yield from ((line, record) for record in _wrapped_records(value) or [value])


def _wrapped_records(value: object) -> list[object]:
    # Beside a text, or beside a task's data, `annotations` are the record's own.
    if not isinstance(value, dict) or value.keys() & {"text", "tokens", "passages"}:
        return []
    if _is_dygie(value):
        return []
    inner = next((value[key] for key in _WRAPPERS if key in value), None)
    return inner if isinstance(inner, list) and inner and isinstance(inner[0], dict | list) else []
