"""A run's tables of evidence, made once and kept in the cache. Test splits are not read."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from clf_core.models.devices import resolve_device
from clf_core.models.encoders.transformer import FrozenEncoder
from clf_core.models.pretrained.features import text_vectors
from clf_core.models.pretrained.hub import load_pretrained
from clf_core.suggestions.from_mentions import compare_mentions
from clf_core.suggestions.from_wording import compare_wording
from clf_core.suggestions.observations import MentionTables, Table, WordingTables
from clf_core.suites.merged import MergedSuite
from clf_core.suites.split_corpus import Split
from clf_core.support.cache import cached
from clf_core.support.cache_keys import cache_key

_SPLITS: tuple[Split, ...] = ("train", "dev")


def observe_mentions(run: MergedSuite) -> MentionTables:
    labels, pretrained = run.suite.labels, load_pretrained(run.settings.pretrained)
    sources = [(corpus, split) for corpus in run.suite.corpora for split in _SPLITS]
    parts = [run.part(*source) for source in sources]

    def build(folder: Path) -> None:
        frozen = FrozenEncoder(pretrained, "spans", ends=False)
        frozen.to(resolve_device(run.settings.device))
        none = np.empty((0, frozen.size), dtype=np.float16)
        features = [np.concatenate([none, *frozen.prepare(p.sentences, keep=True)]) for p in parts]
        compare_mentions(labels, parts, features).save(folder)

    encoder = pretrained.identity
    key = cache_key(__name__, encoder, [x.key for x in labels], [part.key for part in parts])
    return cached("mention-evidence", key, build, MentionTables.load)


def observe_wording(run: MergedSuite) -> WordingTables:
    labels, pretrained = run.suite.labels, load_pretrained(run.settings.pretrained)

    def embed(texts: Sequence[str]) -> Table:
        return text_vectors(pretrained, texts).astype("float32")

    def build(folder: Path) -> None:
        compare_wording(labels, embed).save(folder)

    key = cache_key(__name__, pretrained.identity, [(x.key, x.definition) for x in labels])
    return cached("wording-evidence", key, build, WordingTables.load)
