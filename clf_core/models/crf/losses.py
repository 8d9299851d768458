"""Losses for tags. Each takes scores and weights [sentence, word, tag], and gives one a sentence.

A word is *known* if its weights allow one tag only.
"""

import torch
from torch import Tensor

from clf_core.models.crf.layer import UNKNOWN
from clf_core.models.crf.scores import TagScores

KNOWN_COST, UNKNOWN_COST = 1.0, 0.1  # the supplement's lambda_L and lambda_U


def crf_loss(scores: TagScores, weights: Tensor) -> Tensor:
    """-log of the weighted paths' total probability: the marginal loss, over paths."""
    return scores.crf(scores.emissions, scores.lengths, weights)


def partial_perceptron(scores: TagScores, weights: Tensor) -> Tensor:
    """s(best path) - s(gold), over known words and the transitions between two of them."""
    (crf, emissions, lengths), known = scores, _known_tags(weights)
    best = crf.viterbi(emissions, lengths)
    best_score = crf.path_score(emissions, lengths, best, known != UNKNOWN)
    return best_score - crf.path_score(emissions, lengths, known)


def transductive_perceptron(scores: TagScores, weights: Tensor) -> Tensor:
    """The hinge loss whose gradient is the update in the supplement's equation 3."""
    (crf, emissions, lengths), known = scores, _known_tags(weights)
    pseudo = crf.viterbi(emissions, lengths, known)
    differs = pseudo[..., None] != torch.arange(crf.tag_count, device=pseudo.device)
    cost = differs * torch.where(known == UNKNOWN, UNKNOWN_COST, KNOWN_COST)[..., None]
    rival = crf.viterbi(emissions, lengths, cost=cost)
    rival_score = crf.path_score(emissions + cost, lengths, rival)
    return rival_score - crf.path_score(emissions, lengths, pseudo)


def _known_tags(weights: Tensor) -> Tensor:
    return weights.argmax(2).masked_fill(weights.count_nonzero(2) != 1, UNKNOWN)
