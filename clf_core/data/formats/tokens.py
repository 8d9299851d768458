"""A list of tokens and a list of tags in each record, as Hugging Face data sets have them."""

from clf_core.data.formats.fields import Fields, Record, first_key, layers_of, looks_like_spans
from clf_core.data.formats.spans import tokenised_document
from clf_core.data.formats.tags import TagDecoder, holds_entities
from clf_core.text.document import Document

TOKEN_KEYS = ("tokens", "words")
TAG_KEYS = (
    *("ner_tags", "fine_ner_tags", "ner", "named_entities", "ner_labels", "bio_tags"),
    *("labels", "tags", "label", "ne_coarse_lit"),
)


def recognises(record: Record, tag_column: str | None = None) -> bool:
    if (token_key := first_key(record, TOKEN_KEYS)) is None:
        return False
    if (tags := record.get(key := tag_column or _tag_key(record))) is None:
        # It is unannotated, unless some other field may hold the mentions.
        alone = layers_of(record) == [token_key] and not tag_column
        empty = key in record and not any(map(looks_like_spans, record.values()))
        return "text" not in record and (alone or empty)
    if "text" not in record and tag_column is None:
        return True
    # Beside a text, tokens may be a mere extra, with the mentions given by offsets.
    return isinstance(tags, list | tuple) and bool(tags) and not looks_like_spans(tags)


def read(record: Record, fields: Fields) -> Document:
    origin, line, column = fields.origin, fields.line, fields.origin.reading.tag_column
    tokens = fields.tokens(record.get(first_key(record, TOKEN_KEYS) or "tokens"))
    key = column.lower() if column else _tag_key(record)
    group, lines = fields.group(record), [line] * len(tokens)
    extra = fields.extra(record, "text", "spans", key, *layers_of(record))
    if record.get(key) is None and recognises(record, column and key):
        return tokenised_document(tokens, [], origin, lines, group, extra).unmarked()
    if key not in fields.decoders:
        fields.decoders[key] = TagDecoder(origin, key)
        rivals = [other for other in record if other != key and _holds_tags(record, other)]
        if origin.one_column([key, *rivals], record, line) is None:
            raise origin.missing_column(record)
    tags = [
        tag if isinstance(tag, str) else origin.name_of(fields.integer(tag, "a tag"), key, line)
        for tag in fields.items(record.get(key), repr(key))
    ]
    if len(tags) != len(tokens):
        problem = f"there are {len(tokens)} tokens but {len(tags)} tags in {key!r}"
        raise origin.error(line, f"{problem}. Give each token one tag.")
    return fields.decoders[key].document(tokens, tags, lines, group, extra)


def _tag_key(record: Record) -> str:
    """Beside an empty `ner_tags`, `tags` are something else, such as parts of speech."""
    present = [key for key in TAG_KEYS if key in record]
    likely = [key for key in present if "ner" in key or record[key] is not None]
    return (*likely, *present, "ner_tags")[0]


def _holds_tags(record: Record, key: str) -> bool:
    if not isinstance(values := record[key], list | tuple) or key in TOKEN_KEYS:
        return False
    return key in TAG_KEYS or "ner" in key.split("_") or holds_entities(list(map(str, values)))
