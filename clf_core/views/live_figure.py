"""A figure under a widget's controls."""

import json

import ipywidgets as widgets
import plotly.graph_objects as go


class LiveFigure(widgets.Output):
    """Holds the whole figure in its state, so a reloaded page shows what the controls say.

    plotly's FigureWidget holds only the first one, and stays blank if a busy browser needs more
    than two seconds to load it.
    """

    def __init__(self, figure: go.Figure) -> None:
        # The page below must not jump between two drawings.
        super().__init__(layout={"min_height": f"{figure.layout.height}px"})
        self.draw(figure)

    def draw(self, figure: go.Figure) -> None:
        self.figure = figure
        data = {"application/vnd.plotly.v1+json": json.loads(figure.to_json())}
        self.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},)
