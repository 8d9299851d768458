"""What `clf predict` does with each record, whichever kind of model it was given."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from clf_core.corpus.document import Document, PlainText
from clf_core.hierarchy.readout import Labels
from clf_core.models.loading import load_model
from clf_core.models.records import Record
from clf_core.support.progress import say


def predictions(
    documents: Iterable[Document],
    folder: Path | None,
    device: str,
    find: bool,
    threshold: float | None,
    labels: Labels,
    int8: bool = False,
    nested: bool = False,
    fast: bool = False,
) -> Iterator[Record]:
    """A typer cannot find spans, so in plain text the shipped tagger finds them for it."""
    model = load_model(folder, device=device, int8=int8, fast=fast)
    if model.finds_spans:
        answer = model.tag_all if find else model.predict
        yield from answer(documents, threshold=threshold, labels=labels, nested=nested)
        return
    finder = None
    for raw, run in groupby(documents, lambda document: find or isinstance(document, PlainText)):
        if raw and finder is None:
            say(f"{folder} is a typer, so the shipped tagger finds the spans. See models/tagger.")
            finder = load_model(device=device, int8=int8)
        records: Iterable[Document | Record] = run
        if finder and raw:
            records = finder.tag_all(records, nested=nested)
        yield from model.predict(records, threshold=threshold, labels=labels)
