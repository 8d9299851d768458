"""JSON Lines and JSON arrays, and our own records, whose spans are taken exactly or refused."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from clf_core.data.formats.fields import LABEL_KEYS, Record, hints_at_mentions, looks_like_spans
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
_SPACE: Any = re.compile(r"[\s\ufeff]*")  # it always matches


def recognises(record: Record) -> bool:
    return "text" in record or ("version" in record and "spans" in record)


def read(record: Record) -> Iterator[Document]:
    if record.get("version") is not None and (version := record.integer("version")) > VERSION:
        problem = f"the record has version {shown(version)}, newer than the {VERSION}"
        raise record.error(f"{problem} that this release reads. Upgrade clf-core.")
    text, extra = record.text("text"), record.others("text", "spans", "group")
    if record.get("spans") is None:
        _check_for_misplaced_spans(record)
        yield Unmarked(text, (), record.group, extra)
    else:
        mentions = [_mention(span, text) for span in record.parts("spans", "a span")]
        yield Document(text, tuple(mentions), record.group, extra)


def _check_for_misplaced_spans(record: Record) -> None:
    for key, value in record.items():
        named = key in _ANNOTATION_KEYS and value not in (None, "", [], {})
        if (key != "tokens" and looks_like_spans(value)) or (named and isinstance(value, dict)):
            remedy = "Give them as a list named 'spans', or name the field with --tag-column."
            raise record.error(f"{shown(key)} seems to hold the mentions. {remedy}")
        if named and not hints_at_mentions(value):  # which is noted for any kind of record
            record.note("field that is no list of spans not read", key)


def _mention(span: Record, text: str) -> Mention:
    start, end = span.integer("start"), span.integer("end")
    if not 0 <= start < end <= len(text):
        raise span.error(
            f"the span {shown(start)} to {shown(end)} breaks 0 <= start < end <= {len(text)}, the "
            "text's length. Count code points, and let end be one past the last."
        )
    if span.get("label") is not None and span.get("labels") is None:
        raise span.wrong("label", "a list named 'labels', as elsewhere")
    if "labels" not in span and (key := span.filled(LABEL_KEYS)):
        span.note("span's field not read as its label", key)
    span.origin.admit_labels(labels := span.labels("labels", "spans"), span.line)
    fragments = []
    for pair in span.listed("fragments"):
        edges = [span.integer("fragments", edge) for edge in span.listed("fragments", pair)]
        if len(edges) != 2 or not start <= edges[0] < edges[1] <= end:
            raise span.wrong("fragments", f"[start, end] within its span, {start} to {end}", pair)
        fragments.append((edges[0], edges[1]))
    if isinstance(span.get("text"), str) and not fragments and span["text"] != text[start:end]:
        raise span.wrong("text", f"what it covers, {shown(text[start:end])}")
    extra = span.others("start", "end", "labels", "fragments")
    return Mention(start, end, labels, tuple(fragments), extra)


def write_jsonl(documents: Iterable[Document], stream: TextIO) -> None:
    for document in documents:
        stream.write(to_json_line(to_record(document)))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(record := dict(pairs)) < len(pairs):
        raise KeyError(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return record


_DECODER = json.JSONDecoder(object_pairs_hook=_object, strict=False)


def is_json(file: CorpusFile) -> bool:
    return bool(_OPENING.match(file.head))


def values(file: CorpusFile) -> Iterator[tuple[int, object]]:
    for line, text in file.lines() if _has_a_value_a_line(file) else [(1, file.text())]:
        yield from _values_in(file, text, line)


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


def _values_in(file: CorpusFile, text: str, line: int) -> Iterator[tuple[int, object]]:
    """Takes values one at a time, so that an array is never held as objects all at once."""
    in_array, count, counted, end = False, 0, 0, 0
    while (start := _SPACE.match(text, end).end()) < len(text) or in_array:
        line, counted = line + text.count("\n", counted, start), start
        if text.startswith("]", start) if in_array else _ARRAY.match(text, start):
            in_array, count, end, file.record = not in_array, 0, start + 1, ""
            continue
        if in_array:
            file.record = f"record {(count := count + 1)}"
        value, end = _value(file, text, start, line)
        yield line, value
        end = _SPACE.match(text, end).end()
        if in_array and not text.startswith((",", "]"), end):
            problem = "the array goes on without a comma, or is cut short. Export it again."
            raise file.error(line + text.count("\n", start, end), problem)
        end += text.startswith(",", end)


def _value(file: CorpusFile, text: str, start: int, line: int) -> tuple[object, int]:
    try:
        value, end = _DECODER.raw_decode(text, start)
        brackets = text.count("[", start, end) + text.count("{", start, end)
        if brackets > limits.MAX_JSON_DEPTH and _depth(value) > limits.MAX_JSON_DEPTH:
            raise RecursionError
        return value, end
    except json.JSONDecodeError as error:
        first, line = line, line + text.count("\n", start, error.pos)
        begun = f" in the record that starts on line {first}" if first != line else ""
        problem = (
            f"not valid JSON{begun}: {error.msg.removesuffix(' at')} at column {error.colno}, "
            f"{shown(text[error.pos : error.pos + 20])}. Correct it, or export it again."
        )
    except KeyError as error:
        problem = f"the key {shown(error.args[0])} stands twice in one object. Keep one."
    except ValueError:
        problem = "a number has thousands of digits. Correct it."
    except RecursionError:
        problem = f"the JSON nests deeper than {limits.MAX_JSON_DEPTH} levels. Flatten it."
    raise file.error(line, problem)


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while containers := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [x for c in containers for x in (c.values() if isinstance(c, dict) else c)]
    return depth
