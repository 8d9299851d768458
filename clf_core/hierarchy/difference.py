"""How two hierarchies differ, in their trees and in their mappings."""

from dataclasses import dataclass

from clf_core.hierarchy.tree import Hierarchy

Nodes = tuple[str, ...]


@dataclass(frozen=True)
class Difference:
    """`moved` and `remapped` give (before, after). A label on one side only has `()` opposite."""

    added: dict[str, str]  # node -> parent
    removed: Nodes
    moved: dict[str, tuple[str, str]]
    remapped: dict[str, tuple[Nodes, Nodes]]

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.moved or self.remapped)

    @property
    def mapped(self) -> set[str]:
        """The nodes that a label has gained."""
        return {n for old, new in self.remapped.values() for n in new if n not in old}

    def lines(self) -> list[str]:
        return [
            *(f"{node} is added under {parent}" for node, parent in self.added.items()),
            *(f"{node} is removed" for node in self.removed),
            *(f"{node} moves from {old} to {new}" for node, (old, new) in self.moved.items()),
            *(_remapping(key, old, new) for key, (old, new) in self.remapped.items()),
        ]


def difference(before: Hierarchy, after: Hierarchy) -> Difference:
    old, new = ({node: tree.parent(node) for node in tree.nodes} for tree in (before, after))
    mappings = {
        key: (before.mapping.get(key, ()), after.mapping.get(key, ()))
        for key in before.mapping | after.mapping
    }
    return Difference(
        added={node: parent for node, parent in new.items() if node not in old},
        removed=tuple(node for node in old if node not in new),
        moved={n: (old[n], parent) for n, parent in new.items() if old.get(n, parent) != parent},
        remapped={key: (a, b) for key, (a, b) in mappings.items() if set(a) != set(b)},
    )


def _remapping(key: str, old: Nodes, new: Nodes) -> str:
    if not new:
        return f"{key} is no longer placed"
    return f"{key} maps to {', '.join(new)}" + (f" instead of {', '.join(old)}" if old else "")
