"""Which corpora the methods are tried on, and what the supplement says about its own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from statistics import fmean

from clf_core.suites.catalog import catalog
from clf_core.suites.download import MissingCorpus
from clf_core.suites.split_corpus import SPLITS, SplitCorpus
from clf_core.suites.suite import Suite, load_corpus
from clf_core.support.locations import corpora_folder

PAPER_CORPORA = ("conll2003", "conll2002_es", "taobao", "youku")
# Tables 1 and 2 of the supplement: the fine types' counts under each grouped type.
PUBLISHED_COUNTS = {
    "taobao": {
        "PATTERN": (2173,),
        "PRODUCT": (5506, 21958),
        "BRAND": (331, 3430),
        "MISC": (1893, 367, 814, 2732),
    },
    "youku": {
        "FIGURE": (4402,),
        "PROGRAM": (1349, 1303, 3133, 3087),
        "MISC": (446, 1022, 523, 640),
    },
}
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


def entity_counts(corpus: SplitCorpus) -> Counter[str]:
    """Over all three splits, as in the supplement's tables."""
    return sum((corpus.label_counts(split) for split in SPLITS), Counter())


def densities(corpus: SplitCorpus) -> tuple[float, float]:
    """The share of training tokens inside entities: pooled, and as a mean over sentences.

    Tokens are what the files put between spaces, as the supplement counts them.
    """
    inside = [sum(d.surface(m).count(" ") + 1 for m in d.mentions) for d in corpus.train]
    tokens = [document.text.count(" ") + 1 for document in corpus.train]
    return sum(inside) / sum(tokens), fmean(a / b for a, b in zip(inside, tokens, strict=True))
