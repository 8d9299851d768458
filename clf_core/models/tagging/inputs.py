"""Sentences as tensors, laid end to end, and batches of similar length cut from them."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

Tokens = Sequence[str]
PADDING, UNSEEN = 0, 1
# Each direction of the character LSTM reads the letters nearest to the end at which it stops.
MOST_LETTERS = 8


@dataclass(frozen=True)
class Vocabulary:
    """The words and letters that training saw twice. The rest share `UNSEEN`, which so gets
    trained too."""

    words: tuple[str, ...]
    letters: tuple[str, ...]
    spelling_width: int

    @classmethod
    def of(cls, sentences: Iterable[Tokens]) -> "Vocabulary":
        tokens = [token for sentence in sentences for token in sentence]
        width = min(MOST_LETTERS, max(map(len, tokens), default=1))
        return cls(_repeated(map(str.lower, tokens)), _repeated("".join(tokens)), width)

    def word_ids(self, words: Iterable[str]) -> Tensor:
        ids = {word: number for number, word in enumerate(self.words, UNSEEN + 1)}
        return torch.tensor([ids.get(word.lower(), UNSEEN) for word in words])

    def spellings(self, words: Iterable[str]) -> Tensor:
        """(words, 2, width): the last letters forwards and the first ones backwards, each padded
        on the left so that an LSTM's last state is the one wanted."""
        ids = {letter: number for number, letter in enumerate(self.letters, UNSEEN + 1)}

        def spell(word: str) -> list[int]:
            known = [ids.get(letter, UNSEEN) for letter in word[-self.spelling_width :]]
            return [PADDING] * (self.spelling_width - len(known)) + known

        return torch.tensor([[spell(word), spell(word[::-1])] for word in words])


class Features(NamedTuple):
    """Frozen vectors: token n, counted through all sentences, has `table[rows[n]]`."""

    table: Tensor
    rows: Tensor


class Batch(NamedTuple):
    positions: Tensor  # (B, T) each token's number in the text; padding repeats the last token
    lengths: Tensor  # (B), on the CPU
    mask: Tensor  # (B, T)
    features: Tensor  # (B, T, D)
    words: Tensor  # (B, T)
    spellings: Tensor  # (distinct words, 2, width)
    spelling_rows: Tensor  # (B, T)


class EncodedText:
    def __init__(
        self, sentences: Sequence[Tokens], vocabulary: Vocabulary, features: Features
    ) -> None:
        forms: dict[str, int] = {}
        numbers = [forms.setdefault(token, len(forms)) for tokens in sentences for token in tokens]
        self.forms, self.features = torch.tensor(numbers), features
        self.words, self.spellings = vocabulary.word_ids(forms), vocabulary.spellings(forms)
        self.lengths = torch.tensor([len(tokens) for tokens in sentences])
        self.starts = self.lengths.cumsum(0) - self.lengths

    def __len__(self) -> int:
        return len(self.lengths)

    def batch(self, members: Sequence[int], device: torch.device | str) -> Batch:
        chosen = torch.tensor(members)
        lengths = self.lengths[chosen]
        steps, last = torch.arange(int(lengths.max())), lengths[:, None] - 1
        positions = self.starts[chosen, None] + steps.minimum(last)
        forms = self.forms[positions]
        distinct, spelling_rows = forms.unique(return_inverse=True)
        features = torch.embedding(self.features.table, self.features.rows[positions]).float()
        parts = steps <= last, features, self.words[forms], self.spellings[distinct], spelling_rows
        return Batch(positions.to(device), lengths, *(part.to(device) for part in parts))

    def groups(self, members: Iterable[int], tokens: int, seed: str = "") -> list[list[int]]:
        """`members` in shuffled groups of similar length, each of at most `tokens` padded tokens
        or of one sentence."""
        generator, lengths = random.Random(seed), self.lengths.tolist()
        groups: list[list[int]] = []
        width = 0
        # The jitter mixes neighbouring lengths, so that groups differ from epoch to epoch.
        for member in sorted(members, key=lambda n: lengths[n] * generator.uniform(0.9, 1.1)):
            width = max(width, lengths[member])
            if not groups or (len(groups[-1]) + 1) * width > tokens:
                groups.append([])
                width = lengths[member]
            groups[-1].append(member)
        generator.shuffle(groups)
        return groups


def _repeated(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(item for item, count in Counter(items).items() if count > 1)
