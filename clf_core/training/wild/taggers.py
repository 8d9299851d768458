"""All the taggers of one suite, each trained when it is first asked for."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from clf_core.evaluation.calibration import best_floor
from clf_core.evaluation.tagging import Judge
from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.readout import Floats, top_node_matrix
from clf_core.hierarchy.tree import Hierarchy
from clf_core.models.wild.finding import Found
from clf_core.models.wild.tagger import Tagger
from clf_core.settings import Settings
from clf_core.settings.tagging import TAGGER_METHODS, TaggerMethod
from clf_core.suites.passages import passages_of
from clf_core.suites.split_corpus import Split, SplitCorpus
from clf_core.support.errors import ClfError
from clf_core.support.progress import say
from clf_core.training.wild import silos
from clf_core.training.wild.task import Encoded
from clf_core.training.wild.trainer import TaggerTrainer, TrainedTagger


class Taggers:
    def __init__(
        self, settings: Settings, candidates: Candidates, corpora: Mapping[str, SplitCorpus]
    ) -> None:
        self.settings, self.candidates, self.corpora = settings, candidates, corpora
        self.hierarchy, self.trainer = candidates.hierarchy, TaggerTrainer(settings)
        self._data: dict[tuple[str, Split], Encoded] = {}
        self._judges: dict[tuple[str, Split], Judge] = {}
        self._unified: dict[TaggerMethod, TrainedTagger] = {}
        self._silos: dict[str, tuple[TrainedTagger, Floats]] = {}

    def tagger(self, method: TaggerMethod | None = None) -> Tagger:
        """The single tagger, ready to tag and to save."""
        method = method or self.settings.tagger_method
        trained = self.unified(method)
        about = {
            "method": method,
            "uncovered_weight": self.trainer.leniency(method).weight,
            "rule": self.candidates.rule,
            "seed": self.settings.seed,
            "training_sentences": {name: len(self.data(name).passages) for name in self.corpora},
        }
        pretrained = self.trainer.pretrained
        return Tagger(pretrained, trained.network, self.hierarchy, trained.calibration, about)

    def data(self, corpus: str, split: Split = "train") -> Encoded:
        if (corpus, split) not in self._data:
            settings, spec = self.settings, self.corpora[corpus].spec
            cap = settings.most_sentences(split, spec.tagger_cap or spec.train_cap)
            passages = passages_of(self.corpora[corpus], split, cap, settings.split_seed)
            self._data[corpus, split] = self.trainer.encoded(passages)
        return self._data[corpus, split]

    def judge(self, corpus: str, split: Split = "test") -> Judge:
        if (corpus, split) not in self._judges:
            self._judges[corpus, split] = Judge(self.hierarchy, self.data(corpus, split).passages)
        return self._judges[corpus, split]

    def unified(self, method: TaggerMethod | None = None) -> TrainedTagger:
        method = method or self.settings.tagger_method
        if method not in TAGGER_METHODS:
            raise ClfError(f"method is one of {', '.join(TAGGER_METHODS)}, not {method!r}")
        if method not in self._unified:
            train = [self.data(corpus) for corpus in self.corpora]
            dev = [self.data(corpus, "dev") for corpus in self.corpora]
            used = method
            if method != "concatenated" and all(part.passages.typing_only for part in train):
                say("No corpus rules anything out, so the tagger reads all unmarked text as O.")
                used = "concatenated"
            name = f"tagger, {method}"
            self._unified[method] = self.trainer.train(name, used, self.candidates, train, dev)
        return self._unified[method]

    def found_by(self, method: TaggerMethod, corpus: str, split: Split = "test") -> Found:
        return self.unified(method).found(self.data(corpus, split))

    def found_by_silo(self, silo: str, corpus: str, split: Split = "test") -> Found:
        """What one corpus's tagger finds in a corpus's text, as probabilities of unified nodes."""
        trained, lifting = self._silo(silo)
        found = trained.found(self.data(corpus, split))
        return replace(found, probabilities=found.probabilities @ lifting)

    def found_by_merging(self, corpus: str, split: Split = "test") -> Found:
        found = self._merged(corpus, split)
        return found.take(found.sureness(self._member) >= self._merging_floor)

    def _silo(self, corpus: str) -> tuple[TrainedTagger, Floats]:
        if corpus not in self._silos:
            own = Hierarchy.from_paths(self.hierarchy.labels_of(corpus))
            train, dev = (
                Encoded(silos.in_own_labels(self.hierarchy, part.passages), part.features)
                for part in (self.data(corpus), self.data(corpus, "dev"))
            )
            name = f"tagger of {corpus}"
            trained = self.trainer.train(name, "concatenated", Candidates(own), [train], [dev])
            self._silos[corpus] = trained, silos.lifting(own, self.hierarchy, self._frequencies)
        return self._silos[corpus]

    def _merged(self, corpus: str, split: Split) -> Found:
        outputs = [self.found_by_silo(silo, corpus, split) for silo in self.corpora]
        return silos.merged(outputs, self._member)

    @cached_property
    def _merging_floor(self) -> float:
        dev = [(self.judge(name, "dev"), self._merged(name, "dev")) for name in self.corpora]
        return best_floor(dev, self._member)

    @cached_property
    def _member(self) -> Floats:
        return top_node_matrix(self.hierarchy)

    @cached_property
    def _frequencies(self) -> Floats:
        parts = [self.data(corpus).passages for corpus in self.corpora]
        return silos.node_frequencies(self.candidates, parts)
