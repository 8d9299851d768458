"""What each typing model predicts, learns from, and is selected on."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np
import torch
from torch import Tensor, nn

from clf_core.evaluation.metrics import Gold, best_effort, fine_recall, node_answers
from clf_core.evaluation.schemes import Head
from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.coverage import own_nodes
from clf_core.hierarchy.readout import membership
from clf_core.models.losses import (
    adjusted_log_probabilities,
    marginal_loss,
    paper_loss,
    sigmoid_loss,
)
from clf_core.models.node_output import NodeOutput
from clf_core.models.typer import ancestor_matrix
from clf_core.suites.examples import Examples

Annotations = Sequence[tuple[str, ...]]  # each is one mention's labels


class Objective(ABC):
    """`source` gives each mention's corpus, as its place in `corpora`, and `weights` each
    corpus's weight."""

    corpora: list[str]
    outputs: int

    @abstractmethod
    def right_outputs(self, corpus: str, annotations: Annotations) -> Tensor:
        """[annotation, output]: whether the output would be right."""

    def targets(self, examples: Examples) -> Tensor:
        """[mention, output]. Training does without it: few annotations are distinct."""
        return self.right_outputs(examples.corpus, examples.labels)

    def output_to_train(self, plain: nn.Linear) -> nn.Linear | NodeOutput:
        return plain

    @abstractmethod
    def loss(self, scores: Tensor, targets: Tensor, source: Tensor, weights: Tensor) -> Tensor: ...

    @abstractmethod
    def quality(self, scores: Tensor, dev: Sequence[Examples]) -> float:
        """The dev score by which an epoch is chosen."""


class Unified(Objective):
    """One softmax over the hierarchy's nodes. `beta` of None is the marginal loss.

    A node in two labels of a corpus, as `hospital` is in ORG and FAC, is right for both, so the
    loss would gather mentions there. `narrow` leaves it to the narrower label, in training only.
    `inherit` and `meanings` are as for `NodeOutput`.
    """

    def __init__(
        self,
        candidates: Candidates,
        beta: float | None,
        *,
        narrow: bool = False,
        inherit: bool = False,
        meanings: Tensor | None = None,
    ) -> None:
        self.candidates, self.beta = candidates, beta
        self.narrow, self.inherit, self.meanings = narrow, inherit, meanings
        self.corpora, self.outputs = candidates.hierarchy.corpora, len(candidates.nodes)
        self.ancestors = ancestor_matrix(candidates.hierarchy)

    def right_outputs(self, corpus: str, annotations: Annotations) -> Tensor:
        mask = self.candidates.mask(corpus, annotations)
        if self.narrow and annotations:
            own = own_nodes(self.candidates.hierarchy, corpus)
            labels = (self.candidates.most_specific(corpus, given) for given in annotations)
            nodes = ([node for label in some for node in own[label]] for some in labels)
            narrowed = mask & (membership(self.candidates.nodes, nodes) > 0)
            mask = np.where(narrowed.any(1, keepdims=True), narrowed, mask)
        return torch.from_numpy(mask)

    def output_to_train(self, plain: nn.Linear) -> nn.Linear | NodeOutput:
        if not self.inherit and self.meanings is None:
            return plain
        lineage = torch.eye(self.outputs) + self.inherit * self.ancestors
        return NodeOutput(plain, lineage, self.meanings)

    def loss(self, scores: Tensor, targets: Tensor, source: Tensor, weights: Tensor) -> Tensor:
        if self.beta is None:
            return marginal_loss(scores, targets, weights[source])
        ancestors = self.ancestors.to(scores.device)
        return paper_loss(scores, targets, ancestors, self.beta, weights[source])

    def probabilities(self, scores: Tensor) -> np.ndarray:
        return adjusted_log_probabilities(scores, self.ancestors, self.beta or 0.0).exp().numpy()

    def quality(self, scores: Tensor, dev: Sequence[Examples]) -> float:
        """Best-effort F1 cannot see a wrong fine type, so it makes only half of the score."""
        gold = Gold(self.candidates, dev)
        answers = node_answers(self.candidates, self.probabilities(scores))
        right = best_effort(answers, gold)
        recalls = list(fine_recall(answers, gold).values()) or [
            right[gold.annotation == annotation].mean() for annotation in np.unique(gold.annotation)
        ]
        return float(right.mean() + np.mean(recalls)) / 2


class OwnLabels(Objective):
    """A head for each corpus, over its own labels. With one corpus, this is a silo."""

    def __init__(self, candidates: Candidates, multi_label: Mapping[str, bool]) -> None:
        self.candidates, self.multi_label = candidates, multi_label
        self.corpora = list(multi_label)
        self.labels = {name: candidates.hierarchy.labels_of(name) for name in self.corpora}
        edges = [0, *accumulate(len(labels) for labels in self.labels.values())]
        self.columns = {name: slice(*edges[n : n + 2]) for n, name in enumerate(self.corpora)}
        self.outputs = edges[-1]

    def right_outputs(self, corpus: str, annotations: Annotations) -> Tensor:
        rows = {}
        for given in set(annotations):
            specific = self.candidates.most_specific(corpus, given)
            gold = given if self.multi_label[corpus] else specific
            rows[given] = np.zeros(self.outputs, dtype=bool)
            rows[given][self.columns[corpus]] = [
                label.name in gold for label in self.labels[corpus]
            ]
        stacked = np.array([rows[given] for given in annotations], dtype=bool)
        return torch.from_numpy(stacked.reshape(-1, self.outputs))

    def loss(self, scores: Tensor, targets: Tensor, source: Tensor, weights: Tensor) -> Tensor:
        total = scores.new_zeros(())
        for number in source.unique().tolist():
            corpus, rows = self.corpora[number], source == number
            head_loss = sigmoid_loss if self.multi_label[corpus] else marginal_loss
            columns = self.columns[corpus]
            mean = head_loss(scores[rows, columns], targets[rows, columns])
            total = total + mean * rows.sum() * weights[number]
        return total / len(scores)

    def heads(self, scores: Tensor) -> list[Head]:
        return [self._head(corpus, scores) for corpus in self.corpora]

    def quality(self, scores: Tensor, dev: Sequence[Examples]) -> float:
        right = 0
        for examples, own in zip(dev, scores.split([len(part) for part in dev]), strict=True):
            head = self._head(examples.corpus, own)
            gold = Gold(self.candidates, [examples])
            right += int(best_effort(head.answers(self.candidates), gold, strict=True).sum())
        return right / len(scores)

    def _head(self, corpus: str, scores: Tensor) -> Head:
        # In double precision, or confident heads all round to 1 and HCL's ties go to the first.
        own = scores[:, self.columns[corpus]].double()
        several = self.multi_label[corpus]
        keys = [label.key for label in self.labels[corpus]]
        return Head(corpus, keys, (own.sigmoid() if several else own.softmax(1)).numpy(), several)


class WhichCorpus(Objective):
    """The router: it guesses which corpus a mention is from."""

    def __init__(self, corpora: Sequence[str]) -> None:
        self.corpora, self.outputs = list(corpora), len(corpora)

    def right_outputs(self, corpus: str, annotations: Annotations) -> Tensor:
        return torch.tensor([name == corpus for name in self.corpora]).expand(len(annotations), -1)

    def loss(self, scores: Tensor, targets: Tensor, source: Tensor, weights: Tensor) -> Tensor:
        return marginal_loss(scores, targets, weights[source])

    def quality(self, scores: Tensor, dev: Sequence[Examples]) -> float:
        targets = torch.cat([self.targets(examples) for examples in dev])
        return targets.gather(1, scores.argmax(1, keepdim=True)).float().mean().item()
