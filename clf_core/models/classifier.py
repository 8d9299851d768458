"""An encoder, one hidden layer, and a score for each output."""

from typing import Any

import torch
from torch import Tensor, nn

from clf_core.models.encoders import Encoder, Rows
from clf_core.models.side_by_side import for_each_batch

_ROWS_A_BATCH = 512


class Classifier(nn.Module):
    """Every typing model is one of these. A multi-head model's heads are runs of its outputs."""

    def __init__(self, encoder: Encoder, outputs: int, hidden_size: int, dropout: float) -> None:
        super().__init__()
        self.encoder = encoder
        self.hidden = nn.Linear(encoder.size, hidden_size)
        self.output: Any = nn.Linear(hidden_size, outputs)
        self.dropout = nn.Dropout(dropout)

    def forward(self, inputs: Any, rows: Rows) -> Tensor:
        return self.output(self.dropout(self.hidden(self.encoder(inputs, rows)).relu()))

    @torch.no_grad()
    def scores(self, inputs: Any) -> Tensor:
        """[mention, output] on the CPU, for all prepared mentions in their order."""
        scores = torch.empty(len(inputs), self.output.out_features)

        def score(rows: Rows) -> None:
            scores[rows] = self(inputs, rows).float().cpu()

        batches = self.encoder.batches(inputs, _ROWS_A_BATCH, None)
        for_each_batch(score, batches, self.hidden.weight.device)
        return scores
