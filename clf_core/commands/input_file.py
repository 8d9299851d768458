"""The options that say how to read a file, and the notes on how it was read."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from clf_core.corpus.document import Document, Note
from clf_core.support.errors import InputError

STANDARD_INPUT = Path("-")
File = Annotated[
    Path, typer.Argument(help="A corpus file, archive or folder; - is standard input.")
]
Format = Annotated[str | None, typer.Option(help="The format, if it is not to be recognised.")]
Encoding = Annotated[str | None, typer.Option(help="The text encoding, such as cp1252.")]
TagNames = Annotated[
    str | None,
    typer.Option(help="Names for integer tags: O,B-PER,I-PER,... or doccano's labels.json."),
]
TagColumn = Annotated[
    str | None, typer.Option(help="The column of tags to read: a heading, a key or a number.")
]


def read(
    file: Path,
    format: str | None,
    encoding: str | None,
    tag_names: str | None,
    tag_column: str | None,
    notes: list[Note],
    unmarked: bool = False,
    text_column: str | None = None,
) -> Iterator[Document]:
    """The records are read when they are asked for, but a wrong path is refused at once."""
    from clf_core.formats.reading import iter_documents
    from clf_core.formats.sources import locate, piped

    piping = file == STANDARD_INPUT
    if not piping:
        _refuse_own_output(file)
        if not (file.exists() or str(file).startswith("~")):
            with ExitStack() as stack:
                locate(file, stack)  # it may yet lead into a zip
    names = tag_names.split(",") if tag_names else None
    return iter_documents(
        piped("standard input", sys.stdin.buffer) if piping else file,
        format=format,
        encoding=encoding,
        tag_names=names,
        tag_column=tag_column,
        on_note=notes.append,
        unmarked=unmarked,
        text_column=text_column,
    )


def _refuse_own_output(file: Path) -> None:
    from clf_core.formats.sources import holds

    try:
        output = os.fstat(sys.stdout.fileno())
    except (OSError, ValueError):
        return  # the output is not a file
    if stat.S_ISREG(output.st_mode) and holds(file, output):
        raise InputError(file, None, "is or holds the output as well. Write the output elsewhere.")


def report(notes: list[Note]) -> None:
    from clf_core.formats.reading import summarise_notes

    for line in summarise_notes(notes):
        print(line, file=sys.stderr)
