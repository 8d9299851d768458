"""The losses that are more than one call of the CRF. Each is for a sentence (B).

`known` (B, T) holds the annotated tags, and `UNKNOWN` everywhere else.
"""

import torch
from torch import Tensor

from clf_core.models.crf import CRF, UNKNOWN
from clf_core.models.tagging.tags import OUTSIDE

KNOWN_COST, UNKNOWN_COST = 1.0, 0.1  # the supplement's lambda_L and lambda_U
HINGE_WEIGHT, HINGE_MARGIN = 10.0, 0.05


def partial_perceptron(crf: CRF, emissions: Tensor, lengths: Tensor, known: Tensor) -> Tensor:
    """s(best path) - s(gold), over known tokens and the transitions between two of them."""
    best = crf.viterbi(emissions, lengths)
    best_score = crf.path_score(emissions, lengths, best, known != UNKNOWN)
    return best_score - crf.path_score(emissions, lengths, known)


def transductive_perceptron(crf: CRF, emissions: Tensor, lengths: Tensor, known: Tensor) -> Tensor:
    """The hinge loss whose gradient is the update in the supplement's equation 3."""
    pseudo = crf.viterbi(emissions, lengths, known)
    differs = pseudo[..., None] != torch.arange(crf.tag_count, device=pseudo.device)
    cost = differs * torch.where(known == UNKNOWN, UNKNOWN_COST, KNOWN_COST)[..., None]
    rival = crf.viterbi(emissions, lengths, cost=cost)
    rival_score = crf.path_score(emissions + cost, lengths, rival)
    return rival_score - crf.path_score(emissions, lengths, pseudo)


def entity_ratio_hinge(
    crf: CRF, emissions: Tensor, lengths: Tensor, known: Tensor, target: Tensor | float
) -> Tensor:
    """The missing-label loss, plus a penalty where the batch's expected share of entity tokens
    is not within a margin of `target` (Effland and Collins 2021)."""
    share = _expected_entity_tokens(crf, emissions, lengths).sum() / int(lengths.sum())
    penalty = ((share - target).abs() - HINGE_MARGIN).relu()
    return crf(emissions, lengths, known) + HINGE_WEIGHT * penalty


def entity_ratio_linear(
    crf: CRF, emissions: Tensor, lengths: Tensor, known: Tensor, price: float
) -> Tensor:
    """The same constraint through a Lagrange multiplier: each expected entity token costs `price`.

    Scale every entity's probability by c. With m marked entities and n expected entity tokens,
    the loss changes by about -m log c + price * n * (c - 1), which is least where n = m / price.
    So price = m / (the entity tokens wanted) meets the target over the corpus, without asking any
    one batch to meet it.
    """
    return crf(emissions, lengths, known) + price * _expected_entity_tokens(crf, emissions, lengths)


def _expected_entity_tokens(crf: CRF, emissions: Tensor, lengths: Tensor) -> Tensor:
    return lengths.to(emissions.device) - crf.marginals(emissions, lengths)[..., OUTSIDE].sum(1)
