"""A sentence's lattice as a figure, and as a widget in which the reader hides tags."""

import ipywidgets as widgets
import numpy as np
import plotly.graph_objects as go

from clf_core.models.crf.lattice import Lattice
from clf_core.views.live_figure import LiveFigure
from clf_core.views.theme import BLUE, GREY, INK, ORANGE, plain

MOST_LABELS_DRAWN = 4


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
        self.lattice = lattice
        self._live = LiveFigure(lattice_figure(lattice))
        self.buttons = [
            widgets.ToggleButton(number not in lattice.hidden, description=token)
            for number, token in enumerate(lattice.sentence.words)
        ]
        for button in self.buttons:
            button.layout.width = "auto"
            button.observe(lambda _: self._redraw(), "value")
        hint = widgets.Label("Click a word to hide its tag (grey) or to make it known (orange).")
        row = widgets.HBox(self.buttons, layout={"flex_flow": "row wrap"})
        super().__init__([hint, row, self._live])
        self._colour_buttons()

    @property
    def figure(self) -> go.Figure:
        return self._live.figure

    def _redraw(self) -> None:
        hidden = [number for number, button in enumerate(self.buttons) if not button.value]
        self.lattice = self.lattice.hiding(*hidden)
        self._live.draw(lattice_figure(self.lattice))
        self._colour_buttons()

    def _colour_buttons(self) -> None:
        for button in self.buttons:
            button.button_style = "warning" if button.value else ""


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
