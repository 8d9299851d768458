"""A corpus's label, and the ways in which two label spaces can relate."""

import re
from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Label:
    """`node` is the name to give the node, should this label add one to the hierarchy."""

    corpus: str
    name: str
    definition: str = ""
    node: str = ""

    @property
    def key(self) -> str:
        return label_key(self.corpus, self.name)

    @property
    def node_name(self) -> str:
        last_part = re.split(r"(?<!<)/", self.name.strip("/"))[-1].lower()  # `</` starts no part
        return re.sub(r"[\s/]+", "_", self.node or last_part) or "unnamed"


def label_key(corpus: str, name: str) -> str:
    return f"{corpus}:{name}"


def corpus_of(key: str) -> str:
    return key.partition(":")[0]


class Relation(StrEnum):
    """How one label space lies to another. Inside and contains exclude equality."""

    EQUAL = "equal"
    INSIDE = "inside"
    CONTAINS = "contains"
    OVERLAPS = "overlaps"
    DISJOINT = "disjoint"
