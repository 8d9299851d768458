"""A part: the sentences of one split of one corpus that a model is given."""

from dataclasses import dataclass, field
from functools import cached_property

from clf_core.method.text.sentence import Sentence, Span
from clf_core.support.storage import fingerprint
from clf_core.text.splitter import Splitter

# A *probe* is a set of coarsely labelled mentions whose fine type is known too.
OR = " or "  # between the nodes of a fine type that has several
NO_FINE_TYPE = "(none)"  # of a mention that is known to have none of the probe's types


@dataclass(frozen=True, repr=False)
class Part:
    """`len` counts the spans, and whatever is given for each span follows their order."""

    corpus: str
    sentences: tuple[Sentence, ...]
    # For each file, the types whose every mention is marked. None means all the corpus's labels.
    covers: tuple[tuple[str, ...] | None, ...] = (None,)
    splitter: Splitter = field(default_factory=Splitter)  # that cut the sentences
    fine: tuple[str, ...] = ()  # each span's fine type in the probe, or ""
    removed: tuple[Sentence, ...] = ()  # each has one span whose label a user has rejected

    def __len__(self) -> int:
        return len(self.labels)

    @cached_property
    def mentions(self) -> list[tuple[Sentence, Span]]:
        return [(sentence, span) for sentence in self.sentences for span in sentence.spans]

    @cached_property
    def labels(self) -> list[tuple[str, ...]]:
        return [span.labels for _, span in self.mentions]

    @cached_property
    def surfaces(self) -> list[str]:
        return [sentence.surface(span) for sentence, span in self.mentions]

    @property
    def typing_only(self) -> bool:
        return all(self.covers[sentence.file] == () for sentence in self.sentences)

    @cached_property
    def key(self) -> str:
        """Changes with anything that a model or a measure can see."""
        each = (fingerprint(s.text, [*s.starts, *s.ends], s.spans, s.file) for s in self.sentences)
        removed = ((s.text, s.spans) for s in self.removed)
        return fingerprint(self.corpus, list(each), self.covers, self.fine, *removed)
