"""One run: its settings, and everything that follows from them, made when first needed."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clf_core.corpus.catalog import catalog
from clf_core.corpus.examples import Examples, examples_of
from clf_core.corpus.split_corpus import SPLITS, Split
from clf_core.corpus.suite import Suite, load_suite, suite_name
from clf_core.errors import InputError
from clf_core.hierarchy.algorithm import merge
from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.checks import misspelt, own_hierarchy_decisions, require_decided
from clf_core.hierarchy.decisions import Decision, layered, load_decisions, save_decisions
from clf_core.hierarchy.knowledge import Contradiction, RecordedExpert
from clf_core.hierarchy.labels import corpus_of
from clf_core.hierarchy.tree import Hierarchy
from clf_core.locations import NOTEBOOKS
from clf_core.results import record_results
from clf_core.settings import Settings

if TYPE_CHECKING:  # these import torch, which reading corpora and merging labels do without
    from clf_core.models.features import Features
    from clf_core.training.typing_models import TypingModels
    from clf_core.training.wild.taggers import Taggers

_MOST_SENTENCES_TO_START = 20_000


class Run:
    """`Run(suite="open", epochs=3)` takes the parameters that `clf run` takes."""

    def __init__(self, **parameters: Any) -> None:
        self.settings = Settings.parse(parameters)
        self._examples: dict[tuple[str, Split], Examples] = {}

    def __repr__(self) -> str:
        return f"<Run of the {suite_name(self.settings.suite)} suite>"

    def changed(self, **parameters: Any) -> "Run":
        """A run like this one, but for these parameters."""
        return Run(**self.settings.model_dump(exclude_unset=True) | parameters)

    @cached_property
    def folder(self) -> Path:
        if self.settings.out:
            return Path(self.settings.out).expanduser().resolve()
        here = NOTEBOOKS.parent if Path.cwd() == NOTEBOOKS else Path.cwd()
        return here / "runs" / suite_name(self.settings.suite)

    @cached_property
    def suite(self) -> Suite:
        return load_suite(self.settings.suite, self.settings.corpora, self.settings.split_seed)

    def examples(self, corpus: str, split: Split = "train") -> Examples:
        """The sentences of a split that the typing models are given, after the caps."""
        if (corpus, split) not in self._examples:
            settings, whole = self.settings, self.suite.corpora[corpus]
            cap = settings.most_sentences(split, whole.spec.train_cap)
            self._examples[corpus, split] = examples_of(whole, split, cap, settings.split_seed)
        return self._examples[corpus, split]

    def features(self, corpus: str, split: Split = "train") -> "Features":
        """The frozen encoder's vector for each mention of `examples(corpus, split)`."""
        from clf_core.models.features import cached_features
        from clf_core.models.pretrained import load_pretrained
        from clf_core.models.weights import resolve_device

        pretrained = load_pretrained(self.settings.pretrained)
        pretrained.model.to(resolve_device(self.settings.device))
        sentences = self.examples(corpus, split).sentences
        return cached_features(pretrained, sentences, f"encoding {corpus} {split}")

    @property
    def decisions_file(self) -> Path | None:
        """The user's own decisions: the parameter, or else the file that their suite names."""
        given = self.settings.decisions
        return Path(given).expanduser() if given else self.suite.own_decisions

    @cached_property
    def own_decisions(self) -> list[Decision]:
        path = self.decisions_file
        if path is None or not (self.settings.decisions or path.exists()):
            return []  # a suite may name the file that the builder is yet to write
        decisions = load_decisions(path)
        known = {*catalog().corpora, *self.suite.all_names}
        if unknown := misspelt(self.suite.labels, decisions, known):
            raise InputError(path, None, f"no corpus has the label {', '.join(unknown)}")
        return decisions

    @cached_property
    def base_decisions(self) -> list[Decision]:
        """What the user's decisions are laid over."""
        if self.suite.shipped_decisions:
            return load_decisions(self.suite.shipped_decisions)
        first = next(iter(self.suite.corpora.values()))
        return [] if self._user_decided(first.name) else own_hierarchy_decisions(first.labels)

    @cached_property
    def decisions(self) -> list[Decision]:
        decisions = layered(self.base_decisions, self.own_decisions)
        try:
            RecordedExpert(decisions)
        except Contradiction as error:
            raise InputError(self.decisions_file, None, str(error)) from error
        return self._with_automatic(decisions) if self.settings.auto_place else decisions

    @cached_property
    def hierarchy(self) -> Hierarchy:
        suite, decisions = self.suite, self.decisions
        require_decided(suite.labels, decisions)
        return merge(suite.labels, RecordedExpert(decisions))

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates(self.hierarchy, self.settings.rule)

    @cached_property
    def models(self) -> "TypingModels":
        return self.models_over(self.hierarchy)

    def models_over(self, hierarchy: Hierarchy) -> "TypingModels":
        """The same models and data on another hierarchy of the same labels."""
        from clf_core.training.typing_models import TypingModels

        settings, corpora = self.settings, self.suite.corpora
        candidates = Candidates(hierarchy, settings.rule)
        examples: dict[str, dict[str, Examples]] = {
            split: {name: self.examples(name, split) for name in corpora} for split in SPLITS
        }
        multi_label = {name: corpus.multi_label for name, corpus in corpora.items()}
        start = None
        if settings.starts_warm:
            fewer = {"train": {name: self._examples_to_start(name) for name in corpora}}
            start = TypingModels(settings.as_frozen(), candidates, examples | fewer, multi_label)
        return TypingModels(settings, candidates, examples, multi_label, start)

    @cached_property
    def taggers(self) -> "Taggers":
        from clf_core.training.wild.taggers import Taggers

        return Taggers(self.settings, self.candidates, self.suite.corpora)

    def record(self, section: str, results: dict[str, Any]) -> None:
        """Put a notebook's figures into the run's results.json."""
        parameters = self.settings.model_dump(mode="json", exclude_defaults=True, exclude={"out"})
        origin = {
            "suite": self.suite.name,
            "sample": self.suite.is_sample,
            "parameters": parameters,
        }
        record_results(self.folder / "results.json", section, origin | results)

    def _examples_to_start(self, corpus: str) -> Examples:
        """A warm start needs no more than a frozen model is given by default."""
        whole, settings = self.suite.corpora[corpus], self.settings
        caps = settings.max_train_sentences, whole.spec.train_cap, _MOST_SENTENCES_TO_START
        return examples_of(whole, "train", min(filter(None, caps)), settings.split_seed)

    def _with_automatic(self, decisions: list[Decision]) -> list[Decision]:
        from clf_core.suggestions.automatic import place_automatically
        from clf_core.suggestions.suggester import Suggester

        completed = place_automatically(self.suite.labels, Suggester.for_run(self), decisions)
        save_decisions(self.folder / "automatic_decisions.yaml", completed)
        return completed

    def _user_decided(self, corpus: str) -> bool:
        return any(corpus_of(decision.label) == corpus for decision in self.own_decisions)
