"""Arrays that stay on disk, so that memory does not limit the size of a corpus."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from clf_core.corpus.document import Document
from clf_core.support.cache import cached
from clf_core.support.storage import fingerprint

Arrays = Mapping[str, NDArray[Any]]
Rows = NDArray[np.intp]
_SENTENCES_A_SHARD = 4000  # what a kill can lose: about half a minute of encoding on two cores


def shards_of(sentences: Sequence[Document]) -> Iterator[Sequence[Document]]:
    for first in range(0, len(sentences), _SENTENCES_A_SHARD):
        yield sentences[first : first + _SENTENCES_A_SHARD]


def as_seen(sentences: Sequence[Document]) -> object:
    """All that an encoder sees of the sentences, for a key."""
    return [(s.text, [(m.start, m.end) for m in s.mentions]) for s in sentences]


def save_arrays(folder: Path, arrays: Arrays) -> None:
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", array, allow_pickle=False)


def mapped(path: Path) -> NDArray[Any]:
    """A .npy file. Mapped by torch, because numpy would keep a file open for each of hundreds."""
    checked = np.load(path, mmap_mode="r", allow_pickle=False)
    whole = torch.from_file(str(path), shared=False, size=path.stat().st_size, dtype=torch.uint8)
    return np.ndarray(checked.shape, checked.dtype, whole.numpy().data, checked.offset)


def cached_tokens(
    reader: object, sentences: Sequence[Document], names: Iterable[str], make: Callable[[], Arrays]
) -> Arrays:
    """The arrays that `make` gives, from the cache. `reader` is whatever else decides them."""
    key = fingerprint(reader, [fingerprint(as_seen(some)) for some in shards_of(sentences)])
    return cached(
        "tokens",
        key,
        lambda folder: save_arrays(folder, make()),
        lambda folder: {name: mapped(folder / f"{name}.npy") for name in names},
    )


class Stacked:
    """Tables of one width, read as one without joining them."""

    def __init__(self, tables: Sequence[NDArray[Any]]) -> None:
        self.tables = tables
        self._starts = np.cumsum([0, *map(len, tables)])

    def __len__(self) -> int:
        return int(self._starts[-1])

    def __getitem__(self, rows: Rows) -> NDArray[Any]:
        numbers = np.searchsorted(self._starts, rows, side="right") - 1
        places = zip(numbers.tolist(), (rows - self._starts[numbers]).tolist(), strict=True)
        return np.array([self.tables[number][row] for number, row in places])
