"""Standoff annotation, which marks the text of another file.

- brat: NAME.ann holds the annotations of NAME.txt.
- XCES, as in MASC: `<struct type from to>` marks characters of a text file.
- Baleen's JSON, as in re3d: entities.json marks the texts of documents.json.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clf_core.data.formats import jsonl, xml_files
from clf_core.data.formats.fields import Record
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.sources import Source
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_BRAT_FOLDERS = ("", "../text/", "../texts/", "../txt/", "../")
_XCES_FOLDERS = ("", "../txtfiles/", "../text/", "../")
_BALEEN_TEXTS = ("documents.json", "documents.jsonl", "documents.json.gz", "documents.jsonl.gz")
_ID = re.compile(r"(?:[TREAMN][0-9]\S*|#\S*|\*)[\t ]", re.IGNORECASE)
_PIECE = r"[0-9]{1,12} +[0-9]{1,12}"
_ENTITY = re.compile(rf"\S+[\t ]+(\S+)[\t ]+({_PIECE}(?: *; *{_PIECE})*)(?:(?: *\t| )(.*))?")
_OTHER_KINDS = {
    "R": "relation",
    "*": "relation",
    "E": "event",
    "A": "attribute",
    "M": "attribute",
    "N": "normalisation",
    "#": "annotator's comment",
}


def without_texts(members: Sequence[Source], folder: Origin) -> list[Source]:
    """A text is read with the file that marks it, and so not by itself too."""
    unread = _unread_of_brat(members, folder)
    quiet = replace(folder.reading, on_note=lambda _: None)
    for member in members:
        file = CorpusFile(member, quiet)
        if file.suffix == ".xml" and (text := _xces_text(member)) and is_xces(file):
            unread.add(text.name)
        text = member.beside(*_BALEEN_TEXTS) if file.suffix in jsonl.SUFFIXES else None
        if text and is_baleen(file):
            unread.add(text.name)
    return [member for member in members if member.name not in unread]


def _text_file(file: CorpusFile, text: Source | None, where: str) -> CorpusFile:
    """The file with the text that `file` marks. `where` says how to supply a missing one."""
    if text is None:
        raise file.error(None, f"its text is missing. Put {where}.")
    return CorpusFile(text, file.reading)


def is_brat(file: CorpusFile) -> bool:
    first = file.head.lstrip().partition("\n")[0]
    return bool(re.match(r"T[0-9]+\t\S+ [0-9]+ [0-9]+[;\t]", first) or brat_annotation(file.source))


def brat_annotation(text: Source) -> Source | None:
    return _namesake(text, ("",), ".ann") if text.path.suffix.lower() == ".txt" else None


def brat_text(annotation: Source) -> Source | None:
    text = _namesake(annotation, _BRAT_FOLDERS, ".txt")
    return text if text and text.name != annotation.name else None


def _namesake(source: Source, folders: Sequence[str], suffix: str) -> Source | None:
    stem, endings = source.path.stem, (suffix, suffix.upper(), f"{suffix}.gz")
    return source.beside(*(folder + stem + ending for folder in folders for ending in endings))


def read_brat(file: CorpusFile) -> Iterator[Document]:
    if beside := brat_annotation(file.source):
        file = CorpusFile(beside, file.reading)
    stem = file.source.path.stem
    text = _text_file(file, brat_text(file.source), f"{stem}.txt beside it, or in a folder ../text")
    spans = [span for number, line in file.lines() if (span := _span(file, number, line.lstrip()))]
    yield offset_document(text.text(), spans, file, stem)


def _span(file: CorpusFile, number: int, line: str) -> RawSpan | None:
    if not line:
        return None
    if _ID.match(line) and (kind := _OTHER_KINDS.get(line[0].upper())):
        file.note(f"{kind} passed over", number)
        return None
    if not _ID.match(line) or (entity := _ENTITY.fullmatch(line)) is None:
        raise file.error(
            number,
            f"{shown(line)} is no brat annotation. An entity is T and a number, a tab, "
            "'Type start end', a tab and the text. Correct or remove the line.",
        )
    pieces = [(int(start), int(end)) for start, end in map(str.split, entity[2].split(";"))]
    quote = (entity[3] or "").rstrip("\t") or None
    return RawSpan(0, 0, (entity[1],), number, quote).moved_to(pieces)


def _unread_of_brat(sources: Sequence[Source], folder: Origin) -> set[str]:
    """The texts and, where several folders annotate them, all but the layer of entities."""
    layers: dict[str, list[Source]] = defaultdict(list)
    layers_of_text: dict[str, set[str]] = defaultdict(set)
    for source in (each for each in sources if each.path.suffix.lower() == ".ann"):
        layer = str(source.path.parent)
        layers[layer].append(source)
        if text := brat_text(source):
            layers_of_text[text.name].add(layer)
    rivalries = {tuple(sorted(rivals)) for rivals in layers_of_text.values() if len(rivals) > 1}
    passed_over: set[str] = set()
    for rivals in sorted(rivalries):
        valid = [layer for layer in rivals if _is_entity_layer(layers[layer], folder)]
        if len(valid) != 1:
            raise folder.error(
                None,
                f"holds {len(rivals)} layers of annotation for the same texts. "
                f"Read one of them: {', '.join(rivals)}.",
            )
        passed_over.update(layer for layer in rivals if layer not in valid)
    for layer in sorted(passed_over):
        Origin(layer, folder.reading).note("layer that is not entity annotation passed over")
    return {*layers_of_text, *(source.name for layer in passed_over for source in layers[layer])}


def _is_entity_layer(sources: list[Source], folder: Origin) -> bool:
    """Judged by the majority, so that one bad line is reported and does not hide a layer."""
    lines = (
        line for source in sources[:50] for _, line in CorpusFile(source, folder.reading).lines()
    )
    verdicts = [bool(_ID.match(line)) for line in lines if line.strip()]
    return 2 * sum(verdicts) > len(verdicts)


def is_xces(file: CorpusFile) -> bool:
    return xml_files.root_name(file) == "cesana"


def _xces_text(annotation: Source) -> Source | None:
    """NAME.txt, for NAME.xml or NAME-LAYER.xml."""
    names = annotation.path.stem, annotation.path.stem.rsplit("-", 1)[0]
    return annotation.beside(*(f"{folder}{name}.txt" for name in names for folder in _XCES_FOLDERS))


def read_xces(file: CorpusFile) -> Iterator[Document]:
    *_, root = xml_files.elements(file)
    name, spans = file.source.path.stem.rsplit("-", 1)[0], []
    text = _text_file(file, _xces_text(file.source), f"{name}.txt beside it, or in ../txtfiles")
    for element in root.iter("struct"):
        struct = Record(element.attrib, file, xml_files.line_of(element), "a struct")
        start, end = struct.integer("from"), struct.integer("to")
        spans.append(RawSpan(start, end, struct.labels("type", "type"), struct.line))
    yield offset_document(text.text(), spans, file, text.source.path.stem)


def is_baleen(file: CorpusFile) -> bool:
    named = file.source.path.stem.lower() == "entities" and jsonl.is_json(file)
    return named and '"documentId"' in file.head and '"begin"' in file.head


def read_baleen(file: CorpusFile) -> Iterator[Document]:
    documents = _text_file(file, file.source.beside(*_BALEEN_TEXTS), "documents.json beside it")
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
