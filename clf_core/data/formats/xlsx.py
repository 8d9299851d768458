"""Excel workbooks. Every sheet with a token or an annotated text a row is read."""

import io
from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import chain, islice
from typing import Any

from clf_core.data.formats import records, tables
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import Origin, UnrecognisedError, shown
from clf_core.text.document import Document

# Excel's own limit. A damaged row number beyond it would be reached one empty row at a time.
_MAX_ROWS = 1_048_576
_DAMAGED = "is a damaged workbook"


def read(file: CorpusFile) -> Iterator[Document]:
    refusals, filled = [], 0
    for origin, rows in sheets(file):
        sample = list(islice(rows, tables.SAMPLE_ROWS))
        filled += any(any(cells) for _, cells in sample[: tables.TITLE_ROWS])
        try:
            yield from _sheet(origin, sample, rows, file.group_prefix)
        except UnrecognisedError as error:
            refusals.append(error)
            origin.note("sheet without tokens and tags passed over")
    if refusals and len(refusals) == filled:
        raise refusals[0]


def sheets(file: CorpusFile) -> Iterator[tuple[Origin, Iterator[tables.Row]]]:
    import openpyxl

    if file.binary != "xlsx":
        raise file.error(None, "is not an xlsx workbook. Save it as one, or leave --format out.")
    content = io.BytesIO(file.source.whole())
    with file.explaining(_DAMAGED):
        workbook = openpyxl.load_workbook(content, read_only=True, data_only=True)
    for sheet in workbook.worksheets:
        origin = Origin(f"{file.name}[{sheet.title}]", file.reading)
        yield origin, _rows(sheet, origin)


def _sheet(
    origin: Origin, sample: list[tables.Row], rows: Iterator[tables.Row], group: str
) -> Iterator[Document]:
    if tables.text_column(origin, [cells for _, cells in sample]) is not None:
        return tables.read_texts(origin, chain(sample, rows), group)
    if tables.record_header([cells for _, cells in sample]) is None:
        return tables.read_tokens(origin, chain(sample, rows))
    return records.read(origin, tables.records_of(origin, chain(sample, rows)))


def _rows(sheet: Any, origin: Origin) -> Iterator[tables.Row]:
    # Some programs record a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    rows, width = enumerate(origin.explained(sheet.iter_rows(values_only=True), _DAMAGED), 1), 0
    while batch := list(islice(rows, tables.SAMPLE_ROWS)):
        if batch[-1][0] > _MAX_ROWS:
            raise origin.error(None, "has more rows than Excel allows. Save it again, or as CSV.")
        # Empty cells at the end of a row are not stored.
        width = max(width, *(len(values) for _, values in batch))
        for number, values in batch:
            cells = [_text(value, origin, number) for value in values]
            yield number, cells + [""] * (width - len(cells)) if cells else []


def _text(value: object, origin: Origin, number: int) -> str:
    text = str(value).upper() if isinstance(value, bool) else tables.cell_text(value)
    if isinstance(value, bool | date | time | timedelta) or text in ("#NAME?", "#VALUE!"):
        text = text.removesuffix(" 00:00:00")
        origin.note("cell that the spreadsheet converted read as it is now", number, shown(text))
    return text
