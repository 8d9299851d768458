"""A record with typed spans, which a notebook or a page shows as highlighted text."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from zlib import crc32

from clf_core.support.escaping import plain
from clf_core.text.document import encodable

# Paul Tol's pale colours, made to stand behind black text. The type is always written out too.
_BACKGROUNDS = ("#BBCCEE", "#CCEEFF", "#CCDDAA", "#EEEEBB", "#FFCCCC", "#DDDDDD")
_MARK = "color:#222222;border-radius:4px;padding:2px 4px;box-decoration-break:clone"
_PAGE_START = """<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Tagged text</title>
<style>
body { font-family: system-ui, sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em }
article { border-top: 1px solid #DDDDDD; overflow-wrap: anywhere }
header { color: #555555; font-size: small; margin-top: 1em }
</style>
"""


class Tagged(dict[str, Any]):
    def _repr_html_(self) -> str:
        return record_html(self)


def page_html(records: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """The pieces of a page that needs no other file. A record's other keys stand above it."""
    yield _PAGE_START
    for record in records:
        keys = (f"{key}: {value}" for key, value in record.items() if key not in ("text", "spans"))
        header = plain(" · ".join(keys))
        yield f"<article><header>{header}</header>{record_html(record)}</article>\n"


def record_html(record: Mapping[str, Any]) -> str:
    """The spans of one top node share a colour."""
    text, parts, done = record["text"], [], 0
    for span in sorted(record["spans"], key=lambda span: (span["start"], span["end"])):
        top = encodable(span["type"].lstrip("/").partition("/")[0])
        colour = _BACKGROUNDS[crc32(top.encode()) % len(_BACKGROUNDS)]
        # A span that overlaps the one before it is shown again in full, after it.
        parts.append(plain(text[done : span["start"]]))
        parts.append(
            f"<span style='background:{colour};{_MARK}'>"
            f"<b>{plain(text[span['start'] : span['end']])}</b> "
            f"<small>{plain(span['type'])} {span['score']:.2f}</small></span>"
        )
        done = max(done, span["end"])
    return (
        "<p class='tex2jax_ignore mathjax_ignore' style='line-height:2;white-space:pre-wrap'>"
        f"{''.join(parts)}{plain(text[done:])}</p>"
    )
