"""The commands for engineers. Each imports what it needs when called, so that all start quickly."""

import json
import os
import shlex
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import chain, groupby, islice, repeat, tee
from pathlib import Path
from typing import Annotated, Any

import typer

from clf_core.data.formats.origin import Notes, placed_within
from clf_core.support.errors import ClfError, InputError
from clf_core.support.outputs import refuse_inputs, write_output
from clf_core.support.progress import progress_bar
from clf_core.text.document import Document, PlainText, Unmarked
from clf_core.toolkit.settings import Settings, split_parameters

STANDARD_INPUT = Path("-")
File = Annotated[
    Path, typer.Argument(help="A corpus file, archive or folder; - is standard input.")
]
Format = Annotated[str | None, typer.Option(help="The input's format [default: recognised].")]
Encoding = Annotated[str | None, typer.Option(help="The text encoding, such as cp1252.")]
TagNames = Annotated[
    str | None,
    typer.Option(help="Names for integer tags: O,B-PER,I-PER,... or doccano's labels.json."),
]
TagColumn = Annotated[
    str | None, typer.Option(help="The column of tags to read: a heading, a key or a number.")
]
LabelConfig = Annotated[
    Path | None,
    typer.Option(help="A file for Label Studio's labelling config [default: standard error]."),
]
Names = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="A list of names, or a table of label and name."),
]
Patterns = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="A table of label and pattern, a regular expression."),
]


def read(
    file: Path,
    format: str | None,
    encoding: str | None,
    tag_names: str | None,
    tag_column: str | None,
    notes: Notes,
    **options: Any,
) -> Iterator[Document]:
    """The records are read when they are asked for, but a wrong path is refused at once."""
    from clf_core.data.formats.reading import iter_documents
    from clf_core.data.formats.sources import locate, piped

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
        **options,
    )


def _refuse_own_output(file: Path) -> None:
    from clf_core.data.formats.sources import holds

    try:
        output = os.fstat(sys.stdout.fileno())
    except (OSError, ValueError):
        return  # the output is not a file
    if stat.S_ISREG(output.st_mode) and holds(file, output):
        raise InputError(file, None, "is or holds the output as well. Write the output elsewhere.")


def report(notes: Notes) -> None:
    for line in notes.lines():
        print(line, file=sys.stderr)


def check_config(config: Path | None, to: str, inputs: Iterable[Path]) -> None:
    """Before any work, since the config is written last."""
    if config is None:
        return
    if to != "label-studio":
        raise ClfError("--label-config goes with --to label-studio.")
    if config.suffix.lower() != ".xml" or not config.parent.is_dir():
        raise ClfError(f"--label-config takes an .xml file in a folder that exists, not {config}.")
    refuse_inputs(config, inputs)


def write(
    documents: Iterable[Document],
    to: str,
    notes: Notes,
    config: Path | None,
    *,
    predicted: bool = False,
    offered: Sequence[str] = (),
) -> None:
    from clf_core.data.formats.conll import write_conll
    from clf_core.data.formats.csv import write_csv
    from clf_core.data.formats.doccano import write_doccano
    from clf_core.data.formats.jsonl import write_jsonl
    from clf_core.data.formats.label_studio import write_label_studio

    if to == "jsonl":
        write_jsonl(documents, sys.stdout)
    elif to == "label-studio":
        xml = write_label_studio(
            documents, sys.stdout, notes.append, predicted=predicted, offered=offered
        )
        if config is None:
            where = "Paste this in Label Studio under Settings, Labeling Interface, Code:"
            print(where, xml, sep="\n", end="", file=sys.stderr)
        else:
            write_output(config, xml)
    else:
        writer = {"conll": write_conll, "csv": write_csv, "doccano": write_doccano}[to]
        writer(documents, sys.stdout, notes.append)


def train(
    out: Annotated[Path, typer.Option(help="A new folder for the model, or an earlier model's.")],
    files: Annotated[
        list[str] | None,
        typer.Argument(help="Labelled corpora, or one suite file.", metavar="[FILE]..."),
    ] = None,
    names: Names = None,
    patterns: Patterns = None,
    partial: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A corpus in which only some mentions are marked."),
    ] = None,
    raw: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Unannotated text, in which --names is matched."),
    ] = None,
    dev: Annotated[
        list[Path] | None, typer.Option(help="A corpus's dev file [default: 15% is held out].")
    ] = None,
    start: Annotated[
        str, typer.Option(help="The tagger to continue from: shipped, none, or a model's folder.")
    ] = "shipped",
    decisions: Annotated[
        Path | None, typer.Option(help="A file that places your labels in the hierarchy.")
    ] = None,
) -> None:
    """Teach a tagger your labels. Set a parameter with -p NAME VALUE, as often as needed."""
    files, parameters = split_parameters(files or ())
    if decisions:
        parameters["decisions"] = str(decisions)

    from clf_core.toolkit.saving.folder import DECISIONS, reserved
    from clf_core.toolkit.training.setup import TrainingSetup, data_notes, placement_lines
    from clf_core.toolkit.training.trainer import is_first_process, train_and_save

    # Parsed here so that `-p start` is an unknown parameter like any other.
    saves = is_first_process(Settings.parse(parameters))
    with reserved(out) if saves else nullcontext():
        setup = TrainingSetup(
            files,
            start,
            dev=dev,
            partial=partial,
            raw=raw,
            names=names,
            patterns=patterns,
            **parameters,
        )
        if not saves:
            train_and_save(setup, None)
            return
        for note in data_notes(setup):
            print(note, file=sys.stderr)
        print(*placement_lines(setup), "", sep="\n", flush=True)
        _, scores, findings = train_and_save(setup, out)

    for each in scores:
        print(f"Held out from {each!r}", *each.notes, "", sep="\n")
    if findings:
        print("In the training text:", *findings.lines(), sep="\n")
        print(f"Review the new names in {out / findings.path.name}, and give it to --names too.\n")
    elif not scores:
        print("No new mention was held out, so there are no scores. Label more sentences.\n")
    folder, file = shlex.quote(str(out)), shlex.quote(str(out / DECISIONS))
    print(f"The model is saved in {out}")
    print(f"To move a label, edit {out / DECISIONS} and train again with --decisions {file}")
    print("Next, score it on other labelled text, or tag new text in your own labels:")
    print(f"  clf evaluate FILE --model {folder} --errors errors.html")
    for name in setup.suite.corpora:
        print(f"  clf predict FILE --model {folder} --labels {shlex.quote(name)}")


def evaluate(
    files: Annotated[list[Path], typer.Argument(help="Labelled corpora.", metavar="FILE...")],
    model: Annotated[
        Path | None, typer.Option(help="A saved model's folder [default: the shipped tagger].")
    ] = None,
    labels: Annotated[
        str | None, typer.Option(help="The training corpus whose labels the files use.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    errors: Annotated[
        Path | None, typer.Option(help="Write the mistakes, in context, to this HTML file.")
    ] = None,
    format: Format = None,
    encoding: Encoding = None,
    tag_names: TagNames = None,
    tag_column: TagColumn = None,
    device: Annotated[str, typer.Option(help="auto, cpu or cuda.")] = "auto",
) -> None:
    """Score a model: exact-match precision, recall and F1 by label, and its mistakes."""
    from clf_core.data.suites.suite import labelled_corpus, require_distinct_names

    if errors:
        refuse_inputs(errors, files)
        if errors.exists() and errors.suffix.lower() not in (".html", ".htm"):  # `--errors *.conll`
            raise ClfError(f"{errors} exists and is no page of mistakes. Give --errors FILE.html.")
    how = {"format": format, "encoding": encoding, "tag_names": tag_names, "tag_column": tag_column}
    corpora = [labelled_corpus(file, **how) for file in files]  # refused before torch loads
    require_distinct_names(corpora)

    from clf_core.toolkit.evaluating import evaluate as evaluating
    from clf_core.toolkit.evaluating.mistakes import mistakes_page
    from clf_core.toolkit.predicting.models import load_model

    loaded, results = load_model(model, device=device), []
    for corpus in corpora:
        results.append(result := evaluating.evaluate(loaded, corpus, labels=labels))
        for note in result.notes:
            print(note, file=sys.stderr)
        if not as_json:
            print(f"{result!r}\n", flush=True)
    if as_json:
        figures = {"corpora": {result.name: result.to_dict() for result in results}}
        print(json.dumps(figures, indent=1, ensure_ascii=False))
    if errors:
        write_output(errors, mistakes_page(results))
        print(f"The mistakes are in {errors}", file=sys.stderr)


class PredictFormat(StrEnum):
    JSONL = "jsonl"
    CONLL = "conll"
    CSV = "csv"
    HTML = "html"
    LABEL_STUDIO = "label-studio"
    DOCCANO = "doccano"
    MENTIONS = "mentions"
    ENTITIES = "entities"
    MASKED = "masked"


def predict(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE]...",
            help="Documents, tables, corpora, archives or folders. None, or -, is standard input.",
        ),
    ] = None,
    model: Annotated[
        Path | None, typer.Option(help="A saved model's folder [default: the shipped tagger].")
    ] = None,
    to: Annotated[PredictFormat, typer.Option(help="What to write.")] = PredictFormat.JSONL,
    label_config: LabelConfig = None,
    format: Format = None,
    encoding: Encoding = None,
    tag_names: TagNames = None,
    tag_column: TagColumn = None,
    text_column: Annotated[
        str | None, typer.Option(help="The heading of a table's raw text [default: text].")
    ] = None,
    device: Annotated[str, typer.Option(help="auto, cpu or cuda.")] = "auto",
    threshold: Annotated[
        float | None, typer.Option(help="Give the finest type that is at least this probable.")
    ] = None,
    labels: Annotated[
        str | None,
        typer.Option(help="Answer in this corpus's labels, or only these types: person,location."),
    ] = None,
    find: Annotated[
        bool, typer.Option("--find", help="Ignore the spans that FILE marks, and find new ones.")
    ] = False,
    worth_labelling: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Give only the N most uncertain sentences."),
    ] = None,
    int8: Annotated[
        bool | None,
        typer.Option(help="Use 8-bit integers [default: for the shipped taggers, where faster]."),
    ] = None,
    nested: Annotated[
        bool, typer.Option("--nested", help="Also find the mentions inside others.")
    ] = False,
    fast: Annotated[
        bool, typer.Option("--fast", help="Use the smaller and faster shipped tagger.")
    ] = False,
    names: Names = None,
    patterns: Patterns = None,
    no_link: Annotated[
        bool, typer.Option("--no-link", help="Do not link mentions across sentences.")
    ] = False,
) -> None:
    """Give each span that FILE marks a type and a score. In plain text, find the spans first."""
    check_config(label_config, to, files or ())
    if not files and sys.stdin.isatty():
        raise ClfError("predict needs a FILE, or text on standard input.")
    tabled = to in (PredictFormat.MENTIONS, PredictFormat.ENTITIES)
    masked = to is PredictFormat.MASKED
    if worth_labelling and (tabled or masked):
        raise ClfError(f"--worth-labelling gives sentences, and --to {to} is for whole documents.")
    notes, failures = Notes(), list[InputError]()
    options = format, encoding, tag_names, tag_column, notes
    opened = partial(
        read, unmarked=True, text_column=text_column, on_error=failures.append, places=masked
    )
    inputs = _joined(
        [(f, opened(f, *options)) for f in files or [STANDARD_INPUT]], failures, masked
    )
    first = list(islice(inputs, 1))
    if failures and not first:  # input that cannot be read is refused before torch loads
        _finish(notes, failures)
    from clf_core.toolkit.predicting import active_learning as choosing
    from clf_core.toolkit.predicting import masking, reports
    from clf_core.toolkit.predicting.models import load_model
    from clf_core.toolkit.predicting.predictor import Predictor, given_and_found, matcher_for

    load = partial(load_model, device=device, int8=int8, fast=fast)
    loaded = load(model)
    matcher = matcher_for(loaded, names, patterns, notes.append)
    tag = Predictor(  # it refuses a wrong option before any output
        loaded,
        threshold=None if masked else threshold,
        labels=labels,
        nested=nested,
        link=not no_link,
        matcher=matcher,
        finder=load,
        on_note=notes.append,
    )
    if masked:
        masking.lowered_to(tag, masking.BAR if threshold is None else threshold)
    inputs = _with_progress(chain(first, inputs), tag.network)
    if tabled:
        inputs, to_name = tee(inputs)
    documents: Iterator[Document] = (document for _, document in inputs)
    sources: Iterable[Document] = repeat(Document(""))
    if to is PredictFormat.CONLL and not worth_labelling:
        documents, sources = tee(documents)
    if find:
        documents = (PlainText(each.text, (), each.group, each.extra) for each in documents)
    if worth_labelling:
        chosen = choosing.most_doubtful(tag, documents, worth_labelling)
        records = iter(chosen)
        if len(chosen) < worth_labelling:
            print(
                f"Only {len(chosen):,} different sentences are unlabelled. Records that have "
                "spans count as labelled, unless you give --find.",
                file=sys.stderr,
            )
    else:
        records = given_and_found(documents, tag) if tabled or masked else tag(documents)
    if tabled:
        named = zip(reports.document_names(to_name), records, strict=True)
        reports.write_report(to, named, sys.stdout, notes.append)
    elif masked:
        masking.Masker(loaded, labels, matcher).write(records, sys.stdout, notes.append)
    elif to in (PredictFormat.JSONL, PredictFormat.HTML):
        _write_whole(records, to)
    else:
        annotated = _annotated(records, sources, notes)
        offered = tag.readout.names[:-1] if labels else ()
        write(annotated, to, notes, label_config, predicted=True, offered=offered)
    _finish(notes, failures)


def _with_progress(
    inputs: Iterable[tuple[Path, Document]], network: Any
) -> Iterator[tuple[Path, Document]]:
    """A bar with the files and words so far, unless the answers go to the same terminal."""
    with progress_bar("tagging", unit=" words", hidden=sys.stdout.isatty()) as bar:
        network.on_words = bar.update
        by_file = groupby(inputs, lambda x: (x[0], isinstance(x[1], PlainText) and x[1].group))
        for done, (_, own) in enumerate(by_file):
            bar.set_postfix_str(f"{done:,} files done", refresh=False)
            yield from own


def _finish(notes: Notes, failures: Sequence[InputError]) -> None:
    report(notes)
    for failure in failures[:-1]:
        print(f"clf: {failure}", file=sys.stderr)
    if failures:
        raise failures[-1]


def _joined(
    inputs: list[tuple[Path, Iterator[Document]]], failures: list[InputError], places: bool
) -> Iterator[tuple[Path, Document]]:
    """Among several files, as in a folder, plain text has its file for a `group`."""
    several = len(inputs) > 1
    for file, documents in inputs:
        try:
            for document in documents:
                if several and isinstance(document, PlainText):
                    document = replace(document, group=str(file / document.group))
                yield file, placed_within(str(file), document) if several and places else document
        except InputError as error:
            failures.append(error)


def _write_whole(records: Iterable[dict[str, Any]], to: PredictFormat) -> None:
    from clf_core.data.formats.writing import to_json_line
    from clf_core.toolkit.predicting.highlighting import page_html

    sys.stdout.writelines(
        page_html(records) if to is PredictFormat.HTML else map(to_json_line, records)
    )


def _annotated(
    records: Iterable[dict[str, Any]], sources: Iterable[Document], notes: Notes
) -> Iterator[Document]:
    from clf_core.data.formats.conll import in_sentences
    from clf_core.data.formats.writing import as_annotated

    for record, source in zip(records, sources, strict=False):
        # CoNLL that answers CoNLL has its tokens and sentences, so that a scorer takes the pair.
        document = replace(as_annotated(record, notes.append), token_starts=source.token_starts)
        raw = isinstance(source, Unmarked) and not source.token_starts
        yield from in_sentences(document) if raw else [document]


class ConvertFormat(StrEnum):
    JSONL = "jsonl"
    CONLL = "conll"
    CSV = "csv"
    LABEL_STUDIO = "label-studio"
    DOCCANO = "doccano"


def convert(
    file: File,
    format: Format = None,
    encoding: Encoding = None,
    tag_names: TagNames = None,
    tag_column: TagColumn = None,
    to: Annotated[ConvertFormat, typer.Option(help="What to write.")] = ConvertFormat.JSONL,
    label_config: LabelConfig = None,
) -> None:
    """Write any supported corpus to standard output in another format."""
    check_config(label_config, to, [file])
    notes = Notes()
    write(read(file, format, encoding, tag_names, tag_column, notes), to, notes, label_config)
    report(notes)
