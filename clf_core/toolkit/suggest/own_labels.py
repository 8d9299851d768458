"""Placing a user's labels: beside each other, and in the hierarchy of a starting model."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from clf_core.data.decisions.decision import Decision
from clf_core.method.hierarchy.candidates import top_node_matrix
from clf_core.method.hierarchy.tree import Hierarchy, Label, Relation
from clf_core.toolkit.suggest.by_model import Sightings, propose
from clf_core.toolkit.suggest.label_names import plain_name
from clf_core.toolkit.suggest.suggester import Suggester
from clf_core.toolkit.suggest.suggestion import SURE, Placement, RelationSuggestion

_UNLIKE, _FEWEST_TO_BE_UNLIKE = 0.25, 3


class OwnLabels:
    """`sightings` are by corpus, and empty without a starting model.

    `between` makes the suggester that compares the user's corpora, which one corpus never needs.
    """

    def __init__(
        self,
        labels: Sequence[Label],
        sightings: Mapping[str, Sightings],
        between: Callable[[], Suggester],
        taught: Collection[str] = (),
    ) -> None:
        self.labels, self.sightings, self.between = labels, sightings, cache(between)
        self._proposals = {
            key: proposal
            for corpus, own in sightings.items()
            for key, proposal in propose(
                [label for label in labels if label.corpus == corpus], own, taught
            ).items()
        }

    def relation(self, label: Label, other: Label) -> RelationSuggestion:
        if other in self.labels or not self.sightings:
            return self.between().relation(label, other)
        seen = self.sightings[label.corpus]
        share = seen.support(label.name, seen.tree.subtree(other.name))  # `other` names a node
        evidence = f"{share:.0%} of its mentions fit {other.name}"
        relation = Relation.INSIDE if share > 0.5 else Relation.DISJOINT
        return RelationSuggestion(relation, max(share, 1 - share), (evidence,))

    def placements(self, hierarchy: Hierarchy, label: Label, top: int = 3) -> list[Placement]:
        placed = [x for x in self.labels if x.key in hierarchy.labels and x.corpus != label.corpus]
        offers = [*self._by_name(hierarchy, label, placed)]
        if self.sightings:
            offers += self._in_new_nodes(hierarchy, label, placed)
            proposal = self._proposals[label.key]
            decision = proposal.decision(self.sightings[label.corpus])
            offers.append(_offer(decision, proposal.confidence, proposal.reason))
        else:
            offers += self.between().placements(hierarchy, label, top)
        unlike = {other.key for other in placed if self._is_false_friend(label, other)}
        offers = [each for each in offers if unlike.isdisjoint(each.decision.others)]
        offers = [each for each in offers if not _merges_siblings(each.decision, hierarchy, label)]
        return offers[:top]

    def _by_name(
        self, hierarchy: Hierarchy, label: Label, placed: Sequence[Label]
    ) -> Iterator[Placement]:
        for other in placed:
            if plain_name(other.name) == plain_name(label.name):
                decision = Decision(label=label.key, equal=(other.key,))
                yield _offer(decision, 0.9, "the same name, and the mentions do not say otherwise")
        if label.above in hierarchy.labels:
            yield _offer(Decision(label=label.key, inside=(label.above,)), 1.0, "its path says so")

    def _in_new_nodes(
        self, hierarchy: Hierarchy, label: Label, placed: Sequence[Label]
    ) -> Iterator[Placement]:
        """The starting model knows nothing of the nodes that the user's other corpora add."""
        known = self.sightings[label.corpus].tree
        founders = [hierarchy.label_of(node) for node in hierarchy.nodes if node not in known]
        for other in reversed(founders) if not self._proposals[label.key].known else ():
            if other in placed:
                said = self.between().relation(label, other)
                if said.confidence >= SURE and said.relation in (Relation.EQUAL, Relation.INSIDE):
                    claim = {"label": label.key, said.relation.value: other.key}
                    decision = Decision.model_validate(claim)
                    yield _offer(decision, said.confidence, said.evidence[0])

    def _is_false_friend(self, label: Label, other: Label) -> bool:
        """Whether the two have one name, but mentions that are plainly of different kinds."""
        if plain_name(other.name) != plain_name(label.name):
            return False
        if self.sightings:
            both = [(self.sightings[each.corpus], each.name) for each in (label, other)]
            counts = [seen.count(name) for seen, name in both]
            tops = [seen.profile(name) @ top_node_matrix(seen.tree) for seen, name in both]
            alike = np.min(tops, axis=0).sum()
        else:
            pairs = self.between().pairs
            a, b = pairs.number(label), pairs.number(other)
            counts = pairs.seen.mentions[[a, b]].tolist()
            alike = pairs.seen.called[[a, b], [b, a]].max()
        return min(counts) >= _FEWEST_TO_BE_UNLIKE and alike < _UNLIKE


def _merges_siblings(decision: Decision, hierarchy: Hierarchy, label: Label) -> bool:
    """Two labels of one corpus are never equal, or a model could give only one of them."""
    siblings = {hierarchy.covered(other.key) for other in hierarchy.labels_of(label.corpus)}
    known = (key for key in decision.equal if key in hierarchy.labels)
    return any(hierarchy.covered(key) in siblings for key in known)


def _offer(decision: Decision, confidence: float, why: str) -> Placement:
    summary = str(decision).removeprefix(f"{decision.label} ")
    return Placement.signed(decision, summary, confidence, (why,))
