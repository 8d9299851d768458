"""Predicting on a CPU with a batch on each core.

Between a transformer's matrix products lies work that only one core can do, so cores that share a
batch wait for one another. With a batch each, none waits.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import torch

Batch = TypeVar("Batch")


def for_each_batch(
    work: Callable[[Batch], None], batches: Sequence[Batch], device: torch.device
) -> None:
    """Call `work` on every batch, without gradients and in any order."""
    threads, without_gradients = torch.get_num_threads(), torch.no_grad()(work)
    workers = min(threads, len(batches)) if device.type == "cpu" else 1
    if workers <= 1:
        for batch in batches:
            without_gradients(batch)
        return
    pool = ThreadPoolExecutor(workers, initializer=_use_threads, initargs=(threads // workers,))
    try:
        list(pool.map(without_gradients, batches))
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(threads)  # the workers' setting is also the one that new threads get


def _use_threads(count: int) -> None:
    torch.get_num_threads()  # a thread's first use of torch would undo the next line
    torch.set_num_threads(count)
