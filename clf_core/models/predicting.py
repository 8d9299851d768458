"""What `clf predict` does with each record, whichever kind of model it was given."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from clf_core.corpus.document import Document, PlainText
from clf_core.hierarchy.readout import Labels
from clf_core.models.model import Model
from clf_core.models.records import Record
from clf_core.support.progress import say


def predictions(
    model: Model,
    documents: Iterable[Document],
    load_finder: Callable[[], Model],
    *,
    threshold: float | None,
    labels: Labels,
    nested: bool,
) -> Iterator[Record]:
    """A typer cannot find spans, so in plain text the shipped tagger finds them for it."""
    if model.finds_spans:
        yield from model.predict(documents, threshold=threshold, labels=labels, nested=nested)
        return
    finder = None
    for raw, run in groupby(documents, lambda document: isinstance(document, PlainText)):
        records: Iterable[Document | Record] = run
        if raw:
            if finder is None:
                say("This is a typer, so the shipped tagger finds the spans. See models/tagger.")
                finder = load_finder()
            records = finder.tag_all(records, nested=nested)
        yield from model.predict(records, threshold=threshold, labels=labels)
