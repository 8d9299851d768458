"""What an annotation allows each word to be, as weights over the CRF's tags."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.coverage import covered_nodes, own_nodes
from clf_core.hierarchy.readout import membership
from clf_core.suites.passages import Passages

BEGIN, INSIDE, END, SINGLE, UNMARKED, UNKNOWN = range(6)


class Targets(NamedTuple):
    """For a batch of N words, laid end to end."""

    role: Tensor  # (N)
    nodes: Tensor  # (N, node): a marked word's candidates; what an unmarked word's O leaves open
    typing_only: Tensor  # (N)
    spans: Tensor  # (mention, 2)
    candidates: Tensor  # (mention, node)


class Supervision:
    """The sentences of all parts, numbered in order. Sets of nodes are rows of one table."""

    def __init__(self, candidates: Candidates, parts: Sequence[Passages]) -> None:
        sets: dict[frozenset[str], int] = {}
        self._words: list[np.ndarray] = []  # role, set, typing only
        self._spans: list[np.ndarray] = []  # first, last, set
        every = frozenset(candidates.nodes)
        for part in parts:
            covered = [covered_nodes(candidates.hierarchy, part.corpus, c) for c in part.covers]
            uncovered = [sets.setdefault(every - nodes, len(sets)) for nodes in covered]
            annotations = dict.fromkeys(s.labels for each in part.sentences for s in each.spans)
            allowed = _allowed_nodes(candidates, part.corpus, annotations)
            row = {labels: sets.setdefault(nodes, len(sets)) for labels, nodes in allowed.items()}
            for sentence, file in zip(part.sentences, part.files, strict=True):
                words = np.tile([UNMARKED, uncovered[file], not covered[file]], (len(sentence), 1))
                for first, last, labels, flat in sorted(sentence.spans, key=lambda s: s.flat):
                    words[first:last, 0] = _roles(last - first) if flat else UNKNOWN
                    words[first:last, 1] = row[labels]
                spans = [(span.first, span.last, row[span.labels]) for span in sentence.spans]
                self._words.append(words)
                self._spans.append(np.array(spans, dtype=np.int64).reshape(-1, 3))
        self._table = torch.from_numpy(membership(candidates.nodes, sets)).bool()

    def targets(self, members: Sequence[int], device: torch.device) -> Targets:
        words = torch.from_numpy(np.concatenate([self._words[n] for n in members]))
        starts = np.cumsum([0, *(len(self._words[n]) for n in members)])
        moved = [self._spans[n] + [at, at, 0] for n, at in zip(members, starts, strict=False)]
        spans = torch.from_numpy(np.concatenate(moved))
        role, row, typing_only = words.unbind(1)
        parts = role, self._table[row], typing_only.bool(), spans[:, :2], self._table[spans[:, 2]]
        return Targets(*(part.to(device) for part in parts))


def tag_weights(targets: Targets, member: Tensor, within: Tensor, weight: float) -> Tensor:
    """(N, tag), given which nodes are `member`s of each group, and each word's probability
    `within` a group of being each node.

    An unmarked word is `O` at weight 1. A mention may begin there at `weight` times the chance that
    its type is uncovered: 1 in a group that the corpus ignores, 0 in one that it covers wholly.
    Where nothing is covered the text proves nothing, so any `weight` above 0 becomes 1.
    """
    role, nodes = targets.role[:, None], targets.nodes.float()
    unmarked, unknown = role == UNMARKED, role == UNKNOWN
    possible = (nodes @ member > 0).float()
    price = torch.where(targets.typing_only[:, None] & (weight > 0), 1.0, weight)
    opening = price * ((nodes * within) @ member)
    opening = opening * (opening > 1e-4)  # so small a weight only risks an underflow
    open_tags = torch.stack([opening, possible, possible, opening], 2)
    marked_tags = possible[:, :, None] * (role == torch.arange(4, device=role.device))[:, None]
    entities = torch.where(unmarked[:, :, None], open_tags, marked_tags).flatten(1)
    return torch.cat([unmarked.float(), entities], 1).masked_fill(unknown, 1.0)


def _allowed_nodes(
    candidates: Candidates, corpus: str, annotations: Iterable[tuple[str, ...]]
) -> dict[tuple[str, ...], frozenset[str]]:
    """The candidates, less those that the corpus would have given a narrower label.

    A hospital is a candidate of both ORG and FAC. Left in both, it would be the safest guess for
    either, and every doubtful company would become one.
    """
    own, allowed = own_nodes(candidates.hierarchy, corpus), {}
    for labels in annotations:
        nodes = candidates.of_mention(corpus, labels)
        allowed[labels] = nodes & frozenset().union(*(own[label] for label in labels)) or nodes
    return allowed


def _roles(size: int) -> list[int]:
    return [SINGLE] if size == 1 else [BEGIN, *[INSIDE] * (size - 2), END]
