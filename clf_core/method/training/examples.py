"""From annotations to examples: each label, and each stretch of unmarked text, as weights."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from clf_core.method.hierarchy.candidates import (
    Candidates,
    Floats,
    covered_nodes,
    membership,
    own_nodes,
)
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.crf import UNKNOWN
from clf_core.method.model.encoders import Encoder
from clf_core.method.model.heads import Example
from clf_core.method.model.tags import TagSet
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence

Weigh = Callable[[str, tuple[str, ...]], Floats]  # a corpus and a span's labels, to [output]


def node_weights(candidates: Candidates) -> Weigh:
    """A weight of 1 for each candidate, and 0 for every other node."""

    def weigh(corpus: str, labels: tuple[str, ...]) -> Floats:
        return membership(candidates.nodes, [candidates.of_mention(corpus, labels)])[0]

    return weigh


def typing_examples(
    encoder: Encoder, parts: Sequence[Part], weigh: Weigh, balance: float = 0.0
) -> list[Example]:
    """`balance` is as for `corpus_importance`."""
    weigh = cache(weigh)  # spans with the same labels share one row
    importance = corpus_importance([len(part) for part in parts], balance)
    return [
        Example(each, prepared, [weigh(part.corpus, s.labels) for s in each.spans], None, own)
        for part, own in zip(parts, importance.tolist(), strict=True)
        for each, prepared in zip(
            part.sentences, encoder.prepare(part.sentences, keep=True), strict=True
        )
    ]


def tagging_examples(
    encoder: Encoder,
    parts: Sequence[Part],
    weigh: Weigh,
    hierarchy: Hierarchy,
    uncovered: float,
    balance: float = 0.0,
) -> list[Example]:
    """With one more output, "no mention", which a marked span rules out."""
    examples = typing_examples(
        encoder, parts, lambda *given: np.append(weigh(*given), np.float32(0)), balance
    )
    rows = []
    for part in parts:
        by_file = [unmarked_weights(hierarchy, part.corpus, c, uncovered) for c in part.covers]
        rows += [by_file[sentence.file] for sentence in part.sentences]
    return [each._replace(unmarked=row) for each, row in zip(examples, rows, strict=True)]


def removed_examples(encoder: Encoder, part: Part, hierarchy: Hierarchy) -> list[Example]:
    """A removed span is no mention, or of any type that the corpus would not call by its labels."""
    own, examples = own_nodes(hierarchy, part.corpus), []
    # Not even a span that overlaps it is judged: the fault may have been in the boundaries.
    unjudged = np.zeros(len(hierarchy) + 1, dtype=np.float32)
    inputs = encoder.prepare(part.removed, keep=True) if part.removed else []
    for sentence, prepared in zip(part.removed, inputs, strict=True):
        barred = {node for span in sentence.spans for x in span.labels for node in own.get(x, ())}
        weights = np.append(1 - membership(hierarchy.nodes, [barred])[0], np.float32(1))
        examples.append(Example(sentence, prepared, [weights] * len(sentence.spans), unjudged))
    return examples


def unmarked_weights(
    hierarchy: Hierarchy, corpus: str, covers: Sequence[str] | None, uncovered: float
) -> Floats:
    """For an unmarked span: 1 for "no mention", and `uncovered` for types that go unmarked.

    Where the corpus covers nothing its text proves nothing, so any weight above 0 becomes 1.
    """
    covered = covered_nodes(hierarchy, corpus, covers)
    weight = uncovered if covered else float(uncovered > 0)
    nodes = [0.0 if node in covered else weight for node in hierarchy.nodes]
    return np.array([*nodes, 1.0], dtype=np.float32)


def tag_weights(tags: TagSet, sentence: Sentence, elsewhere: int) -> Floats:
    """[word, tag]. Words outside the spans get the tag `elsewhere`, or any if that is `UNKNOWN`."""
    known = np.array(tags.encode(sentence.spans, len(sentence), elsewhere))[:, None]
    return ((known == np.arange(len(tags))) | (known == UNKNOWN)).astype(np.float32)


def corpus_importance(mentions: Sequence[int], balance: float) -> Floats:
    """The weight of each corpus's mentions in the loss: size ** -balance, with a mean of 1."""
    sizes = np.array(mentions, dtype=float)
    importance = sizes.clip(1) ** -balance
    return importance * max(sizes.sum(), 1) / max(importance @ sizes, 1e-9)
