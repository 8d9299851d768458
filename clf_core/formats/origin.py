"""Where records come from, and how a reader speaks about them."""

import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from clf_core.corpus.document import Note
from clf_core.support import limits
from clf_core.support.errors import InputError

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2


class UnrecognisedError(InputError):
    """A file in none of the formats. In a folder it is passed over with a note."""


class NoAnnotationError(UnrecognisedError):
    """Plain text, which marks no mentions."""


def shown(value: object) -> str:
    """A value as a message quotes it: short, and on one line."""
    return _SHORT.repr(value)


@dataclass
class Reading:
    """The options of one call, and what it has met so far in all of its files."""

    on_note: Callable[[Note], None]
    encoding: str | None = None
    tag_names: Sequence[str] | None = None
    unmarked: bool = False  # whether plain text, and records without `spans`, are `Unmarked`
    formats: set[str] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    spellings: dict[str, str] = field(default_factory=dict)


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
            other = self.reading.spellings.setdefault(label.casefold(), label)
            if other != label:
                detail = f"{shown(other)} and {shown(label)}"
                self.note("labels that differ only in letter case kept apart", line, detail)

    def tag_names_for(self, column: str) -> Sequence[str] | None:
        """The names of the integer tags in `column`, where they are known."""
        return self.reading.tag_names
