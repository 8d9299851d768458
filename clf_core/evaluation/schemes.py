"""How an ensemble, which has a head for each corpus, settles on one answer."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from clf_core.evaluation.metrics import Answers, label_option
from clf_core.hierarchy.candidates import Candidates


@dataclass(frozen=True, repr=False)
class Head:
    """One corpus's classifier on some mentions: `probabilities` is [mention, label]."""

    corpus: str
    keys: Sequence[str]
    probabilities: NDArray[np.floating]
    multi_label: bool = False

    def answers(self, candidates: Candidates) -> Answers:
        tree = candidates.hierarchy
        options = [
            label_option(candidates, self.corpus, [tree.labels[key].name]) for key in self.keys
        ]
        eligible = self.probabilities
        if self.multi_label:
            # A parent always scores higher than its child, so it yields to a child over one half.
            spaces = [tree.covered(key) for key in self.keys]
            holds = np.array([[a < b for b in spaces] for a in spaces], dtype=np.float32)
            eligible = np.where((eligible > 0.5).astype(np.float32) @ holds > 0, -1.0, eligible)
        return Answers(options, eligible.argmax(1), self.probabilities.max(1))


def told(heads: Sequence[Answers], which: NDArray[np.intp]) -> Answers:
    """Each mention is answered by the head that `which` numbers: its own corpus, or a router's."""
    first_option = np.cumsum([0, *(len(head.options) for head in heads)])
    mentions = np.arange(len(which))
    return Answers(
        [option for head in heads for option in head.options],
        np.stack([head.choice for head in heads])[which, mentions] + first_option[which],
        np.stack([head.confidence for head in heads])[which, mentions],
    )


def hcl(heads: Sequence[Answers]) -> Answers:
    """The highest-confidence label of any head."""
    return told(heads, np.argmax([head.confidence for head in heads], axis=0))


def rhcl(heads: Sequence[Answers]) -> Answers:
    """The same, after multiplying each head's confidence by its number of labels."""
    return told(heads, np.argmax([head.confidence * len(head.options) for head in heads], axis=0))
