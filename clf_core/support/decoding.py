"""Bytes to text."""

import codecs
import math
from collections.abc import Iterable, Iterator

import webencodings
from charset_normalizer import from_bytes

from clf_core.support.errors import InputError

# What editors and spreadsheets save in. The rare code pages only add wrong guesses and time.
_CANDIDATES = [
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp1251", "cp932", "cp949", "gb18030"),
]


def likeliest_encoding(content: bytes) -> str:
    """UTF-8 if the bytes are that, as other text almost never is by chance; else a guess."""
    try:
        content.decode()
    except UnicodeDecodeError:
        # Columns of tags look like noise to the library, so nothing is ruled out for its looks.
        if guess := from_bytes(
            content, threshold=math.inf, cp_isolation=_CANDIDATES, preemptive_behaviour=False
        ).best():
            return guess.encoding
    return "utf_8"  # if it is not, `decode` names the line


def declared_encoding(charset: str) -> str | None:
    """Python's name for a charset that a page or mail declares. Browsers' meanings come first."""
    known = webencodings.lookup(charset)
    try:
        return codecs.lookup(known.codec_info.name if known else charset).name
    except (LookupError, ValueError):
        return None


def decode(blocks: Iterable[bytes], encoding: str, source: object) -> Iterator[str]:
    """The text of `blocks`, piece by piece, without its byte order mark."""
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise InputError(
            source, None, f"{encoding!r} is no known encoding. Use a name such as utf-8 or cp1252."
        ) from None
    decoder = codecs.getincrementaldecoder(encoding)()
    line, started = 1, False
    try:
        for block in blocks:
            text = decoder.decode(block)
            yield text if started else text.removeprefix("\ufeff")
            line, started = line + text.count("\n"), started or bool(text)
        yield decoder.decode(b"", final=True)
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            line += error.object.count(b"\n", 0, error.start)
        raise InputError(
            source,
            line,
            f"is not {encoding} text. Save it as UTF-8, or name its encoding with --encoding.",
        ) from None
