"""An epoch's batches. They depend only on the seed and the epoch, so a training can resume."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from clf_core.models.encoders.base import Encoder
from clf_core.models.heads.base import Example
from clf_core.training.schedule import Schedule

Numbers = NDArray[np.intp]
_BATCHES_A_POOL = 32  # sorting within pools leaves little padding, and the order still random


class Batches:
    def __init__(self, examples: Sequence[Example], encoder: Encoder, schedule: Schedule) -> None:
        self.schedule = schedule
        in_words = encoder.unit == "words"
        self.sizes = np.array(
            [len(each.sentence if in_words else each.sentence.spans) for each in examples],
            dtype=int,
        )
        sorts = encoder.prefers_like_lengths
        self._lengths = np.array([encoder.length(each.input) if sorts else 0 for each in examples])

    def of_epoch(self, epoch: int) -> list[Numbers]:
        order = np.random.default_rng([self.schedule.seed, epoch])
        batches = self._one_pass(order)
        while len(batches) < self.schedule.fewest_batches:
            batches += self._one_pass(order)
        return batches

    def _one_pass(self, order: np.random.Generator) -> list[Numbers]:
        size = self.schedule.batch_size
        numbers = order.permutation(np.flatnonzero(self.sizes))
        pools = np.arange(len(numbers)) // (size * _BATCHES_A_POOL)
        numbers = numbers[np.lexsort((self._lengths[numbers], pools))]
        # Equal shares of the whole, so that no batch is a small remainder.
        before, total = self.sizes[numbers].cumsum() - self.sizes[numbers], self.sizes.sum()
        batch = before * -(-total // size) // total
        batches = np.split(numbers, np.flatnonzero(np.diff(batch)) + 1)
        return [batches[number] for number in order.permutation(len(batches))]
