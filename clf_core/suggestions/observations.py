"""Everything measured about a suite's labels before any decision is read."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.floating]


@dataclass(frozen=True, repr=False)
class _Tables:
    def save(self, folder: Path) -> None:
        tables: Mapping[str, Table] = vars(self)
        np.savez(folder / "tables.npz", allow_pickle=False, **tables)

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            with np.load(folder / "tables.npz", allow_pickle=False) as stored:
                return cls(**{field.name: stored[field.name] for field in fields(cls)})
        except (BadZipFile, KeyError) as error:
            raise ValueError(f"{folder} holds no tables") from error


@dataclass(frozen=True, repr=False)
class MentionTables(_Tables):
    """Vectors are by label and tables by [a, b], in the order of the suite's labels."""

    mentions: Table
    forms: Table  # distinct surface forms
    tightness: Table  # the mean cosine of a label's mentions to their centre
    called: Table  # the share of a's mentions that the classifier of b's corpus calls b
    centres: Table  # the cosine between the centres of their mentions
    nearness: Table  # the mean cosine from a mention of a to the nearest of b
    shared_forms: Table  # forms of a that b's corpus marks, each by the share of it marked b
    known_forms: Table  # forms of a that b's corpus marks at all


@dataclass(frozen=True, repr=False)
class WordingTables(_Tables):
    """Tables by [a, b]. Those about a missing definition hold zeros."""

    names: Table  # the cosine between the embedded names
    spelling: Table  # the cosine between the names' character trigrams
    definitions: Table  # the cosine between the embedded names with their definitions
    named_in_name: Table  # the share of the words of a's name that stand in b's name
    name_to_definition: Table  # the cosine from a's name to b's definition
    named_in_definition: Table  # the share of the words of a's name that b's definition uses
