"""Parts that several widgets share."""

import json
import sys
from collections.abc import Callable, Iterable
from importlib.resources import files

import anywidget
import ipywidgets as widgets
import plotly.graph_objects as go
import plotly.io as pio


class Guard(anywidget.AnyWidget):
    """An unseen child of the box that it guards.

    After a click on one of the builder's steps, its buttons are dead until its `.clf-turn` changes.
    That is a plain widget, since an anywidget that was slow to load hears no more from the kernel.
    """

    _esm = (files(__package__) / "guard.js").read_text(encoding="utf-8")

    def __init__(self) -> None:
        super().__init__(layout={"display": "none"})


class LiveFigure(widgets.Output):
    """The figure that `draw` makes, drawn again whenever one of the `controls` changes.

    Its state holds the whole figure, so a reloaded page shows what the controls say. plotly's
    FigureWidget holds only the first one, and stays blank if a busy browser needs more than two
    seconds to load it.
    """

    def __init__(self, draw: Callable[[], go.Figure], controls: Iterable[widgets.Widget]) -> None:
        super().__init__()
        for control in controls:
            control.observe(lambda _: self._show(draw()), "value")
        self._show(draw())
        # The page below must not jump between two drawings.
        self.layout.min_height = f"{self.figure.layout.height}px"

    def _show(self, figure: go.Figure) -> None:
        self.figure = figure
        data = {"application/vnd.plotly.v1+json": json.loads(figure.to_json())}
        if "google.colab" in sys.modules:  # it has no viewer for plotly's own format
            data = pio.renderers["colab"].to_mimebundle(figure.to_dict())
        self.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},)
