"""Finding a user's listed names and patterns in text, by whole words."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, Self

import regex
from ahocorasick_rs import AhoCorasick

from clf_core.data.formats.lists import Entry, read_lists
from clf_core.data.formats.origin import shown
from clf_core.method.hierarchy.tree import Label
from clf_core.support import limits
from clf_core.support.errors import InputError
from clf_core.text.document import Note
from clf_core.text.markup import Visible
from clf_core.text.splitter import Splitter, sections
from clf_core.text.words import Words, words_of

SHORT = 6  # characters. Such a name is often a word too, as Will, Apple and WHO are
_ONLY_AT_BLANK_LINES = Splitter(paragraphs=True, addresses=True)
# Like Han, these have no space between words, or between a word and its particle.
_UNSPACED = r"\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Thai}"
_PIECE = regex.compile(rf"(?=[{_UNSPACED}])\X|(?:[^{_UNSPACED}]\p{{M}}*)+")
# Yet a Korean name starts a word, and a run of katakana is often one: タイ is not in タイム.
_HANGUL, _KATAKANA = regex.compile(r"\p{Hangul}"), regex.compile(r"[\p{Katakana}ーｰ]")
_FEW_SYLLABLES = 3  # a longer name is no part of another word by chance
_LETTER = rf"[^\W_\p{{Han}}{_UNSPACED}]"
_WORD_EDGE = rf"(?!(?<={_LETTER}){_LETTER})"
_REPEAT = re.compile(r"\)?\{(\d+)")
# Runs on which a pattern that backtracks without end does so.
_TRIAL = " . ".join(f"{unit * 60}!" for unit in ("a", "A", "1", "ab", "a ", "1-", "A1", "x", " "))


class Match(NamedTuple):
    """Of characters. A name that stands under several labels has several `entries`."""

    start: int
    end: int
    entries: tuple[Entry, ...]
    by_pattern: bool = False


class Matcher:
    """Letter case is ignored, but that a `SHORT` name needs the capitals that it is listed with."""

    MOST_WORDS = 100  # of a name

    def __init__(self, names: Sequence[Entry] = (), patterns: Sequence[Entry] = ()) -> None:
        self.names, self.patterns = names, list(dict.fromkeys(patterns))
        self._compiled = [*map(_compiled, self.patterns)]
        # A catalogue in capitals says nothing by them.
        shouted: defaultdict[str, int] = defaultdict(int)
        for entry in names:
            shouted[entry.source] += (len(entry.text) > SHORT) * (1 if entry.text.isupper() else -1)
        self.caseless = {entry for entry in names if shouted[entry.source] > 0}
        self._listed: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in names:
            self._listed[_key(entry)].append(entry)
        for key, entries in list(self._listed.items()):
            for other in _other_number(key, entries[0].text):
                self._listed.setdefault(other, entries)
        self._keys = list(self._listed)
        self._automaton = AhoCorasick(f" {key} " for key in self._keys)

    @classmethod
    def of(
        cls, names: Any, patterns: Any, on_note: Callable[[Note], None], kept: Iterable[Any] = ()
    ) -> Self:
        """From what `read_lists` takes, and the patterns that a model has `kept`."""
        own = read_lists(patterns, "pattern", on_note)
        return cls(read_lists(names, "name", on_note), [*own, *(Entry(**each) for each in kept)])

    def __bool__(self) -> bool:
        return bool(self.names or self.patterns)

    @property
    def labels(self) -> list[Label]:
        pairs = dict.fromkeys(entry[:2] for entry in (*self.names, *self.patterns))
        return [Label(*pair) for pair in pairs]

    @property
    def patterns_to_keep(self) -> list[dict[str, Any]]:
        return [each._replace(source=Path(each.source).name)._asdict() for each in self.patterns]

    def learn_case(self, texts: Iterable[str]) -> None:
        """Where a label's capitalised names mostly stand in lower case, as those of a catalogue of
        parts do, its short ones may too. Abbreviations keep their capitals."""
        in_lower_case: defaultdict[tuple[str, str], dict[Entry, bool]] = defaultdict(dict)
        for text in texts if any(entry.text[0].isupper() for entry in self.names) else ():
            for start, _, entries, by_pattern in self.matches(text):
                for entry in entries:
                    if not by_pattern and entry.text[0].isupper() and len(entry.text) > SHORT:
                        own = in_lower_case[entry[:2]]
                        own[entry] = own.get(entry) or text[start].islower()
        plain = {label for label, own in in_lower_case.items() if 2 * sum(own.values()) > len(own)}
        self.caseless |= {e for e in self.names if e[:2] in plain and not e.text.isupper()}

    def matches(self, text: str) -> list[Match]:
        """In the order of the text. Of two that overlap the longer stays, or else the pattern's."""
        searched = _ONLY_AT_BLANK_LINES.searched(text) if self.names else ()
        found = [*self._by_pattern(text), *(m for words in searched for m in self._by_name(words))]
        taken, kept = bytearray(len(text)), []
        for match in sorted(found, key=lambda each: each.start - each.end):
            if taken.find(1, match.start, match.end) < 0:
                taken[match.start : match.end] = b"\1" * (match.end - match.start)
                kept.append(match)
        return sorted(kept)

    def _by_name(self, words: Words) -> Iterator[Match]:
        words = _in_syllables(words)
        forms = [*map(_folded, words.forms)]
        spaces = accumulate((len(form) + 1 for form in forms), initial=0)
        word_at = {space: number for number, space in enumerate(spaces)}
        search = self._automaton.find_matches_as_indexes
        for key, start, end in search(f" {' '.join(forms)} ", overlapping=True):
            first, last = word_at[start], word_at[end - 1]
            written = "".join(words.forms[first:last])
            entries = tuple(e for e in self._listed[self._keys[key]] if self._fits(e, written))
            if (
                entries
                and _ONLY_AT_BLANK_LINES.allows(words, first, last)
                and _is_whole(words, first, last)
            ):
                yield Match(words.starts[first], words.ends[last - 1], entries)

    def _fits(self, entry: Entry, written: str) -> bool:
        if len(entry.text) > SHORT or entry in self.caseless:
            return True
        letters = zip(entry.text.replace(" ", ""), written, strict=False)
        return not any(listed.isupper() and own.islower() for listed, own in letters)

    def _by_pattern(self, text: str) -> Iterator[Match]:
        visible = Visible(text if self.patterns else "")
        for shift, section in sections(visible.text):
            for entry, pattern in zip(self.patterns, self._compiled, strict=True):
                for start, end in _spans(entry, pattern, section):
                    edges = visible.start(shift + start), visible.end(shift + end)
                    yield Match(*edges, (entry,), by_pattern=True)


def _key(entry: Entry) -> str:
    if not 0 < len(forms := _in_syllables(words_of(entry.text)).forms) <= Matcher.MOST_WORDS:
        problem = (
            f"the name {shown(entry.text)} has {len(forms):,} words, not 1 to {Matcher.MOST_WORDS}."
        )
        raise InputError(entry.source, entry.line, f"{problem} Put each name on its own line.")
    return _folded(" ".join(forms))


def _in_syllables(words: Words) -> Words:
    """Each character of the `_UNSPACED` scripts is a word."""
    if all(map(str.isascii, words.forms)):
        return words
    pieces = [
        (piece[0], start + piece.start(), end if piece.end() == len(form) else start + piece.end())
        for form, start, end in zip(*words, strict=True)
        for piece in _PIECE.finditer(form)
    ]
    return Words(*map(list, zip(*pieces, strict=True)))


def _is_whole(words: Words, first: int, last: int) -> bool:
    def divides(script: regex.Pattern[str], n: int) -> bool:
        touch = 0 < n < len(words.forms) and words.ends[n - 1] == words.starts[n]
        return touch and all(map(script.match, words.forms[n - 1 : n + 1]))

    edges = (_HANGUL, first), (_KATAKANA, first), (_KATAKANA, last)
    return last - first > _FEW_SYLLABLES or not any(divides(*edge) for edge in edges)


def _folded(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text.casefold())


def _other_number(key: str, listed: str) -> list[str]:
    """A regular English plural, or the singular of one in lower case: Williams is no William."""
    last = key.rpartition(" ")[2]
    if not (last.isalpha() and last.isascii()) or len(last) < (2 if listed.isupper() else 3):
        return []
    if re.search("(ss|us|[xz]|[cs]h)$", last):
        return [f"{key}es"]
    if not last.endswith("s"):
        return [re.sub("(?<![aeou])y$", "ie", key) + "s"]
    if len(last) < 5 or not listed.split()[-1].islower():
        return []
    return [re.sub("(?<=ss|[cs]h)es$|(?<=x)es$|s$", "", re.sub("ies$", "y", key))]


@lru_cache(maxsize=10_000)
def _compiled(entry: Entry) -> regex.Pattern[str]:
    # The library writes a repeat out, and one of a group multiplies those inside it.
    repeats = [(each[0][0] == ")", int(each[1][:9])) for each in _REPEAT.finditer(entry.text)]
    size = len(entry.text) + sum(count for of_group, count in repeats if not of_group)
    if size * math.prod(max(n, 1) for of_group, n in repeats if of_group) > limits.MAX_PATTERN_SIZE:
        raise _refusal(entry, f"is over {limits.MAX_PATTERN_SIZE:,} characters with its repeats")
    try:
        alone = regex.compile(entry.text)
        end = "\n" * bool(alone.flags & regex.VERBOSE)  # it may close with a comment
        pattern = regex.compile(f"{_WORD_EDGE}(?:{entry.text}{end}){_WORD_EDGE}", alone.flags)
    except (regex.error, RecursionError, OverflowError) as error:
        raise _refusal(entry, f"is no regular expression: {error}") from None
    for text in ("", _TRIAL):
        _spans(entry, pattern, text)
    return pattern


def _spans(entry: Entry, pattern: regex.Pattern[str], text: str) -> list[tuple[int, int]]:
    """Without the space around them."""
    try:
        found = list(pattern.finditer(text, timeout=limits.MAX_PATTERN_SECONDS))
    except TimeoutError:
        seconds = limits.MAX_PATTERN_SECONDS
        raise _refusal(entry, f"ran for over {seconds} s, as one with nested repeats may") from None
    if not all(each[0] for each in found):
        raise _refusal(entry, "matches the empty string")
    starts = ((each.end() - len(each[0].lstrip()), len(each[0].strip())) for each in found)
    return [(start, start + size) for start, size in starts if size]


def _refusal(entry: Entry, problem: str) -> InputError:
    problem = f"the pattern {shown(entry.text)} {problem}. Correct it."
    return InputError(entry.source, entry.line, problem)
