"""spaCy: `Doc.to_json()`, with `ents` and named groups of `spans`."""

from collections.abc import Mapping

from clf_core.corpus.document import Document
from clf_core.formats.fields import Fields, Record
from clf_core.formats.offsets import offset_document


def recognises(record: Record) -> bool:
    return "text" in record and ("ents" in record or isinstance(record.get("spans"), Mapping))


def as_record(value: object) -> object:
    """Training data is often written as pairs: [text, {"entities": [[start, end, label]]}]."""
    match value:
        case [str(text), {"entities": entities}]:
            return {"text": text, "ents": entities}
        case [str(text), {"spans": spans}]:
            return {"text": text, "ents": [], "spans": spans}
    return value


def read(record: Record, fields: Fields) -> Document:
    spans = fields.spans(record, "ents" if "ents" in record else "entities")
    if isinstance(groups := record.get("spans"), Mapping):
        spans += (span for key in groups for span in fields.spans(dict(groups), key))
    else:
        spans += fields.spans(record, "spans")
    text = fields.text(record.get("text"), "'text'")
    return offset_document(text, spans, fields.origin, fields.group(record))
