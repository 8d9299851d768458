"""The ordinary exact match of characters and label, as seqscore counts it, and what went wrong."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from clf_core.support.escaping import plain
from clf_core.text.document import Document

KINDS = ("missed", "spurious", "wrong boundary", "wrong type")
OVERALL = "(all)"
_SHARES = ("precision", "recall", "f1")
_RESAMPLES = 1000


class Marked(NamedTuple):
    start: int
    end: int
    label: str
    score: float = 0.0


class Mistake(NamedTuple):
    """`score` is that of the predicted span, and 0 without one."""

    kind: str
    record: int
    gold: Marked | None
    predicted: Marked | None
    score: float


@dataclass(frozen=True, repr=False)
class Evaluation:
    """`gold` and `predicted` have the spans of each document. Figures are in percent.

    `mapping` is the one that was proposed, if the model does not know the corpus's labels.
    `learnt` counts the sentences that the model was trained on. Their spans are left out, unless
    the score is `on_training_data`.
    """

    name: str
    documents: Sequence[Document]
    gold: Sequence[Sequence[Marked]]
    predicted: Sequence[Sequence[Marked]]
    notes: Sequence[str] = ()
    mapping: Mapping[str, list[str]] = field(default_factory=dict)
    learnt: int = 0
    on_training_data: bool = False

    @property
    def precision(self) -> float:
        return float(self._figures[0, -1])

    @property
    def recall(self) -> float:
        return float(self._figures[1, -1])

    @property
    def f1(self) -> float:
        return float(self._figures[2, -1])

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """Surest first. Each wrong span, gold or predicted, is part of exactly one."""
        found = [
            mistake
            for number, (gold, predicted) in enumerate(zip(self.gold, self.predicted, strict=True))
            for mistake in _mistakes(number, gold, predicted)
        ]
        return sorted(found, key=lambda mistake: -mistake.score)

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each label, and one for all. A mistake counts under its gold label, if any."""
        labels, (_, predicted, gold) = self._labels, self._counts.sum(0).T
        columns = (*self._figures, *self._intervals[2], gold, predicted)
        names = (*_SHARES, "low", "high", "mentions", "predicted")
        table = pd.DataFrame(dict(zip(names, columns, strict=True)), index=[*labels, OVERALL])
        made = Counter(
            (span.label, m.kind) for m in self.mistakes if (span := m.gold or m.predicted)
        )
        for kind in KINDS:
            by_label = [made[label, kind] for label in labels]
            table[kind] = [*by_label, sum(by_label)]
        return table

    def to_dict(self) -> dict[str, Any]:
        """As `clf evaluate --json` gives it for one corpus."""
        rows: dict[Any, dict[str, Any]] = {}
        for number, (label, row) in enumerate(self.table.round(2).to_dict("index").items()):
            ranges = self._intervals[:, :, number].round(2).tolist()
            rows[label] = {name: row[name] for name in (*_SHARES, "mentions", "predicted")} | {
                "intervals": dict(zip(_SHARES, ranges, strict=True)),
                "errors": {kind.replace(" ", "_"): row[kind] for kind in KINDS},
            }
        proposed = {"proposed_mapping": dict(self.mapping)} if self.mapping else {}
        learnt = {"learnt_sentences": self.learnt, "on_training_data": self.on_training_data}
        return rows.pop(OVERALL) | {"labels": rows} | proposed | learnt

    def __repr__(self) -> str:
        return f"{self._caption}\n{self.table.round(1).to_string()}"

    def _repr_html_(self) -> str:
        notes = "".join(f"<p>{plain(note)}</p>" for note in (*self.notes, self._caption))
        table = self.table.round(1)  # in one piece it is wider than a notebook in a small window
        tables = table.drop(columns=list(KINDS)).to_html() + table[list(KINDS)].to_html()
        return f"<div class='tex2jax_ignore mathjax_ignore'>{notes}{tables}</div>"

    @property
    def _figures(self) -> np.ndarray:
        """[precision recall f1, label]"""
        return _shares(*self._counts.sum(0).T)

    @property
    def _caption(self) -> str:
        records = f"{len(self.documents):,} records"
        if self.on_training_data:
            records += " of the model's own training data"
        elif self.learnt:
            records += f", less the sentences that the model has learnt ({self.learnt:,})"
        return (
            f"{self.name}: exact match on {records}, in percent. "
            "Low and high bound the 95% interval of F1."
        )

    @cached_property
    def _intervals(self) -> np.ndarray:
        """[precision recall f1, low high, label], by resampling the records."""
        counts, draw = self._counts, np.random.default_rng(0)
        size, flat = len(counts), counts.reshape(len(counts), -1).astype(np.float32)
        times = (
            np.bincount(draw.integers(size, size=size), minlength=size) for _ in range(_RESAMPLES)
        )
        totals = np.array([each.astype(np.float32) @ flat for each in times], dtype=float)
        right, said, gold = totals.reshape(_RESAMPLES, -1, 3).T
        shares = _shares(right, said, gold)
        # A resample without the label says nothing of it.
        shares[:, (said + gold == 0) & (said + gold).any(1, keepdims=True)] = np.nan
        return np.nanpercentile(shares, [2.5, 97.5], axis=2).swapaxes(0, 1)

    @cached_property
    def _labels(self) -> list[str]:
        return sorted({span.label for spans in (*self.gold, *self.predicted) for span in spans})

    @cached_property
    def _counts(self) -> np.ndarray:
        """[document, label and then all, correct predicted gold]"""
        column = {label: number for number, label in enumerate(self._labels)}
        counts = np.zeros((len(self.gold), len(column) + 1, 3), dtype=np.int32)
        for number, (gold, predicted) in enumerate(zip(self.gold, self.predicted, strict=True)):
            wanted, said = _places(gold), _places(predicted)
            for kind, places in enumerate((wanted & said, said, wanted)):
                for *_, label in places:
                    counts[number, [column[label], -1], kind] += 1
        return counts


def _shares(right: np.ndarray, said: np.ndarray, gold: np.ndarray) -> np.ndarray:
    f1 = 2 * right / (said + gold).clip(1)
    return 100 * np.array([right / said.clip(1), right / gold.clip(1), f1])


def _places(spans: Iterable[Marked]) -> set[tuple[int, int, str]]:
    return {span[:3] for span in spans}


def _mistakes(
    record: int, gold: Sequence[Marked], predicted: Sequence[Marked]
) -> Iterator[Mistake]:
    right = _places(gold) & _places(predicted)
    missed = {span for span in gold if span[:3] not in right}
    false = {span for span in predicted if span[:3] not in right}
    pairs = [(g, p) for g in sorted(missed) for p in sorted(false) if _overlap(g, p) > 0]
    # The same characters first, then the same label, then the widest overlap.
    pairs.sort(key=lambda x: (x[0][:2] != x[1][:2], x[0].label != x[1].label, -_overlap(*x)))
    for wanted, said in pairs:
        if wanted in missed and said in false:
            missed.remove(wanted)
            false.remove(said)
            kind = "wrong boundary" if wanted.label == said.label else "wrong type"
            yield Mistake(kind, record, wanted, said, said.score)
    for said in sorted(false):
        yield Mistake("spurious", record, None, said, said.score)
    for wanted in sorted(missed):
        yield Mistake("missed", record, wanted, None, 0.0)


def _overlap(a: Marked, b: Marked) -> int:
    return min(a.end, b.end) - max(a.start, b.start)
