"""A frozen transformer's vectors, computed once and read from the cache without loading them."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from clf_core.fast.devices import map_on_all_cores, passes_by_length
from clf_core.fast.layers import has_bfloat16, mixed_precision
from clf_core.fast.transformer import Marked, Pooling, Transformer
from clf_core.support.cache import cached, fill_unless_taken
from clf_core.support.keys import cache_key
from clf_core.support.progress import progress_bar

Features = NDArray[np.float16]
_TEXTS_A_SHARD = 1000  # what a kill can lose


def features_of(
    transformer: Transformer,
    texts: Sequence[Marked],
    pooling: Pooling,
    *,
    keep: bool = False,
    mixed: bool = False,
) -> list[Features]:
    """For each text [range, size].

    With `keep` they go through the cache, and may then be computed in `mixed` precision.
    """
    if not keep:
        return _by_text(_encode(transformer, texts, pooling), texts)
    stored: Pooling = "ends" if pooling == "mean" else pooling  # one entry serves both
    mixed = mixed and has_bfloat16(transformer.model.device)
    kind = __name__, transformer.identity, stored, mixed

    def build(some: Sequence[Marked], folder: Path) -> None:
        with mixed_precision(mixed):
            np.save(folder / "features.npy", _encode(transformer, some, stored), allow_pickle=False)

    shards = []
    with progress_bar("encoding", unit="sentence", total=len(texts)) as bar:
        for first in range(0, len(texts), _TEXTS_A_SHARD):
            some = texts[first : first + _TEXTS_A_SHARD]
            content = [(text, ranges.tolist()) for text, ranges in some]
            shards.append((cache_key(*kind, content), some))
            # Processes that share a cache skip each other's shards, and so share the work.
            fill_unless_taken("features", shards[-1][0], partial(build, some))
            bar.update(len(some))
    found = []
    for key, some in shards:
        table = cached("features", key, partial(build, some), _mapped)
        found += _by_text(table[:, : transformer.size(pooling)], some)
    return found


def text_vectors(transformer: Transformer, texts: Sequence[str]) -> Features:
    """[text, hidden]: the mean of each text's tokens in the last layer."""
    whole = [(text.encode(errors="replace").decode(), np.array([[0, len(text)]])) for text in texts]
    return _encode(transformer, whole, "depths").reshape(len(texts), 3, -1)[:, 2]


def _encode(transformer: Transformer, texts: Sequence[Marked], pooling: Pooling) -> Features:
    windows = [window for own in transformer.windows(texts) for window in own]
    edges = [0, *accumulate(len(window.ranges) for window in windows)]
    table = np.empty((edges[-1], transformer.size(pooling)), dtype=np.float16)

    def fill(numbers: list[int]) -> None:
        rows = [row for n in numbers for row in range(edges[n], edges[n + 1])]
        vectors = transformer.vectors([windows[n] for n in numbers], pooling)
        table[rows] = vectors.half().cpu().numpy()

    passes = list(
        passes_by_length([len(window.ids) for window in windows], transformer.model.device)
    )
    map_on_all_cores(fill, passes, transformer.model.device)
    return table


def _by_text(table: Features, texts: Sequence[Marked]) -> list[Features]:
    edges = accumulate((len(ranges) for _, ranges in texts), initial=0)
    return [table[start:end] for start, end in pairwise(edges)]


def _mapped(folder: Path) -> Features:
    """Mapped by torch, because numpy would keep a file open for each of hundreds of shards."""
    path = folder / "features.npy"
    checked = np.load(path, mmap_mode="r", allow_pickle=False)
    whole = torch.from_file(str(path), shared=False, size=path.stat().st_size, dtype=torch.uint8)
    return np.ndarray(checked.shape, checked.dtype, whole.numpy().data, checked.offset)
