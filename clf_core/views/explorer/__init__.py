"""The hierarchy explorer: a widget, the same as one HTML file, and static figures."""

from collections.abc import Mapping

from clf_core.experiments.run import Run
from clf_core.hierarchy.usage import Usage
from clf_core.views.explorer.widget import Explorer

__all__ = ["Explorer", "explorer_for"]


def explorer_for(run: Run, accuracy: Mapping[str, float] | None = None) -> Explorer:
    """The run's hierarchy with its training mentions. `accuracy` is from 0 to 1, by node."""
    usage = Usage({name: corpus.train for name, corpus in run.suite.corpora.items()})
    note = "From the sample: not evidence." if run.suite.is_sample else ""
    return Explorer(run.hierarchy, usage, accuracy, rule=run.settings.rule, note=note)
