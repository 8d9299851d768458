"""The nodes that a corpus's unmarked text rules out."""

from collections.abc import Sequence

from clf_core.hierarchy.tree import ROOT, Hierarchy
from clf_core.support.errors import ClfError


def own_nodes(hierarchy: Hierarchy, corpus: str) -> dict[str, frozenset[str]]:
    """For each label, the nodes that the corpus would call by it: no narrower label has them."""
    spaces = {label.name: hierarchy.covered(label.key) for label in hierarchy.labels_of(corpus)}
    narrowest: dict[str, int] = {}
    for space in sorted(spaces.values(), key=len, reverse=True):
        narrowest |= dict.fromkeys(space, len(space))
    return {
        name: frozenset(node for node in space if narrowest[node] == len(space))
        for name, space in spaces.items()
    }


def covered_nodes(
    hierarchy: Hierarchy, corpus: str, covers: Sequence[str] | None = None
) -> frozenset[str]:
    """`covers` names labels of the corpus, or nodes with their subtrees. None is all its labels."""
    own = own_nodes(hierarchy, corpus)
    nodes: set[str] = set()
    for name in own if covers is None else covers:
        if name in own:
            nodes |= own[name]
        elif name in hierarchy and name != ROOT:
            nodes.update(hierarchy.subtree(name))
        else:
            raise ClfError(
                f"the corpus {corpus} covers {name}, which is neither a node of the hierarchy nor "
                f"one of its labels ({', '.join(list(own)[:20])}). Correct `covers`."
            )
    return frozenset(nodes)
