"""The text of a Word file. Elements go by their local names, which Strict Open XML shares."""

import re
from contextlib import ExitStack
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.sources import open_zip
from clf_core.support.limits import MAX_WORD_BYTES

_PARTS = ("header", "document", "diagrams/data", "footnotes", "endnotes", "comments", "footer")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Tab stops, what tracked changes took away, and the reading aids above words.
_UNSHOWN = ("pPr", "del", "moveFrom", "rt")


def text_of(file: CorpusFile) -> str:
    with ExitStack() as stack:
        archive = open_zip(file.source, stack)
        patterns = [rf"word/{name}\d*\.xml" for name in _PARTS]
        parts = [i for p in patterns for i in archive.infolist() if re.fullmatch(p, i.filename)]
        if sum(part.file_size for part in parts) > MAX_WORD_BYTES:
            problem = f"unpacks to over {MAX_WORD_BYTES:,} bytes, the limit for Word's text"
            raise file.error(None, f"{problem}. Split it, or save it as plain text.")
        return "".join(_text(fromstring(archive.read(part)), [], file) for part in parts).strip()


def _text(element: Element, boxes: list[str], file: CorpusFile) -> str:
    """`boxes` collects the text boxes of the paragraph around `element`, which follow it."""
    name = element.tag.rpartition("}")[2]
    children = [] if name in _UNSHOWN else list(element)
    if name == "AlternateContent":  # the same content, for newer and for older programs
        children = [child for child in children if "".join(child.itertext()).strip()][:1]
    elif name == "altChunk":
        file.note("embedded document passed over", None, "save the file in Word to include it")
    elif name == "p":
        boxes = []
    text = "".join(_text(child, boxes, file) for child in children)
    if name == "txbxContent":
        boxes.append(text)
        return ""
    if name == "p":
        return "".join([text, "\n\n", *boxes])
    return (element.text or "") if name == "t" else _CHARACTERS.get(name, text)
