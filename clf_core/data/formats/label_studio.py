"""Label Studio: tasks with `annotations` (JSON) or a row for each, and the labelling config."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import TextIO
from xml.etree import ElementTree

from clf_core.data.formats.agreement import Standing
from clf_core.data.formats.fields import Record, looks_like_spans
from clf_core.data.formats.origin import shown
from clf_core.data.formats.spans import RawSpan
from clf_core.data.formats.tags import UNTYPED_LABEL
from clf_core.data.formats.writing import Json, Losses, to_json_line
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


def read(record: Record) -> Iterator[Document]:
    work = _task(record) if isinstance(record.get("data"), Mapping) else _row(record)
    return record.annotations(work, refuses_ties=True)


def _task(task: Record) -> Iterator[tuple[Document, Standing]]:
    data = task.part(task["data"], "the data")
    key = next((key for key in ("annotations", "annotation") if key in task), "completions")
    listed = [task[key]] if key == "annotation" else task.get(key)
    for work in task.parts(key, "an annotation", task.listed(key, listed) or [{"skipped": True}]):
        if work.get("was_cancelled") or work.get("skipped"):
            yield _document(task, data, []), Standing.UNFINISHED
        else:
            standing = Standing.GROUND_TRUTH if work.get("ground_truth") else Standing.FINISHED
            yield _document(task, data, _result_spans(task, work)), standing


def _row(row: Record) -> Iterator[tuple[Document, Standing]]:
    keys = row.origin.wanted((key for key in row if looks_like_spans(row[key])), row)
    spans = [span for key in keys for span in row.spans(key)]
    document = _document(row, row, spans, *_BOOKKEEPING, *(k for k in row if row[k] is None))
    if not document.text:
        row.note("row without a text dropped")
    else:
        finished = spans or row.get("annotation_id")
        yield document, Standing.FINISHED if finished else Standing.UNFINISHED


def _document(task: Record, data: Record, spans: list[RawSpan], *unread: str) -> Document:
    text = data.text(key := data.text_key(spans, ("id", *_BOOKKEEPING)))
    # A text may be nothing but a link. Then a span quotes it, and it seldom names a text file.
    if _ADDRESS.fullmatch(text) and not any(span.quote and span.quote in text for span in spans):
        if spans or not text.startswith("http") or _TEXT_FILE.search(text):
            raise task.error(
                f"the task holds the address {shown(text)} in place of its text, as it does under "
                f'valueType="url". Put the content of each file under {key!r}.'
            )
        task.note("text that is only an address kept", shown(text))
    return replace(data.document(key, spans, *unread), group=data.group or task.id)


def _result_spans(task: Record, work: Record) -> list[RawSpan]:
    spans, targets = [], set()
    for result in work.parts("result", "a result"):
        kind, value = str(result.get("type", "labels")).strip().lower(), result.get("value")
        # Without offsets, a taxonomy classifies the whole text.
        if kind == "labels" or (kind == "taxonomy" and looks_like_spans([value])):
            if task.origin.wanted(control := [str(result.get("from_name"))], control):
                spans.append(task.span(value, "result"))
                targets.add(str(result.get("to_name")))
        elif kind.endswith("labels"):
            raise result.wrong("type", "'labels' on a <Text>, which has offsets")
        else:
            task.note("result that marks no mention passed over", shown(kind))
    if len(targets) > 1:
        problem = f"the task labels several texts, {shown(sorted(targets))}"
        raise task.error(f"{problem}. Export one text a task.")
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
        task: Json = {"data": {"text": record["text"], **losses.own_keys(record)}}
        if predicted:
            task["predictions"] = [_prediction(result)]
        elif "spans" in record:
            task["annotations"] = [{"result": result}]
        stream.write("," * (losses.number > 1) + to_json_line(task))
    stream.write("]\n")
    if not labels:  # Label Studio refuses a config without one
        losses.once("no label occurs, so the config has one to rename", UNTYPED_LABEL)
    return _config(labels or [UNTYPED_LABEL], several)


def _region(span: Json, number: int, text: str, losses: Losses) -> Json:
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


def _prediction(result: list[Json]) -> Json:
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
