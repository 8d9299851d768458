"""All the taggers of one suite, each trained when it is first asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from clf_core.evaluation.calibration import best_floor, calibrate
from clf_core.evaluation.tagging import Judge
from clf_core.experiments.recipe import Recipe
from clf_core.experiments.taggers import silos
from clf_core.experiments.taggers.methods import Training, uncovered_weight
from clf_core.experiments.trained import Facts, Trained, trained
from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.readout import Floats, top_node_matrix
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.found import Found
from clf_core.models.model import Model
from clf_core.settings import Settings
from clf_core.settings.tagging import TAGGER_METHODS, TaggerMethod
from clf_core.suites.parts import Part, tagging_part
from clf_core.suites.split_corpus import Split, SplitCorpus
from clf_core.support.errors import ClfError
from clf_core.support.progress import say

# Own-label F1 cannot see false mentions of uncovered types, so its best floor is too low for them.
_CAUTION = 1.2


class Taggers:
    def __init__(
        self, settings: Settings, candidates: Candidates, corpora: Mapping[str, SplitCorpus]
    ) -> None:
        self.settings, self.candidates, self.corpora = settings, candidates, corpora
        self.hierarchy, self.recipe = candidates.hierarchy, Recipe(settings, "tagger")
        self._parts: dict[tuple[str, Split], Part] = {}
        self._judges: dict[tuple[str, Split], Judge] = {}
        self._unified: dict[TaggerMethod, Trained] = {}
        self._silos: dict[str, tuple[Trained, Floats]] = {}

    def tagger(self, method: TaggerMethod | None = None) -> Model:
        """The single tagger, ready to tag and to save."""
        method = method or self.settings.tagger_method
        model = self.unified(method).model
        model.about = {
            "method": method,
            "uncovered_weight": uncovered_weight(method, self.settings),
            "rule": self.candidates.rule,
            "seed": self.settings.seed,
            "training_sentences": {name: len(self.part(name).sentences) for name in self.corpora},
        }
        return model

    def part(self, corpus: str, split: Split = "train") -> Part:
        if (corpus, split) not in self._parts:
            settings, whole = self.settings, self.corpora[corpus]
            cap = settings.most_sentences(split, whole.spec.tagger_cap or whole.spec.train_cap)
            self._parts[corpus, split] = tagging_part(whole, split, cap, settings.split_seed)
        return self._parts[corpus, split]

    def judge(self, corpus: str, split: Split = "test") -> Judge:
        if (corpus, split) not in self._judges:
            self._judges[corpus, split] = Judge(self.hierarchy, self.part(corpus, split))
        return self._judges[corpus, split]

    def unified(self, method: TaggerMethod | None = None) -> Trained:
        method = method or self.settings.tagger_method
        if method not in TAGGER_METHODS:
            raise ClfError(f"method is one of {', '.join(TAGGER_METHODS)}, not {method!r}")
        if method not in self._unified:
            train = [self.part(corpus) for corpus in self.corpora]
            dev = [self.part(corpus, "dev") for corpus in self.corpora]
            used = method
            if method != "concatenated" and all(part.typing_only for part in train):
                say("No corpus rules anything out, so the tagger reads all unmarked text as O.")
                used = "concatenated"
            self._unified[method] = self.train(f"tagger, {method}", used, train, dev)
        return self._unified[method]

    def found_by(self, method: TaggerMethod, corpus: str, split: Split = "test") -> Found:
        return self.unified(method).found(self.part(corpus, split))

    def found_by_silo(self, silo: str, corpus: str, split: Split = "test") -> Found:
        """What one corpus's tagger finds in a corpus's text, as probabilities of unified nodes."""
        own, to_unified = self._silo(silo)
        found = own.found(self.part(corpus, split))
        return replace(found, probabilities=found.probabilities @ to_unified)

    def found_by_merging(self, corpus: str, split: Split = "test") -> Found:
        found = self._merged(corpus, split)
        return found.take(found.sureness(self._top_nodes) >= self._merging_floor)

    def train(
        self,
        name: str,
        method: TaggerMethod,
        train: Sequence[Part],
        dev: Sequence[Part],
        candidates: Candidates | None = None,
    ) -> Trained:
        """On any parts, over the suite's hierarchy or that of other `candidates`."""
        settings, over = self.settings, candidates or self.candidates
        start = teacher = None
        if settings.starts_warm:
            frozen = Taggers(settings.as_frozen(), over, self.corpora)
            start = frozen.train(f"{name}, frozen", method, train, dev)
        if method == "self_trained":
            teacher = self.train(f"{name}, teacher", "weighted", train, dev, over)
        weight = uncovered_weight(method, settings)

        def new_model() -> Model:
            return self.recipe.new_model(over.hierarchy, train, start.model if start else None)

        def fit_model(model: Model, checkpoints: Path) -> Facts:
            training = Training(name, self.recipe, over, train, dev, checkpoints)
            history = training.by_method(method, model, teacher.model if teacher else None)
            calibrate(model, over, dev)
            floor = model.calibration.floor * (_CAUTION if weight else 1)
            model.calibration = model.calibration._replace(floor=round(floor, 3))
            return {"history": history}

        how = [method, weight, method == "entity_ratio" and settings.uncovered_ratio]
        data = [[part.key for part in parts] for parts in (train, dev)]
        earlier = [each and each.key for each in (start, teacher)]
        key = self.recipe.key(__name__, how, data, self.recipe.seen_of(over.hierarchy), earlier)
        return trained(key, new_model, fit_model)

    def _silo(self, corpus: str) -> tuple[Trained, Floats]:
        if corpus not in self._silos:
            own = Hierarchy.from_paths(self.hierarchy.labels_of(corpus))
            train, dev = (
                [silos.in_own_labels(self.hierarchy, part)]
                for part in (self.part(corpus), self.part(corpus, "dev"))
            )
            model = self.train(f"tagger of {corpus}", "concatenated", train, dev, Candidates(own))
            self._silos[corpus] = model, silos.to_unified(own, self.hierarchy, self._frequencies)
        return self._silos[corpus]

    def _merged(self, corpus: str, split: Split) -> Found:
        """Of spans that overlap, the one of whose top node its tagger is surest."""
        outputs = [self.found_by_silo(silo, corpus, split) for silo in self.corpora]
        pooled = Found.joined(outputs, len(self.hierarchy))
        return pooled.without_overlaps(pooled.sureness(self._top_nodes))

    @cached_property
    def _merging_floor(self) -> float:
        dev = [(self.judge(name, "dev"), self._merged(name, "dev")) for name in self.corpora]
        return best_floor(dev, self._top_nodes)

    @cached_property
    def _top_nodes(self) -> Floats:
        return top_node_matrix(self.hierarchy)

    @cached_property
    def _frequencies(self) -> Floats:
        return silos.node_frequencies(self.candidates, map(self.part, self.corpora))
