"""Encoders on the paper's corpora: chosen on a small cut of dev, and then run on the whole."""

import time
from typing import Any

import numpy as np

from clf_core import Run
from clf_core.course.typing.tables import answer_table, beside_the_paper
from clf_core.fast.layers import mixed_precision
from clf_core.method.typing.best_effort import fine_recall, node_answers
from clf_core.method.typing.schemes import heads, told
from clf_core.support.locations import MINILM

ROBERTA = "FacebookAI/roberta-base"
CANDIDATES = {
    "MiniLM": MINILM,
    "BERT": "google-bert/bert-base-cased",
    "RoBERTa": ROBERTA,
    "ModernBERT": "answerdotai/ModernBERT-base",
}
COMPARED = "unified", "multi-head"
CUT = {"max_train_sentences": 500, "max_dev_sentences": 400, "split": "dev"}
WHOLE: dict[str, dict[str, Any]] = {
    "MiniLM": {"pretrained": MINILM},
    "RoBERTa": {"pretrained": ROBERTA},
    "RoBERTa, without caps": {"pretrained": ROBERTA, "max_train_sentences": 0},
    "RoBERTa, fine-tuned": {"pretrained": ROBERTA, "encoder": "finetuned"},
}
CASES: list[dict[str, Any]] = [
    *({"system": "unified", "pretrained": name} | CUT for name in CANDIDATES.values()),
    *({"system": name} | own for own in WHOLE.values() for name in COMPARED),
]
_SENTENCES_TIMED = 50  # of each corpus


def measure(system: str, split: str = "test", **parameters: Any) -> dict[str, Any]:
    """F1 on the paper's seven corpora, and what the model costs."""
    models = Run(suite="paper", **parameters).models
    gold, parts = models.gold(split), list(models.parts[split].values())
    with mixed_precision(True):  # as a frozen encoder reads the corpora, so does a fine-tuned one
        trained = models.unified() if system == "unified" else models.multi_head()
        scores = trained.scores(parts)
    if system == "unified":
        answers = node_answers(models.candidates, trained.model.probabilities(scores))
    else:
        by_corpus = heads(models.candidates, models.multi_label, scores).values()
        own = np.repeat(np.arange(len(parts)), list(map(len, parts)))
        answers = told([head.answers(models.candidates) for head in by_corpus], own)
    table = answer_table({system: answers}, gold)
    seven = beside_the_paper(table)
    assert seven is not None
    timed = [sentence for part in parts for sentence in part.sentences[:_SENTENCES_TIMED]]
    started = time.process_time()
    trained.model.scores(timed)
    return {
        "words_a_second": sum(map(len, timed)) / (time.process_time() - started),
        "training_minutes": trained.cpu_seconds / 60,
        "seven": seven.loc[system].iloc[0],
        "fine_recall": 100 * np.mean(list(fine_recall(answers, gold).values())),
        "by_corpus": (100 * table.groupby("corpus", sort=False)["right"].mean()).to_dict(),
    }
