"""The `clf` command: the course's subcommands and the toolkit's, and how a fault is reported."""

import io
import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

import clf_core
from clf_core.support.errors import ClfError
from clf_core.toolkit.commands import convert, evaluate, predict, train
from clf_core.toolkit.settings import Settings, split_parameters

app = typer.Typer(
    help="Merge entity corpora whose labels disagree, and train one model over them all.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"clf {clf_core.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None: ...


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
    from clf_core.course.runner import run_notebooks

    run_notebooks(
        run_parameters(context.args, suite, out),
        [number for number in only.split(",") if number],
        notebooks,
    )


def run_parameters(words: list[str], suite: str | None, out: Path | None) -> dict[str, str]:
    """The one word that is no option may name the suite."""
    others, given = split_parameters(words)
    if len(others) > (not suite and "suite" not in given):
        raise ClfError(f"cannot use {others[-1]} here. A parameter is set with -p NAME VALUE.")
    named = {"suite": next(iter(others), suite), "out": out}
    return given | {name: str(value) for name, value in named.items() if value}


def notebooks(
    folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path("notebooks"),
    without_answers: Annotated[
        bool,
        typer.Option("--without-answers", help="Leave out the exercises' answers, for a class."),
    ] = False,
) -> None:
    """Copy the notebooks into a folder of your own."""
    from clf_core.course.runner import copy_notebooks

    copy_notebooks(folder, answers=not without_answers)


def parameters() -> None:
    """List the parameters of the notebooks and of `clf run`."""
    for name, field in sorted(Settings.model_fields.items()):
        print(f"{name} = {json.dumps(field.default)}\n    {field.description}")


app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(run)
app.command(context_settings={"ignore_unknown_options": True})(train)
for command in evaluate, predict, convert, notebooks, parameters:
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except (ClfError, OSError) as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit flushes it again
        if not isinstance(error, BrokenPipeError):
            remedy = "" if isinstance(error, ClfError) else ". Check the path and the free space."
            print(f"clf: {error}{remedy}", file=sys.stderr)
        sys.exit(1)
