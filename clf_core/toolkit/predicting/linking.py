"""The document as the unit: which spans name one entity, and the mentions that were missed.

The network reads a sentence at a time. Here each mention's probabilities are combined with those of
the other mentions of its name, and of the full name that it may be short for.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

import numpy as np

from clf_core.method.hierarchy.candidates import membership
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.text.markup import Visible
from clf_core.text.words import Words, words_of
from clf_core.toolkit.predicting.stage import Name, Spotted

PERSON, ORGANIZATION, LOCATION = KINDS = ("person", "organization", "location")
# These three were set on the dev documents of CoNLL and MASC.
_WEIGHT_OF_THE_SENTENCE = 0.3
_SURE_ENOUGH_TO_SEEK = 0.8
_MISSED_IS_A_MENTION = 0.6  # the probability, at a place where the network found nothing
_LONGEST_NAME = 30  # words
LEGAL_FORMS = frozenset(
    "ltd limited inc incorporated corp corporation co company llc llp lp plc gmbh ag sa nv bv ab "  # noqa: SIM905
    "oy spa pty group holdings . , &".split()
)
_NO_PART_OF_A_NAME = frozenset(
    "mr mrs ms miss mx dr prof professor sir dame lord lady rev st jr sr ii iii iv esq the of and "  # noqa: SIM905
    "van von der den de del da di du la le al el bin ibn".split()
)
_LINE_END_HYPHEN = re.compile(r"(?<=\w)([-‐])[ \t]*\r?\n\s*(?=(\w))")
_IN_BRACKETS = re.compile(r"""\s*\(\s*(?:the\s+)?["'“‘]?(\w{2,10})["'”’]?\s*\)""")


class Linker:
    def __init__(self, hierarchy: Hierarchy) -> None:
        nodes = hierarchy.nodes
        self.tops = [node for node in nodes if not hierarchy.ancestors(node)]
        self.in_top = membership(nodes, map(hierarchy.subtree, self.tops))

    def give_types(self, text: str, spans: list[Spotted]) -> None:
        self.with_found(text, spans, ())

    def with_found(
        self, text: str, spans: list[Spotted], searched: Iterable[Words]
    ) -> list[Spotted]:
        """`spans`, each `entity` now the fullest name, and the missed mentions in `searched`."""
        by_name: dict[Name, list[Spotted]] = defaultdict(list)
        for span in spans:
            if 0 < len(span.words) <= _LONGEST_NAME and (
                span.words[0][0].isupper()
                or (span.words[0][0].isalpha() and self._kind(span) in KINDS)
                or _abbreviation(text, span)
            ):
                by_name[folded(span.words)].append(span)
        persons: dict[str, list[Spotted]] = defaultdict(list)  # by each word of the full name
        expansions: dict[Name, list[Spotted]] = defaultdict(list)  # by abbreviation or short name
        sought: dict[Name, list[Spotted]] = defaultdict(list)
        # Longer names come first, and Helen Marsh before Marsh, Helen.
        for name in sorted(by_name, key=lambda n: (n.count(",") - len("".join(n)), "," in n)):
            mentions = by_name[name]
            fitting = expansions.get(name) or _full_names(name, persons)
            longer = fitting[0] if len(fitting) == 1 else None  # of two, it may be either
            if longer or len(mentions) > 1:
                mentions = self._combined(mentions, longer)
            surest_last = sorted(mentions, key=lambda each: each.exists)
            for kind, full in {self._kind(each): each for each in surest_last}.items():
                forms: set[Name] = {
                    (short,) for each in mentions if (short := _abbreviation(text, each))
                }
                if kind == ORGANIZATION and (core := without_legal_form(full.words)) != full.words:
                    forms.add(core)
                for form in forms:
                    expansions[folded(form)].append(full)
                if kind == PERSON and not fitting and (parts := name_parts(full.words)):
                    forms.add((parts[-1],))
                    for part in set(folded(parts)):
                        persons[part].append(full)
                if full.exists * (self.in_top @ full.probabilities).max() >= _SURE_ENOUGH_TO_SEEK:
                    for form in {full.words, *forms}:
                        sought[form].append(full)
        missed = _missed(text, spans, sought, searched)
        return sorted([*spans, *missed], key=lambda span: (span.start, -span.end))

    def _kind(self, span: Spotted) -> str:
        return self.tops[(self.in_top @ span.probabilities).argmax()]

    def _combined(self, mentions: list[Spotted], full: Spotted | None) -> list[Spotted]:
        """Update the mentions of one name, and give those that are not short for `full`.

        Each gets a weighted geometric mean of its own probabilities and the document's: a
        logarithmic opinion pool. So a type that the sentence rules out stays ruled out, and
        mentions that agree grow no surer.
        """
        own = np.array([each.probabilities for each in mentions])
        document = np.average(own, 0, [each.exists for each in mentions])
        if full:
            document = (document + full.probabilities) / 2
        combined = own**_WEIGHT_OF_THE_SENTENCE * document ** (1 - _WEIGHT_OF_THE_SENTENCE)
        # Not a headline's capitals, if it is written otherwise too.
        entity = min((each.entity for each in mentions), key=lambda e: e.isupper() or e.islower())
        for each, row in zip(mentions, combined, strict=True):
            each.probabilities = row / row.sum()
            each.entity = full.entity if full and self._kind(each) == self._kind(full) else entity
        return [each for each in mentions if each.entity == entity]


def _full_names(name: Name, persons: Mapping[str, list[Spotted]]) -> list[Spotted]:
    """Those that hold each word of `name`, in any order, or a word for its initial."""
    words = {word for word in name if word.isalpha()} - _NO_PART_OF_A_NAME
    fewest = min((persons.get(part, []) for part in name_parts(name)), key=len, default=[])
    return [f for f in fewest if words <= {x for w in folded(f.words) for x in (w, w[0])}]


def name_parts(words: Name) -> list[str]:
    """The words of a person's name that tell who it is: no title, initial or particle."""
    return [w for w in words if len(w) > 1 and w.isalpha() and w.lower() not in _NO_PART_OF_A_NAME]


def without_legal_form(words: Name) -> Name:
    while len(words) > 1 and words[-1].lower() in LEGAL_FORMS:
        words = words[:-1]
    return words


def _abbreviation(text: str, span: Spotted) -> str:
    """The one in brackets after it, if its letters stand in the span in order."""
    if not (bracketed := _IN_BRACKETS.match(text, span.end)):
        return ""
    short, letters = bracketed[1], iter(span.entity.lower().removeprefix("the "))
    in_order = short[0].lower() == next(letters, "") and all(
        c in letters for c in short[1:].lower()
    )
    return short if in_order and 1 < sum(map(str.isupper, short)) < len(span.entity) - 1 else ""


def _missed(
    text: str,
    spans: Sequence[Spotted],
    sought: Mapping[Name, list[Spotted]],
    searched: Iterable[Words],
) -> Iterator[Spotted]:
    """The capitalised names that stand outside all spans."""
    names = {name for name in sought if name[0][0].isupper() and len("".join(name)) > 1}
    taken = bytearray(len(text))
    for span in spans:
        taken[span.start : span.end] = b"\1" * (span.end - span.start)
    for words, first, last in occurrences(names, searched) if names else ():
        start, end, name = words.starts[first], words.ends[last - 1], tuple(words.forms[first:last])
        if taken.find(1, start, end) < 0:
            fulls = sought[name]
            entity = fulls[0].entity if len(fulls) == 1 else surface(text, start, end)
            mean = np.mean([full.probabilities for full in fulls], 0)
            yield Spotted(start, end, name, _MISSED_IS_A_MENTION, mean, entity)


def occurrences(
    names: Collection[Name], searched: Iterable[Words]
) -> Iterator[tuple[Words, int, int]]:
    """Half-open ranges of words, the longest at each place. None overlaps another."""
    sizes: dict[str, set[int]] = defaultdict(set)
    for name in names:
        sizes[name[0]].add(len(name))
    for words in searched:
        forms, done = words.forms, 0
        for first in [n for n, form in enumerate(forms) if form in sizes]:
            ends = (min(first + size, len(forms)) for size in sizes[forms[first]])
            last = max((end for end in ends if tuple(forms[first:end]) in names), default=0)
            if last and first >= done:
                yield words, first, (done := last)


def folded(words: Iterable[str]) -> Name:
    return tuple(map(str.lower, words))


def surface(text: str, start: int, end: int) -> str:
    """On one line, and without markup. A word that a line end divided is joined again."""
    piece = text[start:end]
    piece = Visible(piece).text if ">" in piece or ";" in piece else piece
    return " ".join(_LINE_END_HYPHEN.sub(lambda at: at[1] * (not at[2].islower()), piece).split())


def words_in(text: str, start: int, end: int) -> Name:
    return tuple(words_of(surface(text, start, end)).forms)
