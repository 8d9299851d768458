"""CSV and TSV, with whichever separator the spreadsheet chose."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, TextIO

from clf_core.data.formats import columns, conll, tables
from clf_core.data.formats.columns import SAMPLE_ROWS, Row
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import shown
from clf_core.data.formats.tables import FORMULA, OWN_COLUMNS, in_words
from clf_core.data.formats.writing import Json, Losses
from clf_core.support import limits
from clf_core.support.errors import InputError
from clf_core.text.document import Document, Note

_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;|"}  # the likeliest first


def token_separator(file: CorpusFile, *, needs_header: bool = False) -> str | None:
    """The separator under which the file has tokens and tags; one that shows a header wins."""
    headless = None
    for separator in (separator for separator in _SEPARATORS["tsv"] if separator in file.head):
        rows = _sample(_token_rows(file, enumerate(file.head_lines, 1), separator))
        if found := columns.find_layout(rows, file.reading.tag_column):
            # A line of prose such as "word, tag" is no header unless rows of cells follow it.
            below = [r for r in rows[found[0] or 0 :] if any(r) and not columns.is_comment(r)]
            if 2 * sum(len(row) > 1 for row in below) <= len(below):
                continue
            if found[0] is not None:
                return separator
            headless = headless or separator
    return None if needs_header else headless


def read(file: CorpusFile) -> Iterator[Document]:
    separator = token_separator(file) or max(_SEPARATORS["tsv"], key=file.head.count)
    return columns.read_tokens(file, _token_rows(file, file.lines(), separator))


def _sample(rows: Iterable[Row]) -> list[list[str]]:
    sample = []
    with suppress(InputError):  # The rows before a fault show the layout, and reading reports it.
        for _, cells in islice(rows, SAMPLE_ROWS):
            sample.append(cells)
    return sample


def _token_rows(
    file: CorpusFile, lines: Iterable[tuple[int, str]], separator: str
) -> Iterator[Row]:
    if separator == "\t":
        return ((number, _tab_cells(line)) for number, line in lines)
    texts = (f"{line}\n" for _, line in lines)
    return _rows(file, texts, separator, skipinitialspace=True, strict=True)


def _rows(file: CorpusFile, lines: Iterable[str], separator: str, **dialect: Any) -> Iterator[Row]:
    # The module's own limit, which has no setting for one reader, is less than a long text.
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_LINE_CHARACTERS))
    reader, number = csv.reader(lines, delimiter=separator, **dialect), 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        remedy = 'Close the quotes; a cell that is a quotation mark is written """".'
        raise file.error(number, f"not valid CSV ({error}). {remedy}") from None


def whole_rows(file: CorpusFile, separator: str) -> Iterator[Row]:
    # Offsets count a text's own spaces and line ends, so the file is not read line by line.
    return _rows(file, io.StringIO(file.text(), newline=""), separator, strict=True)


def head_rows(file: CorpusFile, separator: str) -> list[list[str]]:
    return _sample(_rows(file, io.StringIO(file.head, newline=""), separator))


def _tab_cells(line: str) -> list[str]:
    """In most TSV a quotation mark is a token, so only cells that a program quoted are unquoted."""
    cells = line.split("\t")
    if '"' not in line:
        return cells
    quoted = [bool(_QUOTED.fullmatch(cell)) for cell in cells]
    as_a_rule = sum(quoted) > 1
    return [
        cell[1:-1].replace('""', '"')
        if is_quoted and (as_a_rule or re.search('[",;]', cell[1:-1]))
        else cell
        for cell, is_quoted in zip(cells, quoted, strict=True)
    ]


def record_separator(file: CorpusFile) -> str | None:
    """None unless the file is a table with a record a row."""
    if not any(sign.search(file.head) for sign in tables.SIGNS_OF_RECORDS):
        return None
    found = (each for each in ",\t;|" if tables.record_header(head_rows(file, each)) is not None)
    return next(found, None)


def text_separator(file: CorpusFile) -> str | None:
    """None unless the file is a table of raw text. Prose has commas too, so it takes a sign."""
    if not file.reading.unmarked or (format := file.reading.format) not in (None, *_SEPARATORS):
        return None
    kind = format or file.suffix[1:]
    if file.head.lstrip()[:1] in ("{", "[", "<"):  # JSON or XML, whatever the file's name
        return None
    separators = _SEPARATORS.get(kind, _SEPARATORS["csv"])
    samples = {each: list(filter(any, head_rows(file, each))) for each in separators}
    separator = max(samples, key=lambda each: len(samples[each][0]) if samples[each] else 0)
    if not (rows := samples[separator]):
        return None
    named = file.reading.text_column
    headed, width = tables.headed(named or "text", rows[0]) is not None, len(rows[0])
    if kind not in _SEPARATORS:
        even = width > 1 and 2 * sum(len(row) == width for row in rows[1:]) >= len(rows)
        if not (headed and (named or even)):
            return None
    elif width == 1 and not headed and conll.recognises(file):
        return None  # columns parted by spaces look like one of prose
    return separator if tables.text_column(file, rows) is not None else None


def text_rows(file: CorpusFile, separator: str) -> Iterable[Row]:
    try:
        return list(whole_rows(file, separator))
    except InputError:
        if separator != "\t":
            raise
    # Much TSV quotes no cell, so that a text may start with a quotation mark.
    return ((number, line.split("\t") if line else []) for number, line in file.lines())


def write_csv(
    documents: Iterable[Document], stream: TextIO, on_note: Callable[[Note], None]
) -> None:
    """The rows wait until the last record, which may bring a new column."""
    losses = Losses("CSV", on_note)
    rows = [_row(record, losses) for record in losses.records(documents)]
    columns = [
        *dict.fromkeys(key for row in rows for key in row if key not in OWN_COLUMNS),
        *OWN_COLUMNS,
    ]
    writer = csv.writer(stream, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerow(_inert(column, losses) for column in columns)
    writer.writerows([row.get(column, "") for column in columns] for row in rows)


def write_table(
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    stream: TextIO,
    on_note: Callable[[Note], None],
) -> None:
    """Each row is written as it comes."""
    losses = Losses("CSV", on_note)
    writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    stream.write(",".join(columns) + "\n")
    for losses.number, row in enumerate(rows, 1):
        cells = losses.writable(row)
        writer.writerow(_inert(c, losses) if isinstance(c, str) else c for c in cells)


def _row(record: Json, losses: Losses) -> dict[str, str]:
    """Unannotated text has an empty cell of spans."""
    text, spans = record["text"], record.get("spans")
    cells = losses.own_keys(record, OWN_COLUMNS) | {"text": text, "spans": spans}
    cells["spans_in_words"] = in_words(text, spans or ())
    return {key: _inert(_cell(value), losses) for key, value in cells.items()}


def _cell(value: object) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)


def _inert(cell: str, losses: Losses) -> str:
    if not FORMULA.match(cell):
        return cell
    losses.note("apostrophe put before a cell that looks like a formula", shown(cell))
    return f"'{cell}"
