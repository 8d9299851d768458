"""The words that spell a web address, an email address or encoded data, and so name nothing."""

import re
from bisect import bisect_left
from itertools import accumulate

import regex

from clf_core.corpus.words import LONGEST_FORM, Words

# Each pattern starts only at the head of a run of its characters, so a long run is scanned once.
_WEB = r"""
    (?: (?<![a-zA-Z]) (?i: [a-z]++:// | www\. | mailto: | data:[a-z]++/ )
      | (?<![\w.\-]) (?:[a-z0-9\-]{2,}+\.)++ [a-z]{2,3}/
      | (?<![\w.\-]) (?:[\w\-]++\.)++ (?:com|org|net|edu|gov)/ )
    (?: [^\s<>"()\[\]|\p{Han}，。、] | \([^\s()]*+\) )+ (?<![.,;:!?'*])"""
_EMAIL = r"""
    (?<![[\w.+%'\-]--\p{Han}]) [[\w.+%'\-]--\p{Han}]++ @ [\w\-]++ (?:\.[a-zA-Z0-9\-]++)++"""
# Base64, a hash or a key: 40 characters, of which 16 in a row mix digits among letters.
_DATA = r"""
    (?<![\w+/=\-]) (?=[\w+/=\-]{40})
    (?=[\w+/=\-]*? (?=[a-zA-Z0-9]{16}) [a-zA-Z][0-9]{1,14}[a-zA-Z]) [\w+/=\-]++"""
_ANY = regex.compile(f"(?V1x) {_WEB} | {_EMAIL} | {_DATA}")
# `_ANY` is slow, so it sees only the runs that are long, or hold a full stop or a colon.
_WORTH_A_LOOK = re.compile(r"(?<![^ ])(?=[^ .:]*[.:][^ ]|[^ ]{40})[^ ]+")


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
