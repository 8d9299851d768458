"""Labels that decisions name and no corpus has: misspelt, renamed or dropped."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal

from clf_core.hierarchy.decisions import Decision, named_in
from clf_core.hierarchy.labels import corpus_of


@dataclass(frozen=True)
class Stray:
    """`heir` is its new name, or else the nearest match, if there is one."""

    key: str
    cause: Literal["renamed", "dropped", "unknown"]
    heir: str = ""

    def __str__(self) -> str:
        if self.cause == "unknown":
            hint = f" (did you mean {self.heir}?)" if self.heir else ""
            return f"no corpus has the label {self.key}{hint}"
        fate = f"renames it to {self.heir}" if self.heir else "drops it"
        return f"a decision names {self.key}, but the suite {fate}"


@dataclass(frozen=True)
class Vocabulary:
    """The labels that decisions may name. `keys` are those being merged."""

    keys: frozenset[str]
    left_out: Mapping[str, frozenset[str]] = field(default_factory=dict)  # empty where not known
    renamed: Mapping[str, str] = field(default_factory=dict)  # to "" where dropped

    def strays(self, decisions: Sequence[Decision]) -> list[Stray]:
        # A user's copy of a corpus that is left out may have more labels than we know of.
        decided = {d.label for d in decisions if corpus_of(d.label) in self.left_out}
        known = self.keys.union(decided, *self.left_out.values())
        unchecked = {corpus for corpus, keys in self.left_out.items() if not keys}
        return [
            self._stray(key, known)
            for key in named_in(decisions)
            if key not in known and corpus_of(key) not in unchecked
        ]

    def _stray(self, key: str, known: frozenset[str]) -> Stray:
        if key in self.renamed:
            return Stray(key, "renamed" if self.renamed[key] else "dropped", self.renamed[key])
        corpus, _, name = key.partition(":")
        # Within a corpus only the names are compared, or the shared prefix would match anything.
        if kin := {other.partition(":")[2]: other for other in known if corpus_of(other) == corpus}:
            return Stray(key, "unknown", kin.get(nearest(name, kin), ""))
        return Stray(key, "unknown", nearest(key, known))


def nearest(word: str, among: Iterable[str], cutoff: float = 0.6) -> str:
    """The closest spelling, whatever its case; empty if none is close."""
    folded = {other.casefold(): other for other in sorted(among)}
    return "".join(folded[found] for found in get_close_matches(word.casefold(), folded, 1, cutoff))
