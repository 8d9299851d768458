"""The baseline of one tagger a corpus: its own labels, and all their outputs merged."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.coverage import covered_nodes, own_nodes
from clf_core.hierarchy.readout import Floats, membership
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.wild.finding import Found
from clf_core.suites.passages import Passages


def in_own_labels(hierarchy: Hierarchy, passages: Passages) -> Passages:
    """Coverage said in the corpus's labels, since its own tagger knows no unified node."""
    own = own_nodes(hierarchy, passages.corpus)
    covered = (covered_nodes(hierarchy, passages.corpus, covers) for covers in passages.covers)
    labels = (
        tuple(name for name in own if own[name] <= nodes) if nodes else () for nodes in covered
    )
    return replace(passages, covers=tuple(labels))


def node_frequencies(candidates: Candidates, parts: Iterable[Passages]) -> Floats:
    """Each training mention is shared among its candidates."""
    counts = np.ones(len(candidates.nodes))
    for part in parts:
        seen = Counter(span.labels for sentence in part.sentences for span in sentence.spans)
        mask = candidates.mask(part.corpus, list(seen))
        counts += np.array(list(seen.values())) @ (mask / mask.sum(1, keepdims=True))
    return counts


def lifting(own: Hierarchy, unified: Hierarchy, frequencies: Floats) -> Floats:
    """[own node, unified node]: a label stands for its nodes, each as often as it occurs."""
    [corpus] = own.corpora
    nodes_of = own_nodes(unified, corpus)
    labels = [own.label_of(node) for node in own.nodes]
    sets = [nodes_of[label.name] or unified.mapping[label.key] for label in labels]
    matrix = membership(unified.nodes, sets) * frequencies
    return (matrix / matrix.sum(1, keepdims=True)).astype(np.float32)


def merged(outputs: Sequence[Found], member: Floats) -> Found:
    """Of spans that overlap, the one of whose top node its tagger is surest."""
    pooled = Found.joined(outputs)
    taken: set[tuple[int, int]] = set()
    kept = np.zeros(len(pooled), dtype=bool)
    places = list(zip(*(column.tolist() for column in pooled.columns[:3]), strict=True))
    for row in np.argsort(-pooled.sureness(member), kind="stable").tolist():
        sentence, first, last = places[row]
        words = [(sentence, word) for word in range(first, last)]
        if taken.isdisjoint(words):
            taken.update(words)
            kept[row] = True
    return pooled.take(kept)
