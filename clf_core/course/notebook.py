"""What every notebook starts with, and how it shows prose, tagged text and files."""

import ast
import html
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from IPython.display import HTML, Markdown, display

from clf_core.course.run import Run
from clf_core.course.theme import STATIC_FIGURES, plain, use_theme
from clf_core.support.locations import NOTEBOOKS
from clf_core.support.progress import unattended
from clf_core.toolkit.predicting.highlighting import record_html
from clf_core.toolkit.settings import Settings

_PARAMETERS_CELL = "# Parameters"  # papermill starts the cell that it injects in the same way
_MARKDOWN_MARKS = re.compile(r"[][*_`$~|\\]")


def start(namespace: Mapping[str, Any], *, announce: bool = True) -> Run:
    """Validate the parameters cells, given the notebook's `globals()`, and open the run.

    papermill only warns of a misspelt name and passes `false` as a string; both are caught here.
    """
    cells = [
        _assigned_names(cell)
        for cell in namespace.get("In", ())
        if cell.startswith(_PARAMETERS_CELL)
    ]
    # A name misspelt in an earlier attempt lives on in the kernel, so only the last cell is strict.
    names = [name for cell in cells for name in cell if name in Settings.model_fields]
    given = {name: namespace[name] for name in [*names, *(cells[-1] if cells else ())]}
    run = Run(**Settings.parse(given).model_dump(exclude_defaults=True))
    use_theme(sample=run.suite.is_sample)
    if announce:
        _announce(run)
    # The cell that papermill injects is not stored, so the one above it may say otherwise.
    injected = (name for name in cells[-1] if name != "out") if unattended() and cells[1:] else ()
    if shown := ", ".join(code(f"{name} = {given[name]!r}") for name in injected):
        tell(f"These outputs were made with {shown}, in place of the values in the cell above.")
    return run


def _announce(run: Run) -> None:
    corpora = ", ".join(map(code, run.suite.corpora))
    tell(f"Suite {code(run.suite.name)}: {corpora}.")
    if run.suite.is_sample:
        tell(
            "> **These figures come from the sample.** It is small and model-written, so they show "
            'how the method works and are no evidence. For that, set `suite = "open"`.'
        )


def tell(markdown: str) -> None:
    """Show prose with computed figures in it. Pass users' names and text through `code`."""
    display(Markdown(markdown))


def code(text: object) -> str:
    """Text that Markdown, HTML and MathJax all leave as it is."""
    escaped = html.escape(" ".join(str(text).split()), quote=False)
    inert = _MARKDOWN_MARKS.sub(lambda mark: f"&#{ord(mark[0])};", escaped)
    return f"<code>{inert}</code>"


def _assigned_names(source: str) -> list[str]:
    try:
        statements = ast.parse(source).body
    except SyntaxError:  # an attempt that did not run
        return []
    return [
        target.id
        for statement in statements
        if isinstance(statement, ast.Assign)
        for target in statement.targets
        if isinstance(target, ast.Name)
    ]


def highlighted(records: Iterable[Mapping[str, Any]]) -> HTML:
    return HTML(f"<div>{''.join(map(record_html, records))}</div>")


def file_list(folder: Path, names: Iterable[str]) -> HTML:
    """Each file's path and size, with a link where JupyterLab can reach it from the notebook."""
    here = folder if unattended() else Path.cwd()  # `clf run` leaves the notebook in that folder
    served = here.parent if here == NOTEBOOKS else here  # `make lab` serves the whole project
    items = []
    for path in (folder / name for name in names):
        shown = f"<code>{plain(path.name if unattended() else path)}</code>"
        # The outputs that are stored with the project would link to files that a reader lacks.
        if path.is_relative_to(served) and not os.environ.get(STATIC_FIGURES):
            shown += f' <a href="{quote(Path(os.path.relpath(path, here)).as_posix())}">open</a>'
        items.append(f"<li>{shown} ({path.stat().st_size / 1000:,.0f} KB)</li>")
    return HTML(f"<ul>{''.join(items)}</ul>")
