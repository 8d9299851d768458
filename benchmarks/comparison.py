"""The typing systems on `open`, with more and more data, and on the paper's corpora."""

from typing import Any

from clf_core import Run
from clf_core.course.typing.tables import answer_table, beside_the_paper, compare

SEEDS = range(3)
SIZES = (50, 200, 1000)  # training sentences a corpus. The suite's own caps come after these
# The paper's encoder and candidate rule, with our three additions to training switched off.
AS_THE_PAPER = {
    "encoder": "lstm",
    "rule": "literal",
    "corpus_balance": 0,
    "moved_share": 0,
    "parent_prior": 0,
}
CASES: list[dict[str, Any]] = [
    *({"suite": "open", "seed": seed} for seed in SEEDS),
    *({"suite": "open", "max_train_sentences": n, "seed": seed} for n in SIZES for seed in SEEDS),
    *({"suite": "paper", "seed": seed} for seed in SEEDS),
    *({"suite": "paper", **AS_THE_PAPER, "seed": seed} for seed in SEEDS),
]
MEASURES = ["F1", "lenient F1", "mean over corpora", "fine precision", "fine recall"]


def measure(**parameters: Any) -> dict[str, Any]:
    """For each system: the measures, F1 on each corpus, and F1 on the paper's seven test sets."""
    models = Run(**parameters).models
    systems, gold = models.answers(), models.gold()
    table, answers = compare(systems, gold, resamples=20)[MEASURES], answer_table(systems, gold)
    table = table.join(100 * answers.pivot_table("right", "system", "corpus", sort=False))
    if (seven := beside_the_paper(answers)) is not None:
        table["seven"] = seven.iloc[:, 0]
    return {str(name): row.to_dict() for name, row in table.iterrows()}
