"""Rows of cells, from CSV, a workbook or a frame: a token, a record or a raw text in each."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from clf_core.data.formats.doccano import SPAN_KEYS
from clf_core.data.formats.fields import SPANS_IN_TEXT, clear_of
from clf_core.data.formats.origin import Origin, UnrecognisedError, shown
from clf_core.data.formats.tags import (
    METADATA,
    NAMED_DOCUMENT,
    Layout,
    SentenceStart,
    TagDecoder,
    TokenRow,
    continues,
    holds_identifiers,
    inferred_layout,
    is_integer,
    is_tag,
    named_layout,
    with_chosen_tags,
)
from clf_core.data.formats.tokens import TAG_KEYS, TOKEN_KEYS
from clf_core.support.errors import InputError
from clf_core.text.document import Document, PlainText

Row = tuple[int, list[str]]
TITLE_ROWS = 30
SAMPLE_ROWS = 2000
_LABEL_STUDIO = {"annotation_id", "annotator", "lead_time"}
OWN_COLUMNS = ("text", "spans_in_words", "spans")  # they show our CSV, even if no row has a span
_KNOWN = {*OWN_COLUMNS, *(key for key in TAG_KEYS if "_" in key)}
# An item of a list as Python, JSON or numpy prints it. numpy leaves the commas out.
_ITEM = re.compile(r"""(?:np\.\w+\()?('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|-?[0-9]{1,12}+)\)?""")
_LIST = re.compile(rf"\[\s*+(?:{_ITEM.pattern}(?:[\s,]++|(?=\])))*+\]")
_WORDS_IN_TEXT = re.compile(r"""\[\s*(?:np\.str_\()?["']+[^\n]*["']""")
# A spreadsheet runs a cell that starts so, quoted or not. A signed number is only a number.
# One that starts so after apostrophes gains another, so that reading can always take one off.
FORMULA = re.compile(r"(?![+-][0-9]+(\.[0-9]+)?\Z)'*+(\s*[=+\-@＝＋－＠]|[\t\r])")
_UNPARSED = (ValueError, SyntaxError, TypeError, MemoryError, RecursionError)
_WORDS_IN_PROSE = 3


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
        raise UnrecognisedError(
            origin.name,
            None,
            f"has no columns of tokens and tags; its first row is {shown(first)}. Put a token on "
            "each row, under the headings 'token' and 'tag' (and 'sentence', if you have it).",
        )
    header, layout = found
    headings: list[str] = []
    if header is not None:
        _note_titles(origin, sample[:header])
        (line, headings), sample = sample[header], sample[header + 1 :]
        if named_layout(headings, tag_column=column) is None:
            _check_unknown_headings(origin, line, headings, sample, layout)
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


def read_token_records(
    origin: Origin, numbered: Iterator[tuple[int, object]]
) -> Iterator[Document]:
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
                layout = named_layout(headings, tag_column=origin.reading.tag_column)
                token = layout.token if layout else 0
                yield 0, headings
            cells = [cell_text(record.get(key)) for key in keys]
            if record.get(keys[token]) is None and any(cells):
                raise origin.error(
                    number,
                    "the token is missing; pandas takes words such as NA and null for missing "
                    "values. Load the table with keep_default_na=False, or read its file directly.",
                )
            yield number, cells

    return read_tokens(origin, rows())


def cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def _note_titles(origin: Origin, rows: list[Row]) -> None:
    for number, cells in rows:
        if any(cells):
            origin.note("row above the header passed over", number, shown(cells[0]))


def _check_unknown_headings(
    origin: Origin, line: int, headings: list[str], sample: list[Row], layout: Layout
) -> None:
    if holds_identifiers([_cell(cells, layout.token) for _, cells in sample]):
        problem = f"none of the columns {shown(headings)} holds words. Add one headed 'token'."
        raise origin.error(line, problem)
    detail = f"{shown(headings[layout.token])} and {shown(headings[layout.tag])}"
    origin.note("unknown headings taken for token and tag", line, detail)


def _check_cells(origin: Origin, sample: list[Row], layout: Layout) -> None:
    if layout.sentence is not None and not any(_cell(row, layout.sentence) for _, row in sample):
        origin.note("empty sentence column passed over", None, "only empty rows end a sentence")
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
    # HIPE flags the last token of a sentence, at times in the middle of a name.
    flags, ended = headings.index("MISC") if "MISC" in headings else None, False
    for number, cells in rows:
        if is_comment(cells):
            if named := NAMED_DOCUMENT.fullmatch(cells[0]):
                yield SentenceStart(group := named[1].strip())
            elif not METADATA.fullmatch(cells[0]):
                origin.note("comment line passed over", number, shown(cells[0]))
            continue
        if cells and cells == headings:
            origin.note("repeated header passed over", number)
        if cells == headings or not "".join(cells).strip():
            # With sentence ids an empty row is only spacing; without them it ends the sentence.
            if not sentence:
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
        tag = cells[layout.tag].strip()
        if ended and not continues(tag):
            yield SentenceStart(group)
        ended = flags is not None and "EndOfSentence" in _cell(cells, flags)
        if token != "-DOCSTART-":
            yield token, tag, number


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


def may_hold_records(text: str) -> bool:
    """A quick look, before any cell is parsed."""
    headed = re.search("(?i)annotation_id|spans.in.words", text)
    return bool(headed or SPANS_IN_TEXT.search(text) or _WORDS_IN_TEXT.search(text))


def record_header(rows: Sequence[Sequence[str]]) -> int | None:
    """The index of the header, if these are the first rows of a table with a record a row."""
    for index, row in enumerate(rows[:TITLE_ROWS]):
        names = set(map(_name, row))
        if names >= _LABEL_STUDIO or names >= {*OWN_COLUMNS}:
            return index
        below = next(filter(any, rows[index + 1 : index + TITLE_ROWS]), ())
        # Tokens with no tags beside them are one more column of a table of raw text.
        tagged = sum(cell.lstrip()[:1] == "[" for cell in below) > 1 or not names.isdisjoint(
            TAG_KEYS
        )
        if tagged and _lists_tokens(dict(zip(row, below, strict=False))):
            return index
    for index, row in enumerate(rows):
        for column, cell in enumerate(row):
            if SPANS_IN_TEXT.match(cell) and cell.rstrip().endswith("]"):
                # Titles above the header fill fewer cells than it does.
                filled = {
                    i: sum(map(bool, above))
                    for i, above in enumerate(rows[: min(index, TITLE_ROWS)])
                    if any(above[column : column + 1])
                }
                header = max(filled, key=filled.__getitem__, default=None)
                return header if header is not None and filled[header] > 1 else None
    return None


def records_of(origin: Origin, numbered: Iterable[Row]) -> Iterator[tuple[int, object]]:
    rows = iter(numbered)
    sample = list(islice(rows, SAMPLE_ROWS))
    header = record_header([cells for _, cells in sample]) or 0
    _note_titles(origin, sample[:header])
    line, headings = sample[header]
    names = list(map(_name, headings))
    if len(set(names) - {""}) < len(list(filter(None, names))):
        raise origin.error(line, f"a heading stands twice in {shown(headings)}. Keep one of each.")
    width = max(index for index, name in enumerate(names, 1) if name)
    for number, cells in chain(sample[header + 1 :], rows):
        if cells == headings:
            origin.note("repeated header passed over", number)
        elif any(map(str.strip, cells)):
            if len(cells) < width or any(cells[len(names) :]):
                raise origin.error(
                    number,
                    f"the row has {len(cells)} cells, but the header has {width}. Complete or "
                    "remove it, and put quotes around a cell that holds the separator.",
                )
            given = zip(names, headings, cells, strict=False)
            row = {key: c if name == "text" else c or None for name, key, c in given if name}
            yield number, with_lists(row, origin, number)


def with_lists(row: dict[Any, Any], origin: Origin, line: int) -> dict[Any, Any]:
    """The row with its written-out lists of spans, tokens and tags as lists."""
    tokenised = _lists_tokens(row)
    row = {key: _value(cell, key, tokenised, origin, line) for key, cell in row.items()}
    # A spreadsheet's user may have respelt the headings that decide how the row is read.
    if len(set(map(_name, row))) == len(row):
        row = {_name(key) if _name(key) in _KNOWN else key: cell for key, cell in row.items()}
    if not row.keys() >= {*OWN_COLUMNS}:
        return row
    plain = {unguarded(key): unguarded(cell) for key, cell in row.items()}
    words = plain.pop("spans_in_words")
    with suppress(LookupError, TypeError):
        if words and words != in_words(plain["text"], row["spans"]):
            if row["spans_in_words"] in (given := in_words(row["text"], row["spans"]), f"'{given}"):
                plain["text"] = row["text"]  # the offsets count the apostrophe
            else:
                origin.note("spans kept although spans_in_words differs", line, shown(words))
    return plain


def in_words(text: Any, spans: Iterable[dict[str, Any]]) -> str:
    return "; ".join(f"{text[s['start'] : s['end']]} ({', '.join(s['labels'])})" for s in spans)


def unguarded(cell: Any) -> Any:
    guarded = isinstance(cell, str) and cell[:1] == "'" and FORMULA.match(cell)
    return str(cell)[1:] if guarded else cell


def _lists_tokens(row: dict[Any, Any]) -> bool:
    cells = [cell for key, cell in row.items() if _name(key) in (*TOKEN_KEYS, "tokenized_text")]
    if not cells or not isinstance(cell := cells[0], str):
        return False
    # In a table with a token a row, a token may be [].
    empty = cell == "[]" and sum(isinstance(c, str) and c == "[]" for c in row.values()) > 1
    return empty or bool(_WORDS_IN_TEXT.match(cell.lstrip()))


def _name(key: object) -> str:
    return "_".join(str(key).lower().split())


def _value(cell: object, key: object, tokenised: bool, origin: Origin, line: int) -> object:
    if not isinstance(cell, str) or cell.lstrip()[:1] != "[" or (name := _name(key)) == "text":
        return cell
    if tokenised and _LIST.fullmatch(cell.strip()):
        with suppress(*_UNPARSED):
            return [_literal(item) for item in _ITEM.findall(cell)]
    elif (
        (cell == "[]" and name in ("spans", *SPAN_KEYS))
        or ".responses" in name
        or SPANS_IN_TEXT.match(cell)
    ):
        with suppress(*_UNPARSED):
            return _literal(cell)
    elif not (tokenised and name in TOKEN_KEYS):
        return cell
    raise origin.error(
        line, f"{shown(cell)} under {shown(key)} is not a whole list. Export it again, as JSON."
    )


def _literal(text: str) -> object:
    with suppress(*_UNPARSED):
        return json.loads(text)
    # Older releases of Label Studio, and pandas, write a list as Python prints it.
    with warnings.catch_warnings(action="ignore"):
        return ast.literal_eval(text)


def text_column(origin: Origin, rows: Sequence[Sequence[str]]) -> int | None:
    """Where the text is, if these are the first rows of a table of raw text, not of a corpus."""
    reading, rows = origin.reading, [row for row in rows if any(row)]
    if not (reading.unmarked and rows) or reading.tag_column:
        return None
    headings, *body = rows
    if reading.text_column:
        if (column := headed(reading.text_column, headings)) is None:
            raise _unknown_column(origin, f"no column {shown(reading.text_column)}", headings)
        return column
    if record_header(rows) is not None:
        return None
    columns = [[cell for row in body for cell in row[n : n + 1]] for n in range(len(headings))]
    prose = [n for n, cells in enumerate(columns) if _have_words(cells, _WORDS_IN_PROSE)]
    column = headed("text", headings)
    # A heading that reads as prose is likelier the first row of a table without headings.
    if column is None and len(prose) == 1 and len(headings[prose[0]].split()) < _WORDS_IN_PROSE:
        column = prose[0]
    if found := find_layout(rows, None):
        # Without a heading for tokens, classes such as 0 and 1 are easily taken for tags.
        tokens_elsewhere = found[1].token != column and (found[0] or named_layout(headings))
        if column is None or tokens_elsewhere or not _have_words(columns[column], 2):
            return None
    if column is None and prose:
        raise _unknown_column(origin, "no column headed 'text'", headings)
    return column


def read_texts(origin: Origin, numbered: Iterable[Row], group: str) -> Iterator[Document]:
    """A record a row, with the other cells as they are, under their headings."""
    rows = list(numbered)
    filled = [index for index, (_, cells) in enumerate(rows) if any(cells)]
    (line, headings), *body = rows[filled[0] : filled[-1] + 1]
    column = text_column(origin, [headings, *(cells for _, cells in body[:SAMPLE_ROWS])])
    if column is None:
        raise _unknown_column(origin, "no column headed 'text'", headings)
    if headed(origin.reading.text_column or "text", headings) is None:
        detail = f"{shown(headings[column])}; name another with --text-column"
        origin.note("the one column of prose taken for the text", line, detail)
    others = [n for n in range(len(headings)) if n != column]
    others = [n for n in others if headings[n].strip() or any(any(c[n : n + 1]) for _, c in body)]
    given = [headings[n].strip() or f"column_{n + 1}" for n in others]
    names = clear_of(("text", "spans"), given, lambda kind, how: origin.note(kind, line, how))
    for number, cells in body:
        if any(cells[len(headings) :]):
            raise origin.error(
                number,
                f"the row has {len(cells)} cells, but the header has {len(headings)}. Put quotes "
                "around a cell that holds the separator.",
            )
        if cells or not others:  # in a single column, an empty line is an empty cell
            cells = cells + [""] * (len(headings) - len(cells))
            extra = tuple(zip(names, (cells[n] for n in others), strict=True))
            yield PlainText(cells[column], group=group, extra=extra)


def headed(name: str | None, headings: Sequence[str]) -> int | None:
    names = [heading.strip().lower() for heading in headings]
    return names.index(name.lower()) if name and name.lower() in names else None


def _have_words(cells: Iterable[str], least: int) -> bool:
    """Whether most of the cells that are filled have so many."""
    counts = [len(cell.split()) for cell in cells if cell.strip()]
    return 2 * sum(count >= least for count in counts) > len(counts)


def _unknown_column(origin: Origin, problem: str, headings: Sequence[str]) -> InputError:
    remedy = f"Its first row is {shown(headings)}. Name the column to tag with --text-column."
    return UnrecognisedError(origin.name, None, f"has {problem}. {remedy}")
