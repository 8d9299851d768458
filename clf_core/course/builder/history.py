"""The steps to undo and redo, which outlive the builder that took them."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from clf_core.course.builder.edits import Decisions, Edit
from clf_core.data.decisions.decision import Decision
from clf_core.support.errors import ClfError
from clf_core.support.locations import cache_folder
from clf_core.support.storage import fingerprint, write_text
from clf_core.support.versioned import Schema, read_json_as

_MOST_STEPS = 50  # that are stored, each way
_StoredEdit = tuple[str, tuple[int, ...], tuple[int, ...]]


class _StoredHistory(Schema):
    """A decision is given by its place in `decisions`, since the steps share nearly all."""

    format: Literal["clf-history"] = "clf-history"
    version: int = 1
    decisions: tuple[Decision, ...]
    present: tuple[int, ...]
    done: tuple[_StoredEdit, ...]
    undone: tuple[_StoredEdit, ...]


class History:
    """It lies in the cache, and holds only while the file has the decisions that it was left at."""

    def __init__(self, file: Path, present: Decisions, base: Decisions) -> None:
        self._path = cache_folder() / "history" / f"{fingerprint(str(file.resolve()))}.json"
        self.done: list[Edit] = []
        self.undone: list[Edit] = []
        with suppress(ClfError, IndexError):
            stored = read_json_as(_StoredHistory, self._path, "")

            def at(places: tuple[int, ...]) -> Decisions:
                return tuple(stored.decisions[place] for place in places)

            if at(stored.present) == present:
                self.done, self.undone = (
                    [Edit(name, at(before), at(after), base) for name, before, after in edits]
                    for edits in (stored.done, stored.undone)
                )

    def keep(self, present: Decisions, done: list[Edit], undone: list[Edit]) -> None:
        self.done, self.undone = done, undone
        known: dict[Decision, int] = {}

        def places(decisions: Decisions) -> tuple[int, ...]:
            return tuple(known.setdefault(decision, len(known)) for decision in decisions)

        back, forth = (
            tuple((e.name, places(e.before), places(e.after)) for e in edits[-_MOST_STEPS:])
            for edits in (done, undone)
        )
        now = places(present)
        stored = _StoredHistory(decisions=tuple(known), present=now, done=back, undone=forth)
        with suppress(ClfError):  # the step itself is saved
            write_text(self._path, stored.model_dump_json())
