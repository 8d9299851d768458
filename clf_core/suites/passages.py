"""The sentences of one split that a tagger is given: with and without mentions."""

from dataclasses import dataclass
from functools import cached_property

from clf_core.corpus.boundaries import Worded, in_words
from clf_core.suites.split_corpus import Split, SplitCorpus
from clf_core.suites.splits import shuffled
from clf_core.support.storage import fingerprint


@dataclass(frozen=True, repr=False)
class Passages:
    """`covers[file]` is what unmarked text rules out in the sentences of that file."""

    corpus: str
    sentences: tuple[Worded, ...]
    covers: tuple[tuple[str, ...] | None, ...]

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def forms(self) -> list[list[str]]:
        return [sentence.words.forms for sentence in self.sentences]

    @cached_property
    def files(self) -> list[int]:
        return [worded.sentence.file for worded in self.sentences]

    @property
    def typing_only(self) -> bool:
        return all(self.covers[file] == () for file in set(self.files))

    @cached_property
    def key(self) -> str:
        spans = [sentence.spans for sentence in self.sentences]
        return fingerprint(self.corpus, self.forms, spans, self.files, self.covers)


def passages_of(corpus: SplitCorpus, split: Split, cap: int = 0, seed: int = 0) -> Passages:
    """At most `cap` sentences; 0 takes all. Their order is random, and the same for any cap."""
    sentences = corpus.split(split)
    chosen: list[Worded] = []
    for number in shuffled([sentence.text for sentence in sentences], seed):
        if 0 < cap == len(chosen):
            break
        if worded := in_words(sentences[number]):
            chosen.append(worded)
    return Passages(corpus.name, tuple(chosen), corpus.covers)
