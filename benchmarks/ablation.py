"""What each choice is worth to the frozen unified model on the `open` suite, on dev and test."""

from typing import Any

import numpy as np

from clf_core import Run
from clf_core.course.typing.tables import answer_table, compare
from clf_core.method.typing.best_effort import Gold, node_answers
from clf_core.toolkit.predicting.readout import Readout

CHANGES: list[dict[str, Any]] = [
    {},
    {"backs_off": True},  # the same model, answering as `clf predict` does
    {"moved_share": 0},
    {"parent_prior": 0},
    {"corpus_balance": 0},
    {"pooling": "mean"},
]
CASES = [change | {"seed": 0} for change in CHANGES]


def measure(backs_off: bool = False, **parameters: Any) -> dict[str, Any]:
    run = Run(suite="open", **parameters)
    models, own, figures = run.models, run.models.unified(), {}

    def answers(parts: Any) -> Any:
        probabilities = own.model.probabilities(own.scores(parts))
        if backs_off:
            choice, _ = Readout(run.hierarchy, backs_off=True)(probabilities)
            probabilities = np.eye(len(run.hierarchy), dtype=np.float32)[choice]
        return {"unified": node_answers(run.candidates, probabilities)}

    for split in ("dev", "test"):
        gold, said = models.gold(split), answers([*models.parts[split].values()])
        measures, moved = compare(said, gold, 20).loc["unified"], models.moved_parts(split)
        elsewhere = answer_table(answers(moved), Gold(run.candidates, moved))
        figures[split] = {
            **measures[["F1", "fine precision", "fine recall"]],
            "moved": 100 * elsewhere.groupby("corpus")["right"].mean().mean(),
        }
    return figures
