"""Where records come from, and how a reader speaks about them."""

import reprlib
import unicodedata
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from clf_core.support import limits
from clf_core.support.errors import ClfError, InputError, locate
from clf_core.text.document import Document, Note

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2
_COLUMNS_SHOWN = 20
_PLACES_SHOWN = 3
_BATCH = 1000
# Notes that a whole file gave nothing. Every such file is named.
PASSED_OVER, NO_TEXT, NO_RECORDS = "file passed over", "document with no text", "empty: no records"
PLACE = "\0place"  # a key that no user's record has
Names = Mapping[int, str]
"""The names of integer tags or labels."""


class UnrecognisedError(InputError):
    """A file in none of the formats. In a folder it is passed over with a note."""


class NoAnnotationError(UnrecognisedError):
    """Plain text, which marks no mentions."""


def shown(value: object) -> str:
    """A value as a message quotes it: short, and on one line."""
    return _SHORT.repr(value)


class Notes:
    """Counts notes and keeps the first few of each kind, so that a long file fills no memory."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._places: dict[str, list[str]] = defaultdict(list)

    def append(self, note: Note) -> None:
        self._counts[note.kind] += 1
        is_of_file = note.kind in (PASSED_OVER, NO_TEXT, NO_RECORDS)
        if is_of_file or self._counts[note.kind] <= _PLACES_SHOWN:
            detail = f" ({note.detail})" if note.detail else ""
            self._places[note.kind].append(locate(note.source, note.line) + detail)

    def lines(self) -> list[str]:
        """A line for each kind of note: how many there are, and where the first few stand."""
        return [
            f"{count:,} x {kind}: {'; '.join(self._places[kind])}"
            + (f"; and {more:,} more" if (more := count - len(self._places[kind])) else "")
            for kind, count in self._counts.items()
        ]


@dataclass
class Reading:
    """The options of one call, and what it has met so far in all of its files."""

    on_note: Callable[[Note], None]
    format: str | None = None
    encoding: str | None = None
    tag_names: Names | None = None
    tag_column: str | None = None
    unmarked: bool = False  # whether to read plain text, documents and tables of raw text too
    text_column: str | None = None  # the heading of the text in such a table
    on_error: Callable[[InputError], None] | None = None  # to read on past a bad file or message
    places: bool = False  # whether to add `PLACE` to the records of folders, zips and mailboxes
    formats: set[str] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    spellings: dict[str, str] = field(default_factory=dict)
    columns: dict[str, None] = field(default_factory=dict)  # those that `tag_column` could name
    found_column: bool = False

    def fail(self, error: InputError) -> None:
        """One of several files or messages cannot be read."""
        if self.on_error is None:
            raise error
        self.on_error(error)

    def within(self, name: str, document: Document) -> Document:
        return placed_within(name, document) if self.places else document


def placed_within(name: str, document: Document) -> Document:
    """With `name` at the head of its `PLACE`, the path to the file or message that holds it."""
    extra = dict(document.extra)
    extra[PLACE] = f"{name}/{extra[PLACE]}" if PLACE in extra else name
    return replace(document, extra=tuple(extra.items()))


class Origin:
    """A file, a sheet, a frame or a list."""

    def __init__(self, name: str, reading: Reading) -> None:
        self.name, self.reading = name, reading
        # Names the current record where its line does not, as in a JSON array on one line.
        self.record = ""

    def note(self, kind: str, line: int | None = None, detail: str = "") -> None:
        detail = ": ".join(filter(None, (self.record, detail)))
        self.reading.on_note(Note(kind, self.name, line, detail))

    def error(self, line: int | None, problem: str) -> InputError:
        return InputError(self.name, line, f"{self.record}: {problem}" if self.record else problem)

    def refusal(self, problem: str, line: int | None = None) -> UnrecognisedError:
        return UnrecognisedError(self.name, line, problem)

    @contextmanager
    def explaining(self, problem: str) -> Iterator[None]:
        """Surrounds a library's work, where a damaged file surfaces as almost any exception."""
        try:
            with warnings.catch_warnings(action="ignore"):  # about styles and numbering
                yield
        except ClfError:
            raise
        except Exception as error:
            remedy = "Get a whole copy, or save it again."
            raise self.error(None, f"{problem} ({shown(str(error))}). {remedy}") from None

    def explained(self, values: Iterator[Any], problem: str) -> Iterator[Any]:
        """The `values` that a library yields, with only their reading under `explaining`."""
        while True:
            with self.explaining(problem):
                batch = list(islice(values, _BATCH))
            if not batch:
                return
            yield from batch

    def admit_labels(self, labels: Sequence[str], line: int) -> None:
        known = self.reading.labels
        for label in labels:
            if label in known:
                continue
            known.add(label)
            if len(known) > limits.MAX_LABELS:
                raise self.error(
                    line,
                    f"{shown(label)} is one label more than the limit of {limits.MAX_LABELS:,}. "
                    "Check that the labels are types, not words or identifiers.",
                )
            other = self.reading.spellings.setdefault(_as_it_looks(label), label)
            if other != label:
                how = "letter case" if other.casefold() == label.casefold() else "unseen characters"
                detail = f"{shown(other)} and {shown(label)}"
                self.note(f"labels that differ only in {how} kept apart", line, detail)

    def tag_names_for(self, column: str) -> Names | None:
        """The names of the integer tags or labels in `column`, where they are known."""
        return self.reading.tag_names

    def name_of(self, number: int, column: str, line: int) -> str:
        if (names := self.tag_names_for(column)) is None:
            raise self.error(
                line,
                f"the label {shown(number)} is a number, and the file does not give the names. "
                "List them in order from 0 with --tag-names O,B-PER,I-PER, or give doccano's "
                "label file with --tag-names labels.json (tag_names in Python or in a suite file).",
            )
        if number not in names:
            raise self.error(
                line,
                f"the label {shown(number)} has no name: the {len(names)} names are for "
                f"{min(names)} to {max(names)}. Give them all.",
            )
        return names[number]

    def wanted(self, usual: Iterable[str], among: Iterable[str]) -> list[str]:
        """The `usual` columns, unless the user named one: then that one, if it is `among` these."""
        if (column := self.reading.tag_column) is None:
            return list(usual)
        names = list(among)
        if len(self.reading.columns) < _COLUMNS_SHOWN:
            self.reading.columns.update(dict.fromkeys(names[:_COLUMNS_SHOWN]))
        named = [name for name in names if name.casefold() == column.casefold()]
        self.reading.found_column |= bool(named)
        return named

    def one_column(self, likely: list[str], among: Iterable[str], line: int | None = None) -> str:
        """The `wanted` column that is likeliest, with a note if it has rivals. It may be empty."""
        chosen, *others = self.wanted(likely, among) or [""]
        if others:
            detail = f"{chosen}, not {', '.join(others)}; name another with --tag-column"
            self.note("one of several columns of tags read", line, detail)
        return chosen

    def missing_column(self, among: Iterable[str]) -> InputError:
        names = ", ".join(map(shown, among))
        remedy = f"Choose from {names}." if names else "Leave --tag-column out."
        return self.error(None, f"has no tag column {shown(self.reading.tag_column)}. {remedy}")


def _as_it_looks(label: str) -> str:
    plain = unicodedata.normalize("NFKC", label).casefold()
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())
