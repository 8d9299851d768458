"""CSV and TSV, with whichever separator the spreadsheet chose."""

import csv
import re
from collections.abc import Iterable, Iterator

from clf_core.corpus.document import Document
from clf_core.formats import table
from clf_core.formats.files import CorpusFile
from clf_core.support.errors import InputError

_SEPARATORS = ("\t", ",", ";", "|")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')


def separator_of(file: CorpusFile, *, needs_header: bool = False) -> str | None:
    """The separator under which the file has tokens and tags; one that shows a header wins."""
    headless = None
    for separator in (separator for separator in _SEPARATORS if separator in file.head):
        rows = _sample(file, separator)
        if found := table.find_layout(rows, file.reading.tag_column):
            # A line of prose such as "word, tag" is no header unless rows of cells follow it.
            below = [row for row in rows[found[0] or 0 :] if any(row) and not table.is_comment(row)]
            if 2 * sum(len(row) > 1 for row in below) <= len(below):
                continue
            if found[0] is not None:
                return separator
            headless = headless or separator
    return None if needs_header else headless


def read(file: CorpusFile) -> Iterator[Document]:
    separator = separator_of(file) or max(_SEPARATORS, key=file.head.count)
    return table.read(file, _rows(file, file.lines(), separator))


def _sample(file: CorpusFile, separator: str) -> list[list[str]]:
    rows = []
    try:
        for _, cells in _rows(file, enumerate(file.head_lines, 1), separator):
            rows.append(cells)
    except InputError:
        pass  # The rows before the fault show the layout, and reading reports the fault.
    return rows


def _rows(
    file: CorpusFile, lines: Iterable[tuple[int, str]], separator: str
) -> Iterator[table.Row]:
    if separator == "\t":
        yield from ((number, _tab_cells(line)) for number, line in lines)
        return
    texts = (f"{line}\n" for _, line in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise file.error(
            number,
            f"not valid CSV ({error}). Close the quotes; a token that is a quotation mark "
            'is written """".',
        ) from None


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
