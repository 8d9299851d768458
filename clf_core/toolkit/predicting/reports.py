"""Tables of who and what is named: a row a mention, or a row an entity and document."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any, TextIO

from clf_core.data.formats.csv import write_table
from clf_core.text.document import Document, Note
from clf_core.toolkit.predicting.linking import surface
from clf_core.toolkit.predicting.readout import NO_LABEL

Row = tuple[Any, ...]


def document_names(inputs: Iterable[tuple[Path, Document]]) -> Iterator[str]:
    """A record's `id`; else its group or file, with its number where that has several records."""
    for name, run in groupby(inputs, lambda each: each[1].group or _name_of(each[0])):
        first = list(islice(run, 2))
        for number, (_, document) in enumerate(chain(first, run), 1):
            ids = (str(v) for k, v in document.extra if k.lower() == "id" and v not in ("", None))
            yield next(ids, f"{name}#{number}" if len(first) > 1 else name)


def _name_of(file: Path) -> str:
    return "standard input" if str(file) == "-" else str(file)


def write_report(
    kind: str,
    named: Iterable[tuple[str, Mapping[str, Any]]],
    stream: TextIO,
    on_note: Callable[[Note], None],
) -> None:
    columns, rows_of = {
        "mentions": (("start", "end", "text", "type", "score", "entity"), _mentions),
        "entities": (("entity", "type", "mentions", "score"), _entities),
    }[kind]
    rows = ((name, *row) for name, record in named for row in rows_of(record))
    write_table(("document", *columns), rows, stream, on_note)


def _mentions(record: Mapping[str, Any]) -> Iterator[Row]:
    text = record["text"]
    for span in record["spans"]:
        if span["type"] != NO_LABEL:
            start, end = span["start"], span["end"]
            yield start, end, text[start:end], span["type"], span["score"], entity_of(span, text)


def _entities(record: Mapping[str, Any]) -> Iterator[Row]:
    """In the order of their first mentions. The score is that of the surest."""
    scores: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for *_, kind, score, entity in _mentions(record):
        scores[entity][kind].append(score)
    for entity, by_type in scores.items():
        counts: Counter[str] = Counter()
        for kind, own in by_type.items():
            # A mention that is only a person counts with the politician of its name.
            finer = (each for each in by_type if each.startswith(f"{kind}/"))
            counts[max(finer, key=len, default=kind)] += len(own)
        yield from ((entity, kind, count, max(by_type[kind])) for kind, count in counts.items())


def entity_of(span: Mapping[str, Any], text: str) -> str:
    """A typer's span has none, and so stands for itself."""
    return str(span.get("entity") or surface(text, span["start"], span["end"]))
