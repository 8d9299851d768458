"""A test with a known answer: one corpus, split into three that each keep a third of its types."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from clf_core.corpus.boundaries import in_words
from clf_core.suites.passages import Passages
from clf_core.training.wild.task import Encoded

PARTS = 3


def thirds_of_labels(passages: Passages) -> list[tuple[str, ...]]:
    """Dealt out by frequency, so that each part has common and rare types."""
    counts = Counter(
        label for each in passages.sentences for span in each.spans for label in span.labels
    )
    ranked = sorted(counts, key=lambda label: (-counts[label], label))
    return [tuple(ranked[part::PARTS]) for part in range(PARTS)]


def split_three_ways(whole: Encoded, thirds: Sequence[tuple[str, ...]]) -> list[Encoded]:
    """Every third sentence, with the mentions of other types unmarked."""
    parts = []
    for number, kept in enumerate(thirds):
        sentences = []
        for worded in whole.passages.sentences[number::PARTS]:
            mentions = (
                replace(mention, labels=tuple(label for label in mention.labels if label in kept))
                for mention in worded.sentence.mentions
            )
            marked = tuple(mention for mention in mentions if mention.labels)
            sentences.append(in_words(replace(worded.sentence, mentions=marked, file=0)))
        passages = Passages(whole.passages.corpus, tuple(sentences), (kept,))
        parts.append(Encoded(passages, whole.features[number::PARTS]))
    return parts
