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
    def above(self) -> str:
        """The key of the label that this one lies under, if its corpus has that label."""
        return label_key(self.corpus, self.name.rpartition("/")[0])

    def node_name(self, *, nested: bool = False) -> str:
        """A path such as `/person/actor` gives its last part, but `HIV/AIDS` is one name."""
        name = self.name.strip("/")
        if nested or self.name.startswith("/"):
            name = re.split(r"(?<!<)/", name)[-1]  # `</` starts no part
        return re.sub(r"[\s/]+", "_", self.node or name.lower()) or "unnamed"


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
