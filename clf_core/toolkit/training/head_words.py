"""Whole names from a list that has only their head word, as valve is of relief valve."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from statistics import fmean
from typing import cast

import numpy as np
from torch import Tensor

from clf_core.method.model.model import Model
from clf_core.method.model.spans import SpanHead
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span
from clf_core.method.training.entity_ratio import overlapping

_MOST_MODIFIERS = 2
_FEWEST_MATCHES, _MOSTLY_MODIFIED = 3, 0.8


class HeadWords:
    """The listed words that seldom stand alone in `part`. Growing others does harm.

    `is_listed` tells a match of a name from a mark or a pattern's match.
    """

    def __init__(self, part: Part, is_listed: Callable[[Span], bool]) -> None:
        self.part, modified = part, defaultdict[str, list[bool]](list)
        for sentence in part.sentences:
            for span in sentence.spans:
                if span.end - span.start == 1 and is_listed(span):
                    modified[name_of(sentence, span)].append(bool(_longer(sentence, span)))
        self._is_listed = is_listed
        self.words = {
            word
            for word, own in modified.items()
            if len(own) >= _FEWEST_MATCHES and fmean(own) >= _MOSTLY_MODIFIED
        }

    def longer(self, sentence: Sentence, span: Span) -> list[Span]:
        """The spans of which this one may be the head."""
        may_be = name_of(sentence, span) in self.words and self._is_listed(span)
        return _longer(sentence, span) if may_be else []

    def grown(
        self, model: Model, nodes_of: Callable[[Sequence[str]], np.ndarray], growing: set[str]
    ) -> Part:
        """A word grows everywhere, if `model` mostly finds a longer span the likelier.

        `growing` are the words that grew in other text, and gains those that grow here.
        """
        if not self.words:
            return self.part
        sentences, head = self.part.sentences, cast(SpanHead, model.head)
        best: dict[tuple[int, Span], Span] = {}
        votes: defaultdict[str, list[bool]] = defaultdict(list)

        def judge(vectors: Tensor, numbers: list[int]) -> None:
            groups = [
                [(x, *self.longer(s, x)) for x in s.spans] for s in (sentences[n] for n in numbers)
            ]
            asked = [
                replace(sentences[n], spans=tuple(chain(*own)))
                for n, own in zip(numbers, groups, strict=True)
            ]
            rows = iter(head.types_or_none(vectors, asked).softmax(1)[:, :-1].cpu().numpy())
            for number, own in zip(numbers, groups, strict=True):
                for span, *longer in own:
                    alone, *others = (next(rows) @ nodes_of(span.labels) for _ in (span, *longer))
                    if longer:
                        best[number, span] = longer[np.argmax(others)]
                        votes[name_of(sentences[number], span)].append(max(others) > alone)

        model.read(judge, model.encoder.prepare(sentences, keep=True))
        growing |= {word for word, own in votes.items() if fmean(own) >= 0.5}
        whole = (
            replace(
                s,
                spans=tuple(
                    best.get((n, x), x) if name_of(s, x) in growing else x for x in s.spans
                ),
            )
            for n, s in enumerate(sentences)
        )
        return replace(self.part, sentences=tuple(whole))


def name_of(sentence: Sentence, span: Span) -> str:
    """The same for a plural, and in any letter case."""
    return sentence.surface(span).casefold().removesuffix("s")


@cache
def stop_words() -> frozenset[str]:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS  # slow to import

    return frozenset(ENGLISH_STOP_WORDS)


def _longer(sentence: Sentence, span: Span) -> list[Span]:
    spans = []
    for start in reversed(range(max(span.start - _MOST_MODIFIERS, 0), span.start)):
        word = sentence.surface(Span(start, start + 1)).lower()
        if not word.isalpha() or word in stop_words() or overlapping(sentence, start, start + 1):
            break
        spans.append(span._replace(start=start))
    return spans
