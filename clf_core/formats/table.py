"""A table with a token a row, whether it came from CSV, a spreadsheet or a frame."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from clf_core.corpus.document import Document
from clf_core.formats.layout import Layout, holds_identifiers, inferred_layout, named_layout
from clf_core.formats.origin import Origin, UnrecognisedError, shown
from clf_core.formats.tags import SentenceStart, TagDecoder, TokenRow, is_integer, is_tag

Row = tuple[int, list[str]]

TITLE_ROWS = 30
_SAMPLE_ROWS = 2000


def find_layout(rows: Sequence[Sequence[str]]) -> tuple[int | None, Layout] | None:
    """The index of the header, if there is one, and the layout."""
    for index, row in enumerate(rows[:TITLE_ROWS]):
        layout = named_layout(row) and named_layout(row, rows[index + 1 :])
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


def read(origin: Origin, numbered: Iterable[Row]) -> Iterator[Document]:
    rows = iter(numbered)
    sample = list(islice(rows, _SAMPLE_ROWS))
    if not any(any(cells) for _, cells in sample):
        return
    if (found := find_layout([cells for _, cells in sample])) is None:
        first = next(cells for _, cells in sample if any(cells))
        raise UnrecognisedError(
            origin.name,
            None,
            f"has no columns of tokens and tags; its first row is {shown(first)}. Put a token on "
            "each row, under the headings 'token' and 'tag' (and 'sentence', if you have it).",
        )
    header, layout = found
    headings: list[str] = []
    if header is not None:
        for number, cells in sample[:header]:
            if any(cells):
                origin.note("row above the header passed over", number, shown(cells[0]))
        (line, headings), sample = sample[header], sample[header + 1 :]
        if named_layout(headings) is None:
            _check_unknown_headings(origin, line, headings, sample, layout)
    for column in layout.unread_tags:
        origin.note("further column of tags not read", None, f"column {column + 1}")
    _check_tokens(origin, sample, layout)
    decoder = TagDecoder(origin, headings[layout.tag].strip() if headings else "ner_tags")
    yield from decoder.sentences(_token_rows(origin, chain(sample, rows), layout, headings))


def is_token_row(record: object) -> bool:
    if not isinstance(record, Mapping) or (layout := named_layout(list(map(str, record)))) is None:
        return False
    keys, values = list(record), list(record.values())
    if any(
        isinstance(value, list | tuple | Mapping) or getattr(value, "ndim", 0) for value in values
    ):
        return False
    # A text and a label are usually a text's class, not a token's tag.
    return str(keys[layout.token]).lower() != "text" or is_tag(str(values[layout.tag]))


def read_records(origin: Origin, numbered: Iterator[tuple[int, object]]) -> Iterator[Document]:
    """Records that are each a token's row, keyed by heading."""

    def rows() -> Iterator[Row]:
        keys: list[object] = []
        token = 0
        for number, record in numbered:
            # Rows are read ahead, so the number of the current record would mislead.
            origin.record = ""
            if not isinstance(record, Mapping):
                raise origin.error(number, f"{shown(record)} is not a token's record. Remove it.")
            if not keys:
                keys, headings = list(record), list(map(str, record))
                token = layout.token if (layout := named_layout(headings)) else 0
                yield 0, headings
            cells = [cell_text(record.get(key)) for key in keys]
            if record.get(keys[token]) is None and any(cells):
                raise origin.error(
                    number,
                    "the token is missing; pandas takes words such as NA and null for missing "
                    "values. Load the table with keep_default_na=False, or read its file directly.",
                )
            yield number, cells

    return read(origin, rows())


def cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def _check_unknown_headings(
    origin: Origin, line: int, headings: list[str], sample: list[Row], layout: Layout
) -> None:
    if holds_identifiers([_cell(cells, layout.token) for _, cells in sample]):
        problem = f"none of the columns {shown(headings)} holds words. Add one headed 'token'."
        raise origin.error(line, problem)
    detail = f"{shown(headings[layout.token])} and {shown(headings[layout.tag])}"
    origin.note("unknown headings taken for token and tag", line, detail)


def _check_tokens(origin: Origin, sample: list[Row], layout: Layout) -> None:
    tokens = [(n, cells[layout.token]) for n, cells in sample if _cell(cells, layout.token)]
    if not tokens and (filled := [number for number, cells in sample if any(cells)]):
        raise origin.error(filled[0], "the column of tokens is empty. Fill it in.")
    texts = [(number, token) for number, token in tokens if len(token.split()) > 2]
    if 2 * len(texts) > len(tokens):
        raise UnrecognisedError(
            origin.name,
            texts[0][0],
            f"{shown(texts[0][1])} is a text, not a token. Put one token on each row, "
            "or export the annotations as JSON.",
        )


def _token_rows(
    origin: Origin, rows: Iterable[Row], layout: Layout, headings: list[str]
) -> Iterator[TokenRow | SentenceStart]:
    group, sentence, markers = "", "", 0
    finished: set[tuple[str, str]] = set()
    for number, cells in rows:
        if cells and cells == headings:
            origin.note("repeated header passed over", number)
        if cells == headings or not "".join(cells).strip():
            # With sentence ids an empty row is only spacing; without them it ends the sentence.
            if layout.sentence is None:
                yield SentenceStart(group)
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
            yield SentenceStart(group)
        if token != "-DOCSTART-":
            yield token, cells[layout.tag].strip(), number


def _cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column].strip() if column is not None and column < len(cells) else ""


def _check_row(origin: Origin, number: int, cells: list[str], layout: Layout) -> None:
    if len(cells) <= max(layout.token, layout.tag) or any(map(str.strip, cells[layout.width :])):
        raise origin.error(
            number,
            f"{shown(cells)} has {len(cells)} cell{'s' * (len(cells) != 1)}, but the table has "
            f"{layout.width} columns. Complete or remove the row, and put quotes around a token "
            "that holds the separator.",
        )
    if "\n" in cells[layout.token].strip():
        raise origin.error(
            number,
            f"the token {shown(cells[layout.token])} runs over several lines. "
            'If it is a quotation mark, write it as """".',
        )
