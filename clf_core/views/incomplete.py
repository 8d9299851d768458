"""Figures for learning from incomplete annotations, drawn from `training.incomplete.tables`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
from plotly.subplots import make_subplots

from clf_core.views.theme import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE,
    PINK,
    RED,
    SKY,
    corpus_colours,
    plain,
)

_LOOKS = {
    "complete": (INK, "star"),
    "simple": (GREY, "square"),
    "missing_label": (RED, "x"),
    "partial_perceptron": (PINK, "triangle-up"),
    "transductive_perceptron": (SKY, "triangle-down"),
    "hard": (ORANGE, "diamond"),
    "soft": (BLUE, "circle"),
    "entity_ratio": (GREEN, "cross"),
}


def precision_recall_figure(scores: pd.DataFrame, corpus: str) -> go.Figure:
    figure = go.Figure()
    for f1 in (20, 40, 60, 80):
        recall = np.linspace(100 * f1 / (200 - f1), 100, 80)
        precision = f1 * recall / (2 * recall - f1)
        figure.add_scatter(
            x=recall, y=precision, line_color=PALE, hoverinfo="skip", showlegend=False
        )
        note = {"font_color": GREY, "showarrow": False, "xanchor": "left"}
        figure.add_annotation(x=100, y=precision[-1], text=f"F1 {f1}", **note)
    for method, row in scores.iterrows():
        look = _look(str(method), 13) | {"name": f"{method} (F1 {row['f1']:.1f})"}
        figure.add_scatter(x=[row["recall"]], y=[row["precision"]], mode="markers", **look)
    axis = {"showgrid": False, "showline": True, "linecolor": GREY, "ticks": "outside"}
    return figure.update_layout(
        title=f"Precision against recall on {plain(corpus)}",
        height=500,
        xaxis=axis | {"title": "recall (%)", "range": [-2, 108]},
        yaxis=axis | {"title": "precision (%)", "range": [-2, 103]},
    )


def rounds_figure(rounds: pd.DataFrame, true_mass: float | None) -> go.Figure:
    """`true_mass` is the share of unknown tokens that lie in a removed entity."""
    panels = {
        "entity_mass": "q on entity tags (%)",
        "moved": "q moved in the round (%)",
        "on_truth": "q on the removed tags (%)",
    }
    panels = {column: title for column, title in panels.items() if rounds[column].notna().any()}
    figure = make_subplots(cols=len(panels), horizontal_spacing=0.1)
    for place, (column, title) in enumerate(panels.items(), 1):
        for method, own in rounds.groupby("method"):
            figure.add_scatter(
                x=own["round"],
                y=own[column],
                mode="lines+markers",
                showlegend=place == 1,
                legendgroup=method,
                row=1,
                col=place,
                **_look(str(method)),
            )
        figure.update_yaxes(title=title, rangemode="tozero", col=place)
    if true_mass is not None:
        figure.add_scatter(
            x=[1, rounds["round"].max()],
            y=[100 * true_mass] * 2,
            name="true share",
            mode="lines",
            line={"color": INK, "dash": "dot", "width": 1},
        )
    figure.update_xaxes(title="round", dtick=1)
    return figure.update_layout(title="q at the unknown tokens, round by round", height=360)


def sweep_figure(sweep: pd.DataFrame, corpus: str) -> go.Figure:
    figure = go.Figure()
    for method in sweep.columns:
        figure.add_scatter(x=sweep.index, y=sweep[method], mode="lines+markers", **_look(method))
    return figure.update_layout(
        title=f"F1 against the share of entities kept, on {plain(corpus)}",
        height=400,
        xaxis={"title": "rho", "range": [0, 1.02]},
        yaxis={"title": "test F1 (%)", "range": [0, 100]},
    )


def density_figure(density: Mapping[str, float], f1: Mapping[str, float]) -> go.Figure:
    """The missing-label CRF's `f1` against each corpus's share of entity tokens, in per cent."""
    names = list(f1)
    points = go.Scatter(
        x=[density[name] for name in names],
        y=list(f1.values()),
        text=[plain(name) for name in names],
        mode="markers+text",
        textposition="top center",
        marker={"size": 13, "color": list(corpus_colours(names).values())},
    )
    return go.Figure(points).update_layout(
        title="The missing-label CRF against the density of entities",
        height=380,
        xaxis={"title": "tokens inside entities (%)", "range": [0, 100]},
        yaxis={"title": "test F1 (%)", "range": [0, 100]},
    )


def _look(method: str, size: int = 9) -> dict[str, Any]:
    colour, symbol = _LOOKS[method]
    return {"name": method, "marker": {"color": colour, "symbol": symbol, "size": size}}
