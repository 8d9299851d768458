"""What `hierarchy.json` holds."""

from typing import Literal, Self

from pydantic import model_validator

from clf_core.support.versioned import Schema

ROOT = "entity"  # the node above all others, which the file does not list


class StoredLabel(Schema):
    corpus: str
    name: str
    definition: str
    node: str
    maps_to: tuple[str, ...]


class StoredNode(Schema):
    name: str
    parent: str
    label: str


class StoredHierarchy(Schema):
    format: Literal["clf-hierarchy"] = "clf-hierarchy"
    version: int = 1
    nodes: tuple[StoredNode, ...]
    labels: tuple[StoredLabel, ...]

    @model_validator(mode="after")
    def _is_a_mapped_tree(self) -> Self:
        keys = {f"{label.corpus}:{label.name}" for label in self.labels}
        seen = {ROOT}
        for node in self.nodes:
            if node.name in seen or node.parent not in seen or node.label not in keys:
                raise ValueError(f"node {node.name} is repeated, or lacks its parent or label")
            seen.add(node.name)
        for label in self.labels:
            if not label.maps_to or not seen.issuperset(label.maps_to) or ROOT in label.maps_to:
                raise ValueError(f"label {label.corpus}:{label.name} maps to no known node")
        return self
