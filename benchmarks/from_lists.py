"""Taggers from a list of names and raw text, and from half-marked sentences."""

import random
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from benchmarks._scoring import scores, some
from clf_core import Corpus, Document, Mention, train_model
from clf_core.data.formats.lists import read_lists
from clf_core.data.suites.download import find_file
from clf_core.data.suites.split_corpus import Split, SplitCorpus
from clf_core.data.suites.splits import without_leaks, wording
from clf_core.data.suites.suite import load_corpus
from clf_core.method.text.sentence import Span
from clf_core.method.training.scoring import score_spans
from clf_core.toolkit.predicting.matching import Matcher

CORPORA = ("mit_movie", "fabner", "harveyner")
FROM_NAMES = ("matching", "matches as if complete", "--names")
FROM_MARKS = ("fully marked", "half marked, as if complete", "--partial")
PARTIAL_SENTENCES = 500
CASES = [
    {"corpus": corpus, "system": system, "seed": seed}
    for seed in range(3)
    for corpora, systems in ((("bc5cdr", *CORPORA), FROM_NAMES), (CORPORA, FROM_MARKS))
    for corpus in corpora
    for system in systems
]


def measure(corpus: str, system: str, seed: int, split: Split = "test") -> dict[str, Any]:
    whole, draw, started = _corpus(corpus), random.Random(seed), time.process_time()
    test, train = (
        whole.split(split),
        without_leaks(whole.train, {wording(s.text) for s in whole.test}),
    )
    given: dict[str, Any]
    if system in FROM_MARKS:
        train = some(train, PARTIAL_SENTENCES, seed)
        if system != "fully marked":
            train = half_marked(train, draw)
        given = {"partial" if system == "--partial" else "corpora": Corpus("names", train)}
    elif system == "--names":
        given = {"names": listed_names(corpus, train, draw), "raw": Corpus("raw", train)}
    else:
        matcher = Matcher.of(listed_names(corpus, train, draw), (), print)
        matcher.learn_case(each.text for each in train)
        if system == "matching":
            found = score_spans(map(_spans, test), (_spans(_matched(x, matcher)) for x in test))
            return {name: 100 * getattr(found, name) for name in ("precision", "recall", "f1")}
        given = {"corpora": Corpus("names", tuple(_matched(each, matcher) for each in train))}
    start = "none" if corpus == "bc5cdr" else "shipped"  # the shipped weights saw BC5CDR
    model = train_model(**given, start=start, seed=seed)
    figures = {"seconds": time.process_time() - started} | scores(model, test, "names")
    if "names" in given:
        records = model.tag_all(test, labels="names", names=given["names"])
        spans = ([Span(s["start"], s["end"], (s["type"],)) for s in r["spans"]] for r in records)
        figures["f1_beside_the_list"] = 100 * score_spans(map(_spans, test), spans).f1
    return figures


def half_marked(documents: Sequence[Document], draw: random.Random) -> tuple[Document, ...]:
    return tuple(
        replace(each, mentions=tuple(m for m in each.mentions if draw.random() < 0.5))
        for each in documents
    )


@cache
def _corpus(name: str) -> SplitCorpus:
    return load_corpus(name)


def listed_names(
    corpus: str, train: Sequence[Document], draw: random.Random
) -> dict[str, list[str]]:
    """AutoNER's dictionary for BC5CDR, and else a third of the training set's distinct names."""
    if corpus == "bc5cdr":
        entries = read_lists(find_file(corpus, "bc5cdr_names/dict_core.txt"), "name", print)
        pairs = [(entry.label, entry.text) for entry in entries]
    else:
        distinct = sorted({(m.labels[0], each.surface(m)) for each in train for m in each.mentions})
        pairs = draw.sample(distinct, len(distinct) // 3)
    names = defaultdict(list)
    for label, name in pairs:
        names[label].append(name)
    return names


def _matched(document: Document, matcher: Matcher) -> Document:
    matches = matcher.matches(document.text)
    mentions = tuple(Mention(m.start, m.end, (m.entries[0].label,)) for m in matches)
    return Document(document.text, mentions, document.group)


def _spans(document: Document) -> list[Span]:
    return [Span(mention.start, mention.end, mention.labels[:1]) for mention in document.mentions]
