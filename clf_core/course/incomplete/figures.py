"""Precision against recall, and a lattice in which the reader hides tags."""

from collections.abc import Sequence

import ipywidgets as widgets
import numpy as np
import pandas as pd
import plotly.graph_objects as go

from clf_core.course.incomplete.lattice import Lattice
from clf_core.course.theme import BLUE, GREY, INK, METHOD_LOOKS, ORANGE, PALE, plain
from clf_core.course.widgets import LiveFigure

MOST_LABELS_DRAWN = 4


def precision_recall_figure(
    scores: pd.DataFrame, corpus: str, like: Sequence[str] = ()
) -> go.Figure:
    """If the rows are not the eight methods, `like` names the method whose mark each takes."""
    figure = go.Figure()
    for f1 in (20, 40, 60, 80):
        recall = np.linspace(100 * f1 / (200 - f1), 100, 80)
        precision = f1 * recall / (2 * recall - f1)
        figure.add_scatter(
            x=recall, y=precision, line_color=PALE, hoverinfo="skip", showlegend=False
        )
        note = {"font_color": GREY, "showarrow": False, "xanchor": "left"}
        figure.add_annotation(x=100, y=precision[-1], text=f"F1 {f1}", **note)
    for (method, row), kind in zip(scores.iterrows(), like or scores.index, strict=True):
        name, (colour, symbol) = f"{method} (F1 {row['f1']:.1f})", METHOD_LOOKS[kind]
        look = {"mode": "markers", "marker": {"color": colour, "symbol": symbol, "size": 13}}
        figure.add_scatter(x=[row["recall"]], y=[row["precision"]], name=name, **look)
    axis = {"showgrid": False, "showline": True, "linecolor": GREY, "ticks": "outside"}
    return figure.update_layout(
        title=f"Precision against recall on {plain(corpus)}",
        height=500,
        xaxis=axis | {"title": "recall (%)", "range": [-2, 108]},
        yaxis=axis | {"title": "precision (%)", "range": [-2, 103]},
    )


def lattice_figure(lattice: Lattice, *, best_path: bool = True) -> go.Figure:
    """Tokens across and tags down. A disc's area is the tag's probability given the known tags."""
    rows, names = _rows(lattice), lattice.tag_set.names
    tokens = [plain(token) for token in lattice.sentence.words]
    figure = go.Figure()

    steps = np.argwhere(lattice.allowed_steps[:, rows][:, :, rows]).tolist()
    figure.add_scatter(
        x=[x for token, _, _ in steps for x in (token, token + 1, None)],
        y=[y for _, source, target in steps for y in (source, target, None)],
        name="allowed step",
        mode="lines",
        line={"color": GREY, "width": 0.7},
        opacity=0.35 if len(steps) > 100 else 0.9,
        hoverinfo="skip",
    )
    figure.add_scatter(
        y=[rows.index(tag) if tag in rows else None for tag in lattice.best_path],
        name="best allowed path",
        mode="lines",
        line={"color": INK, "width": 2},
        hoverinfo="skip",
        visible=best_path,
    )
    nodes = np.argwhere(lattice.allowed[:, rows]).tolist()
    for name, colour, hidden in (("known tag", ORANGE, False), ("possible tag", BLUE, True)):
        drawn = [(token, row) for token, row in nodes if (token in lattice.hidden) == hidden]
        shares = [float(lattice.marginals[token, rows[row]]) for token, row in drawn]
        figure.add_scatter(
            x=[token for token, _ in drawn],
            y=[row for _, row in drawn],
            name=name,
            mode="markers+text",
            marker={"color": colour, "opacity": 1, "size": [max(4, 22 * p**0.5) for p in shares]},
            text=[f"{p:.2f}" if 0.05 <= p < 0.995 else "" for p in shares],
            textposition="top right",
            hovertext=[
                f"{tokens[token]} is {plain(names[rows[row]])}: {p:.3f}"
                for (token, row), p in zip(drawn, shares, strict=True)
            ],
            hoverinfo="text",
        )
    count = lattice.path_count
    title = f"The known tags allow {count:,} path{'s' * (count != 1)}"
    if len(rows) < len(names):
        title += f" ({len(rows)} of {len(names)} tags drawn)"
    axis = {"showgrid": False, "zeroline": False}
    return figure.update_layout(
        title=title,
        height=190 + 26 * len(rows),
        legend={"orientation": "h", "yref": "container", "y": 0, "itemsizing": "constant"},
        xaxis=axis | _ticks(tokens) | {"range": [-0.4, len(tokens) - 0.4]},
        yaxis=axis | _ticks([plain(names[tag]) for tag in rows]) | {"range": [len(rows), -1]},
    )


class LatticeExplorer(widgets.VBox):
    """A button for each token hides or shows its tag. `lattice` is what the figure shows."""

    def __init__(self, lattice: Lattice) -> None:
        self.lattice, narrow = lattice, {"width": "auto"}
        self.buttons = [
            widgets.ToggleButton(number not in lattice.hidden, description=token, layout=narrow)
            for number, token in enumerate(lattice.sentence.words)
        ]
        self.live = LiveFigure(self._draw, self.buttons)
        hint = widgets.Label("Click a word to hide its tag (grey) or to make it known (orange).")
        row = widgets.HBox(self.buttons, layout={"flex_flow": "row wrap"})
        super().__init__([hint, row, self.live])

    def _draw(self) -> go.Figure:
        for button in self.buttons:
            button.button_style = "warning" if button.value else ""
        hidden = [number for number, button in enumerate(self.buttons) if not button.value]
        self.lattice = self.lattice.hiding(*hidden)
        return lattice_figure(self.lattice)


def _rows(lattice: Lattice) -> list[int]:
    """The tags to draw, whatever is hidden: the sentence's own labels, then the likeliest."""
    labels = lattice.tag_set.labels
    free = lattice.hiding(*range(len(lattice.tags))).marginals
    mass = free[:, 1:].sum(0).reshape(len(labels), 4).sum(1)
    own = {span.labels[0] for span in lattice.sentence.spans}
    ranked = sorted(range(len(labels)), key=lambda n: (labels[n] not in own, -mass[n]))
    chosen = sorted(ranked[: max(MOST_LABELS_DRAWN, len(own))])
    return [0, *(4 * label + role for label in chosen for role in (1, 2, 3, 4))]


def _ticks(names: list[str]) -> dict[str, object]:
    return {"tickvals": list(range(len(names))), "ticktext": names}
