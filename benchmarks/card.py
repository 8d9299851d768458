"""The figures on the shipped taggers' card."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from benchmarks import behaviour, linking, masking, tagging_vs_spacy, zero_shot
from benchmarks._spacy_peer import SIZES, spacy_recogniser
from clf_core import load_model
from clf_core.course.tagging.confidence import Verdicts, calibration_error
from clf_core.data.suites.catalog import catalog
from clf_core.data.suites.suite import load_suite
from clf_core.method.model.model import Model
from clf_core.support.locations import FAST_TAGGER, SHIPPED_TAGGER
from clf_core.toolkit.evaluating.judge import Judge
from clf_core.toolkit.predicting.models import Tagger
from clf_core.toolkit.predicting.readout import Readout
from tools.tagger.training_data import SENTENCES, TrainingData

TEST_SENTENCES = 4000
TAGGERS = ("full", "fast")
CASES = [
    *({"figures": "zero_shot", "system": system} for system in (*TAGGERS, *SIZES)),
    *({"figures": "int8", "system": system} for system in TAGGERS),
    *(
        {"figures": x, "system": y}
        for x in ("masking", "linking", "behaviour", "moved", "own")
        for y in TAGGERS
    ),
    *({"figures": x, "system": "all"} for x in ("speed", "interfaces", "facts")),
]


def measure(figures: str, system: str) -> dict[str, Any]:
    if figures == "speed":
        return {str(threads): tagging_vs_spacy.words_a_second(threads) for threads in (1, 2)}
    if figures == "interfaces":
        return tagging_vs_spacy.interfaces()
    if figures == "facts":
        return _facts(_data())
    if figures == "int8":
        return zero_shot.table(zero_shot.of_model(load_model(fast=system == "fast", int8=True)))
    if system in SIZES:
        return zero_shot.table(zero_shot.of_spacy(system))
    measures: dict[str, Callable[[Tagger], dict[str, Any]]] = {
        "zero_shot": lambda tagger: zero_shot.table(zero_shot.of_model(tagger)),
        "masking": lambda tagger: {name: masking.rates(tagger, name) for name in masking.CORPORA},
        "linking": lambda tagger: {name: linking.scores(tagger, name) for name in masking.CORPORA},
        "behaviour": behaviour.rates,
        "moved": behaviour.moved,
        "own": lambda tagger: own_scores(tagger, _data()),
    }
    return measures[figures](load_model(fast=system == "fast", int8=False))


@cache
def _data() -> TrainingData:
    return TrainingData(load_suite("wide"))


def own_scores(tagger: Model, data: TrainingData) -> dict[str, Any]:
    """Own-label F1 on each test split, and for each type given, the answers judged and right.

    An answer counts for the type, its own or a coarser one, that the corpus's label for it means.
    """
    scores, outputs, readout = dict[str, Any](), [], Readout(tagger.hierarchy, backs_off=True)
    given, judged, right = set[str](), Counter[str](), Counter[str]()
    for name in data.suite.corpora:
        is_open = name in catalog().suites["open"].corpora
        part = data.held_out(name, "test", TEST_SENTENCES, as_it_is=is_open)
        judge, found = Judge(tagger.hierarchy, part), tagger.sure_of(tagger.find(part.sentences))
        verdict, (node, _) = judge(found), readout(found.probabilities, found.exists)
        scores[name] = round(100 * verdict.spans.f1, 1)
        given.update(readout.names[each] for each in node)
        if not part.typing_only:
            outputs.append((judge, found))
            for answer, label, is_right in zip(
                node[verdict.rows], verdict.choice, verdict.right, strict=True
            ):
                above = readout.space[readout.space[:, answer] > 0]
                meant = judge.readout.space[label] * above.max(0)  # within the answer's top type
                for own in np.flatnonzero((readout.space == meant).all(1) & (meant[answer] > 0)):
                    judged[readout.names[own]] += 1
                    right[readout.names[own]] += int(is_right)
    verdicts = Verdicts.on_spans(data.candidates, outputs)
    return scores | {
        "calibration error": round(100 * calibration_error(verdicts.score, verdicts.right), 1),
        "answers": {path: (judged[path], right[path]) for path in given.union(judged)},
    }


def _facts(data: TrainingData) -> dict[str, Any]:
    tree, folders = data.hierarchy, (spacy_recogniser(size).path.rglob("*") for size in SIZES)
    files = SHIPPED_TAGGER.glob("*.*"), FAST_TAGGER.glob("*"), *folders
    return {
        "megabytes": [round(sum(file.stat().st_size for file in own) / 1e6) for own in files],
        "by_rules": [tree.path(tree.mapping[label.key][0]) for label in tree.labels_of("rules")],
        "sentences": {
            name: [SENTENCES[name], len(own.sentences)] for name, own in data.conformed.items()
        },
    }
