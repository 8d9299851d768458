"""JSON Lines and JSON arrays, and our own records, whose spans are taken exactly or refused."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, TextIO

from clf_core.data.formats.fields import (
    LABEL_KEYS,
    Fields,
    Record,
    first_key,
    hints_at_mentions,
    looks_like_spans,
    other_keys,
)
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import shown
from clf_core.data.formats.writing import to_json_line, to_record
from clf_core.support import limits
from clf_core.text.document import Document, Mention, Unmarked

VERSION = 1
_ANNOTATION_KEYS = ("annotations", "entities", "label", "labels", "mentions", "ner_tags", "tags")
SUFFIXES = (".json", ".jsonl", ".ndjson")
_OPENING = re.compile(
    r'\s*(?:\[\s*){0,2}\{\s*"[^"\n]*"\s*:|\s*(?:\[\s*){1,2}".*",\s*[\[{]|\s*\[\s*\]\s*$'
)
_ARRAY = re.compile(r'\s*\[(?!\s*")')
_SPACE = re.compile(r"[\s\ufeff]*")


def recognises(record: Record) -> bool:
    return "text" in record or ("version" in record and "spans" in record)


def read(record: Record, fields: Fields) -> Document:
    version = record.get("version")
    if version is not None and fields.integer(version, "'version'") > VERSION:
        raise fields.origin.error(
            fields.line,
            f"the record has version {shown(version)}, newer than the {VERSION} that this release "
            "reads. Upgrade clf-core.",
        )
    text = fields.text(record.get("text"), "'text'")
    if record.get("spans") is None:
        _check_for_misplaced_spans(record, fields)
    spans = fields.items(record.get("spans"), "'spans'")
    mentions = tuple(_mention(fields.mapping(span, "a span"), text, fields) for span in spans)
    kind = Unmarked if record.get("spans") is None else Document
    return kind(
        text, mentions, fields.group(record), other_keys(record, ("text", "spans", "group"))
    )


def _check_for_misplaced_spans(record: Record, fields: Fields) -> None:
    for key, value in record.items():
        named = key in _ANNOTATION_KEYS and value not in (None, "", [], {})
        if (key != "tokens" and looks_like_spans(value)) or (named and isinstance(value, dict)):
            raise fields.origin.error(
                fields.line,
                f"{shown(key)} seems to hold the mentions. Give them as a list named 'spans', or "
                "name the field with --tag-column.",
            )
        if named and not hints_at_mentions(value):  # which is noted for any kind of record
            fields.origin.note("field that is no list of spans not read", fields.line, key)


def _mention(span: Record, text: str, fields: Fields) -> Mention:
    start = fields.integer(span.get("start"), "a span's start")
    end = fields.integer(span.get("end"), "a span's end")
    if not 0 <= start < end <= len(text):
        raise fields.origin.error(
            fields.line,
            f"the span {shown(start)} to {shown(end)} breaks 0 <= start < end <= {len(text)}, the "
            "text's length. Count code points, and let end be one past the last.",
        )
    if span.get("label") is not None and span.get("labels") is None:
        raise fields.wrong("a span's 'label'", span["label"], "a list named 'labels', as elsewhere")
    if "labels" not in span and (key := first_key(span, LABEL_KEYS)):
        fields.origin.note("span's field not read as its label", fields.line, key)
    labels = fields.labels(span.get("labels"), "spans")
    fields.origin.admit_labels(labels, fields.line)
    pairs = fields.items(span.get("fragments"), "'fragments'")
    fragments = tuple(_fragment(pair, start, end, fields) for pair in pairs)
    quote = span.get("text")
    if isinstance(quote, str) and not fragments and quote != text[start:end]:
        raise fields.wrong("a span's 'text'", quote, f"what it covers, {shown(text[start:end])}")
    extra = other_keys(span, ("start", "end", "labels", "fragments"))
    return Mention(start, end, labels, fragments, extra)


def _fragment(pair: object, start: int, end: int, fields: Fields) -> tuple[int, int]:
    edges = [fields.integer(edge, "a fragment's edge") for edge in fields.items(pair, "a fragment")]
    if len(edges) != 2 or not start <= edges[0] < edges[1] <= end:
        raise fields.wrong("a fragment", pair, f"[start, end] within its span, {start} to {end}")
    return edges[0], edges[1]


def write_jsonl(documents: Iterable[Document], stream: TextIO) -> None:
    for document in documents:
        stream.write(to_json_line(to_record(document)))


class _RepeatedKeyError(ValueError):
    pass


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        raise _RepeatedKeyError(next(a for a, b in pairwise(keys) if a == b))
    return record


_DECODER = json.JSONDecoder(object_pairs_hook=_object, strict=False)


def is_json(file: CorpusFile) -> bool:
    return bool(_OPENING.match(file.head))


def values(file: CorpusFile) -> Iterator[tuple[int, object]]:
    if _has_a_value_a_line(file):
        for number, line in file.lines():
            yield from _Scanner(file, line, number).values()
    else:
        yield from _Scanner(file, file.text(), 1).values()


def _has_a_value_a_line(file: CorpusFile) -> bool:
    if _ARRAY.match(file.head):
        return False
    first = next((line for _, line in file.lines() if line.strip()), "")
    try:
        json.JSONDecoder(strict=False).raw_decode(first.strip())
    except json.JSONDecodeError as error:
        # A value spread over several lines breaks off just where its first line ends.
        return error.pos < len(first.strip())
    except (ValueError, RecursionError):
        pass
    return True


class _Scanner:
    """Takes values one at a time, so that an array is never held as objects all at once."""

    def __init__(self, file: CorpusFile, text: str, line: int) -> None:
        self.file, self.text, self.line, self.position = file, text, line, 0

    def values(self) -> Iterator[tuple[int, object]]:
        while self._next_character():
            if _ARRAY.match(self.text, self.position):
                yield from self._array()
            else:
                yield self._value()
                if self._next_character() == ",":
                    self._advance(self.position + 1)

    def _array(self) -> Iterator[tuple[int, object]]:
        self._advance(self.position + 1)
        count = 0
        while self._next_character() != "]":
            count += 1
            self.file.record = f"record {count}"
            yield self._value()
            if (following := self._next_character()) == ",":
                self._advance(self.position + 1)
            elif following != "]":
                raise self.file.error(
                    self.line,
                    "the array goes on without a comma, or is cut short. Export it again.",
                )
        self.file.record = ""
        self._advance(self.position + 1)

    def _value(self) -> tuple[int, object]:
        line = self.line
        try:
            value, end = _DECODER.raw_decode(self.text, self.position)
        except json.JSONDecodeError as error:
            fault = line + self.text.count("\n", self.position, error.pos)
            begun = f" in the record that starts on line {line}" if fault != line else ""
            raise self.file.error(
                fault,
                f"not valid JSON{begun}: {error.msg.removesuffix(' at')} at column {error.colno}, "
                f"{shown(self.text[error.pos : error.pos + 20])}. Correct it, or export it again.",
            ) from None
        except _RepeatedKeyError as error:
            problem = f"the key {shown(error.args[0])} stands twice in one object. Keep one."
            raise self.file.error(line, problem) from None
        except ValueError:
            raise self.file.error(line, "a number has thousands of digits. Correct it.") from None
        except RecursionError:
            raise self._too_deep() from None
        brackets = sum(self.text.count(bracket, self.position, end) for bracket in "[{")
        if brackets > limits.MAX_JSON_DEPTH and _depth(value) > limits.MAX_JSON_DEPTH:
            raise self._too_deep()
        self._advance(end)
        return line, value

    def _too_deep(self) -> Exception:
        problem = f"the JSON nests deeper than {limits.MAX_JSON_DEPTH} levels. Flatten it."
        return self.file.error(self.line, problem)

    def _next_character(self) -> str:
        if space := _SPACE.match(self.text, self.position):
            self._advance(space.end())
        return self.text[self.position : self.position + 1]

    def _advance(self, position: int) -> None:
        self.line += self.text.count("\n", self.position, position)
        self.position = position


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while containers := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [
            x for item in containers for x in (item.values() if isinstance(item, dict) else item)
        ]
    return depth
