"""Typed records as highlighted text."""

from collections.abc import Iterable, Mapping
from typing import Any

from IPython.display import HTML

from clf_core.models.highlighting import record_html


def highlighted(records: Iterable[Mapping[str, Any]]) -> HTML:
    return HTML(f"<div>{''.join(map(record_html, records))}</div>")
