"""The methods that Jie et al. compare. They differ only in the words' weights and the loss.

    method                      an unmarked word        loss
    complete, simple            is plain text           the CRF's
    missing_label               may have any tag        the CRF's, summed over those tags
    the two perceptrons         may have any tag        their own
    hard, soft                  has tags weighted by q  the CRF's, weighted by q
    entity_ratio (not theirs)   may have any tag        missing_label's, and a penalty on mentions

`complete` is trained on the sentences before any entity was removed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.incomplete.cross_fitting import cross_fitted
from clf_core.method.incomplete.problem import Problem
from clf_core.method.model.crf import UNKNOWN
from clf_core.method.model.encoders import Encoder
from clf_core.method.model.heads import Example, Found
from clf_core.method.model.losses import (
    crf_loss,
    entity_ratio_loss,
    partial_perceptron,
    transductive_perceptron,
)
from clf_core.method.model.model import Model
from clf_core.method.model.tags import OUTSIDE, tags_of
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span
from clf_core.method.training.examples import tag_weights
from clf_core.method.training.fitting import Loss
from clf_core.method.training.plan import Dev, Plan, Trained, train
from clf_core.method.training.schedule import Schedule
from clf_core.method.training.scoring import SpanScores, score_spans
from clf_core.support.errors import ClfError

Examples = Sequence[Example]
_PERCEPTRONS: dict[str, Loss] = {
    "partial_perceptron": partial_perceptron,
    "transductive_perceptron": transductive_perceptron,
}


@dataclass(frozen=True)
class Preset:
    schedule: Schedule  # its batches count tokens, but each has at least one sentence
    fold_epochs: int  # in each round of the hard and soft methods
    warm_start: bool  # whether a fold's model goes on from the round before
    rounds: int = 10
    round_patience: int = 2
    settled: float = 0.02  # stop when q's mean weight on entities changes by less than this share


# Section 2 of the supplement, which gives no learning rate.
SUPPLEMENT = Preset(
    Schedule(epochs=100, batch_size=1, learning_rate=1e-3, decay=False),
    fold_epochs=100,
    warm_start=False,
    round_patience=10,
    settled=0.0,
)


class Round(NamedTuple):
    """q after one round. All but `dev` are means over the unknown tokens."""

    entity_mass: float  # what q gives to tags other than `O`
    moved: float  # the total variation distance from the q before
    on_truth: float | None  # what q gives to the removed tag, at tokens of removed entities
    dev: float  # the fold models' mean score on the dev split


def describe(
    now: Examples, before: Examples, known: Examples, truth: Examples | None, dev: float
) -> Round:
    def mean(values: np.ndarray) -> float:
        return float(values.sum()) / max(len(values), 1)

    q, unknown, on_truth = _weights(now), _weights(known).sum(1) > 1, None
    if truth is not None:
        removed = unknown & (_weights(truth)[:, OUTSIDE] == 0)
        on_truth = mean((q * _weights(truth)).sum(1)[removed])
    moved = np.abs(q - _weights(before)).sum(1) / 2
    return Round(mean(1 - q[unknown, OUTSIDE]), mean(moved[unknown]), on_truth, dev)


def finished(rounds: Sequence[Round], preset: Preset) -> bool:
    """They allow ten rounds. Ours: stop once q has settled, or the dev score has fallen away."""
    if len(rounds) >= preset.rounds:
        return True
    if len(rounds) < 2:
        return False
    # Judged by the net change, since single tokens go on flipping with the noise of training.
    before, now = rounds[-2].entity_mass, rounds[-1].entity_mass
    settled = abs(now - before) < preset.settled * before
    scores = [found.dev for found in rounds]
    return settled or max(scores[-preset.round_patience :]) < max(scores)


@dataclass(repr=False)
class MethodTraining:
    """Trains by one method, and adds up the `cpu_seconds` and `passes` of all its models."""

    problem: Problem
    preset: Preset
    new_model: Callable[[], Model]
    folds: int
    cpu_seconds: float = 0.0
    passes: float = 0.0  # a pass reads the training set once
    rounds: tuple[Round, ...] = ()

    def by_method(self, method: str, calibrate: Callable[[Model], None] | None = None) -> Trained:
        """The table at the top of this file, in code."""
        problem, loss = self.problem, _PERCEPTRONS.get(method, crf_loss)
        sentences = problem.complete if method == "complete" else problem.train
        if sentences is None:
            raise ClfError(
                f"the method complete needs every entity marked, but {problem.name} is "
                "declared partial. Choose among the other methods."
            )
        elsewhere = OUTSIDE if method in ("complete", "simple") else UNKNOWN
        examples = tag_examples(problem.hierarchy, sentences, elsewhere, self.new_model().encoder)
        if method in ("hard", "soft"):
            examples = self._with_q(examples, hard=method == "hard")
        elif method == "entity_ratio":
            wanted = problem.entity_ratio * sum(map(len, sentences))
            multiplier = sum(len(each.spans) for each in sentences) / wanted
            loss = partial(entity_ratio_loss, multiplier=multiplier)
        plan = self._plan(method, examples, self.preset.schedule.epochs, loss)
        return self._train(replace(plan, calibrate=calibrate), len(sentences))

    def _with_q(self, known: Examples, *, hard: bool) -> Examples:
        """Jie et al.'s iteration: estimate q, train the folds' models on it, and estimate it again.

        Before the first round, every unknown word is taken for `O`. The best round's q is returned.
        """
        problem, preset, encoder = self.problem, self.preset, self.new_model().encoder
        examples = partial(tag_examples, problem.hierarchy, elsewhere=OUTSIDE, encoder=encoder)
        truth = examples(problem.complete) if problem.complete else None
        best = q = examples(problem.train)
        plans: dict[int, Plan] = {}
        merits: dict[int, float] = {}

        def model_without(fold: int, numbers: list[int]) -> Model:
            name = f"round {len(self.rounds) + 1}, fold {fold + 1}"
            plan = self._plan(name, [q[n] for n in numbers], preset.fold_epochs, crf_loss)
            plans[fold] = replace(plan, start=plans.get(fold) if preset.warm_start else None)
            trained = self._train(plans[fold], len(numbers))
            merits[fold] = max(epoch.score for epoch in trained.history)
            return trained.model

        while not finished(self.rounds, preset):
            before = q
            q = cross_fitted(known, model_without, self.folds, preset.schedule.seed, hard=hard)
            merit = sum(merits.values()) / len(merits)
            self.rounds += (describe(q, before, known, truth, merit),)
            if merit >= max(earlier.dev for earlier in self.rounds):
                best = q
        return best

    def _plan(self, name: str, examples: Examples, epochs: int, loss: Loss) -> Plan:
        seed = self.preset.schedule.seed + round(1000 * self.passes)  # another order in each round
        # Without weight decay, AdamW is the supplement's Adam.
        schedule = replace(self.preset.schedule, epochs=epochs, seed=seed, weight_decay=0.0)
        dev = Part(self.problem.name, self.problem.dev)
        score = partial(_merit, self.problem.dev_complete)
        return Plan(name, self.new_model, examples, loss, schedule, dev=[dev], score=score)

    def _train(self, plan: Plan, sentences: int) -> Trained:
        trained = train(plan)
        self.cpu_seconds += trained.cpu_seconds
        self.passes += len(trained.history) * sentences / len(self.problem.train)
        return trained


def tag_examples(
    labels: Hierarchy, sentences: Sequence[Sentence], elsewhere: int, encoder: Encoder
) -> Examples:
    """Words outside the marked spans get the tag `elsewhere`, or any if that is `UNKNOWN`."""
    tags, inputs = tags_of(labels), encoder.prepare(sentences, keep=True)
    return [
        Example(sentence, prepared, tag_weights(tags, sentence, elsewhere))
        for sentence, prepared in zip(sentences, inputs, strict=True)
    ]


def spans_found(found: Found, labels: Hierarchy, sentences: int) -> list[list[Span]]:
    """For each sentence, the spans on the best path, in the corpus's own labels."""
    names = tags_of(labels).labels
    spans: list[list[Span]] = [[] for _ in range(sentences)]
    columns = found.sentence, found.start, found.end, found.probabilities.argmax(1)
    for sentence, start, end, node in zip(*(column.tolist() for column in columns), strict=True):
        spans[sentence].append(Span(start, end, (names[node],)))
    return spans


def span_scores(found: Found, labels: Hierarchy, gold: Sequence[Sentence]) -> SpanScores:
    return score_spans((each.spans for each in gold), spans_found(found, labels, len(gold)))


def _merit(is_complete: bool, model: Model, dev: Dev) -> float:
    [(part, inputs)] = dev
    scores = span_scores(model.find(part.sentences, inputs), model.hierarchy, part.sentences)
    return scores.f1 if is_complete else scores.geometric_mean


def _weights(examples: Examples) -> np.ndarray:
    """[word, tag], for the sentences laid end to end."""
    return np.concatenate([example.marked for example in examples])
