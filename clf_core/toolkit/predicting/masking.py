"""Text with its mentions replaced by their type and number, as in `[PERSON 1]`."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TextIO

import numpy as np
import regex
from numpy.typing import NDArray

from clf_core.data.formats.origin import PLACE
from clf_core.method.hierarchy.candidates import Floats, membership
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.model import Model
from clf_core.support.errors import ClfError
from clf_core.text.document import Document, Note, encodable
from clf_core.text.markup import Visible
from clf_core.text.splitter import sections
from clf_core.text.words import LONGEST_FORM, Words, words_of
from clf_core.toolkit.predicting import identifiers
from clf_core.toolkit.predicting.identifiers import ADDRESS_NUMBERS, DIVIDED_WORDS, extended
from clf_core.toolkit.predicting.linking import (
    KINDS,
    LOCATION,
    PERSON,
    Linker,
    folded,
    name_parts,
    occurrences,
    surface,
    without_legal_form,
    words_in,
)
from clf_core.toolkit.predicting.lists import Lists
from clf_core.toolkit.predicting.matching import Matcher
from clf_core.toolkit.predicting.predictor import Predictor
from clf_core.toolkit.predicting.readout import NO_LABEL, Labels
from clf_core.toolkit.predicting.reports import entity_of
from clf_core.toolkit.predicting.rules import found_by_rule
from clf_core.toolkit.predicting.stage import Name, Spotted

# A name left readable costs more than a word masked in vain, so the bar is lower than in tagging.
BAR = 0.12
_NUMBER = "number"
_SHORTEST_IN_A_WORD = 4  # letters; a shorter name is in many words by chance
_MOST_PIECES = 6  # of a name
_BEFORE_THE_NAME = "\n\n<== "
_TIE = "‿"  # for the spaces of a file's name, so that it is one compound
_ACCENT = regex.compile(r"[\u0300-\u036f]")
# Words run together, as in a file name or an address, and the pieces that they are made of.
_COMPOUND = regex.compile(r"(?<![\w.@/\\%+#\-])(?!\p{Lu}?\p{Ll}++\.?(?!\S))[\w.@/\\%+#\-]++")
_PIECE = regex.compile(
    r"(?:\p{Lu}\p{M}*)?(?:\p{Ll}\p{M}*)+|(?:\p{Lu}\p{M}*(?!\p{Ll}))+|\p{Lo}+|\d+"
)
_PROSE = regex.compile(r"[.\-]*+(?:\p{Lu}?\p{Ll}++[.\-]*+(?:(?<=-)|\Z))++")  # as rose-coloured


class Mask(NamedTuple):
    start: int
    end: int
    type: str
    entity: str


def lowered_to(predict: Predictor, bar: float = BAR) -> Predictor:
    """`predict`, set to keep every span that is at least `bar` likely to be of a type asked for."""
    if not 0 <= bar <= 1:
        raise ClfError(f"threshold is a probability from 0 to 1, not {bar}")
    asked = predict.readout.covered
    predict.readout.bar = bar
    predict.network.also_keeps = lambda found: found.exists * (found.probabilities @ asked) >= bar
    for number, stage in enumerate(predict.stages):
        if isinstance(stage, Linker):
            predict.stages[number] = _CautiousLinker(predict.hierarchy, asked)
        elif isinstance(stage, Lists):
            stage.replaces = False
    return predict


class _CautiousLinker(Linker):
    """It takes from no span a type that is `asked` for and likely."""

    def __init__(self, hierarchy: Hierarchy, asked: NDArray[np.bool_]) -> None:
        super().__init__(hierarchy)
        self.asked = asked

    def with_found(
        self, text: str, spans: list[Spotted], searched: Iterable[Words]
    ) -> list[Spotted]:
        before = [(span.probabilities, span.entity) for span in spans]
        linked = super().with_found(text, spans, searched)
        for span, (own, entity) in zip(spans, before, strict=True):
            if np.dot(own, self.asked) > 0.5 >= np.dot(span.probabilities, self.asked):
                span.probabilities, span.entity = own, entity
        return linked


class Masker:
    """For records that were predicted with these `labels` and this `matcher`."""

    def __init__(self, model: Model, labels: Labels = None, matcher: Matcher | None = None) -> None:
        self.predict = Predictor(model, labels=labels, matcher=matcher)
        hierarchy = self.predict.hierarchy
        readout, nodes = self.predict.readout, hierarchy.nodes

        def types_within(top: str) -> set[str]:
            outside = 1 - membership(nodes, [hierarchy.subtree(top) if top in hierarchy else ()])[0]
            return {readout.names[n] for n in np.flatnonzero(readout.space @ outside == 0)}

        def asked(rows: Iterable[tuple[str, Floats]]) -> dict[str, str]:
            """Each key's type, if that is to be masked."""
            answers = ((key, readout(row[None])[0][0]) for key, row in rows)
            return {key: readout.names[n] for key, n in answers if n != readout.none}

        self.persons, self.places, self.shown = types_within(PERSON), types_within(LOCATION), {}
        for name in readout.names:
            # [POLITICIAN 1] would tell more than was asked for.
            path = name.strip("/").split("/")
            self.shown[name] = path[0] if readout.in_nodes and path[0] in KINDS else path[-1]
        self.ruled = asked(self.predict.rules.probabilities.items())
        self.hides_numbers = labels is None or "phone" in self.ruled
        # By the name of a label or a node, which a given span may have.
        named = [(label.name, hierarchy.mapping[key][0]) for key, label in hierarchy.labels.items()]
        named += ((name, node) for node in nodes for name in (node, hierarchy.path(node)))
        self.types = asked((name.lower(), membership(nodes, [[node]])[0]) for name, node in named)

    def write(
        self, records: Iterable[Mapping[str, Any]], stream: TextIO, on_note: Callable[[Note], None]
    ) -> None:
        """Each text ends with a line end. Among several files, a line above each names it."""
        said, place = {"text", "spans", "group", PLACE}, None
        for record in records:
            if record.get(PLACE) == place:
                text = self.masked(record)
            else:
                text, place = "\n" * bool(place) + self._named(record), record[PLACE]
            stream.write(encodable(text if text.endswith("\n") else f"{text}\n"))
            for key in [key for key in record if key not in said]:
                on_note(Note("key or column left out", "masked output", None, key))
                said.add(key)

    def _named(self, record: Mapping[str, Any]) -> str:
        """A file's name may hold a person's, so it is masked as the last line of the text."""
        head, name = record["text"] + _BEFORE_THE_NAME, regex.sub(r"\s", _TIE, record[PLACE])
        [tagged] = self.predict([Document(regex.sub(rf"[_/\\.\-{_TIE}]", " ", name))])
        spans = [
            span | {"start": len(head) + span["start"], "end": len(head) + span["end"]}
            for span in tagged["spans"]
            if span["type"] in self.persons or span["score"] == 1  # or listed
        ]
        whole = self.masked({"text": head + name, "spans": [*record["spans"], *spans]})
        body, _, name = whole.rpartition(_BEFORE_THE_NAME)
        return f"==> {name.replace(_TIE, ' ')} <==\n{body}"

    def masked(self, record: Mapping[str, Any]) -> str:
        """The entities of each type are numbered in the order of the text."""
        text, pieces, done = record["text"], list[str](), 0
        numbers: dict[tuple[str, Name], int] = {}
        counts: Counter[str] = Counter()
        for start, end, kind, entity in self.masks(record):
            shown = self.shown.get(kind, kind).upper()
            key = shown, _key(entity) if kind in self.persons else (entity.lower(),)
            if key not in numbers:
                counts[shown] += 1
                numbers[key] = counts[shown]
            pieces += text[done:start], f"[{shown} {numbers[key]}]"
            done = end
        return "".join([*pieces, text[done:]])

    def masks(self, record: Mapping[str, Any]) -> list[Mask]:
        """The spans, what is masked by its form, and wherever else their names stand."""
        text = record["text"]
        by_form, spans = [*self._persons_by_form(text)], self._of_spans(text, record["spans"])
        found = [*by_form, *(Mask(*extended(text, *m[:2], DIVIDED_WORDS), *m[2:]) for m in spans)]
        names, needs_capital = self._names(text, found, set(by_form))
        # A part of a name keeps that person's number, where linking did not give it.
        found = [self._with_entity(text, mask, names) for mask in found]
        elsewhere = _elsewhere(text, names, needs_capital)
        masks = _merged(text, [*found, *elsewhere, *self._addresses(text, names)])
        return _merged(text, [*masks, *self._numbers(text, masks)])

    def _of_spans(self, text: str, spans: Iterable[Mapping[str, Any]]) -> Iterator[Mask]:
        """A given span is masked too if its own label is a type that is asked for."""
        for span in spans:
            own = (self.types.get(label.lower()) for label in span["labels"])
            if kind := next(filter(None, own), None) if span["type"] == NO_LABEL else span["type"]:
                yield Mask(span["start"], span["end"], kind, entity_of(span, text))

    def _persons_by_form(self, text: str) -> Iterator[Mask]:
        if kind := self.types.get(PERSON):
            for start, end in (*identifiers.display_names(text), *identifiers.handles(text)):
                yield Mask(start, end, kind, surface(text, start, end))

    def _names(
        self, text: str, found: list[Mask], by_form: set[Mask]
    ) -> tuple[dict[Name, Mask], set[Name]]:
        """What to mask elsewhere, and the single words among that which need a capital there."""
        owners: dict[Name, dict[Name, Mask]] = defaultdict(dict)
        lower_case: set[Name] = set()
        for mask in found:
            whole = words_in(text, mask.start, mask.end)
            parts = name_parts(whole) if mask.type in self.persons else []
            if any(part[0].isupper() for part in parts):
                parts = [part for part in parts if not part.islower()]
            core = without_legal_form(whole)
            for name in (whole, *zip(parts), *((core, core[:1]) if core != whole else ())):
                # A small number or an initial is not the same thing wherever it stands.
                if len(spelt := "".join(name)) > (3 if spelt.isdigit() else 1):
                    owners[_plain(name)].setdefault(_key(mask.entity), mask)
                    if len(name) > 1 or not (spelt[0].isupper() or mask in by_form):
                        lower_case.add(_plain(name))
        names = {}
        for name, own in owners.items():
            fuller = [mask for key, mask in own.items() if key != _key(" ".join(name))]
            first, *others = fuller or own.values()  # a part of two people's names is neither's
            names[name] = first._replace(entity=" ".join(name)) if others else first
        return names, names.keys() - lower_case

    def _with_entity(self, text: str, mask: Mask, names: Mapping[Name, Mask]) -> Mask:
        other = names.get(_plain(words_in(text, mask.start, mask.end)), mask)
        is_unlinked = mask.entity == surface(text, mask.start, mask.end)
        same_type = self.shown[other.type] == self.shown[mask.type]
        return mask._replace(entity=other.entity) if is_unlinked and same_type else mask

    def _addresses(self, text: str, names: Mapping[Name, Mask]) -> Iterator[Mask]:
        """Those that spell a masked person's name, and those in tags if their type is masked."""
        parts = {name[0] for name, m in names.items() if len(name) == 1 and m.type in self.persons}
        for each in found_by_rule(text) if parts or self.ruled else ():
            [label], address = each.labels, text[each.start : each.end]
            words = _plain(_pieces(address)) if label in ("email", "url") else ()
            if label in self.ruled or any(w in parts or [*_ends(w, parts)] for w in words):
                yield Mask(each.start, each.end, self.ruled.get(label, label), address)

    def _numbers(self, text: str, masks: list[Mask]) -> Iterator[Mask]:
        places = [mask for mask in masks if mask.type in self.places]
        if not (places or self.hides_numbers):
            return
        rest = identifiers.without_dates(text)
        for start, end in identifiers.long_numbers(rest) if self.hides_numbers else ():
            yield Mask(start, end, _NUMBER, "".join(filter(str.isalnum, text[start:end])))
        rest = identifiers.blanked(rest, [mask[:2] for mask in masks if mask.type != _NUMBER])
        for mask in places:
            yield Mask(*extended(rest, *mask[:2], ADDRESS_NUMBERS), *mask[2:])


def _merged(text: str, masks: Iterable[Mask]) -> list[Mask]:
    """Masks that overlap become one, and so do the parts of one name that stand side by side."""
    merged: list[Mask] = []
    for mask in sorted(masks, key=lambda mask: (mask.start, -mask.end)):
        last = merged[-1] if merged else None
        if last and (
            mask.start < last.end
            or (last[2:] == mask[2:] and text[last.end : mask.start] in ("", *" _.-", _TIE))
        ):
            named = mask if last.type == _NUMBER else last
            merged[-1] = Mask(last.start, max(last.end, mask.end), *named[2:])
        else:
            merged.append(mask)
    return merged


def _elsewhere(
    text: str, names: Mapping[Name, Mask], needs_capital: Collection[Name]
) -> Iterator[Mask]:
    """As words, and inside compounds such as file names, where a capital shows nothing."""
    if not names:
        return
    for words, first, last in occurrences(names, _plain_words(text)):
        start, name = words.starts[first], tuple(words.forms[first:last])
        if name not in needs_capital or not text[start].islower():
            yield names[name]._replace(start=start, end=words.ends[last - 1])
    joined = {"".join(_pieces(" ".join(name))): mask for name, mask in names.items()}
    joined = {word: mask for word, mask in joined.items() if len(word) > 1 and not word.isdigit()}
    for compound in _COMPOUND.finditer(text):
        pieces = list(_PIECE.finditer(text, *compound.span()))
        forms, is_prose = _plain(piece[0] for piece in pieces), _PROSE.fullmatch(compound[0])
        for first, form in enumerate(forms):
            # hmarsh and marshhelen hold Marsh, but market does not hold Mark.
            held = (
                n for n, rest in _ends(form, joined) if len(rest) < len(n) - 2 or rest in joined
            )
            if not is_prose and (part := next(held, None)):
                yield Mask(*pieces[first].span(), *joined[part][2:])
            for last in range(first + bool(is_prose), min(first + _MOST_PIECES, len(forms))):
                if mask := joined.get("".join(forms[first : last + 1])):
                    yield mask._replace(start=pieces[first].start(), end=pieces[last].end())


def _ends(word: str, names: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each of the names with which the word begins or ends, and the rest of the word."""
    for size in range(_SHORTEST_IN_A_WORD, min(len(word), LONGEST_FORM)):
        for name, rest in (word[:size], word[size:]), (word[-size:], word[:-size]):
            if name in names:
                yield name, rest


def _pieces(text: str) -> Name:
    return tuple(_PIECE.findall(text))


def _plain(words: Iterable[str]) -> Name:
    """In lower case and without accents, which file names and addresses leave out."""
    return tuple(
        w if w.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", w))
        for w in folded(words)
    )


def _key(entity: str) -> Name:
    """The same for Bell, Autumn and autumn.bell."""
    return tuple(sorted(_plain(regex.findall(r"[^\W_]+", entity))))


def _plain_words(text: str) -> Iterator[Words]:
    """All of them, those of tags and addresses too."""
    visible = Visible(text, keep_tags=True)
    for start, section in sections(visible.text):
        words = words_of(section)
        yield visible.in_source(words._replace(forms=[*_plain(words.forms)]), start)
