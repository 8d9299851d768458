"""The sentences of one split that a typing model is given."""

from dataclasses import dataclass
from functools import cached_property

from clf_core.corpus.document import Document
from clf_core.suites.split_corpus import Split, SplitCorpus
from clf_core.suites.splits import shuffled
from clf_core.support.storage import fingerprint


@dataclass(frozen=True, repr=False)
class Examples:
    """Sentences with a mention. Whatever is given per mention follows their order."""

    corpus: str
    sentences: tuple[Document, ...]
    fine: tuple[str, ...]  # the probe's fine type, or ""

    def __len__(self) -> int:
        return len(self.fine)

    @cached_property
    def labels(self) -> list[tuple[str, ...]]:
        return [mention.labels for sentence in self.sentences for mention in sentence.mentions]

    @cached_property
    def surfaces(self) -> list[str]:
        return [s.surface(mention) for s in self.sentences for mention in s.mentions]

    @cached_property
    def text_key(self) -> str:
        """Changes with the text or the spans: all that an encoder sees."""
        return fingerprint(
            [[s.text, [(m.start, m.end) for m in s.mentions]] for s in self.sentences]
        )

    @cached_property
    def key(self) -> str:
        return fingerprint(self.corpus, self.text_key, self.labels, self.fine)


def examples_of(corpus: SplitCorpus, split: Split, cap: int = 0, seed: int = 0) -> Examples:
    """At most `cap` sentences, chosen at random; 0 takes all."""
    sentences = corpus.split(split)
    numbers = [number for number, sentence in enumerate(sentences) if sentence.mentions]
    if 0 < cap < len(numbers):
        order = shuffled([sentences[number].text for number in numbers], seed)
        numbers = sorted(numbers[index] for index in order[:cap])
    fine = tuple(
        corpus.probe.get((split, number, mention.start, mention.end), "")
        for number in numbers
        for mention in sentences[number].mentions
    )
    return Examples(corpus.name, tuple(sentences[number] for number in numbers), fine)
