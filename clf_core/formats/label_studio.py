"""Label Studio: tasks with `data` and `annotations` (JSON), or flattened (JSON-MIN)."""

from collections.abc import Mapping

from clf_core.corpus.document import Document
from clf_core.formats.fields import Fields, Record, looks_like_spans
from clf_core.formats.mentions import Span
from clf_core.formats.offsets import offset_document
from clf_core.formats.origin import shown

_BOOKKEEPING = ("annotator", "created_at", "updated_at")


def recognises(record: Record) -> bool:
    if isinstance(record.get("data"), Mapping):
        return "text" not in record
    return "annotation_id" in record and "spans" not in record


def as_record(value: object) -> object:
    """Cloud storage holds a file for each annotation, with its task inside it."""
    match value:
        case {"result": list(), "task": {"data": data} as task}:
            return {"id": task.get("id"), "data": data, "annotations": [value]}
    return value


def read(record: Record, fields: Fields) -> Document | None:
    if isinstance(record.get("data"), Mapping):
        data, spans = fields.mapping(record["data"], "'data'"), _task_spans(record, fields)
    else:
        keys = [key for key, value in record.items() if looks_like_spans(value)]
        data, spans = record, [span for key in keys for span in fields.spans(record, key)]
    if spans is None:
        return None
    group = fields.group(data) or ("" if record.get("id") is None else str(record["id"]))
    return offset_document(_text(data, spans, fields), spans, fields.origin, group)


def _task_spans(task: Record, fields: Fields) -> list[Span] | None:
    listed = fields.items(task.get("annotations", task.get("completions")), "'annotations'")
    annotations = [fields.mapping(annotation, "an annotation") for annotation in listed]
    if not annotations:
        detail = "predictions are not read" if task.get("predictions") else ""
        fields.origin.note("task that nobody annotated kept without mentions", fields.line, detail)
        return []
    done = [a for a in annotations if not (a.get("was_cancelled") or a.get("skipped"))]
    if not done:
        fields.origin.note("skipped task dropped", fields.line)
        return None
    chosen = [annotation for annotation in done if annotation.get("ground_truth")] or done
    first, *others = (_result_spans(annotation, fields) for annotation in chosen)
    if any(_marks(other) != _marks(first) for other in others):
        raise fields.origin.error(
            fields.line,
            f"task {shown(task.get('id'))} has {len(chosen)} annotations that disagree. "
            "Mark one as ground truth or delete the others, and export again.",
        )
    for _ in annotations[1:]:
        fields.origin.note("further annotation of a task passed over", fields.line)
    return first


def _result_spans(annotation: Record, fields: Fields) -> list[Span]:
    spans, targets = [], set()
    for item in fields.items(annotation.get("result"), "'result'"):
        result = fields.mapping(item, "a result")
        kind = str(result.get("type", "labels")).strip().lower()
        if kind == "labels":
            spans.append(fields.span(result.get("value")))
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


def _marks(spans: list[Span]) -> set[tuple[int, int, str]]:
    return {(span.start, span.end, label) for span in spans for label in span.labels}


def _text(data: Record, spans: list[Span], fields: Fields) -> str:
    """The export does not say which field was shown, so the quoted spans decide among several."""
    texts = {k: v for k, v in data.items() if isinstance(v, str) and k not in _BOOKKEEPING}
    if len(texts) > 1:
        quotes = [span.quote for span in spans[:20] if span.quote]
        texts = {k: v for k, v in texts.items() if all(q in v for q in quotes)} or texts
    if "text" in texts or (not texts and "text" in data):
        return fields.text(data["text"], "'text'")
    if len(texts) == 1 or (texts and not spans):
        return max(texts.values(), key=len)
    raise fields.origin.error(
        fields.line,
        f"cannot tell which of the fields {shown(list(data))} is the text. Name it 'text'.",
    )
