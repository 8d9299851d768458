"""Tags to spans, in every scheme from IOB1 to plain labels, and which column holds them."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise

from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.spans import RawSpan, tokenised_document
from clf_core.text.document import Document, Extra

UNTYPED_LABEL = "ENTITY"
_LONG_SENTENCE_TOKENS = 1000
_ROLES = {"B": "B", "I": "I", "M": "I", "E": "E", "L": "E", "S": "S", "U": "S"}
_PREFIXED = re.compile(r"(?P<role>[BIMELSU])[-_\u2010-\u2014](?P<labels>.+)", re.IGNORECASE)
_SUFFIXED = re.compile(r"(?P<labels>.+)[-_](?P<role>[BIELSU])")
_INTEGER = re.compile(r"-?[0-9]{1,9}(\.0)?")
_SEVERAL_TAGS = re.compile(r"[\[(].*|(O|[BI]-\S+) +(O|[BI]-\S+)( .*)?")
_NO_TAG = frozenset({"", "_", "-"})
# A role (O, B, I, E, S, or P for a plain label) and the labels.
_Tag = tuple[str, tuple[str, ...]]
_OUTSIDE: _Tag = ("O", ())
# A token, its tag and its line.
TokenRow = tuple[str, str, int]
# Headings in order of preference, reduced as `_reduced` does.
_TOKEN = ("token", "word", "form", "tokentext", "text")
_TAG = (
    *("nertag", "nerlabel", "ner", "netag", "ne", "entitytag", "biotag", "iobtag", "iob2", "bio"),
    *("iob", "label", "tag", "entity", "entitytype", "namedentity", "necoarselit"),
)
_NUMBERED = ("id", "idx", "index", "no", "nr", "num", "number", "")
_SENTENCE = tuple(stem + ending for ending in _NUMBERED for stem in ("sentence", "sent"))
_DOCUMENT = tuple(stem + ending for ending in _NUMBERED for stem in ("document", "doc", "file"))
_CHUNK_TAG = re.compile(r"[BIES]-(NP|VP|PP|ADJP|ADVP|SBAR|PRT|INTJ|CONJP|LST|UCP|NC|VC|PC)")
_OPENING_TAG = re.compile(r"[BIbi][-_].+|[SU][-_].+|.+[-_]B")
_IDENTIFIER = re.compile(r"(?i)(sentence|sent|s)?[:_ -]*[0-9]+(\.0)?|")
METADATA = re.compile(r"# ?[\w.:]+ += [^\t]*\t*")
NAMED_DOCUMENT = re.compile(
    r"(?:###MEDLINE:|# ?newdoc(?: id)?(?: ?=|$)|# ?(?:\w+:)?document_id +=)([^\t]*)\t*"
)


@dataclass(frozen=True, slots=True)
class SentenceStart:
    group: str


def is_tag(cell: str) -> bool:
    """Whether `cell` is a tag by its form alone, as a plain label is not."""
    return cell in ("O", "o", "B", "I") or bool(_PREFIXED.match(cell) or _SUFFIXED.fullmatch(cell))


def continues(tag: str) -> bool:
    """Whether the tag's token belongs with the one before, so that no sentence ends between."""
    return tag[:2] in ("I-", "L-", "E-")


def is_integer(cell: str) -> bool:
    return bool(_INTEGER.fullmatch(cell))


class TagDecoder:
    """Decodes one file: all at once with `sentences`, or with `document` and then `finish`."""

    def __init__(
        self, origin: Origin, column: str = "ner_tags", *, writes_outside: bool = False
    ) -> None:
        self.origin, self.column = origin, column
        # Some files leave O out. In one that writes it, a sentence with no tag is unannotated.
        self._writes_outside = writes_outside
        self._known: dict[str, _Tag] = {"O": _OUTSIDE, "o": _OUTSIDE}
        self._first_of_style: dict[str, tuple[str, int]] = {}
        # Whether these are faults depends on the scheme, which only the whole file shows.
        self._opened_inside, self._left_open = array("q"), array("q")
        self._opened_by_begin, self._marks_ends = 0, False

    @cached_property
    def _has_names(self) -> bool:
        return self.origin.tag_names_for(self.column) is not None

    def document(
        self,
        tokens: Sequence[str],
        tags: Sequence[str],
        lines: Sequence[int],
        group: str,
        extra: Extra = (),
    ) -> Document:
        self._writes_outside = self._writes_outside or "O" in tags
        if self._writes_outside and tags and _NO_TAG.issuperset(tags):
            self.origin.note("sentence without tags kept as unannotated text", lines[0])
            return tokenised_document(tokens, [], self.origin, lines, group, extra).unmarked()
        return tokenised_document(
            tokens, self._spans(tags, lines), self.origin, lines, group, extra
        )

    def sentences(self, rows: Iterable[TokenRow | SentenceStart]) -> Iterator[Document]:
        """Every sentence of a file with a token a row."""
        sentence: list[TokenRow] = []
        group = ""
        for row in chain(rows, [SentenceStart("")]):
            if not isinstance(row, SentenceStart):
                sentence.append(row)
                continue
            if sentence:
                tokens, tags, lines = zip(*sentence, strict=True)
                if len(tokens) > _LONG_SENTENCE_TOKENS:
                    detail = f"{len(tokens):,} tokens; an empty line ends a sentence"
                    self.origin.note("very long sentence kept whole", lines[0], detail)
                yield self.document(tokens, tags, lines, group)
            sentence, group = [], row.group
        self.finish()

    def finish(self) -> None:
        # IOB1 and IO open nearly every mention with I-; a stray B- does not make them BIO.
        if len(self._opened_inside) <= 10 * self._opened_by_begin:
            for line in self._opened_inside:
                self.origin.note("tag that continues no mention read as a start", line)
        if self._marks_ends:
            for line in self._left_open:
                self.origin.note("mention without an end tag closed", line)

    def _spans(self, tags: Sequence[str], lines: Sequence[int]) -> list[RawSpan]:
        spans: list[RawSpan] = []
        start, opener = 0, ""
        current: tuple[str, ...] = ()
        for index, tag in enumerate([*tags, "O"]):
            if tag == "O" and not current:
                continue
            role, labels = self._known.get(tag) or self._parse(tag, lines[index])
            same = labels == current or sorted(labels) == sorted(current)
            if current and not (same and role in "IEP"):
                spans.append(RawSpan(start, index, current, lines[start]))
                if opener == "B":
                    self._left_open.append(lines[start])
                current = ()
            if labels and not current:
                start, opener, current = index, role, labels
                if role in "IE":
                    self._opened_inside.append(lines[index])
                elif role in "BS" and not same:
                    self._opened_by_begin += 1
            if role in "ES":
                spans.append(RawSpan(start, index + 1, current, lines[start]))
                current, self._marks_ends = (), True
        return spans

    def _parse(self, tag: str, line: int) -> _Tag:
        name = tag.strip()
        if is_integer(name) and (name != "0" or self._has_names):
            name = self.origin.name_of(int(float(name)), self.column, line).strip()
        if name in _NO_TAG or name == "0":
            self.origin.note("missing tag read as O", line, shown(tag))
            return _OUTSIDE
        self._known[tag] = _OUTSIDE if name in ("O", "o") else self._parse_name(name, line)
        return self._known[tag]

    def _parse_name(self, name: str, line: int) -> _Tag:
        if _SEVERAL_TAGS.fullmatch(name):
            raise self.origin.error(
                line,
                f"{shown(name)} is not one tag. Put one token and its tag on each row, "
                "or save the sentences as JSON Lines.",
            )
        match = _PREFIXED.fullmatch(name) or _SUFFIXED.fullmatch(name)
        # Among plain labels, e-mail is a label and not the end of a mail.
        plain = "plain" in self._first_of_style
        if match and not (plain and name[:2].upper() not in ("B-", "I-")):
            role, joined = _ROLES[match["role"].upper()], match["labels"]
        elif name in _ROLES and not plain:
            self.origin.note(f"tags without a type labelled {UNTYPED_LABEL}", line, shown(name))
            role, joined = _ROLES[name], UNTYPED_LABEL
        else:
            role, joined = "P", "" if name.upper() in ("B-", "I-") else name
        self._check_style("plain" if role == "P" else "prefixed", name, line)
        labels = self._labels(joined, name, line)
        self.origin.admit_labels(labels, line)
        return role, labels

    def _labels(self, joined: str, name: str, line: int) -> tuple[str, ...]:
        first, *others = (part.strip() for part in re.split(r",|[|;+](?=[BIELSU]-)", joined))
        if any(re.match("[BIELSU]-", other) and other[:2] != name[:2] for other in others):
            raise self.origin.error(
                line,
                f"{shown(name)} stacks the tags of nested mentions, which a column cannot hold. "
                "Keep one layer, or use a format with offsets.",
            )
        labels = (first, *(re.sub("^[BIELSU]-", "", other) for other in others))
        if not all(labels):
            raise self.origin.error(line, f"the tag {shown(name)} has an empty label. Fill it in.")
        return tuple(dict.fromkeys(labels))

    def _check_style(self, style: str, name: str, line: int) -> None:
        self._first_of_style.setdefault(style, (name, line))
        if len(self._first_of_style) == 2:
            plain, plain_line = self._first_of_style["plain"]
            prefixed, prefixed_line = self._first_of_style["prefixed"]
            raise self.origin.error(
                plain_line,
                f"the tag {shown(plain)} has no prefix, unlike {shown(prefixed)} on line "
                f"{prefixed_line}. Give it B- or I-, or remove the line if it holds no token.",
            )


@dataclass(frozen=True)
class Layout:
    width: int
    token: int
    tag: int
    sentence: int | None = None
    document: int | None = None
    unread_tags: tuple[int, ...] = ()


def named_layout(
    headings: Sequence[str], rows: Sequence[Sequence[str]] = (), tag_column: str | None = None
) -> Layout | None:
    """The layout that a header gives. `rows`, the first of those below it, settle the rest."""
    names = [_reduced(heading) for heading in headings]

    def find(choices: Sequence[str]) -> list[int]:
        present = [choice for choice in choices if choice in names]
        return [index for choice in present for index, name in enumerate(names) if name == choice]

    tokens, tags = find(_TOKEN), find(_TAG) or find([_reduced(tag_column)] if tag_column else [])
    if not tokens or not tags:
        return None
    columns = _columns([row for row in rows if len(row) >= len(names) and any(row)], len(names))
    # "tag" may be the part of speech and "label" the entity, or the other way round.
    tags.sort(key=lambda index: not holds_tags(columns[index]))
    tags += (
        index
        for index, cells in enumerate(columns)
        if index not in (*tokens, *tags) and holds_entities(cells)
    )
    document = next(iter(find(_DOCUMENT)), None)
    unnamed = [i for i in range(len(names)) if i < tokens[0] or names[i] == "id"]
    sentences = find(_SENTENCE) or [
        i for i in unnamed if i not in (document, *tags) and _holds_sentence_ids(columns[i])
    ]
    sentence = next(iter(sentences), None)
    return Layout(len(names), tokens[0], tags[0], sentence, document, tuple(tags[1:]))


def inferred_layout(rows: Sequence[Sequence[str]], *, insist: bool = False) -> Layout | None:
    """The layout that the content shows. With `insist`, the last column if none has tags."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return Layout(2, 0, 1) if insist else None
    width, count = widths.most_common(1)[0]
    columns = _columns([row for row in rows if len(row) == width], width)
    tagged = [index for index in range(1, width) if holds_tags(columns[index])]
    # Tags may also stand before the token, though the least of files cannot show it.
    enough = count > 1 and count * width > 4
    formal = [i for i in (0, *tagged) if enough and holds_tags(columns[i], plain=False)]
    words = [i for i in range(width) if i not in formal and not holds_identifiers(columns[i])]
    plain_first = insist and not tagged and holds_tags(columns[0])
    if (0 in formal or plain_first) and set(words) - {0, *tagged}:
        tagged.insert(0, 0)
    entities = [index for index in tagged if not _holds_chunks(columns[index])]
    if not entities and _holds_integer_tags(columns[-1]):
        entities = [width - 1]
    if not insist and 2 * count <= len(rows):
        return None
    if not entities and not tagged and not insist:
        return None
    # Universal NER and GermEval number their tokens and put the main tags right after them.
    # Elsewhere, of an outer and a nested layer, the outer one marks more.
    if not (entities[:1] == [2] and holds_identifiers(columns[0])):
        entities.sort(key=lambda index: (columns[index].count("O"), -index))
    tag = entities[0] if entities else width - 1
    token = next((i for i in words if i < tag or (i > tag and i not in tagged)), 0)
    sentence = next((i for i in reversed(range(token)) if _holds_sentence_ids(columns[i])), None)
    unread = tuple(index for index in entities[1:] if index != token)
    return Layout(width, token, tag, sentence, unread_tags=unread)


def with_chosen_tags(layout: Layout, headings: Sequence[str], origin: Origin) -> Layout:
    """The layout with the tag column that the user named, by heading or by number from 1."""
    numbers = [str(number) for number in range(1, layout.width + 1)]
    given = [heading.strip() for heading in headings]
    by_heading = len(set(given) - {""}) == len(given) == layout.width
    if origin.reading.tag_column is None:
        names = given if by_heading else [f"column {number}" for number in numbers]
        origin.one_column([names[index] for index in (layout.tag, *layout.unread_tags)], names)
        return layout
    names = [*given, *numbers]
    if not (named := origin.wanted([], names)):
        raise origin.missing_column(filter(None, given or numbers))
    tag = given.index(named[0]) if named[0] in given else numbers.index(named[0])
    if tag == layout.token or tag >= layout.width:
        raise origin.error(None, f"column {tag + 1} holds no tags. Name another --tag-column.")
    return replace(layout, tag=tag)


def holds_entities(cells: list[str]) -> bool:
    """Whether a column is one of tags by their form, and marks something other than chunks."""
    cells = [cell for cell in cells if cell != "_"]
    marks = any(map(_OPENING_TAG.fullmatch, cells))
    return marks and holds_tags(cells, plain=False) and not _holds_chunks(cells)


def _reduced(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading[:40].lower()).removesuffix("s")


def _columns(rows: Sequence[Sequence[str]], width: int) -> list[list[str]]:
    return [[row[index].strip() for row in rows] for index in range(width)]


def holds_tags(cells: list[str], *, plain: bool = True) -> bool:
    share = 0.6 if plain else 0.9
    counts = Counter(cell for cell in cells if cell)
    # A column of prose may be mostly "I" or "e-mail"; one of tags has an O or opens a mention.
    if "O" not in counts and not any(map(_OPENING_TAG.fullmatch, counts)):
        return False
    total = counts.total()
    formal = sum(count for cell, count in counts.items() if is_tag(cell))
    # Plain labels look like words; only the O among them shows what they are.
    return formal >= share * total or (plain and 4 * counts["O"] >= total)


def _holds_chunks(cells: list[str]) -> bool:
    marked = [cell for cell in cells if cell != "O"]
    return 2 * sum(bool(_CHUNK_TAG.fullmatch(cell)) for cell in marked) > len(marked)


def _holds_integer_tags(cells: list[str]) -> bool:
    return len(cells) > 1 and "0" in cells and all(map(is_integer, cells[1:]))


def holds_identifiers(cells: list[str]) -> bool:
    # The first cell may be a heading.
    return len(cells) > 1 and all(_IDENTIFIER.fullmatch(cell) for cell in cells[1:])


def _holds_sentence_ids(cells: list[str]) -> bool:
    """A sentence's id is repeated or left blank on its later rows; a token's number is not."""
    repeats = sum(not later or later == earlier for earlier, later in pairwise(cells))
    return any(cells) and holds_identifiers(cells) and 3 * repeats >= len(cells) - 1
