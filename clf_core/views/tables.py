"""Figures of whole tables."""

import pandas as pd
import plotly.graph_objects as go

from clf_core.views.theme import INK, SCALE, plain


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
