"""Corpora's labels, the tree of unified types, and the mapping between them (section 3.1)."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Self

import networkx as nx

from clf_core.support.errors import ClfError
from clf_core.support.hierarchy_file import ROOT as ROOT
from clf_core.support.hierarchy_file import StoredHierarchy
from clf_core.support.outputs import writing
from clf_core.support.storage import write_json
from clf_core.support.versioned import read_json_as


@dataclass(frozen=True, slots=True)
class Label:
    """`node` is the name to give the node, should this label add one to the hierarchy."""

    corpus: str
    name: str
    definition: str = ""
    node: str = ""

    @property
    def key(self) -> str:
        return label_key(self.corpus, self.name)

    @property
    def above(self) -> str:
        """The key of the label that this one lies under, if its corpus has that label."""
        return label_key(self.corpus, self.name.rpartition("/")[0])

    def node_name(self, *, nested: bool = False) -> str:
        """A path such as `/person/actor` gives its last part, but `HIV/AIDS` is one name."""
        name = self.name.strip("/")
        if nested or self.name.startswith("/"):
            name = re.split(r"(?<!<)/", name)[-1]  # `</` starts no part
        return re.sub(r"[\s/]+", "_", self.node or name.lower()) or "unnamed"


def label_key(corpus: str, name: str) -> str:
    return f"{corpus}:{name}"


def corpus_of(key: str) -> str:
    return key.partition(":")[0]


class Relation(StrEnum):
    """How one label's *space*, the set of all things that it is true of, lies to another's.

    Inside and contains exclude equality.
    """

    EQUAL = "equal"
    INSIDE = "inside"
    CONTAINS = "contains"
    OVERLAPS = "overlaps"
    DISJOINT = "disjoint"


class Hierarchy:
    """Nodes have unique names; each stands for the space of the label that added it.

    `mapping[key]` lists the highest nodes that lie within that label's space, so those nodes and
    their descendants are all the nodes that do.
    """

    def __init__(self) -> None:
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self.graph.add_node(ROOT)
        self.labels: dict[str, Label] = {}
        self.mapping: dict[str, tuple[str, ...]] = {}

    @classmethod
    def from_paths(cls, labels: Sequence[Label]) -> Self:
        """A corpus's own hierarchy, in which `/GPE/CITY` lies under `/GPE`."""
        hierarchy = cls()
        nodes: dict[str, str] = {}
        for label in sorted(labels, key=lambda label: label.name.count("/")):
            parent = nodes.get(label.name.rpartition("/")[0], ROOT)
            nodes[label.name] = hierarchy.add_node(label, parent)
            hierarchy.map(label, [nodes[label.name]])
        return hierarchy

    @property
    def nodes(self) -> list[str]:
        """Every node but the root, parents before their children."""
        return self.subtree(ROOT)[1:]

    @property
    def corpora(self) -> list[str]:
        return list(dict.fromkeys(label.corpus for label in self.labels.values()))

    @property
    def key(self) -> object:
        """All that a model sees of it. Definitions change no model."""
        return [*map(self.path, self.nodes)], [*self.mapping.items()], [*self.labels]

    def __len__(self) -> int:
        return len(self.graph) - 1

    def __contains__(self, node: object) -> bool:
        return node in self.graph

    def __repr__(self) -> str:
        return f"<Hierarchy of {len(self)} nodes for {len(self.labels)} labels>"

    def children(self, node: str) -> list[str]:
        return list(self.graph.successors(node))

    def parent(self, node: str) -> str:
        return next(self.graph.predecessors(node))

    def ancestors(self, node: str) -> list[str]:
        """From the top down, without the root and the node itself."""
        found = []
        while node != ROOT and (node := self.parent(node)) != ROOT:
            found.append(node)
        return found[::-1]

    def subtree(self, node: str) -> list[str]:
        found, waiting = [], [node]
        while waiting:
            found.append(waiting.pop())
            waiting.extend(reversed(self.children(found[-1])))
        return found

    def path(self, node: str) -> str:
        return "/".join([*self.ancestors(node), node])

    def label_of(self, node: str) -> Label:
        """The label that added this node."""
        return self.labels[self.graph.nodes[node]["label"]]

    def labels_of(self, corpus: str) -> list[Label]:
        return [label for label in self.labels.values() if label.corpus == corpus]

    def sources(self, node: str) -> list[Label]:
        """The labels that map to this node."""
        return [self.labels[key] for key, nodes in self.mapping.items() if node in nodes]

    def covered(self, key: str) -> frozenset[str]:
        """Every node within the label's space: its mapped nodes and their descendants."""
        if key not in self.mapping:
            raise ClfError(f"the label {key} is unmapped: it is not in this hierarchy")
        return frozenset(node for top in self.mapping[key] for node in self.subtree(top))

    def add_node(self, label: Label, parent: str) -> str:
        name = label.node_name(nested=label.above in self.labels)
        while name in self.graph:
            name = f"{name}_{label.corpus}"
        self.graph.add_node(name, label=label.key)
        self.graph.add_edge(parent, name)
        return name

    def move(self, node: str, parent: str) -> None:
        self.graph.remove_edge(self.parent(node), node)
        self.graph.add_edge(parent, node)

    def map(self, label: Label, nodes: Iterable[str]) -> None:
        """Map `label` to `nodes`, less those that lie under another of them."""
        given = dict.fromkeys(nodes)
        self.labels[label.key] = label
        self.mapping[label.key] = tuple(
            node for node in given if given.keys().isdisjoint(self.ancestors(node))
        )

    def copy(self) -> Self:
        twin = type(self)()
        twin.graph = self.graph.copy()
        twin.labels, twin.mapping = dict(self.labels), dict(self.mapping)
        return twin

    def to_stored(self) -> StoredHierarchy:
        nodes = [
            {"name": node, "parent": self.parent(node), "label": self.label_of(node).key}
            for node in self.nodes
        ]
        labels = [asdict(own) | {"maps_to": self.mapping[key]} for key, own in self.labels.items()]
        return StoredHierarchy(nodes=nodes, labels=labels)

    def save(self, path: str | Path) -> None:
        with writing(Path(path)) as draft:
            write_json(draft, self.to_stored().model_dump())

    @classmethod
    def load(cls, path: str | Path) -> Self:
        remedy = "Build the hierarchy from its decisions again."
        stored, hierarchy = read_json_as(StoredHierarchy, Path(path), remedy), cls()
        for node in stored.nodes:
            hierarchy.graph.add_node(node.name, label=node.label)
            hierarchy.graph.add_edge(node.parent, node.name)
        for label in stored.labels:
            hierarchy.map(Label(**label.model_dump(exclude={"maps_to"})), label.maps_to)
        return hierarchy

    def save_graphml(self, path: str | Path) -> None:
        graph: nx.DiGraph[str] = nx.DiGraph(format="clf-hierarchy", version=1)
        for node in self.nodes:
            graph.add_edge(self.parent(node), node)
            graph.nodes[node].update(
                path=self.path(node),
                definition=self.label_of(node).definition,
                added_by=self.label_of(node).key,
                sources="\n".join(label.key for label in self.sources(node)),
            )
        with writing(Path(path)) as draft:
            nx.write_graphml(graph, draft)
