"""Bytes to text."""

import math

from charset_normalizer import from_bytes

from clf_core.errors import InputError

# What editors and spreadsheets save in. The rare code pages only add wrong guesses and time.
_CANDIDATES = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp1251", "cp932", "cp949", "gb18030"),
]


def decode(content: bytes, source: object, encoding: str | None = None) -> tuple[str, str]:
    """The text without its byte order mark, and the name of the encoding that it was read in."""
    try:
        encoding = encoding or _likeliest_encoding(content)
        return content.decode(encoding).removeprefix("\ufeff"), encoding
    except UnicodeError as error:
        position = getattr(error, "start", 0)
        raise InputError(
            source,
            content.count(b"\n", 0, position) + 1,
            f"byte {content[position]:#x} is not {encoding} text. "
            "Save the file as UTF-8, or name its real encoding with --encoding.",
        ) from None
    except LookupError:
        raise InputError(
            source, None, f"{encoding!r} is no known encoding. Use a name such as utf-8 or cp1252."
        ) from None


def _likeliest_encoding(content: bytes) -> str:
    # Columns of tags and offsets look like noise to the library, so no reading is ruled out for
    # its looks, and UTF-8, which other text almost never is by chance, ranks first.
    matches = from_bytes(
        content, threshold=math.inf, cp_isolation=_CANDIDATES, preemptive_behaviour=False
    )
    ranked = sorted(matches, key=lambda match: "utf_8" not in match.could_be_from_charset)
    return ranked[0].encoding if ranked else "utf_8"
