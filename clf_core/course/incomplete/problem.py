"""From a corpus and the settings to the `Problem` and `Preset` that every method is given."""

import random
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from clf_core.data.suites.split_corpus import SplitCorpus
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.incomplete.methods import Preset
from clf_core.method.incomplete.problem import Problem, remove_entities
from clf_core.method.text.sentence import Sentence, Span, in_words
from clf_core.method.training.schedule import Schedule
from clf_core.support.errors import ClfError
from clf_core.support.progress import say
from clf_core.text.document import Document
from clf_core.toolkit.settings import Settings


def flat_sentence(document: Document) -> Sentence:
    """As much as BIOES can hold: a span's first label, and of overlapping spans the one that starts
    first, and then the longest."""
    sentence, kept = in_words(document, trim=False), list[Span]()
    for span in sorted(sentence.spans, key=lambda span: (span.start, -span.end)):
        if span.labels and (not kept or kept[-1].end <= span.start):
            kept.append(span._replace(labels=span.labels[:1]))
    return replace(sentence, spans=tuple(kept))


def pose(corpus: SplitCorpus, settings: Settings) -> Problem:
    """Cap the splits, and remove entities unless the corpus is partly marked as it stands."""

    def split(name: str, documents: Sequence[Document], cap: int) -> tuple[Sentence, ...]:
        if 0 < cap < len(documents):
            documents = random.Random(settings.split_seed).sample(documents, cap)
        sentences = tuple(filter(len, map(flat_sentence, documents)))
        kept = sum(len(sentence.spans) for sentence in sentences)
        if not kept:
            raise ClfError(
                f"the {len(sentences)} {name} sentences of {corpus.name} hold no labelled entity. "
                "Mark some, or raise the cap on sentences."
            )
        if lost := sum(len(document.mentions) for document in documents) - kept:
            say(f"{corpus.name} {name}: left out {lost} mentions that overlap or have no label.")
        return sentences

    given = train = split("training", corpus.train, settings.incomplete_sentences)
    dev = split("dev", corpus.dev, settings.max_dev_sentences)
    dev_complete = corpus.dev_complete
    if not corpus.partial:
        train = remove_entities(given, settings.rho, settings.removal, settings.seed)
    if dev_complete and settings.incomplete_dev == "partial":
        dev = remove_entities(dev, settings.rho, settings.removal, settings.seed)
        dev_complete = False
    estimate = entity_share(dev) if dev_complete else min(1, entity_share(train) / settings.rho)
    marked = {span.labels[0] for sentence in given for span in sentence.spans}
    return Problem(
        name=corpus.name,
        hierarchy=Hierarchy.from_paths([x for x in corpus.labels if x.name in marked]),
        train=train,
        complete=None if corpus.partial else given,
        dev=dev,
        dev_complete=dev_complete,
        test=split("test", corpus.test, settings.max_test_sentences),
        entity_ratio=settings.entity_ratio or estimate,
    )


def entity_share(sentences: Sequence[Sentence]) -> float:
    """The share of words that lie inside a marked entity."""
    inside = sum(span.end - span.start for sentence in sentences for span in sentence.spans)
    return inside / sum(map(len, sentences))


def fast(tokens: int) -> Preset:
    """The default, for this many training tokens. A small corpus gets smaller batches and more
    epochs, since it is the number of updates that a model needs."""
    batch_tokens = min(max(tokens // 50, 128), 512)
    updates = tokens / batch_tokens  # in an epoch
    epochs = min(max(ceil(360 / updates), 6), 12)
    schedule = Schedule(epochs, batch_tokens, learning_rate=8e-3, patience=epochs // 2)
    return Preset(schedule, fold_epochs=min(ceil(100 / updates), 4), warm_start=True)
