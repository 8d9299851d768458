"""A `Model` is an encoder and a head over a hierarchy."""

from clf_core.method.model.crf import UNKNOWN
from clf_core.method.model.encoders import Encoder, FrozenEncoder
from clf_core.method.model.heads import Example, TypeHead
from clf_core.method.model.losses import OTHER_HEAD, marginal_loss, own_head_loss, paper_loss
from clf_core.method.model.model import Model
from clf_core.method.model.spans import SpanHead

__all__ = [
    "OTHER_HEAD",
    "UNKNOWN",
    "Encoder",
    "Example",
    "FrozenEncoder",
    "Model",
    "SpanHead",
    "TypeHead",
    "marginal_loss",
    "own_head_loss",
    "paper_loss",
]
