"""The typing paper's encoder: a BiLSTM on either context, and a character LSTM on the mention."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from clf_core.corpus.sentence import Sentence
from clf_core.models.encoders.base import Encoder, Sizes, Unit, with_ranges
from clf_core.models.encoders.word_vectors import WordVectors
from clf_core.models.pretrained.transformer import tokenised

Ids = NDArray[np.int32]
_BYTE_SIZE = 32


class ContextLstm(Encoder):
    """Each context is `window` tokens that reach across the mention, so both see its words.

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
        context_size: int = 64,
        characters: int = 24,
        character_size: int = 96,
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
        finals = [
            self.left(self.vectors[left])[1][0],
            self.right(self.vectors[right])[1][0],
            self.mention(self.bytes(spelling))[1][0],
        ]
        return torch.cat([direction for final in finals for direction in final], dim=1)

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
