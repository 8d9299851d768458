"""XML as a tree whose elements know their lines. No entity is expanded and no DTD is opened."""

import io
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError, iterparse

from clf_core.data.formats.files import CorpusFile
from clf_core.support import limits

_COMMENT_OR_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(?:[\w.-]+:)?([^\W\d][\w.-]*)", re.DOTALL)
LINE = "#line"  # a name that no attribute can have


def root_name(file: CorpusFile) -> str:
    """In lower case, and empty for a file that does not start as XML does."""
    tags = _COMMENT_OR_TAG.finditer(file.head) if file.head.lstrip().startswith("<") else ()
    return next((tag[1].lower() for tag in tags if tag[1]), "")


def elements(file: CorpusFile) -> Iterator[Element]:
    """Each element as it ends, so the root comes last. Names come without their namespaces."""

    def new_element(tag: str, attributes: dict[str, str]) -> Element:
        named = {key.rpartition("}")[2].lower(): value for key, value in attributes.items()}
        named[LINE] = str(expat.CurrentLineNumber)
        return Element(tag.rpartition("}")[2], named)

    parser: Any = DefusedXMLParser(target=TreeBuilder(new_element), encoding="utf-8")
    content, expat, depth = io.BytesIO(file.text().encode(errors="replace")), parser.parser, 0
    try:
        for event, element in iterparse(content, ("start", "end"), parser):
            if (depth := depth + (1 if event == "start" else -1)) > limits.MAX_JSON_DEPTH:
                problem = f"the XML nests deeper than {limits.MAX_JSON_DEPTH} levels. Flatten it."
                raise file.error(line_of(element), problem)
            if event == "end":
                yield element
    except ParseError as error:
        problem = f"not valid XML: {str(error).partition(':')[0]}. Correct it, or export it again."
        raise file.error(error.position[0], problem) from None
    except DefusedXmlException:
        problem = "declares an XML entity. Write its text out in full."
        raise file.error(expat.CurrentLineNumber, problem) from None


def line_of(element: Element) -> int:
    return int(element.attrib[LINE])
