"""A frozen encoder's vectors for mentions, computed once and kept in the cache."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from clf_core.corpus.document import Document, Mention
from clf_core.models.mapped import as_seen, mapped, save_arrays, shards_of
from clf_core.models.pretrained import Piece, Pretrained, passes
from clf_core.models.side_by_side import for_each_batch
from clf_core.support.cache import cached, fill_unless_taken
from clf_core.support.progress import progress_bar
from clf_core.support.storage import fingerprint

Features = NDArray[np.float16]
_REVISION = 2  # raise it when the same text and encoder would give other vectors


def encode(
    pretrained: Pretrained, sentences: Sequence[Document], *, ends: bool = False
) -> Features:
    """[mention, feature], in the order of the sentences' mentions."""
    pieces = pretrained.pieces(sentences)
    count = sum(len(piece.rows) for piece in pieces)
    features = np.empty((count, pretrained.span_size(ends=ends)), dtype=np.float16)

    def fill(batch: Sequence[Piece]) -> None:
        rows = [row for piece in batch for row in piece.rows]
        features[rows] = pretrained.span_vectors(batch, ends=ends).half().cpu().numpy()

    for_each_batch(fill, list(passes(pieces)), pretrained.model.device)
    return features


def text_vectors(pretrained: Pretrained, texts: Sequence[str]) -> Features:
    """[text, hidden]: the mean of each text's tokens in the last layer."""
    whole = [Document(text, (Mention(0, len(text)),)) for text in texts]
    return encode(pretrained, whole).reshape(len(texts), 5, -1)[:, 2]


def cached_features(
    pretrained: Pretrained, sentences: Sequence[Document], name: str = "encoding"
) -> Features:
    """What `encode` gives without `ends`, from the cache."""
    size = pretrained.span_size()
    shards = (shard[:, :size] for shard in mapped_features(pretrained, sentences, name))
    return np.concatenate([encode(pretrained, []), *shards])


def mapped_features(
    pretrained: Pretrained, sentences: Sequence[Document], name: str = "encoding"
) -> list[Features]:
    """With `ends`, as shards that stay on disk. Processes that share a cache share the work."""

    def build(some: Sequence[Document], folder: Path) -> None:
        save_arrays(folder, {"features": encode(pretrained, some, ends=True)})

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
