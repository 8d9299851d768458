"""DocRED JSON: `sents` of tokens, and in `vertexSet` the mentions of each entity."""

from clf_core.data.formats.fields import Fields, Record
from clf_core.data.formats.spans import RawSpan, tokenised_document
from clf_core.text.document import Document


def recognises(record: Record) -> bool:
    return "vertexset" in record and "sents" in record


def read(record: Record, fields: Fields) -> list[Document]:
    if record.get("sents") is None:
        raise fields.wrong("'sents'", None, "a list")
    sentences = [fields.tokens(words) for words in fields.items(record["sents"], "'sents'")]
    spans: list[list[RawSpan]] = [[] for _ in sentences]
    for entity in fields.items(record.get("vertexset"), "'vertexSet'"):
        for value in fields.items(entity, "an entity of 'vertexSet'"):
            mention = fields.mapping(value, "a mention")
            number = fields.integer(mention.get("sent_id"), "a mention's 'sent_id'")
            if not 0 <= number < len(sentences):
                rule = f"the place from 0 of one of the {len(sentences)} sentences"
                raise fields.wrong("a mention's 'sent_id'", number, rule)
            spans[number].append(_span(mention, fields))
    if record.get("labels"):
        fields.origin.note("relation passed over", fields.line, "all of this document's")
    group = fields.group({"doc_id": record.get("title"), **record})
    return [
        tokenised_document(words, marked, fields.origin, [fields.line] * len(words), group)
        for words, marked in zip(sentences, spans, strict=True)
    ]


def _span(mention: Record, fields: Fields) -> RawSpan:
    place = fields.items(mention.get("pos"), "a mention's 'pos'")
    if len(place) != 2:
        raise fields.wrong("a mention's 'pos'", mention.get("pos"), "[start, end]")
    return fields.span([*place, mention.get("type")], "vertexSet")
