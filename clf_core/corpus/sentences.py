"""Cutting a text into sentences without cutting a mention."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

import sentencex

from clf_core.corpus.document import Document, Mention, encodable


def split_sentences(document: Document) -> list[Document]:
    """Each mention lands whole in one sentence. Mentions in text order stay in that order."""
    text = document.text
    cuts = [0, *_cuts_outside_mentions(document), len(text)]
    held: list[list[Mention]] = [[] for _ in cuts]
    for mention in document.mentions:
        held[bisect_right(cuts, mention.start) - 1].append(mention)
    sentences = []
    for (start, end), mentions in zip(pairwise(cuts), held, strict=False):
        piece = text[start:end]
        if mentions or piece.strip():
            first = min([end - len(piece.lstrip()), *(mention.start for mention in mentions)])
            last = max([start + len(piece.rstrip()), *(mention.end for mention in mentions)])
            moved = tuple(_shifted(mention, -first) for mention in mentions)
            sentences.append(Document(text[first:last], moved, document.group))
    return sentences


def _cuts_outside_mentions(document: Document) -> Iterator[int]:
    mentions = sorted(document.mentions, reverse=True)
    reach = 0
    for sentence in sentencex.get_sentence_boundaries("en", encodable(document.text))[1:]:
        cut = sentence["start_index"]
        while mentions and mentions[-1].start < cut:
            reach = max(reach, mentions.pop().end)
        if reach <= cut < len(document.text):
            yield cut


def _shifted(mention: Mention, by: int) -> Mention:
    fragments = tuple((start + by, end + by) for start, end in mention.fragments)
    return Mention(mention.start + by, mention.end + by, mention.labels, fragments)
