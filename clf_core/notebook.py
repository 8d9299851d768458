"""What every notebook starts with, and how it speaks."""

import ast
import html
import re
from collections.abc import Mapping
from typing import Any

from IPython.display import Markdown, display

from clf_core.experiments.run import Run
from clf_core.settings import Settings
from clf_core.views.theme import use_theme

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
    run = Run(**{name: namespace[name] for name in [*names, *(cells[-1] if cells else ())]})
    use_theme(sample=run.suite.is_sample)
    if announce:
        _announce(run)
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
