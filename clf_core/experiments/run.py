"""One run: its settings, and everything that follows from them, made when first needed."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from clf_core.experiments.results import record_results
from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.decisions import Decision, save_decisions
from clf_core.hierarchy.tree import Hierarchy
from clf_core.suites.examples import Examples, examples_of
from clf_core.suites.merged import MergedSuite
from clf_core.suites.split_corpus import SPLITS
from clf_core.suites.suite import suite_name

if TYPE_CHECKING:  # these import torch, which reading corpora and merging labels do without
    from clf_core.training.typing_models import TypingModels
    from clf_core.training.wild.taggers import Taggers

_MOST_SENTENCES_TO_START = 20_000


class Run(MergedSuite):
    """`Run(suite="open", epochs=3)` takes the parameters that `clf run` takes."""

    def __repr__(self) -> str:
        return f"<Run of the {suite_name(self.settings.suite)} suite>"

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

    def _completed(self, decisions: list[Decision]) -> list[Decision]:
        if not self.settings.auto_place:
            return decisions
        from clf_core.suggestions.automatic import place_automatically
        from clf_core.suggestions.suggester import Suggester

        completed = place_automatically(self.suite.labels, Suggester.for_run(self), decisions)
        save_decisions(self.folder / "automatic_decisions.yaml", completed)
        return completed
