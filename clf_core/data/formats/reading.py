"""Reading a corpus from a file, a folder, a zip, a pandas frame or a list of records.

A file's format is told from its content. The name decides only where the content cannot.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from clf_core.data.decisions.decision import NODES
from clf_core.data.formats import (
    agreement,
    arrow,
    bioc,
    conll,
    conll2012,
    conllu,
    csv,
    doccano,
    huggingface,
    inline_xml,
    jsonl,
    prose,
    pubtator,
    records,
    sources,
    spacy,
    standoff,
    tables,
    webanno,
    xlsx,
)
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.frames import frame_records, is_frame
from clf_core.data.formats.origin import (
    NO_RECORDS,
    PASSED_OVER,
    NoAnnotationError,
    Notes,
    Origin,
    Reading,
    UnrecognisedError,
    shown,
)
from clf_core.data.formats.sources import Source
from clf_core.support.errors import ClfError, InputError
from clf_core.text.document import Corpus, Document, Note, PlainText

if TYPE_CHECKING:
    import pandas
CorpusSource: TypeAlias = "str | os.PathLike[str] | pandas.DataFrame | Iterable[Any]"
_FILE_READERS: dict[str, Callable[[CorpusFile], Iterator[Document]]] = {
    "conll": conll.read,
    "iob": conll.read_sentence_lines,
    "conll2012": conll2012.read,
    "conllu": conllu.read,
    "webanno": webanno.read,
    "pubtator": pubtator.read,
    "brat": standoff.read_brat,
    "baleen": standoff.read_baleen,
    "xces": standoff.read_xces,
    "inline-xml": inline_xml.read,
    "csv": csv.read,
    "tsv": csv.read,
    "xlsx": xlsx.read,
}
# These name the format, whatever the shape of the records in them.
_CONTAINERS = {"parquet": arrow.rows, "arrow": arrow.rows, "docbin": spacy.docbin_records}
FORMATS: tuple[str, ...] = (*_FILE_READERS, *_CONTAINERS, *records.SHAPES)
_COLUMNS = ("conll", "csv", "tsv")


def read_corpus(
    source: CorpusSource,
    *,
    format: str | None = None,
    encoding: str | None = None,
    tag_names: Sequence[str] | None = None,
    tag_column: str | int | None = None,
    name: str | None = None,
) -> Corpus:
    """Every record of `source`, with a note for each thing that was repaired or dropped.

    `format` (one of FORMATS) and `encoding` override what is recognised from the content.
    `tag_names` names integer tags, or is the path of doccano's label file. `tag_column` is the
    heading, key or number of the column to read. A path may lead into a zip: `corpus.zip/train`.
    """
    notes: list[Note] = []
    reading = _reading(notes.append, format, tag_names, tag_column, encoding=encoding)
    documents = tuple(_documents(source, reading))
    found = "+".join(sorted(reading.formats))
    return Corpus(name or stem_of(source), documents, tuple(notes), found)


def iter_documents(source: "CorpusSource | Source", **options: Any) -> Iterator[Document]:
    """The records of `read_corpus` one at a time. Line-based files are streamed.

    The options are those of `Reading`, spelt as for `read_corpus`, and `on_note` is required.
    With `unmarked`, `text` and the other `prose.KINDS` are formats too.
    """
    return _documents(source, _reading(**options))


def is_label_file(tag_names: Sequence[str]) -> bool:
    return len(tag_names) == 1 and tag_names[0].lower().endswith(".json")


def summarise_notes(notes: Iterable[Note]) -> list[str]:
    tally = Notes()
    for note in notes:
        tally.append(note)
    return tally.lines()


def _reading(
    on_note: Callable[[Note], None],
    format: str | None = None,
    tag_names: Sequence[str] | None = None,
    tag_column: str | int | None = None,
    **options: Any,
) -> Reading:
    known = format.strip().lower().replace("_", "-") if format else None
    reading = Reading(on_note, known, **options)
    if known not in (None, *FORMATS, *(prose.KINDS if reading.unmarked else ())):
        raise ClfError(f"{format!r} is no known format. Choose one of: {', '.join(FORMATS)}.")
    if isinstance(tag_names, str | os.PathLike):
        tag_names = str(tag_names).split(",")
    names = [] if tag_names is None else [str(name).strip() for name in tag_names]
    numbered = doccano.label_names(names[0]) if is_label_file(names) else dict(enumerate(names))
    reading.tag_names = numbered or None
    reading.tag_column = None if tag_column is None else str(tag_column).strip() or None
    reading.text_column = (reading.text_column or "").strip() or None
    return reading


def usable_name(name: str) -> str:
    """The name as a label's key can hold it."""
    name = re.sub(r"[:,\s]+", "_", name) or "records"
    return f"{name}_" if name == NODES else name


def stem_of(source: CorpusSource) -> str:
    if not isinstance(source, str | os.PathLike):
        return "records"
    path = Path(source).resolve()
    return path.name if path.is_dir() else Path(path.name.removesuffix(".gz")).stem


def _documents(source: Any, reading: Reading) -> Iterator[Document]:
    with ExitStack() as stack:
        if isinstance(source, str | os.PathLike | Source):
            found = source if isinstance(source, Source) else sources.locate(source, stack)
            if isinstance(found, list):
                documents = _from_folder(origin := Origin(str(source), reading), found)
            else:
                documents = _from_file(origin := CorpusFile(found, reading))
        else:
            origin = Origin("the frame" if is_frame(source) else "the records", reading)
            documents = _from_python(origin, source)
        yield from agreement.settled(documents)
    # A record may lack the column, as it does where it has no mention, but not every record.
    if reading.tag_column and not reading.found_column:
        raise origin.missing_column(reading.columns)


def _from_python(origin: Origin, source: Any) -> Iterator[Document]:
    if not isinstance(source, Iterable) or isinstance(source, bytes | Mapping):
        raise ClfError(f"cannot read {shown(source)}. Give a path, a frame or a list of records.")
    if (format := origin.reading.format) not in (None, *records.SHAPES):
        raise ClfError(f"{format} is a format of files. For records, leave the format out.")
    values = frame_records(source, origin) if is_frame(source) else source
    return _noting_emptiness(records.read(origin, enumerate(values, 1)), origin)


def _from_folder(folder: Origin, members: list[Source]) -> Iterator[Document]:
    members = huggingface.without_caches(members, folder)
    members = standoff.without_texts(members, folder)
    refusals: list[UnrecognisedError] = []
    for member in members:
        within, format = os.path.relpath(member.name, folder.name), folder.reading.format
        file = CorpusFile(member, folder.reading, group_prefix=within * (len(members) > 1))
        try:
            # A folder's README is no more in the format that the user named than in any other.
            if format in FORMATS and file.suffix != f".{format}" and not file.binary:
                _text_format(file)
            for each in _from_file(file):  # plain text is named by its file, even alone
                is_nameless = isinstance(each, PlainText) and not each.group
                named = replace(each, group=within) if is_nameless else each
                yield folder.reading.within(within, named)
        except UnrecognisedError as error:
            refusals.append(error)
            file.record = ""
            file.note(PASSED_OVER, error.line, error.problem.partition(". ")[0])
        except InputError as error:
            folder.reading.fail(error)
    if len(refusals) == len(members):
        example = f"For example, {refusals[0]}" if refusals else "Check the path."
        raise folder.refusal(f"holds no corpus file. {example}")


def _from_file(file: CorpusFile) -> Iterator[Document]:
    if file.reading.unmarked and (kind := prose.kind_of(file)):
        yield from _noting_emptiness(prose.read(file, kind), file)
    elif file.binary in ("zip", "docx"):
        if file.source.in_archive:
            raise file.refusal("is a zip inside a zip. Unpack the outer one.")
        with ExitStack() as stack:
            yield from _from_folder(file, list(sources.zip_members(file.source, stack).values()))
    else:
        yield from _noting_emptiness(_read(file), file)


def _read(file: CorpusFile) -> Iterator[Document]:
    if not file.binary and (separator := csv.text_separator(file)):
        file.require_text()
        yield from tables.read_texts(file, csv.text_rows(file, separator), file.group_prefix)
    elif (found := file.binary or _format_of(file)) == "text":
        yield from prose.read(file, found)
    elif found in _FILE_READERS:
        yield from _FILE_READERS[found](file)
        file.reading.formats.add(found)
    elif found in _CONTAINERS:
        formats = file.reading.formats | {found}
        whole = "a whole spaCy DocBin" if found == "docbin" else "whole Parquet or Arrow"
        values = file.explained(_CONTAINERS[found](file), f"is not {whole}")
        yield from records.read(file, enumerate(values, 1))
        file.reading.formats = formats
    elif bioc.is_xml(file):
        yield from records.read(file, bioc.xml_values(file))
    elif not jsonl.is_json(file) and (separator := csv.record_separator(file)):
        yield from records.read(file, tables.records_of(file, csv.whole_rows(file, separator)))
    else:
        yield from records.read(file, jsonl.values(file))


def _noting_emptiness(documents: Iterator[Document], origin: Origin) -> Iterator[Document]:
    if (first := next(documents, None)) is None:
        origin.note(NO_RECORDS)
        return
    yield first
    yield from documents


def _format_of(file: CorpusFile) -> str:
    """A format's name, or "text". With "records", their own shape decides."""
    if (reading := file.reading).format:
        return (reading.format in _COLUMNS and _first_fit(file, _DIALECTS)) or reading.format
    try:
        found = _text_format(file)
    except NoAnnotationError:
        if reading.unmarked:
            return "text"
        raise
    # Where plain text is welcome, reading it as columns would rewrite it, so that takes proof.
    told = reading.tag_column or reading.tag_names or _BY_SUFFIX.get(file.suffix) in _COLUMNS
    if reading.unmarked and not told and found in _COLUMNS and not conll.marks_mentions(file):
        file.note("lines that may be tokens and tags read as text", None, f"else --format {found}")
        return "text"
    return found


def _is_inline_xml(file: CorpusFile) -> bool:
    """The tokens of CoNLL, and the text of brat, may be XML's tags."""
    is_xml = inline_xml.recognises(file)
    return is_xml and not (conll.recognises(file) or standoff.brat_annotation(file.source))


_Signs = Sequence[tuple[str, Callable[[CorpusFile], object]]]
# Formats that users also call CoNLL, CSV or TSV, though they have rules of their own.
_DIALECTS: _Signs = (
    ("webanno", webanno.recognises),
    ("conllu", conllu.recognises),
    ("records", csv.record_separator),
)
# The first that fits is taken.
_SIGNS: _Signs = (
    ("records", lambda file: not any(line.strip() for _, line in file.lines())),
    ("conll", conll.is_certain),
    ("baleen", standoff.is_baleen),
    ("records", jsonl.is_json),
    ("records", bioc.is_xml),
    ("xces", standoff.is_xces),
    ("inline-xml", _is_inline_xml),
    *_DIALECTS,
    ("iob", conll.has_sentence_lines),
    ("conll2012", conll2012.recognises),
    ("pubtator", pubtator.recognises),
    ("brat", standoff.is_brat),
)
# Where nothing fits, the reader that the name suggests can say best what is wrong with the file.
_BY_SUFFIX = {
    **{f".{format}": format for format in ("conllu", "csv", "tsv", "pubtator")},
    **dict.fromkeys(jsonl.SUFFIXES, "records"),
    **dict.fromkeys(conll.SUFFIXES, "conll"),
    ".ann": "brat",
}


def _first_fit(file: CorpusFile, signs: _Signs) -> str | None:
    return next((format for format, fits in signs if fits(file)), None)


def _text_format(file: CorpusFile) -> str:
    if file.suffix == ".ann" and standoff.brat_text(file.source):
        return "brat"
    file.require_text()
    if found := _first_fit(file, _SIGNS):
        return found
    separator = csv.token_separator(file, needs_header=True)
    if separator is None and file.suffix != ".csv" and conll.recognises(file):
        return "conll"
    if separator := separator or csv.token_separator(file):
        return "tsv" if separator == "\t" else "csv"
    if file.suffix in _BY_SUFFIX:
        return _BY_SUFFIX[file.suffix]
    if file.head.lstrip().startswith(("<?xml", "<!DOCTYPE", "<html")):
        raise file.refusal("is HTML, or XML of an unknown kind. Export it as CoNLL or JSON Lines.")
    raise NoAnnotationError(
        file.name,
        None,
        "is plain text that marks no mentions: it has no column of tags, no JSON records and no "
        ".ann file beside it. Give an annotated file, or name its format with --format.",
    )
