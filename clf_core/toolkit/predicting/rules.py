"""What is found by its form, not by the network: mail addresses, URLs, phone numbers and dates.

The rules hold for a model whose hierarchy has their labels, in the corpus `rules`.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
import regex

from clf_core.method.hierarchy.candidates import membership
from clf_core.method.hierarchy.tree import Hierarchy, label_key
from clf_core.method.model.model import Model
from clf_core.text.document import Mention
from clf_core.text.markup import Visible
from clf_core.text.splitter import EMAIL, WEB_REST
from clf_core.toolkit.predicting.linking import surface
from clf_core.toolkit.predicting.stage import Spotted

CORPUS = "rules"
LABELS = ("email", "url", "date", "phone")  # of two that start together, the earlier stays

# The libraries are slow, so each sees only the stretches that may hold what it finds.
_MAY_LINK = re.compile(r"@\w|://|[wW]{3}\.|\.[a-zA-Z]{2,6}/")
_RUN = re.compile(r'[^\s<>"|*。，、]{0,2000}')
_ACCENTED = re.compile("(?![×÷])[À-ɏ]")  # which linkify allows only after the @
_AROUND_MAIL = re.compile(r"[,;:=]|(?<!\w)['`]")  # an address may hold these, but none does
_SKIPPED_MAIL = regex.compile(rf"(?V1x) {EMAIL} (?<=[a-zA-Z]{{2}})")
_SKIPPED_LINK = regex.compile(
    rf"(?V1xi) (?<![a-z]) (?: [a-z][a-z0-9+]{{0,30}}+ :// | www\. ) {WEB_REST} (?<=[\w/)])"
)
_BETWEEN_ADDRESSES = re.compile(r"(?i)[,;](?=[\w.+'\-]++(?:@[\w\-]++\.|://)|www\.)")
_AT_A_NUMBER = re.compile(r"@\d+(\.\d+){1,2}\Z")  # a version or a price, as in numpy@1.26.4
_DIGITS = re.compile(
    r"[+(\d](?<![\w+/.\-].)"
    r"(?:(?<!\()|(?=\+?\d{1,5}\)))"  # it starts with a bracket only if that holds a dialling code
    r"(?:\)?(?:[-‐-–./ \xa0]| - )?\(?\d){6,40}+"
)
_EXTENSION = re.compile(r"(?i),? ?(?:x|ext\.?|extension) ?\d{1,6}\b")
# Where the form or a word says that it is a phone number, it need not be one that is in use.
_PHONE_FORM = re.compile(r"\+|(1[-. ])?(\(\d{3}\) ?|\d{3}[-.])\d{3}[-.]\d{4}|0\d{4} \d{3} ?\d{3}\Z")
_PHONE_WORD = re.compile(
    r"(?i)(\b(tel|(tele)?phone|mobile|mob|cell|fax|call|ring|dial|whatsapp)\b"
    r"(\W+(me|us|him|her|them|on|at|is|no|number))*|\b[tmfp]:)\W*\Z"
)
_REGIONS = ("US", "GB", "AU", "IE", "IN", "NZ", "ZA")  # for numbers without a country code

_DAY, _MONTH, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:0?[1-9]|1[0-2])", r"(?:1[6-9]|2[01])\d\d"
MONTH_NAME = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_ORDINAL = (
    r"(?:(?:twenty|thirty)[-\s])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin)th)"
    r"|(?:ten|eleven|twelf|(?:thir|four|fif|six|seven|eigh|nine)teen|twentie|thirtie)th"
)
_MAY_BE_A_DATE = re.compile(r"\d[-/.]\w{1,9}[-/.]\d|[dD](?:ay|AY)\s+(?:of|OF)\s")
_DATE = re.compile(
    rf"""(?ix) (?<!\w) (?<!\d\.) (?<![a-z][-/])
    (?: {_YEAR} ([-/.]) {_MONTH} \1 {_DAY}
        (?: T\d\d:\d\d (?::\d\d(?:\.\d+)?)? (?:Z|[-+]\d\d:?\d\d)? )?
      | (?: {_DAY} ([-/.]) {_MONTH} \2 | {_MONTH} ([-/.]) {_DAY} \3 ) {_YEAR}
      # With two digits for the year, 1.2.10 is a version and 6-3-10 a score.
      | (?<!\d/) (?: {_DAY} / {_MONTH} | {_MONTH} / {_DAY} ) / \d\d (?!/\d)
      | (?<!\d-) (?=\d\d.\d\d) (?: {_DAY} ([-.]) {_MONTH} \4 | {_MONTH} - {_DAY} - ) \d\d (?!-\d)
      | {_DAY} ([-/.]) {MONTH_NAME} \5 (?: {_YEAR} | \d\d )
      | (?: {_DAY} (?:st|nd|rd|th)? | {_ORDINAL} ) \s+ day \s+ of \s+ {MONTH_NAME}
        (?: ,? \s+ {_YEAR} )?
    ) (?! \w | \.\d )"""
)


class Rules:
    """A rule's span replaces the network's spans that overlap it, unless the user taught those."""

    def __init__(self, model: Model, tree: Hierarchy) -> None:
        nodes, taught = tree.nodes, model.about.get("taught", ())
        keys = {name: key for name in LABELS if (key := label_key(CORPUS, name)) in tree.mapping}
        if CORPUS in taught and len(keys) < len(LABELS):  # a user's own corpus of that name
            keys = {}
        rows = membership(nodes, (tree.mapping[key][:1] for key in keys.values()))
        self.probabilities = dict(zip(keys, rows, strict=True))
        own = (tree.covered(label.key) for name in taught for label in tree.labels_of(name))
        added = (node for node in nodes if tree.label_of(node).corpus in taught)
        self.taught, self.added = membership(nodes, [frozenset().union(*own), added])
        self.reads_addresses = model.splitter.addresses

    def with_found(self, text: str, spans: list[Spotted], searched: object) -> list[Spotted]:
        if not (ruled := list(self.found(text))):
            return spans
        starts, ends = [each.start for each in ruled], [each.end for each in ruled]
        touched = {
            s: ruled[bisect_right(ends, s.start) : bisect_left(starts, s.end)] for s in spans
        }
        overruled = {rule for s in spans for rule in touched[s] if self._overrules(s, rule)}
        kept = [span for span in spans if overruled.issuperset(touched[span])]
        kept += (rule for rule in ruled if rule not in overruled)
        return sorted(kept, key=lambda span: (span.start, -span.end))

    def give_types(self, text: str, spans: Sequence[Spotted]) -> None:
        """To the given spans that are just what a rule finds, in the text or by themselves."""
        ruled = {(each.start, each.end): each for each in self.found(text)}
        for span in spans:
            alone = self.found(piece := text[span.start : span.end].strip())
            rule = ruled.get((span.start, span.end)) or next(
                (each for each in alone if each.end - each.start == len(piece)), None
            )
            if rule is None:
                continue
            # The network cannot have been taught on addresses that it does not read.
            unread = _MAY_LINK.search(piece) and not self.reads_addresses
            if unread or span.probabilities @ self.taught <= 0.5:
                span.words, span.probabilities = (), rule.probabilities

    def found(self, text: str) -> Iterator[Spotted]:
        if not self.probabilities:
            return
        visible = Visible(text)
        for each in found_by_rule(visible.text):
            if (row := self.probabilities.get(each.labels[0])) is not None:
                start, end = visible.start(each.start), visible.end(each.end)
                yield Spotted(start, end, (), 1.0, row, surface(text, start, end))

    def _overrules(self, span: Spotted, rule: Spotted) -> bool:
        """A piece of a date is no reason to lose the date, unless it has a type of its own."""
        covers = span.start <= rule.start and rule.end <= span.end
        return bool(np.dot(span.probabilities, self.taught if covers else self.added) > 0.5)


def found_by_rule(text: str) -> list[Mention]:
    """In the order of the text. None overlaps another."""
    kept: list[Mention] = []
    found = [*_links(text), *_dates(text), *_phones(text)]
    for mention in sorted(found, key=lambda x: (x.start, LABELS.index(x.labels[0]), -x.end)):
        if not kept or kept[-1].end <= mention.start:
            kept.append(mention)
    return kept


def _links(text: str) -> Iterator[Mention]:
    """A bare domain, as Amazon.com, is none: it may be a name."""
    done = 0
    while sign := _MAY_LINK.search(text, done):
        start = sign.start() - _run_length(text[max(done, sign.start() - 500) : sign.start()][::-1])
        done = sign.start() + max(_run_length(text, sign.start()), 1)
        run = _ACCENTED.sub("a", text[start:done])
        for link in _linkify().match(run if "/" in run else _AROUND_MAIL.sub(" ", run)) or ():
            is_mail = link.schema == "mailto:"
            if _MAY_LINK.search(link.raw) and not (is_mail and _AT_A_NUMBER.search(link.raw)):
                label = "email" if is_mail else "url"
                yield Mention(start + link.index, start + link.last_index, (label,))
        # The network skips these, and linkify rejects some: file:///ann, ann.le...@example.org.
        for web in _SKIPPED_LINK.finditer(_BETWEEN_ADDRESSES.sub(" ", run)):
            yield Mention(start + web.start(), start + web.end(), ("url",))
        for mail in _SKIPPED_MAIL.finditer(text, start, done):
            yield Mention(mail.end() - len(mail[0].lstrip("'.")), mail.end(), ("email",))


def _run_length(text: str, start: int = 0) -> int:
    run = _RUN.match(text, start)
    return len(run[0]) if run else 0


@cache
def _linkify() -> Any:
    from linkify_it import LinkifyIt
    from linkify_it.tlds import TLDS

    finder = LinkifyIt(options={"fuzzy_link": True, "fuzzy_email": True})
    return finder.tlds([*TLDS, "example", "test", "local", "internal", "invalid"], True)


def _dates(text: str) -> Iterator[Mention]:
    if _MAY_BE_A_DATE.search(text):
        yield from (Mention(*date.span(), ("date",)) for date in _DATE.finditer(text))


def _phones(text: str) -> Iterator[Mention]:
    for digits in _DIGITS.finditer(text):
        from phonenumbers import Leniency, PhoneNumberMatcher

        start, end = digits.span()
        said = _PHONE_FORM.match(digits[0]) or _PHONE_WORD.search(text[max(start - 40, 0) : start])
        if not said and (digits[0].isdigit() or not 9 <= sum(map(str.isdigit, digits[0])) <= 24):
            continue  # an amount, or the number of an order
        extension = _EXTENSION.match(text, end)
        stretch = text[start : extension.end() if extension else end + 1]
        leniency = Leniency.POSSIBLE if said else Leniency.EXACT_GROUPING
        for region in _REGIONS if said or digits[0].lstrip("(")[0] == "0" else _REGIONS[:1]:
            matches = PhoneNumberMatcher(stretch, region, leniency)
            if numbers := [each for each in matches if len(each.raw_string) >= 7]:
                yield from (Mention(start + n.start, start + n.end, ("phone",)) for n in numbers)
                break
