"""PubTator: `id|t|title` and `id|a|abstract`, then a tab-separated row for each mention."""

import re
from collections.abc import Iterator

from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import shown
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_PASSAGE = re.compile(r"\ufeff? *([^|\s]+)\|([taTA])\|(.*)")
_OFFSET = re.compile(r"[0-9]{1,12}")


def recognises(file: CorpusFile) -> bool:
    return any(map(_PASSAGE.match, [line for line in file.head_lines if line.strip()][:5]))


def read(file: CorpusFile) -> Iterator[Document]:
    name, seen = "", set()
    passages: list[str] = []
    spans: list[RawSpan] = []
    for number, line in file.lines():
        if not line.strip():
            continue
        if passage := _PASSAGE.fullmatch(line):
            if passage[1] == name and passage[2] in "aA":
                passages += filter(None, [passage[3]])
                continue
            if name:
                yield offset_document(" ".join(passages), spans, file, name)
            name, passages, spans = passage[1], [passage[3]], []
            if name in seen:
                file.note("repeated document kept", number, name)
            seen.add(name)
            continue
        cells = line.split("\t")
        if not name or len(cells) < 3 or cells[0].strip() != name:
            raise file.error(
                number,
                f"{shown(line)} is neither 'id|t|title', 'id|a|abstract' nor a tab-separated "
                "row that starts with the id of the title above it. Correct or remove it.",
            )
        if span := _span(file, number, cells):
            spans.append(span)
    if name:
        yield offset_document(" ".join(passages), spans, file, name)


def _span(file: CorpusFile, number: int, cells: list[str]) -> RawSpan | None:
    start, end = cells[1].strip(), cells[2].strip()
    # A relation has its type where a mention has its start, and no mention's type after it.
    if start[:1].isalpha() and not (_OFFSET.fullmatch(end) and len(cells) > 5):
        file.note("relation passed over", number)
        return None
    if len(cells) < 5 or not (_OFFSET.fullmatch(start) and _OFFSET.fullmatch(end) and cells[4]):
        raise file.error(
            number,
            f"{shown(cells)} is no mention. Give id, start, end, text and type, with tabs between.",
        )
    labels = tuple(label.strip() for label in cells[4].split(",") if label.strip())
    return RawSpan(int(start), int(end), labels, number, quote=cells[3])
