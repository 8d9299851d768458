"""Losses for spans. They know nothing of corpora, and any function like them can be trained with.

`scores` and `weights` are [span, output], and the result is [span]. An output's weight is 1 if the
annotation allows it, 0 if it rules it out, and in between if it allows it at a price.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional

OTHER_HEAD = -1.0  # the weight of an output that belongs to another corpus's head


def marginal_loss(scores: Tensor, weights: Tensor) -> Tensor:
    """-log of the candidates' weighted probability. With one candidate, the cross-entropy."""
    barred = weights == 0
    # The zeros are kept away from log, which is many times slower on them.
    weighted = scores + (weights + barred).to(scores.dtype).log()
    return scores.logsumexp(1) - weighted.masked_fill(barred, -math.inf).logsumexp(1)


def paper_loss(scores: Tensor, weights: Tensor, ancestors: Tensor, beta: float) -> Tensor:
    """-log of the adjusted probability of the best candidate, which is taken for the truth."""
    adjusted = adjusted_log_probabilities(scores, ancestors, beta)
    return -adjusted.masked_fill(weights == 0, -math.inf).max(1).values


def adjusted_log_probabilities(scores: Tensor, ancestors: Tensor, beta: float) -> Tensor:
    """log of p(y) + beta * (the sum of p over y's ancestors), renormalised: the paper's (2).

    `ancestors[y, t]` is 1 where t is a proper ancestor of y.
    """
    log_p = scores.log_softmax(1)
    inherited = beta * log_p.exp() @ ancestors.to(scores.device).T
    # A node that inherits nothing keeps its exact log-probability, however small.
    some = inherited > torch.finfo(inherited.dtype).tiny
    log_inherited = torch.where(some, inherited, 1.0).log().masked_fill(~some, -math.inf)
    return torch.logaddexp(log_p, log_inherited).log_softmax(1)


def own_head_loss(scores: Tensor, weights: Tensor, multi_label: Tensor) -> Tensor:
    """The baselines' loss, on the outputs of the span's own corpus alone.

    They share a softmax, unless they are `multi_label` [output]: then each has a sigmoid.
    """
    own, gold = weights != OTHER_HEAD, weights.clamp(min=0)
    softmax = marginal_loss(scores.masked_fill(~own, -math.inf), gold)
    sigmoids = functional.binary_cross_entropy_with_logits(scores, gold, reduction="none")
    several = (own & multi_label.to(own.device)).any(1)
    return torch.where(several, (sigmoids * own).sum(1), softmax)
