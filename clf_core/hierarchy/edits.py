"""A step of the builder, in terms that can be told to the user."""

from collections import Counter
from dataclasses import dataclass

from clf_core.hierarchy.decisions import Decision, layered
from clf_core.hierarchy.rewriting import Decisions


@dataclass(frozen=True)
class Edit:
    """`before` and `after` are the file's decisions, which lie over `base`."""

    name: str
    before: Decisions
    after: Decisions
    base: Decisions = ()

    @property
    def removed(self) -> list[Decision]:
        return self._only_in(self.before, self.after)

    @property
    def added(self) -> list[Decision]:
        return self._only_in(self.after, self.before)

    def lines(self) -> list[str]:
        """Every decision that goes or comes."""
        return [
            *(f"Removed: {decision}" for decision in self.removed),
            *(f"Saved: {decision}" for decision in self.added),
        ]

    def _only_in(self, ours: Decisions, theirs: Decisions) -> list[Decision]:
        surplus = Counter(layered(self.base, ours)) - Counter(layered(self.base, theirs))
        return [decision for decision in surplus.elements() if not decision.is_blank]
