"""Plotly figures of a hierarchy, which a static preview can show, and their colours."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

import plotly.graph_objects as go
from plotly.colors import hex_to_rgb

from clf_core.course.explorer.layout import bands, cells, outline
from clf_core.course.theme import GREEN, GREY, INK, ORANGE, PALE, WIDTH, corpus_colours, plain
from clf_core.course.usage import Support, Usage, leaves
from clf_core.method.hierarchy.tree import ROOT, Hierarchy

# ColorBrewer's blues, and its red to blue: pale enough to carry dark text.
_BLUES = ("#eff6fc", "#d2e3f3", "#aacfe5", "#7ab6d9", "#4f9bcb")
Grades = Sequence[tuple[float, str, str]]  # the least value of each, its caption and its colour
_ACCURACY = (
    (0.95, "95% or more", "#67a9cf"),
    (0.85, "85 to 95%", "#b3d5e7"),
    (0.70, "70 to 85%", "#fff3c9"),
    (0.50, "50 to 70%", "#f9c4a5"),
    (0.00, "under 50%", "#ef8a62"),
    (-1, "no mention", PALE),
)
_ROW, _LETTER = 15, 6  # pixels
_WHITE_EDGE = {"color": "white", "width": 1.5}
_HIDDEN = {"visible": False, "fixedrange": True}
_LEGEND_BELOW = {
    "orientation": "h",
    "yref": "container",
    "y": 0,
    "yanchor": "bottom",
    "itemclick": False,
}
# Pixels for three rows of it. JupyterLab does not always let a legend push the plot aside.
_LEGEND_ROOM = 75


@dataclass(frozen=True)
class Colouring:
    title: str
    fills: dict[str, str]  # by node
    legend: dict[str, str]  # by caption


def by_corpus(hierarchy: Hierarchy) -> Colouring:
    legend = {name: tint(colour) for name, colour in corpus_colours(hierarchy.corpora).items()}
    fills = {node: legend[hierarchy.label_of(node).corpus] for node in hierarchy.nodes}
    return Colouring("corpus that added the node", fills, legend)


def by_corpus_count(hierarchy: Hierarchy, corpora: Iterable[str]) -> Colouring:
    """For more corpora than a reader can tell colours apart.

    A label counts only for a node that holds most of it, so `ORG` does not count for hospital.
    """
    have = defaultdict(set)
    for label in (label for corpus in corpora for label in hierarchy.labels_of(corpus)):
        for node in hierarchy.mapping[label.key]:
            if len(hierarchy.subtree(node)) > len(hierarchy.covered(label.key)) / 2:
                have[node].add(label.corpus)
    counts = {node: len(have[node]) for node in hierarchy.nodes}
    captions = ("0 or 1", "2 or 3", "4 to 7", "8 or more")
    grades = [*zip((0, 2, 4, 8), captions, (*_BLUES[::2], tint(ORANGE, 0.7)), strict=True)]
    return _graded("number of corpora with a label for the node", counts, grades)


def by_support(hierarchy: Hierarchy, mentions: Mapping[str, int]) -> Colouring:
    counts = {node: mentions.get(node, 0) for node in hierarchy.nodes}
    grades = [(10**power, f"{10**power:,}+", blue) for power, blue in enumerate(_BLUES)]
    return _graded("training mentions within the node", counts, [(0, "none", "#f9c4a5"), *grades])


def by_accuracy(hierarchy: Hierarchy, accuracy: Mapping[str, float]) -> Colouring:
    shares = {node: accuracy.get(node, -1) for node in hierarchy.nodes}
    return _graded("accuracy of the model", shares, _ACCURACY)


def _graded(title: str, values: Mapping[str, float], grades: Grades) -> Colouring:
    fills = {node: max(g for g in grades if g[0] <= value)[2] for node, value in values.items()}
    return Colouring(title, fills, {caption: colour for _, caption, colour in grades})


def tint(colour: str, strength: float = 0.5) -> str:
    """The colour thinned with white, so that dark text on it stays legible."""
    channels = (round(255 - strength * (255 - channel)) for channel in hex_to_rgb(colour))
    return "#" + "".join(f"{channel:02x}" for channel in channels)


def node_link(hierarchy: Hierarchy, title: str, lit: Collection[str] = ()) -> go.Figure:
    """The tree from left to right, with the labels that map to each node, or else their number."""
    whole = cells(hierarchy, [ROOT])
    at = {cell.node: (cell.depth, cell.middle) for cell in whole}
    corners = [
        corner
        for node in hierarchy.nodes
        for (x, y), (_, above) in [(at[node], at[hierarchy.parent(node)])]
        for corner in ((x - 1, above), (x - 0.08, above), (x - 0.08, y), (x, y), (None, None))
    ]
    figure = go.Figure(_lines(corners))
    levels, most_lines = max(x for x, _ in at.values()) + 1, 1
    letters = int(0.8 * WIDTH / (levels - 0.5) / _LETTER)
    for node, (x, y) in at.items():
        keys = [label.key for label in hierarchy.sources(node)]
        lines = textwrap.wrap(", ".join(keys), letters, break_long_words=False)
        if len(lines) > 2 or any(len(line) > letters for line in lines):
            lines = [f"{len(keys)} label{'s' * (len(keys) > 1)}"]
        most_lines = max(most_lines, 1 + len(lines))
        name = node if len(node) <= letters else f"{node[: letters - 1]}…"
        figure.add_annotation(
            text="<br>".join([f"<b>{plain(name)}</b>", *map(plain, lines)]),
            hovertext="<br>".join(map(plain, [node, *keys])),
            bgcolor=tint(GREEN, 0.3) if node in lit else "white",
            font={"size": 12},
            **{"x": x or 0.5, "y": y, "xanchor": "left", "align": "left", "showarrow": False},
            **{"bordercolor": GREY, "borderpad": 3},
        )
    rows = whole[0].rows
    return figure.update_layout(
        title=plain(title),
        height=90 + (14 + 16 * most_lines) * rows,
        margin={"b": 10},
        xaxis=_HIDDEN | {"range": [0.5, levels]},  # the root has no labels, and needs little room
        yaxis=_HIDDEN | {"range": [rows, 0]},
    )


def mapping_figure(
    hierarchy: Hierarchy, title: str = "The hierarchy and its mappings"
) -> go.Figure:
    """The whole tree as an indented list, with a dot where a corpus's label maps to a node."""
    nodes, colours = hierarchy.nodes, corpus_colours(hierarchy.corpora)
    lists = outline(hierarchy, nodes, min(3, math.ceil(len(nodes) / 20)))
    columns, length = len(lists), max(map(len, lists))
    at = {node: (x, y) for x, column in enumerate(lists) for y, node in enumerate(column)}
    step = min(0.04, 0.4 / len(colours))
    indent = {node: step * (len(colours) + 1.2 * len(hierarchy.ancestors(node))) for node in nodes}
    figure = go.Figure(
        go.Scatter(
            x=[at[node][0] + indent[node] for node in nodes],
            y=[at[node][1] for node in nodes],
            text=[f"<b>{plain(n)}</b>" if hierarchy.children(n) else plain(n) for n in nodes],
            hovertext=[plain(hierarchy.path(node)) for node in nodes],
            **{"mode": "text", "textposition": "middle right", "textfont": {"size": 11}},
            **{"hoverinfo": "text", "showlegend": False},
        )
    )
    guides: list[tuple[float | None, float | None]] = []
    for slot, (corpus, colour) in enumerate(colours.items()):
        pairs = [(x.key, n) for x in hierarchy.labels_of(corpus) for n in hierarchy.mapping[x.key]]
        pairs.sort(key=lambda pair: len(hierarchy.mapping[pair[0]]))
        shared = [len(hierarchy.mapping[key]) > 1 for key, _ in pairs]
        figure.add_scatter(
            x=[at[node][0] + step * slot for _, node in pairs],
            y=[at[node][1] for _, node in pairs],
            marker={"color": colour, "size": 7, "line": {"color": colour, "width": 1.5}},
            marker_symbol=["circle-open" if several else "circle" for several in shared],
            hovertext=[plain(f"{key} → {node}") for key, node in pairs],
            **{"name": plain(corpus), "mode": "markers", "hoverinfo": "text"},
        )
        for x in (column + step * slot for column in range(columns)):
            guides += [(x, -0.5), (x, length - 0.5), (None, None)]
    figure.add_trace(_lines(guides, PALE).update(zorder=-1))
    return figure.update_layout(
        title={
            "text": plain(title),
            "subtitle": {"text": "● a label maps here alone   ○ and elsewhere"},
        },
        height=110 + _LEGEND_ROOM + _ROW * length,
        margin={"t": 70, "b": _LEGEND_ROOM},
        legend=_LEGEND_BELOW,
        xaxis=_HIDDEN | {"range": [-step, columns - step]},
        yaxis=_HIDDEN | {"range": [length, -1]},
    )


def icicle(hierarchy: Hierarchy, colouring: Colouring) -> go.Figure:
    """In bands side by side, so that every leaf keeps a row that can be read."""
    side_by_side, bars = bands(hierarchy, 1 if len(leaves(hierarchy)) < 16 else 2), []
    for number, band in enumerate(side_by_side):
        column = 0.98 / (max((cell.depth for cell in band), default=0) + 1)
        for cell in band:
            left = cell.depth * column
            length = column if hierarchy.children(cell.node) else 0.98 - left
            bars.append((cell.node, number + left, length, cell.middle, cell.rows))
    names, lefts, lengths, middles, heights = zip(*bars, strict=True)
    figure = go.Figure(
        go.Bar(
            **{"base": lefts, "x": lengths, "y": middles, "width": heights, "orientation": "h"},
            text=[plain(node) for node in names],
            hovertext=[plain(hierarchy.path(node)) for node in names],
            marker={"color": [colouring.fills[n] for n in names], "line": _WHITE_EDGE},
            textfont={"size": 11, "color": INK},
            **{"textposition": "inside", "insidetextanchor": "start", "textangle": 0},
            **{"constraintext": "none", "hoverinfo": "text", "showlegend": False},
        )
    )
    for caption, colour in colouring.legend.items():
        marker = {"color": colour, "size": 12, "symbol": "square"}
        figure.add_scatter(x=[None], y=[None], mode="markers", marker=marker, name=plain(caption))
    tallest = max(cell.first + cell.rows for band in side_by_side for cell in band)
    return figure.update_layout(
        title=f"The hierarchy, by {colouring.title}",
        height=60 + _LEGEND_ROOM + max(_ROW, min(24, 400 // tallest)) * tallest,
        margin={"b": _LEGEND_ROOM},
        legend=_LEGEND_BELOW,
        xaxis=_HIDDEN | {"range": [0, len(side_by_side)]},
        yaxis=_HIDDEN | {"range": [tallest, 0]},
    )


def sankey(hierarchy: Hierarchy, corpus: str, usage: Usage, support: Support) -> go.Figure:
    """From a corpus's labels to their nodes."""
    labels = hierarchy.labels_of(corpus)
    flows = [
        (number, node, max(usage.mentions(label), 1) * share)
        for number, label in enumerate(labels)
        for mapped in [hierarchy.mapping[label.key]]
        for node, share in zip(mapped, support.shares(mapped), strict=True)
    ]
    nodes = list(dict.fromkeys(node for _, node, _ in flows))
    colour = corpus_colours(hierarchy.corpora)[corpus]
    names = [f"{label.name} ({usage.mentions(label):,})" for label in labels]
    ends = {
        "label": [plain(name) for name in (*names, *map(hierarchy.path, nodes))],
        "color": [colour] * len(labels) + [GREY] * len(nodes),
    }
    ribbons = {
        "source": [number for number, _, _ in flows],
        "target": [len(labels) + nodes.index(node) for _, node, _ in flows],
        "value": [mentions for _, _, mentions in flows],
        "color": tint(colour, 0.3),
    }
    trace = go.Sankey(node=ends | {"pad": 14, "line": {"width": 0}}, link=ribbons)
    return go.Figure(trace.update(textfont={"shadow": "none", "size": 12})).update_layout(
        title=f"The labels of {plain(corpus)}, with their training mentions, and their nodes",
        height=220 + 20 * max(len(nodes), len(labels)),
    )


def _lines(corners: Sequence[tuple[float | None, float | None]], colour: str = GREY) -> go.Scatter:
    return go.Scatter(
        x=[x for x, _ in corners],
        y=[y for _, y in corners],
        **{"mode": "lines", "line": {"color": colour, "width": 1}},
        **{"hoverinfo": "skip", "showlegend": False},
    )
