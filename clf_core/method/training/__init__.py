"""Examples with their candidate weights, and `fit`, which trains any model on them."""

from clf_core.method.training.entity_ratio import marked_share, with_some_hidden
from clf_core.method.training.examples import (
    corpus_importance,
    node_weights,
    typing_examples,
    unmarked_weights,
)
from clf_core.method.training.fitting import fit
from clf_core.method.training.schedule import Schedule
from clf_core.method.training.scoring import score_spans

__all__ = [
    "Schedule",
    "corpus_importance",
    "fit",
    "marked_share",
    "node_weights",
    "score_spans",
    "typing_examples",
    "unmarked_weights",
    "with_some_hidden",
]
