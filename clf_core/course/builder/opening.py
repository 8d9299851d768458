"""Opening the builder: which file it writes, and what lies beneath that."""

from pathlib import Path

from clf_core.course.builder.builder import Builder
from clf_core.course.builder.widget import BuilderWidget
from clf_core.course.run import Run
from clf_core.course.usage import Usage
from clf_core.data.decisions.decision import own_hierarchy_decisions
from clf_core.support.progress import unattended
from clf_core.toolkit.suggest.suggestion import Suggests


def open_builder(run: Run) -> Builder:
    """On the run's own decisions. A shipped suite has none, so its builder is an exercise."""
    suite, path = run.suite, run.decisions_file
    if path is None:
        # An unattended run must not depend on a student's answers, which may be in any state.
        name = "replayed.yaml" if unattended() else "decisions.yaml"
        return exercise_builder(run, run.folder / name)
    if suite.shipped_decisions is not None:
        return Builder(suite.labels, path, base=run.base_decisions, vocabulary=run.vocabulary)
    opening = own_hierarchy_decisions(next(iter(suite.corpora.values())).labels)
    return Builder(suite.labels, path, opening=opening, vocabulary=run.vocabulary)


def exercise_builder(run: Run, path: Path) -> Builder:
    """Asks again what the run's decisions answer, starting from the suite's `start_from` corpus."""
    suite = run.suite
    start = suite.corpora.get(suite.start_from)
    opening = own_hierarchy_decisions(start.labels) if start else []
    return Builder(
        suite.labels, path, opening=opening, recorded=run.decisions, vocabulary=run.vocabulary
    )


def after_building(run: Run, builder: Builder) -> Run:
    """A run that reads what the builder has saved. An exercise leaves the run as it is."""
    return run.changed() if run.decisions_file and builder.path.exists() else run


def builder_for(run: Run, suggester: Suggests | None = None) -> BuilderWidget:
    """The builder on this run's labels, resumed from its file. `.builder` holds the state."""
    usage = Usage({name: corpus.train for name, corpus in run.suite.corpora.items()})
    return BuilderWidget(open_builder(run), usage, suggester)
