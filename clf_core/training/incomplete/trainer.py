"""Fitting one BiLSTM-CRF to a problem, by whichever loss a method chooses."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor

from clf_core.evaluation.spans import SpanScores, score_spans
from clf_core.models.crf import CRF, UNKNOWN
from clf_core.models.tagging.bilstm import BiLstmCrf
from clf_core.models.tagging.inputs import Batch, EncodedText, Features, Tokens, Vocabulary
from clf_core.models.tagging.sentences import Sentence
from clf_core.models.weights import load_tensors, save_tensors
from clf_core.training.checkpoint import Epoch
from clf_core.training.incomplete.problem import Problem
from clf_core.training.incomplete.recipes import Recipe
from clf_core.training.loop import Schedule, fit

Encoder = Callable[[Sequence[Tokens]], Features]
Loss = Callable[[CRF, Tensor, Batch], Tensor]


class Trainer:
    """With a `scratch` folder, each fit is checkpointed there and is not repeated after a kill."""

    def __init__(
        self,
        problem: Problem,
        encoder: Encoder,
        recipe: Recipe,
        *,
        seed: int = 0,
        device: str = "cpu",
        scratch: Path | None = None,
    ) -> None:
        self.problem, self.encoder, self.recipe = problem, encoder, recipe
        self.seed, self.device, self.scratch = seed, device, scratch
        self.vocabulary = Vocabulary.of(sentence.tokens for sentence in problem.train)
        self.train, self.dev = self.encode(problem.train), self.encode(problem.dev)
        self.known = self.tags(problem.train, UNKNOWN)
        self.cpu_seconds = self.passes = 0.0  # of all fits so far; a pass is a whole epoch

    def encode(self, sentences: Sequence[Sentence]) -> EncodedText:
        tokens = [sentence.tokens for sentence in sentences]
        return EncodedText(tokens, self.vocabulary, self.encoder(tokens))

    def tags(self, sentences: Sequence[Sentence], elsewhere: int) -> Tensor:
        """A tag for each token, laid end to end, to be indexed by `Batch.positions`."""
        encode = self.problem.tag_set.encode
        tags = [tag for s in sentences for tag in encode(s.spans, len(s.tokens), elsewhere)]
        return torch.tensor(tags, device=self.device)

    def new_model(self) -> BiLstmCrf:
        torch.manual_seed(self.seed)
        width = self.train.features.table.shape[1]
        return BiLstmCrf(self.problem.tag_set, self.vocabulary, width).to(self.device)

    def dev_scores(self, model: BiLstmCrf) -> SpanScores:
        return score_spans((s.spans for s in self.problem.dev), model.find_spans(self.dev))

    def merit(self, model: BiLstmCrf) -> float:
        """What epochs and rounds are chosen by."""
        scores = self.dev_scores(model)
        return scores.f1 if self.problem.dev_complete else scores.geometric_mean

    def fit(
        self,
        name: str,
        model: BiLstmCrf,
        loss: Loss,
        epochs: int | None = None,
        members: Sequence[int] | None = None,
    ) -> list[Epoch]:
        """Train `model` in place on the training sentences numbered `members`, or on all."""
        members = range(len(self.train)) if members is None else members
        finished = self.scratch / f"{name}.safetensors" if self.scratch else None
        history = _restore(finished, model) if finished else None
        if history is None:
            recipe = self.recipe
            schedule = Schedule(
                epochs=epochs or recipe.epochs,
                learning_rate=recipe.learning_rate,
                patience=recipe.patience,
                weight_decay=0.0,  # which makes AdamW the supplement's Adam
                clip=5.0,
                decay=recipe.decay,
                seed=self.seed + round(1000 * self.passes),
                device=self.device,
            )
            checkpoint = finished.with_suffix(".checkpoint") if finished else None
            task = _Task(self, loss, members, schedule.seed)
            clock, processor = time.perf_counter(), time.process_time()
            history = fit(model, task, schedule, name=name, checkpoint=checkpoint)
            # In processor time, so that other work on the machine does not tilt the comparison.
            busy = (time.process_time() - processor) / (time.perf_counter() - clock)
            history = [epoch._replace(seconds=busy * epoch.seconds) for epoch in history]
            if finished:
                save_tensors(finished, model.state_dict(), {"history": json.dumps(history)})
        self.cpu_seconds += sum(epoch.seconds for epoch in history)
        self.passes += len(history) * len(members) / len(self.train)
        return history


def _restore(path: Path, model: BiLstmCrf) -> list[Epoch] | None:
    try:
        with safe_open(path, "pt") as stored:
            history = json.loads(stored.metadata()["history"])
    except (SafetensorError, OSError):
        return None
    model.load_state_dict(load_tensors(path, "Delete it and run again."))
    return [Epoch(*epoch) for epoch in history]


@dataclass
class _Task:
    trainer: Trainer
    sentence_loss: Loss
    members: Sequence[int]
    seed: int

    def batches(self, epoch: int) -> list[list[int]]:
        tokens = self.trainer.recipe.batch_tokens
        return self.trainer.train.groups(self.members, tokens, f"{self.seed} {epoch}")

    def loss(self, model: BiLstmCrf, group: list[int]) -> Tensor:
        text, budget = self.trainer.train, self.trainer.recipe.batch_tokens
        batch = text.batch(group, self.trainer.device)
        # By the usual number of sentences: a batch's own mean would weigh short sentences less.
        usual = max(1.0, budget * len(text) / len(text.forms))
        return self.sentence_loss(model.crf, model(batch), batch).sum() / usual

    def score(self, model: BiLstmCrf) -> float:
        return self.trainer.merit(model)
