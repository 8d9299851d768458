"""`python -m tools.refit_suggester` fits the shipped weights anew on the `paper` suite."""

from clf_core.course.run import Run
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.support.storage import write_json
from clf_core.toolkit.suggest.fitting import fit_weights
from clf_core.toolkit.suggest.suggester import SHIPPED, Suggester

if __name__ == "__main__":
    run = Run(suite="paper")
    pairs = Suggester.for_run(run).pairs
    weights = fit_weights(pairs, RecordedExpert(run.decisions), run.suite.corpora)
    write_json(SHIPPED, weights.model_dump())
