"""Noticing that other decisions would put a label elsewhere than its placement says."""

from collections.abc import Iterable, Sequence

from clf_core.hierarchy.algorithm import Step, place
from clf_core.hierarchy.decisions import Decision
from clf_core.hierarchy.knowledge import Contradiction, NeedsInsisting, RecordedExpert
from clf_core.hierarchy.labels import Label
from clf_core.hierarchy.rewriting import Decisions, without
from clf_core.hierarchy.tree import Hierarchy


class Overruled(NeedsInsisting):
    """The placement could be saved, but would not be followed."""

    meaning = "Take this label out of the decisions above. They keep their other claims."


class Trial:
    """A whole placement of `label` in `tree`, tried among the other `decisions`."""

    def __init__(
        self, decisions: Sequence[Decision], tree: Hierarchy, label: Label, placement: Decision
    ) -> None:
        self._decisions, self._tree = decisions, tree
        self._label, self._placement = label, placement
        self._rivals = [decision for decision in decisions if decision.names(label.key)]
        self._promised = self._step(ignoring=self._rivals) if self._rivals else None

    def holds(self, ignoring: Sequence[Decision] = ()) -> bool:
        try:
            return not self._rivals or self._step(ignoring) == self._promised
        except Contradiction:
            return False

    def overruled_by(self) -> list[Decision]:
        """Decisions that must leave the label out for the placement to hold; none is spare."""
        culprits = [] if self.holds() else self._rivals
        for rival in culprits:
            if self.holds(fewer := [other for other in culprits if other != rival]):
                culprits = fewer
        return culprits

    def _step(self, ignoring: Sequence[Decision]) -> Step:
        rest = silenced(self._decisions, ignoring, self._label.key)
        return step_by(rest, [self._placement], self._tree, self._label)


def silenced(decisions: Iterable[Decision], some: Sequence[Decision], key: str) -> Decisions:
    """The decisions, with `some` of them saying nothing of the label."""
    return tuple(kept for d in decisions for kept in (without([d], key) if d in some else [d]))


def step_by(
    rest: Sequence[Decision], last: Sequence[Decision], tree: Hierarchy, label: Label
) -> Step:
    """Where `last` puts the label, when all that is in the tree counts as named before it."""
    names = [Decision(label=key, partial=True) for key in tree.labels]
    return place(tree.copy(), label, RecordedExpert([*rest, *names, *last]))
