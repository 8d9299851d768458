"""What every method is given: the same sentences, and the same entities left marked."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clf_core.corpus.document import Document
from clf_core.models.tagging.sentences import Sentence, is_tokenised, to_sentence
from clf_core.models.tagging.tags import TagSet
from clf_core.settings import Settings
from clf_core.suites.split_corpus import SplitCorpus
from clf_core.support.errors import ClfError
from clf_core.support.progress import say
from clf_core.training.incomplete.removal import remove_entities


@dataclass(frozen=True)
class Problem:
    """`complete` is `train` before the removal, and None for a corpus that came partly marked."""

    name: str
    tag_set: TagSet
    train: tuple[Sentence, ...]
    complete: tuple[Sentence, ...] | None
    dev: tuple[Sentence, ...]
    dev_complete: bool
    test: tuple[Sentence, ...]
    entity_ratio: float
    tokenised: bool

    @property
    def hidden_share(self) -> float | None:
        """The share of unknown tokens that lie in a removed entity, where that can be told."""
        if self.complete is None:
            return None
        marked = entity_share(self.train)
        return (entity_share(self.complete) - marked) / (1 - marked) if marked < 1 else 0.0

    @property
    def example(self) -> Sentence:
        """A test sentence to draw: if possible short, with several entities and a long one."""

        def fitness(sentence: Sentence) -> tuple[bool, int, bool, int]:
            spans, length = sentence.spans, len(sentence.tokens)
            has_long = any(span.end - span.start > 1 for span in spans)
            return length <= 14, min(len(spans), 3), has_long, -abs(length - 10)

        labels = self.tag_set.labels
        drawable = (
            Sentence(s.tokens, tuple(span for span in s.spans if span.label in labels))
            for s in self.test
        )
        return max(drawable, key=fitness)


def entity_share(sentences: Iterable[Sentence]) -> float:
    """The share of tokens that lie inside a marked entity."""
    inside = tokens = 0
    for sentence in sentences:
        inside += sum(span.end - span.start for span in sentence.spans)
        tokens += len(sentence.tokens)
    return inside / max(tokens, 1)


def pose(corpus: SplitCorpus, settings: Settings) -> Problem:
    """Cap the splits, and remove entities unless the corpus is partly marked as it stands."""
    tokenised = is_tokenised([*corpus.train, *corpus.dev, *corpus.test])

    def split(name: str, documents: Sequence[Document], cap: int) -> tuple[Sentence, ...]:
        if 0 < cap < len(documents):
            documents = random.Random(settings.split_seed).sample(documents, cap)
        sentences = tuple(to_sentence(d, tokenised) for d in documents if d.text.strip())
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
    return Problem(
        name=corpus.name,
        tag_set=TagSet(tuple(sorted({span.label for s in given for span in s.spans}))),
        train=train,
        complete=None if corpus.partial else given,
        dev=dev,
        dev_complete=dev_complete,
        test=split("test", corpus.test, settings.max_test_sentences),
        entity_ratio=settings.entity_ratio or estimate,
        tokenised=tokenised,
    )
