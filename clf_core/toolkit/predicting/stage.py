"""What the stages of prediction pass to each other, and what each of them can do."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from clf_core.method.hierarchy.candidates import Floats
from clf_core.text.words import Words

Name = tuple[str, ...]  # its words


@dataclass(slots=True, eq=False)
class Spotted:
    """A span of a document's characters, before it is read out."""

    start: int
    end: int
    words: Name
    exists: float
    probabilities: Floats  # [node]
    entity: str  # its own text, until linking gives it a fuller name


class Stage(Protocol):
    """It revises the spans of one document, which are in the order of its text."""

    def with_found(
        self, text: str, spans: list[Spotted], searched: Iterable[Words]
    ) -> list[Spotted]:
        """Where spans are sought, it may also add and remove some. `searched` are the words."""

    def give_types(self, text: str, spans: list[Spotted]) -> None:
        """Where spans are given, it may only change their types."""
