"""All the taggers of one suite, each trained when it is first asked for."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from clf_core.data.suites.split_corpus import Split, SplitCorpus, tagging_part
from clf_core.data.suites.splits import hashes_of
from clf_core.method.hierarchy.candidates import (
    Candidates,
    Floats,
    covered_nodes,
    membership,
    own_nodes,
    top_node_matrix,
)
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.heads import Found
from clf_core.method.model.losses import marginal_loss
from clf_core.method.model.model import Model
from clf_core.method.text.part import Part
from clf_core.method.training import plan as plans
from clf_core.method.training.plan import Dev, Plan, Trained
from clf_core.support.errors import ClfError
from clf_core.support.progress import say
from clf_core.toolkit.evaluating.judge import Judge
from clf_core.toolkit.predicting.models import Tagger
from clf_core.toolkit.settings import TAGGER_METHODS, Settings, TaggerMethod
from clf_core.toolkit.training.calibration import calibrate
from clf_core.toolkit.training.recipe import Recipe

_DEV_SENTENCES_AN_EPOCH = 200
# Own-label F1 cannot see false mentions of uncovered types, so its best floor is too low for them.
_CAUTION = 1.2
FLOORS = tuple(step / 20 for step in range(15))


def uncovered_weight(method: TaggerMethod, settings: Settings) -> float:
    """The two methods differ in nothing else."""
    return 0.0 if method == "concatenated" else settings.uncovered_weight


class Taggers:
    def __init__(
        self, settings: Settings, candidates: Candidates, corpora: Mapping[str, SplitCorpus]
    ) -> None:
        self.settings, self.candidates, self.corpora = settings, candidates, corpora
        self.hierarchy, self.recipe = candidates.hierarchy, Recipe(settings, "tagger")
        self._top_nodes = top_node_matrix(self.hierarchy)
        self._parts: dict[tuple[str, Split], Part] = {}
        self._judges: dict[tuple[str, Split], Judge] = {}
        self._unified: dict[TaggerMethod, Trained] = {}
        self._silos: dict[str, tuple[Trained, Floats]] = {}

    def tagger(self, method: TaggerMethod | None = None) -> Tagger:
        """The single tagger, ready to tag and to save."""
        method = method or self.settings.tagger_method
        model = Tagger.of(self.unified(method).model)
        model.about = {
            "method": method,
            "uncovered_weight": uncovered_weight(method, self.settings),
            "rule": self.candidates.rule,
            "seed": self.settings.seed,
            "training_sentences": {name: len(self.part(name).sentences) for name in self.corpora},
        }
        model.learnt = hashes_of(s for name in self.corpora for s in self.part(name).sentences)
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
        over, weight = candidates or self.candidates, uncovered_weight(method, self.settings)
        plan = _plan(self.recipe, name, over, train, dev, weight)
        if self.settings.starts_warm:
            frozen = Recipe(self.settings.as_frozen(), "tagger")
            plan = replace(plan, start=_plan(frozen, f"{name}, frozen", over, train, dev, weight))
        return plans.train(plan)

    def _silo(self, corpus: str) -> tuple[Trained, Floats]:
        if corpus not in self._silos:
            own = Hierarchy.from_paths(self.hierarchy.labels_of(corpus))
            train, dev = (
                [in_own_labels(self.hierarchy, part)]
                for part in (self.part(corpus), self.part(corpus, "dev"))
            )
            model = self.train(f"tagger of {corpus}", "concatenated", train, dev, Candidates(own))
            frequencies = node_frequencies(self.candidates, map(self.part, self.corpora))
            self._silos[corpus] = model, to_unified(own, self.hierarchy, frequencies)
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


def _plan(
    recipe: Recipe,
    name: str,
    candidates: Candidates,
    train: Sequence[Part],
    dev: Sequence[Part],
    uncovered: float,
) -> Plan:
    caution = _CAUTION if uncovered else 1

    def calibrate_with_caution(model: Model) -> None:
        calibrate(model, candidates, dev)
        floor = round(model.calibration.floor * caution, 3)
        model.calibration = model.calibration._replace(floor=floor)

    return Plan(
        name,
        recipe.model(candidates.hierarchy, train),
        recipe.tagging_examples(candidates, train, uncovered),
        marginal_loss,
        recipe.schedule(train, len(candidates.hierarchy)),
        dev=[*filter(len, dev)],
        score=_mean_f1,
        calibrate=calibrate_with_caution,
    )


def _mean_f1(model: Model, dev: Dev) -> float:
    """Over corpora, on a few sentences of each."""
    scores = []
    for part, inputs in dev:
        some = replace(part, sentences=part.sentences[:_DEV_SENTENCES_AN_EPOCH])
        found = model.find(some.sentences, inputs[:_DEV_SENTENCES_AN_EPOCH])
        scores.append(Judge(model.hierarchy, some)(found.take(found.exists >= 0.5)).spans.f1)
    return float(np.mean(scores))


def in_own_labels(hierarchy: Hierarchy, part: Part) -> Part:
    """Coverage said in the corpus's labels, since its own tagger knows no unified node."""
    own = own_nodes(hierarchy, part.corpus)
    covered = (covered_nodes(hierarchy, part.corpus, covers) for covers in part.covers)
    labels = (
        tuple(name for name in own if own[name] <= nodes) if nodes else () for nodes in covered
    )
    return replace(part, covers=tuple(labels))


def node_frequencies(candidates: Candidates, parts: Iterable[Part]) -> Floats:
    """Each training mention is shared among its candidates."""
    counts = np.ones(len(candidates.nodes))
    for part in parts:
        seen = Counter(part.labels)
        mask = candidates.mask(part.corpus, list(seen))
        counts += np.array(list(seen.values())) @ (mask / mask.sum(1, keepdims=True))
    return counts


def to_unified(own: Hierarchy, unified: Hierarchy, frequencies: Floats) -> Floats:
    """[own node, unified node]: a label stands for its nodes, each as often as it occurs."""
    [corpus] = own.corpora
    nodes_of = own_nodes(unified, corpus)
    labels = [own.label_of(node) for node in own.nodes]
    sets = [nodes_of[label.name] or unified.mapping[label.key] for label in labels]
    matrix = membership(unified.nodes, sets) * frequencies
    return (matrix / matrix.sum(1, keepdims=True)).astype(np.float32)


def best_floor(dev: Sequence[tuple[Judge, Found]], top_nodes: Floats) -> float:
    """The least sureness of a kept span that gives the best mean F1, for any scores."""
    totals = np.zeros(len(FLOORS))
    for judge, found in dev:
        said = judge(found)
        kept = found.sureness(top_nodes)[said.rows] >= np.array(FLOORS)[:, None]
        totals += 2 * (kept & said.right).sum(1) / np.maximum(kept.sum(1) + said.gold, 1)
    return FLOORS[int(totals.argmax())]
