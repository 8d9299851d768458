"""A colour for every node, and the legend that explains it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from plotly.colors import hex_to_rgb

from clf_core.hierarchy.tree import Hierarchy
from clf_core.views.theme import PALE, corpus_colours

# ColorBrewer's blues, and its red to blue: pale enough to carry dark text.
_BLUES = ("#eff6fc", "#d2e3f3", "#aacfe5", "#7ab6d9", "#4f9bcb")
_ACCURACY = (
    (0.95, "95% or more", "#67a9cf"),
    (0.85, "85 to 95%", "#b3d5e7"),
    (0.70, "70 to 85%", "#fff3c9"),
    (0.50, "50 to 70%", "#f9c4a5"),
    (0.00, "under 50%", "#ef8a62"),
)
_NONE = "#f9c4a5"


@dataclass(frozen=True)
class Colouring:
    title: str
    fills: dict[str, str]  # by node
    legend: dict[str, str]  # by caption


def by_corpus(hierarchy: Hierarchy) -> Colouring:
    legend = {name: tint(colour) for name, colour in corpus_colours(hierarchy.corpora).items()}
    fills = {node: legend[hierarchy.label_of(node).corpus] for node in hierarchy.nodes}
    return Colouring("corpus that added the node", fills, legend)


def by_support(hierarchy: Hierarchy, mentions: Mapping[str, int]) -> Colouring:
    captions = [f"{10**power:,}+" for power in range(len(_BLUES))]
    fills = {
        node: _BLUES[min(int(math.log10(count)), len(_BLUES) - 1)]
        if (count := mentions.get(node, 0))
        else _NONE
        for node in hierarchy.nodes
    }
    legend = {"none": _NONE} | dict(zip(captions, _BLUES, strict=True))
    return Colouring("training mentions within the node", fills, legend)


def by_accuracy(hierarchy: Hierarchy, accuracy: Mapping[str, float]) -> Colouring:
    fills = dict.fromkeys(hierarchy.nodes, PALE)
    for node in fills.keys() & accuracy.keys():
        fills[node] = next(colour for least, _, colour in _ACCURACY if accuracy[node] >= least)
    legend = {caption: colour for _, caption, colour in _ACCURACY} | {"no mention": PALE}
    return Colouring("accuracy of the model", fills, legend)


def tint(colour: str, strength: float = 0.5) -> str:
    """The colour thinned with white, so that dark text on it stays legible."""
    channels = (round(255 - strength * (255 - channel)) for channel in hex_to_rgb(colour))
    return "#" + "".join(f"{channel:02x}" for channel in channels)
