"""`clf convert`"""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from clf_core.commands.input_file import Encoding, File, Format, TagColumn, TagNames, read, report
from clf_core.corpus.document import Note


class Output(StrEnum):
    JSONL = "jsonl"
    CONLL = "conll"


def convert(
    file: File,
    format: Format = None,
    encoding: Encoding = None,
    tag_names: TagNames = None,
    tag_column: TagColumn = None,
    to: Annotated[Output, typer.Option(help="What to write.")] = Output.JSONL,
) -> None:
    """Write any supported corpus to standard output as JSON Lines or CoNLL."""
    from clf_core.formats.writing import write_conll, write_jsonl

    notes: list[Note] = []
    documents = read(file, format, encoding, tag_names, tag_column, notes)
    if to is Output.CONLL:
        write_conll(documents, sys.stdout, notes.append)
    else:
        write_jsonl(documents, sys.stdout)
    report(notes)
