"""PubTator: `id|t|title` and `id|a|abstract`, then a tab-separated row for each mention."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import shown
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_PASSAGE = re.compile(r"\ufeff? *([^|\s]+)\|([taTA])\|(.*)")
_OFFSET = re.compile(r"[0-9]{1,12}")


@dataclass
class _Article:
    id: str
    passages: list[str] = field(default_factory=list)
    spans: list[RawSpan] = field(default_factory=list)

    def document(self, file: CorpusFile) -> Document:
        title, *others = self.passages
        return offset_document(" ".join([title, *filter(None, others)]), self.spans, file, self.id)


def recognises(file: CorpusFile) -> bool:
    return any(map(_PASSAGE.match, [line for line in file.head_lines if line.strip()][:5]))


def read(file: CorpusFile) -> Iterator[Document]:
    article: _Article | None = None
    seen: set[str] = set()
    for number, line in file.lines():
        if not line.strip():
            continue
        if passage := _PASSAGE.fullmatch(line):
            if article is None or passage[1] != article.id or passage[2] in "tT":
                if article is not None:
                    yield article.document(file)
                article = _Article(passage[1])
                if article.id in seen:
                    file.note("repeated document kept", number, article.id)
                seen.add(article.id)
            article.passages.append(passage[3])
            continue
        cells = line.split("\t")
        if article is None or len(cells) < 3 or cells[0].strip() != article.id:
            raise file.error(
                number,
                f"{shown(line)} is neither 'id|t|title', 'id|a|abstract' nor a tab-separated "
                "row that starts with the id of the title above it. Correct or remove it.",
            )
        if span := _span(file, number, cells):
            article.spans.append(span)
    if article is not None:
        yield article.document(file)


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
