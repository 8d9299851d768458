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
    baleen,
    bioc,
    brat,
    conll,
    conll2012,
    conllu,
    csv,
    doccano,
    huggingface,
    inline_xml,
    jsonl,
    mail,
    prose,
    pubtator,
    records,
    sources,
    spacy,
    tables,
    webanno,
    xces,
    xlsx,
)
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.frames import frame_records
from clf_core.data.formats.origin import (
    NO_RECORDS,
    PASSED_OVER,
    Names,
    NoAnnotationError,
    Notes,
    Origin,
    Reading,
    UnrecognisedError,
    shown,
)
from clf_core.data.formats.sources import ZIP_MAGIC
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
    "brat": brat.read,
    "baleen": baleen.read,
    "xces": xces.read,
    "inline-xml": inline_xml.read,
    "csv": csv.read,
    "tsv": csv.read,
    "xlsx": xlsx.read,
}
_TEXT = "text"
_UNREAD_KINDS = {
    b"\xd0\xcf\x11\xe0": "is an old Office file or has a password. Save it as xlsx, CSV or docx.",
    b"%PDF-": "is a PDF. Export the annotations from the tool that made them.",
    b"{\\rtf": "is RTF. Save it as docx or as plain text.",
    b"BZh91AY": "is compressed with bzip2. Unpack it first.",
    b"\xfd7zXZ": "is compressed with xz. Unpack it first.",
    b"7z\xbc\xaf": "is a 7z archive. Unpack it first.",
    b"\x28\xb5\x2f\xfd": "is compressed with zstd. Unpack it first.",
    b"version https://git-lfs": "is a Git LFS pointer, not the data. Run git lfs pull.",
}


def _read_docbin(file: CorpusFile, shape: str | None) -> Iterator[Document]:
    return records.read(file, enumerate(spacy.docbin_values(file), 1), shape)


# These name the format, whatever the shape of the records in them.
_CONTAINERS = {"parquet": arrow.read, "arrow": arrow.read, "docbin": _read_docbin}


FORMATS: tuple[str, ...] = (*_FILE_READERS, *_CONTAINERS, *records.SHAPES)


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
    reading = Reading(notes.append, encoding, _names(tag_names), _column(tag_column))
    documents = tuple(_documents(source, _checked(format), reading))
    found = "+".join(sorted(reading.formats))
    return Corpus(name or _stem_of(source), documents, tuple(notes), found)


def iter_documents(
    source: "CorpusSource | sources.Source",
    *,
    format: str | None = None,
    encoding: str | None = None,
    tag_names: Sequence[str] | None = None,
    tag_column: str | int | None = None,
    on_note: Callable[[Note], None],
    unmarked: bool = False,
    text_column: str | None = None,
    on_error: Callable[[InputError], None] | None = None,
    places: bool = False,
) -> Iterator[Document]:
    """The records of `read_corpus` one at a time. Line-based files are streamed.

    With `unmarked`, plain text and documents are read too, a record a file, and `text` and their
    kinds are formats. So is a table of raw text, a record a row; `text_column` heads its text.
    With `on_error`, a folder or mailbox is read on past a bad file or message.
    """
    tags = _names(tag_names), _column(tag_column)
    reading = Reading(on_note, encoding, *tags, unmarked, _column(text_column), on_error, places)
    name = (format or "").strip().lower()
    plain = unmarked and name in (_TEXT, *prose.KINDS)
    return _documents(source, name if plain else _checked(format), reading)


def is_label_file(tag_names: Sequence[str]) -> bool:
    return len(tag_names) == 1 and tag_names[0].lower().endswith(".json")


def summarise_notes(notes: Iterable[Note]) -> list[str]:
    tally = Notes()
    for note in notes:
        tally.append(note)
    return tally.lines()


def _checked(format: str | None) -> str | None:
    name = format.strip().lower().replace("_", "-") if format else None
    if name is not None and name not in FORMATS:
        raise ClfError(f"{format!r} is no known format. Choose one of: {', '.join(FORMATS)}.")
    return name


def _names(tag_names: Sequence[str] | None) -> Names | None:
    if isinstance(tag_names, str | os.PathLike):
        tag_names = str(tag_names).split(",")
    names = [] if tag_names is None else [str(name).strip() for name in tag_names]
    if is_label_file(names):
        return doccano.label_names(_path(names[0]))
    return dict(enumerate(names)) or None


def _column(tag_column: str | int | None) -> str | None:
    return None if tag_column is None else str(tag_column).strip() or None


def _path(name: "str | os.PathLike[str]") -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for a name like ~$a)


def name_of(source: CorpusSource) -> str:
    """Its stem, as a label's key can hold it."""
    return usable_name(_stem_of(source))


def usable_name(name: str) -> str:
    name = re.sub(r"[:,\s]+", "_", name) or "records"
    return f"{name}_" if name == NODES else name


def _stem_of(source: CorpusSource) -> str:
    if not isinstance(source, str | os.PathLike):
        return "records"
    path = Path(source).resolve()
    return path.name if path.is_dir() else Path(path.name.removesuffix(".gz")).stem


def _documents(
    source: "CorpusSource | sources.Source", format: str | None, reading: Reading
) -> Iterator[Document]:
    if isinstance(source, sources.Source):
        origin = Origin(source.name, reading)
        yield from agreement.settled(_from_file(CorpusFile(source, reading), format))
    elif isinstance(source, str | os.PathLike):
        origin = Origin(str(source), reading)
        yield from agreement.settled(_from_path(_path(source), format, reading))
    else:
        origin = Origin("the frame" if hasattr(source, "itertuples") else "the records", reading)
        yield from agreement.settled(_from_python(source, format, origin))
    # A record may lack the column, as it does where it has no mention, but not every record.
    if reading.tag_column and not reading.found_column:
        raise origin.missing_column(reading.columns)


def _from_path(path: Path, format: str | None, reading: Reading) -> Iterator[Document]:
    with ExitStack() as stack:
        found = sources.locate(path, stack)
        if isinstance(found, list):
            yield from _from_folder(Origin(str(path), reading), found, format)
        else:
            yield from _from_file(CorpusFile(found, reading), format)


def _from_python(source: Any, format: str | None, origin: Origin) -> Iterator[Document]:
    if not isinstance(source, Iterable) or isinstance(source, bytes | Mapping):
        raise ClfError(f"cannot read {shown(source)}. Give a path, a frame or a list of records.")
    if format is not None and format not in records.SHAPES:
        raise ClfError(f"{format} is a format of files. For records, leave the format out.")
    values = frame_records(source, origin) if hasattr(source, "itertuples") else source
    return _noting_emptiness(records.read(origin, enumerate(values, 1), _shape(format)), origin)


def _from_folder(
    folder: Origin, members: list[sources.Source], format: str | None
) -> Iterator[Document]:
    members = brat.without_texts_and_other_layers(
        huggingface.without_caches(members, folder), folder
    )
    members = _without_standoff_texts(members, folder.reading)
    refusals: list[UnrecognisedError] = []
    for member in members:
        within = os.path.relpath(member.name, folder.name)
        file = CorpusFile(member, folder.reading, group_prefix=within * (len(members) > 1))
        try:
            if format not in (None, _TEXT, *prose.KINDS) and file.suffix != f".{format}":
                _require_corpus(file)
            for each in _from_file(file, format):  # plain text is named by its file, even alone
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
        example = f" For example, {refusals[0]}" if refusals else " Check the path."
        raise UnrecognisedError(folder.name, None, f"holds no corpus file.{example}")


def _without_standoff_texts(
    members: list[sources.Source], reading: Reading
) -> list[sources.Source]:
    """A text is read with the file that marks it, and so not by itself too."""
    quiet = replace(reading, on_note=lambda _: None)
    texts = {
        text.name
        for suffixes, reader in ((jsonl.SUFFIXES, baleen), ((".xml",), xces))
        for member in members
        if member.path.suffix.lower() in suffixes
        and (text := reader.text_of(member))
        and reader.recognises(CorpusFile(member, quiet))
    }
    return [member for member in members if member.name not in texts]


def _from_file(file: CorpusFile, format: str | None) -> Iterator[Document]:
    if file.reading.unmarked and (kind := prose.kind_of(file, format)):
        yield from _noting_emptiness(prose.read(file, kind), file)
        return
    binary = _binary_format(file)
    if binary == "zip":
        if file.source.in_archive:
            raise UnrecognisedError(file.name, None, "is a zip inside a zip. Unpack the outer one.")
        with ExitStack() as stack:
            members = sources.zip_members(file.source, stack)
            yield from _from_folder(file, list(members.values()), format)
        return
    if not binary and (separator := csv.text_separator(file, format)):
        require_text(file)
        rows = csv.text_rows(file, separator)
        yield from _noting_emptiness(tables.read_texts(file, rows, file.group_prefix), file)
        return
    found = binary or format or _recognised(file)
    if not binary and format in ("conll", "csv", "tsv"):
        found = _dialect_of(file) or found
    if found == _TEXT:
        require_text(file)
        text = file.text()
        yield prose.plain_text(file, text if format else mail.refusing_encoded(file, text))
        return
    shape = _shape(format)
    documents: Iterator[Document] = iter(())
    if found in _CONTAINERS:
        before = set(file.reading.formats)
        yield from _noting_emptiness(_CONTAINERS[found](file, shape), file)
        file.reading.formats = before | {found}
        return
    if found in _FILE_READERS:
        documents = _FILE_READERS[found](file)
    elif found:
        documents = records.read(file, _values(file), shape)
    yield from _noting_emptiness(documents, file)
    file.reading.formats.update({found} & _FILE_READERS.keys())


def _values(file: CorpusFile) -> Iterator[tuple[int, object]]:
    if bioc.is_xml(file):
        return bioc.xml_values(file)
    if not jsonl.is_json(file) and (separator := csv.record_separator(file)):
        return tables.records_of(file, csv.whole_rows(file, separator))
    return jsonl.values(file)


def _recognised(file: CorpusFile) -> str:
    reading = file.reading
    try:
        found = _text_format(file)
    except NoAnnotationError:
        if reading.unmarked:
            return _TEXT
        raise
    # Where plain text is welcome, reading it as columns would rewrite it, so that takes proof.
    told = (
        reading.tag_column or reading.tag_names or file.suffix in (".csv", ".tsv", *conll.SUFFIXES)
    )
    doubted = reading.unmarked and not told and found in ("conll", "csv", "tsv")
    if doubted and not conll.marks_mentions(file):
        file.note("lines that may be tokens and tags read as text", None, f"else --format {found}")
        return _TEXT
    return found


def _shape(format: str | None) -> str | None:
    """Whoever says jsonl may mean any tool's JSON Lines, so the records then decide."""
    return format if format in records.SHAPES and format != "jsonl" else None


def _noting_emptiness(documents: Iterator[Document], origin: Origin) -> Iterator[Document]:
    if (first := next(documents, None)) is None:
        origin.note(NO_RECORDS)
        return
    yield first
    yield from documents


def _binary_format(file: CorpusFile) -> str | None:
    """parquet, arrow, docbin, xlsx or zip; None for what may be text."""
    if file.first_block.startswith(arrow.PARQUET_MAGIC):
        return "parquet"
    if file.first_block.startswith(arrow.ARROW_MAGIC):
        return "arrow"
    if file.first_block.startswith(spacy.ZLIB_MAGIC):
        return "docbin"
    if file.first_block.startswith(ZIP_MAGIC):
        return "xlsx" if xlsx.recognises(file) else "zip"
    return None


def _text_format(file: CorpusFile) -> str:
    """A format's name; "records" leaves it to the records, and "" is an empty file."""
    if brat.is_annotation(file.source) and brat.text_of(file.source):
        return "brat"
    require_text(file)
    if not any(line.strip() for _, line in file.lines()):
        return ""
    if conll.is_certain(file):
        return "conll"
    if baleen.recognises(file):
        return "baleen"
    if jsonl.is_json(file) or bioc.is_xml(file):
        return "records"
    if xces.recognises(file):
        return "xces"
    # The tokens of CoNLL, and the text of brat, may be XML's tags.
    if inline_xml.recognises(file) and not (
        conll.recognises(file) or brat.annotation_of(file.source)
    ):
        return "inline-xml"
    if dialect := _dialect_of(file):
        return dialect
    if conll.has_sentence_lines(file):
        return "iob"
    if conll2012.recognises(file):
        return "conll2012"
    if pubtator.recognises(file):
        return "pubtator"
    if brat.recognises(file) or brat.annotation_of(file.source):
        return "brat"
    separator = csv.token_separator(file, needs_header=True)
    if separator is None and file.suffix != ".csv" and conll.recognises(file):
        return "conll"
    if separator := separator or csv.token_separator(file):
        return "tsv" if separator == "\t" else "csv"
    return _format_by_name(file)


def _dialect_of(file: CorpusFile) -> str | None:
    """A format that users also call CoNLL, CSV or TSV, though it has rules of its own."""
    if webanno.recognises(file):
        return "webanno"
    if conllu.recognises(file):
        return "conllu"
    return "records" if csv.record_separator(file) else None


def _require_corpus(file: CorpusFile) -> None:
    """A folder's README is no more in the format that the user named than in any other."""
    if _binary_format(file) is None:
        _text_format(file)


def require_text(file: CorpusFile) -> None:
    problem = next(
        (why for magic, why in _UNREAD_KINDS.items() if file.first_block.startswith(magic)), None
    )
    if file.first_block[257:263] in (b"ustar\0", b"ustar "):
        problem = "is a tar archive. Unpack it, or pack it as a zip."
    if problem:  # It holds text that is then missing, so it fails where that costs only the file.
        raise (InputError if file.reading.on_error else UnrecognisedError)(file.name, None, problem)
    # Outside UTF-16 and UTF-32, text has no zero bytes.
    wide = re.match(r"(?i)utf.?(16|32)", file.encoding)
    start = file.head if wide else file.first_block.decode("latin-1")
    if "\0" in start:
        raise UnrecognisedError(
            file.name,
            start.count("\n", 0, start.index("\0")) + 1,
            "holds a NUL, so it is not text. If it should be, remove the NUL, or name the "
            "encoding with --encoding, such as utf-16-le.",
        )


def _format_by_name(file: CorpusFile) -> str:
    """The reader that the name suggests can say best what is wrong with the file."""
    if file.suffix in jsonl.SUFFIXES:
        return "records"
    if file.suffix in conll.SUFFIXES:
        return "conll"
    if brat.is_annotation(file.source):
        return "brat"
    if file.suffix in (".conllu", ".csv", ".tsv", ".pubtator"):
        return file.suffix[1:]
    if file.head.lstrip().startswith(("<?xml", "<!DOCTYPE", "<html")):
        raise UnrecognisedError(
            file.name, None, "is HTML, or XML of an unknown kind. Export it as CoNLL or JSON Lines."
        )
    raise NoAnnotationError(
        file.name,
        None,
        "is plain text that marks no mentions: it has no column of tags, no JSON records and no "
        ".ann file beside it. Give an annotated file, or name its format with --format.",
    )
