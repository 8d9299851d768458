"""What int8 costs in accuracy: the unified model on test sentences, both ways."""

from typing import Any

import numpy as np

from clf_core import Run
from clf_core.fast.layers import precision
from clf_core.method.typing.best_effort import best_effort, node_answers

CASES = [{"suite": "open", "max_test_sentences": 500, "seed": 0}]


def measure(**parameters: Any) -> dict[str, Any]:
    run = Run(**parameters, device="cpu")
    model, gold = run.models.typer("marginal"), run.models.gold()
    sentences = [each for part in run.models.parts["test"].values() for each in part.sentences]

    def answered() -> tuple[np.ndarray, np.ndarray]:
        answers = node_answers(run.candidates, model.probabilities(model.scores(sentences)))
        return answers.choice, 100.0 * best_effort(answers, gold)

    exact_choice, exact = answered()
    with precision("int8"):
        choice, quantised = answered()
    return {
        "mentions": len(gold),
        "float32": exact.mean(),
        "int8": quantised.mean(),
        "standard_error": (exact - quantised).std() / len(gold) ** 0.5,
        "changed": 100 * (choice != exact_choice).mean(),
    }
