"""A run folder as pages for a browser: `index.html`, and each executed notebook."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote, unquote

import pandas as pd
from nbconvert import HTMLExporter
from plotly.offline import get_plotlyjs

from clf_core.course.run import EXPORTS, Run, load_results
from clf_core.course.theme import PLOTLY_SCRIPT, plain
from clf_core.support.outputs import write_output

_EXPLORERS = {"errors.html": "Where does it go wrong?", "hierarchy.html": "Explore the hierarchy"}
_HIERARCHY = ("hierarchy.svg", "hierarchy.pdf", "hierarchy.json", "hierarchy.graphml")
FILES = ("index.html", PLOTLY_SCRIPT, *_EXPLORERS, *_HIERARCHY, *EXPORTS)
_START = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>
body { font: 15px/1.45 Helvetica, Arial, sans-serif; color: #222; max-width: 62em; margin: 2em auto;
  padding: 0 1em }
img { display: block; max-width: 100% }
div { overflow-x: auto }
table { border-collapse: collapse; font-size: 14px }
td, th { padding: 2px 8px; border-bottom: 1px solid #ddd; text-align: right }
tbody th, .parameters td { text-align: left; font-weight: normal }
</style>
"""


def write_report(run: Run, executed: Sequence[Path]) -> None:
    """The index shows all that is in the folder, also what earlier runs of other notebooks left."""
    exporter = HTMLExporter(require_js_url="data:,")  # only widgets need it, and none is stored
    write_output(run.folder / PLOTLY_SCRIPT, get_plotlyjs())
    pages = {path.stem for path in (*executed, *run.folder.glob("[0-9]*.html"))}
    for notebook in executed:
        page = re.sub(
            r'href="([^"/]+)\.ipynb"',
            lambda link: f'href="{link[1]}.html"' if unquote(link[1]) in pages else link[0],
            exporter.from_filename(str(notebook))[0],
        )
        write_output(notebook.with_suffix(".html"), page)
    write_output(run.folder / "index.html", _START + "\n".join(_index(run, sorted(pages))))


def _index(run: Run, notebooks: Sequence[str]) -> Iterator[str]:
    folder, parameters = run.folder, run.settings.model_dump(mode="json", exclude={"out"})
    results = load_results(file) if (file := folder / "results.json").exists() else {}

    def links(captions: dict[str, str]) -> list[str]:
        there = (name for name in captions if (folder / name).exists())
        return [f'<a href="{quote(name)}">{plain(captions[name])}</a>' for name in there]

    def figure(heading: str, picture: str, files: Sequence[str], table: str = "") -> Iterator[str]:
        if (folder / picture).exists():
            source = (
                f"data:image/svg+xml;base64,{b64encode((folder / picture).read_bytes()).decode()}"
            )
            yield f'<h2>{heading}</h2><img src="{source}" alt="{heading}"><div>{table}</div>'
            yield f"<p>{' · '.join(links({name: name for name in files}))}</p>"

    title = f"A run of the {plain(run.suite.name)} suite"
    yield f"<title>{title}</title><h1>{title}</h1>"
    yield f"<p>Corpora: {plain(', '.join(run.suite.corpora))}. <b>{plain(run.caveats)}</b></p>"
    if older := [name for name, own in results.items() if own.get("parameters") != parameters]:
        yield f"<p><b>Earlier runs, with other parameters, gave: {plain(', '.join(older))}.</b></p>"
    yield f"<p>{' · '.join(links(_EXPLORERS))}</p>"
    systems = pd.DataFrame(results.get("schemes", {}).get("systems"), dtype=float).T
    table = systems.to_html(float_format="{:.1f}".format, na_rep="", border=0)
    yield from figure("The typing systems compared", "comparison.svg", EXPORTS, table)
    yield from figure("The merged labels", "hierarchy.svg", _HIERARCHY)
    pages = links({f"{name}.html": name.replace("_", " ") for name in notebooks})
    yield f"<h2>The notebooks</h2><p>{'<br>'.join(pages)}</p>"
    yield "<h2>Parameters</h2><p>Those in bold differ from the defaults.</p>"
    yield "<table class=parameters>"
    changed = run.settings.model_dump(exclude_defaults=True)
    for name, value in parameters.items():
        shown = f"<b>{plain(value)}</b>" if name in changed else plain(value)
        yield f"<tr><th>{name}</th><td>{shown}</td></tr>"
    yield "</table></html>\n"
