"""What a suggester says, and placing labels with nobody to confirm it. No torch here."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol, Self

from clf_core.data.decisions.decision import Decision, undecided
from clf_core.data.decisions.expert import Contradiction, RecordedExpert
from clf_core.method.hierarchy.merging import OpenQuestion, place
from clf_core.method.hierarchy.tree import Hierarchy, Label, Relation

SURE = 0.7  # the confidence from which a suggestion is acted on without a warning
AUTHOR = "suggester"  # the `by` of a decision that it made
_SUGGESTIONS_TRIED = 25


class RelationSuggestion(NamedTuple):
    relation: Relation
    confidence: float
    evidence: tuple[str, ...]


class Placement(NamedTuple):
    """A whole decision for one label, so that confirming it leaves no question open."""

    decision: Decision
    summary: str
    confidence: float
    evidence: tuple[str, ...]

    @classmethod
    def signed(
        cls, decision: Decision, summary: str, confidence: float, evidence: tuple[str, ...]
    ) -> Self:
        """The decision states its confidence, so that a guess is still a guess once it is saved."""
        remarks = {"reason": f"Suggested with confidence {confidence:.0%}: {evidence[0]}."}
        decision = decision.model_copy(update=remarks | {"by": AUTHOR})
        return cls(decision, summary, confidence, evidence)


def stated_confidence(suggested: Decision) -> float:
    stated = re.search(r"confidence (\d+)%", suggested.reason)
    return int(stated[1]) / 100 if stated else 0.0


class Suggests(Protocol):
    def relation(self, label: Label, other: Label) -> RelationSuggestion:
        """How the space of `label` most likely lies to that of `other`."""

    def placements(self, hierarchy: Hierarchy, label: Label, top: int = 3) -> list[Placement]:
        """Where `label` most likely belongs in `hierarchy`, best first."""


def place_automatically(
    labels: Sequence[Label],
    suggester: Suggests,
    decisions: Iterable[Decision] = (),
    start: Hierarchy | None = None,
) -> list[Decision]:
    """`decisions`, and a placement for each label that they leave undecided or open.

    Merging `labels` with the result, into `start` if that is given, leaves no question open.
    """
    expert, start = RecordedExpert(decisions), start or Hierarchy()
    labels = [label for label in labels if label.key not in start.labels]
    # A new node can raise a question that the earlier tree did not, hence the second look.
    while waiting := _unsettled(labels, expert, start):
        hierarchy = start.copy()
        for label in labels:
            if label not in waiting:
                with suppress(OpenQuestion):
                    place(hierarchy, label, expert)
        for label in waiting:
            expert = _with_placement(expert, suggester, hierarchy, label)
            place(hierarchy, label, expert)
    return list(expert.decisions)


def _unsettled(labels: Sequence[Label], expert: RecordedExpert, start: Hierarchy) -> list[Label]:
    found = set(undecided(labels, expert.decisions))
    whole = {decision.label for decision in expert.decisions if not decision.partial}
    hierarchy = start.copy()
    for label in labels:
        try:
            if label not in found:
                place(hierarchy, label, expert)
        except OpenQuestion as open_question:
            # A label with a placement of its own is not the one that lacks an answer.
            found.add(open_question.question.others[0] if label.key in whole else label)
    return [label for label in labels if label in found]


def _with_placement(
    expert: RecordedExpert, suggester: Suggests, hierarchy: Hierarchy, label: Label
) -> RecordedExpert:
    offers = suggester.placements(hierarchy, label, _SUGGESTIONS_TRIED)
    for placement in sorted(offers, key=_merges_in_doubt):
        with suppress(Contradiction):
            return RecordedExpert([*expert.decisions, placement.decision])
    reason = "No suggestion agrees with the earlier decisions, so only they count."
    return RecordedExpert([*expert.decisions, Decision(label=label.key, reason=reason, by=AUTHOR)])


def _merges_in_doubt(placement: Placement) -> bool:
    """A needless node costs some sharing. A wrong merge loses a type for good, so it comes last."""
    decision = placement.decision
    return bool(decision.equal or decision.union) and placement.confidence < SURE
