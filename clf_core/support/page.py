"""One script that serves both as a widget and as a page that opens offline."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import NamedTuple, Self

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<noscript>This page draws with a script. In JupyterLab, press "Trust HTML" above.</noscript>
<div id="view"></div>
{below}
<script id="state" type="application/json">{state}</script>
<script type="module">{script}
const state = JSON.parse(document.getElementById("state").textContent);
render({{ model: detachedModel(state), el: document.getElementById("view") }});
</script>
</html>
"""


class Frontend(NamedTuple):
    """The script defines `render`, as anywidget calls it, and may use all that is in page.js."""

    script: str
    style: str

    @classmethod
    def read(cls, package: str, style: str, *scripts: str) -> Self:
        paths = [files(__package__) / "page.js", *(files(package) / name for name in scripts)]
        script = "\n".join(path.read_text(encoding="utf-8") for path in paths)
        css = (files(package) / style).read_text(encoding="utf-8")
        return cls(f"{script}\nexport default {{ render }};", css)

    def page(self, title: str, state: Mapping[str, object], below: str = "") -> str:
        """`state` stands for the widget's traits. `title` and `below` are HTML."""
        # With no "<" in it, nothing in the state can end the script element.
        inert = json.dumps(state).replace("<", "\\u003c")
        return _PAGE.format(title=title, state=inert, below=below, **self._asdict())
