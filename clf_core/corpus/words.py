"""The tagger's words: the same for raw text and for a corpus that someone else tokenised."""

import unicodedata
from typing import NamedTuple

import regex

from clf_core.corpus.document import encodable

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
    found = list(_WORD.finditer(encodable(text)))
    return Words(
        [_form(word[0]) for word in found],
        [word.start() for word in found],
        [word.end() for word in found],
    )


def _form(word: str) -> str:
    """Without invisible characters, and with ligatures spelt out."""
    if not word.isascii():
        word = _TYPESETTING.sub(lambda found: unicodedata.normalize("NFKC", found[1] or ""), word)
    return _SPELT.get(word, word[:LONGEST_FORM])
