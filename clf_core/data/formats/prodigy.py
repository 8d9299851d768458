"""Prodigy JSONL: `spans` with one `label` each, and the annotator's `answer`."""

from collections.abc import Mapping

from clf_core.data.formats.agreement import Standing, annotation
from clf_core.data.formats.fields import LABEL_KEYS, Fields, Record, first_key
from clf_core.data.formats.spans import offset_document
from clf_core.text.document import Document

_SESSION = ("_annotator_id", "_session_id")
_OWN = ("text", "spans", "tokens", "relations", "answer", "versions", "sessions")


def recognises(record: Record) -> bool:
    if "_task_hash" in record or record.get("answer") in ("accept", "reject", "ignore"):
        return "text" in record
    spans = record.get("spans")
    return "text" in record and isinstance(spans, list | tuple) and any(map(_has_one_label, spans))


def read(record: Record, fields: Fields) -> Document:
    spans = []
    for span in [] if _is_turned_down(record) else fields.items(record.get("spans"), "'spans'"):
        if _is_turned_down(span):
            fields.origin.note("rejected or ignored span dropped", fields.line)
        else:
            spans.append(fields.span(span, "spans"))
    fields.note_relations(record)
    text, group = fields.text(record.get("text"), "'text'"), fields.group(record)
    extra = fields.extra(record, *_OWN, *(key for key in record if key[:1] == "_" and key != "_id"))
    document = offset_document(text, spans, fields.origin, group, extra)
    if record.get("answer") is None:  # not from the database, so each record stands for itself
        return document.unmarked() if record.get("spans") is None else document
    view = record.get("_view_id")
    standing = Standing.GROUND_TRUTH if view == "review" else Standing.FINISHED
    if _is_turned_down(record) or (view in ("classification", "choice") and not spans):
        standing = Standing.UNFINISHED
        fields.columns_read.add("spans")  # passed over on purpose
    # A yes or no to one span says nothing of the others, so such answers all count as one session.
    session = None if view in ("ner", "spans") else first_key(record, _SESSION)
    task = ("prodigy", group, str(record.get("id")))
    named = str(record[session]) if session else ""
    return annotation(document, task, fields.origin, fields.line, standing, session=named)


def _has_one_label(span: object) -> bool:
    if not isinstance(span, Mapping):
        return isinstance(span, list | tuple)
    # Our own spans may carry a 'type', but never a class's number.
    return "labels" not in span and any(
        str(key).lower() in ("label", "entity_type") or (key in LABEL_KEYS and type(value) is int)
        for key, value in span.items()
    )


def _is_turned_down(item: object) -> bool:
    return isinstance(item, Mapping) and str(item.get("answer")).lower() in ("reject", "ignore")
