"""Figures that compare the typing models, and curves that grow while they train."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle

import pandas as pd
import plotly.graph_objects as go
from IPython.display import display
from pandas.api.types import is_any_real_numeric_dtype

from clf_core.course.charts import bars, dots, lines
from clf_core.course.theme import BLUE, GREEN, GREY, INK, ORANGE, PALE, PALETTE, NbconvertRenderer
from clf_core.course.typing.models import TypingModels
from clf_core.course.typing.tables import GUESSING, ONE_MODEL, TOLD, scheme_of
from clf_core.fast.checkpoint import Epoch
from clf_core.support.errors import ClfError
from clf_core.support.progress import unattended

SCHEME_COLOURS = {TOLD: GREY, GUESSING: ORANGE, ONE_MODEL: BLUE}
_LEGEND_BELOW = {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"}
_RIGHT, _OTHERS = "the fine type", "other answers"
_SMALLEST_SHARE_NAMED = 12
_SECONDS_BETWEEN_REDRAWS = 1.0


def scheme_comparison(table: pd.DataFrame, published: Mapping[str, float]) -> go.Figure:
    """Best-effort F1 with its interval, and the paper's figure where it gives one."""
    shown = table.rename_axis("system").assign(
        scheme=table.index.map(scheme_of),
        above=table["high"] - table["F1"],
        below=table["F1"] - table["low"],
    )
    title = "What it costs not to be told the domain"
    errors = {"error_x": "above", "error_x_minus": "below"}
    figure = bars(shown, "F1", "system", "scheme", title, colours=SCHEME_COLOURS, **errors)
    figure.update_traces(texttemplate="%{x:.1f}", textposition="inside", insidetextanchor="start")
    if published:
        marker = {"symbol": "diamond", "size": 11, "color": INK}
        points = {"x": list(published.values()), "y": list(published), "mode": "markers"}
        figure.add_scatter(name="the paper, on its own data", marker=marker, **points)
    for name, theirs in published.items():  # to the right of both the diamond and our interval
        place = {"x": max(theirs, table["high"][name]), "y": name, "xanchor": "left", "xshift": 7}
        figure.add_annotation(text=f"paper: {theirs:.2f}", showarrow=False, **place)
    figure.update_xaxes(
        title="best-effort F1 (%), with its 95% interval",
        tickvals=[*range(0, 101, 20)],
        range=[0, 120 if published else 104],
    )
    return figure.update_layout(legend=_LEGEND_BELOW, height=470)


def runs_figure(runs: pd.DataFrame, measure: str = "F1") -> go.Figure:
    """One measure of `compare_runs`, for each system.

    If the runs differ in one number, it is drawn against that. Otherwise each run is a colour.
    """
    differ = list(runs.columns[1 : list(runs).index("system")])
    shown, title = runs.dropna(subset=measure), f"{measure} (%) in {runs['run'].nunique()} runs"
    if shown.empty:
        raise ClfError(f"none of these runs has a figure for {measure}.")
    if len(differ) == 1 and is_any_real_numeric_dtype(x := runs[differ[0]]) and x.notna().all():
        return lines(shown.sort_values(differ, kind="stable"), differ[0], measure, "system", title)
    return dots(shown, measure, "system", "run", title)


def destination_bars(shares: pd.DataFrame, title: str, right: set[str]) -> go.Figure:
    """A bar for each system, divided by its answers. Those in `right` give the fine type."""
    wrong = shares.drop(columns=[name for name in shares if name in right])
    named = wrong.loc[:, wrong.max() >= _SMALLEST_SHARE_NAMED]
    parts = named[named.sum().sort_values(ascending=False).index].rename_axis("system")
    not_green = cycle([colour for colour in PALETTE if colour not in (GREEN, "#44AA99")])
    colours = dict(zip(parts, not_green, strict=False)) | {_RIGHT: GREEN, _OTHERS: PALE}
    parts.insert(0, _RIGHT, 100 - wrong.sum(axis=1))
    parts[_OTHERS] = wrong.sum(axis=1) - named.sum(axis=1)
    tidy = parts.round(1).melt(var_name="answer", value_name="share", ignore_index=False)
    tidy["name"] = tidy["answer"].where(tidy["share"] >= _SMALLEST_SHARE_NAMED, "")
    figure = bars(tidy, "share", "system", "answer", title, colours=colours, text="name")
    figure.update_traces(textposition="inside", insidetextanchor="middle", textangle=0)
    return figure.update_layout(
        xaxis={"title": "share of the mentions (%)", "range": [0, 100]},
        uniformtext={"minsize": 10, "mode": "hide"},
        legend=_LEGEND_BELOW,
        height=220 + 30 * len(shares),
    )


def curves(histories: Mapping[str, Sequence[Epoch]], title: str) -> go.Figure:
    """Each model's loss and dev score by epoch. A silo has the name and colour of its corpus."""
    rows = [
        (name.removeprefix("silo "), number, epoch.loss, 100 * epoch.score)
        for name, history in histories.items()
        for number, epoch in enumerate(history, 1)
    ]
    panels = ["training loss (nats, log scale)", "dev score (%)"]
    table = pd.DataFrame(rows, columns=["model", "epoch", *panels])
    figure = lines(table, "epoch", panels, "model", title, height=360) if rows else go.Figure()
    log_scale = {"type": "log", "dtick": "D2", "tickformat": "~g", "minorloglabels": "complete"}
    return figure.update_xaxes(tick0=1, tickformat="d").update_layout(yaxis=log_scale)


@contextmanager
def live_curves(models: TypingModels, title: str) -> Iterator[None]:
    """Draw every model that trains within the block. The last drawing stays in the notebook."""
    histories: dict[str, Sequence[Epoch]] = {}

    def bundle() -> dict[str, object]:
        # A figure that displays itself makes a new output each time; raw data can be replaced.
        figure = json.loads(curves(histories, title).to_json())
        return {
            "application/vnd.plotly.v1+json": figure,
            **NbconvertRenderer().to_mimebundle(figure),
        }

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
        curves(histories, title).show()
