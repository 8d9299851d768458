"""All the typing models of one suite, each trained when it is first asked for."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd
import torch
from torch import Tensor
from torch.nn import functional

from clf_core.corpus.sentences import split_sentences
from clf_core.evaluation.calibration import fit_temperature
from clf_core.evaluation.metrics import Answers, Gold, node_answers
from clf_core.evaluation.schemes import hcl, rhcl, told
from clf_core.hierarchy.candidates import Candidates
from clf_core.models.features import text_vectors
from clf_core.models.pretrained import load_pretrained
from clf_core.models.typer import Typer, marked
from clf_core.settings import Settings
from clf_core.suites.examples import Examples
from clf_core.support.errors import ClfError
from clf_core.training.objectives import Objective, OwnLabels, Unified, WhichCorpus
from clf_core.training.typing_trainer import OnEpoch, Trained, TypingTrainer

Loss = Literal["marginal", "paper"]
UNIFIED: dict[Loss, str] = {"paper": "unified, paper's loss", "marginal": "unified, marginal loss"}
_Scorer = Callable[[Trained], Tensor]


class TypingModels:
    """`examples[split][corpus]` is the data. Set `on_epoch` to watch the training.

    With `start`, each model begins from its frozen counterpart there.
    """

    def __init__(
        self,
        settings: Settings,
        candidates: Candidates,
        examples: Mapping[str, Mapping[str, Examples]],
        multi_label: Mapping[str, bool],
        start: "TypingModels | None" = None,
    ) -> None:
        self.start = start
        self.settings, self.candidates = settings, candidates
        self.examples, self.multi_label = examples, multi_label
        self.corpora = list(multi_label)
        self.trainer = TypingTrainer(settings)
        self.on_epoch: OnEpoch | None = None
        self.trained: dict[str, Trained] = {}
        self._gold: dict[str, Gold] = {}

    def silo(self, corpus: str) -> Trained:
        return self._train(f"silo {corpus}", self._own_labels([corpus]), [corpus])

    def multi_head(self) -> Trained:
        return self._train("multi-head", self._own_labels(self.corpora), self.corpora)

    def router(self) -> Trained:
        return self._train("router", WhichCorpus(self.corpora), self.corpora)

    def unified(self, loss: Loss) -> Trained:
        return self._train(UNIFIED[loss], self._unified(loss), self.corpora)

    def unified_without(self, corpus: str) -> Trained:
        """On the same hierarchy, but neither trained nor selected on `corpus`."""
        others = [other for other in self.corpora if other != corpus]
        if len(others) in (0, len(self.corpora)):
            raise ClfError(f"leave out one of several corpora ({', '.join(self.corpora)})")
        loss = self.settings.loss
        return self._train(f"{UNIFIED[loss]}, without {corpus}", self._unified(loss), others)

    def unseen_answers(self, split: str = "test") -> Answers:
        """Each mention is answered by the unified model that never saw its corpus."""
        scores = [self.unified_without(p.corpus).scores([p]) for p in self._parts(split)]
        probabilities = self._unified(self.settings.loss).probabilities(torch.cat(scores))
        return node_answers(self.candidates, probabilities)

    def typer(self, loss: Loss | None = None) -> Typer:
        """The unified model, ready to predict and to save."""
        loss = loss or self.settings.loss
        about = {
            "loss": loss,
            "rule": self.candidates.rule,
            "seed": self.settings.seed,
            "training_mentions": {name: len(part) for name, part in self.examples["train"].items()},
        }
        beta = self._unified(loss).beta or 0.0
        classifier = self.unified(loss).classifier
        return Typer(classifier, self.candidates.hierarchy, beta, about, self._temperature(loss))

    def gold(self, split: str = "test") -> Gold:
        if split not in self._gold:
            self._gold[split] = Gold(self.candidates, self._parts(split))
        return self._gold[split]

    def unified_answers(self, loss: Loss, split: str = "test") -> Answers:
        return self._node_answers(loss, self._on(split))

    def head_answers(self, split: str = "test") -> dict[str, dict[str, Answers]]:
        """What each silo and each head says of every mention, whichever corpus it is from."""
        return self._heads(self._on(split))

    def answers(self, split: str = "test") -> dict[str, Answers]:
        """Every system's answers on the pooled split, the idealistic ones first."""
        heads = self.head_answers(split)
        own = np.array([self.corpora.index(corpus) for corpus in self.gold(split).corpus])
        idealistic = {
            f"{kind}, idealistic": told(list(answers.values()), own)
            for kind, answers in heads.items()
        }
        return idealistic | self._realistic(heads, self._on(split))

    def ask(self, text: str, mention: str) -> pd.DataFrame:
        """Each realistic system's answer for the first occurrence of `mention` in `text`."""
        sentences = [s for s in split_sentences(marked(text, mention)) if s.mentions]

        def scores(model: Trained) -> Tensor:
            return model.classifier.scores(model.classifier.encoder.prepare([sentences]))

        rows = {
            name: {"answer": answers.names[0], "confidence": float(answers.confidence[0])}
            for name, answers in self._realistic(self._heads(scores), scores).items()
        }
        return pd.DataFrame.from_dict(rows, orient="index")

    def _temperature(self, loss: Loss) -> float:
        """Fitted on dev. It changes the scores, and no answer."""
        parts = list(self.examples["dev"].values())
        if not any(len(part) for part in parts):
            return 1.0
        probabilities = self._unified(loss).probabilities(self.unified(loss).scores(parts))
        masks = [self.candidates.mask(part.corpus, part.labels) for part in parts]
        return fit_temperature(probabilities, np.concatenate(masks))

    def _realistic(
        self, heads: Mapping[str, Mapping[str, Answers]], scores: _Scorer
    ) -> dict[str, Answers]:
        systems = {
            f"{kind}, {name}": scheme(list(answers.values()))
            for kind, answers in heads.items()
            for name, scheme in (("HCL", hcl), ("RHCL", rhcl))
        }
        guessed = scores(self.router()).argmax(1).numpy()
        systems["router to silos"] = told(list(heads["silos"].values()), guessed)
        return systems | {name: self._node_answers(loss, scores) for loss, name in UNIFIED.items()}

    def _heads(self, scores: _Scorer) -> dict[str, dict[str, Answers]]:
        ensembles = {
            "silos": [self._own_labels([c]).heads(scores(self.silo(c)))[0] for c in self.corpora],
            "multi-head": self._own_labels(self.corpora).heads(scores(self.multi_head())),
        }
        return {
            kind: {head.corpus: head.answers(self.candidates) for head in heads}
            for kind, heads in ensembles.items()
        }

    def _node_answers(self, loss: Loss, scores: _Scorer) -> Answers:
        probabilities = self._unified(loss).probabilities(scores(self.unified(loss)))
        return node_answers(self.candidates, probabilities)

    def _parts(self, split: str) -> list[Examples]:
        parts = list(self.examples[split].values())
        if not any(len(part) for part in parts):
            raise ClfError(f"no corpus has a mention in its {split} split. Add sentences.")
        return parts

    def _on(self, split: str) -> _Scorer:
        return lambda model: model.scores(self._parts(split))

    def _own_labels(self, corpora: Sequence[str]) -> OwnLabels:
        return OwnLabels(self.candidates, {corpus: self.multi_label[corpus] for corpus in corpora})

    def _unified(self, loss: Loss) -> Unified:
        settings = self.settings
        return Unified(
            self.candidates,
            settings.beta if loss == "paper" else None,
            narrow=settings.narrow_labels,
            inherit=settings.inherit_weights,
            meanings=self._meanings if settings.read_definitions else None,
        )

    def _train(self, name: str, objective: Objective, corpora: Sequence[str]) -> Trained:
        if name not in self.trained:
            train, dev = ([self.examples[split][c] for c in corpora] for split in ("train", "dev"))
            depends_on = [self._structure, self.multi_label]
            if isinstance(objective, Unified):
                read = self.settings.read_definitions and [self.settings.pretrained, self._wordings]
                depends_on += [objective.beta, objective.narrow, objective.inherit, read]
            first = None
            if self.start:
                self.start.trainer.processes = self.trainer.processes
                first = self.start._train(name, objective, corpora)
            self.trained[name] = self.trainer.train(
                name, objective, train, dev, depends_on, self.on_epoch, first
            )
        if self.on_epoch:  # also for a model that was trained before
            self.on_epoch(name, self.trained[name].history)
        return self.trained[name]

    @cached_property
    def _wordings(self) -> list[str]:
        tree = self.candidates.hierarchy
        return [f"{n.replace('_', ' ')}: {tree.label_of(n).definition}" for n in tree.nodes]

    @cached_property
    def _meanings(self) -> Tensor:
        """[node, size]: how each node's wording differs from the rest, at unit length."""
        pretrained = load_pretrained(self.settings.pretrained)
        vectors = torch.from_numpy(text_vectors(pretrained, self._wordings)).float()
        return functional.normalize(vectors - vectors.mean(0), dim=1)

    @cached_property
    def _structure(self) -> object:
        """The hierarchy less its definitions, which most models do not read."""
        tree = self.candidates.hierarchy
        return [self.candidates.rule, [*map(tree.path, tree.nodes)], list(tree.mapping.items())]
