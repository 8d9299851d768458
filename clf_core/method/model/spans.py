"""The tagger's head: it scores every short span as each node, and as "no mention".

So finding and typing are one choice, and are taught by the typer's own loss. "No mention" is the
last output. A range is a half-open pair of places among the words of a whole batch.

"Leeds" in "Leeds United" is no mention to a flat reading, and a city to a nested one. So "no
mention" has a second score, for a range inside a mention. Only sentences with nesting teach it.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from clf_core.fast.layers import applied, dropout
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.heads import (
    SHAPES,
    Example,
    FindingHead,
    Found,
    Scored,
    marked_ranges,
    marked_weights,
    sentence_of_each_word,
    word_shape,
)
from clf_core.method.text.sentence import Sentence
from clf_core.text.splitter import MOST_WORDS

_WORTH_TRAINING = 0.002  # an unmarked span that is less likely than this has nothing to teach
_WORTH_KEEPING = 0.1
_LENGTHS = 12  # that are told apart. Longer spans are too few to learn a vector for each length
_REACHES = (1, 2)  # how far away each convolution's neighbours are
_INPUT_DROPOUT, _DROPOUT = 1.75, 1.25  # times the head's own


class _Words(NamedTuple):
    """What each word adds to a span: as its first word, as its last, and as any of its words.

    The third kind is kept as a running sum, so that a span of any length takes two rows of it.
    """

    total: int
    hidden: Tensor  # [row, hidden]: the three kinds, and then a row for each length of span
    none: Tensor  # [row]: what goes straight to the score of "no mention"


class SpanHead(FindingHead):
    """No span of more than `longest` words is found, though one that is marked is still typed."""

    kind = "spans"

    def __init__(
        self,
        size: int,
        hierarchy: Hierarchy,
        hidden_size: int = 256,
        dropout: float = 0.2,
        longest: int = _LENGTHS,
    ) -> None:
        super().__init__()
        self.sizes = {"hidden_size": hidden_size, "dropout": dropout, "longest": longest}
        self.dropout, self.longest = dropout, longest
        self.neighbours = Neighbours(size, hidden_size, dropout)
        self.roles = nn.Linear(hidden_size, 3 * (hidden_size + 1))
        self.lengths = nn.Parameter(torch.zeros(min(longest, _LENGTHS), hidden_size))
        self.output = nn.Linear(hidden_size, len(hierarchy))
        self.none = nn.Linear(hidden_size, 1)
        self.none.bias.data.fill_(math.log(len(hierarchy)) + 4)  # 1 span in 50 is a mention
        self.none_inside = nn.Parameter(torch.zeros(hidden_size))  # added to `none`

    def types(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Tensor:
        return self.types_or_none(vectors, sentences)[:, :-1]

    def types_or_none(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Tensor:
        ranges = marked_ranges(sentences, vectors.device)
        return self._scores(self._words(vectors, sentences), ranges)

    def find(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Found:
        ranges = self._all_ranges(sentences, vectors.device)
        return _likeliest(sentences, ranges, self._scores(self._words(vectors, sentences), ranges))

    def find_nested(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Found:
        """Two levels: the outermost mentions, and then the likeliest mentions inside those."""
        words, ranges = self._words(vectors, sentences), self._all_ranges(sentences, vectors.device)
        outer = _likeliest(sentences, ranges, self._scores(words, ranges))
        first_words = np.cumsum([0, *map(len, sentences)])[outer.sentence, None]
        places = ranges.new_tensor(np.stack([outer.start, outer.end], 1) + first_words)
        ranges = ranges[_inside(ranges, places[torch.from_numpy(outer.exists > 0.5)])]
        scores = self._scores(words, ranges, inside=ranges.new_ones(len(ranges)))
        return Found.joined([outer, _likeliest(sentences, ranges, scores)], scores.shape[1] - 1)

    def scored(self, vectors: Tensor, batch: Sequence[Example]) -> Scored:
        """The marked spans, those others that the head does not yet rule out, and inner ones."""
        sentences, device = [example.sentence for example in batch], vectors.device
        words, example = self._words(vectors, sentences), sentence_of_each_word(sentences, device)
        marked, every = marked_ranges(sentences, device), self._all_ranges(sentences, device)
        with torch.no_grad():
            others = every[self._scores(words, every).softmax(1)[:, -1] < 1 - _WORTH_TRAINING]
        nested = _inside(marked, marked)
        others, overlaps, cuts = _apart_from(marked[~nested], others, len(vectors))
        with_nesting = torch.isin(example[every[:, 0]], example[marked[nested, 0]])
        inner = every[with_nesting]
        inner, *_ = _apart_from(marked, inner[_inside(inner, marked)], len(vectors))
        unmarked = torch.from_numpy(np.array([each.unmarked for each in batch])).to(device)
        allowed = unmarked[example[others[:, 0]]]
        may_grow = torch.tensor([each.may_grow for each in batch], device=device)
        allowed[cuts | (overlaps & ~may_grow[example[others[:, 0]]]), :-1] = 0
        ranges = torch.cat([marked, others, inner])
        inside = torch.cat([nested, nested.new_zeros(len(others)), nested.new_ones(len(inner))])
        scores = self._scores(words, ranges, self.dropout * self.training, inside)
        no_mention = functional.pad(allowed.new_ones(len(inner), 1), (scores.shape[1] - 1, 0))
        weights = torch.cat([marked_weights(batch, scores.shape[1], device), allowed, no_mention])
        return Scored(scores, weights, example[ranges[:, 0]])

    def _words(self, vectors: Tensor, sentences: Sequence[Sentence]) -> _Words:
        first, last, inside = applied(self.roles, self.neighbours(vectors, sentences)).chunk(3, 1)
        table = torch.cat([first, last, torch.zeros_like(inside[:1]), inside.cumsum(0)])
        return _Words(len(vectors), torch.cat([table[:, :-1], self.lengths]), table[:, -1])

    def _scores(
        self, words: _Words, ranges: Tensor, rate: float = 0.0, inside: Tensor | None = None
    ) -> Tensor:
        """[range, node + 1]. The hidden layer adds first word, last word, mean and length."""
        (start, end), count = ranges.T, words.total
        size, one = end - start, words.none.new_ones(len(ranges))
        length = 3 * count + size.clamp(max=len(self.lengths))
        rows = torch.stack([start, count + end - 1, 2 * count + end, 2 * count + start, length], 1)
        shares = torch.stack([one, one, one / size, -one / size, one], 1)
        hidden = functional.embedding_bag(rows, words.hidden, mode="sum", per_sample_weights=shares)
        hidden = dropout(hidden.relu_(), rate)
        direct = words.none[rows[:, :3]].sum(1) - words.none[rows[:, 3]]
        if inside is not None:
            direct = direct + inside * (hidden @ self.none_inside)
        return torch.cat([applied(self.output, hidden), self.none(hidden) + direct[:, None]], 1)

    def _all_ranges(self, sentences: Sequence[Sentence], device: torch.device) -> Tensor:
        lengths = torch.tensor(list(map(len, sentences)), device=device)
        limits = lengths.cumsum(0).repeat_interleave(lengths)  # where each word's sentence ends
        room = limits - torch.arange(len(limits), device=device)
        start, more = (torch.arange(self.longest, device=device) < room[:, None]).nonzero().T
        return torch.stack([start, start + more + 1], 1)


def longest_for(sentences: Iterable[Sentence], least: int = _LENGTHS) -> int:
    """Room for every marked span, and for new mentions that are a little longer."""
    sizes = (span.end - span.start for sentence in sentences for span in sentence.spans)
    return max(least, min(max(sizes, default=0) * 5 // 4, MOST_WORDS))


def _likeliest(sentences: Sequence[Sentence], ranges: Tensor, scores: Tensor) -> Found:
    # Most ranges fall short even if every node were as likely as their best.
    hopeful = scores[:, :-1].amax(1) - scores[:, -1] >= math.log(_WORTH_KEEPING / scores.shape[1])
    ranges, scores = ranges[hopeful], scores[hopeful]
    exists = 1 - scores.softmax(1)[:, -1]
    kept = exists >= _WORTH_KEEPING
    found = Found.among(sentences, ranges[kept], exists[kept], scores[kept, :-1].softmax(1))
    return found.without_overlaps(found.exists)


def _inside(ranges: Tensor, outer: Tensor) -> Tensor:
    """[range]: whether it lies within a longer range of `outer`."""
    within = (ranges[:, :1] >= outer[:, 0]) & (ranges[:, 1:] <= outer[:, 1])
    return (within & (ranges.diff() < outer.diff().T)).any(1)


def _apart_from(marked: Tensor, ranges: Tensor, words: int) -> tuple[Tensor, ...]:
    """The ranges that are not marked; whether each overlaps one that is; and whether it cuts it."""
    ranges = ranges[~torch.isin(*(each[:, 0] * words + each[:, 1] for each in (ranges, marked)))]
    opened, closed = (edge.bincount(minlength=words + 1).cumsum(0) for edge in marked.T)
    within = functional.pad(opened[:-1], (1, 0)) > closed  # [the edge before each word]
    return ranges, opened[ranges[:, 1] - 1] > closed[ranges[:, 0]], within[ranges].any(1)


class Neighbours(nn.Module):
    """Convolutions that mix each word's vector with its letter case and its neighbours'."""

    def __init__(self, size: int, width: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.dropout = dropout
        self.project = nn.Linear(size, width)
        # The encoder may be uncased, and capitals are the best sign of a name.
        self.word_shape = nn.Embedding(SHAPES, width)
        nn.init.normal_(self.word_shape.weight, std=0.5)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(len(_REACHES) + 1))
        self.filters = nn.ModuleList(nn.Linear(width, 3 * width) for _ in _REACHES)

    def forward(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Tensor:
        """[word, width]"""
        device, own_rate = vectors.device, self.dropout * self.training
        rate = _DROPOUT * own_rate
        shapes = torch.tensor([word_shape(w) for s in sentences for w in s.words], device=device)
        projected = applied(self.project, dropout(vectors, _INPUT_DROPOUT * own_rate))
        states = functional.gelu(projected + self.word_shape(shapes))
        sentence = sentence_of_each_word(sentences, device)
        for norm, filters, reach in zip(self.norms, self.filters, _REACHES, strict=False):
            before, own, after = applied(filters, dropout(norm(states), rate)).chunk(3, 1)
            same = (sentence[reach:] == sentence[:-reach])[:, None]
            edge = min(reach, len(states))
            own = own + functional.pad(before[:-reach] * same, (0, 0, edge, 0))
            own = own + functional.pad(after[reach:] * same, (0, 0, 0, edge))
            states = states + functional.gelu(own)
        return dropout(self.norms[-1](states), rate)
