"""More sentences from few: each mention gives way to another of the same labels."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from clf_core.corpus.sentence import Sentence, Span
from clf_core.suites.parts import Part

_SWAPPED = 0.7  # the share of the mentions


def with_swapped_mentions(part: Part, seed: int) -> Part:
    """A copy of each sentence that has mentions, unless they overlap.

    A model then cannot learn a name by the one sentence that it stands in, or the reverse.
    """
    names: defaultdict[tuple[str, ...], list[list[str]]] = defaultdict(list)
    for sentence in part.sentences:
        for start, end, labels in sentence.spans:
            names[labels].append(sentence.words[start:end])
    draw = random.Random(seed)

    def swapped(sentence: Sentence) -> Sentence:
        words: list[str] = []
        old, spans, done = sentence.words, [], 0
        for start, end, labels in sentence.spans:
            name = draw.choice(names[labels]) if draw.random() < _SWAPPED else old[start:end]
            words += old[done:start]
            spans.append(Span(len(words), len(words) + len(name), labels))
            words += name
            done = end
        return Sentence.of([*words, *old[done:]], spans, sentence.file)

    flat = (
        s for s in part.sentences if s.spans and all(a.end <= b.start for a, b in pairwise(s.spans))
    )
    return replace(part, sentences=tuple(map(swapped, flat)))
