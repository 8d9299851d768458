"""Rebuild the shipped tagger and its model card: `python -m tools.build_tagger`."""

from pathlib import Path
from string import Template

import pandas as pd

from clf_core import Run
from clf_core.evaluation.calibration import calibration_error
from clf_core.evaluation.confidence import Verdicts
from clf_core.models.saving import save_model
from clf_core.support.locations import SHIPPED_TAGGER
from clf_core.support.storage import write_text

# Most text here leaves drugs unmarked. At the default weight, they are missed outside medicine.
PARAMETERS = {
    "suite": "open",
    "max_train_sentences": 12_000,
    "uncovered_weight": 0.99,
    "tagger_epochs": 3,
}


def build() -> None:
    run = Run(**PARAMETERS)
    save_model(run.taggers.tagger(), SHIPPED_TAGGER, encoder_name=run.settings.pretrained)
    card = Template(Path(__file__).with_name("model_card.md").read_text(encoding="utf-8"))
    write_text(SHIPPED_TAGGER / "README.md", card.substitute(_facts(run)))


def _facts(run: Run) -> dict[str, object]:
    taggers, method = run.taggers, run.settings.tagger_method
    rows, outputs = [], []
    for name, corpus in run.suite.corpora.items():
        judge, found = taggers.judge(name), taggers.found_by(method, name)
        scores, typing_only = judge(found).spans, judge.part.typing_only
        outputs += [] if typing_only else [(judge, found)]
        rows.append(
            {
                "corpus": f"{name} (typing only)" if typing_only else name,
                "domain": corpus.spec.domain,
                "licence": corpus.spec.licence,
                "source": corpus.spec.source,
                "training sentences": f"{len(taggers.part(name).sentences):,}",
                "precision": f"{100 * scores.precision:.1f}",
                "recall": f"{100 * scores.recall:.1f}",
                "F1": f"{100 * scores.f1:.1f}",
            }
        )
    table, verdicts = pd.DataFrame(rows), Verdicts.on_spans(run.candidates, outputs)
    return {
        **run.settings.model_dump(),
        "nodes": len(run.hierarchy),
        "megabytes": f"{sum(file.stat().st_size for file in SHIPPED_TAGGER.iterdir()) / 1e6:.1f}",
        "data": _markdown(table.iloc[:, :5]),
        "scores": _markdown(table[["corpus", "precision", "recall", "F1"]]),
        "calibration_error": f"{100 * calibration_error(verdicts.score, verdicts.right):.1f}",
    }


def _markdown(table: pd.DataFrame) -> str:
    rows: list[list[str]] = [
        list(table.columns),
        ["---"] * table.shape[1],
        *table.to_numpy().tolist(),
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    build()
