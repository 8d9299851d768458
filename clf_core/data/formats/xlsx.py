"""Excel workbooks. Every sheet with a token or an annotated text a row is read."""

import io
from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import chain, islice
from typing import Any

from clf_core.data.formats import records, tables
from clf_core.data.formats.columns import SAMPLE_ROWS, TITLE_ROWS, Row, cell_text, read_tokens
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import Origin, UnrecognisedError, shown
from clf_core.text.document import Document

# Excel's own limit. A damaged row number beyond it would be reached one empty row at a time.
_MAX_ROWS = 1_048_576
_DAMAGED = "is a damaged workbook"


def read(file: CorpusFile) -> Iterator[Document]:
    refusals, filled = [], 0
    for origin, rest in sheets(file):
        sample = list(islice(rest, SAMPLE_ROWS))
        head, rows = [cells for _, cells in sample], chain(sample, rest)
        filled += any(map(any, head[:TITLE_ROWS]))
        try:
            if tables.text_column(origin, head) is not None:
                yield from tables.read_texts(origin, rows, file.group_prefix)
            elif tables.record_header(head) is not None:
                yield from records.read(origin, tables.records_of(origin, rows))
            else:
                yield from read_tokens(origin, rows)
        except UnrecognisedError as error:
            refusals.append(error)
            origin.note("sheet without tokens and tags passed over")
    if refusals and len(refusals) == filled:
        raise refusals[0]


def sheets(file: CorpusFile) -> Iterator[tuple[Origin, Iterator[Row]]]:
    import openpyxl

    if file.binary != "xlsx":
        raise file.error(None, "is not an xlsx workbook. Save it as one, or leave --format out.")
    content = io.BytesIO(file.source.whole())
    with file.explaining(_DAMAGED):
        workbook = openpyxl.load_workbook(content, read_only=True, data_only=True)
    for sheet in workbook.worksheets:
        origin = Origin(f"{file.name}[{sheet.title}]", file.reading)
        yield origin, _rows(sheet, origin)


def _rows(sheet: Any, origin: Origin) -> Iterator[Row]:
    # Some programs record a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    rows, width = enumerate(origin.explained(sheet.iter_rows(values_only=True), _DAMAGED), 1), 0
    while batch := list(islice(rows, SAMPLE_ROWS)):
        if batch[-1][0] > _MAX_ROWS:
            raise origin.error(None, "has more rows than Excel allows. Save it again, or as CSV.")
        # Empty cells at the end of a row are not stored.
        width = max(width, *(len(values) for _, values in batch))
        for number, values in batch:
            cells = [_text(value, origin, number) for value in values]
            yield number, cells + [""] * (width - len(cells)) if cells else []


def _text(value: object, origin: Origin, number: int) -> str:
    text = str(value).upper() if isinstance(value, bool) else cell_text(value)
    if isinstance(value, bool | date | time | timedelta) or text in ("#NAME?", "#VALUE!"):
        text = text.removesuffix(" 00:00:00")
        origin.note("cell that the spreadsheet converted read as it is now", number, shown(text))
    return text
