"""A frozen encoder's vector for every word, computed once and memory-mapped from the cache."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from clf_core.corpus.document import Document, Mention
from clf_core.models.features import Features, encode
from clf_core.models.mapped import mapped, save_arrays
from clf_core.models.pretrained import Pretrained
from clf_core.support.cache import cached
from clf_core.support.progress import progress_bar
from clf_core.support.storage import fingerprint

DEPTHS = 3
_REVISION = 1  # raise it when the same words and encoder would give other vectors
_SENTENCES_A_SHARD = 1000


def word_features(pretrained: Pretrained, sentences: Sequence[Sequence[str]]) -> list[Features]:
    """For each sentence [word, 3 * hidden]: the mean of the word's pieces at three depths."""
    return _by_sentence(_encode(pretrained, sentences), sentences)


def cached_word_features(
    pretrained: Pretrained, sentences: Sequence[Sequence[str]], name: str
) -> list[Features]:
    found: list[Features] = []
    with progress_bar(name, unit="sentence", total=len(sentences)) as bar:
        for first in range(0, len(sentences), _SENTENCES_A_SHARD):
            some = sentences[first : first + _SENTENCES_A_SHARD]
            found += _by_sentence(_shard(pretrained, some), some)
            bar.update(len(some))
    return found


def every_word_marked(words: Sequence[str]) -> Document:
    starts = accumulate((len(word) + 1 for word in words), initial=0)
    marks = (Mention(at, at + len(word)) for at, word in zip(starts, words, strict=False))
    return Document(" ".join(words), tuple(marks))


def _encode(pretrained: Pretrained, sentences: Sequence[Sequence[str]]) -> Features:
    """A mention's vector, less its neighbours."""
    vectors = encode(pretrained, [every_word_marked(words) for words in sentences])
    return vectors[:, : DEPTHS * pretrained.model.config.hidden_size].copy()


def _shard(pretrained: Pretrained, sentences: Sequence[Sequence[str]]) -> Features:
    def build(folder: Path) -> None:
        save_arrays(folder, {"features": _encode(pretrained, sentences)})

    def read(folder: Path) -> Features:
        return mapped(folder / "features.npy")

    key = fingerprint(_REVISION, pretrained.identity, sentences)
    return cached("word-features", key, build, read)


def _by_sentence(table: Features, sentences: Sequence[Sequence[str]]) -> list[Features]:
    edges = accumulate(map(len, sentences), initial=0)
    return [table[start:end] for start, end in pairwise(edges)]
