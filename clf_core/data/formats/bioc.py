"""BioC, as JSON or XML: documents of passages, with offsets from the start of the document."""

from bisect import bisect_right
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from clf_core.data.formats import xml_files
from clf_core.data.formats.fields import Record
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.support import limits
from clf_core.text.document import Document, Mention

_LISTED = ("passage", "sentence", "annotation", "relation", "location")


def recognises(record: Record) -> bool:
    passages = record.get("passages")
    return "text" not in record and isinstance(passages, list | tuple) and "entities" not in record


def read(record: Record) -> Iterator[Document]:
    pieces: list[tuple[int, str, list[RawSpan]]] = []  # the parts that have a text, at its offset
    loose: list[RawSpan] = []
    for part in _parts(record):
        part.note_relations()
        if part.get("text"):
            pieces.append((part.integer("offset"), part.text("text"), list(_spans(part))))
        else:
            loose += _spans(part)
    pieces.sort(key=lambda piece: piece[0])
    for span in loose:
        if not (count := bisect_right(pieces, span.start, key=lambda piece: piece[0])):
            problem = f"no passage has text at the offset {span.start}. Export it with the text."
            raise record.error(problem)
        pieces[count - 1][2].append(span)
    texts: list[str] = []
    mentions: list[Mention] = []
    length = 0
    for offset, text, spans in pieces:
        # BioC's offsets may count bytes, so each piece is squared with its own text.
        spans = [s.moved_to([(a - offset, b - offset) for a, b in s.pieces]) for s in spans]
        gap = min(max(offset - length, bool(length)), limits.MAX_GAP_CHARACTERS)
        by, length = length + gap, length + gap + len(text)
        texts += " " * gap, text
        mentions += (m.shifted(by) for m in offset_document(text, spans, record.origin).mentions)
    yield Document("".join(texts), tuple(mentions), record.id)


def _parts(document: Record) -> Iterator[Record]:
    yield document
    for passage in document.parts("passages", "a passage"):
        yield passage
        for sentence in passage.parts("sentences", "a sentence"):
            if passage.get("text"):  # Some tools give the text there and again in its sentences.
                sentence["text"] = None
            yield sentence


def _spans(part: Record) -> Iterator[RawSpan]:
    for annotation in part.parts("annotations", "an annotation"):
        locations = annotation.parts("locations", "a location")
        extents = [(each.integer("offset"), each.integer("length")) for each in locations]
        if not (places := sorted((start, start + length) for start, length in extents if length)):
            part.note("annotation without a place passed over")
            continue
        infons = given if isinstance(given := annotation.get("infons"), dict) else {}
        names = {str(key): value for key, value in infons.items()}
        keys = part.origin.wanted((key for key in names if key.lower() == "type"), names)
        annotation["type"] = names[keys[0]] if keys else None
        # There is no rule for the quoted text of a mention in several places.
        quote = annotation.get("text") if len(places) == 1 else None
        quote = quote if isinstance(quote, str) and quote else None
        yield RawSpan(0, 0, annotation.labels("type", "infons"), part.line, quote).moved_to(places)


def is_xml(file: CorpusFile) -> bool:
    return xml_files.root_name(file) == "collection"


def xml_values(file: CorpusFile) -> Iterator[tuple[int, object]]:
    for element in xml_files.elements(file):
        if element.tag == "document":
            yield xml_files.line_of(element), _as_json(element)
            element.clear()  # so that the tree never holds the whole collection


def _as_json(element: Element) -> dict[str, object]:
    record: dict[str, object] = {k: v for k, v in element.items() if k != xml_files.LINE}
    record |= {child.tag: child.text for child in element if child.tag in ("id", "offset", "text")}
    record["infons"] = {infon.get("key"): infon.text for infon in element.findall("infon")}
    for name in {child.tag for child in element}.intersection(_LISTED):
        record[f"{name}s"] = list(map(_as_json, element.findall(name)))
    return {"passages": []} | record if element.tag == "document" else record
