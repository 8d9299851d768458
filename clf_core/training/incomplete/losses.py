"""The losses that are more than one call of the CRF. Each is for a sentence (B).

`known` (B, T) holds the annotated tags, and `UNKNOWN` everywhere else.
"""

import torch
from torch import Tensor

from clf_core.models.crf import CRF, UNKNOWN
from clf_core.models.tagging.tags import OUTSIDE

KNOWN_COST, UNKNOWN_COST = 1.0, 0.1  # the supplement's lambda_L and lambda_U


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


def expected_entity_ratio(
    crf: CRF,
    emissions: Tensor,
    lengths: Tensor,
    known: Tensor,
    target: Tensor | float,
    weight: float = 10.0,
    margin: float = 0.05,
) -> Tensor:
    """The missing-label loss, plus a penalty where the expected share of entity tokens in the
    batch is further than `margin` from `target` (Effland and Collins 2021)."""
    expected = 1 - crf.marginals(emissions, lengths)[..., OUTSIDE].sum() / int(lengths.sum())
    penalty = ((expected - target).abs() - margin).relu()
    return crf(emissions, lengths, known) + weight * penalty
