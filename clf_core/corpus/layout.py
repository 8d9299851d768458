"""Where the layout of pasted text parts its words: cells, items, headings and paragraphs.

A line end is the hard case, since it may close an item or only wrap a sentence, even inside a name.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import regex

_NARROWEST_COLUMN = 25
_LONG_LINE = 50
_FULL = 0.75  # of a neighbour's length: less than 1, as letters differ in width

_LINE = regex.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_SEPARATOR = regex.compile(r"[\v\f\x1c-\x1f\x85\u2028\u2029]")  # wrapping writes none of these
_CELL_GAP = regex.compile(r"\t| (?<=\w )  ++(?=\p{Lu})")  # a tab, or three spaces
_MARKDOWN_CELL = regex.compile(r"(?<=\|)|(?=\|)")
_ITEM = regex.compile(r"(?:[-*+•◦▪‣●·]|#+|\d\d?[.)])\h")
_HEADING = regex.compile(r"#+\h")
_STOP = regex.compile(r"""[.!?…]["'”’)\]]*(?:\s|\Z)""")
_LOWER_CASE_WORD = regex.compile(r"\p{Ll}+\p{P}?")
_TWO_CAPITALISED = regex.compile(r"\p{Lu}\S*\p{Ll} \p{Lu}\S*\p{Ll}")


class _Line(NamedTuple):
    start: int
    text: str  # without the space around it


def layout_breaks(text: str) -> Iterator[int]:
    """Offsets that no sentence runs across, in no order."""
    yield from (separator.start() for separator in _SEPARATOR.finditer(text))
    found = _LINE.finditer(text)
    lines = [_Line(line.end(1) - len(line[1].lstrip()), line[1].strip()) for line in found]
    for line in lines:
        gaps = _MARKDOWN_CELL if line.text.startswith("|") else _CELL_GAP
        yield from (line.start + gap.start() for gap in gaps.finditer(line.text))
    for block in _blocks(lines):
        yield block[0].start
        yield from _unwrapped_starts(block)


def _blocks(lines: list[_Line]) -> Iterator[list[_Line]]:
    """Runs of lines that have the shape of one wrapped paragraph."""
    block = lines[:1]
    for line, following in pairwise(lines):
        above = block[-2].text if len(block) > 1 else ""
        if not _may_wrap(above, line.text, following.text):
            yield block
            block = []
        block.append(following)
    yield block


def _may_wrap(above: str, line: str, following: str) -> bool:
    if not line or not following or "\t" in line or _HEADING.match(line) or _ITEM.match(following):
        return False
    # Wrapping ends a line only when the next word does not fit on it.
    needed = len(line) + 1 + len(following.split(maxsplit=1)[0])
    width = max(_NARROWEST_COLUMN, _FULL * len(above), _FULL * len(following))
    return following[0].islower() or needed >= width


def _unwrapped_starts(block: list[_Line]) -> Iterator[int]:
    """Items of like length have a paragraph's shape too, so their wording must decide."""
    last_stop = max((line.start for line in block if _STOP.search(line.text)), default=-1)
    if any(_plainly_wraps(a.text, b.text, b.start <= last_stop) for a, b in pairwise(block)):
        return
    for line, following in pairwise(block):
        unfinished = line.text.split()[-1].islower() or line.text[-1] in ",-."
        if not (following.text[0].islower() or (unfinished and len(line.text) >= _LONG_LINE)):
            yield following.start


def _plainly_wraps(line: str, following: str, reaches_a_stop: bool) -> bool:
    before, after = line.split(), following.split()
    if _LOWER_CASE_WORD.fullmatch(after[0]):
        return len(line) >= _NARROWEST_COLUMN
    is_prose = len(line) >= _LONG_LINE or sum(word.islower() for word in before) >= 2
    two_names = all(_TWO_CAPITALISED.match(" ".join(side)) for side in (before[-2:], after[:2]))
    return is_prose and reaches_a_stop and not two_names and not _STOP.search(before[-1])
