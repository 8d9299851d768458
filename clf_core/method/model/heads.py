"""Heads turn vectors into scores. Here are the interface, and the typer's head."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from itertools import accumulate, chain, repeat
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from clf_core.fast.layers import applied, dropout
from clf_core.method.hierarchy.candidates import Floats
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.encoders import Unit
from clf_core.method.text.sentence import Sentence
from clf_core.support.errors import ClfError

_SUREST = 1e-6
_PLACES = 5  # the words before, first, last and after, and the span's length
_SHAPE_GAIN = 10  # or a few shapes would learn too slowly beside thousands of features
_LOWER_CASED = 0.1  # of the training sentences, so that text without capitals still works
_CASES, _LONGEST_SHAPE = 8, 6
SHAPES = _CASES * _LONGEST_SHAPE


class Calibration(NamedTuple):
    """Temperature scaling for the type, and Platt scaling for whether a span is a mention.

    A span is left out if its likeliest top-level type has a probability below `floor`. With
    `backs_off`, the answer is the deepest type with a probability above one half. If there is none,
    it is the likeliest top-level type, or with `gives_root` the root. Without `backs_off`, it is
    the likeliest node. Those two other ways serve models that earlier releases saved.
    """

    temperature: float = 1.0
    slope: float = 1.0
    shift: float = 0.0
    floor: float = 0.0
    backs_off: bool = False
    gives_root: bool = False


@dataclass(frozen=True, repr=False)
class Found:
    """One row a span. `start` and `end` count the words of the sentence, half-open."""

    sentence: NDArray[np.int64]
    start: NDArray[np.int64]
    end: NDArray[np.int64]
    exists: Floats  # the probability that it is a mention
    probabilities: Floats  # [span, node], given that it is

    def __len__(self) -> int:
        return len(self.sentence)

    @classmethod
    def among(
        cls, sentences: Sequence[Sentence], ranges: Tensor, exists: Tensor, probabilities: Tensor
    ) -> Self:
        """From `ranges` [span, 2] that count the words of all the sentences."""
        edges = np.cumsum([0, *map(len, sentences)])
        start, end = ranges.cpu().numpy().T
        sentence: NDArray[Any] = np.asarray(edges.searchsorted(start, "right")) - 1
        places = sentence, start - edges[sentence], end - edges[sentence]
        return cls(*places, exists.cpu().numpy(), probabilities.cpu().numpy())

    @classmethod
    def joined(cls, parts: Sequence[Self], nodes: int) -> Self:
        """In the order of the text, and a span before those inside it."""
        none = np.zeros(0, dtype=np.int64)
        empty = cls(none, none, none, np.zeros(0), np.zeros((0, nodes), np.float32))
        columns = zip(*(part.columns for part in (empty, *parts)), strict=True)
        whole = cls(*map(np.concatenate, columns))
        return whole.take(np.lexsort((-whole.end, whole.start, whole.sentence)))

    @property
    def columns(self) -> list[np.ndarray]:
        return [getattr(self, field.name) for field in fields(self)]

    @property
    def places(self) -> list[tuple[int, int, int]]:
        """Each span's sentence, start and end."""
        return list(zip(*(column.tolist() for column in self.columns[:3]), strict=True))

    def take(self, rows: np.ndarray) -> Self:
        return type(self)(*(column[rows] for column in self.columns))

    def without_overlaps(self, priority: Floats) -> Self:
        """Of spans that overlap, the one of highest `priority`."""
        taken: set[tuple[int, int]] = set()
        kept = np.zeros(len(self), dtype=bool)
        places = self.places
        for row in np.argsort(-priority, kind="stable").tolist():
            sentence, start, end = places[row]
            words = [(sentence, word) for word in range(start, end)]
            if taken.isdisjoint(words):
                taken.update(words)
                kept[row] = True
        return self.take(kept)

    def sureness(self, top_nodes: Floats) -> Floats:
        """The probability of being a mention of the likeliest top node. See `top_node_matrix`."""
        return self.exists * (self.probabilities @ top_nodes).max(1)

    def calibrated(self, calibration: Calibration) -> Self:
        temperature, slope, shift, *_ = calibration
        exists = (slope * torch.tensor(self.exists).double().logit(_SUREST) + shift).sigmoid()
        scores = torch.tensor(self.probabilities).clamp(min=1e-30).log() / temperature
        return replace(self, exists=exists.numpy(), probabilities=scores.softmax(1).numpy())


class Example(NamedTuple):
    """A sentence to train on. A row of weights says how far each output is allowed."""

    sentence: Sentence
    input: Any  # as the encoder prepared it
    marked: Sequence[Floats] | Floats  # a row for each span; for a head of tags, for each word
    unmarked: Floats | None = None  # the row for any other span, if the head finds spans
    importance: float = 1.0
    may_grow: bool = False  # whether a longer span around a marked one may be a mention

    @property
    def key(self) -> object:
        """All but the large `input`, which follows from the sentence and the encoder."""
        return self.sentence, *self[2:]


class Scored(NamedTuple):
    """A batch as a loss takes it. A row is a span, or a sentence of tags."""

    scores: Any
    weights: Tensor
    example: Tensor  # the number in the batch of each row's example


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


class TypeHead(Head):
    """With `shapes` it also sees letter case: `c-jun` is a gene, and `c-Jun` its protein."""

    kind = "types"
    unit = "spans"

    def __init__(
        self,
        size: int,
        hierarchy: Hierarchy,
        hidden_size: int = 512,
        dropout: float = 0.4,
        shapes: bool = False,
    ) -> None:
        super().__init__()
        self.sizes = {"hidden_size": hidden_size, "dropout": dropout, "shapes": shapes}
        self.dropout = dropout
        self.hidden = nn.Linear(size, hidden_size)
        self.output = nn.Linear(hidden_size, len(hierarchy))
        self.shapes = nn.Parameter(torch.zeros(_PLACES * SHAPES, hidden_size)) if shapes else None

    def types(self, vectors: Tensor, sentences: Sequence[Sentence] = ()) -> Tensor:
        hidden = applied(self.hidden, vectors)
        if self.shapes is not None:
            chances = torch.rand(len(sentences)).tolist() if self.training else repeat(1.0)
            rows = map(_shapes_in, sentences, (chance < _LOWER_CASED for chance in chances))
            numbers = torch.tensor([*chain(*rows)], dtype=torch.long, device=hidden.device)
            shapes = nn.functional.embedding(numbers.view(-1, _PLACES), self.shapes)
            hidden = hidden + _SHAPE_GAIN * shapes.sum(1)
        return self.output(dropout(hidden.relu(), self.dropout * self.training))

    def scored(self, vectors: Tensor, batch: Sequence[Example]) -> Scored:
        scores = self.types(vectors, [example.sentence for example in batch])
        counts = torch.tensor([len(example.marked) for example in batch], device=scores.device)
        weights = marked_weights(batch, scores.shape[1], scores.device)
        return Scored(scores, weights, torch.repeat_interleave(counts))


def _shapes_in(sentence: Sentence, lowered: bool) -> Iterator[int]:
    """For each span, its `_PLACES` rows in the table of shapes."""
    text, starts, ends = sentence.text, sentence.starts, sentence.ends
    for start, end, _ in sentence.spans:
        for place, at in enumerate((start - 1, start, end - 1, end)):
            word = text[starts[at] : ends[at]] if 0 <= at < len(starts) else "."
            yield place * SHAPES + word_shape(word.lower() if lowered else word)
        yield (_PLACES - 1) * SHAPES + min(end - start, SHAPES - 1)


@lru_cache(maxsize=100_000)
def word_shape(word: str) -> int:
    """A number for the word's letter case, digits and length."""
    if not word.isalnum():
        case = 0
    elif word.isdigit():
        case = 1
    elif not word.isalpha():
        case = 2 if word.islower() else 3
    elif word.isupper():
        case = 4
    elif word.istitle():
        case = 5
    else:
        case = 6 if word == word.lower() else 7
    return case * _LONGEST_SHAPE + min(len(word), _LONGEST_SHAPE) - 1
