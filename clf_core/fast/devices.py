"""Where a model runs: choosing the device, and keeping all cores of a CPU busy."""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

import torch

from clf_core.support.errors import ClfError

Batch = TypeVar("Batch")
Result = TypeVar("Result")
TOKENS_A_PASS = 1024  # few enough to stay in a CPU's cache
_TIMES_MORE_ON_A_GPU = 16  # which a small pass leaves idle


def resolve_device(device: str) -> str:
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", device):
        raise ClfError(f"device is auto, cpu, cuda or cuda:N, not {device!r}")
    if device == "auto":
        return "cuda" if torch.cuda.is_available() else "cpu"
    if device.startswith("cuda") and not torch.cuda.is_available():
        raise ClfError(f"device is {device}, but torch finds no GPU. Use cpu or auto.")
    return device


def passes_by_length(lengths: Sequence[int], device: torch.device) -> Iterator[list[int]]:
    """The items' numbers in groups of like length: `TOKENS_A_PASS` once padded, or one item."""
    most = TOKENS_A_PASS * (1 if device.type == "cpu" else _TIMES_MORE_ON_A_GPU)
    group: list[int] = []
    for number in sorted(range(len(lengths)), key=lengths.__getitem__):
        if group and (len(group) + 1) * lengths[number] > most:
            yield group
            group = []
        group.append(number)
    if group:
        yield group


def map_on_all_cores(
    work: Callable[[Batch], Result], batches: Sequence[Batch], device: torch.device
) -> list[Result]:
    """`work` on every batch, without gradients.

    On a CPU each core takes a batch of its own. Cores that share one would wait for each other
    between the matrix products.
    """
    threads, without_gradients = torch.get_num_threads(), torch.no_grad()(work)
    workers = min(threads, len(batches)) if device.type == "cpu" else 1
    if workers <= 1:
        return list(map(without_gradients, batches))
    pool = ThreadPoolExecutor(workers, initializer=_use_threads, initargs=(threads // workers,))
    try:
        # Each batch gets a copy of this thread's context, which holds the precision.
        started = [pool.submit(copy_context().run, without_gradients, each) for each in batches]
        return [each.result() for each in started]
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(threads)  # the workers changed the default for new threads too


def _use_threads(count: int) -> None:
    torch.get_num_threads()  # torch resets the count on a thread's first call, so make it now
    torch.set_num_threads(count)
