"""Both losses on one mention, taken apart."""

from collections.abc import Mapping, Set

import pandas as pd
import torch

from clf_core.hierarchy.readout import ancestor_matrix
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.losses import adjusted_log_probabilities, marginal_loss, paper_loss


def loss_anatomy(
    hierarchy: Hierarchy, scores: Mapping[str, float], candidates: Set[str], beta: float
) -> pd.DataFrame:
    """A row a node: p, the adjusted p, and each loss's gradient with respect to its score."""
    nodes, ancestors = hierarchy.nodes, torch.tensor(ancestor_matrix(hierarchy))
    row = torch.tensor([[float(scores[node]) for node in nodes]], requires_grad=True)
    mask = torch.tensor([[node in candidates for node in nodes]])
    columns = {
        "candidate": mask,
        "p": row.softmax(1),
        "adjusted": adjusted_log_probabilities(row, ancestors, beta).exp(),
        "paper's gradient": torch.autograd.grad(paper_loss(row, mask, ancestors, beta), row)[0],
        "marginal gradient": torch.autograd.grad(marginal_loss(row, mask), row)[0],
    }
    return pd.DataFrame({name: value[0].tolist() for name, value in columns.items()}, index=nodes)
