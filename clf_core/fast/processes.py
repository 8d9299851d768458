"""The processes that share a training, and what they tell each other. Only tensors are sent.

Each method waits for all processes, so none may be called while a cache lock is held.
"""

import atexit
import os
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from inspect import signature
from typing import Any

import torch
from torch import distributed, nn
from torch.nn.parallel import DistributedDataParallel

from clf_core.support.errors import ClfError

# One process may encode a corpus for hours while the others wait.
_PATIENCE = timedelta(days=1)


@dataclass(frozen=True)
class Processes:
    """This process among `count`. Alone, as by default, nothing is sent."""

    rank: int = 0
    count: int = 1
    device: str = "cpu"

    @property
    def is_first(self) -> bool:
        return self.rank == 0

    def total(self, value: float) -> float:
        if self.count == 1:
            return value
        total = torch.tensor(value, dtype=torch.float64, device=self.device)
        distributed.all_reduce(total)
        return total.item()

    def require_same(self, key: str) -> None:
        if not self.all_say(self.from_first(key.encode()) == key.encode()):
            raise ClfError(
                "the processes differ in their corpora, parameters, encoder or release of CLF. "
                "Give every machine the same."
            )

    def all_say(self, answer: bool) -> bool:
        return self.total(answer) == self.count

    def from_first(self, content: bytes) -> bytes:
        """The first process's `content`, in every process."""
        if self.count == 1:
            return content
        size = int(self.total(len(content) if self.is_first else 0))
        if not size:
            return b""
        buffer = bytearray(content if self.is_first else size)
        sent = torch.frombuffer(buffer, dtype=torch.uint8).to(self.device)
        distributed.broadcast(sent, 0)
        return sent.cpu().numpy().tobytes()

    def averaging(self, model: nn.Module) -> nn.Module:
        """`model`, with its gradients averaged over the processes."""
        if self.count == 1:
            return model
        # A static graph may have unused parameters, such as a transformer's pooler.
        options: dict[str, Any] = {"static_graph": True}
        # Buffers do not change in training. The switch that leaves them alone has been renamed.
        renamed = "forward_sync_buffers" in signature(DistributedDataParallel).parameters
        options["forward_sync_buffers" if renamed else "broadcast_buffers"] = False
        return DistributedDataParallel(model, **options)


ALONE = Processes()


@cache
def launched(device: str) -> Processes:
    """Join the processes that torchrun started, until this one ends. Each takes its own GPU."""
    if int(os.environ.get("WORLD_SIZE", "1")) == 1:  # started without a launcher
        return ALONE
    if device.startswith("cuda:") and int(os.environ.get("LOCAL_WORLD_SIZE", "1")) > 1:
        raise ClfError(f"device {device} would put all processes on one GPU. Use cuda or auto.")
    if device == "cuda":
        if int(os.environ.get("LOCAL_WORLD_SIZE", "1")) > (gpus := torch.cuda.device_count()):
            raise ClfError(f"each process needs a GPU of its own. Start {gpus}, or use device cpu.")
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    elif device != "cpu":
        torch.cuda.set_device(device)
    distributed.init_process_group("gloo" if device == "cpu" else "nccl", timeout=_PATIENCE)
    atexit.register(distributed.destroy_process_group)
    return Processes(distributed.get_rank(), distributed.get_world_size(), device)
