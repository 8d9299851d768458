"""The unified model's output layer as it is trained: related nodes share weights."""

import torch
from torch import Tensor, nn
from torch.nn import functional


class NodeOutput(nn.Module):
    """A node's weights are the sum of its own and its ancestors'.

    So each mention of a city teaches `location` too, and a rare node starts from its parent.
    `lineage` is [node, node], 1 for the row's node and its ancestors. With `meanings` [node, size],
    a node's own weights also have a part that is a learnt function of its meaning.
    """

    lineage: Tensor
    meanings: Tensor

    def __init__(self, own: nn.Linear, lineage: Tensor, meanings: Tensor | None = None) -> None:
        super().__init__()
        self.own, self.out_features = own, own.out_features
        self.register_buffer("lineage", lineage)
        self.register_buffer("meanings", meanings)
        self.reading = None if meanings is None else nn.Linear(meanings.shape[1], own.in_features)

    def forward(self, hidden: Tensor) -> Tensor:
        return functional.linear(hidden, *self._summed())

    @torch.no_grad()
    def as_linear(self) -> nn.Linear:
        """The same function as a plain layer, which is what a saved model holds."""
        linear = nn.utils.skip_init(nn.Linear, self.own.in_features, self.out_features)
        linear.weight, linear.bias = map(nn.Parameter, self._summed())
        return linear

    def _summed(self) -> tuple[Tensor, Tensor]:
        weight = self.own.weight + (self.reading(self.meanings) if self.reading else 0)
        return self.lineage @ weight, self.lineage @ self.own.bias
