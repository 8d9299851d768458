"""A unified model that is also trained to hide which corpus a mention is from.

A second head guesses the corpus from the hidden layer, and its gradient is reversed there.
It lost in the ablation, so the library does without it.
"""

from functools import cached_property

import torch
from torch import Tensor, nn
from torch.nn import functional

from clf_core.models.node_output import NodeOutput
from clf_core.training.objectives import Unified
from clf_core.training.typing_models import Loss, TypingModels

STRENGTH = 0.3


class AdversarialModels(TypingModels):
    def _unified(self, loss: Loss) -> Unified:
        return _Adversarial(self.candidates, None, narrow=True, inherit=True)

    @cached_property
    def _structure(self) -> object:
        return [super()._structure, "adversarial", STRENGTH]


class _Adversarial(Unified):
    def output_to_train(self, plain: nn.Linear) -> NodeOutput:
        return _WithGuesser(plain, torch.eye(self.outputs) + self.ancestors, len(self.corpora))

    def loss(self, scores: Tensor, targets: Tensor, source: Tensor, weights: Tensor) -> Tensor:
        nodes, guesses = scores[:, : self.outputs], scores[:, self.outputs :]
        guessing = functional.cross_entropy(guesses, source)
        return super().loss(nodes, targets, source, weights) + guessing


class _WithGuesser(NodeOutput):
    """In training, the guesses follow the nodes' scores."""

    def __init__(self, own: nn.Linear, lineage: Tensor, corpora: int) -> None:
        super().__init__(own, lineage)
        self.guesser = nn.Linear(own.in_features, corpora)

    def forward(self, hidden: Tensor) -> Tensor:
        scores = super().forward(hidden)
        if not self.training:
            return scores
        reversed_gradient = (1 + STRENGTH) * hidden.detach() - STRENGTH * hidden
        return torch.cat([scores, self.guesser(reversed_gradient)], dim=1)
