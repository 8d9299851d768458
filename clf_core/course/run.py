"""One run: all that follows from its settings, made when first needed, and its results.json."""

import json
import math
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from filelock import FileLock
from pydantic import Field

from clf_core.data.decisions.decision import Decision
from clf_core.data.decisions.editing import write_decisions
from clf_core.data.suites.split_corpus import SPLITS, typing_part
from clf_core.data.suites.suite import suite_name
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.text.part import NO_FINE_TYPE, Part
from clf_core.method.typing.best_effort import nodes_within
from clf_core.support.errors import ClfError
from clf_core.support.keys import PLANS_USED
from clf_core.support.outputs import writing
from clf_core.support.progress import say, unattended
from clf_core.support.storage import write_json
from clf_core.support.versioned import Schema, read_json_as
from clf_core.toolkit.settings import Settings, report_unused
from clf_core.toolkit.suggest.placed_suite import PlacedSuite
from clf_core.toolkit.suggest.suggestion import AUTHOR, SURE, place_automatically, stated_confidence

if TYPE_CHECKING:  # these import torch, which reading corpora and merging labels do without
    from pandas import DataFrame

    from clf_core.course.tagging.models import Taggers
    from clf_core.course.typing.models import TypingModels
EXPORTS = ("comparison.csv", "comparison.tex", "comparison.svg", "comparison.pdf")
_ALWAYS = dict.fromkeys(("F1", "fine precision", "fine recall"))  # columns of `compare_runs`
_AUTOMATIC = "automatic_decisions.yaml"
_MOST_SENTENCES_TO_START = 20_000


class Run(PlacedSuite):
    """`Run(suite="open", epochs=3)` takes the parameters that `clf run` takes."""

    def __repr__(self) -> str:
        return f"<Run of the {suite_name(self.settings.suite)} suite>"

    @cached_property
    def models(self) -> "TypingModels":
        report_unused(self.settings, "typer")
        probed = {fine for corpus in self.suite.corpora.values() for fine in corpus.probe.values()}
        if lacking := [x for x in probed - {NO_FINE_TYPE} if not nodes_within(self.hierarchy, x)]:
            say(f"The probe's types that are no node are left out: {', '.join(sorted(lacking))}.")
        return self.models_over(self.hierarchy)

    def models_over(self, hierarchy: Hierarchy, seed: int | None = None) -> "TypingModels":
        """The same models and data on another hierarchy of the same labels."""
        from clf_core.course.typing.models import TypingModels

        settings, corpora = self.settings, self.suite.corpora
        settings = settings if seed is None else settings.model_copy(update={"seed": seed})
        candidates = Candidates(hierarchy, settings.rule)
        parts: dict[str, dict[str, Part]] = {
            split: {name: self.part(name, split) for name in corpora} for split in SPLITS
        }
        multi_label = {name: corpus.multi_label for name, corpus in corpora.items()}
        start = None
        if settings.starts_warm:
            fewer = {"train": {name: self._part_to_start(name) for name in corpora}}
            start = TypingModels(settings.as_frozen(), candidates, parts | fewer, multi_label)
        return TypingModels(settings, candidates, parts, multi_label, start)

    @cached_property
    def models_by_seed(self) -> list["TypingModels"]:
        """For each of `seeds`, on the data that this run has read."""
        seeds = dict.fromkeys(self.settings.seeds or [self.settings.seed])
        return [
            self.models if seed == self.settings.seed else self.models_over(self.hierarchy, seed)
            for seed in seeds
        ]

    def comparison(self, split: str = "test") -> "DataFrame":
        """Notebook 06's table: a row for each typing system, your own loss or encoder included."""
        from clf_core.course.typing.tables import compare

        answers, settings = [each.answers(split) for each in self.models_by_seed], self.settings
        return compare(answers, self.models.gold(split), settings.resamples, settings.seed)

    @cached_property
    def taggers(self) -> "Taggers":
        from clf_core.course.tagging.models import Taggers

        report_unused(self.settings, "tagger")
        return Taggers(self.settings, self.candidates, self.suite.corpora)

    @property
    def caveats(self) -> str:
        """What a reader of this run's exported figures must be told, or nothing."""
        keys = {label.key for label in self.suite.labels}
        automatic = keys & {decision.label for decision in self.decisions if decision.by == AUTHOR}
        notes = ["From the sample: no evidence."] if self.suite.is_sample else []
        if automatic:
            notes.append(f"Automatic hierarchy: {len(automatic)} of {len(keys)} labels unchecked.")
        return " ".join(notes)

    @property
    def description(self) -> str:
        """The suite, the encoder, the hierarchy and the seeds, for the caption of a table."""
        settings, tree = self.settings, self.hierarchy
        kind = {"frozen": "frozen", "finetuned": "fine-tuned"}.get(settings.encoder)
        encoder = f"{kind} {Path(settings.pretrained).name}" if kind else settings.encoder
        files = self.suite.shipped_decisions, self.decisions_file if self.own_decisions else None
        decided = " and ".join(file.name for file in files if file) or "the labels' own paths"
        seeds = len(set(settings.seeds))
        spread = f"F1 is the mean and standard deviation of {seeds} seeds."
        return (
            f"Suite: {self.suite.name} ({', '.join(self.suite.corpora)}). Encoder: {encoder}. "
            f"Hierarchy: {len(tree.labels)} labels on {len(tree)} nodes, from {decided}, with the "
            f"{settings.rule} candidate rule. {spread if seeds > 1 else 'One seed.'}"
        )

    def record(self, section: str, results: dict[str, Any]) -> None:
        """Put a notebook's figures into the run's results.json."""
        parameters = self.settings.model_dump(mode="json", exclude={"out"})
        origin = {
            "suite": self.suite.name,
            "sample": self.suite.is_sample,
            "parameters": parameters,
            "plans": sorted(PLANS_USED),
        }
        record_results(self.folder / "results.json", section, origin | results)

    def _part_to_start(self, corpus: str) -> Part:
        """A warm start needs no more than a frozen model is given by default."""
        whole, settings = self.suite.corpora[corpus], self.settings
        caps = settings.max_train_sentences, whole.spec.train_cap, _MOST_SENTENCES_TO_START
        return typing_part(whole, "train", min(filter(None, caps)), settings.split_seed)

    def _completed(self, decisions: list[Decision]) -> list[Decision]:
        if not self.settings.auto_place:
            return decisions
        from clf_core.toolkit.suggest.suggester import Suggester

        completed = place_automatically(self.suite.labels, Suggester.for_run(self), decisions)
        write_decisions(file := self.folder / _AUTOMATIC, completed, self.decisions_file)
        if (placed := completed[len(decisions) :]) and not unattended():  # `clf run` has said it
            say(f"auto_place placed {len(placed)} of the labels. Check them in {file}")
            for decision in sorted(placed, key=stated_confidence):
                if (confidence := stated_confidence(decision)) < SURE:
                    say(f"  doubtful, at {confidence:.0%} confidence: {decision}")
        return completed


class _Results(Schema):
    format: Literal["clf-results"] = "clf-results"
    version: int = 1
    sections: dict[str, dict[str, Any]] = Field(default_factory=dict)


def load_results(path: str | Path) -> dict[str, dict[str, Any]]:
    """The sections of a results.json, by name."""
    return read_json_as(_Results, Path(path), "Remove it and run again.").sections


def compare_runs(folders: Iterable[str | Path]) -> "DataFrame":
    """Notebook 06's results in these run folders, with a row for each run and system.

    The columns are `run`, each parameter in which the runs differ, `system`, and the measures.
    A measure that a run lacks, such as fine recall without a probe, is NaN.
    """
    import pandas as pd

    runs = {}
    for folder in [folders] if isinstance(folders, str | Path) else folders:
        file = Path(folder).expanduser() / "results.json"
        if not (file.is_file() and (schemes := load_results(file).get("schemes"))):
            raise ClfError(f"{folder} has no comparison. Run `clf run --only 06 --out {folder}`.")
        runs[str(folder)] = schemes
    if not runs:
        raise ClfError("compare_runs was given no run folder.")
    # The first release recorded only the parameters that were changed.
    usual = Settings().model_dump(mode="json", exclude={"out"})
    given = {name: usual | own.get("parameters", {}) for name, own in runs.items()}
    differ = [key for key in usual if len({str(own[key]) for own in given.values()}) > 1]
    rows = (
        {"run": name, **{key: _as_typed(given[name][key]) for key in differ}, "system": system}
        | {measure: math.nan if x is None else x for measure, x in (_ALWAYS | figures).items()}
        for name, own in runs.items()
        for system, figures in own["systems"].items()
    )
    return pd.DataFrame(rows)


def _as_typed(value: Any) -> Any:
    """A list as on the command line, so that rows can be grouped by it."""
    return ",".join(map(str, value)) if isinstance(value, list) else value


def record_results(path: Path, section: str, results: dict[str, Any]) -> None:
    text = json.dumps(results, default=lambda value: value.tolist())  # NumPy's numbers and arrays
    plain = json.loads(text, parse_constant=lambda _: None)  # JSON has no NaN
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")):
        save_results(path, (load_results(path) if path.exists() else {}) | {section: plain})


def save_results(path: Path, sections: dict[str, dict[str, Any]]) -> None:
    with writing(path) as draft:
        write_json(draft, _Results(sections=sections).model_dump())
