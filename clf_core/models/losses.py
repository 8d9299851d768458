"""Losses over candidate sets. They take scores and masks, and know nothing of corpora.

Shapes: `scores` and `candidates` are [mention, output]. Each loss is a mean over mentions, each
times its entry of `weights`.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional


def marginal_loss(scores: Tensor, candidates: Tensor, weights: Tensor | float = 1.0) -> Tensor:
    """-log of the candidates' total probability. With one candidate, the cross-entropy."""
    losses = scores.logsumexp(1) - scores.masked_fill(~candidates, -math.inf).logsumexp(1)
    return (losses * weights).mean()


def adjusted_log_probabilities(scores: Tensor, ancestors: Tensor, beta: float) -> Tensor:
    """log of p(y) + beta * (the sum of p over y's ancestors), renormalised: the paper's (2).

    `ancestors[y, t]` is 1 where t is a proper ancestor of y.
    """
    log_p = scores.log_softmax(1)
    inherited = beta * log_p.exp() @ ancestors.T
    # A node that inherits nothing keeps its exact log-probability, however small.
    some = inherited > torch.finfo(inherited.dtype).tiny
    log_inherited = torch.where(some, inherited, 1.0).log().masked_fill(~some, -math.inf)
    return torch.logaddexp(log_p, log_inherited).log_softmax(1)


def paper_loss(
    scores: Tensor,
    candidates: Tensor,
    ancestors: Tensor,
    beta: float,
    weights: Tensor | float = 1.0,
) -> Tensor:
    """-log of the adjusted probability of the best candidate, which is taken for the truth."""
    adjusted = adjusted_log_probabilities(scores, ancestors, beta)
    return -(adjusted.masked_fill(~candidates, -math.inf).max(1).values * weights).mean()


def sigmoid_loss(scores: Tensor, gold: Tensor) -> Tensor:
    """Cross-entropy of each output on its own, for corpora with several labels a mention."""
    return functional.binary_cross_entropy_with_logits(scores, gold.float(), reduction="sum") / len(
        scores
    )
