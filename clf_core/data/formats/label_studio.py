"""Label Studio: tasks with `annotations` (JSON) or a row for each, and the labelling config."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import TextIO
from xml.etree import ElementTree

from clf_core.data.formats.agreement import Standing, annotation, task_of
from clf_core.data.formats.fields import Fields, Record, looks_like_spans
from clf_core.data.formats.origin import shown
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.data.formats.tags import UNTYPED_LABEL
from clf_core.data.formats.writing import Losses, to_json_line
from clf_core.text.document import Document, Note

_BOOKKEEPING = ("annotator", "annotation_id", "created_at", "updated_at", "lead_time")
_ADDRESS = re.compile(r"https?://\S+|(?:(?:s3|gs|azure-blob)://|/data/(?:upload|local-files)/).+")
_TEXT_FILE = re.compile(r"(?i)\.txt(?:\?|$)")
# In a config, `$name` stands for a field of the task. XML cannot hold the others.
_UNFIT_IN_LABEL = re.compile(r"\$(?=[\w\[\].{}])|[\x00-\x1f\ufffe\uffff]")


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


def read(record: Record, fields: Fields) -> list[Document]:
    if not isinstance(record.get("data"), Mapping):
        return _row(record, fields)
    data, task = fields.mapping(record["data"], "'data'"), task_of(record)
    listed = record.get("annotations", record.get("completions"))
    if "annotation" in record and "annotations" not in record:
        listed = [record["annotation"]]
    annotations: list[Document] = []
    for value in fields.items(listed, "'annotations'") or [{"skipped": True}]:
        work = fields.mapping(value, "an annotation")
        if work.get("was_cancelled") or work.get("skipped"):
            standing, spans = Standing.UNFINISHED, []
        else:
            standing = Standing.GROUND_TRUTH if work.get("ground_truth") else Standing.FINISHED
            spans = _result_spans(work, fields)
        document = _document(record, data, spans, fields)
        annotations.append(
            annotation(document, task, fields.origin, fields.line, standing, refuses_ties=True)
        )
    return annotations


def _row(row: Record, fields: Fields) -> list[Document]:
    keys = fields.origin.wanted((key for key in row if looks_like_spans(row[key])), row)
    spans = [span for key in keys for span in fields.spans(row, key)]
    document = _document(row, row, spans, fields)
    if not document.text:
        fields.origin.note("row without a text dropped", fields.line)
        return []
    standing = Standing.FINISHED if spans or row.get("annotation_id") else Standing.UNFINISHED
    origin, line = fields.origin, fields.line
    return [annotation(document, task_of(row), origin, line, standing, refuses_ties=True)]


def _document(task: Record, data: Record, spans: list[RawSpan], fields: Fields) -> Document:
    group = fields.group(data) or ("" if task.get("id") is None else str(task["id"]))
    key = fields.text_key(data, spans, ("id", *_BOOKKEEPING))
    text = fields.text(data[key], "'text'")
    # A text may be nothing but a link. Then a span quotes it, and it seldom names a text file.
    if _ADDRESS.fullmatch(text) and not any(span.quote and span.quote in text for span in spans):
        if spans or not text.startswith("http") or _TEXT_FILE.search(text):
            raise fields.origin.error(
                fields.line,
                f"the task holds the address {shown(text)} in place of its text, as it does under "
                f'valueType="url". Put the content of each file under {key!r}.',
            )
        fields.origin.note("text that is only an address kept", fields.line, shown(text))
    unread = [*_BOOKKEEPING, *(k for k in data if data[k] is None)] if data is task else []
    return offset_document(text, spans, fields.origin, group, fields.extra(data, key, *unread))


def _result_spans(work: Record, fields: Fields) -> list[RawSpan]:
    spans, targets = [], set()
    for item in fields.items(work.get("result"), "'result'"):
        result = fields.mapping(item, "a result")
        kind = str(result.get("type", "labels")).strip().lower()
        value = result.get("value")
        # Without offsets, a taxonomy classifies the whole text.
        if kind == "labels" or (kind == "taxonomy" and looks_like_spans([value])):
            if fields.origin.wanted(control := [str(result.get("from_name"))], control):
                spans.append(fields.span(value, "result"))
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


def write_label_studio(
    documents: Iterable[Document],
    stream: TextIO,
    on_note: Callable[[Note], None],
    *,
    predicted: bool = False,
    offered: Sequence[str] = (),
) -> str:
    """Write a JSON array and return its config, which has the labels `offered` and those used.

    Spans that were `predicted` are pre-annotations to correct. Others are finished annotations.
    """
    losses = Losses("Label Studio", on_note)
    labels = dict.fromkeys(_fit_label(label, losses) for label in offered)
    several = False
    stream.write("[\n")
    for record in losses.records(documents):
        spans = losses.plain_spans(record, held=["score"])
        result = [_region(span, n, record["text"], losses) for n, span in enumerate(spans, 1)]
        for region in result:
            labels |= dict.fromkeys(region["value"]["labels"])
            several |= len(region["value"]["labels"]) > 1
        task: Record = {"data": {"text": record["text"], **losses.own_keys(record)}}
        if predicted:
            task["predictions"] = [_prediction(result)]
        elif "spans" in record:
            task["annotations"] = [{"result": result}]
        stream.write("," * (losses.number > 1) + to_json_line(task))
    stream.write("]\n")
    if not labels:  # Label Studio refuses a config without one
        losses.once("no label occurs, so the config has one to rename", UNTYPED_LABEL)
    return _config(labels or [UNTYPED_LABEL], several)


def _region(span: Record, number: int, text: str, losses: Losses) -> Record:
    start, end = span["start"], span["end"]  # Label Studio too counts code points
    labels = [_fit_label(label, losses) for label in span["labels"]]
    region = {
        "id": f"clf-{losses.number}-{number}",
        "from_name": "label",
        "to_name": "text",
        "type": "labels",
        "value": {"start": start, "end": end, "text": text[start:end], "labels": labels},
    }
    if isinstance(span.get("score"), int | float):
        region["score"] = span["score"]
    elif "score" in span:
        losses.once("key of spans left out", "score")
    return region


def _prediction(result: list[Record]) -> Record:
    """Label Studio can sort tasks by `score`."""
    scores = [region["score"] for region in result if "score" in region]
    score = {"score": round(fmean(scores), 4)} if scores else {}
    return {"model_version": "clf", **score, "result": result}


def _fit_label(label: str, losses: Losses) -> str:
    fit = _UNFIT_IN_LABEL.sub("_", label)
    if fit != label:
        losses.once("label that Label Studio cannot hold changed", f"{label!a} to {fit!a}")
    return fit


def _config(labels: Iterable[str], several: bool) -> str:
    view = ElementTree.Element("View")
    choice = "multiple" if several else "single"
    control = ElementTree.SubElement(view, "Labels", name="label", toName="text", choice=choice)
    for label in sorted(labels):
        ElementTree.SubElement(control, "Label", value=label)
    ElementTree.SubElement(view, "Text", name="text", value="$text")
    ElementTree.indent(view)
    return ElementTree.tostring(view, encoding="unicode") + "\n"
