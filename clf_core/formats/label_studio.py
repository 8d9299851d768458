"""Label Studio: tasks with their `annotations` (JSON), or a row for each (JSON-MIN, CSV)."""

from collections.abc import Mapping

from clf_core.corpus.document import Document, Unmarked
from clf_core.formats.agreement import NOBODY_ANNOTATED, Annotation, agreed, annotation
from clf_core.formats.fields import Fields, Record, looks_like_spans
from clf_core.formats.mentions import Span
from clf_core.formats.offsets import offset_document
from clf_core.formats.origin import shown

_BOOKKEEPING = ("id", "annotator", "annotation_id", "created_at", "updated_at", "lead_time")


def recognises(record: Record) -> bool:
    if isinstance(record.get("data"), Mapping):
        return "text" not in record
    return "annotation_id" in record and ("spans" not in record or "lead_time" in record)


def as_record(value: object) -> object:
    """Cloud storage holds a file for each annotation, with its task inside it."""
    match value:
        case {"result": list(), "task": {"data": data} as task}:
            return {"id": task.get("id"), "data": data, "annotation": value}
    return value


def read(record: Record, fields: Fields) -> Document | None:
    if not isinstance(record.get("data"), Mapping):
        return _row(record, fields)
    if "annotation" in record and "annotations" not in record:
        return _alone(_annotation(record, record["annotation"], fields), record)
    listed = fields.items(record.get("annotations", record.get("completions")), "'annotations'")
    if not listed:
        detail = "predictions are not read" if record.get("predictions") else ""
        fields.origin.note(NOBODY_ANNOTATED, fields.line, detail)
        bare = _document(record, fields.mapping(record["data"], "'data'"), [], fields)
        return Unmarked(bare.text, (), bare.group)
    return agreed([_annotation(record, each, fields) for each in listed])


def _row(row: Record, fields: Fields) -> Document | None:
    keys = fields.origin.wanted((key for key in row if looks_like_spans(row[key])), row)
    spans = [span for key in keys for span in fields.spans(row, key)]
    document = _document(row, row, spans, fields)
    if not document.text:
        fields.origin.note("row without a text dropped", fields.line)
        return None
    if not spans and not row.get("annotation_id"):
        fields.origin.note(NOBODY_ANNOTATED, fields.line)
    return _alone(annotation(document, row.get("id"), fields.origin, fields.line), row)


def _alone(one: Annotation, task: Record) -> Document | None:
    """An annotation is left for `agreement.settled`, if an id ties it to the task's others."""
    return agreed([one]) if task.get("id") is None else one


def _annotation(task: Record, value: object, fields: Fields) -> Annotation:
    work = fields.mapping(value, "an annotation")
    finished = not (work.get("was_cancelled") or work.get("skipped"))
    spans = _result_spans(work, fields) if finished else []
    document = _document(task, fields.mapping(task["data"], "'data'"), spans, fields)
    ground_truth = bool(work.get("ground_truth"))
    return annotation(document, task.get("id"), fields.origin, fields.line, finished, ground_truth)


def _document(task: Record, data: Record, spans: list[Span], fields: Fields) -> Document:
    group = fields.group(data) or ("" if task.get("id") is None else str(task["id"]))
    text = fields.annotated_text(data, spans, _BOOKKEEPING)
    return offset_document(text, spans, fields.origin, group)


def _result_spans(work: Record, fields: Fields) -> list[Span]:
    spans, targets = [], set()
    for item in fields.items(work.get("result"), "'result'"):
        result = fields.mapping(item, "a result")
        kind = str(result.get("type", "labels")).strip().lower()
        if kind == "labels":
            if fields.origin.wanted(control := [str(result.get("from_name"))], control):
                spans.append(fields.span(result.get("value"), "result"))
                targets.add(str(result.get("to_name")))
        elif kind.endswith("labels"):
            raise fields.wrong("a result's type", kind, "'labels' on a <Text>, which has offsets")
        else:
            fields.origin.note("result that marks no mention passed over", fields.line, shown(kind))
    if len(targets) > 1:
        raise fields.origin.error(
            fields.line,
            f"the task labels several texts, {shown(sorted(targets))}. Export one text a task.",
        )
    return spans
