"""Figures that compare the typing models, and curves that grow while they train."""

import json
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle

import pandas as pd
import plotly.graph_objects as go
from IPython.display import display
from plotly.subplots import make_subplots

from clf_core.course.theme import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE,
    PALETTE,
    corpus_colours,
    plain,
)
from clf_core.course.typing.models import TypingModels
from clf_core.course.typing.tables import GUESSING, ONE_MODEL, TOLD, scheme_of
from clf_core.fast.checkpoint import Epoch
from clf_core.support.progress import unattended

SCHEME_COLOURS = {TOLD: GREY, GUESSING: ORANGE, ONE_MODEL: BLUE}
_LEGEND_BELOW = {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"}
_SMALLEST_SHARE_NAMED = 12
_SECONDS_BETWEEN_REDRAWS = 1.0


def scheme_comparison(table: pd.DataFrame, published: Mapping[str, float]) -> go.Figure:
    """Best-effort F1 with its interval, and the paper's figure where it gives one."""
    figure = go.Figure()
    for name, colour in SCHEME_COLOURS.items():
        rows = table[table.index.map(scheme_of) == name]
        figure.add_bar(
            name=name,
            x=rows["F1"],
            y=rows.index,
            orientation="h",
            marker_color=colour,
            texttemplate="%{x:.1f}",
            textposition="inside",
            insidetextanchor="start",
            error_x={"array": rows["high"] - rows["F1"], "arrayminus": rows["F1"] - rows["low"]},
        )
    figure.add_scatter(
        name="the paper, on its own data",
        x=list(published.values()),
        y=list(published),
        mode="markers+text",
        texttemplate=" %{x:.2f} ",
        textposition=[  # away from our own interval
            "middle left" if theirs < table["F1"][name] else "middle right"
            for name, theirs in published.items()
        ],
        cliponaxis=False,
        marker={"symbol": "diamond", "size": 11, "color": INK},
    )
    return figure.update_layout(
        title="What it costs not to be told the domain",
        xaxis={"title": "best-effort F1 (%), with its 95% interval", "range": [0, 104]},
        yaxis={"autorange": "reversed", "categoryarray": list(table.index), "ticksuffix": " "},
        barmode="overlay",
        legend=_LEGEND_BELOW,
        height=470,
    )


def destination_bars(shares: pd.DataFrame, title: str, right: set[str]) -> go.Figure:
    """A bar a system, divided by its answers. Those in `right` give the fine type."""
    wrong = shares.drop(columns=[name for name in shares if name in right])
    named = wrong.loc[:, wrong.max() >= _SMALLEST_SHARE_NAMED]
    named = named[named.sum().sort_values(ascending=False).index]
    other_colours = cycle([colour for colour in PALETTE if colour not in (GREEN, "#44AA99")])
    parts = [
        ("the fine type", 100 - wrong.sum(axis=1), GREEN),
        *((str(name), named[name], next(other_colours)) for name in named),
        ("other answers", wrong.sum(axis=1) - named.sum(axis=1), PALE),
    ]
    figure = go.Figure()
    for name, values, colour in parts:
        figure.add_bar(
            name=plain(name),
            x=values.round(1),
            y=[plain(system) for system in shares.index],
            orientation="h",
            marker_color=colour,
            text=[plain(name) if value >= _SMALLEST_SHARE_NAMED else "" for value in values],
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
        )
    return figure.update_layout(
        title=title,
        barmode="stack",
        xaxis={"title": "share of the mentions (%)", "range": [0, 100]},
        yaxis={"autorange": "reversed", "ticksuffix": " "},
        uniformtext={"minsize": 10, "mode": "hide"},
        legend=_LEGEND_BELOW | {"traceorder": "normal"},
        height=220 + 30 * len(shares),
    )


def curves(histories: dict[str, Sequence[Epoch]], title: str, corpora: Iterable[str]) -> go.Figure:
    silo_colours = {f"silo {name}": colour for name, colour in corpus_colours(corpora).items()}
    figure = make_subplots(cols=2, horizontal_spacing=0.12)
    for number, (name, history) in enumerate(histories.items()):
        style = {
            "x": list(range(1, len(history) + 1)),
            "name": plain(name),
            "legendgroup": str(number),
            "mode": "lines+markers",
            "line_color": silo_colours.get(name, PALETTE[number % len(PALETTE)]),
        }
        figure.add_scatter(y=[epoch.loss for epoch in history], row=1, col=1, **style)
        scores = [100 * epoch.score for epoch in history]
        figure.add_scatter(y=scores, row=1, col=2, showlegend=False, **style)
    figure.update_xaxes(title="epoch", tick0=1, tickformat="d")
    figure.update_yaxes(type="log", dtick="D2", tickformat="~g", minorloglabels="complete", col=1)
    figure.update_yaxes(title="training loss (nats, log scale)", col=1)
    figure.update_yaxes(title="dev score (%)", col=2)
    return figure.update_layout(title=title, height=360, showlegend=True)


@contextmanager
def live_curves(models: TypingModels, title: str) -> Iterator[None]:
    """Draw every model that trains within the block. The last drawing stays in the notebook."""
    histories: dict[str, Sequence[Epoch]] = {}

    def bundle() -> dict[str, object]:
        # A figure that displays itself makes a new output each time; raw data can be replaced.
        figure = curves(histories, title, models.corpora)
        return {"application/vnd.plotly.v1+json": json.loads(figure.to_json())}

    handle = None if unattended() else display(bundle(), raw=True, display_id=True)
    drawn_at = 0.0

    def redraw(name: str, history: Sequence[Epoch]) -> None:
        nonlocal drawn_at
        histories[name] = history
        if handle and time.monotonic() - drawn_at > _SECONDS_BETWEEN_REDRAWS:
            handle.update(bundle(), raw=True)
            drawn_at = time.monotonic()

    models.on_epoch = redraw
    try:
        yield
    finally:
        models.on_epoch = None
    if handle:
        handle.update(bundle(), raw=True)
    else:
        curves(histories, title, models.corpora).show()
