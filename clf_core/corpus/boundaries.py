"""Mentions as ranges of words, and the policy for those that one tag a word cannot hold.

- A boundary inside a word moves out to the word's edge.
- A leading "the" and a trailing possessive are trimmed, since corpora disagree on them.
- Of mentions that nest or overlap, the longest gives the boundaries.
- A discontinuous mention gives none.

A mention that gives no boundaries still teaches its type, and its words are never taken for `O`.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from clf_core.corpus.document import Document, Mention
from clf_core.corpus.words import Words, words_of


class WordSpan(NamedTuple):
    """A half-open range of words. `flat` ones never overlap, and give the tags."""

    first: int
    last: int
    labels: tuple[str, ...]
    flat: bool


@dataclass(frozen=True)
class Worded:
    """A sentence as the tagger sees it."""

    sentence: Document
    words: Words
    spans: tuple[WordSpan, ...]

    def __len__(self) -> int:
        return len(self.words.forms)

    def characters(self, first: int, last: int) -> tuple[int, int]:
        return self.words.starts[first], self.words.ends[last - 1]


def in_words(sentence: Document) -> Worded:
    """Mentions of the same words become one span with all their labels."""
    words = words_of(sentence.text)
    labels: dict[tuple[int, int], list[str]] = defaultdict(list)
    continuous = set()
    for mention in sentence.mentions if words.forms else ():
        place = trimmed(words, *word_range(words, mention))
        labels[place] += mention.labels
        if not _has_a_gap(sentence, mention):
            continuous.add(place)
    taken: set[int] = set()
    spans = []
    for first, last in sorted(labels, key=lambda place: (place[0] - place[1], place)):
        if flat := (first, last) in continuous and taken.isdisjoint(range(first, last)):
            taken.update(range(first, last))
        spans.append(WordSpan(first, last, tuple(dict.fromkeys(labels[first, last])), flat))
    return Worded(sentence, words, tuple(sorted(spans)))


def word_range(words: Words, mention: Mention) -> tuple[int, int]:
    """The words that a mention touches. One that touches none, as a space, takes the next."""
    first = min(bisect_right(words.ends, mention.start), len(words.forms) - 1)
    return first, max(bisect_left(words.starts, mention.end), first + 1)


def trimmed(words: Words, first: int, last: int) -> tuple[int, int]:
    forms = words.forms
    # A capital inside a sentence makes the article part of the name, as in The Hague.
    if last - first > 1 and forms[first] in (("the", "The") if first == 0 else ("the",)):
        first += 1
    if last - first > 2 and forms[last - 2 : last] == ["'", "s"]:
        last -= 2
    return first, last


def _has_a_gap(sentence: Document, mention: Mention) -> bool:
    gaps = pairwise(sorted(mention.fragments))
    return any(sentence.text[end:start].strip() for (_, end), (start, _) in gaps)
