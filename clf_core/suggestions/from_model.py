"""Where a label belongs in a trained model's hierarchy, by how that model sees its mentions.

To call a label equal to a node is the bold claim, since the corpus's unmarked text then rules the
whole node out. So in doubt the label becomes a new node inside it.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from clf_core.hierarchy.decisions import Decision
from clf_core.hierarchy.extending import node_key, standing_for
from clf_core.hierarchy.labels import Label
from clf_core.hierarchy.tree import ROOT
from clf_core.suggestions.label_names import words_of
from clf_core.suggestions.sightings import Sightings

_BEARS_OUT_A_NAME = 0.25
_BEARS_OUT_A_TAUGHT_NAME = 0.1  # the user's own earlier label, which may be barely learnt
_INSIDE, _MOSTLY = 0.6, 0.5
_EQUAL, _FEWEST_TO_BE_EQUAL = 0.8, 10
_FEWEST_TO_BE_SURE = 5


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


def plain_name(name: str) -> str:
    """The same for `CreativeWorks`, `creative-work` and `/other/creative_work`."""
    own = name.rpartition("/")[2] if name.startswith("/") else name
    return re.sub("ies$", "y", words_of(own).replace(" ", "")).removesuffix("s") or name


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
    said = f"{typed:.0%} of its mentions are typed so, and it marks {marked:.0%} of those found"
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
            f"the nearest type, {best}, has only {shares[best]:.0%} support",
        )
    else:
        typed = sightings.typed_as(label.name, tree.subtree(parent))
        confidence, reason = support, f"{typed:.0%} of its mentions are typed as {parent}"
    return Proposal(label, "", parent, confidence * min(1, count / _FEWEST_TO_BE_SURE), reason)
