"""Annotated text, the same whichever file it came from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from clf_core.support.errors import locate

Extra = tuple[tuple[str, object], ...]
"""A user's own keys and values, such as an id, which CLF carries along without reading them."""


@dataclass(frozen=True, slots=True, order=True)
class Mention:
    """A half-open span of code points. A discontinuous one also lists its `fragments`."""

    start: int
    end: int
    labels: tuple[str, ...] = ()
    fragments: tuple[tuple[int, int], ...] = ()
    extra: Extra = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        if not 0 <= self.start < self.end:
            raise ValueError(f"a mention needs 0 <= start < end, not {self.start} and {self.end}")

    def shifted(self, by: int) -> "Mention":
        fragments = tuple((start + by, end + by) for start, end in self.fragments)
        return Mention(self.start + by, self.end + by, self.labels, fragments, self.extra)


@dataclass(frozen=True, slots=True)
class Document:
    """One record: a sentence of a tokenised source, or a whole text with offsets.

    Records cut from one source document share a `group`, so that a split keeps them together.
    It is empty where the source does not say. In a suite, `file` says which of a corpus's files
    the sentence is from. A tokenised source gives `token_starts`, as a token may hold a space.
    """

    text: str
    mentions: tuple[Mention, ...] = ()
    group: str = ""
    extra: Extra = field(default=(), compare=False, repr=False)
    file: int = field(default=0, compare=False, repr=False)
    token_starts: Sequence[int] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        for mention in self.mentions:
            if mention.end > len(self.text):
                raise ValueError(
                    f"a mention ends at {mention.end}, past the text's {len(self.text)} characters"
                )

    def surface(self, mention: Mention) -> str:
        return self.text[mention.start : mention.end]

    def unmarked(self) -> "Unmarked":
        return Unmarked(self.text, (), self.group, self.extra, self.file, self.token_starts)


class Unmarked(Document):
    """Text that nobody has annotated, as against text in which an annotator marked nothing."""

    __slots__ = ()


class PlainText(Unmarked):
    """The whole of a plain text file, or a cell of a table of raw text."""

    __slots__ = ()


def encodable(text: str) -> str:
    """Half an emoji, which JSON can hold and UTF-8 cannot, becomes `?`. Offsets do not move."""
    return text.encode(errors="replace").decode()


@dataclass(frozen=True, slots=True)
class Note:
    """Something that reading repaired or dropped. Notes of one `kind` are counted together."""

    kind: str
    source: str
    line: int | None = None
    detail: str = ""

    def __str__(self) -> str:
        detail = f" ({self.detail})" if self.detail else ""
        return f"{locate(self.source, self.line)}: {self.kind}{detail}"


@dataclass(frozen=True)
class Corpus:
    """The records of a file or folder, and the notes on how they were read."""

    name: str
    documents: tuple[Document, ...]
    notes: tuple[Note, ...] = ()
    format: str = ""

    def __iter__(self) -> Iterator[Document]:
        return iter(self.documents)

    def __len__(self) -> int:
        return len(self.documents)

    @property
    def mention_count(self) -> int:
        return sum(len(document.mentions) for document in self.documents)

    @property
    def label_counts(self) -> Counter[str]:
        return Counter(
            label for document in self for mention in document.mentions for label in mention.labels
        )
