import sys

import pandas as pd
import plotly.graph_objects as go
import pytest

from clf_core.course import BLUE, GREY, ORANGE, bars, dots, lines
from clf_core.course.theme import METHOD_LOOKS, corpus_colours
from clf_core.course.widgets import LiveFigure


def table_of(*names):
    return pd.DataFrame({"name": names, "a": range(len(names)), "b": 2.0}).set_index("name")


@pytest.mark.parametrize("draw", [bars, dots, lines])
def test_names_stay_text(draw):
    content = str(draw(table_of("<i>$x$", "y"), "a", "b", "name", "<i>", text="name").to_dict())
    assert "&lt;i&gt;&#36;x&#36;" in content and "<i>" not in content


def test_a_corpus_and_a_method_keep_their_looks_and_other_names_take_spare_colours():
    def markers(*names, **options):
        return [x.marker for x in dots(table_of(*names), "a", "b", "name", "", **options).data]

    assert markers("mine", "wiki")[1].color == corpus_colours(["wiki"])["wiki"]
    assert [(x.color, x.symbol) for x in markers("soft", "simple")] == [
        METHOD_LOOKS["soft"],
        METHOD_LOOKS["simple"],
    ]
    chosen = markers("x", "y", "z", colours={"x": GREY, "z": BLUE})
    assert [marker.color for marker in chosen] == [GREY, ORANGE, BLUE]


def test_bars_stand_in_the_order_of_the_frame_even_if_their_names_are_numbers():
    axis = bars(table_of("9", "10", "2"), "a", "name", "name", "").layout.yaxis
    assert (axis.type, axis.categoryarray[::-1]) == ("category", ("9", "10", "2"))


def test_each_column_with_values_gets_a_panel_with_its_own_scale():
    table = table_of("x", "x", "y").assign(c=5.0, empty=None)
    figure = lines(table, "a", ["b", "empty", "c"], "name", "")
    assert [(axis.title.text, axis.matches) for axis in figure.select_yaxes()] == [
        ("b", None),
        ("c", None),
    ]
    assert [list(trace.y) for trace in figure.data] == [[2, 2], [5, 5], [2], [5]]


def test_a_live_figure_is_html_in_colab(monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", object())
    [output] = LiveFigure(lambda: go.Figure(layout={"height": 300}), ()).outputs
    assert "Plotly.newPlot" in output["data"]["text/html"]
