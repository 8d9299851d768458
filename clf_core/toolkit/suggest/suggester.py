"""Suggests relations and placements from evidence and weights. It is never given a decision."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

import numpy as np
from scipy.special import log_softmax

from clf_core.method.hierarchy.tree import Hierarchy, Label
from clf_core.support.errors import ClfError
from clf_core.support.storage import write_json
from clf_core.support.versioned import Schema, read_json_as
from clf_core.toolkit.merged_suite import MergedSuite
from clf_core.toolkit.suggest.moves import RELATIONS, Move, Moves, Spaces
from clf_core.toolkit.suggest.observations import Table
from clf_core.toolkit.suggest.pairs import Pairs, evidence_between, support
from clf_core.toolkit.suggest.suggestion import AUTHOR, Evidence, Placement, RelationSuggestion

SHIPPED = Path(__file__).with_name("weights.json")
_PARTS_EXPLAINED = 4


class Scorer(Schema):
    """Two linear models. A feature that is not named has the weight 0."""

    relation: dict[str, tuple[float, ...]]  # a weight for each of RELATIONS
    placement: dict[str, float]

    def relations(self, features: Mapping[str, Table]) -> Table:
        """[pair, relation] log-probabilities."""
        weights = [self.relation.get(name, (0.0,) * len(RELATIONS)) for name in features]
        return log_softmax(np.column_stack([*features.values()]) @ np.array(weights), axis=1)

    def placements(self, features: Mapping[str, Table]) -> Table:
        """[move] log-probabilities."""
        weights = [self.placement.get(name, 0.0) for name in features]
        return log_softmax(np.column_stack([*features.values()]) @ np.array(weights))


class Weights(Schema):
    format: Literal["clf-suggester"] = "clf-suggester"
    version: int = 1
    fitted_on: tuple[str, ...]  # the corpora whose decisions taught them
    with_definitions: Scorer
    without_definitions: Scorer

    def scorer(self, definitions: bool) -> Scorer:
        return self.with_definitions if definitions else self.without_definitions

    def save(self, path: Path = SHIPPED) -> None:
        write_json(path, self.model_dump())


def load_weights(path: Path = SHIPPED) -> Weights:
    return read_json_as(Weights, path, "Install CLF again.")


class Suggester:
    def __init__(self, pairs: Pairs, weights: Weights, definitions: bool = True) -> None:
        self.pairs, self.weights, self.definitions = pairs, weights, definitions

    @classmethod
    def for_run(cls, run: MergedSuite) -> Self:
        """With the shipped weights, and evidence from the run's train and dev mentions."""
        from clf_core.toolkit.suggest.from_mentions import (
            observe_mentions,
            observe_wording,
        )  # torch

        pairs = Pairs(run.suite.labels, observe_mentions(run), observe_wording(run))
        return cls(pairs, load_weights())

    def without_definitions(self) -> Self:
        return type(self)(self.pairs, self.weights, definitions=False)

    def relation(self, label: Label, other: Label) -> RelationSuggestion:
        a, b = self.pairs.number(label.key), self.pairs.number(other.key)
        chances = np.exp(self.relations(label)[b])
        evidence = (*self._evidence(a, b), support(self.pairs, a))
        return RelationSuggestion(RELATIONS[chances.argmax()], float(chances.max()), evidence)

    def relations(self, label: Label) -> Table:
        """[label of the suite, relation]: log-probabilities of how `label` lies to it."""
        own = self.pairs.number(label.key)
        plain = self.weights.without_definitions.relations(self.pairs.features(own, False))
        if not self._reads_definition(own):
            return plain
        informed = self.weights.with_definitions.relations(self.pairs.features(own, True))
        return np.where(self.pairs.defined[:, None], informed, plain)

    def placements(self, hierarchy: Hierarchy, label: Label, top: int = 3) -> list[Placement]:
        if label.key in hierarchy.labels:
            raise ClfError(f"{label.key} is already in this hierarchy; ask with one that lacks it")
        own, spaces = self.pairs.number(label.key), Spaces(hierarchy)
        relations = self.relations(label)
        offered = Moves(label, spaces, self.pairs, relations)
        scorer = self.weights.scorer(self._reads_definition(own))
        chances = np.exp(scorer.placements(offered.features()))
        return [
            self._placement(label, spaces, offered.moves[row], float(chances[row]))
            for row in np.argsort(-chances, kind="stable")[: max(top, 0)]
        ]

    def _reads_definition(self, label: int) -> bool:
        return self.definitions and bool(self.pairs.defined[label])

    def _evidence(self, a: int, b: int) -> list[Evidence]:
        found = evidence_between(self.pairs, a, b)
        return [piece for piece in found if self.definitions or piece.name != "definitions"]

    def _placement(self, label: Label, spaces: Spaces, move: Move, chance: float) -> Placement:
        own = self.pairs.number(label.key)
        evidence = []
        for space in move.parts[:_PARTS_EXPLAINED] or [move.parent] * bool(move.parent):
            pieces = self._evidence(own, self._witness(own, spaces.labels[space]))
            evidence += pieces[:2] if len(move.parts) > 1 else pieces
        if move == Move("new", 0) and len(spaces) > 1:
            placed = [other for labels in spaces.labels for other in labels]
            evidence = [
                replace(piece, text=f"even for the closest label, {piece.text}")
                for piece in self._evidence(own, self._witness(own, placed))
                if piece.name in ("mentions", "names", "definitions")
            ]
        evidence.append(support(self.pairs, own))
        reason = f"Suggested with confidence {chance:.0%}: {evidence[0].text}."
        decision = move.decision(label, spaces, reason=reason, by=AUTHOR)
        return Placement(decision, move.summary(spaces), chance, tuple(evidence))

    def _witness(self, own: int, labels: list[Label]) -> int:
        """The one of these labels that says most about ours: its head, or else the most alike."""
        pairs = self.pairs
        alike = 4 * pairs.under[own] + pairs.mentions.centres[own] + pairs.wording.names[own]
        return max((pairs.number(label.key) for label in labels), key=lambda other: alike[other])
