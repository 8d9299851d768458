"""XML whose elements are the mentions: `<ENAMEX type="PERSON">`, TEI, or plain `<person>`."""

from collections.abc import Iterator
from itertools import count

from clf_core.data.formats import xml_files
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import UnrecognisedError
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.data.formats.xml_files import Element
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
    root = xml_files.parse(file)
    reader = _Reader(file, root)
    reader.outside(root, group="")
    marked = any(document.mentions for document in reader.documents)
    # With no mention in the text, what stands outside it may well be the annotation.
    if not marked and (reader.passed_over or not reader.documents):
        raise UnrecognisedError(
            file.name,
            None,
            "is XML other than BioC, and marks no mentions in its text. Mark them as in "
            "<s>Ask <person>Ann</person>.</s>, or export it as CoNLL or JSON Lines.",
        )
    for element in reader.passed_over:
        file.note("text outside the records passed over", element.line, element.name)
    yield from reader.documents


class _Reader:
    """Gathers text and spans. Each edge of a container ends a record."""

    def __init__(self, file: CorpusFile, root: Element) -> None:
        self.file = file
        self.documents: list[Document] = []
        self.passed_over: list[Element] = []
        tei = _name(root).startswith("tei")
        self.containers = _container_names(root) | (_TEI_BLOCKS if tei else set())
        self.styles = _TEI_STYLES if tei else set()
        self.numbers = count(1)
        self.pieces: list[str] = []
        self.length = 0
        self.spans: list[RawSpan] = []

    def outside(self, element: Element, group: str) -> None:
        """Looks for containers. What stands beside them, such as a DOCID, is not text."""
        if _name(element) in _HEADERS:
            return
        if _name(element) in _DOCUMENTS:
            group = self.file.counted_group(next(self.numbers))
        if _name(element) in self.containers:
            self._container(element, group)
        elif self._holds_container(element):
            if element.has_own_text:
                self.passed_over.append(element)
            for child in element.children:
                self.outside(child, group)
        elif any(each.has_own_text for each in element.walk()):
            self.passed_over.append(element)

    def _container(self, element: Element, group: str) -> None:
        self._end_record(group)
        # Among paragraphs, and with no text around it, a headline is one more of them.
        only_blocks = not element.has_own_text and any(map(self._holds_container, element.children))
        for part in element.content:
            if isinstance(part, str):
                self._add(part)
            elif self._holds_container(part) or (only_blocks and "type" not in part.attributes):
                self._container(part, group)
            else:
                self._inline(part)
        self._end_record(group)

    def _inline(self, element: Element) -> None:
        start, place = self.length, len(self.spans)
        for part in element.content:
            if isinstance(part, str):
                self._add(part)
            else:
                self._inline(part)
        if _name(element) in _BREAKS and not element.content:
            self._add("" if element.attributes.get("break") == "no" else "\n")
        elif _name(element) not in self.styles:
            label = element.attributes.get("type", "").strip() or element.name
            # Before those within it, so that on a shared span the outer label comes first.
            self.spans.insert(place, RawSpan(start, self.length, (label,), element.line))

    def _add(self, text: str) -> None:
        text = text if self.length else text.lstrip()
        self.pieces.append(text)
        self.length += len(text)

    def _end_record(self, group: str) -> None:
        text = "".join(self.pieces)
        if text:
            # Quoted, so that no other way of counting the offsets is tried.
            spans = [span._replace(quote=text[span.start : span.end]) for span in self.spans]
            mentions = offset_document(text, spans, self.file).mentions
            self.documents.append(Document(text.rstrip(), mentions, group))
        self.pieces, self.length, self.spans = [], 0, []

    def _holds_container(self, element: Element) -> bool:
        return any(_name(each) in self.containers for each in element.walk())


def _container_names(root: Element) -> set[str]:
    """The usual names; in a file without them, those of the outermost marked-up text."""
    if any(_name(element) in _CONTAINERS for element in root.walk()):
        return _CONTAINERS
    names, waiting = set(), [root]
    while waiting:
        element = waiting.pop()
        if element.has_own_text and element.children:
            names.add(_name(element))
        else:
            waiting += element.children
    return names


def _name(element: Element) -> str:
    return element.name.lower()
