"""The word vectors that the LSTMs start from: a transformer's input embeddings, or GloVe's."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from torch import Tensor

from clf_core.fast.transformer import Transformer
from clf_core.support.errors import InputError
from clf_core.support.keys import key_of
from clf_core.support.tensors import load_tensors, save_tensors

_UNKNOWN = "[UNK]"


@dataclass(frozen=True)
class WordVectors:
    """`matrix[i]` is the vector of the tokenizer's token i. Entries have unit variance."""

    tokenizer: Tokenizer
    matrix: Tensor

    @cached_property
    def key(self) -> str:
        return key_of(self.tokenizer.to_str(), self.matrix)

    def of_words(self, words: Sequence[str]) -> Tensor:
        """[word, size]: the mean over each word's tokens, or zero where it has none."""
        ids = [word.ids for word in self.tokenizer.encode_batch(words, add_special_tokens=False)]
        flat = torch.tensor([token for word in ids for token in word], dtype=torch.long)
        offsets = torch.tensor([0, *map(len, ids)]).cumsum(0)[:-1]
        return torch.nn.functional.embedding_bag(flat, self.matrix, offsets)

    def save(self, folder: Path) -> None:
        save_tensors(folder / "words.safetensors", {"matrix": self.matrix})
        (folder / "tokenizer.json").write_text(self.tokenizer.to_str(), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        matrix = load_tensors(folder / "words.safetensors", "Save the model again.")["matrix"]
        return cls(Tokenizer.from_file(str(folder / "tokenizer.json")), matrix)


def from_pretrained(pretrained: Transformer, size: int = 128) -> WordVectors:
    """The encoder's input embeddings, reduced to their first `size` principal components."""
    table = pretrained.model.get_input_embeddings().weight.detach().cpu()
    table = table - table.mean(0)
    _, axes = torch.linalg.eigh((table.T @ table).double())
    reduced = table @ axes[:, -size:].float()
    return WordVectors(pretrained.tokenizer, reduced / reduced.std())


def from_glove(path: str | Path) -> WordVectors:
    """A text file of a word and its numbers on each line. Unknown words get the zero vector."""
    import pandas as pd  # slow to import, and loading a model does without it

    expected = "A GloVe file has a word and then its numbers on each line, parted by spaces"
    try:
        table = pd.read_csv(
            path, sep=" ", header=None, quoting=csv.QUOTE_NONE, na_filter=False, dtype={0: str}
        ).drop_duplicates(subset=[0])
        matrix = torch.tensor(table.iloc[:, 1:].to_numpy(dtype="float32"))
    except (OSError, ValueError) as error:
        raise InputError(path, None, f"{str(error).strip()}. {expected}") from error
    if matrix.numel() < 2:
        raise InputError(path, None, f"it holds no vectors. {expected}")
    words = table[0].tolist()
    vocabulary = {_UNKNOWN: len(words)} | {word: row for row, word in enumerate(words)}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, unk_token=_UNKNOWN))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    if all(word == word.lower() for word in words):
        tokenizer.normalizer = normalizers.Lowercase()
    return WordVectors(tokenizer, torch.cat([matrix / matrix.std(), torch.zeros_like(matrix[:1])]))
