"""Baleen's standoff JSON, as in re3d: entities.json marks the texts of documents.json."""

from collections.abc import Iterator

from clf_core.data.formats import jsonl
from clf_core.data.formats.fields import Fields, Record, first_key
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.sources import Source
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_TEXTS = ("documents.json", "documents.jsonl", "documents.json.gz", "documents.jsonl.gz")


def recognises(file: CorpusFile) -> bool:
    named = file.source.path.stem.lower() == "entities" and jsonl.is_json(file)
    return named and '"documentId"' in file.head and '"begin"' in file.head


def text_of(entities: Source) -> Source | None:
    return next(filter(None, map(entities.neighbour, _TEXTS)), None)


def read(file: CorpusFile) -> Iterator[Document]:
    if (source := text_of(file.source)) is None:
        raise file.error(None, "its texts are missing. Put documents.json beside it.")
    texts = _texts(CorpusFile(source, file.reading))
    spans: dict[str, list[RawSpan]] = {name: [] for name in texts}
    for line, value in jsonl.values(file):
        fields = Fields(file, line)
        entity = fields.mapping(value, "an entity")
        if (name := _id(entity, ("documentid",), fields)) not in texts:
            raise fields.wrong("'documentId'", name, f"the id of a text in {source.path.name}")
        spans[name].append(fields.span({"text": entity.get("value"), **entity}, "entities"))
    for name, text in texts.items():
        yield offset_document(text, spans[name], file, name)


def _texts(file: CorpusFile) -> dict[str, str]:
    texts: dict[str, str] = {}
    for line, value in jsonl.values(file):
        fields = Fields(file, line)
        record = fields.mapping(value, "a document")
        if (name := _id(record, ("_id", "id"), fields)) in texts:
            raise fields.wrong("a document's id", name, "that of no other document")
        texts[name] = fields.text(record.get("text"), "'text'")
    return texts


def _id(record: Record, keys: tuple[str, ...], fields: Fields) -> str:
    value = record.get(first_key(record, keys) or "")
    return str(value) if type(value) is int else fields.text(value, "the document's id")
