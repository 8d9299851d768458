"""The builder's panels, as HTML in which every name and sentence is escaped."""

from collections.abc import Iterable, Mapping, Sequence

import pandas as pd

from clf_core.course.builder.builder import Builder
from clf_core.course.builder.edits import Edit
from clf_core.course.theme import plain
from clf_core.course.usage import Usage
from clf_core.data.decisions.decision import Decision
from clf_core.method.hierarchy.merging import Question
from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label

_MOST_LINES = 4
_MOST_EFFECTS = 12
_LEGEND = {"asked": "in question", "added": "added", "moved": "moved", "mapped": "newly mapped"}


def progress(builder: Builder) -> str:
    placed, total = len(builder.steps), len(builder.labels)
    return (
        f'<progress value="{placed}" max="{total}"></progress>'
        f"<b>{placed} of {total} labels placed</b>, on {len(builder.hierarchy)} nodes"
    )


def whereabouts(builder: Builder) -> str:
    said = f"Every answer is saved at once to {plain(builder.path)}."
    if backup := builder.file.backup:
        said += f" The file as it was is kept as {plain(backup.name)}."
    return f"<small>{said}</small>"


def question(asked: Question | None, usage: Usage, colours: Mapping[str, str]) -> str:
    if asked is None:
        return '<div class="clf-question">Every label is placed.</div>'
    ours, theirs = _code(asked.label.key), ", ".join(_code(other.key) for other in asked.others)
    wording = (
        f"Is {ours} exactly the union of {theirs}?"
        if asked.kind == "union"
        else f"How does {ours} relate to {theirs}?"
    )
    cards = "".join(
        f'<div style="border-top-color: {colours[labels[0].corpus]}">'
        f"{''.join(_card(label, usage, len(labels) == 1) for label in labels)}</div>"
        for labels in ((asked.label,), asked.others)
    )
    return f'<div class="clf-question">{wording}</div><div class="clf-cards">{cards}</div>'


def offer(claim: object, remark: str = "", evidence: Sequence[str] = ()) -> str:
    said = plain(claim) + (f" <small>{plain(remark)}</small>" if remark else "")
    return said + (_folded("evidence", evidence) if evidence else "")


def decision(given: Decision) -> str:
    return offer(given, given.reason)


def outcome(builder: Builder) -> str:
    """The decisions that went and came, the case that fired, and the effect on tree and mapping."""
    steps, lines = builder.new_steps, builder.effect.lines()
    said = [_changes(builder.edit)]
    if len(steps) > _MOST_LINES:
        said.append(f"{len(steps)} labels were placed. The last of them:")
    said += map(plain, steps[-_MOST_LINES:])
    if steps or lines:
        only_grew = all(not before for before, _ in builder.effect.remapped.values())
        opened = not only_grew and len(lines) <= _MOST_EFFECTS
        said.append(_folded("effect on tree and mapping", lines, opened))
    return _note("".join(f"<div>{part}</div>" for part in said if part))


def note(text: str) -> str:
    return _note(plain(text))


def mending(meaning: str, edit: Edit) -> str:
    return plain(meaning) + _folded("the file's changes, if you do", edit.lines())


def placements(table: pd.DataFrame) -> str:
    """From `TrainingSetup.placements`."""
    head = "".join(f"<th>{name}</th>" for name in ("label", "mentions", "place", "", "why"))
    rows = "".join(
        f"<tr><td>{_code(key)}</td><td>{mentions:,}</td><td>{plain(place)}</td>"
        f"<td>{'<mark>unsure</mark>' * unsure}</td><td><small>{plain(why)}</small></td></tr>"
        for key, mentions, place, unsure, why in table.itertuples()
    )
    return f'<table class="clf-placements"><tr>{head}</tr>{rows}</table>'


def refusal(text: object) -> str:
    return f'<div class="clf-note clf-refusal" role="alert">{plain(text)}</div>'


def tree(builder: Builder) -> str:
    """Boxes within boxes, as label spaces lie within each other; 200 nodes fit on a screen."""
    hierarchy, effect = builder.hierarchy, builder.effect
    marks = (
        dict.fromkeys(effect.mapped, "clf-mapped")
        | dict.fromkeys(effect.moved, "clf-moved")
        | dict.fromkeys(effect.added, "clf-added")
    )
    for other in builder.question.others if builder.question else ():
        for node in hierarchy.mapping[other.key]:
            marks[node] = f"{marks.get(node, '')} clf-asked"
    legend = " ".join(
        f'<span class="clf-node clf-{mark}">{words}</span>' for mark, words in _LEGEND.items()
    )
    boxes = "".join(_box(hierarchy, node, marks) for node in hierarchy.children(ROOT))
    return (
        f'<div class="clf-tree">{boxes}</div>'
        f'<div style="margin-top: 6px"><small>The tree so far. Marks: {legend}</small></div>'
    )


def _changes(edit: Edit) -> str:
    if len(lines := edit.lines()) <= _MOST_LINES:
        return "<br>".join(map(plain, lines))
    return _folded(f"{len(edit.removed)} decisions removed, {len(edit.added)} saved", lines)


def _folded(summary: str, lines: Sequence[str], opened: bool = False) -> str:
    content = _listed(map(plain, lines)) if lines else "None."
    return f"<details{' open' * opened}><summary>{summary}</summary>{content}</details>"


def _note(html: str) -> str:
    return f'<div class="clf-note" role="status">{html}</div>' if html else ""


def _box(hierarchy: Hierarchy, node: str, marks: Mapping[str, str]) -> str:
    inside = "".join(_box(hierarchy, child, marks) for child in hierarchy.children(node))
    label = hierarchy.label_of(node)
    hint = plain(f"{label.key} {label.definition}").replace('"', "&quot;")
    classes = f"clf-node {'clf-inner' if inside else ''} {marks.get(node, '')}"
    return f'<div class="{classes}" title="{hint}"><span>{plain(node)}</span>{inside}</div>'


def _card(label: Label, usage: Usage, with_sentences: bool) -> str:
    examples = usage.examples(label)
    shown = (
        _listed(
            f"{plain(e.before)}<mark>{plain(e.mention)}</mark>{plain(e.after)}" for e in examples
        )
        if with_sentences
        else f"<small>{plain(', '.join(example.mention for example in examples))}</small>"
    )
    return (
        f"<div><b>{_code(label.key)}</b> <small>{usage.mentions(label):,} training mentions</small>"
        f"<br>{plain(label.definition) or '<small>No definition is given.</small>'} {shown}</div>"
    )


def _listed(items: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{item}</li>' for item in items)}</ul>"


def _code(text: str) -> str:
    return f"<code>{plain(text)}</code>"
