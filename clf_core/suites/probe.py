"""Fine types for some dev and test mentions whose gold label is coarse. Never trained on."""

import csv
from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path

from clf_core.corpus.document import Document
from clf_core.suites.relabel import read_lines
from clf_core.support.errors import InputError

Probe = Mapping[tuple[str, int, int, int], str]
"""(split, sentence number, start, end) -> fine type."""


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
