"""Studies as tables, with shares in per cent."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, Literal

import pandas as pd

from clf_core.corpus.sentence import Sentence
from clf_core.experiments.incomplete.corpora import (
    PUBLISHED_COUNTS,
    PUBLISHED_DENSITY,
    densities,
    entity_counts,
)
from clf_core.experiments.incomplete.study import Study
from clf_core.settings.incomplete import Method
from clf_core.suites.split_corpus import SplitCorpus


def problem_table(studies: Iterable[Study]) -> pd.DataFrame:
    """What the methods are given, a row for each corpus."""
    rows = {
        problem.name: {
            "training sentences": len(problem.train),
            "tags": 4 * len(problem.hierarchy) + 1,
            "entities": _entities(problem.complete) if problem.complete else "unknown",
            "marked": _entities(problem.train),
            "entity tokens, estimated (%)": 100 * problem.entity_ratio,
            "dev set": "complete" if problem.dev_complete else "partial",
        }
        for problem in (study.problem for study in studies)
    }
    return pd.DataFrame.from_dict(rows, orient="index")


def score_table(study: Study, methods: Iterable[Method] | None = None) -> pd.DataFrame:
    """A row of test scores for each method. This is the call that trains."""
    outcomes = {method: study.outcome(method) for method in methods or study.methods}
    rows = {
        method: {
            "precision": 100 * outcome.test.precision,
            "recall": 100 * outcome.test.recall,
            "f1": 100 * outcome.test.f1,
            "cpu_seconds": outcome.cpu_seconds,
            "passes": outcome.passes,
        }
        for method, outcome in outcomes.items()
    }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("method")


def round_table(study: Study) -> pd.DataFrame:
    """A row for each round of the hard and soft methods."""
    rows = [
        {"method": method, "round": number, **found._asdict()}
        for method in study.methods
        if method in ("hard", "soft")
        for number, found in enumerate(study.outcome(method).rounds, 1)
    ]
    shares = ["entity_mass", "moved", "on_truth", "dev"]
    table = pd.DataFrame(rows, columns=["method", "round", *shares])
    return table.assign(**{name: 100 * table[name].astype(float) for name in shares})


def sweep_table(study: Study) -> pd.DataFrame:
    """Test F1 with a row for each rho. Empty if there is nothing to remove or no rho to add."""
    settings = study.settings
    methods = [method for method in study.methods if method in settings.sweep_methods]
    if study.corpus.partial or not settings.rho_sweep or not methods:
        return pd.DataFrame()
    rhos = sorted({settings.rho, *settings.rho_sweep})
    rows = {rho: score_table(study.changed(rho=rho), methods)["f1"] for rho in rhos}
    return pd.DataFrame(rows).T.rename_axis("rho")


def count_table(corpora: Sequence[SplitCorpus]) -> pd.DataFrame:
    """Entities in the released files beside the supplement's Tables 1 and 2."""
    rows = [
        (corpus.name, label, sum(parts), entity_counts(corpus)[label])
        for corpus in corpora
        for label, parts in PUBLISHED_COUNTS.get(corpus.name, {}).items()
    ]
    table = pd.DataFrame(rows, columns=["corpus", "type", "published", "counted"])
    return table.assign(difference=table["counted"] - table["published"])


def density_table(corpora: Sequence[SplitCorpus]) -> pd.DataFrame:
    """The share of training tokens inside entities, beside the supplement's figure."""
    rows = {c.name: (*densities(c), PUBLISHED_DENSITY.get(c.name, float("nan"))) for c in corpora}
    columns = ["pooled", "mean of sentences", "published"]
    return 100 * pd.DataFrame(list(rows.values()), index=list(rows), columns=columns)


def summary(
    studies: Iterable[Study], sweep: pd.DataFrame, counts: pd.DataFrame, density: pd.DataFrame
) -> dict[str, Any]:
    """The tables as JSON values, for results.json."""

    def values(table: pd.DataFrame, orient: Literal["index", "records"] = "index") -> Any:
        return json.loads(table.to_json(orient=orient, double_precision=2))

    corpora = {
        study.problem.name: {
            "train_sentences": len(study.problem.train),
            "dev_complete": study.problem.dev_complete,
            "methods": values(score_table(study)),
            "rounds": values(round_table(study), "records"),
        }
        for study in studies
    }
    return {
        "corpora": corpora,
        "sweep": values(sweep.reset_index(), "records"),
        "entity_counts": values(counts, "records"),
        "density": values(density),
    }


def _entities(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.spans) for sentence in sentences)
