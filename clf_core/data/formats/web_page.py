"""The text that a browser shows of HTML."""

import re

from clf_core.data.formats.files import CorpusFile

_PAGE = re.compile(rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html)[\s>]")
_XML_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']([\w-]+)""")
# The library runs these together, and lays a table out as a grid that mixes its cells' lines.
_BLOCK_TAG = re.compile(
    r"(?i)(</?)(?:table|caption|thead|tbody|tfoot|tr|td|th|center|dialog|dir|hgroup|listing|marquee"
    r"|noscript|search|form|fieldset|legend|label|button|select|optgroup|option|textarea|text|xmp)"
    r"(?=[\s/>])"
)
# XHTML may close these at once. As HTML they would stay open, and swallow the page.
_EMPTY_TAG = re.compile(r"(?i)<(?:title|script|style|iframe|noembed|noframes|template)\b[^<>]*/>")


def recognises(file: CorpusFile) -> bool:
    return bool(_PAGE.match(file.first_block))


def text_of(file: CorpusFile) -> str:
    content = file.source.whole()
    charset = declared_charset(content)
    return shown_text(file.decoded(content, charset) if charset else file.text())


def declared_charset(content: bytes) -> str | None:
    import turbohtml

    if (page := turbohtml.parse(content)).encoding_confidence == "certain":
        return page.encoding
    return found[1].decode() if (found := _XML_ENCODING.match(content)) else None


def shown_text(source: str) -> str:
    import turbohtml

    return turbohtml.parse(_BLOCK_TAG.sub(r"\1div", _EMPTY_TAG.sub("", source))).to_text()
