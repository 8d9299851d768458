"""brat standoff: NAME.ann holds the annotations of NAME.txt."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.sources import Source
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_TEXT_FOLDERS = ("", "../text/", "../texts/", "../txt/", "../")
_ID = re.compile(r"(?:[TREAMN][0-9]\S*|#\S*|\*)[\t ]", re.IGNORECASE)
_PIECE = r"[0-9]{1,12} +[0-9]{1,12}"
_ENTITY = re.compile(rf"\S+[\t ]+(\S+)[\t ]+({_PIECE}(?: *; *{_PIECE})*)(?:(?: *\t| )(.*))?")
_OTHER_KINDS = {
    "R": "relation",
    "*": "relation",
    "E": "event",
    "A": "attribute",
    "M": "attribute",
    "N": "normalisation",
    "#": "annotator's comment",
}


def recognises(file: CorpusFile) -> bool:
    first = file.head.lstrip().partition("\n")[0]
    return bool(re.match(r"T[0-9]+\t\S+ [0-9]+ [0-9]+[;\t]", first) or annotation_of(file.source))


def is_annotation(source: Source) -> bool:
    return source.path.suffix.lower() == ".ann"


def annotation_of(text: Source) -> Source | None:
    return _partner(text, ("",), ".ann") if text.path.suffix.lower() == ".txt" else None


def text_of(annotation: Source) -> Source | None:
    text = _partner(annotation, _TEXT_FOLDERS, ".txt")
    return text if text and text.name != annotation.name else None


def read(file: CorpusFile) -> Iterator[Document]:
    if beside := annotation_of(file.source):
        file = CorpusFile(beside, file.reading)
    stem = file.source.path.stem
    text = file.partner(text_of(file.source), f"{stem}.txt beside it, or in a folder ../text")
    spans = [span for number, line in file.lines() if (span := _span(file, number, line.lstrip()))]
    yield offset_document(text.text(), spans, file, stem)


def without_texts_and_other_layers(sources: Sequence[Source], folder: Origin) -> list[Source]:
    """Where several folders annotate the same texts, keep the one that is entity annotation."""
    layers: dict[str, list[Source]] = defaultdict(list)
    layers_of_text: dict[str, set[str]] = defaultdict(set)
    for source in filter(is_annotation, sources):
        layer = str(source.path.parent)
        layers[layer].append(source)
        if text := text_of(source):
            layers_of_text[text.name].add(layer)
    rivalries = {tuple(sorted(rivals)) for rivals in layers_of_text.values() if len(rivals) > 1}
    passed_over: set[str] = set()
    for rivals in sorted(rivalries):
        valid = [layer for layer in rivals if _is_entity_layer(layers[layer], folder)]
        if len(valid) != 1:
            raise folder.error(
                None,
                f"holds {len(rivals)} layers of annotation for the same texts. "
                f"Read one of them: {', '.join(rivals)}.",
            )
        passed_over.update(layer for layer in rivals if layer not in valid)
    for layer in sorted(passed_over):
        Origin(layer, folder.reading).note("layer that is not entity annotation passed over")
    unread = {source.name for layer in passed_over for source in layers[layer]}
    return [s for s in sources if s.name not in unread and s.name not in layers_of_text]


def _is_entity_layer(sources: list[Source], folder: Origin) -> bool:
    """Judged by the majority, so that one bad line is reported and does not hide a layer."""
    lines = (
        line for source in sources[:50] for _, line in CorpusFile(source, folder.reading).lines()
    )
    verdicts = [bool(_ID.match(line)) for line in lines if line.strip()]
    return 2 * sum(verdicts) > len(verdicts)


def _partner(source: Source, folders: Sequence[str], suffix: str) -> Source | None:
    stem, endings = source.path.stem, (suffix, suffix.upper(), f"{suffix}.gz")
    return source.beside(*(folder + stem + ending for folder in folders for ending in endings))


def _span(file: CorpusFile, number: int, line: str) -> RawSpan | None:
    if not line:
        return None
    if _ID.match(line) and (kind := _OTHER_KINDS.get(line[0].upper())):
        file.note(f"{kind} passed over", number)
        return None
    if not _ID.match(line) or (entity := _ENTITY.fullmatch(line)) is None:
        raise file.error(
            number,
            f"{shown(line)} is no brat annotation. An entity is T and a number, a tab, "
            "'Type start end', a tab and the text. Correct or remove the line.",
        )
    pieces = [(int(start), int(end)) for start, end in map(str.split, entity[2].split(";"))]
    quote = (entity[3] or "").rstrip("\t") or None
    return RawSpan(0, 0, (entity[1],), number, quote).moved_to(pieces)
