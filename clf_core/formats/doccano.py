"""doccano JSONL: triples under `label` (once `labels`), or objects under `entities`."""

from clf_core.corpus.document import Document
from clf_core.formats.fields import Fields, Record, first_key, looks_like_spans
from clf_core.formats.offsets import offset_document

_SPAN_KEYS = ("entities", "label", "labels", "annotations")


def recognises(record: Record) -> bool:
    has_text = "text" in record or isinstance(record.get("data"), str)
    lists = (isinstance(record.get(key), list | tuple) for key in _SPAN_KEYS)
    if record.get("spans") is None:
        return has_text and any(lists)
    return (
        has_text
        and not record["spans"]
        and any(looks_like_spans(record.get(k)) for k in _SPAN_KEYS)
    )


def read(record: Record, fields: Fields) -> Document:
    text = fields.text(record.get("text", record.get("data")), "'text'")
    # In a project that also classifies texts, `label` holds the classes.
    keys = [key for key in _SPAN_KEYS if looks_like_spans(record.get(key))]
    keys = keys or [first_key(record, _SPAN_KEYS) or "label"]
    spans = [span for key in keys for span in fields.spans(record, key)]
    fields.note_relations(record)
    return offset_document(text, spans, fields.origin, fields.group(record))
