"""What linking does to F1 and to calibration, in whole documents that did not train CLF."""

import numpy as np

from benchmarks.masking import whole_documents
from benchmarks.zero_shot import NAMES, mention_of, places
from clf_core.course.tagging.confidence import calibration_error
from clf_core.data.suites.split_corpus import Split
from clf_core.method.training.scoring import SpanScores
from clf_core.toolkit.predicting.linking import KINDS
from clf_core.toolkit.predicting.models import Tagger


def scores(tagger: Tagger, corpus: str, split: Split = "test") -> dict[str, dict[str, float]]:
    """In per cent, over persons, organisations and places."""
    documents, rows = whole_documents(corpus, split), {}
    for way, link in ("without", False), ("with", True):
        records = tagger.tag_all(documents, labels=KINDS, link=link)
        wanted, verdicts = 0, list[tuple[float, bool]]()
        for document, record in zip(documents, records, strict=True):
            gold = set(places(document.text, document.mentions, NAMES))
            found = places(document.text, map(mention_of, record["spans"]), NAMES)
            wanted += len(gold)
            verdicts += zip(
                (s["score"] for s in record["spans"]), (p in gold for p in found), strict=True
            )
        score, right = map(np.array, zip(*verdicts, strict=True))
        f1 = SpanScores(int(right.sum()), len(right), wanted).f1
        error = calibration_error(score, right)
        rows[way] = {"f1": round(100 * f1, 1), "calibration_error": round(100 * error, 1)}
    return rows
