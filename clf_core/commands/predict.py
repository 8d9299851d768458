"""`clf predict`"""

import sys
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from clf_core.commands.input_file import Encoding, File, Format, TagColumn, TagNames, read, report
from clf_core.corpus.document import Note


def predict(
    file: File,
    model: Annotated[
        Path | None, typer.Option(help="A saved model's folder [default: the shipped tagger].")
    ] = None,
    format: Format = None,
    encoding: Encoding = None,
    tag_names: TagNames = None,
    tag_column: TagColumn = None,
    device: Annotated[str, typer.Option(help="auto, cpu or cuda.")] = "auto",
    threshold: Annotated[
        float | None, typer.Option(help="Back off to the deepest type that is this probable.")
    ] = None,
    labels: Annotated[
        str | None,
        typer.Option(help="Answer in this corpus's labels, or only these types: person,location."),
    ] = None,
    find: Annotated[
        bool, typer.Option("--find", help="Find spans anew, in place of those that FILE marks.")
    ] = False,
    int8: Annotated[
        bool, typer.Option("--int8", help="Predict faster on a CPU, in 8-bit integers.")
    ] = False,
    nested: Annotated[
        bool, typer.Option("--nested", help="Also find the mentions inside others.")
    ] = False,
    fast: Annotated[
        bool, typer.Option("--fast", help="Use the shipped tagger's smaller, faster twin.")
    ] = False,
) -> None:
    """Give each span that FILE marks a type and a score. In plain text, find the spans first."""
    from clf_core.formats.writing import to_json_line

    notes: list[Note] = []
    documents = read(file, format, encoding, tag_names, tag_column, notes, unmarked=True)
    first = list(islice(documents, 1))  # a file that cannot be read is refused before torch loads
    from clf_core.models.predicting import predictions

    documents = chain(first, documents)
    for record in predictions(
        documents, model, device, find, threshold, labels, int8, nested, fast
    ):
        sys.stdout.write(to_json_line(record))
    report(notes)
