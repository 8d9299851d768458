"""Keeping a broad label from inventing fine types.

One corpus calls laptops and software `Product`, and another marks only `LAPTOP`. Every annotation
that allows `product` then allows `laptop` too, so calling software a laptop would cost nothing.
Where that is so, and only there, two things change for a mention with the broad label:

- If the narrow corpus marks the same name, the mention is probably of that fine type.
- Otherwise a fine type has a weight below 1, so it wins only where narrow mentions look alike.

Without the first, a model could pay less by saying `product` all through the broad corpus.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from clf_core.hierarchy.readout import Floats
from clf_core.hierarchy.tree import ROOT, Hierarchy
from clf_core.models.heads.base import Example

_AGAINST_THE_NAME = 0.1  # the weight of the other candidates, where the name suggests one
_NARROW_WORTH = 10  # so the whole prior applies from about one narrow mention to seven broad ones


def with_parent_prior(examples: Sequence[Example], tree: Hierarchy, prior: float) -> list[Example]:
    """The larger `prior` is, the more a fine type must be borne out. At 0 nothing changes."""
    rows = {id(row): row for example in examples for row in example.marked}  # few are distinct
    counts = Counter(id(row) for example in examples for row in example.marked)
    nodes = len(tree)
    allowed = np.array([row[:nodes] > 0 for row in rows.values()]).reshape(-1, nodes)
    prices = _prices(tree, allowed, np.array([counts[key] for key in rows]), prior)
    priced = {key: _priced(row, tree, prices) for key, row in rows.items()}
    broad = {key for key, row in rows.items() if (priced[key] != row).any()}
    if not broad:
        return list(examples)
    named: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for example in examples:
        for name, row in _names(example):
            named[name][id(row)] += 1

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


def _prices(tree: Hierarchy, allowed: np.ndarray, mentions: np.ndarray, prior: float) -> Floats:
    """[node]: its weight beside its parent. `allowed` is [annotation, node].

    It is 1 - `prior`, unless so few mentions teach the children that this would silence them.
    """
    column, prices = {node: n for n, node in enumerate(tree.nodes)}, np.ones(len(tree))
    for node in tree.nodes:
        if (parent := tree.parent(node)) == ROOT:
            continue
        broad = allowed[:, column[parent]]
        if broad.any() and allowed[broad, column[node]].all():
            narrow = allowed[:, [column[each] for each in tree.subtree(parent)]].any(1) & ~broad
            affordable = (mentions @ broad) / (mentions @ (broad + _NARROW_WORTH * narrow))
            prices[column[node]] = max(1 - prior, affordable)
    return prices


def _priced(row: Floats, tree: Hierarchy, prices: Floats) -> Floats:
    """Each node pays for every step down from the highest candidate above it."""
    column, weights = {node: n for n, node in enumerate(tree.nodes)}, row.copy()
    for node, own in column.items():  # parents come first
        if row[own] and (above := column.get(tree.parent(node))) is not None and row[above]:
            weights[own] = weights[above] * prices[own]
    return weights


def _names(example: Example) -> Iterator[tuple[str, Floats]]:
    names = (example.sentence.surface(span).casefold() for span in example.sentence.spans)
    return zip(names, example.marked, strict=True)
