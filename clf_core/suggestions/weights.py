"""The learned numbers of the suggester, by feature name, and the file that ships them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import numpy as np
from scipy.special import log_softmax

from clf_core.suggestions.moves import RELATIONS
from clf_core.suggestions.observations import Table
from clf_core.support.storage import write_json
from clf_core.support.versioned import Schema, read_json_as

SHIPPED = Path(__file__).with_name("weights.json")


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
