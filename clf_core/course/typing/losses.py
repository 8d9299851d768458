"""Both losses on one mention, taken apart and under sliders."""

from collections.abc import Mapping, Set

import ipywidgets as widgets
import plotly.graph_objects as go
import torch
from plotly.subplots import make_subplots
from torch.autograd import grad

from clf_core.course.theme import BLUE, GREY, ORANGE, SKY, plain
from clf_core.course.widgets import Guard, LiveFigure
from clf_core.method.hierarchy.candidates import Candidates, ancestor_matrix
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.losses import adjusted_log_probabilities, marginal_loss, paper_loss


def anatomy_figure(
    hierarchy: Hierarchy, scores: Mapping[str, float], candidates: Set[str], beta: float
) -> go.Figure:
    """For each node: p, the adjusted p, and each loss's gradient with respect to its score."""
    nodes, ancestors = hierarchy.nodes, torch.tensor(ancestor_matrix(hierarchy))
    row = torch.tensor([[float(scores[node]) for node in nodes]], requires_grad=True)
    mask = torch.tensor([[node in candidates for node in nodes]])
    names = [f"<b>{plain(node)}</b>" if node in candidates else plain(node) for node in nodes]
    figure = make_subplots(cols=2, shared_yaxes=True, horizontal_spacing=0.06)
    for name, panel, colour, values in (
        ("p", 1, GREY, row.softmax(1)),
        ("adjusted", 1, SKY, adjusted_log_probabilities(row, ancestors, beta).exp()),
        ("paper's gradient", 2, ORANGE, grad(paper_loss(row, mask, ancestors, beta), row)[0]),
        ("marginal gradient", 2, BLUE, grad(marginal_loss(row, mask), row)[0]),
    ):
        look = {"name": name, "marker_color": colour, "orientation": "h"}
        figure.add_bar(x=values[0].tolist(), y=names, row=1, col=panel, **look)
    figure.update_xaxes(title="probability", range=[0, 1], col=1)
    figure.update_xaxes(title="gradient (left of 0: the score will rise)", range=[-1, 1], col=2)
    figure.update_yaxes(autorange="reversed", ticksuffix=" ")
    return figure.update_layout(title="One mention, two losses (candidates in bold)", height=380)


def loss_lab(
    candidates: Candidates, scores: Mapping[str, float], gold: str, beta: float
) -> widgets.Widget:
    tree = candidates.hierarchy
    wide = {"style": {"description_width": "90px"}}
    label = widgets.Dropdown(options=list(tree.labels), value=gold, description="gold", **wide)
    weight = widgets.FloatSlider(beta, min=0, max=1, step=0.05, description="beta", **wide)
    sliders = {
        node: widgets.FloatSlider(score, min=-4, max=4, step=0.1, description=node, **wide)
        for node, score in scores.items()
    }

    def draw() -> go.Figure:
        values = {node: slider.value for node, slider in sliders.items()}
        return anatomy_figure(tree, values, candidates.of_label(label.value), weight.value)

    controls = [label, weight, *sliders.values()]
    row = widgets.Box([*controls, Guard()], layout={"flex_flow": "row wrap"})
    return widgets.VBox([row, LiveFigure(draw, controls)])
