"""Mention encoders: one interface, and its two forms over a pretrained transformer."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import torch
from torch import Tensor, nn

from clf_core.corpus.document import Document
from clf_core.models.features import encode, mapped_features
from clf_core.models.int8 import Int8Pretrained
from clf_core.models.mapped import Rows, Stacked
from clf_core.models.piece_table import PieceTable
from clf_core.models.pretrained import Pretrained, passes_by_length
from clf_core.support.errors import ClfError


class Encoder(nn.Module, ABC):
    """Turns mentions in their sentences into vectors of `size` numbers.

    `prepare` does once what training cannot change. Mentions are then known by their row, which
    counts through the sentences of all parts in order.
    """

    kind: ClassVar[str]
    size: int

    @abstractmethod
    def prepare(self, parts: Sequence[Sequence[Document]], *, keep: bool = False) -> Any:
        """The inputs, whose `len` is the number of mentions. With `keep` they stay in the cache."""

    def calibrate(self, inputs: Any) -> None:
        """Called once with the training inputs, before training."""

    def batches(self, inputs: Any, size: int, order: np.random.Generator | None) -> list[Rows]:
        rows = order.permutation(len(inputs)) if order else np.arange(len(inputs))
        return np.array_split(rows, -(-len(rows) // size)) if len(rows) else []

    def share(self, inputs: Any, rows: Rows, rank: int, count: int) -> Rows:
        """One of `count` parts of a batch, each itself a batch or empty."""
        return rows[rank::count]

    def use_int8(self) -> None:
        """Predict in 8-bit integers from now on."""
        raise ClfError(f"int8 is for transformers, not the {self.kind} encoder. Leave int8 out.")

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
    """`ends` is as for `Pretrained.span_vectors`."""

    centre: Tensor
    scale: Tensor

    def __init__(self, transformer: Pretrained, *, ends: bool = False) -> None:
        super().__init__()
        self.transformer, self.ends = transformer, ends
        self.size = transformer.span_size(ends=ends)
        self.register_buffer("centre", torch.zeros(self.size))
        self.register_buffer("scale", torch.ones(self.size))

    def use_int8(self) -> None:
        self.transformer = Int8Pretrained(self.transformer)

    def save(self, folder: Path) -> dict[str, int]:
        self.transformer.save(folder)
        return {"window": self.transformer.window, "ends": int(self.ends)}

    @classmethod
    def load(cls, folder: Path, sizes: dict[str, int]) -> Self:
        return cls(Pretrained.from_saved(folder, sizes["window"]), ends=bool(sizes.get("ends")))


class FrozenEncoder(_OverPretrained):
    """The transformer runs in `prepare`, so an epoch costs only what lies on top of it."""

    kind = "frozen"
    _LEAST_SCALE = 0.05  # some features are constant
    _ROWS_TO_CALIBRATE = 20_000

    def prepare(self, parts: Sequence[Sequence[Document]], *, keep: bool = False) -> Stacked:
        self.transformer.model.to(self.centre.device)
        if keep:
            shards = (shard for part in parts for shard in mapped_features(self.transformer, part))
            return Stacked([shard[:, : self.size] for shard in shards])
        return Stacked([encode(self.transformer, part, ends=self.ends) for part in parts])

    def calibrate(self, inputs: Stacked) -> None:
        """Standardise, since a few of a transformer's features are far larger than the rest."""
        rows = np.arange(0, len(inputs), 1 + len(inputs) // self._ROWS_TO_CALIBRATE)
        some = torch.from_numpy(inputs[rows]).float()
        self.centre.copy_(some.mean(0))
        self.scale.copy_(some.std(0, correction=0) + self._LEAST_SCALE)

    def forward(self, inputs: Stacked, rows: Rows) -> Tensor:
        features = torch.from_numpy(inputs[rows]).to(self.centre.device).float()
        return features.sub_(self.centre).div_(self.scale)


class FineTunedEncoder(_OverPretrained):
    """Trains its own copy of the transformer, with one pass for all of a sentence's mentions.

    It standardises only if it takes `centre` and `scale` from a frozen model.
    """

    kind = "finetuned"
    _BATCHES_A_POOL = 32  # sorted by length within a pool: little padding, yet still shuffled

    def __init__(self, transformer: Pretrained, *, ends: bool = False) -> None:
        self_trained = copy.deepcopy(transformer.model)
        copied = Pretrained(self_trained, transformer.tokenizer, transformer.window)
        super().__init__(copied, ends=ends)
        self.pretrained = self_trained
        self.with_dropout = True

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self.pretrained.train(mode and self.with_dropout)
        return self

    def prepare(self, parts: Sequence[Sequence[Document]], *, keep: bool = False) -> PieceTable:
        sentences = [sentence for part in parts for sentence in part]
        return PieceTable.of(self.transformer, sentences, keep=keep)

    def batches(
        self, inputs: PieceTable, size: int, order: np.random.Generator | None
    ) -> list[Rows]:
        if not order:  # no step is taken, so only speed counts
            return [inputs.rows_of(np.array(n)) for n in passes_by_length(inputs.lengths.tolist())]
        numbers = order.permutation(len(inputs.lengths))
        pools = np.arange(len(numbers)) // (size * self._BATCHES_A_POOL)
        numbers = numbers[np.lexsort((inputs.lengths[numbers], pools))]
        cuts = [0]
        for end in inputs.counts[numbers].cumsum().tolist():
            if end - cuts[-1] >= size or end == len(inputs):
                cuts.append(end)
        rows = inputs.rows_of(numbers)
        filled = [rows[start:end] for start, end in pairwise(cuts)]
        return [filled[number] for number in order.permutation(len(filled))]

    def share(self, inputs: PieceTable, rows: Rows, rank: int, count: int) -> Rows:
        return inputs.rows_of(inputs.numbers_of(rows)[rank::count])

    def forward(self, inputs: PieceTable, rows: Rows) -> Tensor:
        pieces = [inputs.piece(number) for number in inputs.numbers_of(rows)]
        return (self.transformer.span_vectors(pieces, ends=self.ends) - self.centre) / self.scale
