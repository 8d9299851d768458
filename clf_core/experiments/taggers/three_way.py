"""A test with a known answer: one corpus, split into three that each keep a third of its types."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from clf_core.suites.parts import Part

PARTS = 3


def thirds_of_labels(part: Part) -> list[tuple[str, ...]]:
    """Dealt out by frequency, so that each third has common and rare types."""
    counts = Counter(label for labels in part.labels for label in labels)
    ranked = sorted(counts, key=lambda label: (-counts[label], label))
    return [tuple(ranked[first::PARTS]) for first in range(PARTS)]


def split_three_ways(whole: Part, thirds: Sequence[tuple[str, ...]]) -> Part:
    """The sentences go to three files in turn, and each file marks and covers only its third."""
    sentences = []
    for number, sentence in enumerate(whole.sentences):
        kept = thirds[number % PARTS]
        spans = (s._replace(labels=tuple(x for x in s.labels if x in kept)) for s in sentence.spans)
        marked = tuple(span for span in spans if span.labels)
        sentences.append(replace(sentence, spans=marked, file=number % PARTS))
    return Part(whole.corpus, tuple(sentences), tuple(thirds))
