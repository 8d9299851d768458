"""Ours: a penalty on fine types under a broad label, so that they are not invented.

One corpus says `product`, and another marks only `laptop`. Nothing then says "a product, but no
laptop", and the marginal loss lets software be a laptop at no cost.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from clf_core.method.hierarchy.candidates import Floats
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.heads import Example

Names = Counter[str]
_AGAINST_THE_NAME = 0.1  # the weight of the other candidates, where the name suggests one
_LEAST_FINE, _MOST_FINE = 0.1, 0.95  # bounds on the estimate, which rests on few shared names


def with_parent_prior(examples: Sequence[Example], tree: Hierarchy, prior: float) -> list[Example]:
    """Under a broad label, a child's weight becomes its parent's times (1 - penalty).

    The penalty is estimated for each parent, and is at most `prior`. At 0 nothing changes.
    """
    rows = {id(row): row for example in examples for row in example.marked}  # few are distinct
    names: defaultdict[int, Names] = defaultdict(Counter)
    named: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for example in examples:
        for name, row in _names(example):
            names[id(row)][name] += 1
            named[name][id(row)] += 1
    penalties = _penalties(tree, rows, names).clip(max=prior)
    penalised = {key: _penalised(row, tree, penalties) for key, row in rows.items()}
    broad = {key for key, row in rows.items() if (penalised[key] != row).any()}
    if not broad:
        return list(examples)

    @cache
    def suggested(key: int, other: int) -> Floats | None:
        fine = rows[other] > 0
        if not ((penalised[key] < rows[key]) >= fine).all():
            return None
        return np.where(fine, penalised[other], _AGAINST_THE_NAME * penalised[key])

    def weights(name: str, row: Floats) -> Floats:
        others = named[name].most_common() if id(row) in broad else []
        by_name = (suggested(id(row), other) for other, _ in others)
        return next((found for found in by_name if found is not None), penalised[id(row)])

    return [each._replace(marked=[weights(*x) for x in _names(each)]) for each in examples]


def penalty(broad: Names, narrow: Names, parent_only: int) -> float:
    """The penalty on a parent's children, from 0 to 1.

    `broad` counts the names whose label allows the parent and its children, and `narrow` those
    whose label allows only a child. `parent_only` mentions allow only the parent.

    With b, n and e mentions of these kinds, a model that gives the children the probability p has
    the log likelihood n log p + e log(1 - p) + b log(1 - penalty * p). The penalty is chosen so
    that this peaks at the children's true share. That share is estimated by how often a broad name
    is also a narrow one. For example, b = 300, n = 100, e = 0 and a share of 0.5 give 0.5.

    The argument holds only where a model cannot tell the two corpora apart. So the result is
    multiplied by `nearness`, the share of the recurring narrow names that the broad corpus has too.
    """
    repeated = sum(count for count in narrow.values() if count > 1) + 1
    nearness = min((sum(narrow[name] for name in broad) + 1) / repeated, 1)
    known = (sum(broad[name] for name in narrow) + 1) / broad.total()
    share = float(np.clip(known / (nearness * repeated / narrow.total()), _LEAST_FINE, _MOST_FINE))
    pull = max(narrow.total() / share - parent_only / (1 - share), 0)
    return nearness * pull / (broad.total() + pull * share)


def _penalties(tree: Hierarchy, rows: Mapping[int, Floats], names: Mapping[int, Names]) -> Floats:
    """[node]: the share of its parent's weight that it lacks."""
    column, penalties = {node: n for n, node in enumerate(tree.nodes)}, np.zeros(len(tree))
    for parent in filter(tree.children, tree.nodes):
        below = [column[node] for node in tree.subtree(parent)[1:]]
        kinds: defaultdict[tuple[bool, bool], Names] = defaultdict(Counter)
        for key, row in rows.items():
            if any(kind := (bool(row[column[parent]]), bool(row[below].any()))):
                kinds[kind].update(names[key])
        if (broad := kinds[True, True]) and (narrow := kinds[False, True]):
            children = [column[child] for child in tree.children(parent)]
            penalties[children] = penalty(broad, narrow, kinds[True, False].total())
    return penalties


def _penalised(row: Floats, tree: Hierarchy, penalties: Floats) -> Floats:
    """Each node pays for every step down from the highest candidate above it."""
    column, weights = {node: n for n, node in enumerate(tree.nodes)}, row.copy()
    for node, own in column.items():  # parents come first
        if row[own] and (above := column.get(tree.parent(node))) is not None and row[above]:
            weights[own] = weights[above] * (1 - penalties[own])
    return weights


def _names(example: Example) -> Iterator[tuple[str, Floats]]:
    names = (example.sentence.surface(span).casefold() for span in example.sentence.spans)
    return zip(names, example.marked, strict=True)
