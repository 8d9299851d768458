"""Lists of names, and of patterns: a table, a text file, or spaCy's patterns.jsonl."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import Any, Literal, NamedTuple

from clf_core.data.formats import csv, jsonl, sources, xlsx
from clf_core.data.formats.columns import TITLE_ROWS, Row, cell_text
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import Origin, Reading, shown
from clf_core.data.formats.reading import stem_of, usable_name
from clf_core.data.formats.tables import headed, unguarded
from clf_core.support.errors import ClfError
from clf_core.text.document import Note

Kind = Literal["name", "pattern"]
_SEPARATORS = "\t,;|"
_WORDING = ("LOWER", "TEXT", "ORTH")  # of spaCy's token attributes
_MEANT_AS_REGEX = re.compile(r"\\[dwsb]|\[\w-\w|\{\d+(,\d*)?\}|\(\?")


class Entry(NamedTuple):
    corpus: str
    label: str
    text: str
    source: str
    line: int | None = None


def read_lists(given: Any, kind: Kind, on_note: Callable[[Note], None]) -> list[Entry]:
    """`given` is a path, a frame, a mapping from labels to their entries, or a list of those."""
    entries = []
    for source in given if isinstance(given, list | tuple) else [] if given is None else [given]:
        is_path = isinstance(source, str | os.PathLike)
        origin = Origin(str(source) if is_path else f"the {kind}s", Reading(on_note))
        corpus = usable_name(stem_of(source)) if is_path else f"{kind}s"
        own = []
        for at, line, label, text in _pairs(source, origin, kind):
            label, text = " ".join(label.split()), text.strip()
            if not (label and text):
                problem = f"{shown(label or text)} has no {kind if label else 'label'}"
                raise at.error(line, f"{problem}. Fill it in, or remove it.")
            at.admit_labels([label], line or 0)
            own.append(Entry(corpus, label, text, at.name, line))
        if not own:
            raise origin.error(None, f"holds no {kind}. Give rows of a label and a {kind}.")
        entries += own
    return entries


_Pairs = Iterator[tuple[Origin, int | None, str, str]]


def _pairs(source: Any, origin: Origin, kind: Kind) -> _Pairs:
    if isinstance(source, Mapping):
        for label, texts in source.items():
            own = [texts] if isinstance(texts, str) else texts
            yield from ((origin, None, str(label), str(text)) for text in own)
    elif hasattr(source, "itertuples"):
        filled = source.astype(object).where(source.notna(), None)
        rows = [source.columns, *filled.itertuples(index=False)]
        yield from _of_table(origin, enumerate([*map(cell_text, row)] for row in rows), kind, "")
    elif isinstance(source, str | os.PathLike):
        with ExitStack() as stack:
            found = sources.locate(source, stack)
            for each in found if isinstance(found, list) else [found]:
                yield from _of_file(CorpusFile(each, origin.reading), kind)
    else:
        raise ClfError(
            f"{kind}s takes a file, a frame, or a mapping such as {{'PART': [...]}}, "
            f"not {shown(source)}."
        )


def _of_file(file: CorpusFile, kind: Kind) -> _Pairs:
    stem = file.source.path.stem
    if file.binary in ("xlsx", "docx", "zip"):
        for origin, rows in xlsx.sheets(file):
            yield from _of_table(origin, rows, kind, stem)
        return
    file.require_text()
    if jsonl.is_json(file) or file.suffix in jsonl.SUFFIXES:
        yield from ((file, line, *_phrase(file, line, x, kind)) for line, x in jsonl.values(file))
    elif separator := _separator(file, kind):
        yield from _of_table(file, csv.text_rows(file, separator), kind, stem)
    else:
        yield from _of_table(file, ((line, [text]) for line, text in file.lines()), kind, stem)


def _separator(file: CorpusFile, kind: Kind) -> str:
    """Empty for a text file. Names hold commas too, so there it takes headings or tabs."""
    samples = {each: list(filter(any, csv.head_rows(file, each))) for each in _SEPARATORS}
    for separator, rows in samples.items():
        if any(len(row) > 1 and _columns(row, kind) for row in rows[:TITLE_ROWS]):
            return separator

    def merit(separator: str) -> tuple[int, int]:
        labels = [row[0] for row in samples[separator] if any(row[1:])]
        return len(labels), -len(set(labels))

    best = max(_SEPARATORS if file.suffix in (".csv", ".tsv") else "\t", key=merit)
    if 2 * merit(best)[0] >= len(samples[best]):
        return best
    return "," if file.suffix == ".csv" else ""


def _columns(cells: Sequence[str], kind: Kind) -> tuple[int | None, int] | None:
    """Those of the label and of the entry, if the cells are headings."""
    plain = [cell.strip().lower().removesuffix("s") for cell in cells]
    column = headed(kind, plain)
    return None if column is None else (headed("label", plain), column)


def _of_table(origin: Origin, numbered: Iterable[Row], kind: Kind, stem: str) -> _Pairs:
    """In a table of one column, the label is the file's `stem`."""
    rows = [(line, cells) for line, cells in numbered if any(map(str.strip, cells))]
    filled = sorted({n for _, cells in rows for n, cell in enumerate(cells) if cell.strip()})
    rows = [(line, [cells[n] if n < len(cells) else "" for n in filled]) for line, cells in rows]
    is_wide = 2 * sum(any(map(str.strip, cells[1:])) for _, cells in rows) >= len(rows) > 0
    first, label, column, headings = _layout([cells for _, cells in rows], kind, is_wide)
    for line, cells in rows[:first]:
        origin.note("row above the table passed over", line, shown(cells[0]))
    rows = rows[first:]
    remedy = f"Head the columns 'label' and '{kind}'."
    if rows and (label is None if headings else headed("label", rows[0][1]) is not None):
        if is_wide or not headings:
            raise origin.error(rows[0][0], f"the headings are {shown(rows[0][1])}. {remedy}")
    elif is_wide and not headings and len({c[0] for _, c in rows}) > len({c[1] for _, c in rows}):
        raise origin.error(None, f"the labels seem to stand in the second column. {remedy}")
    width = max(n for n, cell in enumerate(headings, 1) if cell.strip()) if headings else column + 1
    for line, cells in rows:
        if any(map(str.strip, cells[width:])):
            problem = f"the row has more than {width} cell{'s' * (width > 1)}"
            raise origin.error(
                line, f"{problem}. Quote a {kind} that holds the separator. {remedy}"
            )
        if cells != headings:
            own = stem if label is None else unguarded(cells[label])
            yield origin, line, own, unguarded(cells[column])


def _layout(
    rows: Sequence[list[str]], kind: Kind, is_wide: bool
) -> tuple[int, int | None, int, list[str]]:
    """The first row below any title, the columns of label and entry, and the headings if any."""
    full = [n for n, cells in enumerate(rows[:TITLE_ROWS]) if any(cells[is_wide:])]
    for number in full if is_wide else full[:3]:
        if found := _columns(rows[number], kind):
            return number, *found, rows[number]
    first = full[0] if full else 0
    return (first, 0, 1, []) if is_wide else (first, None, 0, [])


def _phrase(file: CorpusFile, line: int, record: object, kind: Kind) -> tuple[str, str]:
    match record:
        case {"label": str(label), "name": str(name)} if kind == "name":
            return label, name
        case {"label": str(label), "pattern": str(text)} if kind == "name":
            return label, text
        case {"label": str(label), "pattern": str(text)}:
            if _MEANT_AS_REGEX.search(text):
                problem = f"{shown(text)} looks like a regular expression, but spaCy's are phrases"
                raise file.error(line, f"{problem}. Put it in a table of 'label' and 'pattern'.")
            return label, r"\s+".join(map(re.escape, text.split()))
        case {"label": str(label), "pattern": [*tokens]}:
            between = " " if kind == "name" else r"\s*"
            return label, between.join(_wording(file, line, token, kind) for token in tokens)
    raise file.error(line, f"{shown(record)} needs a 'label' and a 'pattern' that are strings.")


def _wording(file: CorpusFile, line: int, token: object, kind: Kind) -> str:
    if isinstance(token, dict) and len(token) == 1:
        [(key, word)] = token.items()
        if key.upper() in _WORDING and isinstance(word, str):
            flags = "i" if key.upper() == "LOWER" else ""
            return word if kind == "name" else f"(?{flags}:{re.escape(word)})"
    raise file.error(
        line,
        f"the token {shown(token)} is a rule, and only phrases can be read. Remove the line, or "
        "write it as a regular expression in a table for --patterns.",
    )
