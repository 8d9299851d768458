"""Seeded splits, caps, and the removal of held-out sentences from training."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from clf_core.method.text.sentence import Sentence
from clf_core.text.document import Document

HELD_OUT_SHARE = 0.15
T = TypeVar("T")
_NOT_WORDING = re.compile(r"-[lr][rcs]b-|[\W_]")


def shuffled(texts: Sequence[str], seed: int) -> list[int]:
    """An order that depends on the texts alone, and so stays put when others are added."""
    seeded = (f"{seed} {text}".encode(errors="replace") for text in texts)
    ranks = [hashlib.blake2b(content, digest_size=8).digest() for content in seeded]
    return sorted(range(len(texts)), key=ranks.__getitem__)


def hold_out(
    groups: Sequence[Sequence[Document]], parts: int, seed: int
) -> list[tuple[Document, ...]]:
    """The rest, and then `parts` parts of 15% of the groups each. No group is divided."""
    order = shuffled([" ".join(sentence.text for sentence in group) for group in groups], seed)
    size = max(1, round(HELD_OUT_SHARE * len(groups))) if len(groups) > parts else 0
    chosen = [order[parts * size :], *(order[n * size : (n + 1) * size] for n in range(parts))]
    return [tuple(s for index in sorted(indices) for s in groups[index]) for indices in chosen]


def wording(text: str) -> str:
    """A sentence less case, spacing and punctuation, on which corpora of one source disagree."""
    return _NOT_WORDING.sub("", text.casefold()) or text


def sentence_hash(text: str) -> str:
    """By which a model knows a sentence that it has learnt. Saved models hold these."""
    return hashlib.blake2b(wording(text).encode(errors="replace"), digest_size=8).hexdigest()


def hashes_of(sentences: Iterable[Document | Sentence]) -> frozenset[str]:
    return frozenset(sentence_hash(sentence.text) for sentence in sentences)


def without_leaks(train: Iterable[Document], held_out: set[str]) -> tuple[Document, ...]:
    return tuple(sentence for sentence in train if wording(sentence.text) not in held_out)
