"""The `clf` command. Each subcommand imports what it needs, so that all of them start quickly."""

import io
import json
import os
import sys
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from clf_core.corpus.document import Document, Note
from clf_core.errors import ClfError

app = typer.Typer(
    help="Merge entity corpora whose labels disagree, and train one model over them all.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

File = Annotated[Path, typer.Argument(help="A corpus file, archive or folder.")]
Format = Annotated[str | None, typer.Option(help="The format, if it is not to be recognised.")]
Encoding = Annotated[str | None, typer.Option(help="The text encoding, such as cp1252.")]
TagNames = Annotated[str | None, typer.Option(help="Names for integer tags: O,B-PER,I-PER,...")]


class Output(StrEnum):
    JSONL = "jsonl"
    CONLL = "conll"


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def run(
    context: typer.Context,
    suite: Annotated[str | None, typer.Option(help="sample, open, paper or a YAML file.")] = None,
    out: Annotated[Path | None, typer.Option(help="The run folder [default: runs/SUITE].")] = None,
    only: Annotated[str, typer.Option(help="Only these notebooks, such as 05,06.")] = "",
    notebooks: Annotated[Path | None, typer.Option(help="Run your own copies.")] = None,
) -> None:
    """Execute the notebooks. Set a parameter with -p NAME VALUE, as often as needed."""
    from clf_core.runner import run_notebooks

    parameters = _parameters(context.args, suite)
    if out:
        parameters["out"] = str(out)
    run_notebooks(parameters, [number for number in only.split(",") if number], notebooks)


@app.command()
def convert(
    file: File,
    format: Format = None,
    encoding: Encoding = None,
    tag_names: TagNames = None,
    to: Annotated[Output, typer.Option(help="What to write.")] = Output.JSONL,
) -> None:
    """Write any supported corpus to standard output as JSON Lines or CoNLL."""
    from clf_core.corpus.writing import write_conll, write_jsonl

    notes: list[Note] = []
    documents = _read(file, format, encoding, tag_names, notes)
    if to is Output.CONLL:
        write_conll(documents, sys.stdout, notes.append)
    else:
        write_jsonl(documents, sys.stdout)
    _report(notes)


@app.command()
def predict(
    file: File,
    model: Annotated[
        Path | None, typer.Option(help="A saved model's folder [default: the shipped tagger].")
    ] = None,
    format: Format = None,
    encoding: Encoding = None,
    tag_names: TagNames = None,
    device: Annotated[str, typer.Option(help="auto, cpu or cuda.")] = "auto",
    threshold: Annotated[
        float | None, typer.Option(help="Back off to the deepest type that is this probable.")
    ] = None,
    labels: Annotated[str | None, typer.Option(help="Answer in this corpus's labels.")] = None,
    find: Annotated[
        bool, typer.Option("--find", help="Find spans anew, in place of those that FILE marks.")
    ] = False,
    int8: Annotated[
        bool, typer.Option("--int8", help="Predict faster on a CPU, in 8-bit integers.")
    ] = False,
) -> None:
    """Give each span that FILE marks a type and a score. In plain text, find the spans first."""
    from clf_core.corpus.writing import to_json_line

    notes: list[Note] = []
    documents = _read(file, format, encoding, tag_names, notes, unmarked=True)
    first = list(islice(documents, 1))  # a file that cannot be read is refused before torch loads
    from clf_core.models.predicting import predictions

    documents = chain(first, documents)
    for record in predictions(documents, model, device, find, threshold, labels, int8):
        sys.stdout.write(to_json_line(record))
    _report(notes)


@app.command("notebooks")
def copy_notebooks(
    folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path("notebooks"),
) -> None:
    """Copy the notebooks into a folder of your own."""
    from clf_core.runner import copy_notebooks

    copy_notebooks(folder)


@app.command()
def parameters() -> None:
    """List the parameters of the notebooks and of `clf run`."""
    from clf_core.settings import Settings

    for name, field in sorted(Settings.model_fields.items()):
        print(f"{name} = {json.dumps(field.default)}\n    {field.description}")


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


def _read(
    file: Path,
    format: str | None,
    encoding: str | None,
    tag_names: str | None,
    notes: list[Note],
    unmarked: bool = False,
) -> Iterator[Document]:
    from clf_core.corpus.reading import iter_documents

    names = tag_names.split(",") if tag_names else None
    return iter_documents(
        file,
        format=format,
        encoding=encoding,
        tag_names=names,
        on_note=notes.append,
        unmarked=unmarked,
    )


def _report(notes: list[Note]) -> None:
    from clf_core.corpus.reading import summarise_notes

    for line in summarise_notes(notes):
        print(line, file=sys.stderr)
