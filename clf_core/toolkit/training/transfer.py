"""Teaching a trained tagger new labels, without the corpora that taught it the old ones.

Its own answers stand in for those: in the user's text, for the types that the user's labels leave
out, and in a little everyday text, for all types.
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

from clf_core.method.hierarchy.candidates import Floats, membership, top_node_matrix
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


def grown(start: Model, tree: Hierarchy, profiles: Mapping[str, Floats], **sizes: Any) -> Model:
    """`start` is left as it is, but shares its encoder, which must be frozen.

    `profiles[node]` says, for each new node, how `start` types its mentions. The node begins as
    that blend of the old ones, so it is a near miss on just the spans that it should win.
    """
    old = start.hierarchy.nodes
    blends = torch.zeros(len(tree), len(old))
    for row, node in enumerate(tree.nodes):
        if node in start.hierarchy:
            blends[row, old.index(node)] = 1
        else:
            blends[row] = torch.from_numpy(profiles[node])
    weights = {name: value.cpu() for name, value in start.head.state_dict().items()}
    weights |= {name: blends @ weights[name] for name in ("output.weight", "output.bias")}
    head = SpanHead(start.encoder.size, tree, **start.head.sizes | sizes)
    known = len(weights["lengths"])  # a wider head begins with the longest length's vector
    weights["lengths"] = weights["lengths"][torch.arange(len(head.lengths)).clamp(max=known - 1)]
    head.load_state_dict(weights)
    return Model(start.encoder, head, tree)


class Rehearsal:
    """`tree` has the nodes of `start` and some more.

    A node that was added under `value` may be any value that `start` finds, at the weight
    `share(node, "value")`. In the everyday `texts` it may only refine an answer, so a date stays a
    date there. `names` are the user's mentions.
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
        self._refines = self._allows.copy()
        for column, node in enumerate(tree.nodes):
            if node not in old and (above := [n for n in tree.ancestors(node) if n in old]):
                within, itself = membership(old.nodes, [old.subtree(above[-1]), above[-1:]])
                self._allows[:, column] = share(node, above[-1]) * within
                self._refines[:, column] = self._allows[:, column] * itself

    @cached_property
    def examples(self) -> list[Example]:
        """The everyday `texts`, as `start` marks them. A short training reaches only the first.

        So those come first that have a mention of the same word shape as one of the user's, as a
        year has that of a part number.
        """
        sentences = [in_words(Document(text)) for text in self.texts]
        anything = np.ones(len(self._is_new) + 1, dtype=np.float32)
        inputs = self.start.encoder.prepare(sentences, keep=True)
        examples = [Example(*pair, [], anything) for pair in zip(sentences, inputs, strict=True)]
        no_mention = np.append(0 * anything[1:], np.float32(1))
        met: Counter[str] = Counter()

        def turn(example: Example) -> int:
            shapes = {_shape(example.sentence.surface(span)) for span in example.sentence.spans}
            met.update(alike := shapes & self._shapes)
            return min([_FIRST_OF_A_SHAPE, *(met[shape] for shape in alike)])

        answered = sorted(self._answered(examples, sure=True), key=turn)
        return [each._replace(unmarked=no_mention) for each in answered]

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

    def beside(self, examples: Sequence[Example]) -> list[Example]:
        """Unmarked text may hold an uncovered type of `start` only where `start` finds it.

        It need not: in unfamiliar text, `start` is too often wrong. Partly marked text is
        left open, or all that `start` misses in it would be taught as no mention.
        """
        still_open = np.append(self._is_new, True)
        answered = self._answered(examples, sure=False)
        return [
            given if np.all(given.unmarked) else each._replace(unmarked=still_open * each.unmarked)
            for given, each in zip(examples, answered, strict=True)
        ]

    def _answered(self, examples: Sequence[Example], *, sure: bool) -> list[Example]:
        """What `start` finds becomes marked, with its belief for weights, if the text allows it.

        With `sure`, a span above the floor rules out "no mention".
        """
        start, answered = self.start, list(examples)
        allows = self._refines if sure else self._allows
        found = start.find([each.sentence for each in examples], [each.input for each in examples])
        found = found.calibrated(start.calibration)
        kept = found.sureness(top_node_matrix(start.hierarchy)) >= start.calibration.floor
        places = zip(*(column.tolist() for column in found.columns[:3]), strict=True)
        for row, (number, first, end) in enumerate(places):
            example, whole = answered[number], found.probabilities[row] @ allows
            belief, spans = whole * (np.asarray(example.unmarked)[:-1] > 0), example.sentence.spans
            overlaps = any(first < span.end and span.start < end for span in spans)
            if belief.sum() > whole.sum() / 2 and not overlaps:
                weights = np.append(belief / belief.max(), np.float32(not (sure and kept[row])))
                sentence = replace(example.sentence, spans=(*spans, Span(first, end)))
                marked = [*example.marked, weights]
                answered[number] = example._replace(sentence=sentence, marked=marked)
        return answered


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
