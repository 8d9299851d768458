"""Training one tagger by one method, or finding it already trained in the cache."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import torch

from clf_core.evaluation.calibration import fit_tagger
from clf_core.evaluation.tagging import Judge
from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.tree import ROOT
from clf_core.models.pretrained import Pretrained, load_pretrained
from clf_core.models.weights import load_tensors, resolve_device, save_tensors
from clf_core.models.wild.finding import Calibration, Found
from clf_core.models.wild.network import Network, Shape
from clf_core.models.wild.word_features import DEPTHS, cached_word_features
from clf_core.settings import Settings
from clf_core.settings.tagging import TaggerMethod
from clf_core.suites.passages import Passages
from clf_core.support.cache import cached
from clf_core.support.locations import cache_folder
from clf_core.support.storage import file_sha256, fingerprint, write_json
from clf_core.training.loop import Schedule, fit
from clf_core.training.wild.task import Encoded, Leniency, TaggingTask

FOLDS = 2
# A teacher that learnt from gaps misses more than it invents, so its mentions count double.
_BOLDNESS = 2.0
# Own-label F1 cannot see false mentions of uncovered types, so its best floor is too low for them.
_CAUTION = 1.2
_DEV_SENTENCES_AN_EPOCH = 200


@dataclass(frozen=True, repr=False)
class TrainedTagger:
    key: str
    network: Network
    calibration: Calibration

    def uncalibrated(self, part: Encoded) -> Found:
        """Every span on the best path, kept in the cache."""

        def build(folder: Path) -> None:
            np.savez(folder / "found.npz", *part.found_by(self.network).columns)

        def read(folder: Path) -> Found:
            with np.load(folder / "found.npz", allow_pickle=False) as stored:
                return Found(*stored.values())

        return cached("found", f"{part.passages.key}-{self.key}", build, read)

    def found(self, part: Encoded) -> Found:
        """The spans that the tagger gives a user who sets no threshold."""
        found = self.uncalibrated(part).calibrated(self.calibration)
        sureness = found.sureness(self.network.member.cpu().numpy())
        return found.take(sureness >= self.calibration.floor)


class TaggerTrainer:
    """Gives every tagger the same encoder, network, schedule, seed and calibration."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.schedule = Schedule(
            epochs=settings.tagger_epochs,
            learning_rate=2e-3,
            patience=settings.tagger_epochs,
            weight_decay=0.1,
            seed=settings.seed,
            device=resolve_device(settings.device),
        )

    @cached_property
    def pretrained(self) -> Pretrained:
        pretrained = load_pretrained(self.settings.pretrained)
        pretrained.model.to(self.schedule.device)
        return pretrained

    def encoded(self, passages: Passages) -> Encoded:
        name = f"encoding {passages.corpus}"
        return Encoded(passages, cached_word_features(self.pretrained, passages.forms, name))

    def leniency(self, method: TaggerMethod) -> Leniency:
        if method == "entity_ratio":
            return Leniency(1.0, self.settings.uncovered_ratio)
        weights = {"concatenated": 0.0, "free": 1.0}
        return Leniency(weights.get(method, self.settings.uncovered_weight))

    def train(
        self,
        name: str,
        method: TaggerMethod,
        candidates: Candidates,
        train: Sequence[Encoded],
        dev: Sequence[Encoded],
    ) -> TrainedTagger:
        tree, leniency = candidates.hierarchy, self.leniency(method)
        dev = [part for part in dev if any(s.spans for s in part.passages.sentences)]
        content = fingerprint(
            [method, asdict(leniency), asdict(self.schedule), self.pretrained.identity],
            [candidates.rule, [*map(tree.path, tree.nodes)], list(tree.mapping.items())],
            [[part.passages.key for part in parts] for parts in (train, dev)],
        )
        key = f"{content}-{_code_identity()}"

        def build(folder: Path) -> None:
            early = [part.first(_DEV_SENTENCES_AN_EPOCH) for part in dev]
            task = TaggingTask(candidates, train, early, leniency, self.schedule.seed)
            if method == "cross_fitted":
                self._cross_fit(name, key, candidates, train, task)
            if method == "self_trained":
                teacher = self.train(f"{name}, teacher", "weighted", candidates, train, dev)
                task.q = task.marginals(teacher.network, task.members.tolist(), _BOLDNESS)
            network = self._fit(name, key, self._untrained(candidates, train), task)
            judged = [(Judge(tree, part.passages), part.found_by(network)) for part in dev]
            write_json(folder / "calibration.json", fit_tagger(judged))
            save_tensors(folder / "weights.safetensors", network.state_dict())

        def read(folder: Path) -> TrainedTagger:
            network = self._untrained(candidates, train)
            network.load_state_dict(load_tensors(folder / "weights.safetensors", ""))
            calibration = Calibration(*json.loads((folder / "calibration.json").read_text()))
            if leniency.weight:
                calibration = calibration._replace(floor=round(_CAUTION * calibration.floor, 3))
            return TrainedTagger(key, network.eval(), calibration)

        trained = cached("taggers", key, build, read)
        for checkpoint in (cache_folder() / "checkpoints").glob(f"{key}*.safetensors"):
            checkpoint.unlink(missing_ok=True)
        return trained

    def _cross_fit(
        self,
        name: str,
        key: str,
        candidates: Candidates,
        train: Sequence[Encoded],
        task: TaggingTask,
    ) -> None:
        """Give each sentence the q of a model that has not learnt its unmarked text."""
        every, q = task.members, {}
        for fold in range(FOLDS):
            task.members = every[every % FOLDS != fold]
            untrained = self._untrained(candidates, train)
            network = self._fit(f"{name}, fold {fold + 1}", f"{key}-{fold}", untrained, task)
            q.update(task.marginals(network, every[every % FOLDS == fold].tolist()))
        task.members, task.q = every, q

    def _fit(self, name: str, key: str, network: Network, task: TaggingTask) -> Network:
        network.standardise(task.some_features())
        checkpoint = cache_folder() / "checkpoints" / f"{key}.safetensors"
        fit(network, task, self.schedule, name=name, checkpoint=checkpoint)
        return network

    def _untrained(self, candidates: Candidates, train: Sequence[Encoded]) -> Network:
        tree = candidates.hierarchy
        annotations = {
            (part.passages.corpus, span.labels)
            for part in train
            for sentence in part.passages.sentences
            for span in sentence.spans
        }
        seen = frozenset().union(*(candidates.of_mention(*each) for each in annotations))
        tops = tree.children(ROOT)
        groups = [top for top in tops if not seen.isdisjoint(tree.subtree(top))] or tops
        shape = Shape(DEPTHS * self.pretrained.model.config.hidden_size)
        torch.manual_seed(self.schedule.seed)
        return Network(shape, tree, groups).to(self.schedule.device)


@cache
def _code_identity() -> str:
    """An edit to the code that trains a tagger must not be answered from the cache."""
    package = Path(__file__).parents[2]
    modules = [
        *(f"models/wild/{name}" for name in ("network", "finding")),
        *(f"training/wild/{name}" for name in ("supervision", "task", "trainer")),
        *(f"hierarchy/{name}" for name in ("candidates", "coverage")),
        *("training/loop", "evaluation/tagging", "evaluation/calibration"),
    ]
    return fingerprint([file_sha256(package / f"{module}.py") for module in modules])[:8]
