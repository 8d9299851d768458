"""The two engines that place labels, each at both jobs, on corpora that neither was fitted to.

`suite` adds a corpus to other corpora, whose mentions are at hand. The rules need a model, so a
tagger is trained on those for them. `model` adds it to the shipped tagger's tree. That has no
mentions, so the learnt engine reads only the names and definitions of the tagger's labels. For more
labels, `model` also has four corpora that taught the learnt engine, which are counted apart.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import yaml

from benchmarks._scoring import some
from clf_core import Corpus, Hierarchy, Label, RecordedExpert, Run, Suggester
from clf_core.course.builder.audit import takes_the_step
from clf_core.data.decisions.decision import WORDING, Decision, node_key
from clf_core.data.suites.suite import load_corpus
from clf_core.toolkit.suggest.by_model import Sightings
from clf_core.toolkit.suggest.fitting import replay
from clf_core.toolkit.suggest.own_labels import OwnLabels
from clf_core.toolkit.training.setup import TrainingSetup

BASE = ["fewnerd", "bc5cdr", "jnlpba"]
ADDED = ["wnut17", "redocred", "fin", "gum", "litbank", "re3d", "grobid_ner", "multiconer2", "anem"]
RIGHT = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
CASES = [
    {"job": job, "corpus": corpus}
    for job, corpora in (("model", RIGHT), ("suite", ADDED))
    for corpus in corpora
]
_SENTENCES, _SENTENCES_OF_THE_BASE = 400, 1500


def measure(job: str, corpus: str) -> dict[str, int]:
    """How many labels there are, and how many of them each engine places rightly."""
    learnt, rules = zip(*(_in_a_suite if job == "suite" else _in_a_model)(corpus), strict=True)
    return {"labels": len(learnt), "learnt": sum(learnt), "rules": sum(rules)}


def _in_a_model(corpus: str) -> Iterator[tuple[bool, ...]]:
    """As `clf train` places them, with no definitions."""
    by_rules = TrainingSetup(Corpus(corpus, some(load_corpus(corpus).train, _SENTENCES, 0)))
    learnt, own = by_rules.deciding([]), by_rules.suite
    suite = SimpleNamespace(labels=[*by_rules.known.labels.values(), *own.labels], corpora=[corpus])
    both: Any = SimpleNamespace(suite=suite, settings=by_rules.settings, part=by_rules.part)
    vars(learnt)["suggester"] = Suggester.for_run(both)
    for label in own.labels:
        places = (_place_of(label, each.hierarchy) for each in (learnt, by_rules))
        yield tuple(place in RIGHT[corpus][label.name] for place in places)


def _place_of(label: Label, tree: Hierarchy) -> str:
    tops = tree.mapping[label.key]
    if tree.label_of(tops[0]) == label:
        return f"< {tree.parent(tops[0])}"
    return f"= {' '.join(sorted(tops, key=lambda top: (len(tree.ancestors(top)), top)))}"


@cache
def _suite() -> tuple[Run, Suggester, Any]:
    run = Run(
        suite="wide", corpora=BASE + ADDED, max_train_sentences=_SENTENCES, max_dev_sentences=100
    )
    base = run.changed(corpora=BASE, max_train_sentences=_SENTENCES_OF_THE_BASE)
    return run, Suggester.for_run(run).without_definitions(), base.taggers.tagger()


def _in_a_suite(corpus: str) -> Iterator[tuple[bool, ...]]:
    """The first suggestion against the recorded step, as in `leave_one_out`."""
    run, learnt, tagger = _suite()
    part = run.taggers.part(corpus)
    seen = Sightings(tagger, part, tagger.encoder.prepare(part.sentences, keep=True))
    rules = OwnLabels(run.suite.corpora[corpus].labels, {corpus: seen}, lambda: learnt)
    labels = [label for label in run.suite.labels if label.corpus in (*BASE, corpus)]
    for turn in replay(labels, corpus, RecordedExpert(run.decisions)):
        offers = (each.placements(turn.before, turn.step.label, 1) for each in (learnt, rules))
        yield tuple(
            any(takes_the_step(_in_labels(x.decision, turn.before), turn) for x in first)
            for first in offers
        )


def _in_labels(decision: Decision, tree: Hierarchy) -> Decision:
    """The rules name nodes, and a suite's decisions name the labels that added them."""
    keys = {node_key(node): tree.label_of(node).key for node in tree.nodes}
    claims = {claim: tuple(keys.get(k, k) for k in getattr(decision, claim)) for claim in WORDING}
    return decision.model_copy(update=claims)
