"""Penalties on how much of the text a tagger expects to be in mentions (Effland and Collins 2021).

Each takes the expected and the marked share of a batch's words, and gives a cost for each word.
"""

from collections.abc import Callable

from torch import Tensor

Penalty = Callable[[Tensor, float], Tensor]
HINGE_WEIGHT = 10.0  # theirs, for the loss of one sentence


def hinge(bounds: Callable[[float], tuple[float, float]], sentence_length: float) -> Penalty:
    """The published form: free within the `bounds` for a marked share, and linear outside."""

    def penalty(expected: Tensor, marked: float) -> Tensor:
        low, high = bounds(marked)
        return HINGE_WEIGHT / sentence_length * ((low - expected).relu() + (expected - high).relu())

    return penalty


def linear(price: float) -> Penalty:
    """A Lagrange multiplier in place of the hinge: each expected word in a mention costs `price`.

    Scale every mention's probability by c. With m marked mentions and n such words, the loss
    changes by about -m log c + price * n * (c - 1), which is least where n = m / price. So
    price = m / (the words wanted) meets the target over the corpus, though in no single batch.
    """
    return lambda expected, _marked: price * expected
