"""doccano JSONL: triples under `label` (once `labels`), or objects under `entities`."""

from contextlib import ExitStack
from pathlib import Path

from clf_core.corpus.document import Document
from clf_core.formats.fields import Fields, Record, first_key, looks_like_spans
from clf_core.formats.offsets import offset_document
from clf_core.formats.origin import Names
from clf_core.formats.sources import locate
from clf_core.support.errors import InputError

SPAN_KEYS = ("entities", "label", "labels", "annotations")


def recognises(record: Record) -> bool:
    has_text = "text" in record or isinstance(record.get("data"), str)
    lists = (isinstance(record.get(key), list | tuple) for key in SPAN_KEYS)
    if record.get("spans") is None:
        return has_text and any(lists)
    return (
        has_text and not record["spans"] and any(looks_like_spans(record.get(k)) for k in SPAN_KEYS)
    )


def read(record: Record, fields: Fields) -> Document:
    text = fields.text(record.get("text", record.get("data")), "'text'")
    # In a project that also classifies texts, `label` holds the classes.
    keys = [key for key in SPAN_KEYS if looks_like_spans(record.get(key))]
    keys = fields.origin.wanted(keys or [first_key(record, SPAN_KEYS) or "label"], record)
    spans = [span for key in keys for span in fields.spans(record, key)]
    listed = (span for key in keys for span in fields.items(record.get(key), repr(key)))
    if len({str(span.get("user")) for span in listed if isinstance(span, dict)}) > 1:
        fields.origin.note("spans of several annotators pooled", fields.line)
    fields.note_relations(record)
    return offset_document(text, spans, fields.origin, fields.group(record))


def is_label(record: Record) -> bool:
    """The entries of a label file have a `text` too."""
    return "suffix_key" in record or "suffixkey" in record


def label_names(path: Path) -> Names:
    """The labels of a project by id, from the file that doccano exports on its page of labels."""
    with ExitStack() as stack:
        found = locate(path, stack)
        labels = None if isinstance(found, list) else found.json()
    names = {}
    for label in labels if isinstance(labels, list) else ():
        match label:
            case {"id": int(number), "text": str(name)}:
                names[number] = name
    if not isinstance(labels, list) or not names or len(names) < len(labels):
        problem = "is no label file. It must be a list of objects, each with an id and a text."
        raise InputError(path, None, problem)
    return names
