"""Jie et al.: the eight methods on the whole training sets of their four corpora."""

from typing import Any

from clf_core import Study
from clf_core.course.incomplete.tables import PAPER_CORPORA, densities
from clf_core.data.suites.suite import load_corpus
from clf_core.toolkit.settings import METHODS, Method, Settings

# Only its input embeddings are used, as starting word vectors for all three languages.
WORD_VECTORS = "google-bert/bert-base-multilingual-cased"
WORKING = ("complete", "simple", "hard", "soft", "entity_ratio")
SWEPT = ("simple", "soft", "entity_ratio")
CASES = [
    *({"corpus": c, "method": m, "rho": 0.5, "seed": 0} for c in PAPER_CORPORA for m in METHODS),
    *({"corpus": "conll2003", "method": m, "rho": 0.5, "seed": s} for s in (1, 2) for m in WORKING),
    *({"corpus": "conll2003", "method": m, "rho": r, "seed": 0} for r in (0.2, 0.8) for m in SWEPT),
]


def measure(corpus: str, method: Method, rho: float, seed: int) -> dict[str, Any]:
    data = load_corpus(corpus)
    settings = Settings(pretrained=WORD_VECTORS, incomplete_sentences=0, rho=rho, seed=seed)
    outcome = Study(data, settings).outcome(method)
    return {
        "precision": 100 * outcome.test.precision,
        "recall": 100 * outcome.test.recall,
        "f1": 100 * outcome.test.f1,
        "dev_f1": 100 * outcome.dev.f1,
        "seconds": outcome.cpu_seconds,
        "rounds": len(outcome.rounds),
        "entity_tokens": 100 * densities(data)[1],
    }
