"""`python -m tools.refit_suggester` fits the shipped weights anew on the `paper` suite."""

from clf_core.course.run import Run
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.toolkit.suggest.fitting import fit_weights
from clf_core.toolkit.suggest.suggester import Suggester

if __name__ == "__main__":
    run = Run(suite="paper")
    fit_weights(
        Suggester.for_run(run).pairs, RecordedExpert(run.decisions), run.suite.corpora
    ).save()
