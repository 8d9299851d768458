"""Prodigy JSONL: `spans` with one `label` each, and the annotator's `answer`."""

from collections.abc import Iterator, Mapping

from clf_core.data.formats.agreement import Standing
from clf_core.data.formats.fields import LABEL_KEYS, Record
from clf_core.text.document import Document

_SESSION = ("_annotator_id", "_session_id")
_OWN = ("text", "spans", "tokens", "relations", "answer", "versions", "sessions")


def recognises(record: Record) -> bool:
    if "_task_hash" in record or record.get("answer") in ("accept", "reject", "ignore"):
        return "text" in record
    spans = record.get("spans")
    return "text" in record and isinstance(spans, list | tuple) and any(map(_has_one_label, spans))


def read(record: Record) -> Iterator[Document]:
    spans = []
    for span in [] if _is_turned_down(record) else record.listed("spans"):
        if _is_turned_down(span):
            record.note("rejected or ignored span dropped")
        else:
            spans.append(record.span(span, "spans"))
    record.note_relations()
    private = (key for key in record if key[:1] == "_" and key != "_id")
    document = record.document("text", spans, *_OWN, *private)
    if record.get("answer") is None:  # not from the database, so each record stands for itself
        return iter([document.unmarked() if record.get("spans") is None else document])
    view = record.get("_view_id")
    standing = Standing.GROUND_TRUTH if view == "review" else Standing.FINISHED
    if _is_turned_down(record) or (view in ("classification", "choice") and not spans):
        standing, record.gave_spans = Standing.UNFINISHED, True  # passed over on purpose
    # A yes or no to one span says nothing of the others, so such answers all count as one session.
    session = "" if view in ("ner", "spans") else str(record.get(record.filled(_SESSION), ""))
    task = ("prodigy", record.group, record.id)
    return record.annotations([(document, standing)], task=task, session=session)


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
