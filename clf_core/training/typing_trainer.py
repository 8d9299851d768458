"""Training one typing model, or finding it already trained in the cache."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from clf_core.models import word_vectors
from clf_core.models.classifier import Classifier
from clf_core.models.encoders import Encoder, FineTunedEncoder, FrozenEncoder
from clf_core.models.lstm import LstmEncoder
from clf_core.models.node_output import NodeOutput
from clf_core.models.pretrained import load_pretrained
from clf_core.models.weights import load_tensors, resolve_device, save_tensors
from clf_core.settings import Settings
from clf_core.suites.examples import Examples
from clf_core.support.cache import cached, peek
from clf_core.support.errors import ClfError, InputError
from clf_core.support.locations import cache_folder
from clf_core.support.storage import file_sha256, fingerprint, write_json
from clf_core.training.checkpoint import Epoch
from clf_core.training.loop import Schedule, fit
from clf_core.training.objectives import Objective
from clf_core.training.processes import ALONE, Processes
from clf_core.training.typing_task import TypingTask

OnEpoch = Callable[[str, Sequence[Epoch]], None]


class _Defaults(NamedTuple):
    epochs: int
    batch_size: int
    learning_rate: float


_DEFAULTS = {
    "frozen": _Defaults(epochs=5, batch_size=256, learning_rate=7e-4),
    "finetuned": _Defaults(epochs=3, batch_size=32, learning_rate=1e-3),
    "warm start": _Defaults(epochs=1, batch_size=64, learning_rate=3e-4),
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
        defaults = _DEFAULTS["warm start" if settings.starts_warm else settings.encoder]
        self.batch_size = settings.batch_size or defaults.batch_size
        self.schedule = Schedule(
            epochs=settings.epochs or defaults.epochs,
            learning_rate=settings.learning_rate or defaults.learning_rate,
            patience=max(3, (settings.epochs or 0) // 2),
            pretrained_learning_rate=_pretrained_rate(settings),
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
        start: Trained | None = None,
    ) -> Trained:
        """`depends_on` is whatever, besides the data and the settings, shapes the objective.

        `start` is a frozen model, whose layers the new one takes over.
        """
        data = [part.key for part in (*train, *dev)]
        key = fingerprint(name, depends_on, data, self._identity, start and start.key)
        checkpoint = cache_folder() / "checkpoints" / f"{key}.safetensors"

        @cache
        def fitted() -> tuple[Classifier, list[Epoch]]:
            classifier = self.untrained(objective)
            if start:
                classifier.load_state_dict(start.classifier.state_dict(), strict=False)
            else:
                classifier.output = objective.output_to_train(classifier.output)
            history = fit(
                classifier,
                TypingTask(classifier.encoder, objective, train, dev, self),
                self.schedule,
                name=name,
                checkpoint=checkpoint,
                on_epoch=on_epoch,
                processes=self.processes,
            )
            if isinstance(classifier.output, NodeOutput):
                classifier.output = classifier.output.as_linear()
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
        transformer = load_pretrained(self.settings.pretrained)
        ends = self.settings.pooling == "ends"
        if self.settings.encoder == "frozen":
            return FrozenEncoder(transformer, ends=ends)
        encoder = FineTunedEncoder(transformer, ends=ends)
        encoder.with_dropout = self.schedule.epochs > 1  # what is seen once is not learnt by heart
        encoder.transformer.mixed_precision = self.settings.mixed_precision
        return encoder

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
        mixed = settings.encoder == "finetuned" and settings.mixed_precision
        recipe = [settings.pooling, settings.corpus_balance, mixed, asdict(self.schedule)]
        return [start, shape, recipe, _code_identity()]


def _pretrained_rate(settings: Settings) -> float:
    """A wider transformer wants smaller steps."""
    if settings.encoder != "finetuned":
        return 0.0
    width = int(load_pretrained(settings.pretrained).model.config.hidden_size)
    return settings.pretrained_learning_rate or min(2e-4, 0.05 / width)


@cache
def _code_identity() -> list[str]:
    """An edit to the code that trains a typer must not be answered from the cache either."""
    package = Path(__file__).parents[1]
    modules = [
        *(f"models/{name}" for name in ("classifier", "encoders", "losses", "lstm", "pretrained")),
        *(f"models/{name}" for name in ("mapped", "node_output", "packed_bert", "piece_table")),
        *(f"training/{name}" for name in ("loop", "objectives", "typing_task", "typing_trainer")),
        *(
            "evaluation/metrics",
            "evaluation/schemes",
            "hierarchy/candidates",
            "hierarchy/coverage",
            "models/products",
            "models/word_vectors",
        ),
    ]
    return [file_sha256(package / f"{module}.py") for module in modules]
