"""Which file a run's builder writes, and what lies beneath it."""

from pathlib import Path
from typing import TYPE_CHECKING

from clf_core.hierarchy.builder import Builder
from clf_core.hierarchy.checks import own_hierarchy_decisions
from clf_core.hierarchy.decisions import load_decisions

if TYPE_CHECKING:
    from clf_core.run import Run


def open_builder(run: "Run") -> Builder:
    """On the run's own decisions, if it has a suite or a file of its own; else on an exercise."""
    suite = run.suite
    path = run.decisions_file or run.folder / "decisions.yaml"
    if suite.file is None and run.decisions_file is None:
        return exercise_builder(run, path)
    if path.exists() and path.stat().st_size:
        _ = run.own_decisions  # names a misspelt label now, not after the last answer
    if suite.shipped_decisions is not None:
        return Builder(suite.labels, path, base=load_decisions(suite.shipped_decisions))
    first = next(iter(suite.corpora.values()))
    return Builder(suite.labels, path, opening=own_hierarchy_decisions(first.labels))


def exercise_builder(run: "Run", path: Path) -> Builder:
    """Asks again what the run's decisions answer, starting from the suite's `start_from` corpus."""
    suite = run.suite
    start = suite.corpora.get(suite.start_from)
    opening = own_hierarchy_decisions(start.labels) if start else []
    return Builder(suite.labels, path, opening=opening, recorded=run.decisions)
