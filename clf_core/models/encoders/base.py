"""What every encoder offers. Any of them works with any head."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

import numpy as np
from torch import Tensor, nn

from clf_core.corpus.sentence import Sentence
from clf_core.models.pretrained.transformer import Marked
from clf_core.support.errors import ClfError

Unit = Literal["spans", "words"]
Sizes = dict[str, int]


class Encoder(nn.Module, ABC):
    """Gives a vector of `size` numbers to each marked span or to each word, as `unit` says."""

    kind: ClassVar[str]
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

    @abstractmethod
    def save(self, folder: Path) -> Sizes:
        """Write what is not among the module's own weights; return the sizes that `load` takes."""

    @classmethod
    @abstractmethod
    def load(cls, folder: Path, unit: Unit, sizes: Sizes) -> Self: ...

    def length(self, prepared: Any) -> int:
        """A measure of the work that one input takes, for making batches."""
        return len(prepared)

    def standardise(self, inputs: Sequence[Any]) -> None:
        """Shown the training inputs, before training."""

    def use_int8(self) -> None:
        """Predict in 8-bit integers from now on."""
        raise ClfError(f"int8 is for transformers, not the {self.kind} encoder. Leave int8 out.")


def with_ranges(sentences: Sequence[Sentence], unit: Unit) -> list[Marked]:
    """Each text, with the characters of each of its spans or words."""
    if unit == "words":
        return [(s.text, np.array([s.starts, s.ends], dtype=int).T) for s in sentences]
    ranges = ([s.characters(span) for span in s.spans] for s in sentences)
    return [
        (s.text, np.array(own, dtype=int).reshape(-1, 2))
        for s, own in zip(sentences, ranges, strict=True)
    ]
