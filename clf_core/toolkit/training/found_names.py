"""What a tagger has learnt from lists and partial marks, by its finds in the training text."""

import io
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import compress, product
from pathlib import Path

import numpy as np

from clf_core.data.formats.csv import write_table
from clf_core.method.hierarchy.candidates import membership, own_nodes
from clf_core.method.model.model import Model
from clf_core.method.text.sentence import Span
from clf_core.method.training.entity_ratio import overlapping
from clf_core.support.outputs import write_output
from clf_core.text.words import words_of
from clf_core.toolkit.predicting.matching import Matcher
from clf_core.toolkit.training.distant_supervision import OpenText, is_mark
from clf_core.toolkit.training.setup import TrainingSetup

FOUND_NAMES = "found_names.csv"
_SHOWN = 6
_FEWEST_TO_DOUBT = 2


class Findings:
    """By the label's name: the spans that it was taught by, new names, and doubted ones.

    A listed name is doubted if the model finds nothing of its label at most of its matches.
    """

    path: Path  # of the new names, once they are saved

    def __init__(self, model: Model, setup: TrainingSetup) -> None:
        self.marked, self.matched = Counter[str](), Counter[str]()
        self.new: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._scores: defaultdict[tuple[str, str], float] = defaultdict(float)
        self._agreed: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
        self._spellings: dict[str, str] = {}
        tree, nodes = model.hierarchy, defaultdict[str, set[str]](set)
        for label in setup.suite.labels:
            nodes[label.name] |= own_nodes(tree, label.corpus)[label.name]
        self.labels, self._member = [*nodes], membership(tree.nodes, nodes.values())
        for text in setup.open_texts:
            self._count(model, text, setup.distant.matcher)

    @property
    def doubted(self) -> dict[str, Counter[str]]:
        names: dict[str, Counter[str]] = {label: Counter() for label in self.labels}
        for (label, name), agreed in self._agreed.items():
            if len(agreed) >= _FEWEST_TO_DOUBT and np.mean(agreed) < 0.5:
                names[label][name] = len(agreed)
        return names

    def lines(self) -> Iterator[str]:
        for label, doubted in self.doubted.items():
            counts = {"matches": self.matched[label], "marked": self.marked[label]}
            given = "".join(f"{count:,} {what}, " for what, count in counts.items() if count)
            yield f"{label}: {given}{self.new[label].total():,} mentions of new names"
            for what, names in (("new", self.new[label]), ("doubted", doubted)):
                if names:
                    some = (f"{name} ({count})" for name, count in names.most_common(_SHOWN))
                    yield f"  {what}: {', '.join(some)}{', ...' * (len(names) > _SHOWN)}"

    def save(self, path: Path) -> None:
        """The new names, as a file for `--names`."""
        rows = [
            (label, name, count, round(self._scores[label, name] / count, 2))
            for label in self.labels
            for name, count in self.new[label].most_common()
        ]
        text = io.StringIO()  # a guard against formulas needs no note, as `--names` takes it off
        write_table(("label", "name", "mentions", "score"), rows, text, lambda _: None)
        write_output(path, text.getvalue())
        self.path = path

    def _count(self, model: Model, text: OpenText, matcher: Matcher) -> None:
        sentences, labels = text.part.sentences, model.hierarchy.labels
        found = model.sure_of(model.find(sentences, model.encoder.prepare(sentences, keep=True)))
        shares = found.probabilities @ self._member.T
        known = {surface.casefold() for surface in text.part.surfaces}
        agreed: set[tuple[int, Span, str]] = set()
        for row in np.flatnonzero(shares.max(1, initial=0) > 0.5):
            number, start, end = (int(column[row]) for column in found.columns[:3])
            sentence, label = sentences[number], self.labels[shares[row].argmax()]
            fitting = compress(self.labels, shares[row] > 0.5)  # one label may lie within another
            agreed.update(product([number], overlapping(sentence, start, end), fitting))
            name = self._name(text, number, start, end)
            is_listed = [each[:2] for each in matcher.matches(name)] == [(0, len(name))]
            if not is_listed and " ".join(sentence.words[start:end]).casefold() not in known:
                self.new[label][name] += 1
                self._scores[label, name] += float(found.exists[row] * shares[row].max())
        for number, sentence in enumerate(sentences):
            for span in sentence.spans:
                by_hand = is_mark(text.part, span)
                for label in {labels[key].name for key in span.labels}:
                    (self.marked if by_hand else self.matched)[label] += 1
                    if not by_hand:
                        name = self._name(text, number, span.start, span.end)
                        self._agreed[label, name].append((number, span, label) in agreed)

    def _name(self, text: OpenText, number: int, start: int, end: int) -> str:
        """As it was first written, whatever its letter case here."""
        words = words_of(written := text.documents[number].text)
        name = " ".join(written[words.starts[start] : words.ends[end - 1]].split())
        return self._spellings.setdefault(name.casefold(), name)
