"""The baseline of one tagger a corpus: from unified nodes to its labels, and back."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.coverage import covered_nodes, own_nodes
from clf_core.hierarchy.readout import Floats, membership
from clf_core.hierarchy.tree import Hierarchy
from clf_core.suites.parts import Part


def in_own_labels(hierarchy: Hierarchy, part: Part) -> Part:
    """Coverage said in the corpus's labels, since its own tagger knows no unified node."""
    own = own_nodes(hierarchy, part.corpus)
    covered = (covered_nodes(hierarchy, part.corpus, covers) for covers in part.covers)
    labels = (
        tuple(name for name in own if own[name] <= nodes) if nodes else () for nodes in covered
    )
    return replace(part, covers=tuple(labels))


def node_frequencies(candidates: Candidates, parts: Iterable[Part]) -> Floats:
    """Each training mention is shared among its candidates."""
    counts = np.ones(len(candidates.nodes))
    for part in parts:
        seen = Counter(part.labels)
        mask = candidates.mask(part.corpus, list(seen))
        counts += np.array(list(seen.values())) @ (mask / mask.sum(1, keepdims=True))
    return counts


def to_unified(own: Hierarchy, unified: Hierarchy, frequencies: Floats) -> Floats:
    """[own node, unified node]: a label stands for its nodes, each as often as it occurs."""
    [corpus] = own.corpora
    nodes_of = own_nodes(unified, corpus)
    labels = [own.label_of(node) for node in own.nodes]
    sets = [nodes_of[label.name] or unified.mapping[label.key] for label in labels]
    matrix = membership(unified.nodes, sets) * frequencies
    return (matrix / matrix.sum(1, keepdims=True)).astype(np.float32)
