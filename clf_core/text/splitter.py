"""Cutting text of any length into the sentences that a model reads.

A line end is the hard case, since it may close an item or only wrap a sentence, even inside a name.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, compress, groupby, pairwise
from typing import NamedTuple, Self

import regex
import sentencex

from clf_core.text.document import Document, Mention, encodable
from clf_core.text.markup import Visible, tags_in
from clf_core.text.words import LONGEST_FORM, Words, word_range, words_of

MOST_WORDS = 400
_MAY_HIDE = 0.1  # of a label's mentions: less is a slip of the splitter or of an annotator
_BLANK_LINE = regex.compile(r"(?>\r\n?|\n)\h*+[\r\n]|[\f\u2029]")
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
_CHARACTERS_AT_ONCE = 100_000
_NEVER_IN_A_NAME = frozenset(
    "is are was were has have had that which then but he she it we they been would".split()  # noqa: SIM905
)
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
# The surest first: a blank line, a sentence's end, a line end, and a place between plain words.
_SECTION_ENDS = (
    _BLANK_LINE,
    *map(regex.compile, (r"\p{Ll}{4}[.!?]\s(?=\p{Lu})", r"\n", r" \p{Ll}{3,} (?=\p{Ll}{3})")),
)
_LOWER_CASE_WORD = regex.compile(r"\p{Ll}+\p{P}?")
_TWO_CAPITALISED = regex.compile(r"\p{Lu}\S*\p{Ll} \p{Lu}\S*\p{Ll}")
# Each pattern starts only at the head of a run of its characters, so a long run is scanned once.
_WEB_START = r"""
    (?: (?<![a-zA-Z]) (?i: [a-z]++:// | www\. | mailto: | data:[a-z]++/ )
      | (?<![\w.\-]) (?:[a-z0-9\-]{2,}+\.)++ [a-z]{2,3}/
      | (?<![\w.\-]) (?:[\w\-]++\.)++ (?:com|org|net|edu|gov)/ )"""
WEB_REST = r"""(?: [^\s<>"()\[\]|\p{Han}，。、] | \([^\s()]*+\) )+ (?<![.,;:!?'*])"""
EMAIL = r"""
    (?<![[\w.+%'\-]--\p{Han}]) [[\w.+%'\-]--\p{Han}]++ @ [\w\-]++ (?:\.[a-zA-Z0-9\-]++)++"""
# Base64, a hash or a key: 40 characters, of which 16 in a row mix digits among letters.
_DATA = r"""
    (?<![\w+/=\-]) (?=[\w+/=\-]{40})
    (?=[\w+/=\-]*? (?=[a-zA-Z0-9]{16}) [a-zA-Z][0-9]{1,14}[a-zA-Z]) [\w+/=\-]++"""
_ANY = regex.compile(f"(?V1x) {_WEB_START} {WEB_REST} | {EMAIL} | {_DATA}")
# `_ANY` is slow, so it sees only the runs that are long, or hold a full stop or a colon.
_MAY_BE_AN_ADDRESS = re.compile(r"[@/\xad]|:\S|(?i:www)|[^ ]{40}")
_WORTH_A_LOOK = re.compile(r"(?<![^ ])(?=[^ .:]*[.:][^ ]|[^ ]{40})[^ ]+")


class Splitter(NamedTuple):
    """How a model's text is cut, in training and in tagging alike.

    `paragraphs` cuts only at blank lines, for mentions such as a postal address on several lines.
    With `addresses` a mention may hold a web or mail address or encoded data, and with
    `inside_addresses` it may also begin or end within one, or within an HTML tag.
    """

    paragraphs: bool = False
    addresses: bool = False
    inside_addresses: bool = False

    @classmethod
    def fitting(cls, documents: Iterable[Document]) -> Self:
        """The usual one, but for what would hide a good part of some label's mentions."""
        counts: Counter[str] = Counter()
        hidden = [Counter[str]() for _ in cls._fields]
        for document in (each for each in documents if each.mentions):
            words = words_of(document.text)
            cuts = {first for first, _ in sentence_ranges(document.text, words)}
            skipped, tags = addresses_and_data(words), tags_in(document.text)
            for mention in document.mentions:
                first, end = word_range(words, mention)
                needs = (
                    not cuts.isdisjoint(range(first + 1, end)),
                    not skipped.isdisjoint(range(first, end)),
                    _cuts_into(skipped, words, first, end) or mention.start + 1 in tags,
                )
                for counter in (counts, *compress(hidden, needs)):
                    counter.update(mention.labels)
        return cls(*(any(h[x] > max(1, _MAY_HIDE * counts[x]) for x in h) for h in hidden))

    @classmethod
    def for_all(cls, splitters: Iterable[Self]) -> Self:
        return cls(*map(any, zip(*splitters, strict=True)))

    def sentences(self, document: Document) -> list[Document]:
        """Each mention lands whole in one sentence. Mentions in text order stay in that order."""
        text = document.text
        cuts = [0, *self._cuts_outside_mentions(document), len(text)]
        held: list[list[Mention]] = [[] for _ in cuts]
        for mention in document.mentions:
            held[bisect_right(cuts, mention.start) - 1].append(mention)
        sentences = []
        for (start, end), mentions in zip(pairwise(cuts), held, strict=False):
            piece = text[start:end]
            if mentions or piece.strip():
                first = min([end - len(piece.lstrip()), *(mention.start for mention in mentions)])
                last = max([start + len(piece.rstrip()), *(mention.end for mention in mentions)])
                moved = tuple(mention.shifted(-first) for mention in mentions)
                sentences.append(Document(text[first:last], moved, document.group))
        return sentences

    def searched(self, text: str) -> Iterator[Words]:
        """The parts of the sentences in which a tagger looks: no markup, list mark or address.

        The corpora have few of these, so it would take them for names, or for part of one.
        """
        visible = Visible(text, keep_tags=self.inside_addresses)
        for start, section in sections(visible.text):
            for words in self._searched(section):
                yield visible.in_source(words, start)

    def _searched(self, text: str) -> Iterator[Words]:
        words = words_of(text)
        may_skip = not self.addresses and _MAY_BE_AN_ADDRESS.search(text)
        skipped = addresses_and_data(words) if may_skip else set()
        for first, last in sentence_ranges(text, words, paragraphs=self.paragraphs):
            prose = next((n for n in range(first, last) if words.forms[n] not in _BULLETS), last)
            is_sign = first < prose < last and words.ends[prose - 1] == words.starts[prose]
            for skip, part in groupby(
                range(first if is_sign else prose, last), skipped.__contains__
            ):
                if not skip:
                    numbers = list(part)
                    yield words.between(numbers[0], numbers[-1] + 1)

    def allows(self, part: Words, first: int, end: int) -> bool:
        """Whether these words of a part that was `searched` may be a mention."""
        only_whole = self.addresses and not self.inside_addresses
        return not (only_whole and _cuts_into(addresses_and_data(part), part, first, end))

    def _cuts_outside_mentions(self, document: Document) -> Iterator[int]:
        words, mentions = words_of(document.text), sorted(document.mentions, reverse=True)
        reach = 0
        for first, _ in sentence_ranges(document.text, words, paragraphs=self.paragraphs)[1:]:
            cut = words.starts[first]
            while mentions and mentions[-1].start < cut:
                reach = max(reach, mentions.pop().end)
            if reach <= cut:
                yield cut


def sections(text: str) -> Iterator[tuple[int, str]]:
    """A long text in pieces, with their offsets, so that its words are never all held at once."""
    start = 0
    for at in range(_CHARACTERS_AT_ONCE, len(text) - _CHARACTERS_AT_ONCE, _CHARACTERS_AT_ONCE):
        cuts = (each.search(text, at, at + _CHARACTERS_AT_ONCE) for each in _SECTION_ENDS)
        if cut := next(filter(None, cuts), None):
            yield start, text[start : cut.end()]
            start = cut.end()
    yield start, text[start:]


def sentence_ranges(text: str, words: Words, *, paragraphs: bool = False) -> list[tuple[int, int]]:
    """Half-open ranges that hold every word once."""
    if paragraphs:
        breaks = [blank.start() for blank in _BLANK_LINE.finditer(text)]
    else:
        prose = _NO_SENTENCE_END.sub(" ", encodable(text))
        breaks = [each["start_index"] for each in sentencex.get_sentence_boundaries("en", prose)]
        breaks += layout_breaks(text)
    cuts = {0, len(words.forms), *(bisect_left(words.starts, at) for at in breaks)}
    for first, last in pairwise(sorted(cuts)):
        cuts.update(_within_limit(words.forms, first, last))
    return list(pairwise(sorted(cuts)))


def _cuts_into(addresses: set[int], words: Words, *edges: int) -> bool:
    return any({n - 1, n} <= addresses and words.ends[n - 1] == words.starts[n] for n in edges)


def _within_limit(forms: list[str], first: int, last: int) -> Iterator[int]:
    """Cuts in a sentence that is too long, each where it is least likely to divide a name."""

    def safety(n: int) -> tuple[bool, ...]:
        clause, plain = forms[n].lower() in _NEVER_IN_A_NAME, forms[n].islower()
        mark = forms[n - 1] in ",;:.!?。"
        return clause, mark and plain, all(map(str.islower, forms[n - 3 : n + 3])), mark, plain

    while last - first > MOST_WORDS:
        first = max(range(first + MOST_WORDS, first + MOST_WORDS // 2, -1), key=safety)
        yield first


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
    return following[0].islower() or needed >= width or _runs_on(above, line)


def _runs_on(above: str, line: str) -> bool:
    """In the middle of a sentence even a short line is wrapped, as after editing or quoting."""
    lines = above.split(), line.split()
    before, own = (sum(map(str.islower, words)) for words in lines)
    return before >= 2 and own >= 1 and not any(_STOP.search(words[-1]) for words in lines)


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


def addresses_and_data(words: Words) -> set[int]:
    """The words' numbers. A bare domain, as Amazon.com, is not among them: it may be a name."""
    spaced = zip(words.forms, words.ends, [*words.starts[1:], 0], strict=False)
    spelt = [form + " " * (end < following) for form, end, following in spaced]
    starts = list(accumulate(map(len, spelt), initial=0))
    found = {number for number, form in enumerate(words.forms) if len(form) == LONGEST_FORM}
    text = "".join(spelt)
    for run in _WORTH_A_LOOK.finditer(text):
        for match in _ANY.finditer(text, *run.span()):
            found.update(range(*(bisect_left(starts, edge) for edge in match.span())))
    return found
