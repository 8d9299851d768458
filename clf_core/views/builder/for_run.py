"""Opening the builder on a run."""

from clf_core.experiments.builder_setup import open_builder
from clf_core.experiments.run import Run
from clf_core.hierarchy.usage import Usage
from clf_core.suggestions.suggestion import Suggests
from clf_core.views.builder.widget import BuilderWidget


def builder_for(run: Run, suggester: Suggests | None = None) -> BuilderWidget:
    """The builder on this run's labels, resumed from its file. `.builder` holds the state."""
    usage = Usage({name: corpus.train for name, corpus in run.suite.corpora.items()})
    return BuilderWidget(open_builder(run), usage, suggester)
