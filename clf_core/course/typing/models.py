"""All the typing models of one suite, each trained when it is first asked for."""

import uuid
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
from torch import Tensor

from clf_core.course.typing.tables import TOLD_UNIFIED
from clf_core.data.suites.splits import hashes_of
from clf_core.method.hierarchy.candidates import Candidates, membership
from clf_core.method.model.losses import marginal_loss
from clf_core.method.text.part import Part
from clf_core.method.training.fitting import Loss, OnEpoch
from clf_core.method.training.plan import Plan, Trained, train
from clf_core.method.typing import systems
from clf_core.method.typing.best_effort import Answers, Gold, node_answers
from clf_core.method.typing.schemes import CorpusHead, hcl, heads, rhcl, told
from clf_core.method.typing.systems import Shared, moved_mentions
from clf_core.support.errors import ClfError
from clf_core.support.importing import imported, is_own
from clf_core.support.keys import Keyed
from clf_core.support.progress import say
from clf_core.text.document import Document, Mention
from clf_core.toolkit.predicting.models import Typer, marked
from clf_core.toolkit.predicting.network import marked_sentences
from clf_core.toolkit.settings import Settings
from clf_core.toolkit.training.calibration import calibrate
from clf_core.toolkit.training.recipe import Recipe

AnyLoss = str | Loss  # as the parameter `loss`, or a function
UNIFIED = {"paper": "unified, paper's loss", "marginal": "unified, marginal loss"}
_MENTIONS_MOVED = 250  # of each corpus
_Scorer = Callable[[Trained], Tensor]
_Heads = dict[str, dict[str, Answers]]  # by the kind of ensemble, and then by corpus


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
        self.recipe = Recipe(settings.model_copy(update=usual), "typer")
        self.on_epoch: OnEpoch | None = None
        self.trained: dict[str, Trained] = {}

    def silo(self, corpus: str) -> Trained:
        return self._train(partial(systems.silo, corpus=corpus))

    def multi_head(self) -> Trained:
        return self._train(partial(systems.multi_head, corpora=self.corpora))

    def router(self) -> Trained:
        return self._train(partial(systems.router, corpora=self.corpora))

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
        name = ", ".join([UNIFIED.get(str(loss), f"unified, {_name_of(loss)}"), *own])
        name += f", without {without}" if without else ""
        system = partial(
            systems.unified, corpora=corpora, name=name, loss=_function_of(loss), beta=settings.beta
        )
        return self._train(system, recipe, editable=bool(own) or loss not in UNIFIED)

    def typer(self, loss: AnyLoss | None = None) -> Typer:
        """The unified model, ready to predict and to save."""
        model = Typer.of(self.unified(loss).model)
        model.about = {
            "loss": _name_of(loss or self.settings.loss),
            "rule": self.candidates.rule,
            "seed": self.settings.seed,
            "training_mentions": {name: len(part) for name, part in self.parts["train"].items()},
        }
        model.learnt = hashes_of(s for part in self._parts("train") for s in part.sentences)
        return model

    def gold(self, split: str = "test") -> Gold:
        return Gold(self.candidates, self._parts(split))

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
        return Gold(self.candidates, moved), self._realistic(partial(Trained.scores, parts=moved))

    def head_answers(self, split: str = "test") -> _Heads:
        """What each silo and each head says of every mention, whichever corpus it is from."""
        return self._heads(self._on(split))

    def answers(self, split: str = "test") -> dict[str, Answers]:
        """Every system's answers on the pooled split, the idealistic ones first."""
        by_head = self.head_answers(split)
        sizes = list(map(len, self._parts(split)))
        own = np.repeat(np.arange(len(sizes)), sizes)
        idealistic = {
            f"{kind}, idealistic": told(list(answers.values()), own)
            for kind, answers in by_head.items()
        }
        idealistic[TOLD_UNIFIED] = told(self._in_own_labels(split), own)
        return idealistic | self._realistic(self._on(split), by_head)

    def ask(self, text: str, mention: str | tuple[int, int]) -> pd.DataFrame:
        """Each realistic system's answer for a mention, given by its words or its offsets."""
        document = (
            marked(text, mention)
            if isinstance(mention, str)
            else Document(text, (Mention(*mention),))
        )
        sentences = marked_sentences(document, self.unified().model.splitter, "spans")
        said = self._realistic(lambda own: own.model.scores(sentences))
        rows = [(answers.names[0], float(answers.confidence[0])) for answers in said.values()]
        return pd.DataFrame(rows, list(said), ["answer", "confidence"])

    def _train(
        self, system: Callable[[Shared], Plan], recipe: Recipe | None = None, editable: bool = False
    ) -> Trained:
        """`system` is one of `systems`. A fine-tuned one starts from its frozen counterpart.

        A plan is hashed only once, unless it is `editable`: it holds code of the user's own.
        """
        plan = system(self._shared(recipe or self.recipe))
        if self.start:
            plan = replace(plan, start=system(self.start._shared(self.start.recipe)))
        if plan.name not in self.trained or (editable and self.trained[plan.name].key != plan.key):
            if not any(len(self.parts["dev"][part.corpus]) for part in plan.dev):
                names = ", ".join(part.corpus for part in plan.dev)
                say(f"No dev mention in {names}: the epoch is chosen on the training set.")
            self.trained[plan.name] = train(plan, self.on_epoch)
        if self.on_epoch:  # also for a model that was trained before
            self.on_epoch(plan.name, self.trained[plan.name].history)
        return self.trained[plan.name]

    def _shared(self, recipe: Recipe) -> Shared:
        settings = self.settings
        return Shared(
            self.candidates,
            self.parts["train"],
            self.parts["dev"],
            self.multi_label,
            recipe.model,
            recipe.schedule,
            calibrate,
            corpus_balance=settings.corpus_balance,
            moved_share=settings.moved_share,
            moved_seed=settings.split_seed,
            parent_prior=settings.parent_prior,
        )

    def _realistic(self, scores: _Scorer, by_head: _Heads | None = None) -> dict[str, Answers]:
        by_head = by_head or self._heads(scores)
        found = {
            f"{kind}, {name}": scheme(list(answers.values()))
            for kind, answers in by_head.items()
            for name, scheme in (("HCL", hcl), ("RHCL", rhcl))
        }
        guessed = scores(self.router()).argmax(1).numpy()
        found["router to silos"] = told(list(by_head["silos"].values()), guessed)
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
            head = CorpusHead(corpus, [label.key for label in labels], shares)
            answers.append(head.answers(self.candidates))
        return answers

    def _heads(self, scores: _Scorer) -> _Heads:
        silos: dict[str, CorpusHead] = {}
        for corpus, several in self.multi_label.items():
            silos |= heads(self.candidates, {corpus: several}, scores(self.silo(corpus)))
        shared = heads(self.candidates, self.multi_label, scores(self.multi_head()))
        return {
            kind: {corpus: head.answers(self.candidates) for corpus, head in own.items()}
            for kind, own in (("silos", silos), ("multi-head", shared))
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
        return partial(Trained.scores, parts=self._parts(split))


def _function_of(loss: AnyLoss) -> Loss | None:
    if callable(loss):  # no key can tell whether a notebook's function was edited: train anew
        return Keyed(loss, uuid.uuid4().hex)
    return {"paper": None, "marginal": marginal_loss}[loss] if loss in UNIFIED else imported(loss)


def _name_of(loss: AnyLoss) -> str:
    return loss if isinstance(loss, str) else getattr(loss, "__name__", "own loss")
