"""What a fine type costs under a broad label, so that it is neither invented nor lost.

One corpus says `product`, and another marks only `laptop`. Nothing then says "a product, but no
laptop", and the marginal loss lets software be a laptop for free.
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
    """Under a broad label, a child's weight becomes its parent's times (1 - price).

    The price is estimated for each parent, and is at most `prior`. At 0 nothing changes.
    """
    rows = {id(row): row for example in examples for row in example.marked}  # few are distinct
    names: defaultdict[int, Names] = defaultdict(Counter)
    named: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for example in examples:
        for name, row in _names(example):
            names[id(row)][name] += 1
            named[name][id(row)] += 1
    prices = _prices(tree, rows, names).clip(max=prior)
    priced = {key: _priced(row, tree, prices) for key, row in rows.items()}
    broad = {key for key, row in rows.items() if (priced[key] != row).any()}
    if not broad:
        return list(examples)

    @cache
    def suggested(key: int, other: int) -> Floats | None:
        fine = rows[other] > 0
        if not ((priced[key] < rows[key]) >= fine).all():
            return None
        return np.where(fine, priced[other], _AGAINST_THE_NAME * priced[key])

    def weights(name: str, row: Floats) -> Floats:
        others = named[name].most_common() if id(row) in broad else []
        by_name = (suggested(id(row), other) for other, _ in others)
        return next((found for found in by_name if found is not None), priced[id(row)])

    return [each._replace(marked=[weights(*x) for x in _names(each)]) for each in examples]


def price(broad: Names, narrow: Names, parent_only: int) -> float:
    """Of a child, from the names that may be it or its parent, and those that must be a child.

    With b, n and e such mentions, the likelihood n log p + e log(1 - p) + b log(1 - price p) should
    peak where p is the children's true share. That share is told by how often a broad name is also
    a narrow one. Where the two come from different domains, the narrow mentions are too far away to
    bear a price out, and it falls with the names that they share.
    """
    repeated = sum(count for count in narrow.values() if count > 1) + 1
    nearness = min((sum(narrow[name] for name in broad) + 1) / repeated, 1)
    known = (sum(broad[name] for name in narrow) + 1) / broad.total()
    share = float(np.clip(known / (nearness * repeated / narrow.total()), _LEAST_FINE, _MOST_FINE))
    pull = max(narrow.total() / share - parent_only / (1 - share), 0)
    return nearness * pull / (broad.total() + pull * share)


def _prices(tree: Hierarchy, rows: Mapping[int, Floats], names: Mapping[int, Names]) -> Floats:
    """[node]: the share of its parent's weight that it lacks."""
    column, prices = {node: n for n, node in enumerate(tree.nodes)}, np.zeros(len(tree))
    for parent in filter(tree.children, tree.nodes):
        below = [column[node] for node in tree.subtree(parent)[1:]]
        kinds: defaultdict[tuple[bool, bool], Names] = defaultdict(Counter)
        for key, row in rows.items():
            if any(kind := (bool(row[column[parent]]), bool(row[below].any()))):
                kinds[kind].update(names[key])
        if (broad := kinds[True, True]) and (narrow := kinds[False, True]):
            children = [column[child] for child in tree.children(parent)]
            prices[children] = price(broad, narrow, kinds[True, False].total())
    return prices


def _priced(row: Floats, tree: Hierarchy, prices: Floats) -> Floats:
    """Each node pays for every step down from the highest candidate above it."""
    column, weights = {node: n for n, node in enumerate(tree.nodes)}, row.copy()
    for node, own in column.items():  # parents come first
        if row[own] and (above := column.get(tree.parent(node))) is not None and row[above]:
            weights[own] = weights[above] * (1 - prices[own])
    return weights


def _names(example: Example) -> Iterator[tuple[str, Floats]]:
    names = (example.sentence.surface(span).casefold() for span in example.sentence.spans)
    return zip(names, example.marked, strict=True)
