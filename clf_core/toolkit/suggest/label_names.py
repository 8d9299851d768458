"""What the spelling of a corpus's label names says: their words, and how they nest."""

import re
from collections import Counter
from collections.abc import Sequence

from clf_core.method.hierarchy.tree import Label

_CATCH_ALL = {"other", "others"}
_FEWEST_IN_A_FAMILY = 3


def words_of(text: str) -> str:
    """`sportsTeam` and `SPORTS_TEAM` both give `sports team`."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text))).lower()


def plain_name(name: str) -> str:
    """The same for `CreativeWorks`, `creative-work` and `/other/creative_work`."""
    own = name.rpartition("/")[2] if name.startswith("/") else name
    return re.sub("ies$", "y", words_of(own).replace(" ", "")).removesuffix("s") or name


def joins_names(name: str) -> bool:
    """Whether it lists alternatives, as `person_artist/author` and `film or play` do."""
    return not name.startswith("/") and bool(re.search(r"[/+&,]|[ _](or|and)[ _]", name.lower()))


class LabelNames:
    """Each label's own words and family, by key.

    `/person/actor` and `person_actor` are `actor` in the family `person`. A family's head is the
    label for the family itself: `/person`, or the catch-all `person_other`.
    """

    def __init__(self, labels: Sequence[Label]) -> None:
        self.words: dict[str, str] = {}
        self.family: dict[str, tuple[str, str] | None] = {}
        prefixes = Counter((label.corpus, _split_prefix(label.name)[0]) for label in labels)
        heads = {(label.corpus, label.name): label.key for label in labels}
        keys = set(heads.values())
        for label in labels:
            family, own = _split_prefix(label.name)
            if not family or prefixes[label.corpus, family] < _FEWEST_IN_A_FAMILY:
                family, own = "", label.name
            if label.name.startswith("/") or (not family and label.above in keys):
                family, _, own = label.name.rpartition("/")
            if family and own.lower() in _CATCH_ALL:
                heads.setdefault((label.corpus, family), label.key)
                own = family
            self.words[label.key] = words_of(own) or label.name
            self.family[label.key] = (label.corpus, family) if family else None
        self.head: dict[str, str] = {}
        for key, group in self.family.items():
            if group in heads and heads[group] == key:
                self.family[key] = None
            elif group in heads:
                self.head[key] = heads[group]

    def heads_above(self, key: str) -> list[str]:
        found: list[str] = []
        while key in self.head and self.head[key] not in found:
            found.append(key := self.head[key])
        return found


def _split_prefix(name: str) -> tuple[str, str]:
    found = re.fullmatch(r"([^\W_]+)[-_.:](.+)", name)
    return (found[1], found[2]) if found else ("", name)
