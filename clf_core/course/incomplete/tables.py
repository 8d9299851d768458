"""Studies as tables in per cent, beside what the supplement says of its corpora."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from statistics import fmean

import pandas as pd

from clf_core.course.incomplete.study import Study
from clf_core.data.suites.catalog import catalog
from clf_core.data.suites.download import MissingCorpus
from clf_core.data.suites.split_corpus import SplitCorpus
from clf_core.data.suites.suite import Suite, load_corpus
from clf_core.support.locations import corpora_folder
from clf_core.toolkit.settings import Method

PAPER_CORPORA = ("conll2003", "conll2002_es", "taobao", "youku")
PUBLISHED_DENSITY = {"conll2003": 0.23, "taobao": 0.51}
# One for each shipped suite: few labels, flat spans, and every entity marked.
_USUAL = ("sample_news", "conll2003", "wikigold")


def choose_corpora(suite: Suite, names: Sequence[str], seed: int = 0) -> list[SplitCorpus]:
    """The named corpora. Without names, a partly marked one of the suite, else a user's own, else
    the suite's usual one. The catalog's come with their published splits, leaks included."""
    own = {name: corpus for name, corpus in suite.corpora.items() if name not in catalog().corpora}
    if not names:
        partial = [name for name, corpus in own.items() if corpus.partial]
        usual = [name for name in _USUAL if name in suite.corpora]
        names = [*partial, *own, *usual, *suite.corpora][:1]
    return [own.get(name) or load_corpus(name, seed) for name in dict.fromkeys(names)]


def corpora_on_disk(names: Iterable[str]) -> list[SplitCorpus]:
    """Those of the catalog's corpora that are in `CLF_DATA`. Nothing is downloaded."""
    folder = corpora_folder()
    found = []
    for name in names:
        if folder and (folder / name).is_dir():
            with suppress(MissingCorpus):
                found.append(load_corpus(name))
    return found


def densities(corpus: SplitCorpus) -> tuple[float, float]:
    """The share of training tokens inside entities: pooled, and as a mean over sentences.

    Tokens are what the files put between spaces, as the supplement counts them.
    """
    inside = [sum(d.surface(m).count(" ") + 1 for m in d.mentions) for d in corpus.train]
    tokens = [document.text.count(" ") + 1 for document in corpus.train]
    return sum(inside) / sum(tokens), fmean(a / b for a, b in zip(inside, tokens, strict=True))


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


def density_table(corpora: Sequence[SplitCorpus]) -> pd.DataFrame:
    """The share of training tokens inside entities, beside the supplement's figure."""
    rows = {c.name: (*densities(c), PUBLISHED_DENSITY.get(c.name, float("nan"))) for c in corpora}
    columns = ["pooled", "mean of sentences", "published"]
    return 100 * pd.DataFrame(list(rows.values()), index=list(rows), columns=columns)
