"""`clf run`"""

from pathlib import Path
from typing import Annotated

import typer

from clf_core.support.errors import ClfError


def run(
    context: typer.Context,
    suite: Annotated[
        str | None, typer.Option(help="sample, open, wide, paper or a YAML file.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The run folder [default: runs/SUITE].")] = None,
    only: Annotated[str, typer.Option(help="Only these notebooks, such as 05,06.")] = "",
    notebooks: Annotated[Path | None, typer.Option(help="Run your own copies.")] = None,
) -> None:
    """Execute the notebooks. Set a parameter with -p NAME VALUE, as often as needed."""
    from clf_core.experiments.notebook_runner import run_notebooks

    parameters = _parameters(context.args, suite)
    if out:
        parameters["out"] = str(out)
    run_notebooks(parameters, [number for number in only.split(",") if number], notebooks)


def _parameters(words: list[str], suite: str | None) -> dict[str, str]:
    """Typer has no repeatable option of two values, so `-p NAME VALUE` is read here."""
    found = {} if suite is None else {"suite": suite}
    while words:
        word, *words = words
        if word in ("-p", "--parameter") and len(words) >= 2:
            name, found[name], *words = words
        elif not word.startswith("-") and "suite" not in found:
            found["suite"] = word
        else:
            raise ClfError(f"cannot use {word} here. A parameter is set with -p NAME VALUE.")
    return found
