"""A corpus's pieces as flat arrays, which can stay on disk."""

from collections.abc import Sequence
from itertools import chain
from typing import Self

import numpy as np

from clf_core.corpus.document import Document
from clf_core.models.mapped import Arrays, Rows, cached_tokens, shards_of
from clf_core.models.pretrained import Piece, Pretrained

_REVISION = 1  # raise it when the same text and tokenizer would give other pieces
# Ids and mentions go piece by piece; `lengths` and `counts` say how many of them each piece has.
_NAMES = ("ids", "lengths", "counts", "spans", "rows")


class PieceTable:
    """Pieces are known by their number. `len` is the number of mentions."""

    def __init__(self, arrays: Arrays) -> None:
        self._ids, self.lengths, self.counts, self._spans, self._rows = map(
            arrays.__getitem__, _NAMES
        )
        self._first_id = self.lengths.cumsum() - self.lengths
        self._first_mention = self.counts.cumsum() - self.counts
        self._piece_of_row = np.empty(len(self), dtype=np.intp)
        self._piece_of_row[self._rows] = np.repeat(np.arange(len(self.counts)), self.counts)

    @classmethod
    def of(cls, pretrained: Pretrained, sentences: Sequence[Document], *, keep: bool) -> Self:
        if not keep:
            return cls(_arrays(pretrained, sentences))
        reader = ["pieces", _REVISION, pretrained.tokenizer.to_str(), pretrained.window]
        return cls(cached_tokens(reader, sentences, _NAMES, lambda: _arrays(pretrained, sentences)))

    def __len__(self) -> int:
        return len(self._rows)

    def piece(self, number: int) -> Piece:
        ids = self._ids[self._first_id[number] :][: self.lengths[number]]
        first = self._first_mention[number]
        own = slice(first, first + self.counts[number])
        spans = [(left, right) for left, right in self._spans[own].tolist()]
        return Piece(ids.tolist(), spans, self._rows[own].tolist())

    def rows_of(self, numbers: Rows) -> Rows:
        """The pieces' mentions, piece by piece."""
        counts = self.counts[numbers]
        shifts = np.repeat(self._first_mention[numbers] - (counts.cumsum() - counts), counts)
        return self._rows[shifts + np.arange(len(shifts))].astype(np.intp)

    def numbers_of(self, rows: Rows) -> Rows:
        """The inverse of `rows_of`."""
        return np.array(list(dict.fromkeys(self._piece_of_row[rows].tolist())), dtype=np.intp)


def _arrays(pretrained: Pretrained, sentences: Sequence[Document]) -> Arrays:
    """A shard at a time, since Python's lists take ten times the room."""
    shards, first_row = [_flat([], 0)], 0
    for some in shards_of(sentences):
        shards.append(_flat(pretrained.pieces(some), first_row))
        first_row += len(shards[-1]["rows"])
    return {name: np.concatenate([shard[name] for shard in shards]) for name in _NAMES}


def _flat(pieces: Sequence[Piece], first_row: int) -> Arrays:
    return {
        "ids": np.fromiter(chain.from_iterable(piece.ids for piece in pieces), np.int32),
        "lengths": np.array([len(piece.ids) for piece in pieces], np.int32),
        "counts": np.array([len(piece.rows) for piece in pieces], np.int32),
        "spans": np.array([s for piece in pieces for s in piece.spans], np.int32).reshape(-1, 2),
        "rows": np.array([first_row + row for piece in pieces for row in piece.rows], np.int32),
    }
