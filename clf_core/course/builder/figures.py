"""How the merging went, corpus by corpus."""

import pandas as pd
import plotly.graph_objects as go

from clf_core.course.charts import bars
from clf_core.course.theme import BLUE, GREEN, GREY, ORANGE, SKY


def cases_figure(cases: pd.DataFrame) -> go.Figure:
    """From `cases_by_corpus`."""
    title = "What each corpus's labels did, in the order of merging"
    return _stacked(cases, (GREEN, SKY, ORANGE), title, "labels")


def ranks_figure(trials: pd.DataFrame) -> go.Figure:
    """From `leave_one_out`."""
    rank = trials["rank"].fillna(0)
    places = pd.DataFrame({"first": rank == 1, "second or third": rank > 1, "not shown": rank == 0})
    shares = 100 * places.groupby(trials["corpus"], sort=False).mean().astype(float)
    title = "Where the recorded placement came among the suggestions"
    return _stacked(shares, (BLUE, SKY, GREY), title, "% of the corpus's labels")


def _stacked(table: pd.DataFrame, colours: tuple[str, ...], title: str, unit: str) -> go.Figure:
    tidy = table.rename_axis("corpus").melt(var_name="part", value_name=unit, ignore_index=False)
    looks = dict(zip(table.columns, colours, strict=True))
    return bars(tidy, unit, "corpus", "part", title, colours=looks)
