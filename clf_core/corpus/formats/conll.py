"""CoNLL columns: a token a line with its tag, and an empty line between sentences."""

import re
from collections.abc import Iterator
from itertools import chain

from clf_core.corpus.document import Document
from clf_core.corpus.formats.files import CorpusFile
from clf_core.corpus.formats.layout import Layout, inferred_layout, named_layout
from clf_core.corpus.formats.origin import shown
from clf_core.corpus.formats.tags import TagDecoder, is_tag

SUFFIXES = (".conll", ".iob", ".iob2", ".bio", ".bioes", ".bmes")
DOCUMENT_START = re.compile(r"\ufeff?-DOCSTART-(?:[ \t]|$)", re.IGNORECASE)
_NAMED_DOCUMENT = re.compile(r"(?:###MEDLINE:|# ?newdoc(?: id)?(?: ?=|$))([^\t]*)\t*")
_METADATA = re.compile(r"# ?[\w.]+ = [^\t]*\t*")


def recognises(file: CorpusFile) -> bool:
    rows = _sample_rows(file)
    if not rows:
        return any(DOCUMENT_START.match(line) for line in file.head_lines)
    layout = inferred_layout(rows)
    if layout is None:
        return False
    if "\t" in file.head:
        return True
    # With spaces between the columns, a line or two of prose can end in "O" or "e-mail" by chance.
    tags = [row[layout.tag] for row in rows if len(row) == layout.width]
    sure = sum(tag == "O" or tag == "0" or (is_tag(tag) and tag[:2] == "B-") for tag in tags)
    if len(rows) == 1:
        return layout.width == 2 and tags[0].isupper() and len(tags[0]) > 4
    return len(tags) > 4 or (sure > 0 and len(tags) >= len(rows) - 1 and layout.width <= 5)


def read(file: CorpusFile) -> Iterator[Document]:
    rows = _sample_rows(file)
    layout = inferred_layout(rows, insist=True) or Layout(2, 0, 1)
    for column in layout.unread_tags:
        file.note("further column of tags not read", None, f"column {column + 1}")
    usual_tags = {row[layout.tag] for row in rows if len(row) == layout.width and row[0][:1] != "#"}
    decoder = TagDecoder(file)
    # Some corpora put the marker after each document, so the first has none before it.
    marked = any(DOCUMENT_START.match(line) for line in file.head_lines)
    count, group = 0, file.counted_group(0) if marked else ""
    tokens: list[str] = []
    tags: list[str] = []
    lines: list[int] = []
    sentence, at_start = "", True
    for number, line in chain(file.lines(), [(0, "")]):
        cells = _cells(line)
        next_group = None
        if line[:1] in "#-\ufeff" and line:
            if DOCUMENT_START.match(line):
                count += 1
                next_group = file.counted_group(count)
            elif named := _NAMED_DOCUMENT.fullmatch(line):
                count += 1
                next_group = named[1].strip() or file.counted_group(count)
            elif line[0] == "#" and _is_comment(line, cells, layout, usual_tags):
                if not _METADATA.fullmatch(line):
                    file.note("comment line passed over", number, shown(line))
                continue
        ends = not cells or next_group is not None
        if not ends:
            if len(cells) != layout.width:
                cells = _fitted(file, number, line, cells, layout)
            if at_start and named_layout(cells) and not is_tag(cells[layout.tag]):
                continue
            at_start = False
        starts = (
            not ends
            and layout.sentence is not None
            and cells[layout.sentence] not in ("", sentence)
        )
        if tokens and (ends or starts):
            yield decoder.document(tokens, tags, lines, group)
            tokens, tags, lines = [], [], []
        if starts and layout.sentence is not None:
            sentence = cells[layout.sentence]
        if next_group is not None:
            group = next_group
        elif cells:
            tokens.append(cells[layout.token])
            tags.append(cells[layout.tag])
            lines.append(number)
    decoder.finish()


def _cells(line: str) -> list[str]:
    """Tabs part the columns, or else ASCII spaces: a no-break space belongs to its token."""
    if "\t" in line:
        cells = line.rstrip("\t ").split("\t")
        if " " in line:
            cells = [cell.strip(" ") for cell in cells]
    else:
        cells = line.split(" ")
        if "" in cells:
            cells = [cell for cell in cells if cell]
    return [] if len(cells) == 1 and not cells[0].strip() else cells


def _sample_rows(file: CorpusFile) -> list[list[str]]:
    lines = (line for line in file.head_lines if not DOCUMENT_START.match(line))
    rows = [cells for line in lines if (cells := _cells(line))]
    return [row for row in rows if row[0][:1] != "#" or (len(row) == 2 and is_tag(row[1]))]


def _is_comment(line: str, cells: list[str], layout: Layout, usual_tags: set[str]) -> bool:
    """# and #hashtag are tokens when they have the columns of one."""
    if len(cells) != layout.width or _METADATA.fullmatch(line):
        return True
    tag = cells[layout.tag]
    return cells[0] == "#" and not ("\t" in line or is_tag(tag) or tag in usual_tags)


def _fitted(
    file: CorpusFile, number: int, line: str, cells: list[str], layout: Layout
) -> list[str]:
    """The cells of a line with too many or too few, where only one reading is possible."""
    if "\t" in line:
        # Columns lined up with several tabs, or with tabs and spaces mixed.
        for loose in ([cell for cell in cells if cell], re.findall(r"[^ \t]+", line)):
            if len(loose) == layout.width and is_tag(loose[layout.tag]):
                return loose
    elif line[0] == " " and len(cells) == layout.width - 1 and is_tag(cells[-1]):
        return ["", *cells]
    raise file.error(
        number,
        f"{shown(line)} has {len(cells)} column{'s' * (len(cells) != 1)}, but a token's line in "
        f"this file has {layout.width}. Complete or remove the line; if a token holds a space, "
        "separate the columns with tabs.",
    )
