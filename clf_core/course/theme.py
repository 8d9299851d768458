"""One look for all figures."""

import os
import uuid
import warnings
from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import Any, NamedTuple

import pandas as pd
import plotly.graph_objects as go
import plotly.io as pio
from plotly.io.base_renderers import MimetypeRenderer
from plotly.offline import get_plotlyjs_version

from clf_core.data.suites.catalog import catalog
from clf_core.support.escaping import plain as plain
from clf_core.support.locations import cache_folder
from clf_core.support.storage import write_text

# Okabe and Ito's colours, then Paul Tol's: both sets are made for colour-blind readers.
BLUE, ORANGE, GREEN = "#0072B2", "#E69F00", "#009E73"
RED, PINK, SKY = "#D55E00", "#CC79A7", "#56B4E9"
_TOLS = ("#332288", "#999933", "#882255", "#44AA99", "#DDCC77")
PALETTE = (BLUE, ORANGE, GREEN, RED, PINK, SKY, *_TOLS)
GREY, PALE, INK = "#8C8C8C", "#E8E8E8", "#222222"
SCALE = ("#F7FBFF", "#B5D7EE", "#3D9BD8")  # never so dark that INK cannot be read on it
WIDTH = 820  # of a stored picture
# Set to also store each figure as a picture, which a static preview can show. Needs Chromium.
STATIC_FIGURES = "CLF_STATIC_FIGURES"
PLOTLY_SCRIPT = f"plotly-{get_plotlyjs_version()}.min.js"
_CHART = """<div id="{id}"></div><script>
window.clfPlotly ??= (() => {{
  const load = (src) => new Promise((onload, onerror) => document.head.append(
    Object.assign(document.createElement("script"), {{ src, onload, onerror }})));
  return load("{script}").catch(() => load("https://cdn.plot.ly/{script}"));
}})();
clfPlotly.then(
  () => Plotly.newPlot("{id}", {{ ...{figure}, config: {{ responsive: true }} }}),
  () => window["{id}"].append("This chart needs a network, or {script} beside the page."),
);
</script>"""


class Look(NamedTuple):
    colour: str
    symbol: str


METHOD_LOOKS = {
    "complete": Look(INK, "star"),
    "simple": Look(GREY, "square"),
    "missing_label": Look(RED, "x"),
    "partial_perceptron": Look(PINK, "triangle-up"),
    "transductive_perceptron": Look(SKY, "triangle-down"),
    "hard": Look(ORANGE, "diamond"),
    "soft": Look(BLUE, "circle"),
    "entity_ratio": Look(GREEN, "cross"),
}


def corpus_colours(names: Iterable[str], chosen: Mapping[str, str] | None = None) -> dict[str, str]:
    """A shipped corpus has one colour in every suite. Other names take the colours left over."""
    suites = catalog().suites
    real = dict.fromkeys([*suites["paper"].corpora, *suites["open"].corpora])
    fixed = dict(zip(real, cycle(PALETTE))) | dict(zip(suites["sample"].corpora, cycle(PALETTE)))
    colours = {name: (chosen or {}).get(name) or fixed.get(name) for name in names}
    spare = cycle([colour for colour in PALETTE if colour not in colours.values()] or PALETTE)
    return {name: colour or next(spare) for name, colour in colours.items()}


def use_theme(*, sample: bool = False) -> None:
    """Make it the default. With `sample`, every figure says that it is from the sample."""
    corner = {"xref": "paper", "x": 1, "xanchor": "right", "yref": "paper", "y": 1}
    mark = corner | {
        "name": "sample",
        "text": "from the sample: not evidence",
        "font": {"color": GREY, "size": 11},
        "showarrow": False,
        "yanchor": "bottom",
    }
    axis = {"gridcolor": PALE, "zerolinecolor": PALE, "automargin": True, "title": {"standoff": 8}}
    pio.templates["clf"] = go.layout.Template(
        layout={
            "colorway": PALETTE,
            "font": {"family": "Helvetica, Arial, sans-serif", "size": 13, "color": INK},
            "title": {"x": 0.01, "xanchor": "left", "font": {"size": 16}},
            "paper_bgcolor": "white",
            "plot_bgcolor": "white",
            "margin": {"l": 20, "r": 20, "t": 60, "b": 40},
            "xaxis": axis,
            "yaxis": axis,
            "annotations": [mark] if sample else [],
        }
    )
    pio.templates.default = "clf"
    pd.set_option("display.precision", 2, "display.max_colwidth", 120)
    pd.set_option("display.html.use_mathjax", False)
    if os.environ.get(STATIC_FIGURES):
        _store_pictures()
    elif pio.renderers.default == "plotly_mimetype":
        pio.renderers["page"] = NbconvertRenderer()
        pio.renderers.default = "plotly_mimetype+page"


class NbconvertRenderer(MimetypeRenderer):
    """nbconvert drops plotly's own output, so each chart also has this one, which JupyterLab skips.

    plotly's `notebook` renderer would store its 5 MB script in every notebook. This one takes the
    script from beside the page, where `clf run` puts it, or else from plotly's server.
    """

    def to_mimebundle(self, fig_dict: dict[str, Any]) -> dict[str, str]:
        figure = pio.to_json(fig_dict, validate=False)  # it leaves no "<" to end the script
        return {"text/html": _CHART.format(id=uuid.uuid4(), script=PLOTLY_SCRIPT, figure=figure)}


def _store_pictures() -> None:
    import kaleido

    # No figure needs MathJax, but kaleido fetches it unless given a file in its place.
    write_text(stand_in := cache_folder() / "no_mathjax.js", "")
    # One browser for all figures; by default each starts its own.
    kaleido.start_sync_server(mathjax=stand_in.as_uri(), silence_warnings=True)
    warnings.filterwarnings("ignore", "The kopts argument is ignored if using a server")
    # Not PNG: JupyterLab would show that at its full width, and not the figure that fits the cell.
    pio.renderers["svg"].width = WIDTH
    pio.renderers["svg"].height = None
    pio.renderers.default = "plotly_mimetype+svg"
