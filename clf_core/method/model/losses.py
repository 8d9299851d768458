"""The losses. They know nothing of corpora, and any function like them can be trained with.

For spans, `scores` and `weights` are [span, output], and the result is [span]. An output's weight
is 1 if the annotation allows it, 0 if it rules it out, and in between if it prefers another.

For tags, `weights` are [sentence, word, tag], and the result is [sentence]. A word is *known* if
its weights allow one tag only.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional

from clf_core.method.model.crf import UNKNOWN
from clf_core.method.model.tags import OUTSIDE, TagScores

OTHER_HEAD = -1.0  # the weight of an output that belongs to another corpus's head
KNOWN_COST, UNKNOWN_COST = 1.0, 0.1  # of a wrong tag: Jie et al.'s lambda_L and lambda_U


def marginal_loss(scores: Tensor, weights: Tensor) -> Tensor:
    """Ours: -log sum(weight * probability). With a single candidate, it is the cross-entropy."""
    barred = weights == 0
    # The zeros are kept away from log, which is many times slower on them.
    weighted = scores + (weights + barred).to(scores.dtype).log()
    return scores.logsumexp(1) - weighted.masked_fill(barred, -math.inf).logsumexp(1)


def paper_loss(scores: Tensor, weights: Tensor, ancestors: Tensor, beta: float) -> Tensor:
    """The partial hierarchical label loss of Abhishek et al., section 3.2.3.

    It is -log of the adjusted probability of the best candidate, which is taken for the truth.
    """
    adjusted = adjusted_log_probabilities(scores, ancestors, beta)
    return -adjusted.masked_fill(weights == 0, -math.inf).max(1).values


def adjusted_log_probabilities(scores: Tensor, ancestors: Tensor, beta: float) -> Tensor:
    """Their equations 1 and 2: log(p(y) + beta * p(y's ancestors)), renormalised.

    `ancestors[y, t]` is 1 where t is a proper ancestor of y.
    """
    log_p = scores.log_softmax(1)
    inherited = beta * log_p.exp() @ ancestors.to(scores.device).T
    # A node that inherits nothing keeps its exact log-probability, however small.
    some = inherited > torch.finfo(inherited.dtype).tiny
    log_inherited = torch.where(some, inherited, 1.0).log().masked_fill(~some, -math.inf)
    return torch.logaddexp(log_p, log_inherited).log_softmax(1)


def own_head_loss(scores: Tensor, weights: Tensor, multi_label: Tensor) -> Tensor:
    """The loss of Abhishek et al.'s baselines (section 4.3), on the span's own corpus's outputs.

    They share a softmax, unless they are `multi_label` [output]: then each has a sigmoid.
    """
    own, gold = weights != OTHER_HEAD, weights.clamp(min=0)
    softmax = marginal_loss(scores.masked_fill(~own, -math.inf), gold)
    sigmoids = functional.binary_cross_entropy_with_logits(scores, gold, reduction="none")
    several = (own & multi_label.to(own.device)).any(1)
    return torch.where(several, (sigmoids * own).sum(1), softmax)


def crf_loss(scores: TagScores, weights: Tensor) -> Tensor:
    """Jie et al.'s loss: -log of the sum over tag sequences of probability times tag weights."""
    return scores.crf(scores.emissions, scores.lengths, weights)


def entity_ratio_loss(scores: TagScores, weights: Tensor, multiplier: float) -> Tensor:
    """`crf_loss`, and `multiplier` for each word that is expected to lie in a mention.

    It holds the share of such words to a target, as Effland and Collins (2021) do, but with a
    Lagrange multiplier in place of their hinge. Scale every mention's probability by c. With m
    marked mentions, n such words and the multiplier k, the loss changes by about
    -m log c + k n (c - 1), which is least where n = m / k. So k = m / (the words wanted) meets the
    target over the corpus, though in no single batch.
    """
    in_mention = scores.crf.marginals(scores.emissions, scores.lengths)[..., OUTSIDE + 1 :]
    return crf_loss(scores, weights) + multiplier * in_mention.sum((1, 2))


def partial_perceptron(scores: TagScores, weights: Tensor) -> Tensor:
    """Algorithm 1 of Jie et al.'s supplement: s(best path) - s(gold), where the words are known."""
    (crf, emissions, lengths), known = scores, _known_tags(weights)
    best = crf.viterbi(emissions, lengths)
    best_score = crf.path_score(emissions, lengths, best, known != UNKNOWN)
    return best_score - crf.path_score(emissions, lengths, known)


def transductive_perceptron(scores: TagScores, weights: Tensor) -> Tensor:
    """The supplement's equations 1 to 4, as the hinge loss whose gradient is the update in 3."""
    (crf, emissions, lengths), known = scores, _known_tags(weights)
    pseudo = crf.viterbi(emissions, lengths, known)
    differs = pseudo[..., None] != torch.arange(crf.tag_count, device=pseudo.device)
    cost = differs * torch.where(known == UNKNOWN, UNKNOWN_COST, KNOWN_COST)[..., None]
    rival = crf.viterbi(emissions, lengths, cost=cost)
    rival_score = crf.path_score(emissions + cost, lengths, rival)
    return rival_score - crf.path_score(emissions, lengths, pseudo)


def _known_tags(weights: Tensor) -> Tensor:
    return weights.argmax(2).masked_fill(weights.count_nonzero(2) != 1, UNKNOWN)
