"""The two papers' own encoders. Both start from pretrained word vectors."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from clf_core.fast.features import features_of
from clf_core.fast.hub import load_saved
from clf_core.fast.layers import dropout, is_mixed
from clf_core.fast.transformer import Transformer, tokenised
from clf_core.fast.word_vectors import WordVectors
from clf_core.method.model.encoders import Encoder, Sizes, Unit, with_ranges
from clf_core.method.text.sentence import Sentence
from clf_core.support.storage import write_json

Ids = NDArray[np.int32]
_BYTE_SIZE = 32
_CONTEXT_DROPOUT = 0.3  # of the word vectors
HIDDEN = 100  # in each direction
LETTER_HIDDEN = 25  # likewise
LETTER_WIDTH = 25
MOST_LETTERS = 8  # that each direction reads: a word's last, or its first
DROPOUT = 0.5
PADDING, UNSEEN = 0, 1


class ContextLstm(Encoder):
    """Abhishek et al., section 3.2.1: a BiLSTM on either context, and an LSTM on the letters.

    A context has `window` tokens. The left one ends at the mention's last token, and the right one
    starts at its first.

    Inputs have a fixed width, with zeros on the far side, because torch's LSTM is several times
    faster on a CPU without packing. The character LSTM reads UTF-8 bytes, so none is unknown.
    """

    kind = "lstm"
    vectors: Tensor

    def __init__(
        self,
        words: WordVectors,
        unit: Unit,
        window: int = 12,
        context_size: int = 128,
        characters: int = 24,
        character_size: int = 128,
    ) -> None:
        super().__init__(unit)
        self.words, self.window, self.characters = words, window, characters
        # Fixed, so that words unseen in training stay comparable with those seen. Row 0 pads.
        padded = torch.cat([torch.zeros_like(words.matrix[:1]), words.matrix])
        self.register_buffer("vectors", padded, persistent=False)
        self.left = nn.LSTM(padded.shape[1], context_size, batch_first=True, bidirectional=True)
        self.right = nn.LSTM(padded.shape[1], context_size, batch_first=True, bidirectional=True)
        self.bytes = nn.Embedding(257, _BYTE_SIZE, padding_idx=0)
        self.mention = nn.LSTM(_BYTE_SIZE, character_size, batch_first=True)
        self.size = 4 * context_size + character_size

    def prepare(self, sentences: Sequence[Sentence], *, keep: bool = False) -> list[Ids]:
        """[mention, left ids | right ids | bytes]. Each of the three ends at the mention."""
        texts, window, inputs = with_ranges(sentences, self.unit), self.window, []
        in_tokens = tokenised(self.words.tokenizer, texts)
        for (text, characters), (ids, tokens) in zip(texts, in_tokens, strict=True):
            rows = np.full((len(tokens), 2 * window + self.characters), -1, dtype=np.int32)
            for row, (start, end), (first, last) in zip(rows, characters, tokens, strict=True):
                left = ids[max(0, last - window) : last]
                right = ids[first : first + window][::-1]
                spelling = list(text[start:end].encode()[: self.characters])
                for stop, values in (window, left), (2 * window, right), (len(row), spelling):
                    row[stop - len(values) : stop] = values
            inputs.append(rows + 1)
        return inputs

    def forward(self, inputs: Sequence[Ids]) -> Tensor:
        ids = torch.from_numpy(np.concatenate(inputs)).long().to(self.vectors.device)
        left, right, spelling = ids.split([self.window, self.window, self.characters], dim=1)
        rate = _CONTEXT_DROPOUT * self.training
        with torch.autocast("cpu", torch.bfloat16, enabled=is_mixed(ids.device)):  # twice as fast
            finals = [
                self.left(dropout(self.vectors[left], rate))[1][0],
                self.right(dropout(self.vectors[right], rate))[1][0],
                self.mention(self.bytes(spelling))[1][0],
            ]
        return torch.cat([direction for final in finals for direction in final], dim=1).float()

    def save(self, folder: Path) -> Sizes:
        self.words.save(folder)
        return {
            "window": self.window,
            "context_size": self.left.hidden_size,
            "characters": self.characters,
            "character_size": self.mention.hidden_size,
        }

    @classmethod
    def load(cls, folder: Path, unit: Unit, sizes: Sizes) -> Self:
        return cls(WordVectors.load(folder), unit, **sizes)


class Vocabulary(NamedTuple):
    """The words and letters seen twice in training. The rest share `UNSEEN`, and so train it."""

    words: dict[str, int]
    letters: dict[str, int]

    @classmethod
    def of(cls, sentences: Iterable[Sentence]) -> Self:
        def numbered(items: Iterable[str]) -> dict[str, int]:
            repeated = (item for item, count in Counter(items).items() if count > 1)
            return {item: number for number, item in enumerate(repeated, UNSEEN + 1)}

        words = [word for sentence in sentences for word in sentence.words]
        return cls(numbered(map(str.lower, words)), numbered("".join(words)))

    def ids(self, word: str) -> list[int]:
        """The word's id, its last letters forwards, and its first letters backwards."""
        ids = [self.words.get(word.lower(), UNSEEN)]
        for letters in word[-MOST_LETTERS:], word[:MOST_LETTERS][::-1]:
            ids += [PADDING] * (MOST_LETTERS - len(letters))
            ids += (self.letters.get(letter, UNSEEN) for letter in letters)
        return ids


class Input(NamedTuple):
    vectors: np.ndarray  # [word, size], frozen
    ids: np.ndarray  # [word, as `Vocabulary.ids`]
    spans: list[tuple[int, int]]


class BiLstm(Encoder):
    """The encoder of Jie et al., at the sizes that section 2 of their supplement gives.

    It reads each word's frozen vector from `source`, plus a learnt offset, beside its spelling.
    The offset starts at zero. So the word vectors are tuned, and yet a word that training never
    saw keeps its pretrained one. A span's vector joins those of its first and last word.
    """

    kind = "bilstm"
    prefers_like_lengths = True

    def __init__(
        self, source: WordVectors | Transformer, vocabulary: Vocabulary, unit: Unit
    ) -> None:
        super().__init__(unit)
        self.source, self.vocabulary = source, vocabulary
        if isinstance(source, WordVectors):
            width = source.matrix.shape[1]
        else:
            width = source.model.config.hidden_size
        self.offsets = nn.Embedding(len(vocabulary.words) + UNSEEN + 1, width)
        nn.init.zeros_(self.offsets.weight)
        self.letters = nn.Embedding(len(vocabulary.letters) + UNSEEN + 1, LETTER_WIDTH)
        self.spellers = _lstm_pair(LETTER_WIDTH, LETTER_HIDDEN)
        self.readers = _lstm_pair(width + 2 * LETTER_HIDDEN, HIDDEN)
        self.size = 2 * HIDDEN if unit == "words" else 4 * HIDDEN

    def prepare(self, sentences: Sequence[Sentence], *, keep: bool = False) -> list[Input]:
        numbers: dict[str, int] = {}
        rows = [[numbers.setdefault(word, len(numbers)) for word in s.words] for s in sentences]
        ids = np.array([self.vocabulary.ids(word) for word in numbers], dtype=np.int32)
        if isinstance(self.source, WordVectors):
            table = self.source.of_words(list(numbers)).half().numpy()
            vectors = [table[own] for own in rows]
        else:
            self.source.model.to(self.offsets.weight.device)
            depths = features_of(self.source, with_ranges(sentences, "words"), "depths", keep=keep)
            vectors = list(map(_mean_of_depths, depths))
        spans = ([(span.start, span.end) for span in s.spans] for s in sentences)
        return list(map(Input, vectors, (ids[own] for own in rows), spans))

    def forward(self, inputs: Sequence[Input]) -> Tensor:
        device, rate = self.offsets.weight.device, DROPOUT * self.training
        vectors = torch.from_numpy(np.concatenate([each.vectors for each in inputs])).to(device)
        ids = torch.from_numpy(np.concatenate([each.ids for each in inputs])).long().to(device)
        letters = self.letters(ids[:, 1:]).chunk(2, dim=1)
        spelt = [lstm(own)[0][:, -1] for lstm, own in zip(self.spellers, letters, strict=True)]
        words = torch.cat([vectors.float() + self.offsets(ids[:, 0]), *spelt], 1)
        lengths = [len(each.ids) for each in inputs]
        states = dropout(self._read_both_ways(dropout(words, rate), lengths), rate)
        if self.unit == "words":
            return states
        starts = zip(accumulate(lengths, initial=0), inputs, strict=False)
        ends = [(at + start, at + end - 1) for at, each in starts for start, end in each.spans]
        return states[torch.tensor(ends, dtype=torch.long).view(-1, 2)].flatten(1)

    def length(self, prepared: Input) -> int:
        return len(prepared.ids)

    def save(self, folder: Path) -> Sizes:
        self.source.save(folder)
        write_json(folder / "vocabulary.json", self.vocabulary._asdict())
        return {} if isinstance(self.source, WordVectors) else {"window": self.source.window}

    @classmethod
    def load(cls, folder: Path, unit: Unit, sizes: Sizes) -> Self:
        source = load_saved(folder, sizes["window"]) if sizes else WordVectors.load(folder)
        return cls(
            source, Vocabulary(**json.loads((folder / "vocabulary.json").read_bytes())), unit
        )

    def _read_both_ways(self, words: Tensor, lengths: list[int]) -> Tensor:
        """Two one-way LSTMs on padded sentences: only that form has a fused kernel on a CPU."""
        sizes = torch.tensor(lengths, device=words.device)[:, None]
        steps, starts = torch.arange(max(lengths), device=words.device), sizes.cumsum(0) - sizes
        real = (steps < sizes).flatten().nonzero()[:, 0]
        orders = starts + steps.minimum(sizes - 1), starts + (sizes - 1 - steps).clamp(min=0)
        states = []
        for lstm, order in zip(self.readers, orders, strict=True):
            read = lstm(torch.embedding(words, order))[0].flatten(0, 1)
            # Reading in either order twice gives the words' own order back.
            states.append(read.index_select(0, real[order.flatten()[real]]))
        return torch.cat(states, 1)


def _lstm_pair(width: int, hidden: int) -> nn.ModuleList:
    return nn.ModuleList(nn.LSTM(width, hidden, batch_first=True) for _ in range(2))


def _mean_of_depths(features: np.ndarray) -> np.ndarray:
    depths = torch.from_numpy(features).float().unflatten(1, (3, -1))
    return torch.layer_norm(depths, depths.shape[2:]).mean(1).half().numpy()
