"""The `clf` command: its subcommands, and how it reports a fault."""

import io
import os
import sys

import typer

from clf_core.commands.convert import convert
from clf_core.commands.evaluate import evaluate
from clf_core.commands.notebooks import notebooks
from clf_core.commands.parameters import parameters
from clf_core.commands.predict import predict
from clf_core.commands.run import run
from clf_core.commands.train import train
from clf_core.support.errors import ClfError

app = typer.Typer(
    help="Merge entity corpora whose labels disagree, and train one model over them all.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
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
