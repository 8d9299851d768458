"""The options that say how to read a file, and the notes on how it was read."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from clf_core.corpus.document import Document, Note

File = Annotated[Path, typer.Argument(help="A corpus file, archive or folder.")]
Format = Annotated[str | None, typer.Option(help="The format, if it is not to be recognised.")]
Encoding = Annotated[str | None, typer.Option(help="The text encoding, such as cp1252.")]
TagNames = Annotated[str | None, typer.Option(help="Names for integer tags: O,B-PER,I-PER,...")]


def read(
    file: Path,
    format: str | None,
    encoding: str | None,
    tag_names: str | None,
    notes: list[Note],
    unmarked: bool = False,
) -> Iterator[Document]:
    from clf_core.formats.reading import iter_documents

    names = tag_names.split(",") if tag_names else None
    return iter_documents(
        file,
        format=format,
        encoding=encoding,
        tag_names=names,
        on_note=notes.append,
        unmarked=unmarked,
    )


def report(notes: list[Note]) -> None:
    from clf_core.formats.reading import summarise_notes

    for line in summarise_notes(notes):
        print(line, file=sys.stderr)
