"""AFET JSON: `tokens`, and `mentions` whose half-open offsets count tokens."""

from clf_core.corpus.document import Document
from clf_core.formats import tokens
from clf_core.formats.fields import Fields, Record, first_key
from clf_core.formats.mentions import tokenised_document

_SPAN_KEYS = ("mentions", "entities", "spans")


def recognises(record: Record) -> bool:
    if "tokens" not in record:
        return False
    # Beside a text, `entities` and `spans` count characters; beside tags, they only repeat them.
    bare = "text" not in record and not tokens.recognises(record)
    return "mentions" in record or (bare and first_key(record, _SPAN_KEYS) is not None)


def read(record: Record, fields: Fields) -> Document:
    words = fields.tokens(record.get("tokens"))
    keys = fields.origin.wanted([first_key(record, _SPAN_KEYS) or "mentions"], record)
    spans = [span for key in keys for span in fields.spans(record, key)]
    if keys != ["mentions"] and any(span.start == span.end for span in spans):
        raise fields.origin.error(
            fields.line,
            "a span ends where it starts, so the ends seem to be inclusive. Add 1 to each, or "
            "name the fields 'tokenized_text' and 'ner', as GLiNER does.",
        )
    lines = [fields.line] * len(words)
    return tokenised_document(words, spans, fields.origin, lines, fields.group(record))
