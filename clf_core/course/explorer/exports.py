"""The hierarchy as a vector figure for a slide or a paper. It needs no browser."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.textpath import text_to_path

from clf_core.course.explorer.layout import outline
from clf_core.course.theme import INK, corpus_colours
from clf_core.method.hierarchy.tree import ROOT, Hierarchy
from clf_core.support.errors import ClfError
from clf_core.support.outputs import writing

# The most room in inches, and the largest type in points.
_SHAPES = {"slide": (12.8, 6.8, 20), "column": (3.0, 9.0, 9)}
# These are left out, so that equal trees give equal files.
_DATE_FIELDS = {".svg": "Date", ".pdf": "CreationDate"}
_STYLE: Any = {
    "font.sans-serif": ["Arial", "Liberation Sans", "DejaVu Sans"],
    "text.parse_math": False,
    "text.color": INK,
    "svg.fonttype": "none",
    "svg.hashsalt": "clf",
    "pdf.fonttype": 42,
    "legend.frameon": False,
    "legend.borderpad": 0,
    "legend.handlelength": 0.8,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1,
    "legend.labelspacing": 0.25,
}
_ROW, _INDENT, _GAP = 1.15, 1.0, 1.2  # in ems, as are all lengths of the drawing
_MOST_COLUMNS = 8


def save_hierarchy(
    hierarchy: Hierarchy,
    path: str | Path,
    *,
    subtree: str = ROOT,
    corpus: str = "",
    shape: str = "slide",
    note: str = "",
) -> None:
    """Write an indented list in columns, as large as fits a `slide` or a paper's `column`.

    `path` ends in .svg or .pdf. With `subtree`, only what lies under that node is drawn. With
    `corpus`, only the nodes that its labels map to, each beside those labels, and their ancestors.
    """
    path = Path(path)
    for what, value, known in (
        ("the file's ending", path.suffix.lower(), list(_DATE_FIELDS)),
        ("shape", shape, list(_SHAPES)),
        ("subtree", subtree, hierarchy.subtree(ROOT)),
        ("corpus", corpus, [*hierarchy.corpora, ""]),
    ):
        if value not in known:
            some = ", ".join(filter(None, known[:12]))
            raise ClfError(f"{what} cannot be {value!r}; it is one such as {some}.")
    labels = {
        node: ", ".join(x.name for x in hierarchy.sources(node) if x.corpus == corpus)
        for node in hierarchy.subtree(subtree)[1:] or [subtree]
    }
    nodes = [n for n in labels if not corpus or any(map(labels.get, hierarchy.subtree(n)))]
    if not nodes:
        raise ClfError(f"no label of {corpus} maps to a node under {subtree}.")
    title = f"The labels of {corpus}" if corpus else "The hierarchy"
    title += f" under {subtree}" if subtree != ROOT else ""
    with rc_context(_STYLE):
        figure = _drawn(hierarchy, {n: labels[n] for n in nodes}, corpus, title, note, shape)
        undated = {_DATE_FIELDS[path.suffix.lower()]: None}
        with writing(path) as draft:
            figure.savefig(
                draft,
                format=path.suffix[1:],
                metadata=undated,
                bbox_inches="tight",
                pad_inches=0.04,
            )


def _drawn(
    tree: Hierarchy, labels: Mapping[str, str], corpus: str, title: str, note: str, shape: str
) -> Figure:
    """`labels` has each node to draw, with the text that follows its name."""
    wide, tall, largest = _SHAPES[shape]
    left = {n: _INDENT * sum(above in labels for above in tree.ancestors(n)) + 0.4 for n in labels}
    end = {n: left[n] + 0.6 + _width(n, bold=bool(tree.children(n))) for n in labels}
    right = {n: end[n] + (0.6 + _width(labels[n]) if labels[n] else 0) + _GAP for n in labels}
    owner = {n: corpus * bool(labels[n]) if corpus else tree.label_of(n).corpus for n in labels}
    colours = corpus_colours(tree.corpora)
    keys = [] if corpus else [name for name in colours if name in owner.values()]

    def extent(columns: Sequence[Sequence[str]]) -> tuple[float, float]:
        return sum(max(map(right.__getitem__, own)) for own in columns), _ROW * max(
            map(len, columns)
        )

    def points(columns: Sequence[Sequence[str]]) -> float:
        width, height = extent(columns)
        return min(72 * wide / width, 72 * tall / (height + 4 + len(keys) / 2), largest)

    layouts = (outline(tree, list(labels), count + 1) for count in range(_MOST_COLUMNS))
    columns = max(layouts, key=points)
    size, (width, height) = points(columns), extent(columns)
    figure = Figure(figsize=(width * size / 72, height * size / 72))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    x = 0.0
    for column in columns:
        at = {node: (x + left[node], _ROW * (row + 0.5)) for row, node in enumerate(column)}
        for node, (dot, y) in at.items():
            if above := at.get(tree.parent(node)):
                axes.plot([above[0], above[0], dot], [above[1], y, y], c="#BBBBBB", lw=size / 16)
            axes.plot(
                dot, y, "o", c=colours.get(owner[node], "#BBBBBB"), ms=size * 0.6, mew=0, zorder=3
            )
            weight = "bold" if tree.children(node) else "normal"
            axes.text(dot + 0.6, y, node, size=size, weight=weight, va="center_baseline")
            axes.text(
                x + end[node] + 0.6,
                y,
                labels[node],
                size=size,
                c="#555555",
                style="italic",
                va="center_baseline",
            )
        x += max(map(right.__getitem__, column))
    axes.set_title(title, loc="left", size=size * 1.2, pad=size / 2)
    _legend(axes, {name: colours[name] for name in keys}, note, width, size)
    return figure


def _legend(axes: Axes, colours: Mapping[str, str], note: str, width: float, size: float) -> None:
    lines = [
        *textwrap.wrap(note, int(2 * width)),
        *["The corpus that added the node:"] * bool(colours),
    ]
    dots = [Line2D([], [], marker="o", ls="", c=c, ms=size * 0.6, mew=0) for c in colours.values()]
    across = math.floor(width / (max(map(_width, colours), default=0) + 2.2)) or 1
    axes.legend(
        dots or [Line2D([], [], ls="")],
        list(colours) or [""],
        title="\n".join(lines),
        title_fontsize=size,
        fontsize=size,
        alignment="left",
        loc="upper left",
        bbox_to_anchor=(0, 0),
        ncols=across,
    )


def _width(text: str, *, bold: bool = False) -> float:
    font = FontProperties(size=10, weight="bold" if bold else "normal")
    return float(text_to_path.get_text_width_height_descent(text, font, ismath=False)[0] / 10)
