"""The charts that any notebook can draw from a pandas frame.

`bars`, `dots` and `lines` take a tidy frame, which has a row for each point. `x`, `y` and `color`
name its columns or the levels of its index, and further options are those of plotly express. A
corpus or a method has its usual colour, unless `colours` gives it another. Names stay text.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pandas as pd
import plotly.express as px
import plotly.graph_objects as go

from clf_core.course.theme import INK, METHOD_LOOKS, SCALE, corpus_colours, plain


def bars(table: pd.DataFrame, x: str, y: str, color: str, title: str, **options: Any) -> go.Figure:
    """Horizontal bars. Those with the same `y` are stacked."""
    figure = _drawn(px.bar, table, x, y, color, title, orientation="h", **options)
    return figure.update_yaxes(title=None, type="category", ticksuffix=" ")


def dots(table: pd.DataFrame, x: str, y: str, color: str, title: str, **options: Any) -> go.Figure:
    """A scatter plot."""
    figure = _drawn(px.scatter, table, x, y, color, title, **options)
    return figure.update_traces(marker_size=12, textposition="top center")


def lines(
    table: pd.DataFrame, x: str, y: str | Iterable[str], color: str, title: str, **options: Any
) -> go.Figure:
    """A line for each value of `color`. With several `y`, each that has values gets a panel."""
    panels = [y] if isinstance(y, str) else [name for name in y if table[name].notna().any()]
    if len(panels) > 1:
        table = table.reset_index().melt([x, color], panels, var_name="panel")
        options |= {"facet_col": "panel", "facet_col_spacing": 0.12}
    y = "value" if len(panels) > 1 else panels[0]
    figure = _drawn(px.line, table, x, y, color, title, markers=True, **options)
    if len(panels) > 1:  # each has its own scale, and its name stands on that axis
        figure.layout.annotations = ()
        for place, name in enumerate(panels, 1):
            figure.update_yaxes(title=name, matches=None, showticklabels=True, col=place)
    return figure.update_traces(marker_size=8, textposition="top right", cliponaxis=False)


def heatmap(table: pd.DataFrame, title: str, unit: str) -> go.Figure:
    """A table of percentages, with each value written in its cell."""
    cells = go.Heatmap(
        z=table.to_numpy().round(1),
        x=[plain(name) for name in table.columns],
        y=[plain(name) for name in table.index],
        zmin=0,
        zmax=100,
        colorscale=SCALE,
        texttemplate="%{z:.0f}",
        textfont={"color": INK},
        xgap=2,
        ygap=2,
        colorbar={"title": {"text": unit, "side": "right"}, "thickness": 12},
        hovertemplate="%{y}, %{x}: %{z}<extra></extra>",
    )
    axis = {"type": "category", "showgrid": False, "dtick": 1}
    return go.Figure(cells).update_layout(
        title=title,
        height=160 + 34 * len(table),
        xaxis=axis,
        yaxis=axis | {"autorange": "reversed"},
    )


def _drawn(
    draw: Callable[..., go.Figure],
    table: pd.DataFrame,
    x: str,
    y: str,
    color: str,
    title: str,
    colours: Mapping[str, str] | None = None,
    **options: Any,
) -> go.Figure:
    table = table.reset_index()
    names = table[color].unique()
    if draw is not px.bar and METHOD_LOOKS.keys() >= set(names):
        colours = colours or {name: METHOD_LOOKS[name].colour for name in names}
        options |= {"symbol": color, "symbol_sequence": [METHOD_LOOKS[n].symbol for n in names]}
    table = table.map(lambda value: plain(value) if isinstance(value, str) else value)
    rows = [] if pd.api.types.is_numeric_dtype(table[y]) else list(table[y].unique())
    usual = {
        "color_discrete_sequence": list(corpus_colours(names, colours).values()),
        "category_orders": {y: rows} if rows else {},  # from the top down, as in the frame
        "height": 160 + 34 * len(rows) if rows else 400,
    }
    figure = draw(table, x=x, y=y, color=color, title=plain(title), **usual | options)
    is_named = color in (y, options.get("text"))  # then a legend would only say it again
    return figure.update_layout(showlegend=not is_named, legend_title=None)
