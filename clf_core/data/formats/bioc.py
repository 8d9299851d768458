"""BioC, as JSON or XML: documents of passages, with offsets from the start of the document."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml.ElementTree import DefusedXMLParser

from clf_core.data.formats import xml_files
from clf_core.data.formats.fields import Fields, Record
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.support import limits
from clf_core.text.document import Document, Mention

_ELEMENT = re.compile(r"<(\w+)")
_PIECE_CHARACTERS = 1 << 16
# What each part holds, which also bounds the depth.
_CHILDREN = {
    "document": ("passage", "annotation", "relation"),
    "passage": ("sentence", "annotation", "relation"),
    "sentence": ("annotation", "relation"),
    "annotation": ("location",),
}


@dataclass
class _Piece:
    """A passage or a sentence that has a text."""

    offset: int
    text: str
    spans: list[RawSpan] = field(default_factory=list)


def recognises(record: Record) -> bool:
    passages = record.get("passages")
    return "text" not in record and isinstance(passages, list | tuple) and "entities" not in record


def read(record: Record, fields: Fields) -> Document:
    pieces: list[_Piece] = []
    loose: list[RawSpan] = []
    for part in _parts(record, fields):
        fields.note_relations(part)
        spans = list(_spans(part, fields))
        if part.get("text"):
            offset = fields.integer(part.get("offset"), "a passage's offset")
            pieces.append(_Piece(offset, fields.text(part["text"], "a passage's text"), spans))
        else:
            loose += spans
    pieces = sorted(pieces, key=lambda piece: piece.offset) or [_Piece(0, "")]
    offsets = [piece.offset for piece in pieces]
    for span in loose:
        piece = pieces[bisect_right(offsets, span.start) - 1]
        if span.start < piece.offset or not piece.text:
            problem = f"no passage has text at the offset {span.start}. Export it with the text."
            raise fields.origin.error(fields.line, problem)
        piece.spans.append(span)
    texts: list[str] = []
    mentions: list[Mention] = []
    length = 0
    for piece in pieces:
        # BioC's offsets may count bytes, so each piece is squared with its own text.
        spans = [span.moved_to(_moved(span.pieces, -piece.offset)) for span in piece.spans]
        gap = min(max(piece.offset - length, bool(length)), limits.MAX_GAP_CHARACTERS)
        shift, length = length + gap, length + gap + len(piece.text)
        texts += " " * gap, piece.text
        mentions += (
            replace(
                m, start=m.start + shift, end=m.end + shift, fragments=_moved(m.fragments, shift)
            )
            for m in offset_document(piece.text, spans, fields.origin).mentions
        )
    group = "" if record.get("id") is None else str(record["id"])
    return Document("".join(texts), tuple(mentions), group)


def _parts(document: Record, fields: Fields) -> Iterator[Record]:
    yield document
    for item in fields.items(document.get("passages"), "'passages'"):
        passage = fields.mapping(item, "a passage")
        sentences = fields.items(passage.get("sentences"), "'sentences'")
        yield passage
        for sentence in (fields.mapping(sentence, "a sentence") for sentence in sentences):
            # Some tools give the text in the passage and again in its sentences.
            yield sentence | {"text": None} if passage.get("text") else sentence


def _spans(part: Record, fields: Fields) -> Iterator[RawSpan]:
    for item in fields.items(part.get("annotations"), "'annotations'"):
        annotation = fields.mapping(item, "an annotation")
        places = []
        for value in fields.items(annotation.get("locations"), "'locations'"):
            location = fields.mapping(value, "a location")
            start = fields.integer(location.get("offset"), "a location's offset")
            if length := fields.integer(location.get("length"), "a location's length"):
                places.append((start, start + length))
        if not places:
            fields.origin.note("annotation without a place passed over", fields.line)
            continue
        infons = annotation.get("infons")
        infons = {str(k): v for k, v in infons.items()} if isinstance(infons, dict) else {}
        keys = fields.origin.wanted((key for key in infons if key.lower() == "type"), infons)
        labels = fields.labels(infons[keys[0]] if keys else None, "infons")
        # There is no rule for the quoted text of a mention in several places.
        quote = annotation.get("text") if len(places) == 1 else None
        quote = quote if isinstance(quote, str) and quote else None
        yield RawSpan(0, 0, labels, fields.line, quote).moved_to(sorted(places))


def _moved(pieces: tuple[tuple[int, int], ...], by: int) -> tuple[tuple[int, int], ...]:
    return tuple((start + by, end + by) for start, end in pieces)


def is_xml(file: CorpusFile) -> bool:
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


def xml_values(file: CorpusFile) -> Iterator[tuple[int, object]]:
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
