"""A model's mistakes in their context, as a table for a notebook or as a page of its own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from clf_core.support.escaping import plain
from clf_core.toolkit.evaluating.confusion import (
    FRONTEND,
    RIGHT,
    Heading,
    Said,
    Sheet,
    confusion_data,
)
from clf_core.toolkit.evaluating.exact_match import KINDS, Evaluation, Marked, Mistake

_CONTEXT = 70  # characters on either side
_STYLE = """
.clf-mistakes table {border-collapse: collapse; table-layout: auto}
.clf-mistakes table :is(td, th) {text-align: left; vertical-align: top; padding: 5px 10px}
.clf-mistakes tr {border-top: 1px solid #DDDDDD}
.clf-mistakes td {line-height: 1.7; overflow-wrap: anywhere}
.clf-mistakes td:not(:last-child) {white-space: nowrap}
.clf-mistakes mark {color: #222222; border-radius: 4px; padding: 1px 4px; background: #BBCCEE}
.clf-mistakes .model mark {background: #EEEEBB}
.clf-mistakes i {display: inline-block; width: 3.5em; opacity: 0.65}
"""
_MISSED, _SPURIOUS = "(missed)", "(spurious)"
_NOTE = (
    "Where the model is confident and the file disagrees, check the file first. "
    "A missed mention has no score, so those come last."
)


def mistakes_table(evaluation: Evaluation, mistakes: Iterable[Mistake]) -> str:
    rows = "".join(_row(evaluation.documents[each.record].text, each) for each in mistakes)
    return (
        f"<div class='clf-mistakes tex2jax_ignore mathjax_ignore'><style>{_STYLE}</style><table>"
        "<tr><th>score</th><th>kind</th><th>record</th><th>in context</th></tr>"
        f"{rows}</table></div>"
    )


def mistakes_page(evaluations: Sequence[Evaluation]) -> str:
    """The view of notebook 12, with a row for the spurious spans and a column for the missed."""
    labels = sorted({label for each in evaluations for label in each.table.index[:-1]})
    names = [*labels, _MISSED, _SPURIOUS]
    headings = [  # `/person/actor` folds into `/person`
        Heading([*(name[: slash.start()] for slash in re.finditer("(?<=.)/", name)), name])
        for name in names
    ]
    sheets = [_sheet(each, {name: n for n, name in enumerate(names)}) for each in evaluations]
    state = {"corpus": evaluations[0].name, "split": "", "system": "the model", "versus": ""}
    state["data"] = confusion_data(sheets, headings, [state["system"]], KINDS, _NOTE)
    return FRONTEND.page("Mistakes", state, "".join(each._repr_html_() for each in evaluations))


def _sheet(evaluation: Evaluation, number: Mapping[str, int]) -> Sheet:
    said = Said(answers=[[]], permille=[[]], kinds=[], suspects=[])
    sheet = Sheet(
        corpus=evaluation.name,
        split="",
        gold=[],
        allowed=[(n, [n]) for n in number.values()],
        systems=[said],
        texts=[],
        places=[],
        remarks=[],
    )
    for kind, record, wanted, found, score in (*evaluation.mistakes, *_hits(evaluation)):
        sheet["gold"].append(number[wanted.label if wanted else _SPURIOUS])
        said["answers"][0].append(number[found.label if found else _MISSED])
        said["permille"][0].append(round(1000 * score) if found else -1)
        said["kinds"].append((RIGHT, *KINDS).index(kind))
        # A record may be a whole document, so the page gets only what it shows of it.
        text, [span, *other] = evaluation.documents[record].text, filter(None, (wanted, found))
        first = max(span.start - 2 * _CONTEXT, 0)
        sheet["places"].append((len(sheet["texts"]), span.start - first, span.end - first))
        sheet["texts"].append(text[first : span.end + 2 * _CONTEXT])
        moved = [f"the model marked “{text[x.start : x.end]}”" for x in other if x[:2] != span[:2]]
        sheet["remarks"].append("; ".join([f"record {record + 1}", *moved]))
    return sheet


def _hits(evaluation: Evaluation) -> Iterator[Mistake]:
    """The right spans, in the form of the wrong ones."""
    for record, gold in enumerate(evaluation.gold):
        found = {span[:3]: span for span in evaluation.predicted[record]}
        for place in sorted(found.keys() & {span[:3] for span in gold}):
            yield Mistake(RIGHT, record, found[place], found[place], found[place].score)


def _row(text: str, mistake: Mistake) -> str:
    spans = [span for span in (mistake.gold, mistake.predicted) if span]
    first = max(min(span.start for span in spans) - _CONTEXT, 0)
    last = min(max(span.end for span in spans) + _CONTEXT, len(text))

    def line(whose: str, span: Marked) -> str:
        before = "…" * (first > 0) + text[first : span.start]
        after = text[span.end : last] + "…" * (last < len(text))
        marked = f"<b>{plain(text[span.start : span.end])}</b> <small>{plain(span.label)}</small>"
        in_context = f"{plain(before)}<mark>{marked}</mark>{plain(after)}"
        return f"<div class='{whose}'><i>{whose}:</i> {in_context}</div>"

    sides = {"file": mistake.gold, "model": mistake.predicted}
    lines = "".join(line(whose, span) for whose, span in sides.items() if span)
    score = f"{mistake.score:.2f}" if mistake.predicted else ""
    cells = (score, mistake.kind, mistake.record + 1, lines)
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
