"""A frozen encoder's vectors for mentions, computed once and kept in the cache."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from clf_core.cache import cached, fill_unless_taken
from clf_core.corpus.document import Document
from clf_core.models.mapped import as_seen, mapped, save_arrays, shards_of
from clf_core.models.pretrained import Pretrained, passes
from clf_core.progress import progress_bar
from clf_core.storage import fingerprint

Features = NDArray[np.float16]
_REVISION = 1  # raise it when the same text and encoder would give other vectors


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
    """As one array in memory."""
    return np.concatenate([encode(pretrained, []), *mapped_features(pretrained, sentences, name)])


def mapped_features(
    pretrained: Pretrained, sentences: Sequence[Document], name: str = "encoding"
) -> list[Features]:
    """As shards that stay on disk. Processes that share a cache share the encoding."""

    def build(some: Sequence[Document], folder: Path) -> None:
        save_arrays(folder, {"features": encode(pretrained, some)})

    def read(folder: Path) -> Features:
        return mapped(folder / "features.npy")

    entries = []
    with progress_bar(name, unit="sentence", total=len(sentences)) as bar:
        for some in shards_of(sentences):
            key = fingerprint(_REVISION, pretrained.identity, as_seen(some))
            entries.append((key, partial(build, some)))
            fill_unless_taken("features", *entries[-1])
            bar.update(len(some))
    return [cached("features", *entry, read) for entry in entries]
