"""What every head offers, and what it is trained on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, ClassVar, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from clf_core.corpus.sentence import Sentence
from clf_core.hierarchy.readout import Floats
from clf_core.models.encoders.base import Unit
from clf_core.models.found import Found
from clf_core.support.errors import ClfError


class Example(NamedTuple):
    """A sentence to train on. A row of weights says how far each output is allowed."""

    sentence: Sentence
    input: Any  # as the encoder prepared it
    marked: Sequence[Floats] | Floats  # a row for each span; for a head of tags, for each word
    unmarked: Floats | None = None  # the row for any other span, if the head finds spans
    importance: float = 1.0


class Scored(NamedTuple):
    """A batch as a loss takes it. A row is a span, or a sentence of tags."""

    scores: Any
    weights: Tensor
    example: Tensor  # the number in the batch of each row's example
    words_in_mentions: Callable[[], Tensor] | None = None  # as many as the head expects


class Head(nn.Module, ABC):
    """`vectors` are always those of the sentences laid end to end, one for each `unit`."""

    kind: ClassVar[str]
    unit: ClassVar[Unit]
    sizes: dict[str, Any]  # the keywords that make the same head again

    @abstractmethod
    def types(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Tensor:
        """[span, node]: the scores of the spans that the sentences mark."""

    @abstractmethod
    def scored(self, vectors: Tensor, batch: Sequence[Example]) -> Scored: ...


class FindingHead(Head):
    """A head that can also find spans, which makes its model a tagger."""

    unit = "words"

    @abstractmethod
    def find(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Found: ...

    def find_nested(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Found:
        raise ClfError("this tagger cannot find nested mentions. Train one anew with `clf train`.")

    @abstractmethod
    def relabelled(
        self, vectors: Tensor, batch: Sequence[Example], boldness: float
    ) -> list[Example]:
        """With Jie et al.'s q for weights: this head's belief, given what the annotation allows.

        The belief in a mention, as against none, is multiplied by `boldness`.
        """


def marked_ranges(sentences: Sequence[Sentence], device: torch.device) -> Tensor:
    """[span, 2]: where the marked spans lie among the words of all the sentences."""
    placed = zip(accumulate(map(len, sentences), initial=0), sentences, strict=False)
    ranges = [(at + span.start, at + span.end) for at, each in placed for span in each.spans]
    return torch.tensor(ranges, dtype=torch.long, device=device).view(-1, 2)


def sentence_of_each_word(sentences: Sequence[Sentence], device: torch.device) -> Tensor:
    return torch.repeat_interleave(torch.tensor(list(map(len, sentences)), device=device))


def marked_weights(batch: Sequence[Example], outputs: int, device: torch.device) -> Tensor:
    rows = np.array([row for example in batch for row in example.marked], dtype=np.float32)
    return torch.from_numpy(rows.reshape(-1, outputs)).to(device)
