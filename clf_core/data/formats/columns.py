"""A token a row: which columns hold the tokens and the tags, and how such a table is read."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.tags import TagDecoder, TokenRow, continues, is_integer, is_tag
from clf_core.text.document import Document

Row = tuple[int, list[str]]
TITLE_ROWS = 30
SAMPLE_ROWS = 2000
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


def find_layout(
    rows: Sequence[Sequence[str]], tag_column: str | None
) -> tuple[int | None, Layout] | None:
    """The index of the header, if there is one, and the layout."""
    rows = [() if is_comment(row) else row for row in rows]
    for index, row in enumerate(rows[:TITLE_ROWS]):
        layout = named_layout(row, (), tag_column)
        layout = layout and named_layout(row, rows[index + 1 :], tag_column)
        # Below rows that have tags, these are a token and its label, not headings.
        if layout and not any(is_tag(_cell(above, layout.tag)) for above in rows[:index]):
            return index, layout
    if (layout := inferred_layout([row for row in rows if any(row)])) is None:
        return None
    # Under headings that we do not know, the header is the only full row that has no tag.
    tags = [row[layout.tag].strip() if len(row) == layout.width else "" for row in rows]
    filled = [index for index, tag in enumerate(tags) if tag]
    informal = [index for index in filled if not (is_tag(tags[index]) or is_integer(tags[index]))]
    prefixed = any(tags[index] != "O" for index in filled[1:])
    return (filled[0] if prefixed and informal and informal == filled[:1] else None), layout


def read_tokens(origin: Origin, numbered: Iterable[Row]) -> Iterator[Document]:
    rows, column = iter(numbered), origin.reading.tag_column
    sample = list(islice(rows, SAMPLE_ROWS))
    if not any(any(cells) for _, cells in sample):
        return
    if (found := find_layout([cells for _, cells in sample], column)) is None:
        first = next(cells for _, cells in sample if any(cells))
        raise origin.refusal(
            f"has no columns of tokens and tags; its first row is {shown(first)}. Put a token on "
            "each row, under the headings 'token' and 'tag' (and 'sentence', if you have it)."
        )
    header, layout = found
    headings: list[str] = []
    if header is not None:
        note_titles(origin, sample[:header])
        (line, headings), sample = sample[header], sample[header + 1 :]
        if named_layout(headings, tag_column=column) is None:
            if holds_identifiers([_cell(cells, layout.token) for _, cells in sample]):
                problem = f"none of the columns {shown(headings)} holds words"
                raise origin.error(line, f"{problem}. Add one headed 'token'.")
            detail = f"{shown(headings[layout.token])} and {shown(headings[layout.tag])}"
            origin.note("unknown headings taken for token and tag", line, detail)
    layout = with_chosen_tags(layout, headings, origin)
    _check_cells(origin, [row for row in sample if not is_comment(row[1])], layout)
    decoder = TagDecoder(
        origin,
        headings[layout.tag].strip() if headings else "ner_tags",
        writes_outside=any(_cell(cells, layout.tag) == "O" for _, cells in sample),
    )
    yield from decoder.sentences(_token_rows(origin, chain(sample, rows), layout, headings))


def is_comment(cells: Sequence[str]) -> bool:
    """A line such as HIPE's `# language = en`. With a tag beside it, # is a token."""
    if not cells or cells[0][:1] != "#":
        return False
    return bool(METADATA.fullmatch(cells[0])) or (cells[0][1:2] == " " and not any(cells[1:]))


def is_token_row(record: object, tag_column: str | None) -> bool:
    if not isinstance(record, Mapping):
        return False
    if (layout := named_layout(list(map(str, record)), tag_column=tag_column)) is None:
        return False
    keys, values = list(record), list(record.values())
    if any(
        isinstance(value, list | tuple | Mapping) or getattr(value, "ndim", 0) for value in values
    ):
        return False
    # A text and a label are usually a text's class, not a token's tag.
    return str(keys[layout.token]).lower() != "text" or is_tag(str(values[layout.tag]))


def rows_of(origin: Origin, numbered: Iterable[tuple[int, object]]) -> Iterator[Row]:
    """The table of records that are each a token's row, keyed by heading."""
    keys: list[object] = []
    token = 0
    for number, record in numbered:
        # Rows are read ahead, so the number of the current record would mislead.
        origin.record = ""
        if not isinstance(record, Mapping):
            raise origin.error(number, f"{shown(record)} is not a token's record. Remove it.")
        if not keys:
            keys, headings = list(record), list(map(str, record))
            layout = named_layout(headings, tag_column=origin.reading.tag_column)
            token = layout.token if layout else 0
            yield 0, headings
        cells = [cell_text(record.get(key)) for key in keys]
        if record.get(keys[token]) is None and any(cells):
            raise origin.error(
                number,
                "the token is missing; pandas takes words such as NA and null for missing values. "
                "Load the table with keep_default_na=False, or read its file directly.",
            )
        yield number, cells


def cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def note_titles(origin: Origin, rows: list[Row]) -> None:
    for number, cells in rows:
        if any(cells):
            origin.note("row above the header passed over", number, shown(cells[0]))


def _check_cells(origin: Origin, sample: list[Row], layout: Layout) -> None:
    if layout.sentence is not None and not any(_cell(row, layout.sentence) for _, row in sample):
        origin.note("empty sentence column passed over", None, "only empty rows end a sentence")
    tokens = [(n, cells[layout.token]) for n, cells in sample if _cell(cells, layout.token)]
    if not tokens and (filled := [number for number, cells in sample if any(cells)]):
        raise origin.error(filled[0], "the column of tokens is empty. Fill it in.")
    texts = [(number, token) for number, token in tokens if len(token.split()) > 2]
    if 2 * len(texts) > len(tokens):
        line, text = texts[0]
        remedy = "Put one token on each row, or export the annotations as JSON."
        raise origin.refusal(f"{shown(text)} is a text, not a token. {remedy}", line)


def _token_rows(
    origin: Origin, rows: Iterable[Row], layout: Layout, headings: list[str]
) -> Iterator[TokenRow]:
    group, sentence, markers = "", "", 0
    finished: set[tuple[str, str]] = set()
    # HIPE flags the last token of a sentence, at times in the middle of a name.
    flags, ended = headings.index("MISC") if "MISC" in headings else None, False
    for number, cells in rows:
        if is_comment(cells):
            if named := NAMED_DOCUMENT.fullmatch(cells[0]):
                yield (group := named[1].strip())
            elif not METADATA.fullmatch(cells[0]):
                origin.note("comment line passed over", number, shown(cells[0]))
            continue
        if cells and cells == headings:
            origin.note("repeated header passed over", number)
        if cells == headings or not "".join(cells).strip():
            # With sentence ids an empty row is only spacing; without them it ends the sentence.
            if not sentence:
                yield group
            continue
        _check_row(origin, number, cells, layout)
        token = cells[layout.token].strip(" \t")
        markers += token == "-DOCSTART-"
        place = (
            _cell(cells, layout.document) or (str(markers) if markers else group),
            _cell(cells, layout.sentence) or sentence,
        )
        if place != (group, sentence):
            if place in finished and layout.sentence is not None:
                origin.note("sentence id used again read as a new sentence", number, place[1])
            finished.add(place)
            group, sentence = place
            yield group
        tag = cells[layout.tag].strip()
        if ended and not continues(tag):
            yield group
        ended = flags is not None and "EndOfSentence" in _cell(cells, flags)
        if token != "-DOCSTART-":
            yield token, tag, number


def _cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column].strip() if column is not None and column < len(cells) else ""


def _check_row(origin: Origin, number: int, cells: list[str], layout: Layout) -> None:
    if len(cells) <= max(layout.token, layout.tag) or any(map(str.strip, cells[layout.width :])):
        raise origin.error(number, f"{shown(cells)} {uneven_row(cells, layout.width)}")
    if "\n" in cells[layout.token].strip():
        raise origin.error(
            number,
            f"the token {shown(cells[layout.token])} runs over several lines. "
            'If it is a quotation mark, write it as """".',
        )


def uneven_row(cells: list[str], width: int) -> str:
    """The rest of a message that starts by naming the row."""
    return (
        f"has {len(cells)} cell{'s' * (len(cells) != 1)}, but the table has {width} columns. "
        "Complete or remove the row, and put quotes around a cell that holds the separator."
    )
