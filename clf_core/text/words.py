"""Cutting text into words, each with its place in the text."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from typing import Any, NamedTuple

import regex

from clf_core.text.document import Mention, encodable

# Treebanks escape brackets and quotes. Left as they are, they would give the corpus away.
_SPELT = {
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"},
    **dict.fromkeys(["``", "''", "“", "”", "„"], '"'),
    **dict.fromkeys(["`", "‘", "’"], "'"),
}
LONGEST_FORM = 100
_LETTER = r"[[\p{L}\p{N}\p{M}]--\p{Han}]"
_INVISIBLE = r"(?:\u00ad\h*(?:\r\n?|\n)\h*|\p{Cf})"  # a soft hyphen hides the line end after it too
_WORD = regex.compile(
    rf"""(?V1x) -[LR][RSC]B- | `` | ''
    | (?<![{_LETTER}+/=_\-]) [{_LETTER}+/=_\-]{{1000,}}  # data, as base64: costly to read in parts
    | ([^\s\p{{C}}]) \1{{999,}}  # likewise
    | (?!\p{{M}}) {_LETTER} (?:{_INVISIBLE}*+ {_LETTER}){{0,{LONGEST_FORM - 1}}}
    | \p{{Regional_Indicator}}{{2}} \p{{M}}*  # a flag: the next line is quadratic in a row of them
    | (?![\s\p{{C}}]) \X"""
)
# The same words, several times as fast, in ASCII that has no escape and no long run.
_PLAIN_WORD = re.compile(r"[A-Za-z0-9]+|[!-~]")
_NOT_PLAIN = re.compile(rf"`|''|-[LR][RSC]B-| [^ ]{{{LONGEST_FORM}}}|\A[^ ]{{{LONGEST_FORM}}}")
_TYPESETTING = regex.compile(rf"(?V1)(?<={_LETTER}){_INVISIBLE}+(?={_LETTER})|([ﬀ-ﬆ])")


class Words(NamedTuple):
    """Word n is `text[starts[n]:ends[n]]`, and the encoder reads it as `forms[n]`."""

    forms: list[str]
    starts: list[int]
    ends: list[int]

    def between(self, first: int, last: int) -> "Words":
        return Words(self.forms[first:last], self.starts[first:last], self.ends[first:last])


def words_of(text: str) -> Words:
    """Runs of letters and digits. Any other visible character, and each Han one, stands alone."""
    is_plain = text.isascii() and not _NOT_PLAIN.search(text)
    pattern: Any = _PLAIN_WORD if is_plain else _WORD
    found = list(pattern.finditer(encodable(text)))
    forms = [word[0] for word in found]
    return Words(
        forms if is_plain else list(map(_form, forms)),
        [word.start() for word in found],
        [word.end() for word in found],
    )


def _form(word: str) -> str:
    """Without invisible characters, and with ligatures spelt out."""
    if not word.isascii():
        word = _TYPESETTING.sub(lambda found: unicodedata.normalize("NFKC", found[1] or ""), word)
    return _SPELT.get(word, word[:LONGEST_FORM])


def word_range(words: Words, mention: Mention) -> tuple[int, int]:
    """The words that a mention touches. One that touches none, as a space, takes the next."""
    first = min(bisect_right(words.ends, mention.start), len(words.forms) - 1)
    return first, max(bisect_left(words.starts, mention.end), first + 1)
