"""CoNLL-U with entities in MISC: as tags (`name=B-PER`) or as brackets (`Entity=(1-person`)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from clf_core.data.formats.columns import NAMED_DOCUMENT, holds_entities
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import shown
from clf_core.data.formats.spans import RawSpan, tokenised_document
from clf_core.data.formats.tags import TagDecoder, is_tag
from clf_core.text.document import Document

_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_NEVER_TAGS = frozenset(_COLUMNS) - {"UPOS", "XPOS", "FEATS", "DEPS"}
_USUAL_KEYS = ("name", "ner", "ne", "namedentity", "entity")
_SAMPLE_SENTENCES = 200
_ID = re.compile(r"[0-9]{1,9}(?:([-.])([0-9]{1,9}))?")
_ROW = re.compile(rf"{_ID.pattern}(?:\t[^\t]*){{5}}\t(?:[0-9]+|_)(?:\t[^\t]*){{3,}}")
_DECLARATION = re.compile(r"# ?global\.(columns|Entity) ?= ?(.*)")
_BRACKET = re.compile(r"(\(?)([^()]+)(\)?)")
_PART = re.compile(r"(.*)\[([0-9]{1,3})/([0-9]{1,3})\]")


@dataclass(slots=True)
class _Word:
    id: str
    form: str
    line: int
    # The items of MISC, and each other column that might hold a tag.
    values: dict[str, str]


@dataclass
class _Sentence:
    group: str
    entity_parts: list[str]  # what a bracket lists, if the file says
    words: list[_Word] = field(default_factory=list)


def recognises(file: CorpusFile) -> bool:
    if file.head.startswith("# global.columns"):
        return {"ID", "FORM", "MISC"} <= set(file.head_lines[0].split())
    rows = [line for line in file.head_lines if line.strip() and line[0] != "#"][:50]
    return 2 * sum(bool(_ROW.fullmatch(row)) for row in rows) > len(rows)


def read(file: CorpusFile) -> Iterator[Document]:
    key, bracketed = _entity_key(file)
    if bracketed:
        yield from _from_brackets(file, key)
        return
    decoder = TagDecoder(file)
    for sentence in _sentences(file):
        words = [word for word in _words(sentence, key) if "." not in word.id]
        forms, lines = [word.form for word in words], [word.line for word in words]
        tags = [word.values.get(key, "O") for word in words]
        document = decoder.document(forms, tags, lines, sentence.group)
        yield document if key else document.unmarked()
    decoder.finish()


def _entity_key(file: CorpusFile) -> tuple[str, bool]:
    """The key that marks the entities, and whether it does so with brackets."""
    samples: dict[str, list[str]] = defaultdict(list)
    for count, sentence in enumerate(_sentences(file), 1):
        if sentence.entity_parts:
            samples.setdefault("Entity", ["("])
        for word in sentence.words:
            for name, value in word.values.items():
                if len(samples[name]) < _SAMPLE_SENTENCES * 10:
                    samples[name].append(value)
        # A key may stand on the entities only, so the first may come late.
        if count % _SAMPLE_SENTENCES == 0 and file.wanted(_likely(samples), samples):
            break
    key = file.one_column(_likely(samples), samples)
    if not key and file.reading.tag_column:
        raise file.missing_column(list(samples)[:20])
    if not key and not file.reading.unmarked:
        raise file.refusal(
            "is CoNLL-U that marks no mentions. Put them in MISC, as in NE=B-PER, or name their "
            "key with --tag-column."
        )
    return (key, samples[key][0].startswith("(")) if key else ("", False)


def _likely(samples: dict[str, list[str]]) -> list[str]:
    names = [name for usual in _USUAL_KEYS for name in samples if name.lower() == usual]
    names += (name for name in samples if name not in names and holds_entities(samples[name]))
    # A usual key may also hold something else, such as a name's identifier.
    return sorted(names, key=lambda n: not (is_tag(samples[n][0]) or samples[n][0][0] == "("))


def _sentences(file: CorpusFile) -> Iterator[_Sentence]:
    columns, documents = list(_COLUMNS), 0
    sentence = _Sentence("", [])
    for number, line in chain(file.lines(), [(0, "")]):
        line = line.lstrip("\ufeff").rstrip("\t ")
        if line and line[0] != "#":
            sentence.words.append(_word(file, number, line, columns))
            continue
        if not line and sentence.words:
            yield sentence
            sentence = _Sentence(sentence.group, sentence.entity_parts)
        elif named := NAMED_DOCUMENT.fullmatch(line):
            documents += 1
            sentence.group = named[1].strip() or file.counted_group(documents)
        elif (declared := _DECLARATION.fullmatch(line)) and declared[1] == "columns":
            columns = declared[2].split()
        elif declared:
            sentence.entity_parts = declared[2].split("-")


def _word(file: CorpusFile, number: int, line: str, columns: list[str]) -> _Word:
    cells = line.split("\t")
    row = dict(zip(columns, map(str.strip, cells), strict=False))
    if len(cells) < len(columns) or "FORM" not in row or not _ID.fullmatch(row.get("ID", "")):
        raise file.error(
            number,
            f"{shown(line)} is not a word's number and {len(columns) - 1} more columns, parted by "
            "tabs. Complete or remove the line.",
        )
    row |= {str(n): cell.strip() for n, cell in enumerate(cells[len(columns) :], len(columns) + 1)}
    values = {name: cell for name, cell in row.items() if name not in _NEVER_TAGS}
    for item in row.get("MISC", "").split("|"):
        name, equals, value = item.partition("=")
        values[name if equals else "MISC"] = value if equals else item
    filled = {name: value for name, value in values.items() if value not in ("", "_")}
    return _Word(row["ID"], row["FORM"], number, filled)


def _words(sentence: _Sentence, key: str) -> Iterator[_Word]:
    """Of a contraction (1-2) and its words, whichever has the entities; else the words."""
    marked = {word.id for word in sentence.words if key in word.values}
    replaced = range(0)
    for word in sentence.words:
        first, dash, last = word.id.partition("-")
        if dash and word.id in marked and first not in marked and last not in marked:
            replaced = range(int(first), int(last) + 1)
            yield word
        elif not dash and ("." in first or int(first) not in replaced):
            yield word


def _from_brackets(file: CorpusFile, key: str) -> Iterator[Document]:
    forms: list[str] = []
    lines: list[int] = []
    spans: list[RawSpan] = []
    unclosed: dict[str, list[RawSpan]] = defaultdict(list)
    parts: dict[str, list[RawSpan]] = defaultdict(list)
    group = ""
    for sentence in _sentences(file):
        if forms and sentence.group != group:
            break
        group = sentence.group
        for word in _words(sentence, key):
            start = len(forms)
            if "." not in word.id:  # 8.1 is a word that is understood, not written
                forms.append(word.form)
                lines.append(word.line)
            for opens, content, closes in _BRACKET.findall(word.values.get(key, "")):
                name, labels = _entity(content, sentence.entity_parts)
                if opens:
                    unclosed[name].append(RawSpan(start, 0, labels, word.line))
                if not (opens or closes) or not unclosed[name]:
                    problem = f"{shown(content + closes)} closes no entity. Open it, or remove it."
                    raise file.error(word.line, problem)
                if closes:
                    span = unclosed[name].pop()._replace(end=len(forms))
                    spans += _whole(span, name, parts)
        # A mention that runs on holds its sentences together.
        if not any(chain(unclosed.values(), parts.values())):
            yield tokenised_document(forms, spans, file, lines, group)
            forms, lines, spans = [], [], []
            unclosed.clear()
    for span in chain(*unclosed.values(), *parts.values()):
        raise file.error(span.line, "an entity opens here and is never finished. Close it.")


def _entity(content: str, declared: list[str]) -> tuple[str, tuple[str, ...]]:
    """The id and the type in a bracket. A closing one may have the id alone."""
    values = content.split("-")
    if len(values) == 1:
        untyped = declared or any(map(str.isdigit, content))
        return content, () if untyped else (content,)
    # Before it declared the parts, GUM wrote the type first.
    names = declared or (["eid", "etype"] if re.search("[0-9]", values[0]) else ["etype", "eid"])
    given = dict(zip(names, values, strict=False))
    label = given.get("etype") or given.get("entity")
    return given.get("eid") or given.get("GRP") or content, (label,) if label else ()


def _whole(span: RawSpan, name: str, parts: dict[str, list[RawSpan]]) -> list[RawSpan]:
    """The mention that `span` finishes, if any: e7[1/2] is the first of two fragments."""
    if (part := _PART.fullmatch(name)) is None:
        return [span]
    parts[part[1]].append(span)
    if part[2] != part[3]:
        return []
    fragments = parts.pop(part[1])
    written = [(each.start, each.end) for each in fragments if each.start < each.end]
    return [fragments[0].moved_to(written) if written else span]
