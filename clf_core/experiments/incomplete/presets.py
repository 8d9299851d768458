"""How long and in what steps to train. All methods share one preset."""

from dataclasses import dataclass
from math import ceil


@dataclass(frozen=True)
class Preset:
    epochs: int
    patience: int
    batch_tokens: int  # a batch has at least one sentence, so 1 means a sentence a batch
    learning_rate: float
    decay: bool
    fold_epochs: int  # in each round of the hard and soft methods
    warm_start: bool  # whether a fold's model goes on from the round before
    rounds: int = 10
    round_patience: int = 2
    settled: float = 0.02  # q has settled once its entity mass changes by less than this share


SUPPLEMENT = Preset(
    epochs=100,
    patience=100,
    batch_tokens=1,
    learning_rate=1e-3,
    decay=False,
    fold_epochs=100,
    warm_start=False,
    round_patience=10,
    settled=0.0,
)


def fast(tokens: int) -> Preset:
    """The default, for this many training tokens. A small corpus gets smaller batches and more
    epochs, since it is the number of updates that a model needs."""
    batch_tokens = min(max(tokens // 50, 128), 512)
    updates = tokens / batch_tokens  # in an epoch
    epochs = min(max(ceil(360 / updates), 6), 12)
    return Preset(
        epochs=epochs,
        patience=epochs // 2,
        batch_tokens=batch_tokens,
        learning_rate=8e-3,
        decay=True,
        fold_epochs=min(ceil(100 / updates), 4),
        warm_start=True,
    )
