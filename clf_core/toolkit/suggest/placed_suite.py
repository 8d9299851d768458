"""A suite with its decisions, and the hierarchy that they make of its labels."""

from functools import cached_property
from pathlib import Path
from typing import Any, Self

from clf_core.data.decisions.decision import (
    Decision,
    layered,
    line_naming,
    load_decisions,
    named_in,
    own_hierarchy_decisions,
    require_decided,
)
from clf_core.data.decisions.expert import Contradiction, RecordedExpert
from clf_core.data.suites.split_corpus import Split, typing_part
from clf_core.data.suites.suite import Suite, load_suite, suite_name
from clf_core.data.suites.vocabulary import LabelVocabulary, vocabulary_of
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.hierarchy.merging import merge
from clf_core.method.hierarchy.tree import Hierarchy, corpus_of
from clf_core.method.text.part import Part
from clf_core.support.errors import InputError, locate
from clf_core.support.locations import NOTEBOOKS
from clf_core.support.progress import say
from clf_core.toolkit.settings import Settings


class PlacedSuite:
    """The part of a `Run` that needs no model. Each member is made when it is first asked for."""

    def __init__(self, **parameters: Any) -> None:
        self.settings = Settings.parse(parameters)
        self._parts: dict[tuple[str, Split], Part] = {}

    def changed(self, **parameters: Any) -> Self:
        """A run like this one, but for these parameters."""
        return type(self)(**self.settings.model_dump(exclude_unset=True) | parameters)

    @cached_property
    def folder(self) -> Path:
        if self.settings.out:
            return Path(self.settings.out).expanduser().resolve()
        here = NOTEBOOKS.parent if Path.cwd() == NOTEBOOKS else Path.cwd()
        return here / "runs" / suite_name(self.settings.suite)

    @cached_property
    def suite(self) -> Suite:
        return load_suite(self.settings.suite, self.settings.corpora, self.settings.split_seed)

    @property
    def inputs(self) -> list[Path]:
        """The files that no output may replace."""
        own = (path for path in (self.suite.file, self.decisions_file) if path)
        return [*own, *(path for corpus in self.suite.corpora.values() for path in corpus.files)]

    def part(self, corpus: str, split: Split = "train") -> Part:
        """The sentences of a split that the typing models are given, after the caps."""
        if (corpus, split) not in self._parts:
            settings, whole = self.settings, self.suite.corpora[corpus]
            cap = settings.most_sentences(split, whole.spec.train_cap)
            self._parts[corpus, split] = typing_part(whole, split, cap, settings.split_seed)
        return self._parts[corpus, split]

    @property
    def decisions_file(self) -> Path | None:
        """The user's own decisions: the parameter, or else the file of their suite."""
        if given := self.settings.decisions:
            return Path(given).expanduser().absolute()
        if self.suite.own_decisions or self.suite.file is None:
            return self.suite.own_decisions
        # Beside the suite, every run finds it. Release 0.1 kept it in the run folder.
        beside, earlier = (
            self.suite.file.with_suffix(".decisions.yaml"),
            self.folder / "decisions.yaml",
        )
        return earlier if earlier.exists() and not beside.exists() else beside

    @cached_property
    def vocabulary(self) -> LabelVocabulary:
        return vocabulary_of(self.suite.corpora.values(), self.suite.all_names)

    @cached_property
    def own_decisions(self) -> list[Decision]:
        path = self.decisions_file
        if path is None or not (self.settings.decisions or path.exists()):
            return []  # a suite may name the file that the builder is yet to write
        decisions = load_decisions(path)
        named, remedy = (
            named_in(decisions),
            "Mend the file, or let the builder (notebook 02) do it.",
        )
        for stray in self.vocabulary.strays(decisions):
            line = line_naming(path, decisions, stray.key)
            if stray.cause == "unknown" or (stray.heir and stray.heir not in named):
                raise InputError(path, line, f"{stray}. {remedy}")
            say(f"{locate(path, line)}: {stray}, so it only links other labels. {remedy}")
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
        return self._completed(decisions)

    @cached_property
    def hierarchy(self) -> Hierarchy:
        suite, decisions = self.suite, self.decisions
        require_decided(suite.labels, decisions, self.decisions_file)
        return merge(suite.labels, RecordedExpert(decisions))

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates(self.hierarchy, self.settings.rule)

    def _completed(self, decisions: list[Decision]) -> list[Decision]:
        """Where a `Run` adds its automatic placements."""
        return decisions

    def _user_decided(self, corpus: str) -> bool:
        return any(corpus_of(decision.label) == corpus for decision in self.own_decisions)
