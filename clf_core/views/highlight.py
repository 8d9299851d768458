"""Typed records as highlighted text."""

from collections.abc import Iterable, Mapping
from typing import Any

from IPython.display import HTML

from clf_core.views.theme import INK, plain

_MARK = f"background:#DCEEF9;color:{INK};border-radius:4px;padding:2px 4px"


def highlighted(records: Iterable[Mapping[str, Any]]) -> HTML:
    lines = "".join(f"<p style='line-height:2'>{_line(record)}</p>" for record in records)
    return HTML(f"<div class='tex2jax_ignore mathjax_ignore'>{lines}</div>")


def _line(record: Mapping[str, Any]) -> str:
    text, parts, done = record["text"], [], 0
    for span in sorted(record["spans"], key=lambda span: (span["start"], span["end"])):
        # A span that overlaps the one before it is shown again in full, after it.
        parts.append(plain(text[done : span["start"]]))
        parts.append(
            f"<span style='{_MARK}'><b>{plain(text[span['start'] : span['end']])}</b> "
            f"<small>{plain(span['type'])} {span['score']:.2f}</small></span>"
        )
        done = max(done, span["end"])
    return "".join(parts) + plain(text[done:])
