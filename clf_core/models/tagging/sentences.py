"""From annotated text to tokens and flat spans, which is all that BIOES can express."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from clf_core.corpus.document import Document
from clf_core.models.tagging.tags import Span

# Only the plain space separates: some tokens of the Chinese corpora are other Unicode spaces.
_GIVEN_TOKEN = re.compile(r"[^ ]+")
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Han: a token a character
_RAW_TOKEN = re.compile(rf"[^\W{_UNSPACED}]+|\S")


@dataclass(frozen=True)
class Sentence:
    tokens: tuple[str, ...]
    spans: tuple[Span, ...] = ()

    def surface(self, span: Span) -> str:
        return " ".join(self.tokens[span.start : span.end])


def is_tokenised(documents: Iterable[Document]) -> bool:
    """Whether the text came as tokens, judged by every mention having spaces around it."""
    return all(
        document.text[mention.start - 1 : mention.start] in ("", " ")
        and document.text[mention.end : mention.end + 1] in ("", " ")
        for document in documents
        for mention in document.mentions
    )


def token_offsets(text: str, tokenised: bool) -> list[tuple[int, int]]:
    return [match.span() for match in (_GIVEN_TOKEN if tokenised else _RAW_TOKEN).finditer(text)]


def to_sentence(document: Document, tokenised: bool) -> Sentence:
    """A mention is widened to whole tokens and takes its first label. Of mentions that overlap,
    the one that starts first is kept, and then the longest."""
    offsets = token_offsets(document.text, tokenised)
    starts, ends = [start for start, _ in offsets], [end for _, end in offsets]
    spans: list[Span] = []
    for mention in sorted(document.mentions, key=lambda mention: (mention.start, -mention.end)):
        first, last = bisect_right(ends, mention.start), bisect_left(starts, mention.end)
        if mention.labels and (spans[-1].end if spans else 0) <= first < last:
            spans.append(Span(first, last, mention.labels[0]))
    return Sentence(tuple(document.text[start:end] for start, end in offsets), tuple(spans))
