"""spaCy: `Doc.to_json()`, pairs for training, version 2's paragraphs, and DocBin (`.spacy`)."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from clf_core.data.formats.fields import NOT_MENTIONS, Record
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.sources import check_expansion
from clf_core.data.formats.spans import offset_document
from clf_core.data.formats.tags import TagDecoder, TokenRow, continues
from clf_core.text.document import Document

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


def read(record: Record) -> Iterator[Document]:
    if "paragraphs" in record and "text" not in record:
        yield from _paragraphs(record)
        return
    groups, key = record.get("spans"), "ents" if "ents" in record else "entities"
    layers = {key: record.get(key)}
    for name, group in groups.items() if isinstance(groups, Mapping) else [("spans", groups)]:
        layers[f"spans.{name}" if name == key else str(name)] = group
    spans = [s for k in record.origin.wanted(layers, layers) for s in record.spans(k, layers[k])]
    document = record.document("text", spans, "spans", key, *NOT_MENTIONS)
    yield document.unmarked() if all(layer is None for layer in layers.values()) else document


def _paragraphs(record: Record) -> Iterator[Document]:
    for paragraph in record.parts("paragraphs", "a paragraph"):
        parts, entities = paragraph.parts("sentences", "a sentence"), paragraph.get("entities")
        sentences = [sentence.parts("tokens", "a token") for sentence in parts]
        tagged = any("ner" in token for tokens in sentences for token in tokens)
        if paragraph.get("raw") and (not sentences or (entities and not tagged)):
            spans = record.spans("entities", entities)
            whole = offset_document(paragraph.text("raw"), spans, record.origin, record.id)
            yield whole.unmarked() if entities is None else whole
        else:
            decoder = TagDecoder(record.origin, writes_outside=True)
            yield from decoder.sentences(_rows(sentences, record.id))


def _rows(sentences: list[list[Record]], group: str) -> Iterator[TokenRow]:
    yield group
    for tokens in sentences:
        tags = [token.text("ner") if token.get("ner") else "-" for token in tokens]
        if tags and not continues(tags[0]):
            yield group
        for token, tag in zip(tokens, tags, strict=True):
            yield token.text("orth"), tag, token.line


def docbin_records(file: CorpusFile) -> Iterator[object]:
    # spaCy unpacks the file in one piece, whatever it expands to.
    content, unpacker, size = file.source.whole(), zlib.decompressobj(), 0
    for start in range(0, len(content), _PIECE_BYTES):
        size += len(unpacker.decompress(content[start : start + _PIECE_BYTES]))
        check_expansion(file.name, len(content), size)
    try:
        from spacy.tokens import DocBin
        from spacy.vocab import Vocab
    except ImportError:
        problem = "needs spaCy if it is a DocBin. Run: pip install 'clf-core[spacy]'"
        raise file.refusal(problem) from None
    stored = DocBin().from_bytes(content)
    stored.user_data = []  # may hold anything, and is not needed
    for doc in stored.get_docs(Vocab()):
        groups = {name: _triples(group) for name, group in doc.spans.items()}
        ents = _triples(doc.ents) if doc.has_annotation("ENT_IOB") else None
        yield {"text": doc.text, "ents": ents, "spans": groups}


def _triples(spans: Iterable[Any]) -> list[tuple[int, int, str]]:
    return [(span.start_char, span.end_char, span.label_) for span in spans]
