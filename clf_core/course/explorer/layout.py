"""Where each node of a hierarchy is drawn. Every figure and the explorer's script go by this."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from clf_core.method.hierarchy.tree import ROOT, Hierarchy


class Cell(NamedTuple):
    """Each leaf has a row, and any other node spans the `rows` of its leaves, from the `first`."""

    node: str
    depth: int
    first: int
    rows: int

    @property
    def middle(self) -> float:
        return self.first + self.rows / 2


def cells(hierarchy: Hierarchy, tops: Iterable[str]) -> list[Cell]:
    """The subtrees of `tops`, one below the other. Parents come before their children."""

    def below(nodes: Iterable[str], depth: int, first: int) -> list[Cell]:
        found = []
        for node in nodes:
            inside = below(hierarchy.children(node), depth + 1, first)
            rows = sum(cell.rows for cell in inside if cell.depth == depth + 1) or 1
            found += [Cell(node, depth, first, rows), *inside]
            first += rows
        return found

    return below(tops, 0, 0)


def bands(hierarchy: Hierarchy, count: int) -> list[list[Cell]]:
    """The top nodes in groups of like height, to stand side by side so that each row is legible."""
    rows = {cell.node: cell.rows for cell in cells(hierarchy, [ROOT])}
    groups = _balanced(hierarchy.children(ROOT), rows.__getitem__, count)
    return [cells(hierarchy, group) for group in groups]


def outline(hierarchy: Hierarchy, nodes: Sequence[str], count: int) -> list[list[str]]:
    """An indented list, a row a node, in at most `count` columns. Each branch stays whole."""
    branches = {
        top: [node for node in hierarchy.subtree(top) if node in nodes]
        for top in nodes
        if hierarchy.parent(top) not in nodes
    }
    groups = _balanced(branches, lambda top: len(branches[top]), count)
    return [[node for top in group for node in branches[top]] for group in groups if group]


def _balanced(tops: Iterable[str], rows: Callable[[str], int], count: int) -> list[list[str]]:
    groups: list[list[str]] = [[] for _ in range(count)]
    for top in sorted(tops, key=rows, reverse=True):
        min(groups, key=lambda group: sum(map(rows, group))).append(top)
    return groups
