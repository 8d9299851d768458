"""A model's mistakes in their context, as a table for a notebook or as a page of its own."""

from collections.abc import Iterable, Sequence

from clf_core.support.escaping import plain
from clf_core.toolkit.evaluating.exact_match import KINDS, Evaluation, Marked, Mistake

_CONTEXT = 70  # characters on either side
_MOST_ON_A_PAGE = 2000  # of each kind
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
_PAGE_STYLE = """
body {font: 15px Helvetica, Arial, sans-serif; color: #222222; max-width: 72em; margin: 2em auto}
.dataframe, .dataframe :is(td, th) {border: 0; padding: 2px 8px; text-align: right}
label {margin-right: 1.5em}
""" + "".join(f"body:has(#k{n}:not(:checked)) .k{n} {{display: none}}" for n in range(len(KINDS)))


def mistakes_table(evaluation: Evaluation, mistakes: Iterable[Mistake]) -> str:
    rows = "".join(_row(evaluation.documents[each.record].text, each) for each in mistakes)
    return (
        f"<div class='clf-mistakes tex2jax_ignore mathjax_ignore'><style>{_STYLE}</style><table>"
        "<tr><th>score</th><th>kind</th><th>record</th><th>in context</th></tr>"
        f"{rows}</table></div>"
    )


def mistakes_page(evaluations: Sequence[Evaluation]) -> str:
    """It needs no script and nothing from outside."""
    boxes = "".join(
        f"<label><input type='checkbox' id='k{number}' checked> {kind}</label>"
        for number, kind in enumerate(KINDS)
    )
    return (
        "<!DOCTYPE html>\n<html lang='en'><meta charset='utf-8'>"
        "<meta name='generator' content='clf evaluate'><title>Mistakes</title>"
        f"<style>{_PAGE_STYLE}</style><h1>Mistakes, surest first</h1>"
        "<p>Where the model is sure and the file disagrees, check the file first. "
        "A missed mention has no score, so those come last.</p>"
        f"<p>Show: {boxes}</p>{''.join(map(_section, evaluations))}</html>\n"
    )


def _section(evaluation: Evaluation) -> str:
    by_kind = ([each for each in evaluation.mistakes if each.kind == kind] for kind in KINDS)
    kept = {each for own in by_kind for each in own[:_MOST_ON_A_PAGE]}
    shown = [each for each in evaluation.mistakes if each in kept]
    return (
        f"<h2>{plain(evaluation.name)}</h2>{evaluation._repr_html_()}"
        f"<p>{len(shown):,} of {len(evaluation.mistakes):,} mistakes:</p>"
        f"{mistakes_table(evaluation, shown)}"
    )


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
    return (
        f"<tr class='k{KINDS.index(mistake.kind)}'>{''.join(f'<td>{c}</td>' for c in cells)}</tr>"
    )
