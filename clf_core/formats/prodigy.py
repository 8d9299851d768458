"""Prodigy JSONL: `spans` with one `label` each, and the annotator's `answer`."""

from collections.abc import Mapping

from clf_core.corpus.document import Document
from clf_core.formats.fields import LABEL_KEYS, Fields, Record
from clf_core.formats.offsets import offset_document


def recognises(record: Record) -> bool:
    if "_task_hash" in record or record.get("answer") in ("accept", "reject", "ignore"):
        return "text" in record
    spans = record.get("spans")
    return "text" in record and isinstance(spans, list | tuple) and any(map(_has_one_label, spans))


def read(record: Record, fields: Fields) -> Document | None:
    if _is_turned_down(record):
        fields.origin.note("rejected or ignored record dropped", fields.line)
        return None
    spans = []
    for span in fields.items(record.get("spans"), "'spans'"):
        if _is_turned_down(span):
            fields.origin.note("rejected or ignored span dropped", fields.line)
        else:
            spans.append(fields.span(span, "spans"))
    fields.note_relations(record)
    text = fields.text(record.get("text"), "'text'")
    return offset_document(text, spans, fields.origin, fields.group(record))


def _has_one_label(span: object) -> bool:
    if not isinstance(span, Mapping):
        return isinstance(span, list | tuple)
    # Our own spans may carry a 'type', but never a class's number.
    return "labels" not in span and any(
        str(key).lower() == "label" or (key in LABEL_KEYS and type(value) is int)
        for key, value in span.items()
    )


def _is_turned_down(item: object) -> bool:
    return isinstance(item, Mapping) and str(item.get("answer")).lower() in ("reject", "ignore")
