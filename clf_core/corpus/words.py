"""The tagger's words: the same for raw text and for a corpus that someone else tokenised."""

from typing import NamedTuple

import regex

from clf_core.corpus.document import encodable

# Treebanks escape brackets and quotes. Left as they are, they would give the corpus away.
_SPELT = {
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"},
    **dict.fromkeys(["``", "''", "“", "”", "„"], '"'),
    **dict.fromkeys(["`", "‘", "’"], "'"),
}
_WORD = regex.compile(
    r"""(?V1x) -[LR][RSC]B- | `` | ''
    | [[\p{L}\p{N}]--\p{Han}] [[\p{L}\p{N}\p{M}\u00ad]--\p{Han}]{0,99}
    | (?![\s\p{C}]) \X"""
)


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
        [_SPELT.get(word[0], word[0]) for word in found],
        [word.start() for word in found],
        [word.end() for word in found],
    )
