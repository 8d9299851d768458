"""Where a label belongs in a trained model's hierarchy, by how that model sees its mentions.

To call a label equal to a node is the bold claim, since the corpus's unmarked text then rules the
whole node out. So in doubt the label becomes a new node inside it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from clf_core.data.decisions.decision import Decision, node_key, standing_for
from clf_core.method.hierarchy.candidates import Floats, membership
from clf_core.method.hierarchy.tree import ROOT, Label
from clf_core.method.model.heads import Found
from clf_core.method.model.model import Model
from clf_core.method.text.part import Part
from clf_core.toolkit.suggest.label_names import plain_name

_BEARS_OUT_A_NAME = 0.25
_BEARS_OUT_A_TAUGHT_NAME = 0.1  # the user's own earlier label, which may be barely learnt
_INSIDE, _MOSTLY = 0.6, 0.5
_EQUAL, _FEWEST_TO_BE_EQUAL = 0.8, 10
_FEWEST_TO_BE_SURE = 5


class Sightings:
    """`inputs` are the part's sentences as the model's encoder prepared them."""

    def __init__(self, model: Model, part: Part, inputs: Sequence[Any]) -> None:
        self.tree, self._nodes = model.hierarchy, model.hierarchy.nodes
        self._typed = model.probabilities(model.scores(part.sentences, inputs))
        found = (
            model.find(part.sentences, inputs).calibrated(model.calibration)
            if model.finds_spans
            else Found.joined([], len(self._nodes))
        )
        self._found = found.probabilities * found.exists[:, None]
        self._noticed = np.full(len(part), float(not model.finds_spans))
        self._mentions: defaultdict[str, list[int]] = defaultdict(list)  # rows of `_typed`
        self._touched: defaultdict[str, set[int]] = defaultdict(set)  # rows of `_found`
        spans = ((n, span) for n, sentence in enumerate(part.sentences) for span in sentence.spans)
        for row, (number, span) in enumerate(spans):
            over = (found.sentence == number) & (found.start < span.end) & (found.end > span.start)
            self._noticed[row] = found.exists[over].max(initial=self._noticed[row])
            for label in span.labels:
                self._mentions[label].append(row)
                self._touched[label].update(np.flatnonzero(over).tolist())

    def count(self, label: str) -> int:
        return len(self._mentions[label])

    def profile(self, label: str) -> Floats:
        """[node]: the mean probability over the label's mentions."""
        return self._typed[self._mentions[label]].sum(0) / max(self.count(label), 1)

    def typed_as(self, label: str, nodes: Iterable[str]) -> float:
        """The share of the label's mentions that the model types within these nodes."""
        return float(self.profile(label) @ self._member(nodes))

    def support(self, label: str, nodes: Iterable[str]) -> float:
        """`typed_as`, but less for few mentions, and half for those that the model would not find.

        It must give every span some type, however unlike it is to all that it knows.
        """
        rows = self._mentions[label]
        within = self._typed[rows] @ self._member(nodes)
        return float(within @ (1 + self._noticed[rows]) / 2 / (len(rows) + 0.5))

    def marked_as(self, label: str, nodes: Iterable[str]) -> float:
        """The share of what the model finds within these nodes that the corpus gives the label."""
        within = self._found @ self._member(nodes)
        return float(within[list(self._touched[label])].sum() / (within.sum() + 0.5))

    def _member(self, nodes: Iterable[str]) -> Floats:
        return membership(self._nodes, [nodes])[0]


class Proposal(NamedTuple):
    """`known` is a label of the model that the new one equals; if empty, it goes under `parent`."""

    label: Label
    known: str
    parent: str
    confidence: float
    reason: str

    def decision(self, sightings: Sightings) -> Decision:
        if self.known:
            return standing_for(sightings.tree, self.known, self.label.key)
        inside = () if self.parent == ROOT else (node_key(self.parent),)
        return Decision(label=self.label.key, inside=inside)


def propose(
    labels: Sequence[Label], sightings: Sightings, taught: Collection[str] = ()
) -> dict[str, Proposal]:
    """For one corpus's labels, by key. `taught` names the corpora that the user has trained on.

    No two become equal to the same nodes, or the model could not tell them apart.
    """
    equal = [each for label in labels for each in _equalities(label, sightings, taught)]
    chosen: dict[str, Proposal] = {}
    taken: set[frozenset[str]] = set()
    for _, proposal in sorted(equal, key=lambda each: each[0], reverse=True):
        space = sightings.tree.covered(proposal.known)
        if proposal.label.key not in chosen and space not in taken:
            chosen[proposal.label.key] = proposal
            taken.add(space)
    return {
        label.key: chosen.get(label.key) or _new_node(label, sightings, taken) for label in labels
    }


def nearest_nodes(labels: Sequence[Label], sightings: Sightings) -> dict[str, tuple[str, ...]]:
    """By name, the nodes that stand best for each label where none may be added.

    A label that equals nothing gets the highest free nodes whose finds it mostly marks.
    """
    tree, proposals = sightings.tree, propose(labels, sightings).values()
    mapping = {each.label.name: tree.mapping.get(each.known, ()) for each in proposals}
    taken = {node for nodes in mapping.values() for node in nodes}
    for name in [name for name, nodes in mapping.items() if not nodes]:
        for node in tree.nodes:
            free = node not in taken and set(mapping[name]).isdisjoint(tree.ancestors(node))
            if free and sightings.marked_as(name, tree.subtree(node)) > _MOSTLY:
                mapping[name] += (node,)
                taken.add(node)
    return mapping


def _equalities(
    label: Label, sightings: Sightings, taught: Collection[str]
) -> Iterator[tuple[float, Proposal]]:
    """Each with its merit: a name counts for more than any figure."""
    tree, name, count = sightings.tree, plain_name(label.name), sightings.count(label.name)
    namesakes = [(key, known.name) for key, known in tree.labels.items()]
    namesakes += [(tree.label_of(node).key, node) for node in tree.nodes]
    for key, known_as in namesakes:
        if plain_name(known_as) == name:
            typed, marked, reason = _both_ways(label, sightings, key)
            own = tree.labels[key].corpus in taught
            if not count or typed >= (_BEARS_OUT_A_TAUGHT_NAME if own else _BEARS_OUT_A_NAME):
                merit = 2 + 2 * own + typed + marked + 0.1 * (known_as in tree)
                reason = f"named like {known_as}; {reason}"
                yield merit, Proposal(label, key, ROOT, min(1.0, 0.25 + typed), reason)
    # Without a name, only a leaf: a corpus of scientists alone would also fill all of `person`.
    node = _new_node(label, sightings).parent
    if node != ROOT and not tree.children(node) and count >= _FEWEST_TO_BE_EQUAL:
        key = tree.label_of(node).key
        typed, marked, reason = _both_ways(label, sightings, key)
        if min(typed, marked) >= _EQUAL:
            yield typed * marked, Proposal(label, key, ROOT, typed * marked * _EQUAL, reason)


def _both_ways(label: Label, sightings: Sightings, key: str) -> tuple[float, float, str]:
    space = sightings.tree.covered(key)
    typed, marked = sightings.typed_as(label.name, space), sightings.marked_as(label.name, space)
    said = f"{typed:.0%} of its mentions get that type, and it marks {marked:.0%} of those found"
    return typed, marked, said if sightings.count(label.name) else "it has no training mention"


def _new_node(
    label: Label, sightings: Sightings, taken: Collection[frozenset[str]] = ()
) -> Proposal:
    """Under the deepest node that holds most of its mentions.

    A scientist goes under the corpus's own `person`, but a director not under its `actor`: among
    fine types, a model easily takes one for its neighbour.
    """
    tree, count = sightings.tree, sightings.count(label.name)
    parent, support = ROOT, 0.0
    while shares := {
        n: sightings.support(label.name, tree.subtree(n)) for n in tree.children(parent)
    }:
        best = max(shares, key=shares.__getitem__)
        if shares[best] < _INSIDE or (parent != ROOT and frozenset([best]) in taken):
            break
        parent, support = best, shares[best]
    if not count:
        return Proposal(label, "", ROOT, 0.0, "it has no training mention")
    if parent == ROOT:
        confidence, reason = (
            1 - shares[best],
            f"only {shares[best]:.0%} of its mentions fit the nearest type, {best}",
        )
    else:
        typed = sightings.typed_as(label.name, tree.subtree(parent))
        confidence, reason = support, f"{typed:.0%} of its mentions are typed as {parent}"
    return Proposal(label, "", parent, confidence * min(1, count / _FEWEST_TO_BE_SURE), reason)
