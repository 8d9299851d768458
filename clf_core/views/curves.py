"""Loss and dev curves that grow while the models train."""

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import plotly.graph_objects as go
from IPython.display import display
from plotly.subplots import make_subplots

from clf_core.experiments.typers.models import TypingModels
from clf_core.support.progress import unattended
from clf_core.training.checkpoint import Epoch
from clf_core.views.theme import PALETTE, corpus_colours, plain

_SECONDS_BETWEEN_REDRAWS = 1.0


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
