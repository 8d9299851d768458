"""GLiNER JSON: `tokenized_text`, and `ner` triples whose end is the mention's last token."""

from clf_core.corpus.document import Document
from clf_core.formats.fields import Fields, Record
from clf_core.formats.mentions import tokenised_document


def recognises(record: Record) -> bool:
    return "tokenized_text" in record and "ner" in record and "spans" not in record


def read(record: Record, fields: Fields) -> Document:
    tokens = fields.tokens(record.get("tokenized_text"))
    spans = [span._replace(end=span.end + 1) for span in fields.spans(record, "ner")]
    lines = [fields.line] * len(tokens)
    return tokenised_document(tokens, spans, fields.origin, lines, fields.group(record))
