"""Changing and adding labels as a corpus's description asks: renaming, dropping, and probes."""

import csv
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from clf_core.method.text.part import NO_FINE_TYPE, OR
from clf_core.support.errors import InputError
from clf_core.text.document import Document, Mention

Patch = Mapping[frozenset[str], str]
Probe = Mapping[tuple[str, int, int, int], str]
"""(split, sentence number, start, end) -> fine type."""
_HIDDEN = "\0hidden"  # a key of a renamed mention, for the labels that it had


def read_patch(path: Path) -> Patch:
    """Lines of `old,labels new`: a mention with all the old labels gets the new one instead."""
    patch = {}
    for number, line in enumerate(read_lines(path), 1):
        if line.strip() and not line.startswith("#"):
            if len(fields := line.split()) != 2:
                raise InputError(path, number, "expected the old labels, a space, and the new one")
            patch[frozenset(fields[0].split(","))] = fields[1]
    return patch


def read_lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise InputError(path, None, f"cannot be read as UTF-8 text: {error}") from error


@dataclass
class Relabeller:
    """Applies `drop` and `keep`, then `rename`. Keeps count of what it met and what it removed."""

    rename: Mapping[str, str]
    drop: frozenset[str]
    keep: frozenset[str] = frozenset()  # empty keeps all
    remembers: bool = False  # the labels that it renames, for `hidden_labels`
    met: set[str] = field(default_factory=set)
    dropped: Counter[str] = field(default_factory=Counter)

    def __call__(self, document: Document, patch: Patch) -> Document:
        mentions = []
        for mention in document.mentions:
            if not mention.labels:
                self.dropped["mentions without a label"] += 1
            elif labels := self._labels(mention.labels, patch):
                if labels != mention.labels:
                    hidden = [(_HIDDEN, mention.labels)] * self.remembers
                    mention = replace(mention, labels=labels, extra=(*mention.extra, *hidden))
                mentions.append(mention)
            else:
                self.dropped[f"mentions labelled only {', '.join(mention.labels)}"] += 1
        return Document(document.text, tuple(mentions), document.group)

    def drops(self, label: str) -> bool:
        return label in self.drop or (bool(self.keep) and label not in self.keep)

    def _labels(self, labels: Sequence[str], patch: Patch) -> tuple[str, ...]:
        if matched := [old for old in patch if old.issubset(labels)]:
            labels = [label for label in labels if not any(label in old for old in matched)]
            labels += [patch[old] for old in matched]
        self.met.update(labels)
        kept = (self.rename.get(label, label) for label in labels if not self.drops(label))
        return tuple(dict.fromkeys(kept))


def hidden_labels(
    nodes: Mapping[str, Sequence[str]], splits: Mapping[str, Sequence[Document]]
) -> Probe:
    """A probe of all mentions: each has the `nodes` of its label before `rename`, or none."""

    def fine_type(mention: Mention) -> str:
        hidden: Any = dict(mention.extra).get(_HIDDEN, ())
        return next((OR.join(nodes[label]) for label in hidden if label in nodes), NO_FINE_TYPE)

    return {
        (split, number, mention.start, mention.end): fine_type(mention)
        for split, sentences in splits.items()
        for number, sentence in enumerate(sentences)
        for mention in sentence.mentions
    }


def read_probe(path: Path, splits: Mapping[str, Sequence[Document]]) -> Probe:
    """Read tab-separated `split sentence start end fine`, whose offsets count tokens."""
    probe = {}
    rows = csv.DictReader(read_lines(path), delimiter="\t")
    for row in rows:
        try:
            number = int(row["sentence"])
            sentence = splits[row["split"]][number]
            edges = [0, *accumulate(len(token) + 1 for token in sentence.text.split(" "))]
            start, end = edges[int(row["start"])], edges[int(row["end"])] - 1
            probe[row["split"], number, start, end] = row["fine"]
            found = any((m.start, m.end) == (start, end) for m in sentence.mentions)
        except (LookupError, ValueError, TypeError):
            found = False
        if not found:
            raise InputError(
                path,
                rows.line_num,
                "names no mention of the corpus. The columns are split, sentence, start, end and "
                "fine, with sentences and tokens counted from 0",
            )
    return probe
