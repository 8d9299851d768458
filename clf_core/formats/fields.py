"""The values of a JSON-like record, checked as they are taken."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from clf_core.formats.mentions import Span
from clf_core.formats.origin import Origin, shown

Record = dict[str, Any]

_START = ("start", "start_offset", "start_char", "begin")
_END = ("end", "end_offset", "end_char")
_LABEL = ("labels", "label", "type", "tag", "entity", "entity_group")
_GROUP = ("group", "fileid", "doc_id", "document_id", "docid")


def first_key(record: Mapping[str, Any], keys: Sequence[str]) -> str | None:
    return next((key for key in keys if record.get(key) is not None), None)


def looks_like_spans(value: object) -> bool:
    if not isinstance(value, list | tuple) or not value:
        return False
    if isinstance(first := value[0], Mapping):
        return any(str(key).lower() in _START for key in first)
    return isinstance(first, list | tuple) and len(first) >= 3


@dataclass(frozen=True, slots=True)
class Fields:
    """Takes values from the record on one line, and names that line when one is wrong."""

    origin: Origin
    line: int

    def wrong(self, what: str, value: object, rule: str) -> Exception:
        found = "missing or null" if value is None else shown(value)
        return self.origin.error(self.line, f"{what} is {found}, but must be {rule}. Correct it.")

    def mapping(self, value: object, what: str) -> Record:
        """The keys come in lower case."""
        if not isinstance(value, dict | Mapping):
            raise self.wrong(what, value, "an object")
        record = {str(key).strip().lower(): item for key, item in value.items()}
        if len(record) < len(value):
            raise self.wrong(what, list(value), "free of keys that differ only in letter case")
        return record

    def items(self, value: object, what: str) -> list[Any]:
        if hasattr(value, "tolist"):
            value = value.tolist()
        if value is not None and not isinstance(value, list | tuple):
            raise self.wrong(what, value, "a list")
        return list(value or ())

    def text(self, value: object, what: str) -> str:
        if not isinstance(value, str):
            raise self.wrong(what, value, "a string")
        return value

    def integer(self, value: object, what: str) -> int:
        if type(value) is int:
            return value
        if isinstance(value, Integral) and not isinstance(value, bool):
            return int(value)
        if isinstance(value, float) and value.is_integer():
            return int(value)
        if isinstance(value, str) and re.fullmatch(r" *[0-9]{1,12} *", value):
            return int(value)
        raise self.wrong(what, value, "a whole number")

    def tokens(self, value: object) -> list[str]:
        if value is None:
            raise self.wrong("'tokens'", value, "a list")
        tokens = self.items(value, "'tokens'")
        for index, token in enumerate(tokens):
            if type(token) is int:
                tokens[index] = str(token)
            elif not isinstance(token, str):
                raise self.wrong(f"token {index + 1}", token, "a string, even if it is NA or null")
        return tokens

    def labels(self, value: object) -> tuple[str, ...]:
        labels: list[Any] = (
            [value] if isinstance(value, str | int) else self.items(value, "a span's labels")
        )
        for label in labels:
            if not isinstance(label, str):
                raise self.wrong("a label", label, "a name in quotes")
        return tuple(labels)

    def group(self, record: Record) -> str:
        key = first_key(record, _GROUP)
        return str(record[key]) if key and isinstance(record[key], str | int) else ""

    def span(self, value: object) -> Span:
        """From [start, end, label], or from an object with any tool's names for the three."""
        if isinstance(value, list | tuple):
            if len(value) not in (3, 4):
                raise self.wrong("a span", value, "[start, end, label]")
            value = dict(zip(("start", "end", "label"), value, strict=False))
        span = self.mapping(value, "a span")
        start, end, label = (span.get(first_key(span, k) or "") for k in (_START, _END, _LABEL))
        quote = span.get("text")
        return Span(
            self.integer(start, "a span's start"),
            self.integer(end, "a span's end"),
            tuple(filter(None, map(str.strip, self.labels(label)))),
            self.line,
            quote if isinstance(quote, str) and quote else None,
        )

    def spans(self, record: Record, key: str) -> list[Span]:
        return [self.span(value) for value in self.items(record.get(key), repr(key))]

    def note_relations(self, record: Record) -> None:
        for _ in self.items(record.get("relations"), "'relations'"):
            self.origin.note("relation passed over", self.line)
