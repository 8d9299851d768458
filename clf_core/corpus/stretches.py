"""Cutting raw text of any length into the stretches of words that a tagger reads at once."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import pairwise

import sentencex

from clf_core.corpus.document import encodable
from clf_core.corpus.words import Words

MOST_WORDS = 400
# A line this short was ended on purpose, as a heading or an item is, unless the next goes on in
# lower case. A longer one may be wrapped.
_SHORT_LINE = 50
_BULLETS = frozenset("-*+#>•–—")
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n)")


def stretches(
    text: str, words: Words, whole: Iterable[tuple[int, int]] = ()
) -> list[tuple[int, int]]:
    """Half-open ranges that hold every word once, and divide no range in `whole`."""
    inner = {word for first, last in whole for word in range(first + 1, last)}
    cuts = {0, len(words.forms), *(bisect_left(words.starts, at) for at in _breaks(text))}
    for first, last in pairwise(sorted(cuts)):
        cuts.update(_within_limit(words.forms, first, last))
    return list(pairwise(sorted(cuts - inner)))


def without_bullets(words: Words, ranges: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The corpora have few lists or headings, so a tagger would take their marks for a name's."""
    for first, last in ranges:
        text = next((n for n in range(first, last) if words.forms[n] not in _BULLETS), last)
        if text < last:
            set_off = text > first and words.ends[text - 1] < words.starts[text]
            yield text if set_off else first, last


def _breaks(text: str) -> Iterator[int]:
    # A line end that only wraps is hidden from the splitter, whichever system wrote it.
    unwrapped = _LINE.sub(lambda line: line[1].ljust(len(line[0])), encodable(text) + "\n")
    for sentence in sentencex.get_sentence_boundaries("en", unwrapped):
        yield sentence["start_index"]
    for line in _LINE.finditer(text + "\n"):
        length, following = len(line[1].strip()), text[line.end() : line.end() + 1]
        if length == 0 or (length < _SHORT_LINE and not following.islower()):
            yield line.end()


def _within_limit(forms: list[str], first: int, last: int) -> Iterator[int]:
    """Cuts in a sentence that is too long: after a comma or the like, if there is one."""
    while last - first > MOST_WORDS:
        limit = first + MOST_WORDS
        marks = (n for n in range(limit, limit - MOST_WORDS // 2, -1) if forms[n - 1] in ",;:.!?。")
        first = next(marks, limit)
        yield first
