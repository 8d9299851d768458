"""CoNLL columns: a token a line with its tag, and an empty line between sentences."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TextIO

from clf_core.data.formats import columns
from clf_core.data.formats.columns import METADATA, Layout, inferred_layout, named_layout
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import shown
from clf_core.data.formats.spans import united
from clf_core.data.formats.tags import TagDecoder, TokenRow, is_tag
from clf_core.text.document import Document, Note, Unmarked
from clf_core.text.splitter import Splitter
from clf_core.text.words import words_of

SUFFIXES = (".conll", ".iob", ".iob2", ".bio", ".bioes", ".bmes")
_ALL_COLUMNS = "all"
_DOCUMENT_START = re.compile(r"\ufeff?-DOCSTART-(?:[ \t]|$)", re.IGNORECASE)
_TOKEN_AND_TAG = re.compile(r"[^\t]+\t(O|[BI]-[^\t ]+)")
_TAG_IN_LINE = re.compile(r"\S[ \t,;|]+[BI]-[^\s,;|]{2,}\s*$")
_WORD_OF_PROSE = re.compile(r"[A-Z]?[a-z]{2,}\W*")
# Label Studio writes this between a token and its tag, and leaves the spaces in its labels.
_FILLER = " -X- _ "
_UNWRITABLE = re.compile("[\0\t-\r\x1c-\x1e\x85\u2028\u2029\ud800-\udfff]|^[\ufeff ]| $|(?<=^#) ")
_PARTED_STOP, _JOINED_STOP = re.compile(r" [.,](?: |$)"), re.compile(r"\w[,;!?](?: |$)|[^\S ]")
_UNFIT_IN_LABEL = re.compile(r"[\s,\x00\ud800-\udfff]|[|;+](?=[BIELSU]-)|(?<=^[BIELSU])-")
_MARKER = "-DOCSTART-"
_Noter = Callable[[str, str], None]


def recognises(file: CorpusFile) -> bool:
    rows = _sample_rows(file)
    if not rows:
        return any(_DOCUMENT_START.match(line) for line in file.head_lines)
    layout = inferred_layout(rows)
    if layout is None:
        return False
    if "\t" in file.head:
        return True
    # With spaces between the columns, a line or two of prose can end in "O" or "e-mail" by chance.
    tags = [row[layout.tag] for row in rows if len(row) == layout.width]
    if len(tags) > 4:
        return True
    if len(rows) == 1:
        return layout.width == 2 and tags[0].isupper() and len(tags[0]) > 4
    sure = any(tag in ("O", "0") or tag.startswith("B-") for tag in tags)
    return sure and len(tags) >= len(rows) - 1 and not any(map(_WORD_OF_PROSE.fullmatch, tags))


def is_certain(file: CorpusFile) -> bool:
    """Whether every line is a token, a tab and a tag, whatever else the tokens resemble."""
    return all(_TOKEN_AND_TAG.fullmatch(line) for line in file.head_lines if line)


def marks_mentions(file: CorpusFile) -> bool:
    """Whether the tags are beyond doubt. Names with their blood groups have an O too."""
    rows = [re.split("[ \t,;|]+", line.strip()) for line in file.head_lines if line.strip()]
    if any(map(_DOCUMENT_START.match, file.head_lines)) or named_layout(rows[0] if rows else []):
        return True
    layout = inferred_layout(rows) or Layout(0, 0, 0)
    tags = [row[layout.tag] for row in rows if len(row) == layout.width]
    labels = [tag for tag in tags if tag != "O"]
    plain = 2 * len(labels) <= len(tags) and 2 * sum(len(tag) > 2 for tag in labels) > len(labels)
    return plain or columns.holds_entities(tags) or any(map(_TAG_IN_LINE.search, file.head_lines))


def has_sentence_lines(file: CorpusFile) -> bool:
    """spaCy's `.iob`: a sentence a line, as `word|POS|tag` or `word|tag`."""
    lines = [line.split() for line in file.head_lines[:50]]
    items = [item.rpartition("|") for line in lines for item in line]
    tagged = sum(bool(word) and is_tag(tag) for word, _, tag in items)
    return len(items) > sum(map(bool, lines)) and tagged > 0.9 * len(items)


def read_sentence_lines(file: CorpusFile) -> Iterator[Document]:
    bars = Counter(item.count("|") for item in file.head.split()).most_common(1)
    bars_a_word = max(bars[0][0], 1) if bars else 1

    def rows() -> Iterator[TokenRow]:
        for number, line in file.lines():
            for item in re.findall("[^ \t]+", line):
                if len(parts := item.rsplit("|", bars_a_word)) <= bars_a_word:
                    problem = f"{shown(item)} lacks a part of word|POS|tag. Complete it."
                    raise file.error(number, problem)
                yield parts[0], parts[-1], number
            yield ""

    return TagDecoder(file).sentences(rows())


def read(file: CorpusFile) -> Iterator[Document]:
    sample = _sample_rows(file)
    layout = inferred_layout(sample, insist=True) or Layout(2, 0, 1)
    column = file.reading.tag_column
    if sample and column is None and inferred_layout(sample) is None:
        file.note("column without O or B- read as the tags", None, f"column {layout.tag + 1}")
    headings = sample[0] if sample and _is_header(sample[0], layout, column) else []
    if (column or "").lower() == _ALL_COLUMNS and _ALL_COLUMNS not in map(str.lower, headings):
        file.reading.found_column = True
        return _layered(file, layout, sample)
    if sample:
        layout = columns.with_chosen_tags(layout, headings, file)
    writes_outside = any(row[layout.tag : layout.tag + 1] == ["O"] for row in sample)
    return TagDecoder(file, writes_outside=writes_outside).sentences(_rows(file, layout, sample))


def _layered(file: CorpusFile, layout: Layout, sample: list[list[str]]) -> Iterator[Document]:
    """Each column of tags is a layer of nesting. A file that names no documents is one."""
    # Every layer meets the same lines, so only the first speaks of them.
    quiet = CorpusFile(file.source, replace(file.reading, on_note=lambda _: None))
    layers = [
        TagDecoder(file).sentences(_rows(quiet if n else file, replace(layout, tag=tag), sample))
        for n, tag in enumerate(sorted((layout.tag, *layout.unread_tags)))
    ]
    for versions in zip(*layers, strict=True):
        marked = next((each for each in versions if not isinstance(each, Unmarked)), versions[0])
        mentions = united(mention for version in versions for mention in version.mentions)
        yield replace(marked, mentions=mentions, group=marked.group or file.group_prefix)


def _rows(file: CorpusFile, layout: Layout, sample: list[list[str]]) -> Iterator[TokenRow]:
    usual_tags = {r[layout.tag] for r in sample if len(r) == layout.width and r[0][:1] != "#"}
    # Some corpora put the marker after each document, so the first has none before it.
    marked = any(map(_DOCUMENT_START.match, file.head_lines))
    group = file.counted_group(0) if marked else ""
    documents, sentence, may_be_header = 0, "", True
    yield group
    for number, line in file.lines():
        if not (cells := _cells(line)):
            yield group
            continue
        if line[0] in "#-\ufeff":
            if (named := columns.NAMED_DOCUMENT.fullmatch(line)) or _DOCUMENT_START.match(line):
                documents += 1
                name = named[1].strip() if named else ""
                yield (group := name or file.counted_group(documents))
                continue
            if line[0] == "#" and _is_comment(line, cells, layout, usual_tags):
                if not METADATA.fullmatch(line):
                    file.note("comment line passed over", number, shown(line))
                continue
        if len(cells) != layout.width:
            cells = _fitted(file, number, line, cells, layout)
        if may_be_header:
            may_be_header = False
            if _is_header(cells, layout, file.reading.tag_column):
                file.note("header passed over", number, shown(line))
                continue
        if layout.sentence is not None and cells[layout.sentence] not in ("", sentence):
            sentence = cells[layout.sentence]
            yield group
        yield cells[layout.token], cells[layout.tag], number


def _is_header(cells: list[str], layout: Layout, column: str | None) -> bool:
    named = len(cells) == layout.width and named_layout(cells, tag_column=column)
    return bool(named) and not is_tag(cells[layout.tag])


def _cells(line: str) -> list[str]:
    """Tabs part the columns, or else ASCII spaces: a no-break space belongs to its token."""
    if "\t" in line:
        cells = line.rstrip("\t ").split("\t")
        if " " in line:
            cells = [cell.strip(" ") for cell in cells]
    elif _FILLER in line:
        token, _, tag = line.partition(_FILLER)
        cells = [token.strip(" "), "-X-", "_", tag.strip(" ")]
    else:
        cells = line.split(" ")
        if "" in cells:
            cells = [cell for cell in cells if cell]
    return [] if len(cells) == 1 and not cells[0].strip() else cells


def _sample_rows(file: CorpusFile) -> list[list[str]]:
    lines = (line for line in file.head_lines if not _DOCUMENT_START.match(line))
    rows = [cells for line in lines if (cells := _cells(line))]
    return [row for row in rows if row[0][:1] != "#" or (len(row) == 2 and is_tag(row[1]))]


def _is_comment(line: str, cells: list[str], layout: Layout, usual_tags: set[str]) -> bool:
    """# and #hashtag are tokens when they have the columns of one."""
    if len(cells) != layout.width or METADATA.fullmatch(line):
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
        f"this file has {layout.width}. Complete or remove the line; if a token or a label holds a "
        "space, separate the columns with tabs.",
    )


def write_conll(
    documents: Iterable[Document], stream: TextIO, on_note: Callable[[Note], None]
) -> None:
    """A token and its BIO tag a line. Notes give the line of the output where the record starts."""
    line, group, groups = 1, "", 0
    left_out: set[str] = set()

    def note(kind: str, detail: str) -> None:
        on_note(Note(kind, "CoNLL output", line, detail))

    for document in documents:
        for extra in (document.extra, *(mention.extra for mention in document.mentions)):
            for key, _ in extra:
                if key not in left_out and key != "text":
                    left_out.add(key)
                    note("key left out", key)
        rows = list(_written_rows(document, note))
        if not rows:
            note("record without words dropped", "")
            continue
        if isinstance(document, Unmarked):
            note("unannotated text tagged O, which reads back as having no mention", "")
        if document.group != group:
            group, groups = document.group, groups + 1
            if group != str(groups):
                note("document id reduced to -DOCSTART-", group)
            stream.write(f"{_MARKER}\tO\n\n")
            line += 2
        stream.write("".join(rows) + "\n")
        line += len(rows) + 1


def _token_places(document: Document) -> tuple[Sequence[int], Sequence[int]]:
    """The starts and ends of the source's own tokens, or else of the tagger's words.

    The mentions have no say, or the tokens would give them away.
    """
    text = document.text
    if starts := document.token_starts:
        return starts, [*(start - 1 for start in starts[1:]), len(text)]
    # Tokens that came by way of JSON Lines show in the space before a comma or a full stop.
    if _PARTED_STOP.search(text) and not _JOINED_STOP.search(text):
        tokens = list(re.finditer("[^ ]+", text))
        return [token.start() for token in tokens], [token.end() for token in tokens]
    return words_of(text)[1:]


def _written_rows(document: Document, note: _Noter) -> Iterator[str]:
    starts, ends = _token_places(document)
    tags, reach = ["O"] * len(starts), 0
    # Of two mentions that overlap, the earlier is kept, or else the longer.
    for mention in sorted(document.mentions, key=lambda mention: (mention.start, -mention.end)):
        first, last = bisect_right(ends, mention.start), bisect_left(starts, mention.end)
        surface = shown(document.surface(mention))
        if not mention.labels or first >= last:
            note("mention without a label or a word dropped", surface)
        elif first < reach:
            note("nested or overlapping mention dropped", surface)
        else:
            if (starts[first], ends[last - 1]) != (mention.start, mention.end):
                note("mention fitted to whole tokens", surface)
            if mention.fragments:
                note("discontinuous mention written as its covering span", surface)
            label = ",".join(_fit_label(label, note) for label in mention.labels)
            tags[first:last], reach = [f"B-{label}"] + [f"I-{label}"] * (last - first - 1), last
    tokens = [document.text[start:end] for start, end in zip(starts, ends, strict=True)]
    if tokens and " ".join(tokens) != document.text:
        note("spacing changed to one space between tokens", "")
    for token, tag in zip(tokens, tags, strict=True):
        fit = "DOCSTART" if token.upper() == _MARKER else _UNWRITABLE.sub("\ufffd", token)
        if fit != token:
            note("token that CoNLL cannot hold changed", ascii(token))
        yield f"{fit}\t{tag}\n"


def _fit_label(label: str, note: _Noter) -> str:
    fit = _UNFIT_IN_LABEL.sub("_", label) or "_"
    if fit != label:
        note("label that CoNLL cannot hold changed", f"{label!a} to {fit!a}")
    return fit


def in_sentences(document: Document) -> list[Document]:
    """Raw text cut into sentences, but never within a mention."""
    sentences = Splitter().sentences(document) or [document]
    return [replace(document, text=each.text, mentions=each.mentions) for each in sentences]
