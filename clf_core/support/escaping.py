"""Keeping users' text as text in HTML."""

import html


def plain(text: object) -> str:
    """Escape for HTML and for plotly, which reads tags in labels and `$` as the start of TeX."""
    whole = str(text).encode(errors="replace").decode()  # half an emoji cannot be sent
    return html.escape(whole, quote=False).replace("$", "&#36;")
