"""Teaching a trained tagger new labels, without the corpora that taught it the old ones.

Its own answers on a little everyday text stand in for those corpora. This is called rehearsal.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import regex
import torch

from clf_core.method.hierarchy.candidates import membership
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.heads import Example
from clf_core.method.model.model import Model
from clf_core.method.model.spans import SpanHead
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span, in_words
from clf_core.text.document import Document

_TAKEN = 0.2  # a probability or a weight that is no accident
_FIRST_OF_A_SHAPE = 40  # everyday sentences that are rehearsed before the others
_SWAPPED = 0.7  # the share of the mentions


def grown(start: Model, tree: Hierarchy, **sizes: Any) -> Model:
    """A model with an output for each node of `tree`. A new one begins as the old ones' mean.

    `start` is left as it is, but shares its encoder, which must be frozen.
    """
    old = start.hierarchy.nodes
    rows = [old.index(node) if node in start.hierarchy else -1 for node in tree.nodes]
    weights = {name: value.cpu() for name, value in start.head.state_dict().items()}
    for name in ("output.weight", "output.bias"):
        weights[name] = torch.cat([weights[name], weights[name].mean(0, keepdim=True)])[rows]
    head = SpanHead(start.encoder.size, tree, **start.head.sizes | sizes)
    known = len(weights["lengths"])  # a wider head begins with the longest length's vector
    weights["lengths"] = weights["lengths"][torch.arange(len(head.lengths)).clamp(max=known - 1)]
    head.load_state_dict(weights)
    return Model(start.encoder, head, tree)


class Rehearsal:
    """`tree` has the nodes of `start` and some more. `names` are the user's mentions.

    In the everyday `texts`, a node that was added under `value` may refine the answer `value`, at
    the weight `share(node, "value")`. It may not replace any other, so a date stays a date.
    """

    def __init__(
        self,
        start: Model,
        tree: Hierarchy,
        share: Callable[[str, str], float],
        texts: Sequence[str],
        names: Iterable[str],
    ) -> None:
        self.start, self.texts, old = start, texts, start.hierarchy
        self._shapes = set(map(_shape, names))
        self._is_new = np.array([node not in old for node in tree.nodes])
        self._allows = membership(tree.nodes, ([node] for node in old.nodes))  # [old node, node]
        for column, node in enumerate(tree.nodes):
            if node not in old and (above := [n for n in tree.ancestors(node) if n in old]):
                self._allows[old.nodes.index(above[-1]), column] = share(node, above[-1])

    @cached_property
    def examples(self) -> list[Example]:
        """The everyday `texts`, as `start` marks them. A short training reaches only the first.

        So those come first that have a mention of the same word shape as one of the user's, as a
        year has that of a part number.
        """
        start, sentences = self.start, [in_words(Document(text)) for text in self.texts]
        inputs = start.encoder.prepare(sentences, keep=True)
        found, sure = start.calibrated(start.find(sentences, inputs))
        beliefs = found.probabilities @ self._allows
        weights = np.c_[beliefs / beliefs.max(1, keepdims=True), ~sure].astype(np.float32)
        no_mention = np.eye(weights.shape[1], dtype=np.float32)[-1]
        examples = [Example(*pair, [], no_mention) for pair in zip(sentences, inputs, strict=True)]
        for (number, first, end), row in zip(found.places, weights, strict=True):
            example = examples[number]
            sentence = replace(example.sentence, spans=(*example.sentence.spans, Span(first, end)))
            examples[number] = example._replace(sentence=sentence, marked=[*example.marked, row])
        met: Counter[str] = Counter()

        def turn(example: Example) -> int:
            shapes = {_shape(example.sentence.surface(span)) for span in example.sentence.spans}
            met.update(alike := shapes & self._shapes)
            return min([_FIRST_OF_A_SHAPE, *(met[shape] for shape in alike)])

        return sorted(examples, key=turn)

    def forgotten(self, model: Model) -> list[Example]:
        """The part of `examples` in which `model` gives a new type to a mention of an old one.

        Taught shops such as "Rosa's", it takes every possessive for one. Few everyday sentences
        have a possessive, so they must be picked out to outweigh that.
        """
        rehearsal, numbers = self.examples, set()
        same = model.encoder is self.start.encoder
        inputs = [each.input for each in rehearsal] if same else None
        found = model.find([each.sentence for each in rehearsal], inputs)
        found = found.take(found.exists * (found.probabilities @ self._is_new) > _TAKEN)
        for number, first, end, _, chances in zip(*found.columns, strict=True):
            example = rehearsal[number]
            for span, weights in zip(example.sentence.spans, example.marked, strict=True):
                allowed = (first, end) == span[:2] and weights[chances.argmax()] > _TAKEN
                if first < span.end and span.start < end and not weights[-1] and not allowed:
                    numbers.add(number)
        return [rehearsal[number] for number in sorted(numbers)]


def _shape(name: str) -> str:
    """The word shape, such as `Aa 0000` for "Expo 1967"."""
    return regex.sub(r"\d", "0", regex.sub(r"\p{Ll}+", "a", regex.sub(r"\p{Lu}+", "A", name)))


def with_swapped_mentions(
    part: Part, seed: int, listed: Mapping[tuple[str, ...], list[list[str]]] | None = None
) -> Part:
    """A copy of each sentence that has mentions, unless they overlap.

    A model then cannot learn a name by the one sentence that it stands in, or the reverse. For
    labels that have `listed` names, those are put in, which teaches the ones that the text lacks.
    """
    names: defaultdict[tuple[str, ...], list[list[str]]] = defaultdict(list)
    for sentence in part.sentences:
        for start, end, labels in sentence.spans:
            names[labels].append(sentence.words[start:end])
    names.update(listed or {})
    draw = random.Random(seed)

    def swapped(sentence: Sentence) -> Sentence:
        for number, span in enumerate(sentence.spans):
            if draw.random() < _SWAPPED:
                sentence = sentence.with_name(number, draw.choice(names[span.labels]))
        return sentence

    flat = (
        s for s in part.sentences if s.spans and all(a.end <= b.start for a, b in pairwise(s.spans))
    )
    return replace(part, sentences=tuple(map(swapped, flat)))
