"""A finished hierarchy as decisions, so that new labels can be placed in it like any others.

A decision may then name a node as `node:person`, whichever corpus's label added it.
"""

from clf_core.hierarchy.decisions import Decision
from clf_core.hierarchy.labels import Label, label_key
from clf_core.hierarchy.tree import ROOT, Hierarchy

NODES = "node"  # in a key, where a corpus's name would stand


def node_key(node: str) -> str:
    return label_key(NODES, node)


def node_labels(tree: Hierarchy) -> list[Label]:
    return [Label(NODES, node, tree.label_of(node).definition, node) for node in tree.nodes]


def decisions_of(tree: Hierarchy) -> list[Decision]:
    """They say how every node and every label of `tree` lies to every other."""
    decisions = []
    for node in tree.nodes:
        parent, space = tree.parent(node), tree.mapping[tree.label_of(node).key]
        inside = () if parent == ROOT else (node_key(parent),)
        elsewhere = tuple(node_key(top) for top in space if top != node)
        decisions.append(Decision(label=node_key(node), inside=inside, contains=elsewhere))
    return decisions + [standing_for(tree, key, key) for key in tree.labels]


def standing_for(tree: Hierarchy, known: str, label: str) -> Decision:
    """That `label` has the space of the tree's label `known`, said in nodes."""
    tops = tree.mapping[known]
    whole = [top for top in tops if set(tree.mapping[tree.label_of(top).key]) >= set(tops)]
    claim = {"equal": node_key(whole[0])} if whole else {"union": [*map(node_key, tops)]}
    return Decision.model_validate({"label": label, **claim})
