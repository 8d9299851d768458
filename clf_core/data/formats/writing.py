"""What the writers share: a document as a record and back, and notes on what a format loses."""

import json
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from clf_core.data.formats.fields import clear_of
from clf_core.data.formats.origin import shown
from clf_core.text.document import Document, Extra, Mention, Note, Unmarked

Json = dict[str, Any]
# Other programs split lines at the first three, and UTF-8 cannot hold a lone surrogate.
_ESCAPED_IN_JSON = re.compile("[\x85\u2028\u2029\ud800-\udfff]")
# UTF-8 cannot hold half an emoji, nor the tools' databases a NUL.
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


def to_record(document: Document) -> Json:
    """Text that nobody annotated has no `spans`: an empty list would say that it has none."""
    record: Json = {"text": document.text}
    if document.mentions or not isinstance(document, Unmarked):
        record["spans"] = list(map(_span, document.mentions))
    if document.group:
        record["group"] = document.group
    return record | dict(document.extra)


def to_json_line(record: Json) -> str:
    """One line of JSON Lines, with its line end, that any stream and any reader can take."""
    line = json.dumps(record, ensure_ascii=False, default=str)  # a Parquet file may hold dates
    return _ESCAPED_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", line) + "\n"


def _span(mention: Mention) -> Json:
    span: Json = {
        "start": mention.start,
        "end": mention.end,
        "labels": list(mention.labels),
    }
    if mention.fragments:
        span["fragments"] = [list(fragment) for fragment in mention.fragments]
    return span | dict(mention.extra)


def as_annotated(record: Mapping[str, Any], on_note: Callable[[Note], None]) -> Document:
    """Each span has its `type` for a label."""
    mentions = []
    for span in record["spans"]:
        labels = () if span["type"] == "O" else (span["type"],)  # O: `labels` has none for it
        if span["labels"] and tuple(span["labels"]) != labels:
            detail = f"{shown(span['labels'])} by {shown(span['type'])}"
            on_note(Note("given label replaced by the predicted type", "output", None, detail))
        fragments = tuple(map(tuple, span.get("fragments", ())))
        extra = _without(span, "start", "end", "labels", "fragments", "type")
        mentions.append(Mention(span["start"], span["end"], labels, fragments, extra))
    extra = _without(record, "text", "spans", "group")
    return Document(record["text"], tuple(mentions), record.get("group", ""), extra)


def _without(record: Mapping[str, Any], *keys: str) -> Extra:
    return tuple((key, value) for key, value in record.items() if key not in keys)


class Losses:
    def __init__(self, output: str, on_note: Callable[[Note], None]) -> None:
        self.output, self.on_note = f"{output} output", on_note
        self.number = 0  # of the record that was last given, which notes name
        self._said: set[tuple[str, str]] = set()

    def records(self, documents: Iterable[Document]) -> Iterator[Json]:
        for document in documents:
            self.number += 1
            yield self.writable(to_record(document))

    def note(self, kind: str, detail: str = "") -> None:
        self.on_note(Note(kind, f"{self.output}, record {self.number}", None, detail))

    def once(self, kind: str, detail: str) -> None:
        """For what is true of a whole column or label."""
        if (kind, detail) not in self._said:
            self._said.add((kind, detail))
            self.on_note(Note(kind, self.output, None, detail))

    def own_keys(self, record: Json, reserved: Collection[str] = ()) -> Json:
        """The user's keys, under other names if the format has its own use for theirs."""
        keys = [key for key in record if key not in ("text", "spans")]
        names = clear_of(reserved, keys, self.once)
        return {name: record[key] for key, name in zip(keys, names, strict=True)}

    def plain_spans(self, record: Json, held: Collection[str] = ()) -> Iterator[Json]:
        """For a format whose spans are one piece with a label, and the keys in `held`."""
        for span in record.get("spans", ()):
            surface = shown(record["text"][span["start"] : span["end"]])
            if not span["labels"]:
                self.note("mention without a label dropped", surface)
                continue
            if "fragments" in span:
                self.note("discontinuous mention written as its covering span", surface)
            for key in span:
                if key not in ("start", "end", "labels", "fragments", "text", *held):
                    self.once("key of spans left out", key)
            yield span

    def writable(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.writable(key): self.writable(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return list(map(self.writable, value))
        if isinstance(value, float) and not math.isfinite(value):
            self.note("number that JSON cannot hold left empty", str(value))
            return None
        if isinstance(value, str) and (found := _UNWRITABLE.search(value)):
            self.note("unwritable character replaced by U+FFFD", ascii(found[0]))
            return _UNWRITABLE.sub("\ufffd", value)
        return value
