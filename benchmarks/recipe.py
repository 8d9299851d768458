"""What each heuristic of `clf train` is worth on dev: the recipe whole, and with one left out."""

import random
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks import zero_shot
from benchmarks._scoring import scores, some
from benchmarks.from_lists import half_marked, listed_names
from clf_core import Corpus, train_model
from clf_core.data.suites.suite import load_corpus
from clf_core.method.model.heads import Example
from clf_core.toolkit.suggest.from_model import Sightings
from clf_core.toolkit.training import partial_labels, trainer
from clf_core.toolkit.training.transfer import Rehearsal

_profile = Sightings.profile
WITHOUT: dict[str, Callable[[], AbstractContextManager[Any]]] = {
    "nothing": nullcontext,
    "blend": lambda: patch.object(
        Sightings, "profile", lambda *x: np.full_like(p := _profile(*x), 1 / len(p))
    ),
    "replacement": lambda: patch.object(trainer, "_MOST_COPIES", 0),
    "rehearsal": lambda: patch.object(trainer, "_REHEARSED", 0),
    "beside": lambda: patch.object(Rehearsal, "beside", lambda _, x: list(x)),
    "last stage": lambda: patch.object(trainer.Trainer, "_with_held_out", lambda _, x: x),
    "length": lambda: patch.object(trainer, "_WORDS_BY_ROOT", 0),
    "kept calibration": lambda: patch.object(trainer, "_MENTIONS_TO_CALIBRATE", 0),
    "batch": lambda: patch.object(trainer, "_SMALLEST_BATCH", 768),
    "estimate": lambda: patch.object(trainer.Trainer, "_estimate_gaps", lambda _: None),
    "doubts": lambda: patch.object(partial_labels, "_doubts_in", lambda _: lambda *_: 0.0),
    "may_grow": lambda: patch.object(partial_labels, "Example", lambda *x, may_grow: Example(*x)),
    "marks last": lambda: patch.object(partial_labels.Gaps, "leave_to_marks", lambda _: False),
}
SOURCES = {
    "marks": (
        "blend",
        "replacement",
        "rehearsal",
        "beside",
        "last stage",
        "length",
        "kept calibration",
        "batch",
    ),
    "list": ("estimate", "doubts", "may_grow", "replacement"),
    "half marks": ("estimate",),
    "marks and list": ("marks last",),
}
CASES = [
    {"source": source, "corpus": corpus, "without": without, "seed": seed}
    for seed in range(3)
    for source, heuristics in SOURCES.items()
    for corpus in ("mit_movie", "fabner", "harveyner", *["bc5cdr"] * (source == "list"))
    for without in ("nothing", *heuristics)
]
_corpus = cache(load_corpus)


def measure(source: str, corpus: str, without: str, seed: int) -> dict[str, float]:
    whole, draw = _corpus(corpus), random.Random(seed)
    raw = some(whole.train, 1000, 0)
    given: dict[str, Any] = {}
    if source.startswith("marks"):
        given["corpora"] = Corpus("marks", some(raw, 100, seed))
    if source.endswith("list"):
        given |= {"names": listed_names(corpus, raw, draw), "raw": Corpus("raw", raw)}
    if source == "half marks":
        given["partial"] = Corpus("marks", half_marked(some(raw, 300, seed), draw))
    with WITHOUT[without]():
        model = train_model(**given, start="none" if corpus == "bc5cdr" else "shipped", seed=seed)
    labels = "names" if source == "list" else "marks"
    figures = {"f1": scores(model, some(whole.dev, 500, 0), labels)["f1"]}
    if source == "marks":
        figures["conll"] = zero_shot.f1(zero_shot.of_model(model), split="dev", every=8)
        records = model.tag_all(some(whole.dev, 500, 0))
        figures["spans"] = sum(len(each["spans"]) for each in records)
    return figures
