"""Rows of cells, from CSV, a workbook or a frame, with a record or a raw text in each."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from clf_core.data.formats import columns
from clf_core.data.formats.columns import SAMPLE_ROWS, TITLE_ROWS, Row
from clf_core.data.formats.doccano import SPAN_KEYS
from clf_core.data.formats.fields import SPANS_IN_TEXT, clear_of
from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.tokens import TAG_KEYS, TOKEN_KEYS
from clf_core.text.document import Document, PlainText

_LABEL_STUDIO = {"annotation_id", "annotator", "lead_time"}
OWN_COLUMNS = ("text", "spans_in_words", "spans")  # they show our CSV, even if no row has a span
_KNOWN = {*OWN_COLUMNS, *(key for key in TAG_KEYS if "_" in key)}
# An item of a list as Python, JSON or numpy prints it. numpy leaves the commas out.
_ITEM = re.compile(r"""(?:np\.\w+\()?('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|-?[0-9]{1,12}+)\)?""")
_LIST = re.compile(rf"\[\s*+(?:{_ITEM.pattern}(?:[\s,]++|(?=\])))*+\]")
_WORDS_IN_TEXT = re.compile(r"""\[\s*(?:np\.str_\()?["']+[^\n]*["']""")
# For a quick look at a file, before any cell is parsed.
SIGNS_OF_RECORDS = (re.compile("(?i)annotation_id|spans.in.words"), SPANS_IN_TEXT, _WORDS_IN_TEXT)
# A spreadsheet runs a cell that starts so, quoted or not. A signed number is only a number.
# One that starts so after apostrophes gains another, so that reading can always take one off.
FORMULA = re.compile(r"(?![+-][0-9]+(\.[0-9]+)?\Z)'*+(\s*[=+\-@＝＋－＠]|[\t\r])")
_UNPARSED = (ValueError, SyntaxError, TypeError, MemoryError, RecursionError)
_WORDS_IN_PROSE = 3


def record_header(rows: Sequence[Sequence[str]]) -> int | None:
    """The index of the header, if these are the first rows of a table with a record a row."""
    for index, row in enumerate(rows[:TITLE_ROWS]):
        names = set(map(_name, row))
        if names >= _LABEL_STUDIO or names >= {*OWN_COLUMNS}:
            return index
        below = next(filter(any, rows[index + 1 : index + TITLE_ROWS]), ())
        # Tokens with no tags beside them are one more column of a table of raw text.
        tagged = names & {*TAG_KEYS} or sum(cell.lstrip()[:1] == "[" for cell in below) > 1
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
    columns.note_titles(origin, sample[:header])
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
                raise origin.error(number, f"the row {columns.uneven_row(cells, width)}")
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
    down = [[cell for row in body for cell in row[n : n + 1]] for n in range(len(headings))]
    prose = [n for n, cells in enumerate(down) if _have_words(cells, _WORDS_IN_PROSE)]
    column = headed("text", headings)
    # A heading that reads as prose is likelier the first row of a table without headings.
    if column is None and len(prose) == 1 and len(headings[prose[0]].split()) < _WORDS_IN_PROSE:
        column = prose[0]
    if found := columns.find_layout(rows, None):
        header, layout = found
        # Without a heading for tokens, classes such as 0 and 1 are easily taken for tags.
        tokens_elsewhere = layout.token != column and (header or columns.named_layout(headings))
        if column is None or tokens_elsewhere or not _have_words(down[column], 2):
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
            raise origin.error(number, f"the row {columns.uneven_row(cells, len(headings))}")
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


def _unknown_column(origin: Origin, problem: str, headings: Sequence[str]) -> Exception:
    remedy = f"Its first row is {shown(headings)}. Name the column to tag with --text-column."
    return origin.refusal(f"has {problem}. {remedy}")
