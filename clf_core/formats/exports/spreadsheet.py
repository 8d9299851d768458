"""CSV with a record a row: the user's columns, the text, and its spans as JSON and in words."""

import csv
import json
import re
from collections.abc import Callable, Iterable
from typing import TextIO

from clf_core.corpus.document import Document, Note
from clf_core.formats.exports.losses import Losses, Record
from clf_core.formats.origin import shown

_OWN = ("text", "spans_in_words", "spans")
# A spreadsheet runs a cell that starts so, quoted or not. A signed number is only a number.
_FORMULA = re.compile(r"(?![+-][0-9]+(\.[0-9]+)?\Z)(\s*[=+\-@＝＋－＠]|[\t\r])")


def write_csv(
    documents: Iterable[Document], stream: TextIO, on_note: Callable[[Note], None]
) -> None:
    """The rows wait until the last record, which may bring a new column."""
    losses = Losses("CSV", on_note)
    rows = [_row(record, losses) for record in losses.records(documents)]
    columns = [*dict.fromkeys(key for row in rows for key in row if key not in _OWN), *_OWN]
    writer = csv.writer(stream, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerow(_inert(column, losses) for column in columns)
    writer.writerows([row.get(column, "") for column in columns] for row in rows)


def _row(record: Record, losses: Losses) -> dict[str, str]:
    text = _inert(record["text"], losses)
    spans = [_moved(span, len(text) - len(record["text"])) for span in record["spans"]]
    words = "; ".join(f"{text[s['start'] : s['end']]} ({', '.join(s['labels'])})" for s in spans)
    cells = losses.own_keys(record) | {"spans_in_words": words, "spans": spans}
    return {key: _inert(_cell(value), losses) for key, value in cells.items()} | {"text": text}


def _moved(span: Record, by: int) -> Record:
    """Offsets count the cell as it is written, so any reader finds them right."""
    moved = span | {"start": span["start"] + by, "end": span["end"] + by}
    if "fragments" in span:
        moved["fragments"] = [[start + by, end + by] for start, end in span["fragments"]]
    return moved


def _cell(value: object) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)


def _inert(cell: str, losses: Losses) -> str:
    if not _FORMULA.match(cell):
        return cell
    losses.note("apostrophe put before a cell that looks like a formula", shown(cell))
    return f"'{cell}"
