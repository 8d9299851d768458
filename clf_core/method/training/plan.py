"""The one way to train: `train(plan)`. A plan's hash names its model in the cache."""

import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from clf_core.fast.checkpoint import Epoch
from clf_core.fast.processes import Processes, launched
from clf_core.method.model.encoders import Encoder
from clf_core.method.model.heads import Calibration, Example, Found
from clf_core.method.model.model import Model
from clf_core.method.text.part import Part
from clf_core.method.training.fitting import Loss, OnEpoch, fit
from clf_core.method.training.schedule import Schedule
from clf_core.support.cache import cached, peek
from clf_core.support.keys import PLANS_USED, key_of
from clf_core.support.locations import cache_folder
from clf_core.support.storage import fingerprint, write_json
from clf_core.support.tensors import load_tensors, save_tensors

Dev = Sequence[tuple[Part, Sequence[Any]]]  # each part, and its sentences as the encoder's inputs


@dataclass(frozen=True, repr=False)
class Plan:
    """Everything that decides a trained model. Its functions capture only the values they use.

    `train` sees nothing else, so whatever changes the model changes the plan's `key`.
    """

    name: str  # only for display
    model: Callable[[], Model]  # makes it, untrained
    examples: Sequence[Example] | Callable[[Encoder], Sequence[Example]]
    loss: Loss
    schedule: Schedule
    start: "Plan | None" = None  # the model begins with the weights that this plan ends with
    dev: Sequence[Part] = ()
    score: Callable[[Model, Dev], float] | None = None  # picks the epoch; without it, the last
    calibrate: Callable[[Model], None] | None = None

    @cached_property
    def key(self) -> str:
        return key_of(train, [getattr(self, field.name) for field in fields(self)[1:]])


@dataclass(frozen=True, repr=False)
class Trained:
    """A plan's model. Its outputs on whole parts are kept in the cache too."""

    key: str
    model: Model
    history: list[Epoch]

    @property
    def cpu_seconds(self) -> float:
        return sum(epoch.cpu_seconds for epoch in self.history)

    def scores(self, parts: Sequence[Part]) -> Tensor:
        """[span, node], for the parts' spans in order."""
        scores = (
            self._output(part, "scores", lambda *x: [self.model.scores(*x)]) for part in parts
        )
        return torch.from_numpy(np.concatenate([own for [own] in scores]))

    def proposed(self, part: Part) -> Found:
        """Every span that the model finds, before calibration."""
        return Found(*self._output(part, "found", lambda *x: self.model.find(*x).columns))

    def found(self, part: Part) -> Found:
        """The spans that it gives a user who sets no threshold."""
        return self.model.sure_of(self.proposed(part))

    def _output(self, part: Part, kind: str, compute: Callable[..., list[Any]]) -> list[Any]:
        def build(folder: Path) -> None:
            inputs = self.model.encoder.prepare(part.sentences, keep=True)
            np.savez(folder / "arrays.npz", *compute(part.sentences, inputs))

        def read(folder: Path) -> list[Any]:
            with np.load(folder / "arrays.npz", allow_pickle=False) as stored:
                return list(stored.values())

        return cached(kind, fingerprint(self.key, part.key), build, read)


def train(plan: Plan, on_epoch: OnEpoch | None = None) -> Trained:
    """From the cache if it is there, or else from the last checkpoint.

    Under torchrun, all the processes train it together.
    """
    PLANS_USED.add(plan.key)
    processes = launched(plan.schedule.device)
    checkpoints = cache_folder() / "checkpoints" / plan.key
    fitted = cache(lambda: _fitted(plan, checkpoints / "last", on_epoch, processes))

    def build(folder: Path) -> None:
        model, history = fitted()
        save_tensors(folder / "weights.safetensors", model.state_dict())
        write_json(folder / "facts.json", [model.calibration, history])

    def read(folder: Path) -> Trained:
        calibration, history = json.loads((folder / "facts.json").read_bytes())
        model = plan.model()
        model.load_state_dict(load_tensors(folder / "weights.safetensors", ""))
        model.calibration = Calibration(*calibration)
        return Trained(plan.key, model, [Epoch(*epoch) for epoch in history])

    if processes.count > 1:
        processes.require_same(plan.key)
        found = peek("models", plan.key, read)
        if processes.all_say(found is not None) and found:
            return found
        fitted()  # all must train together, so none may hold the cache's lock meanwhile
    trained = cached("models", plan.key, build, read)
    if processes.is_first:  # it may still be writing one when the others get here
        shutil.rmtree(checkpoints, ignore_errors=True)
    return trained


def _fitted(
    plan: Plan, checkpoint: Path, on_epoch: OnEpoch | None, processes: Processes
) -> tuple[Model, list[Epoch]]:
    weights = train(plan.start).model.state_dict() if plan.start else {}
    model, score = plan.model(), plan.score
    model.load_state_dict(weights, strict=False)  # a frozen start has no transformer among them
    examples = plan.examples(model.encoder) if callable(plan.examples) else plan.examples
    dev = [(part, model.encoder.prepare(part.sentences, keep=True)) for part in plan.dev]
    history = fit(
        model,
        examples,
        plan.loss,
        plan.schedule,
        score=(lambda own: score(own, dev)) if score and dev else None,
        name=plan.name,
        checkpoint=checkpoint,
        on_epoch=on_epoch,
        processes=processes,
    )
    if plan.calibrate:
        plan.calibrate(model)
    return model, history
