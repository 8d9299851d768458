"""WebAnno TSV 3, as INCEpTION exports it: a document a file, and a column for each feature."""

import re
from collections.abc import Iterator

from clf_core.data.formats.agreement import Annotation, Standing
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import shown
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.support import limits
from clf_core.text.document import Document

_LAYER = re.compile(r"#T_(SP|CH|RL)=([^\t]*)\t*")
_UNIT = re.compile(r"[0-9]+-[0-9]+(\.[0-9]+)?\t([0-9]{1,12})-([0-9]{1,12})\t(.*)")
_STACKED = re.compile(r"(?:\\.|[^\\|])++")
_NUMBERED = re.compile(r"(.*)\[([0-9]+)\]")
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "b": "\b"}
_BUILT_IN = "de.tudarmstadt.ukp."
_STANDINGS = {"INITIAL_CAS": Standing.UNFINISHED, "CURATION_USER": Standing.GROUND_TRUTH}
_TYPE_FEATURES = ("value", "label", "type", "tag", "category")
# A token or a part of one: its start and end in the text, its line, and the cells of its features.
_Unit = tuple[int, int, int, list[str]]


def recognises(file: CorpusFile) -> bool:
    return file.head.lstrip().startswith("#FORMAT=WebAnno TSV 3")


def read(file: CorpusFile) -> Iterator[Document]:
    columns, likely = _columns(file)
    text, units = _units(file, len(columns))
    # A project may declare layers that this document does not use.
    used = [n for n in likely if any(cells[columns.index(n)] != "_" for *_, cells in units)]
    # The user may name Layer.feature, or just one of the two.
    named: dict[str, str] = {}
    for name in *likely, *filter(None, columns):
        named = dict.fromkeys([name, *name.split(".")], name) | named
    column = file.one_column(used, sorted(named))
    if not column and any(columns) and not likely:
        detail = f"{', '.join(filter(None, columns))}; name one with --tag-column"
        file.note("no layer of entities found", None, detail)
    spans = _spans(text, units, named[column], columns) if column else []
    path = file.source.path
    # A project's export has annotation/DOCUMENT/USER.tsv and curation/DOCUMENT/CURATION_USER.tsv.
    in_project = path.parent.parent.name in ("annotation", "curation") and path.parent.suffix
    document = offset_document(text, spans, file, path.parent.name if in_project else path.stem)
    if in_project:
        work = {"task": document.group, "standing": _STANDINGS.get(path.stem, Standing.FINISHED)}
        document = Annotation.of(document, origin=file, line=None, refuses_ties=True, **work)
    yield document


def _columns(file: CorpusFile) -> tuple[list[str], list[str]]:
    """Each column's name, empty unless it is a span's feature, and those that may be types."""
    columns: list[str] = []
    ranks: dict[str, tuple[bool, bool]] = {}
    for number, line in enumerate(file.head_lines, 1):
        if (declared := _LAYER.fullmatch(line.strip())) is None:
            continue
        layer, *features = declared[2].split("|")
        short, is_span = layer.rpartition(".")[2], declared[1] == "SP"
        if not is_span:
            file.note("layer of relations or chains passed over", number, short)
        features = [feature for feature in features if feature] or [""]
        for before, feature in zip(["", *features], features, strict=False):
            # A slot takes two columns: its roles, and their targets.
            plain = is_span and not (feature.startswith("ROLE_") or before.startswith("ROLE_"))
            columns.append(f"{short}.{feature}".rstrip(".") if plain else "")
            custom = not layer.startswith(_BUILT_IN)
            if plain and feature != "identifier" and (custom or short == "NamedEntity"):
                ranks[columns[-1]] = (short != "NamedEntity", feature.lower() not in _TYPE_FEATURES)
    return columns, sorted(ranks, key=ranks.__getitem__)


def _units(file: CorpusFile, width: int) -> tuple[str, list[_Unit]]:
    """Offsets count UTF-16 units, so each token is placed by finding it in its sentence."""
    texts: list[str] = []
    units: list[_Unit] = []
    waiting: list[str] = []
    sentence, token = "", ""
    length = base = start = end = token_start = token_end = 0
    for number, line in file.lines():
        if line.startswith("#Text="):
            waiting.append(_unescaped(line.removeprefix("#Text=").rstrip("\t")))
        if line.startswith("#") or not line.strip():
            continue
        row = _UNIT.fullmatch(line)
        form, *cells = row[4].rstrip("\t ").split("\t") if row else [""]
        if row is None or len(cells) != width:
            raise file.error(
                number,
                f"{shown(line)} is not a token's number, its offsets, its text and the {width} "
                "features that the header declares. Export the file again.",
            )
        first, last = int(row[2]), int(row[3])
        if row[1]:
            inner = (start + _characters(token, edge - token_start) for edge in (first, last))
            units.append((next(inner), next(inner), number, [cell.strip() for cell in cells]))
            continue
        if waiting:
            # The file does not hold what stands between sentences, only how long it is.
            gap = min(max(first - token_end - (length - end), 0), limits.MAX_GAP_CHARACTERS)
            sentence, waiting = "\n".join(waiting), []
            texts += "\n".ljust(gap)[:gap], sentence
            base = end = length + gap
            length = base + len(sentence)
        token, token_start, token_end = _unescaped(form), first, last
        if (found := sentence.find(token, end - base)) < 0:
            problem = f"the token {shown(token)} is not next in the #Text above it. Correct either."
            raise file.error(number, problem)
        start, end = base + found, base + found + len(token)
        units.append((start, end, number, [cell.strip() for cell in cells]))
    if waiting:
        raise file.error(None, "its last #Text has no tokens, so it is cut short. Export it again.")
    return "".join(texts), units


def _spans(text: str, units: list[_Unit], column: str, columns: list[str]) -> list[RawSpan]:
    index = columns.index(column)
    spans: dict[str, RawSpan] = {}
    for start, end, line, cells in units:
        for place, item in enumerate([] if cells[index] == "_" else _STACKED.findall(cells[index])):
            # The rows of one mention share a number in brackets.
            numbered = _NUMBERED.fullmatch(item)
            value, key = numbered.groups() if numbered else (item, f"{line}.{place}")
            # * is a span whose feature is not filled in, or whose layer has none.
            label = _unescaped(value).strip() if value != "*" else "" if "." in column else column
            span = spans.setdefault(key, RawSpan(start, end, (label,) if label else (), line))
            spans[key] = span._replace(start=min(span.start, start), end=max(span.end, end))
    return [span._replace(quote=text[span.start : span.end]) for span in spans.values()]


def _characters(token: str, units: int) -> int:
    """How many characters the first UTF-16 `units` of the token are."""
    encoded = token.encode("utf-16-le", "replace")[: 2 * max(units, 0)]
    return len(encoded.decode("utf-16-le", "ignore"))


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda match: _CONTROLS.get(match[1], match[1]), text)
