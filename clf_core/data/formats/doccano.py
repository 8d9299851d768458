"""doccano JSONL: triples under `label` (once `labels`), or objects under `entities`."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import pairwise
from typing import TextIO

from clf_core.data.formats.agreement import Standing
from clf_core.data.formats.fields import Record, looks_like_spans
from clf_core.data.formats.origin import Names
from clf_core.data.formats.sources import locate
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.data.formats.writing import Json, Losses, to_json_line
from clf_core.support.errors import InputError
from clf_core.text.document import Document, Note

SPAN_KEYS = ("entities", "label", "labels", "annotations")
_RESERVED = ("label", "data", "filename", "upload_name", "example_uuid")
_LONGEST_LABEL = 100
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


def recognises(record: Record) -> bool:
    if record.get("spans") is None:
        marked = any(isinstance(record.get(key), list | tuple) for key in SPAN_KEYS)
    else:
        marked = not record["spans"] and any(looks_like_spans(record.get(k)) for k in SPAN_KEYS)
    return marked and ("text" in record or isinstance(record.get("data"), str))


def read(record: Record) -> Iterator[Document]:
    text = record.text(text_key := "text" if "text" in record else "data")
    # In a project that also classifies texts, `label` holds the classes.
    keys = [key for key in SPAN_KEYS if looks_like_spans(record.get(key))]
    keys = record.origin.wanted(keys or [record.filled(SPAN_KEYS) or "label"], record)
    work: dict[str, list[RawSpan]] = defaultdict(list)
    for key in keys:
        for span in record.listed(key):
            user = span.get("user") if isinstance(span, dict) else None  # as older releases have it
            work[str(user)].append(record.span(span, key))
    record.note_relations()
    empty = (key for key in ("spans", "comments", *SPAN_KEYS) if record.get(key) in (None, []))
    group, extra = record.group, record.extra(text_key, "relations", *keys, *empty)
    marked = [offset_document(text, s, record.origin, group, extra) for s in work.values() or [[]]]
    if keys and not record.filled(keys):
        yield marked[0].unmarked()
    elif record.get("id") is None and len(marked) == 1:
        yield marked[0]
    else:  # Each member's file has every example, with an empty list if they never opened it.
        standing = Standing.FINISHED if work else Standing.BLANK
        yield from record.annotations((document, standing) for document in marked)


def label_names(path: str) -> Names:
    """The labels of a project by id, from the file that doccano exports on its page of labels."""
    with ExitStack() as stack:
        found = locate(path, stack)
        labels = None if isinstance(found, list) else found.json()
    names = {}
    for label in labels if isinstance(labels, list) else ():
        match label:
            case {"id": int(number), "text": str(name)}:
                names[number] = name
    if not isinstance(labels, list) or not names or len(names) < len(labels):
        problem = "is no label file. It must be a list of objects, each with an id and a text."
        raise InputError(path, None, problem)
    return names


def write_doccano(
    documents: Iterable[Document], stream: TextIO, on_note: Callable[[Note], None]
) -> None:
    """The rows wait until the last record, since every one must have every key."""
    losses, rows = Losses("doccano", on_note), []
    for record in losses.records(documents):
        if not record["text"]:
            losses.note("record without a text dropped")  # doccano refuses it
            continue
        label = _triples(record, losses) if "spans" in record else None
        filled = {key: value for key, value in record.items() if value is not None}
        rows.append(({"text": record["text"], "label": label}, losses.own_keys(filled, _RESERVED)))
    # doccano reads through pandas, which makes NaN of a gap, and its database then takes no row.
    blank = dict.fromkeys((key for _, keys in rows for key in keys), "")
    for row, keys in rows:
        for key in sorted(blank.keys() - keys.keys()):
            losses.once("missing or null value written as an empty string", key)
        stream.write(to_json_line(row | blank | keys))


def _triples(record: Json, losses: Losses) -> list[tuple[int, int, str]]:
    triples = sorted(
        (span["start"], span["end"], _fit_label(label, losses))
        for span in losses.plain_spans(record)
        for label in span["labels"]
    )
    if any(later[0] < earlier[1] for earlier, later in pairwise(triples)):
        losses.note("overlap that doccano drops unless the project allows overlapping spans")
    # doccano hands offsets to JavaScript as they are, and there an emoji counts twice.
    wide = [match.start() for match in _TWO_UNITS.finditer(record["text"])]
    moved = [(a + bisect_left(wide, a), b + bisect_left(wide, b), name) for a, b, name in triples]
    if moved != triples:
        losses.note("offsets counted in UTF-16 units, as doccano does")
    return moved


def _fit_label(label: str, losses: Losses) -> str:
    if len(label) > _LONGEST_LABEL:
        losses.once(f"label cut to its last {_LONGEST_LABEL} characters", label)
    return label[-_LONGEST_LABEL:]
