"""A record with typed spans, which a notebook shows as highlighted text."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from clf_core.corpus.document import encodable
from clf_core.support.escaping import plain

# Paul Tol's pale colours, made to stand behind black text. The type is always written out too.
_BACKGROUNDS = ("#BBCCEE", "#CCEEFF", "#CCDDAA", "#EEEEBB", "#FFCCCC", "#DDDDDD")
_MARK = "color:#222222;border-radius:4px;padding:2px 4px;box-decoration-break:clone"


class Tagged(dict[str, Any]):
    def _repr_html_(self) -> str:
        return record_html(self)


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
