"""The taggers side by side: in each corpus's own labels, and in what those cannot see."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
import pandas as pd

from clf_core.course.tagging.models import Taggers
from clf_core.data.suites.split_corpus import Split, tagging_part
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.heads import Found
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Span
from clf_core.support.errors import ClfError
from clf_core.toolkit.settings import TaggerMethod

TOLD, MERGED, FULL = "one a corpus, told the domain", "one a corpus, merged", "full annotation"
PARTS = 3


def compared(taggers: Taggers) -> list[TaggerMethod]:
    settings = taggers.settings
    return list(dict.fromkeys([*settings.tagger_methods, settings.tagger_method]))


def own_label_f1(taggers: Taggers, split: Split = "test") -> pd.DataFrame:
    """[system, corpus] in per cent, for the corpora that have a mention in the split."""
    systems: dict[str, Callable[[str], Found]] = {
        TOLD: lambda corpus: taggers.found_by_silo(corpus, corpus, split),
        MERGED: partial(taggers.found_by_merging, split=split),
    }
    for method in compared(taggers):
        systems[method] = partial(taggers.found_by, method, split=split)
    judges = {corpus: taggers.judge(corpus, split) for corpus in taggers.corpora}
    rows = {
        name: {c: 100 * judge(found(c)).spans.f1 for c, judge in judges.items() if judge.gold}
        for name, found in systems.items()
    }
    return pd.DataFrame.from_dict(rows, orient="index")


def uncovered_mentions(taggers: Taggers, split: Split = "test") -> pd.DataFrame:
    """A row for each mention that a tagger finds in unmarked text, of a type that the corpus does
    not cover. `start` and `end` are offsets in `text`.

    `method` and `corpus` are categories, so counts by them include those with no mention.
    """
    corpora = [name for name in taggers.corpora if not taggers.part(name).typing_only]
    rows, paths = [], [taggers.hierarchy.path(node) for node in taggers.hierarchy.nodes]
    for method, corpus in product(compared(taggers), corpora):
        judge, found = taggers.judge(corpus, split), taggers.found_by(method, corpus, split)
        for row in judge.uncovered(found).tolist():
            sentence = judge.part.sentences[found.sentence[row]]
            start, end = sentence.characters(Span(found.start[row], found.end[row]))
            node = found.probabilities[row].argmax()
            score = round(float(found.exists[row] * found.probabilities[row, node]), 4)
            rows.append((method, corpus, sentence.text, start, end, paths[node], score))
    kinds: dict[str, list[str]] = {"method": [*compared(taggers)], "corpus": corpora}
    table = pd.DataFrame(rows, columns=[*kinds, "text", "start", "end", "type", "score"])
    return table.astype({name: pd.CategoricalDtype(values) for name, values in kinds.items()})


def corpus_to_split(taggers: Taggers) -> str | None:
    """The one asked for, or else the one with most labels that covers them all.

    Labels that nest are no good: a part that keeps only the outer one still covers its mentions.
    """
    if name := taggers.settings.split_corpus:
        if name not in taggers.corpora:
            raise ClfError(f"split_corpus is one of {', '.join(taggers.corpora)}, not {name}")
        return name
    sizes = {
        name: len(corpus.label_counts())
        for name, corpus in taggers.corpora.items()
        if set(corpus.covers) == {None} and not _nested(taggers.hierarchy, name)
    }
    return max(
        (name for name in sizes if sizes[name] >= PARTS), key=sizes.__getitem__, default=None
    )


def _nested(hierarchy: Hierarchy, corpus: str) -> bool:
    spaces = [hierarchy.covered(label.key) for label in hierarchy.labels_of(corpus)]
    return any(inner < outer for inner in spaces for outer in spaces)


def three_way_split(
    taggers: Taggers, corpus: str, split: Split = "test"
) -> tuple[pd.DataFrame, list[tuple[str, ...]]]:
    """Scores on all the types, in per cent, and the types that each part keeps.

    The parts' dev sets are thinned alike, so that no method is chosen or calibrated on full labels.
    """
    cap, seed = taggers.settings.split_sentences, taggers.settings.split_seed
    whole = tagging_part(taggers.corpora[corpus], "train", cap, seed)
    dev, thirds = taggers.part(corpus, "dev"), thirds_of_labels(whole)
    if not all(thirds):
        raise ClfError(f"split_corpus: {corpus} marks fewer than {PARTS} labels in training")
    models = {FULL: taggers.train(FULL, "concatenated", [whole], [dev])}
    thinned = [split_three_ways(whole, thirds)], [split_three_ways(dev, thirds)]
    for method in compared(taggers):
        models[method] = taggers.train(f"three parts, {method}", method, *thinned)
    judge = taggers.judge(corpus, split)
    scores = {name: judge(model.found(judge.part)).spans for name, model in models.items()}
    rows = 100 * np.array([[s.precision, s.recall, s.f1] for s in scores.values()])
    return pd.DataFrame(rows, list(scores), ["precision", "recall", "F1"]), thirds


def thirds_of_labels(part: Part) -> list[tuple[str, ...]]:
    """Dealt out by frequency, so that each third has common and rare types."""
    counts = Counter(label for labels in part.labels for label in labels)
    ranked = sorted(counts, key=lambda label: (-counts[label], label))
    return [tuple(ranked[first::PARTS]) for first in range(PARTS)]


def split_three_ways(whole: Part, thirds: Sequence[tuple[str, ...]]) -> Part:
    """The sentences go to three files in turn, and each file marks and covers only its third."""
    sentences = []
    for number, sentence in enumerate(whole.sentences):
        kept = thirds[number % PARTS]
        spans = (s._replace(labels=tuple(x for x in s.labels if x in kept)) for s in sentence.spans)
        marked = tuple(span for span in spans if span.labels)
        sentences.append(replace(sentence, spans=marked, file=number % PARTS))
    return Part(whole.corpus, tuple(sentences), tuple(thirds))
