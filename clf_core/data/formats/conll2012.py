"""CoNLL-2012 (OntoNotes): the word in column 4 and bracketed entities in column 11."""

import re
from collections.abc import Iterator
from itertools import chain

from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import shown
from clf_core.data.formats.spans import RawSpan, tokenised_document
from clf_core.text.document import Document

_WORD, _ENTITY = 3, 10
_BEGIN = re.compile(r"\ufeff?#begin document *\(?([^);]*)")
_BRACKETS = re.compile(r"((?:\([^()*]+)*)\*?(\)*)")
# Not str.split, which would also cut a word at a no-break space.
_ROW = re.compile(r"[ \t]*+" + r"([^ \t]++)[ \t]++" * _ENTITY + r"([^ \t]++)")


def recognises(file: CorpusFile) -> bool:
    rows = [line.split() for line in file.head_lines[:50] if line.strip() and line[0] != "#"]
    bracketed = (len(row) > _ENTITY and row[2].isdigit() and "*" in row[_ENTITY] for row in rows)
    if 2 * sum(bracketed) > len(rows):
        return True
    return any(map(_BEGIN.match, file.head_lines[:5])) and all(len(row) > 5 for row in rows[:1])


def read(file: CorpusFile) -> Iterator[Document]:
    group = ""
    words: list[str] = []
    lines: list[int] = []
    spans: list[RawSpan] = []
    unclosed: list[RawSpan] = []
    for number, line in chain(file.lines(), [(0, "")]):
        if line.startswith(("#", "\ufeff#")) or not line.strip():
            if unclosed:
                raise file.error(
                    unclosed[0].line,
                    f"the entity ({unclosed[0].labels[0]} is not closed in its sentence. Add *).",
                )
            if words:
                yield tokenised_document(words, spans, file, lines, group)
                words, lines, spans = [], [], []
            if begin := _BEGIN.match(line):
                group = begin[1].strip()
            continue
        if (row := _ROW.match(line)) is None:
            raise file.error(
                number,
                f"{shown(line)} has fewer than the {_ENTITY + 1} columns of CoNLL-2012. "
                "Complete or remove the line.",
            )
        word, entity = row.group(_WORD + 1, _ENTITY + 1)
        if word == "[WORD]":
            raise file.error(
                number, "the words are masked, as in a _skel file. Read the _conll file instead."
            )
        if entity not in ("*", "-"):
            brackets = _BRACKETS.fullmatch(entity)
            opened = brackets[1].split("(")[1:] if brackets else []
            unclosed += (RawSpan(len(words), 0, (label,), number) for label in opened)
            if brackets is None or len(brackets[2]) > len(unclosed):
                raise file.error(
                    number,
                    f"column {_ENTITY + 1} holds {shown(entity)}, which opens or closes no "
                    "entity. Write (TYPE* to open, *) to close, (TYPE) for both, or *.",
                )
            spans += (unclosed.pop()._replace(end=len(words) + 1) for _ in brackets[2])
        words.append(word)
        lines.append(number)
