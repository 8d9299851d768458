"""How an ensemble of one classifier for each corpus gives one answer (section 4.5.1).

In the *idealistic* scheme it is told the mention's corpus. In the *realistic* scheme it is not, and
must go by its classifiers' confidence: HCL or RHCL. The unified model needs neither, since it gives
its likeliest node whatever the corpus.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.typing.best_effort import Answers, label_option


@dataclass(frozen=True, repr=False)
class CorpusHead:
    """One corpus's classifier on some mentions: `probabilities` is [mention, label]."""

    corpus: str
    keys: Sequence[str]
    probabilities: NDArray[np.floating]
    multi_label: bool = False

    def answers(self, candidates: Candidates) -> Answers:
        """Its likeliest label for each mention."""
        tree = candidates.hierarchy
        options = [
            label_option(candidates, self.corpus, [tree.labels[key].name]) for key in self.keys
        ]
        eligible = self.probabilities
        if self.multi_label:
            # A parent outscores its child, so skip a label if a finer one has more than one half.
            spaces = [tree.covered(key) for key in self.keys]
            holds = np.array([[a < b for b in spaces] for a in spaces], dtype=np.float32)
            eligible = np.where((eligible > 0.5).astype(np.float32) @ holds > 0, -1.0, eligible)
        return Answers(options, eligible.argmax(1), self.probabilities.max(1))


def heads(
    candidates: Candidates, multi_label: Mapping[str, bool], scores: Tensor
) -> dict[str, CorpusHead]:
    """The scores of a silo or of the multi-head, as each of its corpora's probabilities."""
    labels, found = [x for name in multi_label for x in candidates.hierarchy.labels_of(name)], {}
    for corpus, several in multi_label.items():
        columns = [number for number, label in enumerate(labels) if label.corpus == corpus]
        # In double precision, or confident heads all round to 1 and HCL's ties go to the first.
        own = scores[:, columns].double()
        probabilities = (own.sigmoid() if several else own.softmax(1)).numpy()
        found[corpus] = CorpusHead(corpus, [labels[n].key for n in columns], probabilities, several)
    return found


def told(heads: Sequence[Answers], which: NDArray[np.intp]) -> Answers:
    """Each mention is answered by the head that `which` numbers.

    With the number of the mention's own corpus, this is the idealistic scheme of section 4.5.1.
    """
    first_option = np.cumsum([0, *(len(head.options) for head in heads)])
    mentions = np.arange(len(which))
    return Answers(
        [option for head in heads for option in head.options],
        np.stack([head.choice for head in heads])[which, mentions] + first_option[which],
        np.stack([head.confidence for head in heads])[which, mentions],
    )


def hcl(heads: Sequence[Answers]) -> Answers:
    """Section 4.5.1, HCL: the highest-confidence label of any head."""
    return told(heads, np.argmax([head.confidence for head in heads], axis=0))


def rhcl(heads: Sequence[Answers]) -> Answers:
    """Section 4.5.1, RHCL: HCL, with each head's confidence times its number of labels."""
    return told(heads, np.argmax([head.confidence * len(head.options) for head in heads], axis=0))
