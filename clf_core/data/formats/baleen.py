"""Baleen's standoff JSON, as in re3d: entities.json marks the texts of documents.json."""

from collections.abc import Iterator

from clf_core.data.formats import jsonl
from clf_core.data.formats.fields import Record
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.sources import Source
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_TEXTS = ("documents.json", "documents.jsonl", "documents.json.gz", "documents.jsonl.gz")


def recognises(file: CorpusFile) -> bool:
    named = file.source.path.stem.lower() == "entities" and jsonl.is_json(file)
    return named and '"documentId"' in file.head and '"begin"' in file.head


def text_of(entities: Source) -> Source | None:
    return entities.beside(*_TEXTS)


def read(file: CorpusFile) -> Iterator[Document]:
    documents = file.partner(text_of(file.source), "documents.json beside it")
    texts: dict[str, tuple[str, list[RawSpan]]] = {}
    for line, value in jsonl.values(documents):
        record = Record(value, documents, line, "a document")
        if (name := _id(record, key := record.filled(("_id", "id")) or "_id")) in texts:
            raise record.wrong(key, "that of no other document")
        texts[name] = record.text("text"), []
    for line, value in jsonl.values(file):
        entity = Record(value, file, line, "an entity")
        if (name := _id(entity, "documentid")) not in texts:
            raise entity.wrong("documentid", f"the id of a text in {documents.source.path.name}")
        texts[name][1].append(entity.span({"text": entity.get("value"), **entity}, "entities"))
    return (offset_document(text, spans, file, name) for name, (text, spans) in texts.items())


def _id(record: Record, key: str) -> str:
    return str(record[key]) if type(record.get(key)) is int else record.text(key)
