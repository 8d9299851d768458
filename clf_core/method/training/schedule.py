"""How long and how fast a model is trained: the schedule, and the optimizer that follows it."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.adamw import adamw

_KEPT_GRADIENT_BYTES = 2**25  # allocating a larger one anew took a tenth of each step
_USUAL: dict[str, Any] = {"beta1": 0.9, "beta2": 0.999, "eps": 1e-8, "amsgrad": False}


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
    mixed_precision: bool = False  # products in bfloat16, where the hardware has it
    seed: int = 0
    device: str = "cpu"

    def ends_after(self, scores: list[float]) -> bool:
        """Whether training stops after epochs with these dev scores."""
        since_best = len(scores) - 1 - scores.index(max(scores)) if scores else 0
        return len(scores) >= self.epochs or since_best >= (self.patience or self.epochs)


class Optimizer:
    """AdamW, through torch's function: its class would take seconds to import torch's compiler."""

    def __init__(self, model: nn.Module, schedule: Schedule) -> None:
        self.schedule, self.weights = schedule, dict(model.named_parameters())
        self.state: dict[str, Tensor] = {}
        for name, own in self.weights.items():
            self.state[f"steps {name}"] = own.new_zeros((), dtype=torch.float32)
            self.state |= {f"{kind} {name}": torch.zeros_like(own) for kind in ("mean", "square")}

    @torch.no_grad()
    def take_step(self, done: float) -> None:
        """Clip the gradients, step and clear them, when the share `done` of the run is over."""
        schedule = self.schedule
        gradients = {name: own.grad for name, own in self.weights.items() if own.grad is not None}
        if (norm := nn.utils.get_total_norm(gradients.values())) > schedule.clip:
            nn.utils.clip_grads_with_norm_(self.weights.values(), schedule.clip, norm)
        share = min(done / 0.05, (1 - done) / 0.95) if schedule.decay else 1.0
        for pretrained in (False, True):
            names = [name for name in gradients if ("pretrained" in name.split(".")) == pretrained]
            peak = schedule.pretrained_learning_rate if pretrained else schedule.learning_rate
            adamw(
                params=[self.weights[name] for name in names],
                grads=[gradients[name] for name in names],
                exp_avgs=[self.state[f"mean {name}"] for name in names],
                exp_avg_sqs=[self.state[f"square {name}"] for name in names],
                max_exp_avg_sqs=[],
                state_steps=[self.state[f"steps {name}"] for name in names],
                lr=peak * share,
                weight_decay=schedule.weight_decay,
                maximize=False,
                fused=True,
                **_USUAL,
            )
        for name, own in gradients.items():
            self.weights[name].grad = own.zero_() if own.nbytes >= _KEPT_GRADIENT_BYTES else None
