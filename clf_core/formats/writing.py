"""Writing records as JSON Lines, which holds everything, or as CoNLL, which does not."""

import json
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any, TextIO

from clf_core.corpus.document import Document, Mention, Note

# Other programs split lines at the first three, and UTF-8 cannot hold a lone surrogate.
_ESCAPED_IN_JSON = re.compile("[\x85\u2028\u2029\ud800-\udfff]")
_WORD = re.compile("[^ \t-\r\x1c-\x1e\x85\u2028\u2029]+")
_UNWRITABLE = re.compile("[\0\ud800-\udfff]|^\ufeff")
_UNFIT_IN_LABEL = re.compile(r"[\s,\x00\ud800-\udfff]|[|;+](?=[BIELSU]-)|(?<=^[BIELSU])-")
_MARKER = "-DOCSTART-"

_Noter = Callable[[str, str], None]


def to_record(document: Document) -> dict[str, Any]:
    record: dict[str, Any] = {"text": document.text, "spans": list(map(_span, document.mentions))}
    if document.group:
        record["group"] = document.group
    return record | dict(document.extra)


def to_json_line(record: dict[str, Any]) -> str:
    """One line of JSON Lines, with its line end, that any stream and any reader can take."""
    line = json.dumps(record, ensure_ascii=False, default=str)  # a Parquet file may hold dates
    return _ESCAPED_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", line) + "\n"


def write_jsonl(documents: Iterable[Document], stream: TextIO) -> None:
    for document in documents:
        stream.write(to_json_line(to_record(document)))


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
        rows = list(_rows(document, note))
        if not rows:
            note("record without words dropped", "")
            continue
        if document.group != group:
            group, groups = document.group, groups + 1
            if group != str(groups):
                note("document id reduced to -DOCSTART-", group)
            stream.write(f"{_MARKER}\tO\n\n")
            line += 2
        stream.write("".join(rows) + "\n")
        line += len(rows) + 1


def _span(mention: Mention) -> dict[str, Any]:
    span: dict[str, Any] = {
        "start": mention.start,
        "end": mention.end,
        "labels": list(mention.labels),
    }
    if mention.fragments:
        span["fragments"] = [list(fragment) for fragment in mention.fragments]
    return span | dict(mention.extra)


def _rows(document: Document, note: _Noter) -> Iterator[str]:
    mentions = _flat_mentions(document, note)
    edges = sorted({edge for mention in mentions for edge in (mention.start, mention.end)})
    places = list(_token_places(document.text, edges))
    starts = [start for start, _ in places]
    tags = ["O"] * len(places)
    for mention in mentions:
        first, last = bisect_left(starts, mention.start), bisect_left(starts, mention.end)
        label = ",".join(_fit_label(label, note) for label in mention.labels)
        tags[first:last] = [f"B-{label}"] + [f"I-{label}"] * (last - first - 1)
    tokens = [document.text[start:end] for start, end in places]
    if tokens and " ".join(tokens) != document.text:
        note("spacing changed to one space between tokens", "")
    for token, tag in zip(tokens, tags, strict=True):
        fit = "DOCSTART" if token.upper() == _MARKER else _UNWRITABLE.sub("\ufffd", token)
        if fit != token:
            note("token that CoNLL cannot hold changed", ascii(token))
        yield f"{fit}\t{tag}\n"


def _flat_mentions(document: Document, note: _Noter) -> list[Mention]:
    """Mentions that do not overlap: of two that do, the earlier, or else the longer."""
    kept: list[Mention] = []
    for mention in sorted(document.mentions, key=lambda mention: (mention.start, -mention.end)):
        surface = document.surface(mention)
        if not mention.labels or not _WORD.search(surface):
            note("mention without a label or a word dropped", repr(surface[:60]))
        elif kept and mention.start < kept[-1].end:
            note("nested or overlapping mention dropped", repr(surface[:60]))
        else:
            if not (_WORD.match(surface) and _WORD.match(surface[-1])):
                note("white space trimmed from a mention", repr(surface[:60]))
            if mention.fragments:
                note("discontinuous mention written as its covering span", repr(surface[:60]))
            kept.append(mention)
    return kept


def _token_places(text: str, edges: list[int]) -> Iterator[tuple[int, int]]:
    """The words, cut where a mention starts or ends inside one."""
    for word in _WORD.finditer(text):
        start, end = word.span()
        yield from pairwise(
            [start, *edges[bisect_left(edges, start + 1) : bisect_left(edges, end)], end]
        )


def _fit_label(label: str, note: _Noter) -> str:
    fit = _UNFIT_IN_LABEL.sub("_", label) or "_"
    if fit != label:
        note("label that CoNLL cannot hold changed", f"{label!a} to {fit!a}")
    return fit
