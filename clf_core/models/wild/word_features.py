"""A frozen encoder's vector for every word, computed once and memory-mapped from the cache."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import torch

from clf_core.cache import cached
from clf_core.corpus.document import Document, Mention
from clf_core.models.features import Features
from clf_core.models.pretrained import Pretrained, passes
from clf_core.progress import progress_bar
from clf_core.storage import fingerprint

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


@torch.inference_mode()
def _encode(pretrained: Pretrained, sentences: Sequence[Sequence[str]]) -> Features:
    width = DEPTHS * pretrained.model.config.hidden_size
    table = np.empty((sum(map(len, sentences)), width), dtype=np.float16)
    for batch in passes(pretrained.pieces([every_word_marked(words) for words in sentences])):
        rows = [row for piece in batch for row in piece.rows]
        table[rows] = pretrained.span_vectors(batch)[:, :width].half().cpu().numpy()
    return table


def _shard(pretrained: Pretrained, sentences: Sequence[Sequence[str]]) -> Features:
    def build(folder: Path) -> None:
        np.save(folder / "features.npy", _encode(pretrained, sentences), allow_pickle=False)

    def read(folder: Path) -> Features:
        return np.asarray(np.load(folder / "features.npy", mmap_mode="r", allow_pickle=False))

    key = fingerprint(_REVISION, pretrained.identity, sentences)
    return cached("word-features", key, build, read)


def _by_sentence(table: Features, sentences: Sequence[Sequence[str]]) -> list[Features]:
    edges = accumulate(map(len, sentences), initial=0)
    return [table[start:end] for start, end in pairwise(edges)]
