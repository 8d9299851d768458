"""From the spans that a file marks to mentions, however the annotation tool counted offsets."""

import re
import unicodedata
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, compress
from typing import NamedTuple

from clf_core.data.formats.origin import Origin, shown
from clf_core.text.document import Document, Extra, Mention, Unmarked

_ASTRAL = "[\U00010000-\U0010ffff]"
_COMPARED_CHARACTERS = 300
_NEARBY_CHARACTERS = 100
_ALIKE_RATIO = 0.75
_Pieces = tuple[tuple[int, int], ...]


class RawSpan(NamedTuple):
    """A span as the file gives it. `quote` is the text that the file says it covers."""

    start: int
    end: int
    labels: tuple[str, ...]
    line: int
    quote: str | None = None
    fragments: _Pieces = ()

    @property
    def pieces(self) -> _Pieces:
        return self.fragments or ((self.start, self.end),)

    def moved_to(self, pieces: Sequence[tuple[int, int]]) -> "RawSpan":
        return self._replace(
            start=min(start for start, _ in pieces),
            end=max(end for _, end in pieces),
            fragments=tuple(pieces) if len(pieces) > 1 else (),
        )


def united(marks: Iterable[RawSpan | Mention]) -> tuple[Mention, ...]:
    """One mention a place, in text order, with every label that the place was given."""
    places: dict[tuple[int, int, _Pieces], dict[str, None]] = defaultdict(dict)
    for mark in marks:
        place = mark.start, mark.end, tuple(sorted(mark.fragments))
        places[place].update(dict.fromkeys(mark.labels))
    return tuple(Mention(a, b, tuple(places[a, b, parts]), parts) for a, b, parts in sorted(places))


def _mentions(spans: Sequence[RawSpan], origin: Origin) -> tuple[Mention, ...]:
    seen: set[frozenset[tuple[int, int]]] = set()
    for span in spans:
        origin.admit_labels(span.labels, span.line)
        if (place := frozenset(span.pieces)) in seen:
            origin.note("repeated span merged", span.line, ", ".join(span.labels))
        elif not span.labels:
            origin.note("span without a label kept", span.line)
        seen.add(place)
    return united(spans)


def tokenised_document(
    tokens: Sequence[str],
    spans: Sequence[RawSpan] | None,
    origin: Origin,
    lines: Sequence[int],
    group: str,
    extra: Extra = (),
) -> Document:
    """The tokens, which stand on `lines`, joined by one space. `spans` count tokens."""
    if "" in tokens:
        for token, line in zip(tokens, lines, strict=True):
            if not token:
                origin.note("empty token dropped", line)
    text = " ".join(filter(None, tokens))
    starts = [0, *accumulate([len(token) + 1 if token else 0 for token in tokens])]
    placed = []
    for start, end, labels, line, _, fragments in spans or ():
        if 0 <= start < end <= len(tokens) and starts[start] < starts[end]:
            if fragments:
                fragments = tuple((starts[a], starts[b] - 1) for a, b in fragments)
            placed.append(RawSpan(starts[start], starts[end] - 1, labels, line, None, fragments))
        else:
            detail = f"tokens {shown(start)} to {shown(end)} of {len(tokens)}"
            origin.note("empty or out-of-range span dropped", line, detail)
    token_starts = array("i", compress(starts, tokens))
    kind = Unmarked if spans is None else Document
    return kind(text, _mentions(placed, origin), group, extra, token_starts=token_starts)


class _OffsetUnit(NamedTuple):
    """A way to count in which the characters that match `pattern` are not one unit wide."""

    name: str
    pattern: str
    width: Callable[[str], int]
    needs_quotes: bool = False


_COUNTINGS = (
    _OffsetUnit("counted UTF-16 units", _ASTRAL, lambda _: 2),
    _OffsetUnit("ignored CR", "\r(?=\n)", lambda _: 0),
    _OffsetUnit(
        "counted UTF-16 units and ignored CR", f"{_ASTRAL}|\r(?=\n)", lambda c: 2 * (c != "\r")
    ),
    _OffsetUnit("ignored combining accents", r".[\u0300-\u036f]+", lambda _: 1),
    _OffsetUnit("counted a CR before each LF", "(?<!\r)\n", lambda _: 2, True),
    _OffsetUnit(
        "counted UTF-8 bytes", "[^\0-\x7f]", lambda c: len(c.encode(errors="surrogatepass")), True
    ),
    _OffsetUnit("counted a byte order mark", "^", lambda _: 1, True),
)


def offset_document(
    text: str, spans: Sequence[RawSpan], origin: Origin, group: str = "", extra: Extra = ()
) -> Document:
    usable = []
    for span in spans:
        if span.start == span.end and not span.quote:
            origin.note("empty span dropped", span.line, f"at {shown(span.start)}")
        else:
            usable.append(span)
    placed = (_reconciled(text, span, origin) for span in _recounted(text, usable, origin))
    trimmed = list(filter(None, (_trimmed(text, span, origin) for span in placed)))
    for span in trimmed:
        # Scripts without letter case often have no spaces either, so their words have no edges.
        if span.quote is None and any(
            p.isalpha() and p.lower() != p.upper() for p in _edges(text, span)
        ):
            origin.note("span that cuts a word kept", span.line, shown(_covered(text, span)))
    return Document(text, _mentions(trimmed, origin), group, extra)


def _recounted(text: str, spans: list[RawSpan], origin: Origin) -> list[RawSpan]:
    """The spans under the way of counting that the most of them fit; code points on a tie."""
    as_given = sum(_fits(text, span) for span in spans)
    if as_given == len(spans):
        return spans
    quoted = any(span.quote is not None for span in spans)
    readings = [
        (sum(_fits(text, span) for span in moved), counting.name, moved)
        for counting in _COUNTINGS
        if (quoted or not counting.needs_quotes)
        and (moved := _converted(text, spans, counting)) != spans
    ]
    if not readings:
        return spans
    best, name, moved = max(readings, key=lambda reading: reading[0])
    # Word edges are weaker evidence than quotes, so they must be unanimous.
    if best <= as_given or (not quoted and best < len(spans)):
        if not quoted:
            origin.note(
                "offsets that could be counted otherwise taken as code points", spans[0].line
            )
        return spans
    for score, other_name, other in readings:
        if score == best and other != moved:
            raise origin.error(
                spans[0].line,
                f"the offsets may have {name} or {other_name}, and the two readings mark "
                "different places. Export them as counts of code points.",
            )
    for before, after in zip(spans, moved, strict=True):
        if before != after:
            origin.note(f"offsets that {name} corrected", after.line, shown(_covered(text, after)))
    return moved


def _converted(text: str, spans: list[RawSpan], counting: _OffsetUnit) -> list[RawSpan]:
    # From each threshold on, offsets run ahead of code points by the matching surplus.
    thresholds, surpluses = [0], [0]
    for match in re.finditer(counting.pattern, text):
        width = counting.width(match[0])
        thresholds.append(match.start() + surpluses[-1] + max(width, 1))
        surpluses.append(surpluses[-1] + width - len(match[0]))

    def convert(offset: int) -> int:
        return offset - surpluses[bisect_right(thresholds, max(offset, 0)) - 1]

    return [span.moved_to([(convert(a), convert(b)) for a, b in span.pieces]) for span in spans]


def _fits(text: str, span: RawSpan) -> bool:
    if not _in_range(text, span):
        return False
    covered = _covered(text, span)
    if span.quote is not None:
        return covered == span.quote or _plain(covered) == _plain(span.quote)
    return covered == covered.strip() and not any(map(str.isalnum, _edges(text, span)))


def _edges(text: str, span: RawSpan) -> list[str]:
    """The two characters around each end of the span."""
    return [text[edge - 1 : edge + 1] for edge in (span.start, span.end) if 0 < edge < len(text)]


def _reconciled(text: str, span: RawSpan, origin: Origin) -> RawSpan:
    in_range = _in_range(text, span)
    if in_range and (span.quote is None or _fits(text, span)):
        return span
    covered = _covered(text, span)
    detail = f"{shown(covered)} quoted as {shown(span.quote)}"
    if span.quote and not span.fragments and (place := _place_of(span.quote, text, span)):
        origin.note("span moved to its quoted text", span.line, detail)
        return span.moved_to([place])
    if in_range and span.quote is not None and _alike(covered, span.quote):
        origin.note("offsets kept although the quoted text differs", span.line, detail)
        return span
    offsets = f"the offsets {shown(span.start)} to {shown(span.end)}"
    if in_range:
        problem = f"{offsets} cover {shown(covered)}, not the quoted {shown(span.quote)}"
    else:
        problem = f"{offsets} are no span of the text's {len(text)} characters"
    raise origin.error(
        span.line, f"{problem}. Correct them, or restore the text that was annotated."
    )


def _place_of(quote: str, text: str, span: RawSpan) -> tuple[int, int] | None:
    """Where the quote is, if it stands just once across the span, or else just once near it."""
    for reach in (len(quote) - 1, len(quote) + _NEARBY_CHARACTERS):
        low, high = max(span.start - reach, 0), max(span.end + reach, 0)
        start = text.find(quote, low, high)
        if start >= 0 and text.find(quote, start + 1, high) < 0:
            return start, start + len(quote)
    return None


def _trimmed(text: str, span: RawSpan, origin: Origin) -> RawSpan | None:
    pieces = []
    for start, end in span.pieces:
        piece = text[start:end]
        if kept := piece.strip():
            start += len(piece) - len(piece.lstrip())
            pieces.append((start, start + len(kept)))
    if not pieces:
        origin.note("span of only white space dropped", span.line)
        return None
    if tuple(pieces) == span.pieces:
        return span
    origin.note("white space trimmed from a span", span.line, shown(_covered(text, span)))
    return span.moved_to(pieces)


def _in_range(text: str, span: RawSpan) -> bool:
    return all(0 <= start < end <= len(text) for start, end in span.pieces)


def _covered(text: str, span: RawSpan) -> str:
    return " ".join(text[start:end] for start, end in span.pieces)


def _plain(text: str) -> str:
    """Tools quote a line break as a space or as backslash-n."""
    return re.sub(r"(?:\s|\\[nr])+", " ", unicodedata.normalize("NFC", text))


def _alike(covered: str, quote: str) -> bool:
    first, second = (text[:_COMPARED_CHARACTERS].casefold().strip() for text in (covered, quote))
    return SequenceMatcher(None, first, second, autojunk=False).ratio() >= _ALIKE_RATIO
