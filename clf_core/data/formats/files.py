"""A corpus file as text and numbered lines, read as a stream."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import islice

from clf_core.data.formats import huggingface
from clf_core.data.formats.origin import Names, Origin, Reading
from clf_core.data.formats.sources import Source, open_zip
from clf_core.support import limits
from clf_core.support.decoding import declared_encoding, decode, likeliest_encoding

_ENCODING_SAMPLE_BLOCKS = 8
_HEAD_CHARACTERS = 200_000
_HEAD_LINES = 2000
_BINARY: dict[str, bytes | tuple[bytes, ...]] = {
    "parquet": b"PAR1\x15",
    "arrow": (b"ARROW1\0", b"\xff\xff\xff\xff"),
    "docbin": b"\x78\x9c",
    "zip": (b"PK\x03\x04", b"PK\x05\x06"),
}
_UNREAD = {
    rb"\xd0\xcf\x11\xe0": "is an old Office file or has a password. Save it as xlsx, CSV or docx.",
    rb"%PDF-": "is a PDF. Export the annotations from the tool that made them.",
    rb"\{\\rtf": "is RTF. Save it as docx or as plain text.",
    rb"BZh91AY": "is compressed with bzip2. Unpack it first.",
    rb"\xfd7zXZ": "is compressed with xz. Unpack it first.",
    rb"7z\xbc\xaf": "is a 7z archive. Unpack it first.",
    rb"\x28\xb5\x2f\xfd": "is compressed with zstd. Unpack it first.",
    rb"(?s).{257}ustar[\0 ]": "is a tar archive. Unpack it, or pack it as a zip.",
    rb"version https://git-lfs": "is a Git LFS pointer, not the data. Run git lfs pull.",
}


class CorpusFile(Origin):
    def __init__(self, source: Source, reading: Reading, *, group_prefix: str = "") -> None:
        super().__init__(source.name, reading)
        self.source, self.group_prefix = source, group_prefix
        self.suffix = source.path.suffix.lower()
        self.dataset_info: object = None  # as the schema of a Parquet or Arrow file holds it
        self._names: dict[str, Names | None] = {}

    @cached_property
    def first_block(self) -> bytes:
        return next(self.source.blocks(), b"")

    @cached_property
    def binary(self) -> str | None:
        """parquet, arrow, docbin, xlsx, docx or zip; None for what may be text."""
        kind = next((k for k, magic in _BINARY.items() if self.first_block.startswith(magic)), None)
        if kind != "zip":
            return kind
        with ExitStack() as stack:
            names = open_zip(self.source, stack).namelist()
        is_word = any(re.fullmatch(r"word/document\d*\.xml", name) for name in names)
        return "xlsx" if "xl/workbook.xml" in names else "docx" if is_word else kind

    def require_text(self) -> None:
        for magic, problem in _UNREAD.items():
            # It holds text that is then missing, so it fails where that costs only the file.
            if re.match(magic, self.first_block):
                raise self.error(None, problem) if self.reading.on_error else self.refusal(problem)
        # Outside UTF-16 and UTF-32, text has no zero bytes.
        wide = re.match(r"(?i)utf.?(16|32)", self.encoding)
        if "\0" in (start := self.head if wide else self.first_block.decode("latin-1")):
            remedy = "remove the NUL, or name the encoding with --encoding, such as utf-16-le"
            line = start.count("\n", 0, start.index("\0")) + 1
            raise self.refusal(f"holds a NUL, so it is not text. If it should be, {remedy}.", line)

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
        if column not in self._names:
            own = self.reading.tag_names or huggingface.class_names(self.dataset_info, column)
            self._names[column] = own or huggingface.names_beside(self.source, column)
        return self._names[column]


def _unify_line_ends(text: str) -> str:
    if "\r" not in text:
        return text
    # CR CR LF is what Python's csv module writes on Windows when the file is opened carelessly.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
