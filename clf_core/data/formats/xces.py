"""XCES standoff, as in MASC: `<struct type from to>` marks characters of a text file."""

from collections.abc import Iterator

from clf_core.data.formats import xml_files
from clf_core.data.formats.fields import Fields
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.sources import Source
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_TEXT_FOLDERS = ("", "../txtfiles/", "../text/", "../")


def recognises(file: CorpusFile) -> bool:
    return xml_files.root_name(file) == "cesana"


def text_of(annotation: Source) -> Source | None:
    """NAME.txt, for NAME.xml or NAME-LAYER.xml."""
    stem = annotation.path.stem
    names = (
        f"{folder}{name}.txt" for name in (stem, stem.rsplit("-", 1)[0]) for folder in _TEXT_FOLDERS
    )
    return next(filter(None, map(annotation.neighbour, names)), None)


def read(file: CorpusFile) -> Iterator[Document]:
    root = xml_files.parse(file)
    if (source := text_of(file.source)) is None:
        name = file.source.path.stem.rsplit("-", 1)[0]
        raise file.error(
            None, f"its text is missing. Put {name}.txt beside it, or in a sibling 'txtfiles'."
        )
    spans = [_span(element, file) for element in root.walk() if element.name == "struct"]
    yield offset_document(CorpusFile(source, file.reading).text(), spans, file, source.path.stem)


def _span(struct: xml_files.Element, file: CorpusFile) -> RawSpan:
    fields, given = Fields(file, struct.line), struct.attributes
    start, end = (fields.integer(given.get(key), f"a struct's {key!r}") for key in ("from", "to"))
    return RawSpan(start, end, fields.labels(given.get("type"), "type"), struct.line)
