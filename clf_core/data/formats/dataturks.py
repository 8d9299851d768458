"""Dataturks: `content`, and in `annotation` each `label` with `points` whose ends are inclusive."""

from clf_core.data.formats.fields import Fields, Record
from clf_core.data.formats.spans import offset_document
from clf_core.text.document import Document


def recognises(record: Record) -> bool:
    return "content" in record and "annotation" in record and "text" not in record


def read(record: Record, fields: Fields) -> Document:
    spans = []
    for value in fields.items(record.get("annotation"), "'annotation'"):
        mark = fields.mapping(value, "an annotation")
        if not (points := fields.items(mark.get("points"), "'points'")):
            raise fields.wrong("'points'", mark.get("points"), "a list of places")
        for point in points:
            place = fields.mapping(point, "a point") | {"label": mark.get("label")}
            span = fields.span(place, "annotation")
            spans.append(span._replace(end=span.end + 1))
    text, group = fields.text(record.get("content"), "'content'"), fields.group(record)
    extra = fields.extra(record, "content", "annotation")
    document = offset_document(text, spans, fields.origin, group, extra)
    return document.unmarked() if record.get("annotation") is None else document
