"""What masking hides by its form, whatever the network says. Each rule errs towards hiding."""

from collections.abc import Iterator

import regex

from clf_core.toolkit.predicting.linking import LEGAL_FORMS, folded, name_parts, words_in
from clf_core.toolkit.predicting.rules import MONTH_NAME, found_by_rule

Range = tuple[int, int]
_LONG_RUN = 6  # digits, as in a sort code

_GROUP = r"[A-Z]*+\d(?:\d|[A-Z](?![a-z]))*+"
_RUN_OF_DIGITS = regex.compile(
    rf"""(?x) (?<![A-Z\d]) (?: \+ | \((?=\+?\d++\)) \+? )? {_GROUP}
    (?: (?: \)? \h{{0,2}} [\p{{Pd}}./]? \h{{0,2}} (?: \r?\n [\h>]*+ (?=\d\d) )? (?: \((?=\d++\)) )?
          | \h[A-Z]{{4}}\h )  # an IBAN's bank
        {_GROUP} )*+"""
)
_LINE = regex.compile(r"[^\s>](?:.*\S)?")
_DIVISION = r"[\-‐]\h*\r?\n[\h>]*"
DIVIDED_WORDS = regex.compile(rf"(?r)\p{{L}}+{_DIVISION}"), regex.compile(rf"{_DIVISION}\p{{L}}+")
_YEAR = r"(?:19|20)\d\d"
_WHEN_OR_HOW_MUCH = regex.compile(
    rf"""(?ix) (?<![\w.:\-])
    (?: \d\d?:\d\d (?::\d\d)? | \d{{1,3}} (?:,\d{{3}})++ (?:\.\d\d)? | \d{{1,6}} \.\d\d
      | (?:in|since|until) \h {_YEAR} | [0-3]?\d (?:st|nd|rd|th)? \h {MONTH_NAME} (?:,?\h{_YEAR})?
    ) (?! \w | [.\-]?\d )"""
)
_UNIT = r"(?i:apt|apartment|flat|suite|ste|unit|floor|room|no|p\.?o\.?\hbox)\.?\h|\#\h?"
_CODE = rf"(?<![\w\-])(?:{_UNIT})?[A-Z]{{0,2}}\d[A-Z\d]{{0,9}}[a-z]?(?:[\-/–]\d{{1,4}})?(?!\w)"
_THEN = r"(?:\h{1,2}|(?:\.?,\h*+|,?\h*+\r?\n[\h>]*+)(?!\d\d?\b))"  # not "Leeds, 12 people"
_STATE = r"[A-Z]{2,3},?\h{1,2}"
ADDRESS_NUMBERS = (
    regex.compile(rf"(?r)(?:{_CODE},?\h){{1,3}}"),
    regex.compile(rf"(?:{_THEN}(?:{_STATE})?{_CODE}){{1,3}}"),
)

_HANDLE = regex.compile(r"(?<![\w.@/])@(\w++(?:[.\-]\w++)*+)")
_HEADER = regex.compile(
    r"(?im)^[\h>*]*+(?:from|sender|reply-to|to|cc|bcc):\**(.*+(?:(?<=[,;]\s?)\n\h.*+)*+)"
)
_SUBJECT = regex.compile(r"(?im)^[\h>*]*+subject:")
# After a name, a comment is its department. After a bare address, it is the name.
_NO_DISPLAY_NAME = regex.compile(
    r"""(?x) <[^<>]*+> | \[[^\[\]]*+\] | (?<![^\s,;:("]) [^\s,;:("@]++ @ [^\s,;()]++ (?:\h*+\()?
    | \([^()]*+\) | (?<![^:;,]) [^:;,<>@]*+ : | \h (?:[\-–|] | via | on\hbehalf\hof) \h"""
)
_DISPLAY_NAME = regex.compile(r"\p{L}(?:[\w\h.,'’&\-]*[\p{L}\p{M}])?")
_BETWEEN_FULL_NAMES = regex.compile(r"(?<=\w\w \w+),\h*(?=\w[\w.]* \w)")
_BODIES = LEGAL_FORMS.difference((".", ",", "&", "sa", "ab", "co")).union(
    "accounts admin all association bank billing board channel committee council department dept "  # noqa: SIM905
    "desk everyone helpdesk here hospital hr info institute list marketing news newsletter noreply "
    "notifications office payroll recipients reply sales school service services society staff "
    "support team university".split()
)


def without_dates(text: str) -> str:
    """With its dates, times and prices blanked out, since their digits identify nobody."""
    dates = ((m.start, m.end) for m in found_by_rule(text) if m.labels == ("date",))
    return blanked(text, [*dates, *(each.span() for each in _WHEN_OR_HOW_MUCH.finditer(text))])


def blanked(text: str, ranges: list[Range]) -> str:
    characters = list(text)
    for start, end in ranges:
        characters[start:end] = "\0" * (end - start)
    return "".join(characters)


def long_numbers(text: str) -> Iterator[Range]:
    """Phone, card and account numbers, in any grouping and across a line end."""

    def is_long(start: int, end: int) -> bool:
        return sum(map(str.isdigit, text[start:end])) >= _LONG_RUN

    for run in (each for each in _RUN_OF_DIGITS.finditer(text) if is_long(*each.span())):
        (start, end), *lines = (each.span() for each in _LINE.finditer(text, *run.span()))
        for line in lines:
            if is_long(*line) and is_long(start, end):  # a number on each line
                yield start, end
                start = line[0]
            end = line[1]
        yield start, end


def extended(text: str, start: int, end: int, over: tuple[regex.Pattern[str], ...]) -> Range:
    """Over `DIVIDED_WORDS` or `ADDRESS_NUMBERS`, where they stand before and after the range."""
    before, after = over[0].match(text, max(start - 80, 0), start), over[1].match(text, end)
    return before.start() if before else start, after.end() if after else end


def handles(text: str) -> Iterator[Range]:
    return (each.span(1) for each in _HANDLE.finditer(text) if each[1].lower() not in _BODIES)


def display_names(text: str) -> Iterator[Range]:
    """The names in mail headers, quoted ones too, but for those that are plainly a body's."""
    is_mail = _SUBJECT.search(text)
    for header in (each for each in _HEADER.finditer(text) if is_mail or "@" in each[1]):
        value, has_address = header[1], "@" in header[1]
        for pattern in (_NO_DISPLAY_NAME, _BETWEEN_FULL_NAMES):
            value = pattern.sub(lambda found: "\0" * len(found[0]), value)
        for name in _DISPLAY_NAME.finditer(value):
            words = words_in(value, *name.span())
            is_a_name = has_address or not any(map(str.islower, name_parts(words)))
            if is_a_name and _BODIES.isdisjoint(folded(words)):
                yield header.start(1) + name.start(), header.start(1) + name.end()
