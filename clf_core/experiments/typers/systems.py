"""What tells the typing systems apart: outputs, a label's weights, loss and dev score."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from clf_core.evaluation.metrics import Gold, best_effort, fine_recall, node_answers
from clf_core.evaluation.schemes import Head
from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.labels import Label
from clf_core.hierarchy.readout import Floats, ancestor_matrix
from clf_core.hierarchy.tree import ROOT, Hierarchy
from clf_core.models.losses import OTHER_HEAD, marginal_loss, own_head_loss, paper_loss
from clf_core.models.model import Model
from clf_core.suites.parts import Part
from clf_core.training.examples import Weigh
from clf_core.training.fit import Loss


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
            right += int(best_effort(answers, Gold(candidates, [part]), strict=True).sum())
        return right / len(scores)

    several = torch.tensor([multi_label[label.corpus] for label in labels])
    return System(_flat(labels), weigh, partial(own_head_loss, multi_label=several), quality)


def heads(
    candidates: Candidates, multi_label: Mapping[str, bool], scores: Tensor
) -> dict[str, Head]:
    """The scores of `own_labels`, as each corpus's probabilities."""
    labels, found = _labels_of(candidates, multi_label), {}
    for corpus, several in multi_label.items():
        columns = [number for number, label in enumerate(labels) if label.corpus == corpus]
        # In double precision, or confident heads all round to 1 and HCL's ties go to the first.
        own = scores[:, columns].double()
        probabilities = (own.sigmoid() if several else own.softmax(1)).numpy()
        found[corpus] = Head(corpus, [labels[n].key for n in columns], probabilities, several)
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
