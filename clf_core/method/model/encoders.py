"""Encoders turn sentences into vectors. Here are the interface, and a pretrained transformer."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

import numpy as np
import torch
from torch import Tensor, nn

from clf_core.fast.features import Features, features_of
from clf_core.fast.hub import load_saved
from clf_core.fast.transformer import Marked, Pooling, Transformer, Window
from clf_core.method.text.sentence import Sentence

Unit = Literal["spans", "words"]
Sizes = dict[str, int]
_LEAST_SCALE = 0.05  # some features are constant
_ROWS_TO_STANDARDISE = 20_000


class Encoder(nn.Module, ABC):
    """Gives a vector of `size` numbers to each marked span or to each word, as `unit` says."""

    kind: ClassVar[str] = "own"
    prefers_like_lengths: ClassVar[bool] = False  # whether such batches are much faster
    size: int

    def __init__(self, unit: Unit) -> None:
        super().__init__()
        self.unit = unit

    @abstractmethod
    def prepare(self, sentences: Sequence[Sentence], *, keep: bool = False) -> list[Any]:
        """Each sentence's input: the work that training cannot change. `keep` may cache it."""

    @abstractmethod
    def forward(self, inputs: Sequence[Any]) -> Tensor:
        """[span or word, size], for the inputs' sentences laid end to end."""

    def save(self, folder: Path) -> Sizes:
        """Write what is not among the module's own weights; return the sizes that `load` takes."""
        return {}

    @classmethod
    def load(cls, folder: Path, unit: Unit, sizes: Sizes) -> Self:
        return cls(unit)

    def length(self, prepared: Any) -> int:
        """A measure of the work that one input takes, for making batches."""
        return len(prepared)

    def standardise(self, inputs: Sequence[Any]) -> None:
        """Shown the training inputs, before training."""


def with_ranges(sentences: Sequence[Sentence], unit: Unit) -> list[Marked]:
    """Each text, with the characters of each of its spans or words."""
    if unit == "words":
        return [(s.text, np.array([s.starts, s.ends], dtype=int).T) for s in sentences]
    ranges = ([s.characters(span) for span in s.spans] for s in sentences)
    return [
        (s.text, np.array(own, dtype=int).reshape(-1, 2))
        for s, own in zip(sentences, ranges, strict=True)
    ]


class TransformerEncoder(Encoder):
    """Ours: a pretrained transformer in place of the papers' LSTMs.

    A word's vector is the mean of its tokens in the first, the middle and the last layer. A span's
    also has the token on either side of it, and with `ends` its own first and last token.
    """

    centre: Tensor
    scale: Tensor

    def __init__(self, transformer: Transformer, unit: Unit, *, ends: bool = True) -> None:
        super().__init__(unit)
        self.transformer = transformer
        self.pooling: Pooling = "depths" if unit == "words" else "ends" if ends else "mean"
        self.size = transformer.size(self.pooling)
        self.register_buffer("centre", torch.zeros(self.size))
        self.register_buffer("scale", torch.ones(self.size))

    def save(self, folder: Path) -> Sizes:
        self.transformer.save(folder)
        return {"window": self.transformer.window, "ends": int(self.pooling == "ends")}

    @classmethod
    def load(cls, folder: Path, unit: Unit, sizes: Sizes) -> Self:
        return cls(load_saved(folder, sizes["window"]), unit, ends=bool(sizes.get("ends")))


class FrozenEncoder(TransformerEncoder):
    """The transformer runs in `prepare`, so an epoch costs only the head."""

    kind = "frozen"
    mixed_precision = False  # for the vectors that are kept in the cache

    def prepare(self, sentences: Sequence[Sentence], *, keep: bool = False) -> list[Features]:
        self.transformer.model.to(self.centre.device)
        texts, mixed = with_ranges(sentences, self.unit), self.mixed_precision
        return features_of(self.transformer, texts, self.pooling, keep=keep, mixed=mixed)

    def forward(self, inputs: Sequence[Features]) -> Tensor:
        features = torch.from_numpy(np.concatenate(inputs)).to(self.centre.device).float()
        return features.sub_(self.centre).div_(self.scale)

    def standardise(self, inputs: Sequence[Features]) -> None:
        """A few of a transformer's features are far larger than the rest."""
        if self.centre.any():  # a trained head expects the scale that it was trained on
            return
        step = 1 + sum(map(len, inputs)) // _ROWS_TO_STANDARDISE
        some = torch.from_numpy(np.concatenate(inputs[::step])).float()
        self.centre.copy_(some.mean(0))
        self.scale.copy_(some.std(0, correction=0) + _LEAST_SCALE)


class FineTunedEncoder(TransformerEncoder):
    """Trains its own copy of the transformer. It may start from a trained frozen model."""

    kind = "finetuned"
    prefers_like_lengths = True
    with_dropout = True

    def __init__(self, transformer: Transformer, unit: Unit, *, ends: bool = True) -> None:
        own = copy.deepcopy(transformer.model)
        super().__init__(
            Transformer(own, transformer.tokenizer, transformer.window), unit, ends=ends
        )
        self.pretrained = own  # the optimizer knows its weights by this name

    def prepare(self, sentences: Sequence[Sentence], *, keep: bool = False) -> list[list[Window]]:
        return self.transformer.windows(with_ranges(sentences, self.unit))

    def forward(self, inputs: Sequence[list[Window]]) -> Tensor:
        windows = [window for own in inputs for window in own]
        return (self.transformer.vectors(windows, self.pooling) - self.centre) / self.scale

    def length(self, prepared: list[Window]) -> int:
        return sum(len(window.ids) for window in prepared)

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self.pretrained.train(mode and self.with_dropout)
        return self
