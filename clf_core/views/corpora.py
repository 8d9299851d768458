"""Figures of a suite's corpora."""

import plotly.graph_objects as go

from clf_core.suites.suite import Suite
from clf_core.views.theme import corpus_colours, plain


def label_support(suite: Suite) -> go.Figure:
    """A dot for each label, by its number of training mentions."""
    figure = go.Figure()
    for name, colour in corpus_colours(suite.corpora).items():
        corpus = suite.corpora[name]
        counts = corpus.label_counts()
        row = f"{plain(name)} ({len(corpus.labels)} labels)"
        figure.add_scatter(
            x=list(counts.values()),
            y=[row] * len(counts),
            text=[plain(label) for label in counts],
            mode="markers",
            marker={"color": colour, "size": 11, "opacity": 0.6},
            hovertemplate="%{text}: %{x} mentions<extra></extra>",
        )
    return figure.update_layout(
        title="Some corpora have a few large labels, others many small ones",
        xaxis={"type": "log", "title": "training mentions of a label (log scale)", "dtick": 1},
        yaxis={"autorange": "reversed"},
        showlegend=False,
        height=150 + 36 * len(suite.corpora),
    )
