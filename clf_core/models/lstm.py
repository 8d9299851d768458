"""The paper's encoder: a BiLSTM on either context, and a character LSTM on the mention."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor, nn

from clf_core.corpus.document import Document
from clf_core.models.encoders import Encoder, Rows
from clf_core.models.mapped import Arrays, cached_tokens
from clf_core.models.pretrained import token_spans
from clf_core.models.weights import load_tensors, save_tensors
from clf_core.models.word_vectors import WordVectors

_BYTE_SIZE = 32
_REVISION = 1  # raise it when the same text and tokenizer would give other inputs


class LstmEncoder(Encoder):
    """Each context is `window` tokens that reach across the mention, so both see its words.

    Inputs have a fixed width, with zeros on the far side, because torch's LSTM is several times
    faster on a CPU without packing. The character LSTM reads UTF-8 bytes, so none is unknown.
    """

    kind = "lstm"
    vectors: Tensor

    def __init__(
        self,
        words: WordVectors,
        window: int = 12,
        context_size: int = 64,
        characters: int = 24,
        character_size: int = 96,
    ) -> None:
        super().__init__()
        self.tokenizer = words.tokenizer
        self.sizes = {
            "window": window,
            "context_size": context_size,
            "characters": characters,
            "character_size": character_size,
        }
        # Fixed, so that words unseen in training stay comparable with those seen. Row 0 pads.
        padded = torch.cat([torch.zeros_like(words.matrix[:1]), words.matrix])
        self.register_buffer("vectors", padded, persistent=False)
        self.left = nn.LSTM(padded.shape[1], context_size, batch_first=True, bidirectional=True)
        self.right = nn.LSTM(padded.shape[1], context_size, batch_first=True, bidirectional=True)
        self.bytes = nn.Embedding(257, _BYTE_SIZE, padding_idx=0)
        self.mention = nn.LSTM(_BYTE_SIZE, character_size, batch_first=True)
        self.size = 4 * context_size + character_size

    def prepare(
        self, parts: Sequence[Sequence[Document]], *, keep: bool = False
    ) -> NDArray[np.int32]:
        """[mention, left ids | right ids | bytes]. Each of the three ends at the mention."""
        sentences = [sentence for part in parts for sentence in part]
        if not keep:
            return self._arrays(sentences)["ids"]
        reader = [self.kind, _REVISION, self.tokenizer.to_str(), self.sizes]
        return cached_tokens(reader, sentences, ["ids"], lambda: self._arrays(sentences))["ids"]

    def _arrays(self, sentences: Sequence[Document]) -> Arrays:
        window, characters = self.sizes["window"], self.sizes["characters"]
        count = sum(len(sentence.mentions) for sentence in sentences)
        inputs = np.full((count, 2 * window + characters), -1, dtype=np.int32)
        row = 0
        tokenised = token_spans(self.tokenizer, sentences)
        for sentence, (ids, spans) in zip(sentences, tokenised, strict=True):
            for mention, (first, last) in zip(sentence.mentions, spans, strict=True):
                left = ids[max(0, last - window) : last]
                right = ids[first : first + window][::-1]
                spelling = list(sentence.surface(mention).encode(errors="replace")[:characters])
                for end, values in (window, left), (2 * window, right), (inputs.shape[1], spelling):
                    inputs[row, end - len(values) : end] = values
                row += 1
        inputs += 1
        return {"ids": inputs}

    def forward(self, inputs: NDArray[np.int32], rows: Rows) -> Tensor:
        window = self.sizes["window"]
        ids = torch.from_numpy(inputs[rows]).long().to(self.vectors.device)
        finals = [
            self.left(self.vectors[ids[:, :window]])[1][0],
            self.right(self.vectors[ids[:, window : 2 * window]])[1][0],
            self.mention(self.bytes(ids[:, 2 * window :]))[1][0],
        ]
        return torch.cat([direction for final in finals for direction in final], dim=1)

    def save(self, folder: Path) -> dict[str, int]:
        save_tensors(folder / "words.safetensors", {"matrix": self.vectors[1:]})
        (folder / "tokenizer.json").write_text(self.tokenizer.to_str(), encoding="utf-8")
        return self.sizes

    @classmethod
    def load(cls, folder: Path, sizes: dict[str, int]) -> Self:
        matrix = load_tensors(folder / "words.safetensors", "Save the model again.")["matrix"]
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        return cls(WordVectors(tokenizer, matrix), **sizes)
