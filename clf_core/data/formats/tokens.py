"""Records of tokens: with a tag for each, as in Hugging Face, or with spans that count tokens."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from clf_core.data.formats.columns import holds_entities
from clf_core.data.formats.fields import Record, looks_like_spans
from clf_core.data.formats.spans import RawSpan, tokenised_document
from clf_core.data.formats.tags import TagDecoder
from clf_core.text.document import Document

TOKEN_KEYS = ("tokens", "words")
TAG_KEYS = (
    *("ner_tags", "fine_ner_tags", "ner", "named_entities", "ner_labels", "bio_tags"),
    *("labels", "tags", "label", "ne_coarse_lit"),
)


def has_tags(record: Record, tag_column: str | None = None) -> bool:
    if not (token_key := record.filled(TOKEN_KEYS)):
        return False
    if (tags := record.get(key := tag_column or _tag_key(record))) is None:
        # It is unannotated, unless some other field may hold the mentions.
        alone = record.layers == [token_key] and not tag_column
        empty = key in record and not any(map(looks_like_spans, record.values()))
        return "text" not in record and (alone or empty)
    if "text" not in record and tag_column is None:
        return True
    # Beside a text, tokens may be a mere extra, with the mentions given by offsets.
    return isinstance(tags, list | tuple) and bool(tags) and not looks_like_spans(tags)


def read_tags(record: Record) -> Iterator[Document]:
    origin, line, column = record.origin, record.line, record.origin.reading.tag_column
    tokens = record.tokens(record.filled(TOKEN_KEYS) or "tokens")
    key = column.lower() if column else _tag_key(record)
    lines, extra = [line] * len(tokens), record.extra("text", "spans", key, *record.layers)
    if record.get(key) is None and has_tags(record, column and key):
        yield tokenised_document(tokens, None, origin, lines, record.group, extra)
        return
    if key not in record.decoders:
        record.decoders[key] = TagDecoder(origin, key)
        rivals = [other for other in record if other != key and _holds_tags(record, other)]
        if not origin.one_column([key, *rivals], record, line):
            raise origin.missing_column(record)
    tags = [
        tag if isinstance(tag, str) else origin.name_of(record.integer(key, tag), key, line)
        for tag in record.listed(key)
    ]
    if len(tags) != len(tokens):
        problem = f"there are {len(tokens)} tokens but {len(tags)} tags in {key!r}"
        raise record.error(f"{problem}. Give each token one tag.")
    yield record.decoders[key].document(tokens, tags, lines, record.group, extra)


def _tag_key(record: Record) -> str:
    """Beside an empty `ner_tags`, `tags` are something else, such as parts of speech."""
    present = [key for key in TAG_KEYS if key in record]
    likely = [key for key in present if "ner" in key or record[key] is not None]
    return (*likely, *present, "ner_tags")[0]


def _holds_tags(record: Record, key: str) -> bool:
    if not isinstance(values := record[key], list | tuple) or key in TOKEN_KEYS:
        return False
    return key in TAG_KEYS or "ner" in key.split("_") or holds_entities(list(map(str, values)))


def is_afet(record: Record) -> bool:
    if "tokens" not in record or "mentions" in record:
        return "tokens" in record
    # Beside a text, `entities` and `spans` count characters; beside tags, they only repeat them.
    listed = "entities" in record or "spans" in record
    return listed and "text" not in record and not has_tags(record)


def is_dygie(record: Mapping[str, Any]) -> bool:
    marked = "ner" in record or "doc_key" in record
    return marked and "sentences" in record and "text" not in record


class _Spelling(NamedTuple):
    """Spans count tokens from the start of the record, even where it has several sentences."""

    tokens: str
    spans: tuple[str, ...]  # the first that the record fills is read
    inclusive: bool = False  # whether a span's end is its last token

    def read(self, record: Record) -> Iterator[Document]:
        key = record.origin.one_column([record.filled(self.spans) or self.spans[0]], record)
        group, extra = record.group, record.extra("text", self.tokens, *self.spans, *record.layers)
        sentences, layers, start = [record.get(self.tokens)], [record.get(key)], 0
        if self.tokens == "sentences":
            if any(record.listed("relations")):
                record.note("relation passed over", "all of this document's")
            sentences = record.listed(self.tokens)
            if len(layers := record.listed(key) or [None] * len(sentences)) != len(sentences):
                raise record.wrong(key, "a list for each sentence")
        for sentence, layer in zip(sentences, layers, strict=True):
            words, spans = record.tokens(self.tokens, sentence), record.spans(key, layer)
            if self.inclusive:
                spans = [s._replace(start=s.start - start, end=s.end - start + 1) for s in spans]
            # AFET's own files have empty spans, which are dropped with a note.
            elif key != "mentions" and any(span.start == span.end for span in spans):
                raise record.error(
                    "a span ends where it starts, so the ends seem to be inclusive. Add 1 to each, "
                    "or name the fields 'tokenized_text' and 'ner', as GLiNER does."
                )
            lines, start = [record.line] * len(words), start + len(words)
            document = tokenised_document(words, spans, record.origin, lines, group, extra)
            yield document.unmarked() if key and record.get(key) is None else document


AFET = _Spelling("tokens", ("mentions", "entities", "spans"))
GLINER = _Spelling("tokenized_text", ("ner",), inclusive=True)
DYGIE = _Spelling("sentences", ("ner",), inclusive=True)


def read_docred(record: Record) -> Iterator[Document]:
    """`sents` are lists of tokens, and `vertexSet` lists the mentions of each entity."""
    if record.get("sents") is None:
        raise record.wrong("sents", "a list")
    sentences = [record.tokens("sents", words) for words in record.listed("sents")]
    spans: list[list[RawSpan]] = [[] for _ in sentences]
    for entity in record.listed("vertexset"):
        for mention in record.parts("vertexset", "a mention", entity):
            if not 0 <= (number := mention.integer("sent_id")) < len(sentences):
                raise mention.wrong("sent_id", f"the place from 0 of one of {len(spans)} sentences")
            if len(place := mention.listed("pos")) != 2:
                raise mention.wrong("pos", "[start, end]")
            spans[number].append(record.span([*place, mention.get("type")], "vertexset"))
    if record.get("labels"):
        record.note("relation passed over", "all of this document's")
    record.setdefault("doc_id", record.get("title"))
    for words, marked in zip(sentences, spans, strict=True):
        lines = [record.line] * len(words)
        yield tokenised_document(words, marked, record.origin, lines, record.group)
