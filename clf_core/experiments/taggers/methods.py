"""The six ways to read unmarked text. They differ only in the weights, and one in a penalty."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from clf_core.evaluation.tagging import Judge
from clf_core.experiments.recipe import Recipe
from clf_core.hierarchy.candidates import Candidates
from clf_core.models.heads.base import Example
from clf_core.models.losses import marginal_loss
from clf_core.models.model import Model
from clf_core.settings import Settings
from clf_core.settings.tagging import TaggerMethod
from clf_core.suites.parts import Part
from clf_core.training import entity_ratio
from clf_core.training.broad_labels import with_parent_prior
from clf_core.training.checkpoint import Epoch
from clf_core.training.cross_fitting import cross_fitted, relabelled
from clf_core.training.examples import node_weights, tagging_examples
from clf_core.training.fit import WORDS_A_SENTENCE, fit

FOLDS = 2
# A teacher that learnt from gaps misses more than it invents, so its mentions count double.
_BOLDNESS = 2.0
_DEV_SENTENCES_AN_EPOCH = 200


def uncovered_weight(method: TaggerMethod, settings: Settings) -> float:
    fixed = {"concatenated": 0.0, "free": 1.0, "entity_ratio": 1.0}
    return fixed.get(method, settings.uncovered_weight)


@dataclass(frozen=True)
class Training:
    name: str
    recipe: Recipe
    candidates: Candidates
    train: Sequence[Part]
    dev: Sequence[Part]
    checkpoints: Path

    def by_method(self, method: TaggerMethod, model: Model, teacher: Model | None) -> list[Epoch]:
        """`teacher` is for `self_trained`."""
        settings, penalty = self.recipe.settings, None
        weigh = node_weights(self.candidates, narrow=settings.narrow_labels)
        weight, balance = uncovered_weight(method, settings), settings.corpus_balance
        examples = tagging_examples(
            model.encoder, self.train, weigh, model.hierarchy, weight, balance
        )
        examples = with_parent_prior(examples, model.hierarchy, settings.parent_prior)

        def model_without(fold: int, numbers: list[int]) -> Model:
            own = self.recipe.new_model(model.hierarchy, self.train, start=model)
            self._fit(own, [examples[number] for number in numbers], f", fold {fold + 1}")
            return own

        if method == "cross_fitted":
            examples = cross_fitted(examples, model_without, FOLDS, settings.seed)
        elif teacher:
            examples = relabelled(teacher, examples, _BOLDNESS)
        elif method == "entity_ratio":
            more = settings.uncovered_ratio
            penalty = entity_ratio.hinge(lambda marked: (0, marked + more), WORDS_A_SENTENCE)
        return self._fit(model, examples, "", penalty)

    def _fit(
        self,
        model: Model,
        examples: Sequence[Example],
        stage: str,
        penalty: entity_ratio.Penalty | None = None,
    ) -> list[Epoch]:
        recipe = self.recipe
        with nullcontext() if recipe.settings.starts_warm else recipe.sharing_weights(model):
            return fit(
                model,
                examples,
                marginal_loss,
                recipe.schedule(self.train, len(model.hierarchy)),
                score=self._dev_score(model),
                penalty=penalty,
                name=self.name + stage,
                checkpoint=self.checkpoints / f"tagger{stage}",
            )

    def _dev_score(self, model: Model) -> Callable[[Model], float] | None:
        """The mean F1 over corpora, on a few sentences of each."""
        dev = []
        for part in filter(len, self.dev):
            inputs = model.encoder.prepare(part.sentences, keep=True)[:_DEV_SENTENCES_AN_EPOCH]
            some = replace(part, sentences=part.sentences[: len(inputs)])
            dev.append((Judge(model.hierarchy, some), inputs))

        def score(own: Model) -> float:
            found = (own.find(judge.part.sentences, inputs) for judge, inputs in dev)
            likely = (each.take(each.exists >= 0.5) for each in found)
            judged = (judge(each) for (judge, _), each in zip(dev, likely, strict=True))
            return float(np.mean([each.spans.f1 for each in judged]))

        return score if dev else None
