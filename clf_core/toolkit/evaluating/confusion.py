"""A confusion matrix that folds along the hierarchy, and leads from a cell to its sentences.

This is the data that confusion.js draws, in notebook 12's widget and in any `errors.html`. The
browser is given every mention, so that no click needs Python.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from clf_core.support.page import Frontend

FRONTEND = Frontend.read(__package__, "confusion.css", "confusion.js")
RIGHT = "right"
LEAK = "another corpus's type"


class Heading(NamedTuple):
    """A row or a column. Its `path` holds the names that it folds into, and then its own."""

    path: Sequence[str]
    source: str = ""  # the corpus that teaches this answer


class Said(TypedDict):
    """One system's answers for the mentions of a sheet. An answer is the number of a heading."""

    answers: list[list[int]]  # [rank, mention], the chosen one first
    permille: list[list[int]]  # their probabilities; negative where there is none
    kinds: list[int]  # 0 is right
    suspects: list[tuple[int, int, str]]  # a gold label, an answer, and the decision to look at


class Sheet(TypedDict):
    """The mentions of one split of one corpus. Without `places`, nothing is quoted."""

    corpus: str
    split: str
    gold: list[int]  # each mention's heading
    allowed: list[tuple[int, list[int]]]  # each gold heading, with the answers that are right
    systems: list[Said]
    texts: list[str]
    places: list[tuple[int, int, int]]  # the number of each mention's text, its start and its end
    remarks: list[str]  # on each mention, or on none


def confusion_data(
    sheets: Sequence[Sheet],
    headings: Sequence[Heading],
    systems: Sequence[str],
    errors: Sequence[str],
    note: str,
) -> str:
    """The trait `data`. `errors` names the kinds of error, which the sheets number from 1."""
    data = {"sheets": sheets, "headings": headings, "systems": systems, "note": note}
    return json.dumps(data | {"kinds": [RIGHT, *errors], "leak": LEAK}, separators=(",", ":"))
