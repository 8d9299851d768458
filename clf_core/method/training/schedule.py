"""How long and how fast a model is trained: the schedule, and the optimizer that follows it."""

from dataclasses import dataclass

import torch
from torch import nn

_KEPT_GRADIENT_BYTES = 2**25  # allocating a larger one anew took a tenth of each step


@dataclass(frozen=True)
class Schedule:
    """`batch_size` counts what the head reads: marked spans, or words."""

    epochs: int = 5
    batch_size: int = 256
    learning_rate: float = 7e-4
    pretrained_learning_rate: float = 5e-5  # for a transformer that is fine-tuned
    fewest_batches: int = 1  # a small training set is repeated until an epoch has this many
    patience: int | None = None  # stop after so many epochs without a better dev score
    weight_decay: float = 0.1
    clip: float = 5.0
    decay: bool = True  # the rate rises for a twentieth of the run, then falls linearly to zero
    mixed_precision: bool = False  # for the products of the head
    seed: int = 0
    device: str = "cpu"

    def ends_after(self, scores: list[float]) -> bool:
        """Whether training stops after epochs with these dev scores."""
        since_best = len(scores) - 1 - scores.index(max(scores)) if scores else 0
        return len(scores) >= self.epochs or since_best >= (self.patience or self.epochs)


class Optimizer(torch.optim.AdamW):
    def __init__(self, model: nn.Module, schedule: Schedule) -> None:
        by_rate: dict[float, list[nn.Parameter]] = {}
        for name, parameter in model.named_parameters():
            pretrained = "pretrained" in name.split(".")
            rate = schedule.pretrained_learning_rate if pretrained else schedule.learning_rate
            by_rate.setdefault(rate, []).append(parameter)
        groups = [{"params": own, "lr": rate, "peak": rate} for rate, own in by_rate.items()]
        super().__init__(groups, weight_decay=schedule.weight_decay, fused=True)
        self.schedule, self.weights = schedule, list(model.parameters())

    def take_step(self, done: float) -> None:
        """Clip the gradients, step and clear them, when the share `done` of the run is over."""
        norm = nn.utils.get_total_norm([w.grad for w in self.weights if w.grad is not None])
        if norm > self.schedule.clip:
            nn.utils.clip_grads_with_norm_(self.weights, self.schedule.clip, norm)
        share = min(done / 0.05, (1 - done) / 0.95) if self.schedule.decay else 1.0
        for group in self.param_groups:
            group["lr"] = group["peak"] * share
        self.step()
        for weights in self.weights:
            if weights.grad is not None and weights.nbytes >= _KEPT_GRADIENT_BYTES:
                weights.grad.zero_()
            else:
                weights.grad = None
