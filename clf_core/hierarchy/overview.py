"""A hierarchy in figures: its size, what supports each node, and what each corpus brought."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import pandas as pd

from clf_core.hierarchy.algorithm import Step
from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.labels import label_key
from clf_core.hierarchy.tree import Hierarchy
from clf_core.hierarchy.usage import Usage

CASES = {"new": "adds a node", "equal": "equals a node", "union": "is a union"}


@dataclass(frozen=True)
class Support:
    """Mentions by node, going by their most specific labels.

    `direct`: the label equals the node. `within`: it equals the node or lies inside it.
    `possible`: the node is among the mention's candidates.
    """

    direct: Counter[str]
    within: Counter[str]
    possible: Counter[str]

    def shares(self, nodes: Sequence[str]) -> list[float]:
        """A guess at how a label divides among its nodes: as the mentions known to lie in them."""
        weights = [self.within[node] + 1 for node in nodes]
        return [weight / sum(weights) for weight in weights]


def support(candidates: Candidates, usage: Usage) -> Support:
    tree, found = candidates.hierarchy, Support(Counter(), Counter(), Counter())
    covered = {key: tree.covered(key) for key in tree.labels}
    spaces = {node: covered[tree.label_of(node).key] for node in tree.nodes}
    for corpus in tree.corpora:
        for labels, count in usage.annotations(corpus).items():
            keys = [label_key(corpus, name) for name in candidates.most_specific(corpus, labels)]
            given = [covered[key] for key in keys]
            holders = [n for n, space in spaces.items() if any(part <= space for part in given)]
            found.within.update(dict.fromkeys(holders, count))
            found.direct.update({node: count for node in holders if spaces[node] in given})
            found.possible.update(dict.fromkeys(candidates.of_mention(corpus, labels), count))
    return found


def leaves(hierarchy: Hierarchy) -> list[str]:
    return [node for node in hierarchy.nodes if not hierarchy.children(node)]


def leaves_of(hierarchy: Hierarchy, corpus: str) -> set[str]:
    """The leaves for which this corpus has a label of their own."""
    mappings = (hierarchy.mapping[label.key] for label in hierarchy.labels_of(corpus))
    return {nodes[0] for nodes in mappings if len(nodes) == 1}.intersection(leaves(hierarchy))


def depth(hierarchy: Hierarchy) -> int:
    return max((len(hierarchy.ancestors(node)) + 1 for node in hierarchy.nodes), default=0)


def cases_by_corpus(steps: Iterable[Step]) -> pd.DataFrame:
    """[corpus, case]: how many labels fell under each case of Algorithm 1."""
    counts: dict[str, dict[str, int]] = {}
    for step in steps:
        row = counts.setdefault(step.label.corpus, dict.fromkeys(CASES.values(), 0))
        row[CASES[step.case]] += 1
    return pd.DataFrame.from_dict(counts, orient="index")
