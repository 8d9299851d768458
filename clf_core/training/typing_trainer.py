"""Training one typing model, or finding it already trained in the cache."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from clf_core.cache import cached, peek
from clf_core.corpus.examples import Examples
from clf_core.errors import ClfError, InputError
from clf_core.locations import cache_folder
from clf_core.models import word_vectors
from clf_core.models.classifier import Classifier
from clf_core.models.encoders import Encoder, FineTunedEncoder, FrozenEncoder, Rows
from clf_core.models.lstm import LstmEncoder
from clf_core.models.pretrained import load_pretrained
from clf_core.models.weights import load_tensors, resolve_device, save_tensors
from clf_core.progress import say
from clf_core.settings import Settings
from clf_core.storage import file_sha256, fingerprint, write_json
from clf_core.training.checkpoint import Epoch
from clf_core.training.loop import Schedule, fit
from clf_core.training.objectives import Objective
from clf_core.training.processes import ALONE, Processes

OnEpoch = Callable[[str, Sequence[Epoch]], None]
_FEWEST_BATCHES = 25


class _Defaults(NamedTuple):
    epochs: int
    batch_size: int
    learning_rate: float


_DEFAULTS = {
    "frozen": _Defaults(epochs=5, batch_size=256, learning_rate=7e-4),
    "finetuned": _Defaults(epochs=3, batch_size=32, learning_rate=1e-3),
    "lstm": _Defaults(epochs=3, batch_size=128, learning_rate=6e-3),
}


@dataclass(frozen=True, repr=False)
class Trained:
    name: str
    key: str
    classifier: Classifier
    history: list[Epoch]

    def scores(self, parts: Sequence[Examples]) -> Tensor:
        """[mention, output] for the parts' mentions, kept in the cache."""

        def build(folder: Path) -> None:
            inputs = self.classifier.encoder.prepare([part.sentences for part in parts], keep=True)
            save_tensors(folder / "scores.safetensors", {"scores": self.classifier.scores(inputs)})

        def read(folder: Path) -> Tensor:
            return load_tensors(folder / "scores.safetensors", "")["scores"]

        key = fingerprint(self.key, [part.text_key for part in parts])
        return cached("scores", key, build, read)


class TypingTrainer:
    """Gives every model the same encoder, schedule and seed. `processes` share each batch."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.processes: Processes = ALONE
        defaults = _DEFAULTS[settings.encoder]
        self.batch_size = settings.batch_size or defaults.batch_size
        self.schedule = Schedule(
            epochs=settings.epochs or defaults.epochs,
            learning_rate=settings.learning_rate or defaults.learning_rate,
            patience=max(3, (settings.epochs or 0) // 2),
            weight_decay=0.1,
            seed=settings.seed,
            device=resolve_device(settings.device),
        )

    def train(
        self,
        name: str,
        objective: Objective,
        train: Sequence[Examples],
        dev: Sequence[Examples],
        depends_on: object,
        on_epoch: OnEpoch | None = None,
    ) -> Trained:
        """`depends_on` is whatever, besides the data and the settings, shapes the objective."""
        key = fingerprint(name, depends_on, [part.key for part in (*train, *dev)], self._identity)
        checkpoint = cache_folder() / "checkpoints" / f"{key}.safetensors"

        @cache
        def fitted() -> tuple[Classifier, list[Epoch]]:
            classifier = self.untrained(objective)
            history = fit(
                classifier,
                TypingTask(classifier.encoder, objective, train, dev, self),
                self.schedule,
                name=name,
                checkpoint=checkpoint,
                on_epoch=on_epoch,
                processes=self.processes,
            )
            return classifier, history

        def build(folder: Path) -> None:
            classifier, history = fitted()
            save_tensors(folder / "weights.safetensors", classifier.state_dict())
            write_json(folder / "history.json", history)

        def read(folder: Path) -> Trained:
            classifier = self.untrained(objective)
            classifier.load_state_dict(load_tensors(folder / "weights.safetensors", ""))
            history = [Epoch(*epoch) for epoch in json.loads((folder / "history.json").read_text())]
            return Trained(name, key, classifier.eval(), history)

        processes = self.processes
        if processes.count > 1:
            if not processes.all_say(processes.from_first(key.encode()) == key.encode()):
                raise ClfError(
                    "the processes differ in their corpora, parameters, encoder or release of CLF. "
                    "Give every machine the same."
                )
            found = peek("models", key, read)
            if processes.all_say(found is not None) and found:
                return found
            fitted()  # before the lock is taken: its holder would wait for those waiting for it
        trained = cached("models", key, build, read)
        checkpoint.unlink(missing_ok=True)
        return trained

    def untrained(self, objective: Objective) -> Classifier:
        self._new_encoder()  # loading draws random numbers the first time, so do it before seeding
        torch.manual_seed(self.settings.seed)
        classifier = Classifier(
            self._new_encoder(), objective.outputs, self.settings.hidden_size, self.settings.dropout
        )
        return classifier.to(self.schedule.device)

    def _new_encoder(self) -> Encoder:
        if self.settings.encoder == "lstm":
            return LstmEncoder(self._words)
        kind = FrozenEncoder if self.settings.encoder == "frozen" else FineTunedEncoder
        return kind(load_pretrained(self.settings.pretrained))

    @cached_property
    def _words(self) -> word_vectors.WordVectors:
        if self.settings.glove:
            return word_vectors.from_glove(self.settings.glove)
        return word_vectors.from_pretrained(load_pretrained(self.settings.pretrained))

    @cached_property
    def _identity(self) -> object:
        settings = self.settings
        if settings.encoder == "lstm" and settings.glove:
            if not Path(settings.glove).is_file():
                raise InputError(settings.glove, None, "no such file. Correct the parameter glove.")
            start = file_sha256(Path(settings.glove))
        else:
            start = load_pretrained(settings.pretrained).identity
        shape = [settings.encoder, settings.hidden_size, settings.dropout, self.batch_size]
        return [start, shape, asdict(self.schedule), _code_identity()]


class TypingTask:
    """A mention keeps only the number of its annotation, which is a row of `targets`."""

    def __init__(
        self,
        encoder: Encoder,
        objective: Objective,
        train: Sequence[Examples],
        dev: Sequence[Examples],
        trainer: TypingTrainer,
    ) -> None:
        self.encoder, self.objective = encoder, objective
        self.batch_size, self.seed = trainer.batch_size, trainer.schedule.seed
        self.processes = trainer.processes
        self.inputs = encoder.prepare([part.sentences for part in train], keep=True)
        encoder.calibrate(self.inputs)
        numbers, targets, source = [], [], list[int]()
        for part in train:
            distinct = {given: n for n, given in enumerate(dict.fromkeys(part.labels), len(source))}
            numbers.append(np.fromiter(map(distinct.__getitem__, part.labels), np.intp))
            targets.append(objective.right_outputs(part.corpus, list(distinct)))
            source += [objective.corpora.index(part.corpus)] * len(distinct)
        self.annotation = np.concatenate(numbers)
        self.targets, self.source = torch.cat(targets), torch.tensor(source)
        self.dev = [part for part in dev if len(part)]
        if not self.dev:
            names = ", ".join(part.corpus for part in train)
            say(f"No dev mention in {names}: the epoch is chosen on the training set.")
            self.dev = list(train)
        self.dev_inputs = encoder.prepare([part.sentences for part in self.dev], keep=True)

    def batches(self, epoch: int) -> list[Rows]:
        order = np.random.default_rng([self.seed, epoch])
        batches = self.encoder.batches(self.inputs, self.batch_size, order)
        # A small corpus is repeated, the more so for many labels, or its silo would barely start.
        while 0 < len(batches) < max(_FEWEST_BATCHES, self.objective.outputs):
            batches += self.encoder.batches(self.inputs, self.batch_size, order)
        return batches

    def loss(self, model: Classifier, batch: Rows) -> Tensor:
        own = self.encoder.share(self.inputs, batch, self.processes.rank, self.processes.count)
        # A process left without a mention must still join in the averaging, at a weight of zero.
        rows = own if len(own) else batch
        scores, annotation = model(self.inputs, rows), self.annotation[rows]
        targets, source = self.targets[annotation], self.source[annotation]
        mean = self.objective.loss(scores, targets.to(scores.device), source.to(scores.device))
        return mean * (len(own) / len(batch))

    def score(self, model: Classifier) -> float:
        return self.objective.quality(model.scores(self.dev_inputs), self.dev)


@cache
def _code_identity() -> list[str]:
    """An edit to the code that trains a typer must not be answered from the cache either."""
    package = Path(__file__).parents[1]
    modules = [
        *(f"models/{name}" for name in ("classifier", "encoders", "losses", "lstm", "pretrained")),
        *(f"models/{name}" for name in ("mapped", "packed_bert", "piece_table")),
        *(f"training/{name}" for name in ("loop", "objectives", "typing_trainer")),
        *(
            "evaluation/metrics",
            "evaluation/schemes",
            "hierarchy/candidates",
            "models/word_vectors",
        ),
    ]
    return [file_sha256(package / f"{module}.py") for module in modules]
