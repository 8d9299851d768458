"""Cutting raw text of any length into the stretches of words that a tagger reads at once."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

import regex
import sentencex

from clf_core.corpus.addresses import addresses_and_data
from clf_core.corpus.document import encodable
from clf_core.corpus.layout import layout_breaks
from clf_core.corpus.words import Words

MOST_WORDS = 400
_BULLETS = frozenset("-*+#>•◦▪‣●·–—|")
# Abbreviations that lead into a name, and that the splitter does not know.
_SHORTENED = (
    "Ft|Pt|Pte|Mts|Lk|Gt|Ste|Sts|Sta|Sto|Rte|Natl|Intl|Inst|Acad|Assoc|"
    "Mx|Sra|Srta|Dra|Profs|Amb|Atty|Ald|Cllr|Ven|Mgr|Spc|Br|Wm|Chas|Geo|Thos|Jas|Robt"
)
# Hidden from the splitter, with offsets kept: such a full stop, and line ends, which layout judges.
_NO_SENTENCE_END = regex.compile(
    rf"[\r\n]|\.(?<=\b(?:{_SHORTENED})\.)|\.(?<=\b(?:{_SHORTENED.upper()})\.)(?=\s+\p{{Lu}}{{2}})"
)


def stretches(
    text: str, words: Words, whole: Iterable[tuple[int, int]] = ()
) -> list[tuple[int, int]]:
    """Half-open ranges that hold every word once, and divide no range in `whole`."""
    inner = {word for first, last in whole for word in range(first + 1, last)}
    sentences = sentencex.get_sentence_boundaries("en", _NO_SENTENCE_END.sub(" ", encodable(text)))
    breaks = [*(sentence["start_index"] for sentence in sentences), *layout_breaks(text)]
    cuts = {0, len(words.forms), *(bisect_left(words.starts, at) for at in breaks)}
    for first, last in pairwise(sorted(cuts)):
        cuts.update(_within_limit(words.forms, first, last))
    return list(pairwise(sorted(cuts - inner)))


def searchable_parts(words: Words, ranges: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The parts of `ranges` in which to look for names: no list mark, address or encoded data.

    The corpora have few of these, so a tagger would take them for names, or for part of one.
    """
    skipped = addresses_and_data(words)
    for first, last in ranges:
        text = next((n for n in range(first, last) if words.forms[n] not in _BULLETS), last)
        is_sign = first < text < last and words.ends[text - 1] == words.starts[text]
        for skip, part in groupby(range(first if is_sign else text, last), skipped.__contains__):
            if not skip:
                numbers = list(part)
                yield numbers[0], numbers[-1] + 1


def _within_limit(forms: list[str], first: int, last: int) -> Iterator[int]:
    """Cuts in a sentence that is too long: after a comma or the like, if there is one."""
    while last - first > MOST_WORDS:
        limit = first + MOST_WORDS
        marks = (n for n in range(limit, limit - MOST_WORDS // 2, -1) if forms[n - 1] in ",;:.!?。")
        first = next(marks, limit)
        yield first
