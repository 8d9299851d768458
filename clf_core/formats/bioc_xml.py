"""The documents of a BioC XML file, as the records that BioC's JSON would hold."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml.ElementTree import DefusedXMLParser

from clf_core.formats import xml_files
from clf_core.formats.files import CorpusFile

_ELEMENT = re.compile(r"<(\w+)")
_PIECE_CHARACTERS = 1 << 16
# What each part holds, which also bounds the depth.
_CHILDREN = {
    "document": ("passage", "annotation", "relation"),
    "passage": ("sentence", "annotation", "relation"),
    "sentence": ("annotation", "relation"),
    "annotation": ("location",),
}


def recognises(file: CorpusFile) -> bool:
    root = file.head.lstrip().startswith("<") and _ELEMENT.search(file.head)
    return bool(root and root[1] == "collection")


class _Documents(TreeBuilder):
    """Hands over each document as it ends, so that the tree never holds the whole collection."""

    def __init__(self) -> None:
        super().__init__()
        self.finished: list[tuple[int, object]] = []
        self.line = 1
        # It refuses entities, and opens no DTD.
        self.parser: Any = DefusedXMLParser(target=self)

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        if tag == "document":
            self.line = self.parser.parser.CurrentLineNumber
        return super().start(tag, attrs)

    def end(self, tag: str, /) -> Element:
        element = super().end(tag)
        if tag == "document":
            self.finished.append((self.line, _record(element)))
            element.clear()
        return element


def values(file: CorpusFile) -> Iterator[tuple[int, object]]:
    text, documents = file.text(), _Documents()
    with xml_files.explaining(file, documents.parser):
        for start in range(0, len(text), _PIECE_CHARACTERS):
            documents.parser.feed(text[start : start + _PIECE_CHARACTERS])
            yield from documents.finished
            documents.finished.clear()
        documents.parser.close()
        yield from documents.finished


def _record(element: Element) -> dict[str, object]:
    record: dict[str, object] = {**element.attrib}
    record |= {child.tag: child.text for child in element if child.tag in ("id", "offset", "text")}
    record["infons"] = {infon.get("key"): infon.text for infon in element.iterfind("infon")}
    for name in _CHILDREN.get(element.tag, ()):
        record[f"{name}s"] = list(map(_record, element.iterfind(name)))
    return record
