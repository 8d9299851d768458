"""All the typing models of one suite, each trained when it is first asked for."""

import math
import random
import uuid
from collections.abc import Callable, Mapping, Sequence
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from clf_core.course.trained import Facts, Trained, trained
from clf_core.course.typing import systems
from clf_core.course.typing.metrics import Answers, Gold, node_answers
from clf_core.course.typing.systems import hcl, rhcl, told
from clf_core.course.typing.tables import TOLD_UNIFIED
from clf_core.fast.processes import ALONE
from clf_core.method.hierarchy.candidates import Candidates, membership
from clf_core.method.model.losses import marginal_loss
from clf_core.method.model.model import Model
from clf_core.method.text.document import Document, Mention
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span
from clf_core.method.training.calibration import calibrate
from clf_core.method.training.examples import node_weights, typing_examples
from clf_core.method.training.fitting import Loss, OnEpoch, fit
from clf_core.method.training.parent_prior import with_parent_prior
from clf_core.support.errors import ClfError
from clf_core.support.importing import imported, is_own, source_hash
from clf_core.support.progress import say
from clf_core.toolkit.predict import Typer, marked, marked_sentences
from clf_core.toolkit.recipe import Recipe
from clf_core.toolkit.settings import Settings

AnyLoss = str | Loss  # as the parameter `loss`, or a function
UNIFIED = {"paper": "unified, paper's loss", "marginal": "unified, marginal loss"}
_MENTIONS_MOVED = 250  # of each corpus
_Scorer = Callable[[Trained], Tensor]


class TypingModels:
    """`parts[split][corpus]` is the data. Set `on_epoch` to watch the training.

    With `start`, each model begins from its frozen counterpart there.
    """

    def __init__(
        self,
        settings: Settings,
        candidates: Candidates,
        parts: Mapping[str, Mapping[str, Part]],
        multi_label: Mapping[str, bool],
        start: "TypingModels | None" = None,
    ) -> None:
        self.settings, self.candidates, self.start = settings, candidates, start
        self.parts, self.multi_label, self.corpora = parts, multi_label, list(multi_label)
        # A researcher's own encoder is one more row, beside the usual systems on the frozen one.
        usual = {"encoder": "frozen"} if is_own(settings.encoder) else {}
        self.recipe, self.processes = Recipe(settings.model_copy(update=usual), "typer"), ALONE
        self.on_epoch: OnEpoch | None = None
        self.trained: dict[str, Trained] = {}
        self._gold: dict[str, Gold] = {}

    def silo(self, corpus: str) -> Trained:
        system = systems.own_labels(self.candidates, {corpus: self.multi_label[corpus]})
        return self._train(f"silo {corpus}", system, [corpus])

    def multi_head(self) -> Trained:
        system = systems.own_labels(self.candidates, self.multi_label)
        return self._train("multi-head", system, self.corpora)

    def router(self) -> Trained:
        return self._train("router", systems.router(self.corpora), self.corpora)

    def unified(self, loss: AnyLoss | None = None, *, without: str = "") -> Trained:
        """With no `loss`, the one that the settings choose, on their encoder.

        It is neither trained nor selected on the corpus `without`.
        """
        settings = self.settings
        own = [settings.encoder] if loss is None and is_own(settings.encoder) else []
        recipe, loss = Recipe(settings, "typer") if own else self.recipe, loss or settings.loss
        corpora = [corpus for corpus in self.corpora if corpus != without]
        if without and len(corpora) in (0, len(self.corpora)):
            raise ClfError(f"leave out one of several corpora ({', '.join(self.corpora)})")
        weigh, attempt = node_weights(self.candidates, narrow=settings.narrow_labels), ""
        system = systems.unified(self.candidates, weigh, marginal_loss)
        if loss == "paper":
            system = systems.unified_as_in_the_paper(self.candidates, weigh, settings.beta)
        elif callable(loss):  # no key can tell whether it has been edited, so it is trained anew
            system, attempt = system._replace(loss=loss), uuid.uuid4().hex
        elif loss != "marginal":
            system, attempt = system._replace(loss=imported(loss)), source_hash(loss)
        name = ", ".join([UNIFIED.get(_name_of(loss), f"unified, {_name_of(loss)}"), *own])
        name += f", without {without}" if without else ""
        return self._train(name, system, corpora, attempt, recipe)

    def typer(self, loss: AnyLoss | None = None) -> Typer:
        """The unified model, ready to predict and to save."""
        model = Typer.of(self.unified(loss).model)
        model.about = {
            "loss": _name_of(loss or self.settings.loss),
            "rule": self.candidates.rule,
            "seed": self.settings.seed,
            "training_mentions": {name: len(part) for name, part in self.parts["train"].items()},
        }
        return model

    def gold(self, split: str = "test") -> Gold:
        if split not in self._gold:
            self._gold[split] = Gold(self.candidates, self._parts(split))
        return self._gold[split]

    def unified_answers(self, loss: AnyLoss, split: str = "test") -> Answers:
        return self._node_answers(loss, self._on(split))

    def unseen_answers(self, split: str = "test") -> Answers:
        """Each mention is answered by the unified model that never saw its corpus."""
        blind = [(self.unified(without=part.corpus), part) for part in self._parts(split)]
        probabilities = [own.model.probabilities(own.scores([part])) for own, part in blind]
        return node_answers(self.candidates, np.concatenate(probabilities))

    def moved_parts(self, split: str = "test") -> list[Part]:
        parts, seed = self._parts(split), self.settings.split_seed
        return [moved_mentions(part, parts, _MENTIONS_MOVED, seed) for part in parts]

    def moved_answers(self, split: str = "test") -> tuple[Gold, dict[str, Answers]]:
        """The realistic systems on some mentions of each corpus, put into the others' sentences."""
        moved = self.moved_parts(split)

        def scores(own: Trained) -> Tensor:
            return own.scores(moved)

        return Gold(self.candidates, moved), self._realistic(self._heads(scores), scores)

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
        idealistic[TOLD_UNIFIED] = told(self._in_own_labels(split), own)
        return idealistic | self._realistic(heads, self._on(split))

    def ask(self, text: str, mention: str | tuple[int, int]) -> pd.DataFrame:
        """Each realistic system's answer for a mention, given by its words or its offsets."""
        document = (
            marked(text, mention)
            if isinstance(mention, str)
            else Document(text, (Mention(*mention),))
        )
        sentences = marked_sentences(document, self.unified().model.splitter, "spans")

        def scores(own: Trained) -> Tensor:
            return own.model.scores(sentences)

        rows = {
            name: {"answer": answers.names[0], "confidence": float(answers.confidence[0])}
            for name, answers in self._realistic(self._heads(scores), scores).items()
        }
        return pd.DataFrame.from_dict(rows, orient="index")

    def _train(
        self,
        name: str,
        system: systems.System,
        corpora: Sequence[str],
        attempt: str = "",
        recipe: Recipe | None = None,
    ) -> Trained:
        if attempt or name not in self.trained:
            self.trained[name] = self._from_the_cache(
                name, system, corpora, attempt, recipe or self.recipe
            )
        if self.on_epoch:  # also for a model that was trained before
            self.on_epoch(name, self.trained[name].history)
        return self.trained[name]

    def _from_the_cache(
        self,
        name: str,
        system: systems.System,
        corpora: Sequence[str],
        attempt: str,
        recipe: Recipe,
    ) -> Trained:
        is_unified = system.outputs is self.candidates.hierarchy
        train, dev = ([self.parts[split][c] for c in corpora] for split in ("train", "dev"))
        start = None
        if self.start:
            self.start.processes = self.processes
            start = self.start._train(name, system, corpora, attempt)

        def new_model() -> Model:
            model = recipe.new_model(system.outputs, train, start.model if start else None)
            model.beta = system.beta
            return model

        def fit_model(model: Model, checkpoints: Path) -> Facts:
            examples = typing_examples(
                model.encoder, train, system.weigh, self.settings.corpus_balance
            )
            examples += typing_examples(model.encoder, self._moved_among(train), system.weigh)
            if is_unified:
                examples = with_parent_prior(examples, model.hierarchy, self.settings.parent_prior)
            history = fit(
                model,
                examples,
                system.loss,
                recipe.schedule(train, len(system.outputs)),
                score=_dev_score(model, system, train, dev),
                name=name,
                checkpoint=checkpoints / "typer",
                on_epoch=self.on_epoch,
                processes=self.processes,
            )
            if is_unified:
                calibrate(model, self.candidates, dev)
            return {"history": history}

        moved = self._moved_a_pair, self.settings.split_seed
        data = [part.key for part in (*train, *dev)], [*self.multi_label.items()], moved
        hierarchy = recipe.seen_of(self.candidates.hierarchy)
        key = recipe.key(__name__, name, attempt, data, hierarchy, start and start.key)
        return trained(key, new_model, fit_model, self.processes)

    def _realistic(
        self, heads: Mapping[str, Mapping[str, Answers]], scores: _Scorer
    ) -> dict[str, Answers]:
        found = {
            f"{kind}, {name}": scheme(list(answers.values()))
            for kind, answers in heads.items()
            for name, scheme in (("HCL", hcl), ("RHCL", rhcl))
        }
        guessed = scores(self.router()).argmax(1).numpy()
        found["router to silos"] = told(list(heads["silos"].values()), guessed)
        found |= {name: self._node_answers(loss, scores) for loss, name in UNIFIED.items()}
        if own := [each for each in (self.settings.loss, self.settings.encoder) if is_own(each)]:
            found[", ".join(["unified", *own])] = self._node_answers(None, scores)
        return found

    def _in_own_labels(self, split: str) -> list[Answers]:
        """For each corpus, the unified model's answers if it may give only that corpus's labels."""
        own, tree = self.unified("marginal"), self.candidates.hierarchy
        probabilities, answers = own.model.probabilities(self._on(split)(own)), []
        for corpus in self.corpora:
            labels = tree.labels_of(corpus)
            nodes = (self.candidates.narrowed(corpus, [label.name]) for label in labels)
            shares = probabilities @ membership(tree.nodes, nodes).T
            head = systems.CorpusHead(corpus, [label.key for label in labels], shares)
            answers.append(head.answers(self.candidates))
        return answers

    @property
    def _moved_a_pair(self) -> int:
        """Mentions of one corpus, in another's sentences."""
        count, pairs = sum(map(len, self.parts["train"].values())), math.perm(len(self.corpora), 2)
        return round(self.settings.moved_share * count / max(pairs, 1))

    def _moved_among(self, train: Sequence[Part]) -> list[Part]:
        """Without these, a model types by the sentence's domain, which is all but always enough."""
        seed = self.settings.split_seed
        return [
            moved_mentions(part, [host], self._moved_a_pair, seed + self.corpora.index(host.corpus))
            for part, host in permutations(train, 2)
        ]

    def _heads(self, scores: _Scorer) -> dict[str, dict[str, Answers]]:
        silos = {
            corpus: systems.heads(self.candidates, {corpus: several}, scores(self.silo(corpus)))[
                corpus
            ]
            for corpus, several in self.multi_label.items()
        }
        shared = systems.heads(self.candidates, self.multi_label, scores(self.multi_head()))
        return {
            kind: {corpus: head.answers(self.candidates) for corpus, head in heads.items()}
            for kind, heads in (("silos", silos), ("multi-head", shared))
        }

    def _node_answers(self, loss: AnyLoss | None, scores: _Scorer) -> Answers:
        own = self.unified(loss)
        return node_answers(self.candidates, own.model.probabilities(scores(own)))

    def _parts(self, split: str) -> list[Part]:
        parts = list(self.parts[split].values())
        if not any(map(len, parts)):
            raise ClfError(f"no corpus has a mention in its {split} split. Add sentences.")
        return parts

    def _on(self, split: str) -> _Scorer:
        return lambda own: own.scores(self._parts(split))


def _dev_score(
    model: Model, system: systems.System, train: Sequence[Part], dev: Sequence[Part]
) -> Callable[[Model], float]:
    if not (parts := [part for part in dev if len(part)]):
        names = ", ".join(part.corpus for part in train)
        say(f"No dev mention in {names}: the epoch is chosen on the training set.")
        parts = list(train)
    prepared = [
        (part.sentences, model.encoder.prepare(part.sentences, keep=True)) for part in parts
    ]
    return lambda own: system.quality(own, torch.cat([own.scores(*x) for x in prepared]), parts)


def _name_of(loss: AnyLoss) -> str:
    return loss if isinstance(loss, str) else getattr(loss, "__name__", "own loss")


def moved_mentions(part: Part, hosts: Sequence[Part], most: int, seed: int) -> Part:
    """Up to `most` of the part's mentions, each in the place of one in another corpus's sentence.

    Only the name is then left to go by, and the sentence misleads.
    """
    draw = random.Random(seed)
    others = [host.sentences for host in hosts if host.corpus != part.corpus and len(host)]
    mentions = [(sentence, span) for sentence in part.sentences for span in sentence.spans]

    def moved(sentence: Sentence, span: Span) -> Sentence:
        host, name = draw.choice(draw.choice(others)), sentence.words[span.start : span.end]
        start, end, _ = draw.choice(host.spans)
        words = [*host.words[:start], *name, *host.words[end:]]
        return Sentence.of(words, [Span(start, start + len(name), span.labels)])

    chosen = draw.sample(mentions, min(most, len(mentions))) if others else []
    return Part(part.corpus, tuple(moved(*mention) for mention in chosen))
