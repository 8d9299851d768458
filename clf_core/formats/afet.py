"""AFET JSON: `tokens`, and `mentions` whose half-open offsets count tokens."""

from clf_core.corpus.document import Document
from clf_core.formats.fields import Fields, Record
from clf_core.formats.mentions import tokenised_document


def recognises(record: Record) -> bool:
    return "tokens" in record and "mentions" in record


def read(record: Record, fields: Fields) -> Document:
    tokens = fields.tokens(record.get("tokens"))
    spans, lines = fields.spans(record, "mentions"), [fields.line] * len(tokens)
    return tokenised_document(tokens, spans, fields.origin, lines, fields.group(record))
