"""Text as a reader sees it: without HTML's markup, a quoted reply's `>`, or a word's division."""

import html
from array import array
from bisect import bisect_right

import regex

from clf_core.text.words import Words

# Only HTML's own elements, since <ann@example.org> and <Name> are text.
_INLINE = (
    "a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|o:p|q|s|small|span|strong|sub|sup|time|tt|u"
    "|wbr"
)
_BLOCK = (
    "address|article|aside|blockquote|body|br|button|caption|center|col|colgroup|dd|details|div|dl"
    "|dt|figcaption|figure|footer|form|h[1-6]|head|header|hr|html|iframe|img|input|label|li|link"
    "|main|meta|nav|ol|option|p|pre|script|section|select|style|summary|table|tbody|td|textarea"
    "|tfoot|th|thead|title|tr|ul"
)
_ATTRIBUTES = r"(?: \s [^<>=]*+ = [^<>]*+ | \s*+ /? ) >"
_TAGS = rf"""
    (?P<block> <(?P<code>script|style) {_ATTRIBUTES} (?: [^<]++ | <(?!/?(?P=code)) )*+ </(?P=code)>
             | <!doctype [^<>]*+ > | </?(?:{_BLOCK}) {_ATTRIBUTES} )
    | (?P<inline> </?(?:{_INLINE}) {_ATTRIBUTES} )"""
_REFERENCES_AND_QUOTES = r"""
    (?P<reference> & (?: [a-z][a-z0-9]{1,30} | \#[0-9]{1,7} | \#x[0-9a-f]{1,6} ) ; )
    | (?<![^\r\n]) (?: \h*+ > )++ [ ]?"""
_DIVISION = r"[-‐] (?<=(?P<head>\p{L}{2,40}).) \h*+ \r?\n [\h>]*+ (?=(?P<tail>\p{L}{2,40}))"
_MAY_DIVIDE = regex.compile(r"[-‐]\h*+\r?\n")
_WORD = regex.compile(r"\p{L}+")
_TAG = regex.compile(f"(?ix){_TAGS}")
_BUT_TAGS = regex.compile(f"(?ix){_REFERENCES_AND_QUOTES}|{_DIVISION}")
_MARKUP = regex.compile(f"(?ix){_TAGS}|{_REFERENCES_AND_QUOTES}|{_DIVISION}")


class Visible:
    """`text` is what is seen of `source`. The methods lead from its offsets back to `source`."""

    def __init__(self, source: str, *, keep_tags: bool = False) -> None:
        # Where each replacement starts and ends: in the text, and in the source.
        self._seen, self._source = array("q", [0]), array("q", [0])
        pieces = []
        words = set(_WORD.findall(source.lower()) if _MAY_DIVIDE.search(source) else ())
        has_any = words or ">" in source or ("&" in source and ";" in source)
        for found in (_BUT_TAGS if keep_tags else _MARKUP).finditer(source) if has_any else ():
            if (seen := _seen_of(found, words)) != found[0]:
                pieces += [source[self._source[-1] : found.start()], seen]
                start = self._seen[-1] + len(pieces[-2])
                self._seen.extend((start, start + len(seen)))
                self._source.extend(found.span())
        self.text = "".join([*pieces, source[self._source[-1] :]]) if pieces else source

    def start(self, offset: int) -> int:
        piece = bisect_right(self._seen, offset) - 1
        return self._source[piece] + (0 if piece % 2 else offset - self._seen[piece])

    def end(self, offset: int) -> int:
        piece = bisect_right(self._seen, offset - 1) - 1
        return self._source[piece + 1] if piece % 2 else self.start(offset - 1) + 1

    def in_source(self, words: Words, shift: int = 0) -> Words:
        """`words` are those of `text[shift:]`."""
        if len(self._seen) == 1 and not shift:
            return words
        starts = [self.start(shift + start) for start in words.starts]
        return Words(words.forms, starts, [self.end(shift + end) for end in words.ends])


def tags_in(text: str) -> set[int]:
    """The offsets that lie inside a tag."""
    tags = _TAG.finditer(text) if "<" in text else ()
    return {offset for tag in tags for offset in range(tag.start() + 1, tag.end())}


def _seen_of(markup: regex.Match[str], words: set[str]) -> str:
    if markup["head"]:  # The hyphen is the word's own, unless the text has the word without it.
        is_divided = (markup["head"] + markup["tail"]).lower() in words
        return "" if is_divided else markup[0].replace(">", "")
    if markup["reference"]:
        seen = html.unescape(markup[0])
        return markup[0] if len(seen) > 2 else seen  # of "&copyright;" it would read a part
    if markup.groupdict().get("block"):
        return "\u2029"
    # Two elements side by side, such as links, hold two words.
    before = markup.string[max(markup.start() - 1, 0) : markup.start()]
    return " " if before == ">" and not markup[0].startswith("</") else ""
