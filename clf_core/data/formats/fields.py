"""A JSON-like record, whose values are checked as they are taken."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from numbers import Integral
from typing import Any

from clf_core.data.formats.agreement import Annotation, Standing
from clf_core.data.formats.columns import holds_entities
from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.data.formats.tags import TagDecoder
from clf_core.text.document import Document, Extra

LABEL_KEYS = ("labels", "label", "type", "tag", "entity", "entity_group", "entity_type")
_START = ("start", "start_offset", "start_char", "start_position", "begin")
_END = ("end", "end_offset", "end_char", "end_position")
_GROUP = ("group", "fileid", "doc_id", "document_id", "docid", "doc_key")
_PLACE_KEY = re.compile(r"(?i).*(?:start|begin|offset|span|location|position).*|pos|from")
NOT_MENTIONS = ("tokens", "sents", "sentences")
SPANS_IN_TEXT = re.compile(
    r"""\[[\[\s]*+\{[^{}]*?["']start(?:_offset|_position)?["']+\s*:|\[\s*[\[(]\s*\d+, ?\d+, ?["']"""
)
_WHOLE: Any = object()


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
    if not isinstance(value, dict) or all(value.get(key) is None for key in _START):
        return value
    columns = {key: _plain(item) for key, item in value.items()}
    lengths = {len(column) if isinstance(column, list) else None for column in columns.values()}
    if len(lengths) > 1 or None in lengths:
        return value
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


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


class Record(dict[str, Any]):
    """An object with its keys in lower case, which names its line when a value is wrong.

    A method that takes a `key` checks the value under it, or else the `item` of it that is given.
    """

    decoders: dict[str, TagDecoder]  # by column, shared by the records of a file
    gave_spans = False

    def __init__(self, given: object, origin: Origin, line: int, name: str = "the record") -> None:
        self.origin, self.line, self.name = origin, line, name
        if not isinstance(given, dict | Mapping):
            raise self.error(f"{name} is {shown(given)}, but must be an object. Correct it.")
        super().__init__({str(key).strip().lower(): item for key, item in given.items()})
        self.spellings = given.keys()
        if len(self) < len(given):
            raise self.error(f"keys in {shown(list(given))} differ only in letter case. Keep one.")

    def note(self, kind: str, detail: str = "") -> None:
        self.origin.note(kind, self.line, detail)

    def error(self, problem: str) -> Exception:
        return self.origin.error(self.line, problem)

    def wrong(self, key: str, rule: str, item: object = _WHOLE) -> Exception:
        spelt = dict(zip(self, self.spellings, strict=False)).get(key, key)
        value = self.get(key) if item is _WHOLE else item
        owner = f"{self.name}'s" if value is self.get(key) else "a part of"
        found = "missing or null" if value is None else shown(value)
        return self.error(f"{owner} {spelt!r} is {found}, but must be {rule}. Correct it.")

    def filled(self, keys: Iterable[str]) -> str:
        """The first of the keys that has a value. It is empty if none has."""
        for key in keys:
            if self.get(key) is not None:
                return key
        return ""

    def part(self, value: object, name: str) -> "Record":
        return Record(value, self.origin, self.line, name)

    def parts(self, key: str, name: str, item: object = _WHOLE) -> list["Record"]:
        return [self.part(value, name) for value in self.listed(key, item)]

    def listed(self, key: str, item: object = _WHOLE) -> list[Any]:
        value = _plain(self.get(key) if item is _WHOLE else item)
        if value is not None and not isinstance(value, list | tuple):
            raise self.wrong(key, "a list", item)
        return list(value or ())

    def text(self, key: str) -> str:
        if not isinstance(value := self.get(key), str):
            raise self.wrong(key, "a string")
        return value

    def integer(self, key: str, item: object = _WHOLE) -> int:
        if type(value := self.get(key) if item is _WHOLE else item) is int:
            return value
        if isinstance(value, Integral | float) and not isinstance(value, bool) and value % 1 == 0:
            return int(value)
        if isinstance(value, str) and re.fullmatch(r" *[0-9]{1,12} *", value):
            return int(value)
        raise self.wrong(key, "a whole number", item)

    def tokens(self, key: str, item: object = _WHOLE) -> list[str]:
        if (self.get(key) if item is _WHOLE else item) is None:
            raise self.wrong(key, "a list", item)
        tokens = self.listed(key, item)
        for index, token in enumerate(tokens):
            if type(token) is int:
                tokens[index] = str(token)
            elif not isinstance(token, str):
                problem = f"token {index + 1} is {shown(token)}, but must be a string"
                raise self.error(f"{problem}, even if it is NA or null. Correct it.")
        return tokens

    def labels(self, key: str, column: str) -> tuple[str, ...]:
        """`column` is the field that holds the span, whose description may name integer labels."""
        value, labels = _plain(self.get(key)), []
        for label in [value] if isinstance(value, str | int) else self.listed(key):
            if type(label) is int:
                label = self.origin.name_of(label, column, self.line)
            if not isinstance(label, str):
                raise self.wrong(key, "a name in quotes", label)
            if not label.strip():
                self.note("empty label dropped")
            elif label != label.strip():
                self.note("white space trimmed from a label", shown(label))
            labels.append(label.strip())
        return tuple(dict.fromkeys(filter(None, labels)))

    def span(self, value: object, column: str) -> RawSpan:
        """From [start, end, label], or from an object with any tool's names for the three."""
        if isinstance(value, list | tuple):
            if len(value) not in (3, 4):
                raise self.wrong(column, "[start, end, label]", value)
            value = dict(zip(("start", "end", "label"), value, strict=False))
        span, self.gave_spans = self.part(value, "a span"), True
        start, end, label = span.filled(_START), span.filled(_END), span.filled(LABEL_KEYS)
        if not (start or end) and len(place := span.listed("span")) == 2:
            span["start"], span["end"] = place
        if not label and "taxonomy" in span:  # Label Studio lists a path for each choice
            paths = [span.listed("taxonomy", path) for path in span.listed("taxonomy")]
            span["labels"] = ["/".join(map(str, path)) for path in paths]
        quote = span.get("text", span.get("entity_value", "span" in span and span.get("name")))
        offsets = span.integer(start or "start"), span.integer(end or "end")
        quote = quote if isinstance(quote, str) and quote else None
        return RawSpan(*offsets, span.labels(label or "labels", column), self.line, quote)

    def spans(self, key: str, item: object = _WHOLE) -> list[RawSpan]:
        return [self.span(value, key) for value in self.listed(key, item)]

    @property
    def id(self) -> str:
        return "" if self.get("id") is None else str(self["id"])

    @property
    def group(self) -> str:
        key = self.filled(_GROUP)
        return str(self[key]) if key and isinstance(self[key], str | int) else ""

    @property
    def layers(self) -> list[str]:
        """Beside tokens, a list is another layer of annotation and no key of the user's."""
        return [key for key, value in self.items() if isinstance(value, list | tuple)]

    def others(self, *read: str) -> Extra:
        """The keys but for those `read`, as the user spelt them, with their values."""
        pairs = zip(self.spellings, self.items(), strict=True)
        return tuple((str(spelt).strip(), item) for spelt, (key, item) in pairs if key not in read)

    def extra(self, *read: str) -> Extra:
        """The user's keys in a tool's record, such as an id by which to join results back."""
        # Another layer of spans is the tool's too, and would be misread beside ours.
        kept = {k: value for k, value in self.others("group", *read) if not looks_like_spans(value)}
        names = clear_of(("text", "spans", "version"), kept, self.note)
        return tuple(zip(names, kept.values(), strict=True))

    def document(self, key: str, spans: Sequence[RawSpan], *read: str) -> Document:
        """The text under `key` with its mentions. The keys that were not `read` are the user's."""
        text, extra = self.text(key), self.extra(key, *read)
        return offset_document(text, spans, self.origin, self.group, extra)

    def annotations(
        self, work: Iterable[tuple[Document, Standing]], **rules: Any
    ) -> Iterator[Annotation]:
        """Each person's document for this record's task, which without an id is like no other."""
        rules = {"task": self.id or object(), "origin": self.origin, "line": self.line} | rules
        return (Annotation.of(document, standing=standing, **rules) for document, standing in work)

    def text_key(self, spans: Sequence[RawSpan], others: Sequence[str]) -> str:
        """An export does not say which field was shown, so the spans decide among several."""
        texts = {k: v for k, v in self.items() if isinstance(v, str) and k not in others}
        if len(texts) > 1:
            quotes = [span.quote for span in spans[:20] if span.quote]
            texts = {k: v for k, v in texts.items() if all(q in v for q in quotes)} or texts
        if "text" in texts or (not texts and "text" in self):
            return "text"
        if len(texts) > 1 and spans:
            reach = max(span.end for span in spans)
            texts = {k: v for k, v in texts.items() if len(v) >= reach}
        if len(texts) == 1 or (texts and not spans):
            return max(texts, key=lambda key: len(texts[key]))
        problem = f"cannot tell which of the fields {shown(list(self))} is the text"
        raise self.error(f"{problem}. Name it 'text'.")

    def note_unread_spans(self) -> None:
        for key, value in self.items():
            if key not in ("text", *NOT_MENTIONS) and hints_at_mentions(value):
                self.note("field like spans that gave no mention", key)

    def note_relations(self) -> None:
        for _ in self.listed("relations"):
            self.note("relation passed over")
