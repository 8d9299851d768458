"""spaCy: `Doc.to_json()`, pairs for training, version 2's paragraphs, and DocBin (`.spacy`)."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from clf_core.data.formats.fields import NOT_MENTIONS, Fields, Record, first_key
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import UnrecognisedError, shown
from clf_core.data.formats.sources import check_expansion
from clf_core.data.formats.spans import offset_document
from clf_core.data.formats.tags import SentenceStart, TagDecoder, TokenRow, continues
from clf_core.text.document import Document

ZLIB_MAGIC = b"\x78\x9c"
_PIECE_BYTES = 1 << 14  # expands to at most 17 MB


def recognises(record: Record) -> bool:
    if "paragraphs" in record and "text" not in record:
        return True
    return "text" in record and ("ents" in record or isinstance(record.get("spans"), Mapping))


def as_record(value: object) -> object:
    """Training data is often written as pairs: a text, and its triples or {"entities": triples}."""
    match value:
        case [str(text), {"entities": entities} | ([*_] as entities)]:
            return {"text": text, "ents": entities}
        case [str(text), {"spans": spans}]:
            return {"text": text, "ents": [], "spans": spans}
    return value


def read(record: Record, fields: Fields) -> Document | list[Document]:
    if "paragraphs" in record and "text" not in record:
        return list(_paragraphs(record, fields))
    groups = record.get("spans")
    key = "ents" if "ents" in record else "entities"
    layers = {key: record.get(key)}
    for name, group in groups.items() if isinstance(groups, Mapping) else [("spans", groups)]:
        layers[f"spans.{name}" if name == key else str(name)] = group
    spans = [s for k in fields.origin.wanted(layers, layers) for s in fields.spans(layers, k)]
    text = fields.text(record.get("text"), "'text'")
    extra = fields.extra(record, "text", "spans", key, *NOT_MENTIONS)
    document = offset_document(text, spans, fields.origin, fields.group(record), extra)
    return document if first_key(layers, list(layers)) else document.unmarked()


def _paragraphs(record: Record, fields: Fields) -> Iterator[Document]:
    group = "" if record.get("id") is None else str(record["id"])
    for item in fields.items(record["paragraphs"], "'paragraphs'"):
        paragraph = fields.mapping(item, "a paragraph")
        sentences = [
            [fields.mapping(token, "a token") for token in fields.items(tokens, "'tokens'")]
            for sentence in fields.items(paragraph.get("sentences"), "'sentences'")
            for tokens in [fields.mapping(sentence, "a sentence").get("tokens")]
        ]
        tagged = any("ner" in token for tokens in sentences for token in tokens)
        if paragraph.get("raw") and (not sentences or (paragraph.get("entities") and not tagged)):
            text = fields.text(paragraph["raw"], "'raw'")
            whole = offset_document(text, fields.spans(paragraph, "entities"), fields.origin, group)
            yield whole.unmarked() if paragraph.get("entities") is None else whole
        else:
            decoder = TagDecoder(fields.origin, writes_outside=True)
            yield from decoder.sentences(_rows(sentences, group, fields))


def _rows(
    sentences: list[list[Record]], group: str, fields: Fields
) -> Iterator[TokenRow | SentenceStart]:
    yield SentenceStart(group)
    for tokens in sentences:
        tags = [fields.text(token.get("ner") or "-", "a token's 'ner'") for token in tokens]
        if tags and not continues(tags[0]):
            yield SentenceStart(group)
        for token, tag in zip(tokens, tags, strict=True):
            yield fields.text(token.get("orth"), "a token's 'orth'"), tag, fields.line


def _check_expansion(file: CorpusFile, content: bytes) -> None:
    """spaCy unpacks the file in one piece, whatever it expands to."""
    unpacker, size = zlib.decompressobj(), 0
    try:
        for start in range(0, len(content), _PIECE_BYTES):
            size += len(unpacker.decompress(content[start : start + _PIECE_BYTES]))
            check_expansion(file.name, len(content), size)
    except zlib.error as error:
        raise _damaged(file, error) from None


def docbin_values(file: CorpusFile) -> Iterator[object]:
    _check_expansion(file, content := file.source.whole())
    try:
        from spacy.tokens import DocBin
        from spacy.vocab import Vocab
    except ImportError:
        problem = "needs spaCy if it is a DocBin. Run: pip install 'clf-core[spacy]'"
        raise UnrecognisedError(file.name, None, problem) from None
    try:
        stored = DocBin().from_bytes(content)
        stored.user_data = []  # may hold anything, and is not needed
        for doc in stored.get_docs(Vocab()):
            groups = {name: _triples(group) for name, group in doc.spans.items()}
            ents = _triples(doc.ents) if doc.has_annotation("ENT_IOB") else None
            yield {"text": doc.text, "ents": ents, "spans": groups}
    except Exception as error:  # A damaged file surfaces as almost any kind of exception.
        raise _damaged(file, error) from None


def _triples(spans: Iterable[Any]) -> list[tuple[int, int, str]]:
    return [(span.start_char, span.end_char, span.label_) for span in spans]


def _damaged(file: CorpusFile, error: Exception) -> Exception:
    return file.error(None, f"is not a whole spaCy DocBin ({shown(str(error))}). Save it again.")
