"""XCES standoff, as in MASC: `<struct type from to>` marks characters of a text file."""

from collections.abc import Iterator

from clf_core.data.formats import xml_files
from clf_core.data.formats.fields import Record
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.sources import Source
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_TEXT_FOLDERS = ("", "../txtfiles/", "../text/", "../")


def recognises(file: CorpusFile) -> bool:
    return xml_files.root_name(file) == "cesana"


def text_of(annotation: Source) -> Source | None:
    """NAME.txt, for NAME.xml or NAME-LAYER.xml."""
    names = annotation.path.stem, annotation.path.stem.rsplit("-", 1)[0]
    return annotation.beside(*(f"{folder}{name}.txt" for name in names for folder in _TEXT_FOLDERS))


def read(file: CorpusFile) -> Iterator[Document]:
    *_, root = xml_files.elements(file)
    name, spans = file.source.path.stem.rsplit("-", 1)[0], []
    text = file.partner(text_of(file.source), f"{name}.txt beside it, or in ../txtfiles")
    for element in root.iter("struct"):
        struct = Record(element.attrib, file, xml_files.line_of(element), "a struct")
        start, end = struct.integer("from"), struct.integer("to")
        spans.append(RawSpan(start, end, struct.labels("type", "type"), struct.line))
    yield offset_document(text.text(), spans, file, text.source.path.stem)
