"""Tags to spans, in every scheme from IOB1 to plain labels."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.spans import RawSpan, tokenised_document
from clf_core.text.document import Document, Extra

UNTYPED_LABEL = "ENTITY"
_LONG_SENTENCE_TOKENS = 1000
_ROLES = {"B": "B", "I": "I", "M": "I", "E": "E", "L": "E", "S": "S", "U": "S"}
_PREFIXED = re.compile(r"(?P<role>[BIMELSU])[-_\u2010-\u2014](?P<labels>.+)", re.IGNORECASE)
_SUFFIXED = re.compile(r"(?P<labels>.+)[-_](?P<role>[BIELSU])")
_INTEGER = re.compile(r"-?[0-9]{1,9}(\.0)?")
_SEVERAL_TAGS = re.compile(r"[\[(].*|(O|[BI]-\S+) +(O|[BI]-\S+)( .*)?")
_NO_TAG = frozenset({"", "_", "-"})
# A role (O, B, I, E, S, or P for a plain label) and the labels.
_Tag = tuple[str, tuple[str, ...]]
_OUTSIDE: _Tag = ("O", ())
# A token, its tag and its line; or, where a sentence starts, the name of its group.
TokenRow = tuple[str, str, int] | str


def is_tag(cell: str) -> bool:
    """Whether `cell` is a tag by its form alone, as a plain label is not."""
    return cell in ("O", "o", "B", "I") or bool(_PREFIXED.match(cell) or _SUFFIXED.fullmatch(cell))


def continues(tag: str) -> bool:
    """Whether the tag's token belongs with the one before, so that no sentence ends between."""
    return tag[:2] in ("I-", "L-", "E-")


def is_integer(cell: str) -> bool:
    return bool(_INTEGER.fullmatch(cell))


class TagDecoder:
    """Decodes one file: all at once with `sentences`, or with `document` and then `finish`."""

    def __init__(
        self, origin: Origin, column: str = "ner_tags", *, writes_outside: bool = False
    ) -> None:
        self.origin, self.column = origin, column
        # Some files leave O out. In one that writes it, a sentence with no tag is unannotated.
        self._writes_outside = writes_outside
        self._known: dict[str, _Tag] = {"O": _OUTSIDE, "o": _OUTSIDE}
        self._first_of_style: dict[str, tuple[str, int]] = {}
        # Whether these are faults depends on the scheme, which only the whole file shows.
        self._opened_inside, self._left_open = array("q"), array("q")
        self._opened_by_begin, self._marks_ends = 0, False

    @cached_property
    def _has_names(self) -> bool:
        return self.origin.tag_names_for(self.column) is not None

    def document(
        self,
        tokens: Sequence[str],
        tags: Sequence[str],
        lines: Sequence[int],
        group: str,
        extra: Extra = (),
    ) -> Document:
        self._writes_outside = self._writes_outside or "O" in tags
        if untagged := self._writes_outside and tags and _NO_TAG.issuperset(tags):
            self.origin.note("sentence without tags kept as unannotated text", lines[0])
        spans = None if untagged else self._spans(tags, lines)
        return tokenised_document(tokens, spans, self.origin, lines, group, extra)

    def sentences(self, rows: Iterable[TokenRow]) -> Iterator[Document]:
        """Every sentence of a file with a token a row."""
        sentence: list[tuple[str, str, int]] = []
        group = ""
        for row in chain(rows, [""]):
            if not isinstance(row, str):
                sentence.append(row)
                continue
            if sentence:
                tokens, tags, lines = zip(*sentence, strict=True)
                if len(tokens) > _LONG_SENTENCE_TOKENS:
                    detail = f"{len(tokens):,} tokens; an empty line ends a sentence"
                    self.origin.note("very long sentence kept whole", lines[0], detail)
                yield self.document(tokens, tags, lines, group)
            sentence, group = [], row
        self.finish()

    def finish(self) -> None:
        # IOB1 and IO open nearly every mention with I-; a stray B- does not make them BIO.
        if len(self._opened_inside) <= 10 * self._opened_by_begin:
            for line in self._opened_inside:
                self.origin.note("tag that continues no mention read as a start", line)
        if self._marks_ends:
            for line in self._left_open:
                self.origin.note("mention without an end tag closed", line)

    def _spans(self, tags: Sequence[str], lines: Sequence[int]) -> list[RawSpan]:
        spans: list[RawSpan] = []
        start, opener = 0, ""
        current: tuple[str, ...] = ()
        for index, tag in enumerate([*tags, "O"]):
            if tag == "O" and not current:
                continue
            role, labels = self._known.get(tag) or self._parse(tag, lines[index])
            same = labels == current or sorted(labels) == sorted(current)
            if current and not (same and role in "IEP"):
                spans.append(RawSpan(start, index, current, lines[start]))
                if opener == "B":
                    self._left_open.append(lines[start])
                current = ()
            if labels and not current:
                start, opener, current = index, role, labels
                if role in "IE":
                    self._opened_inside.append(lines[index])
                elif role in "BS" and not same:
                    self._opened_by_begin += 1
            if role in "ES":
                spans.append(RawSpan(start, index + 1, current, lines[start]))
                current, self._marks_ends = (), True
        return spans

    def _parse(self, tag: str, line: int) -> _Tag:
        name = tag.strip()
        if is_integer(name) and (name != "0" or self._has_names):
            name = self.origin.name_of(int(float(name)), self.column, line).strip()
        if name in _NO_TAG or name == "0":
            self.origin.note("missing tag read as O", line, shown(tag))
            return _OUTSIDE
        self._known[tag] = _OUTSIDE if name in ("O", "o") else self._parse_name(name, line)
        return self._known[tag]

    def _parse_name(self, name: str, line: int) -> _Tag:
        if _SEVERAL_TAGS.fullmatch(name):
            raise self.origin.error(
                line,
                f"{shown(name)} is not one tag. Put one token and its tag on each row, "
                "or save the sentences as JSON Lines.",
            )
        match = _PREFIXED.fullmatch(name) or _SUFFIXED.fullmatch(name)
        # Among plain labels, e-mail is a label and not the end of a mail.
        plain = "plain" in self._first_of_style
        if match and not (plain and name[:2].upper() not in ("B-", "I-")):
            role, joined = _ROLES[match["role"].upper()], match["labels"]
        elif name in _ROLES and not plain:
            self.origin.note(f"tags without a type labelled {UNTYPED_LABEL}", line, shown(name))
            role, joined = _ROLES[name], UNTYPED_LABEL
        else:
            role, joined = "P", "" if name.upper() in ("B-", "I-") else name
        self._check_style("plain" if role == "P" else "prefixed", name, line)
        labels = self._labels(joined, name, line)
        self.origin.admit_labels(labels, line)
        return role, labels

    def _labels(self, joined: str, name: str, line: int) -> tuple[str, ...]:
        first, *others = (part.strip() for part in re.split(r",|[|;+](?=[BIELSU]-)", joined))
        if any(re.match("[BIELSU]-", other) and other[:2] != name[:2] for other in others):
            raise self.origin.error(
                line,
                f"{shown(name)} stacks the tags of nested mentions, which a column cannot hold. "
                "Keep one layer, or use a format with offsets.",
            )
        labels = (first, *(re.sub("^[BIELSU]-", "", other) for other in others))
        if not all(labels):
            raise self.origin.error(line, f"the tag {shown(name)} has an empty label. Fill it in.")
        return tuple(dict.fromkeys(labels))

    def _check_style(self, style: str, name: str, line: int) -> None:
        self._first_of_style.setdefault(style, (name, line))
        if len(self._first_of_style) == 2:
            plain, plain_line = self._first_of_style["plain"]
            prefixed, prefixed_line = self._first_of_style["prefixed"]
            raise self.origin.error(
                plain_line,
                f"the tag {shown(plain)} has no prefix, unlike {shown(prefixed)} on line "
                f"{prefixed_line}. Give it B- or I-, or remove the line if it holds no token.",
            )
