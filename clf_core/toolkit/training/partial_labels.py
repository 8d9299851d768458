"""Examples from text with gaps: how sure each span is, and how much is missing around them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import Floats, membership
from clf_core.method.model.encoders import Encoder
from clf_core.method.model.heads import Example
from clf_core.method.model.model import Model
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span
from clf_core.method.training.entity_ratio import marked_share, open_weight, with_some_hidden
from clf_core.method.training.examples import node_weights, removed_examples
from clf_core.method.training.parent_prior import with_parent_prior
from clf_core.toolkit.training.distant_supervision import RAW, is_mark
from clf_core.toolkit.training.setup import TrainingSetup
from clf_core.toolkit.training.transfer import with_swapped_mentions

Shares = Mapping[frozenset[str], float]  # for some labels' keys, the share that is marked
_AGAINST_A_STOP_WORD = 2.0  # the weight of "no mention" where a list matches a word such as "it"
_WORDS_TO_ESTIMATE_BY, _FIRST_GUESS = 50_000, 0.6


class Gaps:
    """`shares[n]` is how much of `parts[n]` is marked: `rho`, until it is estimated.

    Patterns have a share of their own, since they miss far less than lists and people do.
    """

    def __init__(self, setup: TrainingSetup) -> None:
        self.setup, self.parts = setup, [text.part for text in setup.open_texts if len(text.part)]
        self.shares: list[dict[frozenset[str], float]] = []
        for part in self.parts:
            keys = frozenset(key for keys in part.labels for key in keys)
            groups = keys & setup.distant.pattern_labels, keys - setup.distant.pattern_labels
            self.shares.append(dict.fromkeys(filter(None, groups), setup.settings.rho))

    def estimate(self, model: Model, train: Callable[[list[Example]], None]) -> None:
        """`model` is a spare one. `train` fits it to examples from which some marks are hidden."""
        trials, examples = [], []
        for part, shares in zip(self.parts, self.shares, strict=True):
            marked = [*_up_to(part.sentences, _WORDS_TO_ESTIMATE_BY)]
            inputs = model.encoder.prepare(part.sentences, keep=True)[: len(marked)]
            shown = with_some_hidden(marked, partial(_unit, part), self.setup.settings.seed)
            trials.append((marked, shown, inputs))
            examples += self._examples(part, shown, inputs, dict.fromkeys(shares, _FIRST_GUESS))
        train(examples)
        for shares, (marked, shown, inputs) in zip(self.shares, trials, strict=True):
            found = model.find(shown, inputs)
            for keys in shares:
                is_sure = found.exists * (found.probabilities @ self._nodes_of(keys)) > 0.5
                shares[keys] = marked_share(marked, shown, found.take(is_sure))

    def leave_to_marks(self) -> bool:
        """From now on, raw text teaches no type that a file marks. Returns whether it did before.

        Its many matches are a good start, but would drown a few marks, which are far better.
        """
        corpora, lists = self.setup.suite.corpora.values(), self.setup.distant.lists
        keys = (label.key for own in corpora if own.name not in lists for label in own.labels)
        by_hand = self._nodes_of(keys)
        if not self.parts or (raw := self.parts[-1]).corpus != RAW:
            return False
        left = {
            key for keys in self.shares[-1] for key in keys if by_hand[self._nodes_of([key])].all()
        }
        if left:
            kept = ([x for x in s.spans if left.isdisjoint(x.labels)] for s in raw.sentences)
            sentences = (
                replace(s, spans=tuple(own)) for s, own in zip(raw.sentences, kept, strict=True)
            )
            self.parts[-1] = replace(raw, sentences=tuple(sentences))
            self.shares[-1] = {keys - left: x for keys, x in self.shares[-1].items() if keys - left}
            if not self.shares[-1]:
                del self.parts[-1], self.shares[-1]
        return bool(left)

    def lines(self) -> Iterator[str]:
        for part, shares in zip(self.parts, self.shares, strict=True):
            for keys, share in shares.items():
                labels = ", ".join(sorted({key.partition(":")[2] for key in keys}))
                text = part.corpus or "raw text"
                yield f"{text}: about {share:.0%} of the mentions of {labels} are known"

    def examples(self, encoder: Encoder, copies: int, words_to_copy: int) -> list[Example]:
        """Each text, and some of it again with other names in the place of its own."""
        setup, examples = self.setup, []
        seeds = range(setup.settings.seed * copies, (setup.settings.seed + 1) * copies)
        for part, shares in zip(self.parts, self.shares, strict=True):
            swapped = (with_swapped_mentions(part, seed, setup.distant.catalogue) for seed in seeds)
            copied = [*_up_to((s for each in swapped for s in each.sentences), words_to_copy)]
            for sentences in (part.sentences, copied):
                inputs = encoder.prepare(sentences, keep=True)
                examples += self._examples(part, sentences, inputs, shares)
            if part.corpus != RAW:
                examples += removed_examples(encoder, setup.sentences(part.corpus), setup.hierarchy)
        return examples

    def _examples(
        self, part: Part, sentences: Sequence[Sentence], inputs: Sequence[Any], shares: Shares
    ) -> list[Example]:
        """A type that nothing marks in `part` is as open as in any corpus that ignores it."""
        tree, settings = self.setup.hierarchy, self.setup.settings
        weigh = node_weights(self.setup.candidates)
        unmarked = np.array([settings.uncovered_weight] * len(tree) + [1], dtype=np.float32)
        for keys, share in shares.items():
            unmarked[:-1][self._nodes_of(keys)] = open_weight(share)

        @cache
        def row(keys: tuple[str, ...], doubted: bool) -> Floats:
            labels = [tree.labels[key] for key in keys]
            allowed = [weigh(label.corpus, (label.name,)) for label in labels]
            return np.append(np.max(allowed, 0), np.float32(doubted * _AGAINST_A_STOP_WORD))

        is_by_name, examples = partial(self._is_by_name, part), []
        for sentence, prepared in zip(sentences, inputs, strict=True):
            doubted = (is_by_name(x) and _is_stop_word(sentence, x) for x in sentence.spans)
            rows = [*map(row, (x.labels for x in sentence.spans), doubted)]
            may_grow = any(map(is_by_name, sentence.spans))  # a list may have only the head word
            examples.append(Example(sentence, prepared, rows, unmarked, may_grow=may_grow))
        return with_parent_prior(examples, tree, settings.parent_prior)

    def _is_by_name(self, part: Part, span: Span) -> bool:
        by_pattern = self.setup.distant.pattern_labels.issuperset(span.labels)
        return not by_pattern and not is_mark(part, span)

    def _nodes_of(self, keys: Iterable[str]) -> NDArray[np.bool_]:
        tree = self.setup.hierarchy
        return np.asarray(membership(tree.nodes, map(tree.covered, keys)).any(0))


def _is_stop_word(sentence: Sentence, span: Span) -> bool:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS  # slow to import

    name = sentence.surface(span)
    return (name.lower() if span.start == 0 else name) in ENGLISH_STOP_WORDS


def _unit(part: Part, sentence: Sentence, span: Span) -> Hashable:
    """A person overlooks one mention, but a list lacks a name wherever it stands."""
    return (
        (sentence.text, span)
        if is_mark(part, span)
        else sentence.surface(span).casefold().removesuffix("s")
    )


def _up_to(sentences: Iterable[Sentence], words: int) -> Iterator[Sentence]:
    for sentence in sentences:
        yield sentence
        if (words := words - len(sentence)) <= 0:
            return
