"""What the training loop asks of a typing model: its batches, their loss, and a dev score."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from clf_core.models.classifier import Classifier
from clf_core.models.encoders import Encoder, Rows
from clf_core.suites.examples import Examples
from clf_core.support.progress import say
from clf_core.training.objectives import Objective

if TYPE_CHECKING:
    from clf_core.training.typing_trainer import TypingTrainer

_FEWEST_BATCHES = 25


def corpus_weights(mentions: Sequence[int], balance: float) -> Tensor:
    """Each corpus's weight a mention: its size to the power of `-balance`, with a mean of 1."""
    sizes = torch.tensor(mentions, dtype=torch.float64)
    weights = sizes.clamp(min=1) ** -balance
    return (weights * sizes.sum() / (weights @ sizes)).float()


class TypingTask:
    """A mention keeps only the number of its annotation, which is a row of `targets`."""

    def __init__(
        self,
        encoder: Encoder,
        objective: Objective,
        train: Sequence[Examples],
        dev: Sequence[Examples],
        trainer: "TypingTrainer",
    ) -> None:
        self.encoder, self.objective = encoder, objective
        self.batch_size, self.seed = trainer.batch_size, trainer.schedule.seed
        self.processes = trainer.processes
        self.inputs = encoder.prepare([part.sentences for part in train], keep=True)
        encoder.calibrate(self.inputs)
        numbers, targets, source = [], [], list[int]()
        for part in train:
            distinct = {given: n for n, given in enumerate(dict.fromkeys(part.labels), len(source))}
            numbers.append(np.fromiter(map(distinct.__getitem__, part.labels), np.intp))
            targets.append(objective.right_outputs(part.corpus, list(distinct)))
            source += [objective.corpora.index(part.corpus)] * len(distinct)
        self.annotation = np.concatenate(numbers)
        self.targets, self.source = torch.cat(targets), torch.tensor(source)
        sizes = {part.corpus: len(part) for part in train}
        self.weights = corpus_weights(
            [sizes.get(corpus, 0) for corpus in objective.corpora], trainer.settings.corpus_balance
        )
        self.dev = [part for part in dev if len(part)]
        if not self.dev:
            names = ", ".join(part.corpus for part in train)
            say(f"No dev mention in {names}: the epoch is chosen on the training set.")
            self.dev = list(train)
        self.dev_inputs = encoder.prepare([part.sentences for part in self.dev], keep=True)

    def batches(self, epoch: int) -> list[Rows]:
        order = np.random.default_rng([self.seed, epoch])
        batches = self.encoder.batches(self.inputs, self.batch_size, order)
        # A small corpus is repeated, the more so for many labels, or its silo would barely start.
        while 0 < len(batches) < max(_FEWEST_BATCHES, self.objective.outputs):
            batches += self.encoder.batches(self.inputs, self.batch_size, order)
        return batches

    def loss(self, model: Classifier, batch: Rows) -> Tensor:
        own = self.encoder.share(self.inputs, batch, self.processes.rank, self.processes.count)
        # A process left without a mention must still join in the averaging, at a weight of zero.
        rows = own if len(own) else batch
        scores, annotation = model(self.inputs, rows), self.annotation[rows]
        given = self.targets[annotation], self.source[annotation], self.weights
        mean = self.objective.loss(scores, *(tensor.to(scores.device) for tensor in given))
        return mean * (len(own) / len(batch))

    def score(self, model: Classifier) -> float:
        return self.objective.quality(model.scores(self.dev_inputs), self.dev)
