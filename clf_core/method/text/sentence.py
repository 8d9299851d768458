"""The sentence that every model reads.

A *typer* gives types to spans that are marked already, so it reads a document `as_written`. A
*tagger* also finds the spans. It always splits the text into words itself, with `in_words`.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple, Self

from clf_core.text.document import Document, encodable
from clf_core.text.words import word_range, words_of


class Span(NamedTuple):
    """A half-open range of words."""

    start: int
    end: int
    labels: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Sentence:
    """Word n is `text[starts[n]:ends[n]]`. `file` numbers the corpus's file that it came from."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]
    spans: tuple[Span, ...] = ()
    file: int = 0

    @classmethod
    def of(cls, words: Sequence[str], spans: Iterable[Span] = (), file: int = 0) -> Self:
        edges = list(accumulate([len(word) + 1 for word in words], initial=0))
        starts, ends = array("i", edges[:-1]), array("i", [edge - 1 for edge in edges[1:]])
        return cls(" ".join(words), starts, ends, tuple(spans), file)

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in zip(self.starts, self.ends, strict=True)]

    def with_name(self, number: int, name: Sequence[str], before: Sequence[str] = ()) -> Self:
        """With other words for one span. A span that overlaps another stays as it is."""
        old, words = self.spans[number], self.words
        if sum(span.start < old.end and old.start < span.end for span in self.spans) > 1:
            return self
        shift = len(before) + len(name) - (old.end - old.start)
        spans = [
            Span(s.start + shift, s.end + shift, s.labels) if s.start >= old.end else s
            for s in self.spans
        ]
        spans[number] = Span(old.start + len(before), old.end + shift, old.labels)
        return self.of([*words[: old.start], *before, *name, *words[old.end :]], spans, self.file)

    def characters(self, span: Span) -> tuple[int, int]:
        return self.starts[span.start], self.ends[span.end - 1]

    def surface(self, span: Span) -> str:
        return self.text[slice(*self.characters(span))]


def as_written(document: Document) -> Sentence:
    """A span for each mention, with exactly its characters: a mention's edge also ends a word."""
    text, mentions = encodable(document.text), document.mentions
    _, starts, ends = words_of(text)
    opening, closing = {m.start for m in mentions}, {m.end for m in mentions}
    if not (opening.issubset(starts) and closing.issubset(ends)):
        pieces = pairwise(sorted({*starts, *ends, *opening, *closing}))
        kept = [(a, b) for a, b in pieces if a in opening or b in closing or text[a:b].strip()]
        starts, ends = [start for start, _ in kept], [end for _, end in kept]
    spans = (
        Span(bisect_left(starts, m.start), bisect_right(ends, m.end), m.labels) for m in mentions
    )
    return Sentence(text, array("i", starts), array("i", ends), tuple(spans), document.file)


def in_words(document: Document, *, trim: bool = True) -> Sentence:
    """Mentions are widened to whole words, and those of the same words pool their labels."""
    words = words_of(document.text)
    labels: dict[tuple[int, int], list[str]] = defaultdict(list)
    for mention in document.mentions if words.forms else ():
        place = word_range(words, mention)
        labels[trimmed(words.forms, *place) if trim else place] += mention.labels
    spans = (Span(*place, tuple(dict.fromkeys(labels[place]))) for place in sorted(labels))
    return Sentence.of(words.forms, spans, document.file)


def trimmed(words: list[str], start: int, end: int) -> tuple[int, int]:
    """Without a leading "the" or a trailing possessive, on which corpora disagree."""
    # A capital inside a sentence makes the article part of the name, as in The Hague.
    if end - start > 1 and words[start] in (("the", "The") if start == 0 else ("the",)):
        start += 1
    if end - start > 2 and words[end - 2 : end] == ["'", "s"]:
        end -= 2
    return start, end
