"""Suggests relations and placements from evidence and weights. It is never given a decision."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from scipy.special import log_softmax

from clf_core.fast.devices import resolve_device
from clf_core.fast.features import text_vectors
from clf_core.fast.hub import load_pretrained
from clf_core.method.hierarchy.tree import Hierarchy, Label, Relation
from clf_core.method.model.encoders import FrozenEncoder
from clf_core.support.cache import cached
from clf_core.support.errors import ClfError
from clf_core.support.keys import cache_key
from clf_core.support.versioned import Schema, read_json_as
from clf_core.toolkit.suggest.label_pairs import LabelPairs
from clf_core.toolkit.suggest.mention_evidence import MentionTables, Table, compare_mentions
from clf_core.toolkit.suggest.moves import Choice, Move, Spaces
from clf_core.toolkit.suggest.placed_suite import PlacedSuite
from clf_core.toolkit.suggest.suggestion import Placement, RelationSuggestion

RELATIONS = tuple(Relation)
SHIPPED = Path(__file__).with_name("weights.json")
_PARTS_EXPLAINED = 4


class Scorer(Schema):
    """Two linear models. A feature that is not named has the weight 0."""

    relation: dict[str, tuple[float, ...]]  # a weight for each of RELATIONS
    placement: dict[str, float]


class Weights(Schema):
    format: Literal["clf-suggester"] = "clf-suggester"
    version: int = 1
    fitted_on: tuple[str, ...]  # the corpora whose decisions taught them
    with_definitions: Scorer
    without_definitions: Scorer


def log_probabilities(features: Mapping[str, Table], weights: Mapping[str, Any]) -> Table:
    """A softmax over each row's relations or, where a weight is one number, over the rows."""
    scores = sum(np.multiply.outer(features[name], weight) for name, weight in weights.items())
    return log_softmax(scores, axis=-1)


class Suggester:
    def __init__(self, pairs: LabelPairs, weights: Weights, definitions: bool = True) -> None:
        self.pairs, self.weights, self.definitions = pairs, weights, definitions

    @classmethod
    def for_run(cls, run: PlacedSuite) -> Self:
        """With the shipped weights, and evidence from the run's train and dev mentions."""
        labels, pretrained = run.suite.labels, load_pretrained(run.settings.pretrained)
        parts = [part for c in run.suite.corpora for part in (run.part(c), run.part(c, "dev"))]

        def build(folder: Path) -> None:
            frozen = FrozenEncoder(pretrained, "spans", ends=False)
            frozen.mixed_precision = run.settings.mixed_precision  # the typers' vectors serve
            frozen.to(resolve_device(run.settings.device))
            none = np.empty((0, frozen.size), dtype=np.float16)
            rows = [np.concatenate([none, *frozen.prepare(p.sentences, keep=True)]) for p in parts]
            compare_mentions(labels, parts, rows).save(folder)

        def embed(texts: Sequence[str]) -> Table:
            return text_vectors(pretrained, texts).astype(np.float32)

        made_from = pretrained.identity, [x.key for x in labels], [part.key for part in parts]
        seen = cached(
            "mention-evidence", cache_key(__name__, *made_from), build, MentionTables.load
        )
        return cls(
            LabelPairs(labels, seen, embed), read_json_as(Weights, SHIPPED, "Install CLF again.")
        )

    def without_definitions(self) -> Self:
        return type(self)(self.pairs, self.weights, definitions=False)

    def relation(self, label: Label, other: Label) -> RelationSuggestion:
        pairs = self.pairs
        a, b = pairs.number(label), pairs.number(other)
        chances = np.exp(self._relations(a)[b])
        evidence = (*pairs.evidence(a, b, self.definitions).values(), pairs.support(a))
        return RelationSuggestion(RELATIONS[chances.argmax()], float(chances.max()), evidence)

    def placements(self, hierarchy: Hierarchy, label: Label, top: int = 3) -> list[Placement]:
        if label.key in hierarchy.labels:
            raise ClfError(f"{label.key} is already in this hierarchy; ask with one that lacks it")
        own, spaces = self.pairs.number(label), Spaces(hierarchy)
        choice = Choice(own, spaces, self.pairs, self._relations(own))
        features = choice.features(choice.moves)
        chances = np.exp(log_probabilities(features, self._scorer(own).placement))
        found = []
        for row in np.argsort(-chances, kind="stable")[: max(top, 0)]:
            move, chance = choice.moves[row], float(chances[row])
            evidence = (*self._evidence(own, spaces, move), self.pairs.support(own))
            decision = spaces.decision(label, move)
            found.append(Placement.signed(decision, spaces.summary(move), chance, evidence))
        return found

    def _scorer(self, own: int) -> Scorer:
        informed = self.definitions and self.pairs.defined[own]
        return self.weights.with_definitions if informed else self.weights.without_definitions

    def _relations(self, own: int) -> Table:
        """[label of the suite, relation]. Definitions count only where both labels have one."""
        features = self.pairs.features(own, definitions=True)
        plain = log_probabilities(features, self.weights.without_definitions.relation)
        informed = log_probabilities(features, self._scorer(own).relation)
        return np.where(self.pairs.defined[:, None], informed, plain)

    def _evidence(self, own: int, spaces: Spaces, move: Move) -> list[str]:
        pairs = self.pairs
        alike = 4 * pairs.under[own] + pairs.seen.centres[own] + pairs.names[own]

        def about(labels: Sequence[Label]) -> list[str]:
            """From the one of these that says most about ours: its head, or else the most alike."""
            witness = max(map(pairs.number, labels), key=lambda other: alike[other])
            return list(pairs.evidence(own, witness, self.definitions).values())

        if move == Move("new", 0):
            placed = [label for labels in spaces.labels for label in labels]
            cosines = [fact for fact in (about(placed) if placed else ()) if "cosine" in fact]
            return [f"even for the closest label, {fact}" for fact in cosines]
        most = 2 if len(move.parts) > 1 else None
        shown = move.parts[:_PARTS_EXPLAINED] or [move.parent]
        return [fact for space in shown for fact in about(spaces.labels[space])[:most]]
