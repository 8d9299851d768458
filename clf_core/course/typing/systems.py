"""What tells the typing systems apart: outputs, weights, loss, and how one answer is chosen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from clf_core.course.typing.metrics import (
    Answers,
    Gold,
    best_effort,
    fine_recall,
    label_option,
    node_answers,
)
from clf_core.method.hierarchy.candidates import Candidates, Floats, ancestor_matrix
from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label
from clf_core.method.model.losses import OTHER_HEAD, marginal_loss, own_head_loss, paper_loss
from clf_core.method.model.model import Model
from clf_core.method.text.part import Part
from clf_core.method.training.examples import Weigh
from clf_core.method.training.fitting import Loss


@dataclass(frozen=True, repr=False)
class CorpusHead:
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


class System(NamedTuple):
    outputs: Hierarchy  # a baseline's is flat
    weigh: Weigh
    loss: Loss
    quality: Callable[[Model, Tensor, Sequence[Part]], float]  # of its scores on dev
    beta: float = 0.0


def unified(candidates: Candidates, weigh: Weigh, loss: Loss) -> System:
    """One softmax over the hierarchy's nodes."""

    def quality(model: Model, scores: Tensor, dev: Sequence[Part]) -> float:
        """Best-effort F1 cannot see a wrong fine type, so it makes only half of the score."""
        gold, answers = Gold(candidates, dev), node_answers(candidates, model.probabilities(scores))
        right = best_effort(answers, gold)
        recalls = list(fine_recall(answers, gold).values()) or [
            right[gold.annotation == annotation].mean() for annotation in np.unique(gold.annotation)
        ]
        return float(right.mean() + np.mean(recalls)) / 2

    return System(candidates.hierarchy, weigh, loss, quality)


def unified_as_in_the_paper(candidates: Candidates, weigh: Weigh, beta: float) -> System:
    ancestors = torch.tensor(ancestor_matrix(candidates.hierarchy))
    loss = partial(paper_loss, ancestors=ancestors, beta=beta)
    return unified(candidates, weigh, loss)._replace(beta=beta)


def own_labels(candidates: Candidates, multi_label: Mapping[str, bool]) -> System:
    """A head for each corpus, over its own labels. With one corpus, this is a silo."""
    labels = _labels_of(candidates, multi_label)

    def weigh(corpus: str, given: tuple[str, ...]) -> Floats:
        gold = given if multi_label[corpus] else candidates.most_specific(corpus, given)
        row = [x.name in gold if x.corpus == corpus else OTHER_HEAD for x in labels]
        return np.array(row, dtype=np.float32)

    def quality(_: Model, scores: Tensor, dev: Sequence[Part]) -> float:
        right = 0
        for part, own in zip(dev, scores.split(list(map(len, dev))), strict=True):
            answers = heads(candidates, multi_label, own)[part.corpus].answers(candidates)
            right += int(best_effort(answers, Gold(candidates, [part])).sum())
        return right / len(scores)

    several = torch.tensor([multi_label[label.corpus] for label in labels])
    return System(_flat(labels), weigh, partial(own_head_loss, multi_label=several), quality)


def heads(
    candidates: Candidates, multi_label: Mapping[str, bool], scores: Tensor
) -> dict[str, CorpusHead]:
    """The scores of `own_labels`, as each corpus's probabilities."""
    labels, found = _labels_of(candidates, multi_label), {}
    for corpus, several in multi_label.items():
        columns = [number for number, label in enumerate(labels) if label.corpus == corpus]
        # In double precision, or confident heads all round to 1 and HCL's ties go to the first.
        own = scores[:, columns].double()
        probabilities = (own.sigmoid() if several else own.softmax(1)).numpy()
        found[corpus] = CorpusHead(corpus, [labels[n].key for n in columns], probabilities, several)
    return found


def router(corpora: Sequence[str]) -> System:
    """It guesses which corpus a mention is from."""

    def weigh(corpus: str, _: tuple[str, ...]) -> Floats:
        return np.array([name == corpus for name in corpora], dtype=np.float32)

    def quality(_: Model, scores: Tensor, dev: Sequence[Part]) -> float:
        source = np.repeat([corpora.index(part.corpus) for part in dev], list(map(len, dev)))
        return float(np.mean(scores.argmax(1).numpy() == source))

    return System(_flat(Label("router", name) for name in corpora), weigh, marginal_loss, quality)


def _labels_of(candidates: Candidates, corpora: Iterable[str]) -> list[Label]:
    return [label for corpus in corpora for label in candidates.hierarchy.labels_of(corpus)]


def _flat(labels: Iterable[Label]) -> Hierarchy:
    flat = Hierarchy()
    for label in labels:
        flat.map(label, [flat.add_node(label, ROOT)])
    return flat
