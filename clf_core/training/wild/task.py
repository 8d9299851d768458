"""One training of the tagger's network: its batches, its loss and its dev score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from clf_core.evaluation.tagging import Judge
from clf_core.hierarchy.candidates import Candidates
from clf_core.models.features import Features
from clf_core.models.losses import marginal_loss
from clf_core.models.pretrained import groups_of_like_length
from clf_core.models.wild.finding import Found, find
from clf_core.models.wild.network import Batch, Network, Reading
from clf_core.suites.passages import Passages
from clf_core.training.wild.supervision import UNMARKED, Supervision, Targets, tag_weights

_WORDS_A_BATCH = range(128, 769)  # as many as leave a small corpus its fewest batches
_FEWEST_BATCHES = 40
_WORDS_A_SENTENCE = 25  # the loss is for a sentence of this length, whatever the batch holds
_RATIO_PENALTY = 10.0  # Effland and Collins's, for the loss of one sentence
_SENTENCES_TO_STANDARDISE = 1000


class Encoded(NamedTuple):
    passages: Passages
    features: Sequence[Features]

    def first(self, count: int) -> "Encoded":
        some = replace(self.passages, sentences=self.passages.sentences[:count])
        return Encoded(some, self.features[:count])

    def found_by(self, network: Network) -> Found:
        return find(network, self.passages.forms, self.features)


@dataclass(frozen=True)
class Leniency:
    """How `O` is read: the `weight` of an uncovered mention, and if `ratio` is set, a penalty on
    expecting more than that share of a batch's words in mentions besides the marked ones."""

    weight: float
    ratio: float | None = None


class TaggingTask:
    """Trains on `members` of the pooled sentences. `q`, by sentence, replaces the tag weights."""

    def __init__(
        self,
        candidates: Candidates,
        train: Sequence[Encoded],
        dev: Sequence[Encoded],
        leniency: Leniency,
        seed: int,
    ) -> None:
        self.leniency, self.seed = leniency, seed
        self.supervision = Supervision(candidates, [part.passages for part in train])
        self.forms = [forms for part in train for forms in part.passages.forms]
        self.features = [vectors for part in train for vectors in part.features]
        self.members = np.arange(len(self.forms))
        self.q: dict[int, Tensor] = {}
        self.dev = [(part, Judge(candidates.hierarchy, part.passages)) for part in dev]

    def some_features(self) -> Tensor:
        step = 1 + len(self.features) // _SENTENCES_TO_STANDARDISE
        return torch.from_numpy(np.concatenate(self.features[::step]))

    def batches(self, epoch: int) -> list[list[int]]:
        order = np.random.default_rng([self.seed, epoch])
        lengths = np.array([len(self.forms[member]) for member in self.members])
        wanted = int(lengths.sum()) // _FEWEST_BATCHES
        words = min(max(wanted, _WORDS_A_BATCH[0]), _WORDS_A_BATCH[-1])
        batches: list[list[int]] = []
        # A small corpus is repeated, or its own tagger would barely start.
        while len(lengths) and len(batches) < _FEWEST_BATCHES:
            # The jitter mixes lengths, and with them corpora.
            jittered = lengths * order.uniform(0.8, 1.2, len(lengths))
            batches += groups_of_like_length(jittered.tolist(), words)
        return [self.members[batches[n]].tolist() for n in order.permutation(len(batches))]

    def loss(self, model: Network, members: Sequence[int]) -> Tensor:
        batch, targets, reading = self._read(model, members)
        if self.q:
            weights = torch.cat([self.q[member] for member in members]).to(reading.inputs)
        else:
            weights = self._weights(model, reading, targets)
        emissions = batch.padded(reading.emissions)
        total = model.crf(emissions, batch.lengths, batch.padded(weights)).sum()
        if len(targets.spans):
            # The words' own part is trained apart too, since the tag weights rest on it alone.
            whole, by_word = (
                marginal_loss(scores, targets.candidates)
                for scores in model.type_scores(reading, targets.spans)
            )
            total = total + (whole + by_word / 2) * len(targets.spans)
        if self.leniency.ratio is not None:
            outside = model.crf.marginals(emissions, batch.lengths)[..., 0].sum()
            excess = (targets.role == UNMARKED).sum() - outside
            allowed = self.leniency.ratio * len(targets.role)
            total = total + _RATIO_PENALTY / _WORDS_A_SENTENCE * (excess - allowed).relu()
        return total / len(targets.role) * _WORDS_A_SENTENCE

    def score(self, model: Network) -> float:
        scores = [judge(part.found_by(model)).spans.f1 for part, judge in self.dev]
        return float(np.mean(scores)) if scores else 0.0

    @torch.no_grad()
    def marginals(
        self, model: Network, members: Sequence[int], boldness: float = 1.0
    ) -> dict[int, Tensor]:
        """The model's tag probabilities for these sentences, given their annotation: Jie's q.

        Every tag but `O` is multiplied by `boldness`.
        """
        found: dict[int, Tensor] = {}
        for group in groups_of_like_length([len(self.forms[n]) for n in members], 2048):
            some = [members[n] for n in group]
            batch, targets, reading = self._read(model, some)
            weights = batch.padded(self._weights(model, reading, targets))
            emissions = batch.padded(reading.emissions)
            q = model.crf.marginals(emissions, batch.lengths, weights)[batch.mask]
            q = q * (q > 1e-4)  # so small a weight only risks an underflow
            q[:, 1:] *= boldness
            found.update(zip(some, q.half().cpu().split(batch.lengths.tolist()), strict=True))
        return found

    def _read(self, model: Network, members: Sequence[int]) -> tuple[Batch, Targets, Reading]:
        device = model.centre.device
        forms, features = [self.forms[n] for n in members], [self.features[n] for n in members]
        batch = Batch.of(forms, features, device)
        return batch, self.supervision.targets(members, device), model(batch)

    @torch.no_grad()
    def _weights(self, model: Network, reading: Reading, targets: Targets) -> Tensor:
        within = model.within_groups(model.word_types(reading.states).float())
        return tag_weights(targets, model.member, within, self.leniency.weight)
