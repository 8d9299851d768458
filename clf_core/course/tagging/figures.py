"""A map of what each corpus covers, and a box to paste text into."""

from collections.abc import Mapping

import ipywidgets as widgets
import pandas as pd
import plotly.graph_objects as go

from clf_core.course.charts import heatmap
from clf_core.course.theme import RED
from clf_core.course.widgets import Guard
from clf_core.method.hierarchy.candidates import covered_nodes
from clf_core.method.hierarchy.tree import ROOT, Hierarchy
from clf_core.toolkit.predicting.highlighting import record_html
from clf_core.toolkit.predicting.models import Tagger

_MOST_CHARACTERS = 20_000  # a page of results; `clf predict` takes any length
_TOP_NODES_SHOWN = 16
# A name moves to the next line whole, and a line end inside it shows as a space.
_WHOLE_NAMES = (
    "<style>.clf-tagged p > span { display: inline-block; white-space: normal; line-height: 1.3 }"
    "</style>"
)


def coverage_map(
    hierarchy: Hierarchy, covers: Mapping[str, tuple[tuple[str, ...] | None, ...]]
) -> go.Figure:
    """For each corpus, by its files' `covers`, the share of each top node that `O` rules out."""
    subtrees = {top: set(hierarchy.subtree(top)) for top in hierarchy.children(ROOT)}
    rows = {}
    for corpus, files in covers.items():
        kinds = list(dict.fromkeys(files))
        for number, named in enumerate(kinds, 1):
            name = corpus if len(kinds) == 1 else f"{corpus}, part {number}"
            covered = covered_nodes(hierarchy, corpus, named)
            shares = {top: 100 * len(covered & all_) / len(all_) for top, all_ in subtrees.items()}
            rows[name if covered else f"{name} (typing only)"] = shares
    table = pd.DataFrame.from_dict(rows, orient="index")
    weight = table.sum() * [len(subtree) ** 0.5 for subtree in subtrees.values()]
    shown = table[weight.nlargest(_TOP_NODES_SHOWN).index]
    title = f"What an O rules out ({shown.shape[1]} of the {len(subtrees)} top nodes)"
    return heatmap(shown, title, "nodes covered (%)").update_layout(height=230 + 34 * len(shown))


def tagging_lab(tagger: Tagger, text: str) -> widgets.Widget:
    box = widgets.Textarea(text, rows=4, layout={"width": "95%"}, continuous_update=False)
    threshold = widgets.FloatSlider(
        0, min=0, max=0.95, step=0.05, description="threshold", continuous_update=False
    )
    # Not None, which a dropdown takes for no choice at all.
    choices = [("the hierarchy's", ""), *((name, name) for name in tagger.hierarchy.corpora)]
    labels = widgets.Dropdown(options=choices, description="labels")
    button = widgets.Button(description="Tag the text", button_style="primary")
    result = widgets.HTML().add_class("clf-tagged")

    def redraw(_event: object = None) -> None:
        if len(box.value) > _MOST_CHARACTERS:
            result.value = (
                f"<p style='color:{RED}'>The box takes {_MOST_CHARACTERS:,} characters. "
                "For more, use <code>tagger.tag</code> or <code>clf predict</code>.</p>"
            )
            return
        record = tagger.tag(
            box.value, threshold=threshold.value or None, labels=labels.value or None
        )
        nothing = "" if record["spans"] else "<p><i>No mention found.</i></p>"
        result.value = f"{_WHOLE_NAMES}{record_html(record)}{nothing}"

    button.on_click(redraw)
    for control in (box, threshold, labels):
        control.observe(redraw, "value")
    redraw()
    controls = widgets.HBox([button, threshold, labels, Guard()], layout={"flex_flow": "row wrap"})
    return widgets.VBox([box, controls, result])
