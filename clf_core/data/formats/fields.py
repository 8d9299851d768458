"""The values of a JSON-like record, checked as they are taken."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any

from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.spans import RawSpan
from clf_core.data.formats.tags import TagDecoder, holds_entities
from clf_core.text.document import Extra

Record = dict[str, Any]
LABEL_KEYS = ("labels", "label", "type", "tag", "entity", "entity_group", "entity_type")
_START = ("start", "start_offset", "start_char", "start_position", "begin")
_END = ("end", "end_offset", "end_char", "end_position")
_GROUP = ("group", "fileid", "doc_id", "document_id", "docid", "doc_key")
_PLACE_KEY = re.compile(r"(?i).*(?:start|begin|offset|span|location|position).*|pos|from")
NOT_MENTIONS = ("tokens", "sents", "sentences")
SPANS_IN_TEXT = re.compile(
    r"""\[[\[\s]*+\{[^{}]*?["']start(?:_offset|_position)?["']+\s*:|\[\s*[\[(]\s*\d+, ?\d+, ?["']"""
)


def first_key(record: Mapping[str, Any], keys: Sequence[str]) -> str | None:
    return next((key for key in keys if record.get(key) is not None), None)


def looks_like_spans(value: object) -> bool:
    if not isinstance(value, list | tuple) or not value:
        return False
    if isinstance(first := value[0], Mapping):
        is_pair = isinstance(_plain(first.get("span")), list | tuple)
        return is_pair or any(str(key).lower() in _START for key in first)
    return isinstance(first, list | tuple) and len(first) >= 3


def hints_at_mentions(value: object, depth: int = 5) -> bool:
    """Whether anything like a span or a list of tags lies in `value`, in whatever form."""
    if isinstance(value, str):
        return bool(SPANS_IN_TEXT.match(value))
    if not isinstance(value, list | tuple | dict) or not value:
        return False
    if isinstance(value, dict):
        names = [str(key).lower() for key in value]
        if any(map(_PLACE_KEY.fullmatch, names)) and {*names} & {*_END, *LABEL_KEYS}:
            return True
        value = [item for key, item in value.items() if key not in NOT_MENTIONS]
    elif (kinds := set(map(type, value))) <= {int, str}:
        if kinds == {str} and any(item[:2] == "B-" for item in set(value)):
            return holds_entities(list(value))
        return len(value) in (3, 4) and len(kinds) == 2 and list(map(type, value)).count(int) == 2
    return depth > 0 and any(hints_at_mentions(item, depth - 1) for item in value)


def as_rows(value: object) -> object:
    """Hugging Face stores a Sequence of spans as a list of starts, a list of ends and so on."""
    if not isinstance(value, dict) or first_key(value, _START) is None:
        return value
    columns = {key: _plain(item) for key, item in value.items()}
    lengths = {len(column) if isinstance(column, list) else None for column in columns.values()}
    if len(lengths) > 1 or None in lengths:
        return value
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


class _LowerCased(dict[str, Any]):
    """Readers look keys up in lower case. `given` has them as the user spelt them."""

    __slots__ = ("given",)
    given: Iterable[object]


def other_keys(record: Record, read: Collection[str]) -> Extra:
    given = record.given if isinstance(record, _LowerCased) else record
    pairs = zip(given, record.items(), strict=True)
    return tuple((str(spelt).strip(), value) for spelt, (key, value) in pairs if key not in read)


def layers_of(record: Record) -> list[str]:
    """Beside tokens, a list is another layer of annotation and no key of the user's."""
    return [key for key, value in record.items() if isinstance(value, list | tuple)]


def clear_of(
    reserved: Collection[str], names: Iterable[str], note: Callable[[str, str], None]
) -> list[str]:
    """The names, with `input_` before one that is reserved or repeated."""
    taken, cleared = set(reserved), []
    for given in names:
        name = given
        while name.lower() in taken:
            name = f"input_{name}"
        if name != given:
            note("column whose name is taken renamed", f"{given} to {name}")
        taken.add(name.lower())
        cleared.append(name)
    return cleared


@dataclass(frozen=True, slots=True)
class Fields:
    """Takes values from the record on one line, and names that line when one is wrong."""

    origin: Origin
    line: int
    decoders: dict[str, TagDecoder] = field(default_factory=dict)  # shared by a file's records
    columns_read: set[str] = field(default_factory=set)  # those that a span was taken from

    def wrong(self, what: str, value: object, rule: str) -> Exception:
        found = "missing or null" if value is None else shown(value)
        return self.origin.error(self.line, f"{what} is {found}, but must be {rule}. Correct it.")

    def mapping(self, value: object, what: str) -> Record:
        """The keys come in lower case."""
        if not isinstance(value, dict | Mapping):
            raise self.wrong(what, value, "an object")
        record = _LowerCased({str(key).strip().lower(): item for key, item in value.items()})
        record.given = value
        if len(record) < len(value):
            raise self.wrong(what, list(value), "free of keys that differ only in letter case")
        return record

    def items(self, value: object, what: str) -> list[Any]:
        value = _plain(value)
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

    def labels(self, value: object, column: str) -> tuple[str, ...]:
        """`column` is the field that holds the span, whose description may name integer labels."""
        value = _plain(value)
        given = [value] if isinstance(value, str | int) else self.items(value, "'labels'")
        labels = []
        for label in given:
            if type(label) is int:
                label = self.origin.name_of(label, column, self.line)
            if not isinstance(label, str):
                raise self.wrong("a label", label, "a name in quotes")
            if not label.strip():
                self.origin.note("empty label dropped", self.line)
            elif label != label.strip():
                self.origin.note("white space trimmed from a label", self.line, shown(label))
            labels.append(label.strip())
        return tuple(dict.fromkeys(filter(None, labels)))

    def group(self, record: Record) -> str:
        key = first_key(record, _GROUP)
        return str(record[key]) if key and isinstance(record[key], str | int) else ""

    def extra(self, record: Record, *read: str) -> Extra:
        """The user's keys in a tool's record, such as an id by which to join results back."""
        # Another layer of spans is the tool's too, and would be misread beside ours.
        kept = [p for p in other_keys(record, {"group", *read}) if not looks_like_spans(p[1])]
        names = clear_of(("text", "spans", "version"), dict(kept), self._note)
        return tuple(zip(names, (value for _, value in kept), strict=True))

    def span(self, value: object, column: str) -> RawSpan:
        """From [start, end, label], or from an object with any tool's names for the three."""
        if isinstance(value, list | tuple):
            if len(value) not in (3, 4):
                raise self.wrong("a span", value, "[start, end, label]")
            value = dict(zip(("start", "end", "label"), value, strict=False))
        span = self.mapping(value, "a span")
        self.columns_read.add(column)
        start, end, label = (span.get(first_key(span, k) or "") for k in (_START, _END, LABEL_KEYS))
        if start is end is None and len(place := self.items(span.get("span"), "'span'")) == 2:
            start, end = place
        quote = span.get(
            "text", span.get("entity_value", span.get("name") if "span" in span else None)
        )
        if label is None and "taxonomy" in span:  # Label Studio lists a path for each choice
            paths = self.items(span["taxonomy"], "'taxonomy'")
            label = ["/".join(map(str, self.items(path, "a path of 'taxonomy'"))) for path in paths]
        return RawSpan(
            self.integer(start, "a span's start"),
            self.integer(end, "a span's end"),
            self.labels(label, column),
            self.line,
            quote if isinstance(quote, str) and quote else None,
        )

    def spans(self, record: Record, key: str) -> list[RawSpan]:
        return [self.span(value, key) for value in self.items(record.get(key), repr(key))]

    def text_key(self, data: Record, spans: Sequence[RawSpan], others: Sequence[str]) -> str:
        """An export does not say which field was shown, so the spans decide among several."""
        texts = {k: v for k, v in data.items() if isinstance(v, str) and k not in others}
        if len(texts) > 1:
            quotes = [span.quote for span in spans[:20] if span.quote]
            texts = {k: v for k, v in texts.items() if all(q in v for q in quotes)} or texts
        if "text" in texts or (not texts and "text" in data):
            return "text"
        if len(texts) > 1 and spans:
            reach = max(span.end for span in spans)
            texts = {k: v for k, v in texts.items() if len(v) >= reach}
        if len(texts) == 1 or (texts and not spans):
            return max(texts, key=lambda key: len(texts[key]))
        raise self.origin.error(
            self.line,
            f"cannot tell which of the fields {shown(list(data))} is the text. Name it 'text'.",
        )

    def _note(self, kind: str, detail: str) -> None:
        self.origin.note(kind, self.line, detail)

    def note_relations(self, record: Record) -> None:
        for _ in self.items(record.get("relations"), "'relations'"):
            self.origin.note("relation passed over", self.line)
