"""JSON-like records, from a file or from Python, each handed to the reader of its shape."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from clf_core.data.formats import (
    argilla,
    bioc,
    columns,
    doccano,
    jsonl,
    label_studio,
    prodigy,
    spacy,
    tokens,
)
from clf_core.data.formats.fields import Record, as_rows, looks_like_spans
from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.tags import TagDecoder
from clf_core.text.document import Document

_WRAPPERS = ("data", "records", "annotations", "examples", "documents", "sentences", "PubTator3")
_SPAN_KEYS = ("spans", "mentions", "ents", *doccano.SPAN_KEYS)
_REMEDY = "Give each record 'text' and 'spans', or 'tokens' and 'ner_tags'."


def _has(*keys: str, but: str | None = None) -> Callable[[Record], bool]:
    needed = set(keys)
    return lambda record: record.keys() >= needed and but not in record


def _read_presidio(record: Record) -> Iterator[Document]:
    column = record.origin.one_column(["spans"], record)
    document = record.document("full_text", record.spans(column), "text", "spans", *record.layers)
    yield document.unmarked() if column and record.get(column) is None else document


def _read_dataturks(record: Record) -> Iterator[Document]:
    """In `annotation`, each `label` has `points`, whose ends are inclusive."""
    spans = []
    for mark in record.parts("annotation", "an annotation"):
        if not (points := mark.parts("points", "a point")):
            raise mark.wrong("points", "a list of places")
        spans += record.spans("annotation", [p | {"label": mark.get("label")} for p in points])
    document = record.document("content", [s._replace(end=s.end + 1) for s in spans], "annotation")
    yield document.unmarked() if record.get("annotation") is None else document


# The first that fits is taken, and ours fits any record with a text.
SHAPES: dict[str, tuple[Callable[[Record], bool], Callable[[Record], Iterator[Document]]]] = {
    "presidio": (_has("full_text", "spans", but="text"), _read_presidio),
    "afet": (tokens.is_afet, tokens.AFET.read),
    "tokens": (tokens.has_tags, tokens.read_tags),
    "gliner": (_has("tokenized_text", "ner", but="spans"), tokens.GLINER.read),
    "dygie": (tokens.is_dygie, tokens.DYGIE.read),
    "docred": (_has("vertexset", "sents"), tokens.read_docred),
    "argilla": (argilla.recognises, argilla.read),
    "dataturks": (_has("content", "annotation", but="text"), _read_dataturks),
    "bioc": (bioc.recognises, bioc.read),
    "label-studio": (label_studio.recognises, label_studio.read),
    "spacy": (spacy.recognises, spacy.read),
    "prodigy": (prodigy.recognises, prodigy.read),
    "doccano": (doccano.recognises, doccano.read),
    "jsonl": (jsonl.recognises, jsonl.read),
}


def read(origin: Origin, numbered: Iterable[tuple[int, object]]) -> Iterator[Document]:
    values = ((line, each) for line, value in numbered for each in _unwrapped(value) or [value])
    if (first := next(values, None)) is None:
        return
    reading, rows = origin.reading, chain([first], values)
    column = reading.tag_column and reading.tag_column.lower()
    # Whoever says jsonl may mean any tool's JSON Lines, so the records then decide.
    named = reading.format if reading.format in SHAPES.keys() - {"jsonl"} else None
    if named is None and columns.is_token_row(first[1], column):
        reading.formats.add("table")
        yield from columns.read_tokens(origin, columns.rows_of(origin, rows))
        return
    decoders: dict[str, TagDecoder] = {}
    shapes: set[str] = set()
    span_keys = {*_SPAN_KEYS, column or ""}
    for line, value in rows:
        value = label_studio.as_record(spacy.as_record(value))
        if not shapes and not isinstance(value, Mapping):
            raise origin.refusal(f"{shown(value)} is not a record. {_REMEDY}", line)
        record = Record(value, origin, line)
        record.decoders = decoders
        for key in record.keys() & span_keys:
            record[key] = as_rows(record[key])
        found = _shape_of(record, column)
        if column == "spans":  # which the readers that take it do not look for
            origin.wanted([], record)
        if (shape := named or found) is None:
            problem = f"the keys {shown(list(record))} fit no known kind of record. {_REMEDY}"
            raise record.error(problem) if shapes else origin.refusal(problem, line)
        shapes.add(shape)
        documents = list(SHAPES[shape][1](record))
        if documents and not any(document.mentions for document in documents):
            _check_unread_spans(record, shape, found)
        yield from documents
    for decoder in decoders.values():
        decoder.finish()
    # Any tool's record without spans looks like ours.
    reading.formats.update(shapes - {"jsonl"} or shapes)


def _shape_of(record: Record, column: str | None) -> str | None:
    if "suffix_key" in record or "suffixkey" in record:  # of doccano's label file, with a `text`
        return None
    found = next((name for name, (fits, _) in SHAPES.items() if fits(record)), None)
    if column is None or found not in (None, "afet", "jsonl", "prodigy", "doccano"):
        return found
    # The field that the user named may have a name that no tool uses.
    if tokens.has_tags(record, column):
        return "tokens"
    if found in (None, "afet"):
        return "afet" if "tokens" in record else None
    return found if column == "spans" else "doccano"


def _check_unread_spans(record: Record, shape: str, found: str | None) -> None:
    """A wrong --format, or a field that no tool uses, would otherwise give no mention silently."""
    marked = (looks_like_spans(value) for key, value in record.items() if key != "tokens")
    if shape != found and (found == "tokens" or any(marked)):
        raise record.error(
            f"the record marks mentions, but not as {shape} does. Leave --format out."
        )
    if record.origin.reading.tag_column is None and not record.gave_spans:
        record.note_unread_spans()


def _unwrapped(value: Any) -> list[object]:
    """Some tools put the list of records inside one object."""
    # Beside a text, or beside a task's data, `annotations` are the record's own.
    is_wrapper = isinstance(value, dict) and not value.keys() & {"text", "tokens", "passages"}
    if not is_wrapper or tokens.is_dygie(value):
        return []
    inner = next((value[key] for key in _WRAPPERS if key in value), None)
    return inner if isinstance(inner, list) and inner and isinstance(inner[0], dict | list) else []
