"""XML whose elements are the mentions: `<ENAMEX type="PERSON">`, TEI, or plain `<person>`."""

import io
from collections.abc import Iterator
from itertools import count
from xml.etree.ElementTree import Element

from clf_core.data.formats import xml_files
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_SUFFIXES = (".xml", ".tei", ".tml", ".sgm", ".sgml")
_PROSE_SUFFIXES = (".md", ".html", ".htm")
_CONTAINERS = {"s", "sent", "sentence", "p", "para", "paragraph", "text"}
_DOCUMENTS = {"doc", "document", "tei", "timeml"}
_HEADERS = {"teiheader", "header", "metadata"}
# These are layout in TEI alone: elsewhere `cell` or `figure` may well be a label.
_TEI_BLOCKS = {"div", "head", "ab", "lg", "l", "list", "item", "figure", "table", "row", "cell"}
_TEI_STYLES = {"hi", "emph", "q", "quote", "said", "foreign", "ref", "seg", "w", "pc", "c", "pb"}
_BREAKS = {"lb", "br"}


def recognises(file: CorpusFile) -> bool:
    root, head = xml_files.root_name(file), file.head.strip()
    if root in ("", "html", "svg"):
        return False
    if head.startswith("<?xml"):
        return True
    # A README or a text to tag may start with a tag too, and be no XML.
    closed = head.lower().endswith(f"</{root}>") and file.suffix not in _PROSE_SUFFIXES
    return not file.reading.unmarked and (closed or file.suffix in _SUFFIXES)


def read(file: CorpusFile) -> Iterator[Document]:
    *_, root = xml_files.elements(file)
    reader = _Reader(file, root)
    documents = list(reader.outside(root, group=""))
    # With no mention in the text, what stands outside it may well be the annotation.
    if not any(each.mentions for each in documents) and (reader.passed_over or not documents):
        raise file.refusal(
            "is XML other than BioC, and marks no mentions in its text. Mark them as in "
            "<s>Ask <person>Ann</person>.</s>, or export it as CoNLL or JSON Lines."
        )
    for element in reader.passed_over:
        file.note("text outside the records passed over", xml_files.line_of(element), element.tag)
    yield from documents


class _Reader:
    """Gathers text and spans. Each edge of a container ends a record."""

    def __init__(self, file: CorpusFile, root: Element) -> None:
        self.file, self.numbers = file, count(1)
        self.passed_over: list[Element] = []
        usual = any(element.tag.lower() in _CONTAINERS for element in root.iter())
        tei = root.tag.lower().startswith("tei")
        self.containers = _CONTAINERS if usual else _outermost_marked_up(root)
        self.containers = self.containers | _TEI_BLOCKS if tei else self.containers
        self.styles = _TEI_STYLES if tei else set()
        self.text = io.StringIO()
        self.spans: list[RawSpan] = []

    def outside(self, element: Element, group: str) -> Iterator[Document]:
        """Looks for containers. What stands beside them, such as a DOCID, is not text."""
        if (name := element.tag.lower()) in _HEADERS:
            return
        if name in _DOCUMENTS:
            group = self.file.counted_group(next(self.numbers))
        if name in self.containers:
            yield from self._container(element, group)
        elif self._holds_container(element):
            if _has_own_text(element):
                self.passed_over.append(element)
            for child in element:
                yield from self.outside(child, group)
        elif any(map(str.strip, element.itertext())):
            self.passed_over.append(element)

    def _container(self, element: Element, group: str) -> Iterator[Document]:
        yield from self._end_record(group)
        # Among paragraphs, and with no text around it, a headline is one more of them.
        only_blocks = not _has_own_text(element) and any(map(self._holds_container, element))
        self._add(element.text)
        for child in element:
            if self._holds_container(child) or (only_blocks and "type" not in child.attrib):
                yield from self._container(child, group)
            else:
                self._inline(child)
            self._add(child.tail)
        yield from self._end_record(group)

    def _inline(self, element: Element) -> None:
        start, place = self.text.tell(), len(self.spans)
        self._add(element.text)
        for child in element:
            self._inline(child)
            self._add(child.tail)
        if element.tag.lower() in _BREAKS and not (element.text or len(element)):
            self._add("" if element.get("break") == "no" else "\n")
        elif element.tag.lower() not in self.styles:
            label, line = element.get("type", "").strip() or element.tag, xml_files.line_of(element)
            # Before those within it, so that on a shared span the outer label comes first.
            self.spans.insert(place, RawSpan(start, self.text.tell(), (label,), line))

    def _add(self, text: str | None) -> None:
        if text:
            self.text.write(text if self.text.tell() else text.lstrip())

    def _end_record(self, group: str) -> Iterator[Document]:
        if text := self.text.getvalue():
            # Quoted, so that no other way of counting the offsets is tried.
            spans = [span._replace(quote=text[span.start : span.end]) for span in self.spans]
            yield Document(text.rstrip(), offset_document(text, spans, self.file).mentions, group)
        self.text, self.spans = io.StringIO(), []

    def _holds_container(self, element: Element) -> bool:
        return any(each.tag.lower() in self.containers for each in element.iter())


def _outermost_marked_up(element: Element) -> set[str]:
    """The names of the outermost elements that mix text and markup."""
    if len(element) and _has_own_text(element):
        return {element.tag.lower()}
    return set().union(*map(_outermost_marked_up, element))


def _has_own_text(element: Element) -> bool:
    return any(text and text.strip() for text in (element.text, *(each.tail for each in element)))
