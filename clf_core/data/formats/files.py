"""A corpus file as text and numbered lines, read as a stream."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from clf_core.data.formats import huggingface
from clf_core.data.formats.origin import Names, Origin, Reading
from clf_core.data.formats.sources import Source
from clf_core.support import limits
from clf_core.support.decoding import declared_encoding, decode, likeliest_encoding

_ENCODING_SAMPLE_BLOCKS = 8
_HEAD_CHARACTERS = 200_000
_HEAD_LINES = 2000


class CorpusFile(Origin):
    def __init__(self, source: Source, reading: Reading, *, group_prefix: str = "") -> None:
        super().__init__(source.name, reading)
        self.source, self.group_prefix = source, group_prefix
        self.suffix = source.path.suffix.lower()

    @cached_property
    def first_block(self) -> bytes:
        return next(self.source.blocks(), b"")

    @cached_property
    def encoding(self) -> str:
        if self.reading.encoding:
            return self.reading.encoding
        blocks = self.source.blocks()
        sample = b"".join(islice(blocks, _ENCODING_SAMPLE_BLOCKS))
        if next(blocks, None):
            # In every encoding a character ends at a multiple of four after a byte this low.
            ends = (end for end in range(len(sample), 0, -4) if sample[end - 1] < ord("0"))
            sample = sample[: next(ends, None)]
        encoding = likeliest_encoding(sample)
        if not encoding.startswith("utf") and b"\0" not in sample:
            self.note("encoding guessed", None, f"{encoding}; if it is wrong, use --encoding")
        return encoding

    @cached_property
    def head(self) -> str:
        """The start of the text, enough to recognise a format by."""
        return next(decode([self.first_block], self.encoding, self.name))[:_HEAD_CHARACTERS]

    @cached_property
    def head_lines(self) -> list[str]:
        lines = _unify_line_ends(self.head).split("\n", _HEAD_LINES)
        cut_short = len(lines) > _HEAD_LINES or len(self.head) == _HEAD_CHARACTERS
        return lines[:-1] if cut_short and len(lines) > 1 else lines

    def text(self) -> str:
        """The whole text, with its line ends as they are."""
        return "".join(decode([self.source.whole()], self.encoding, self.name))

    def decoded(self, content: bytes, charset: str | None) -> str:
        """A page or a piece of a mail. Senders call UTF-8 by any name, so its bytes prove it."""
        is_utf8 = not content.isascii() and content.decode(errors="ignore").encode() == content
        encoding = self.reading.encoding or declared_encoding("utf-8" if is_utf8 else charset or "")
        text = content.decode(encoding or likeliest_encoding(content), errors="replace")
        if "\ufffd" in text:
            self.note("undecodable character replaced by U+FFFD", None, "try --encoding")
        return text.removeprefix("\ufeff")

    def lines(self) -> Iterator[tuple[int, str]]:
        """Only CR and LF end a line: U+2028 and its kind are text."""
        number, unfinished, held = 1, "", ""
        for piece in decode(self.source.blocks(), self.encoding, self.name):
            piece = held + piece
            # A CR at the end may be half of a line end that the next piece finishes.
            cut = max(len(piece.rstrip("\r")), len(piece) - 2)
            lines, held = _unify_line_ends(piece[:cut]).split("\n"), piece[cut:]
            lines[0] = unfinished + lines[0]
            if len(lines[0]) > limits.MAX_LINE_CHARACTERS:
                raise self.error(
                    number,
                    f"the line is over the limit of {limits.MAX_LINE_CHARACTERS:,} characters. "
                    "Put each record on a line of its own.",
                )
            unfinished = lines.pop()
            yield from enumerate(lines, number)
            number += len(lines)
        if unfinished:
            yield number, unfinished

    def counted_group(self, count: int) -> str:
        """The id of a document that has only a position, distinct from those of other files."""
        return f"{self.group_prefix}:{count}" if self.group_prefix else str(count)

    def tag_names_for(self, column: str) -> Names | None:
        return self.reading.tag_names or huggingface.names_beside(self.source, column)


def _unify_line_ends(text: str) -> str:
    if "\r" not in text:
        return text
    # CR CR LF is what Python's csv module writes on Windows when the file is opened carelessly.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
