"""Mention encoders: one interface, and its two forms over a pretrained transformer."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from clf_core.corpus.document import Document
from clf_core.models.features import Features, cached_features, encode
from clf_core.models.pretrained import Piece, Pretrained

Rows = NDArray[np.intp]


class Encoder(nn.Module, ABC):
    """Turns mentions in their sentences into vectors of `size` numbers.

    `prepare` does once what training cannot change. Mentions are then known by their row, which
    counts through the sentences of all parts in order.
    """

    kind: ClassVar[str]
    size: int

    @abstractmethod
    def prepare(self, parts: Sequence[Sequence[Document]], *, keep: bool = False) -> Any:
        """The inputs, whose `len` is the number of mentions. `keep` allows use of the cache."""

    def calibrate(self, inputs: Any) -> None:
        """Called once with the training inputs, before training."""

    def batches(self, inputs: Any, size: int, order: np.random.Generator | None) -> list[Rows]:
        rows = order.permutation(len(inputs)) if order else np.arange(len(inputs))
        return np.array_split(rows, -(-len(rows) // size)) if len(rows) else []

    @abstractmethod
    def forward(self, inputs: Any, rows: Rows) -> Tensor:
        """[row, size], for one of the batches."""

    @abstractmethod
    def save(self, folder: Path) -> dict[str, int]:
        """Write what is not among the module's own weights; return the sizes that `load` takes."""

    @classmethod
    @abstractmethod
    def load(cls, folder: Path, sizes: dict[str, int]) -> Self: ...


class _OverPretrained(Encoder):
    def __init__(self, transformer: Pretrained) -> None:
        super().__init__()
        self.transformer, self.size = transformer, transformer.span_size

    def save(self, folder: Path) -> dict[str, int]:
        self.transformer.save(folder)
        return {"window": self.transformer.window}

    @classmethod
    def load(cls, folder: Path, sizes: dict[str, int]) -> Self:
        return cls(Pretrained.from_saved(folder, sizes["window"]))


class FrozenEncoder(_OverPretrained):
    """The transformer runs in `prepare`, so an epoch costs only what lies on top of it."""

    kind = "frozen"
    centre: Tensor
    scale: Tensor
    _LEAST_SCALE = 0.05  # some features are constant
    _ROWS_TO_CALIBRATE = 20_000

    def __init__(self, transformer: Pretrained) -> None:
        super().__init__(transformer)
        self.register_buffer("centre", torch.zeros(self.size))
        self.register_buffer("scale", torch.ones(self.size))

    def prepare(self, parts: Sequence[Sequence[Document]], *, keep: bool = False) -> Features:
        self.transformer.model.to(self.centre.device)
        vectors = cached_features if keep else encode
        return np.concatenate([vectors(self.transformer, part) for part in parts])

    def calibrate(self, inputs: Features) -> None:
        """Standardise, since a few of a transformer's features are far larger than the rest."""
        some = torch.from_numpy(inputs[:: 1 + len(inputs) // self._ROWS_TO_CALIBRATE]).float()
        self.centre.copy_(some.mean(0))
        self.scale.copy_(some.std(0, correction=0) + self._LEAST_SCALE)

    def forward(self, inputs: Features, rows: Rows) -> Tensor:
        features = torch.from_numpy(inputs[rows]).to(self.centre.device).float()
        return features.sub_(self.centre).div_(self.scale)


@dataclass(frozen=True)
class _Pieces:
    pieces: list[Piece]
    piece_of_row: Rows

    def __len__(self) -> int:
        return len(self.piece_of_row)


class FineTunedEncoder(_OverPretrained):
    """Trains its own copy of the transformer, with one pass for all of a sentence's mentions."""

    kind = "finetuned"
    _BATCHES_A_POOL = 32  # sorted by length within a pool: little padding, yet still shuffled

    def __init__(self, transformer: Pretrained) -> None:
        self_trained = copy.deepcopy(transformer.model)
        super().__init__(Pretrained(self_trained, transformer.tokenizer, transformer.window))
        self.pretrained = self_trained

    def prepare(self, parts: Sequence[Sequence[Document]], *, keep: bool = False) -> _Pieces:
        pieces = self.transformer.pieces([sentence for part in parts for sentence in part])
        piece_of_row = np.empty(sum(len(piece.rows) for piece in pieces), dtype=np.intp)
        for number, piece in enumerate(pieces):
            piece_of_row[piece.rows] = number
        return _Pieces(pieces, piece_of_row)

    def batches(self, inputs: _Pieces, size: int, order: np.random.Generator | None) -> list[Rows]:
        pieces = inputs.pieces
        if order:
            pieces = [pieces[number] for number in order.permutation(len(pieces))]
        pool = size * self._BATCHES_A_POOL
        filled: list[list[int]] = []
        for first in range(0, len(pieces), pool):
            for piece in sorted(pieces[first : first + pool], key=lambda piece: len(piece.ids)):
                if not filled or len(filled[-1]) >= size:
                    filled.append([])
                filled[-1] += piece.rows
        numbers = order.permutation(len(filled)) if order else range(len(filled))
        return [np.array(filled[number]) for number in numbers]

    def forward(self, inputs: _Pieces, rows: Rows) -> Tensor:
        numbers = dict.fromkeys(inputs.piece_of_row[rows].tolist())
        return self.transformer.span_vectors([inputs.pieces[number] for number in numbers])
