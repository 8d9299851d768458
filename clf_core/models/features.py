"""A frozen encoder's vectors for mentions, computed once and kept in the cache."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from clf_core.cache import cached
from clf_core.corpus.document import Document
from clf_core.models.pretrained import Pretrained, passes
from clf_core.progress import progress_bar
from clf_core.storage import fingerprint

Features = NDArray[np.float16]
_REVISION = 1  # raise it when the same text and encoder would give other vectors
_SENTENCES_A_SHARD = 4000  # what a kill can lose: about half a minute on two cores


def encode(pretrained: Pretrained, sentences: Sequence[Document]) -> Features:
    """[mention, feature], in the order of the sentences' mentions."""
    pieces = pretrained.pieces(sentences)
    count = sum(len(piece.rows) for piece in pieces)
    features = np.empty((count, pretrained.span_size), dtype=np.float16)
    with torch.inference_mode():
        for batch in passes(pieces):
            rows = [row for piece in batch for row in piece.rows]
            features[rows] = pretrained.span_vectors(batch).half().cpu().numpy()
    return features


def cached_features(
    pretrained: Pretrained, sentences: Sequence[Document], name: str = "encoding"
) -> Features:
    shards = [encode(pretrained, [])]
    with progress_bar(name, unit="sentence", total=len(sentences)) as bar:
        for first in range(0, len(sentences), _SENTENCES_A_SHARD):
            some = sentences[first : first + _SENTENCES_A_SHARD]
            shards.append(_shard(pretrained, some))
            bar.update(len(some))
    return np.concatenate(shards)


def _shard(pretrained: Pretrained, sentences: Sequence[Document]) -> Features:
    def build(folder: Path) -> None:
        np.save(folder / "features.npy", encode(pretrained, sentences), allow_pickle=False)

    def read(folder: Path) -> Features:
        return np.load(folder / "features.npy", mmap_mode="r", allow_pickle=False)

    seen = [(s.text, [(m.start, m.end) for m in s.mentions]) for s in sentences]
    return cached("features", fingerprint(_REVISION, pretrained.identity, seen), build, read)
