"""Teaching from 100 sentences of four corpora that the shipped tagger has not seen.

That counts every labelled sentence that a system is given, its dev part included.
"""

from functools import cache

from benchmarks import zero_shot
from benchmarks._scoring import caching, scores, some
from benchmarks._spacy_from_blank import spacy_f1
from clf_core import Corpus, Document, load_model, read_corpus, train_model
from clf_core.data.suites.catalog import catalog
from clf_core.data.suites.download import find_file
from clf_core.data.suites.splits import without_leaks, wording
from clf_core.toolkit.predicting.models import Tagger

TEST_SENTENCES = 500
EVERY_NTH_OF_CONLL = 4
CASES = [
    {"system": system, "corpus": corpus, "sentences": 100, "seed": seed}
    for seed in range(3)
    for system in ("--start shipped", "--start none", "spaCy")
    for corpus in ("harveyner", "mit_movie", "fabner", "tweetner7")
]


def measure(system: str, corpus: str, sentences: int, seed: int) -> dict[str, float]:
    pool, test = _sentences(corpus)
    train = Corpus(corpus, some(pool, sentences, seed))
    if system == "spaCy":
        return {"f1": spacy_f1(train.documents, test, seed)}
    model = train_model(train, start := system.removeprefix("--start "), seed=seed)
    figures = scores(model, test, corpus)
    return figures | ({"conll_change": _conll(model) - _before()} if start == "shipped" else {})


@cache
def _sentences(name: str) -> tuple[tuple[Document, ...], tuple[Document, ...]]:
    """The training file less what stands in the test file, and a sample of that."""
    spec = catalog().corpora[name]
    train, test = (
        read_corpus(find_file(name, f.path)).documents for [f] in (spec.train, spec.test)
    )
    held_out = {wording(each.text) for each in test}
    return without_leaks(train, held_out), some(test, TEST_SENTENCES, 0)


def _conll(model: Tagger) -> float:
    return zero_shot.f1(zero_shot.of_model(model), every=EVERY_NTH_OF_CONLL)


@cache
def _before() -> float:
    return _conll(caching(load_model()))
