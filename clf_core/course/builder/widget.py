"""Buttons, a form and panels over a `Builder`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib.resources import files
from itertools import islice
from operator import call
from typing import Any, NamedTuple

import ipywidgets as widgets

from clf_core.course.builder import panels
from clf_core.course.builder.builder import Builder
from clf_core.course.builder.edits import CLAIMS, Draft
from clf_core.course.builder.replay import NeedsInsisting
from clf_core.course.theme import corpus_colours
from clf_core.course.usage import Usage
from clf_core.course.widgets import Guard
from clf_core.data.decisions.decision import NODES, WORDING, Decision
from clf_core.data.decisions.expert import Contradiction
from clf_core.method.hierarchy.tree import Hierarchy, Label, Relation
from clf_core.support.errors import ClfError
from clf_core.toolkit.suggest.suggestion import Suggests

Action = Callable[[], object]
Attempt = Callable[[Action], None]
_MEANINGS = {
    Relation.EQUAL: "Both cover the same things",
    Relation.INSIDE: "The right label covers all of the left, and more",
    Relation.CONTAINS: "The left label covers all of the right, and more",
    Relation.OVERLAPS: "They share some things, and each has others",
    Relation.DISJOINT: "Nothing belongs to both",
}
_SUGGESTIONS = 3
_SUGGESTIONS_TRIED = 8
_TRIED_AUTOMATICALLY = 20
_STYLE = (files(__package__) / "builder.css").read_text(encoding="utf-8")


def button(text: str, action: Action, hint: str = "", style: str = "") -> widgets.Button:
    made = widgets.Button(description=text, tooltip=hint, button_style=style)
    made.on_click(lambda _: action())
    return made


def step(
    attempt: Attempt, text: str, action: Action, hint: str = "", style: str = ""
) -> widgets.Button:
    """A button that may change the decisions, and that the `Guard` knows by its class."""
    return button(text, lambda: attempt(action), hint, style).add_class("clf-step")


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children).add_class("clf-row")


def show(widget: widgets.DOMWidget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


class Offer(NamedTuple):
    """A button's caption, and in HTML what it would do. Without an action, it is disabled."""

    caption: str
    html: str
    action: Action | None


class Offers(widgets.VBox):
    """Its rows are filled again for each question. Given `attempt`, each button is a `step`."""

    def __init__(self, attempt: Attempt | None = None) -> None:
        super().__init__()
        self._attempt, self._offers = attempt, list[Offer]()
        self._rows: list[widgets.HBox] = []

    def fill(self, offers: Iterable[Offer] = ()) -> None:
        self._offers = list(offers)
        for number in range(len(self._rows), len(self._offers)):
            control = button("", partial(self._act, number))
            control = control.add_class("clf-step") if self._attempt else control
            self._rows.append(widgets.HBox([control, widgets.HTML()]).add_class("clf-offer"))
        for line, (caption, html, action) in zip(self._rows, self._offers, strict=False):
            control, text = line.children
            control.description, control.disabled, text.value = caption, action is None, html
        self.children = self._rows[: len(self._offers)]

    def _act(self, number: int) -> None:
        if action := self._offers[number].action:
            (self._attempt or call)(action)


class PlacementEditor(widgets.VBox):
    """Each relation has its own choice of nodes; together they make one decision."""

    def __init__(self, builder: Builder, attempt: Attempt) -> None:
        self._builder = builder
        self._draft = Draft("", ())
        self._choices: dict[str, str] = {}
        self._listing = False
        self.heading, self.draft = widgets.HTML(), widgets.HTML()
        self.relation = widgets.ToggleButtons(options=[(WORDING[claim], claim) for claim in CLAIMS])
        self.relation.style.button_width = "auto"
        self.search = widgets.Text(placeholder="Filter the nodes")
        self.nodes = widgets.SelectMultiple(rows=8, layout={"width": "auto"})
        self.reason = widgets.Text(placeholder="Why? (optional)", layout={"flex": "1"})
        save = step(attempt, "Save placement", self._save, style="primary")
        hint = "Drop the answers about this label"
        self.withdraw = step(
            attempt, "Ask me again", lambda: builder.withdraw(self._draft.key), hint
        )
        clear = button("Clear", self._clear, "Start from no claim at all")
        head = row(self.relation, self.search)
        foot = row(self.reason, save, clear, self.withdraw, button("Cancel", self.hide))
        super().__init__([self.heading, head, self.nodes, self.draft, foot])
        self.add_class("clf-editor")
        self.relation.observe(self._list_nodes, "value")
        self.search.observe(self._list_nodes, "value")
        self.nodes.observe(self._take_selection, "value")
        self.hide()

    def edit(self, key: str, claim: str = "") -> None:
        builder, said = self._builder, self._builder.decisions_about(key)
        self._draft, self._choices = Draft(key, said), builder.choices_for(key)
        self.heading.value = panels.offer(
            f"Place {key}.",
            f"{builder.labels[key].definition} Pick a relation, then its nodes (Ctrl or ⌘ picks "
            "several, or unpicks one). The label is disjoint from whatever you leave out.",
        )
        self.reason.value = self.search.value = ""
        self.relation.value = claim or next(iter(self._draft.claims), "inside")
        show(self.withdraw, bool(self._choices) and any(not d.is_blank for d in said))
        self._list_nodes()
        show(self, True)

    def hide(self) -> None:
        show(self, False)

    def _clear(self) -> None:
        self._draft.clear()
        self._list_nodes()

    def _list_nodes(self, _: Any = None) -> None:
        chosen, wanted = self._draft.claims.get(self.relation.value, ()), self.search.value.lower()
        captions = {key: f"{where}   ({key})" for key, where in self._choices.items()}
        self._listing = True  # new options reset the selection, which is no choice of the user's
        self.nodes.options = [
            (caption, key)
            for key, caption in captions.items()
            if key in chosen or wanted in caption.lower()
        ]
        self.nodes.value = chosen
        self._listing = False
        self._show_draft()

    def _take_selection(self, _: Any) -> None:
        if not self._listing:
            self._draft.choose(self.relation.value, self.nodes.value)
            self._show_draft()

    def _show_draft(self) -> None:
        try:
            self.draft.value = f"<b>{panels.decision(self._draft.decision())}</b>"
        except ClfError as unfinished:
            self.draft.value = panels.offer("", str(unfinished))

    def _save(self) -> None:
        self._builder.change(self._draft.decision(self.reason.value))


class BuilderWidget(widgets.VBox):
    def __init__(self, builder: Builder, usage: Usage, suggester: Suggests | None = None) -> None:
        self.builder, self._usage, self._suggester = builder, usage, suggester
        corpora = [*(label.corpus for label in builder.labels.values()), NODES]
        self._colours = corpus_colours(dict.fromkeys(corpora))
        self._button = partial(step, self._attempt)
        self._progress, self._news, self._question, self._tree = (widgets.HTML() for _ in range(4))
        self._outcome, self._refusal = widgets.HTML(), widgets.HTML()
        self._progress.layout.flex = "1"
        self._editor, self._chain = PlacementEditor(builder, self._attempt), Offers()
        self._mending, self._insist, self._offers = (Offers(self._attempt) for _ in range(3))
        self._turn = widgets.HTML("0", layout={"display": "none"}).add_class("clf-turn")
        self._left_out = widgets.HTML(
            "<small>Only what agrees with your other decisions is offered.</small>"
        )
        head = [self._toolbar(), self._revising(), self._news, self._mending]
        asking = [self._question, self._answers(), self._editor]
        refusing = [self._refusal, self._chain, self._insist]
        foot = [self._offers, self._left_out, self._outcome, self._tree]
        style = widgets.HTML(f"<style>{_STYLE}</style>", layout={"display": "none"})
        super().__init__([*head, *asking, *refusing, *foot, style, self._turn, Guard()])
        self.add_class("clf-builder")
        self.refresh()

    def __repr__(self) -> str:
        return f"{self.builder!r} Run this cell in JupyterLab to answer its questions."

    def refresh(self) -> None:
        """Redraw. Call it after driving `builder` from code."""
        builder, question = self.builder, self.builder.question
        self._progress.value = panels.progress(builder)
        self._question.value = panels.question(question, self._usage, self._colours)
        self._outcome.value = panels.outcome(builder)
        self._news.value = panels.note(builder.edit.name) + self._complaints()
        self._tree.value = panels.tree(builder) + panels.whereabouts(builder)
        for control, edit in ((self._undo, builder.to_undo), (self._redo, builder.to_redo)):
            control.disabled = edit is None
            control.tooltip = f"{control.description} {edit.name}" if edit else ""
        self._earlier.options = [placed.label.key for placed in reversed(builder.steps)]
        self._earlier.value = self._earlier.value or next(iter(self._earlier.options), None)
        show(self._answering, question is not None)
        show(self._relations, question is not None and question.kind == "relation")
        show(self._unions, question is not None and question.kind == "union")
        show(self._run_suggested, question is not None and self._suggester is not None)
        key = question.label.key if question else ""
        show(self._left_out, any(decision.names(key) for decision in builder.decisions))
        self._mending.fill(self._mendings())
        self._offers.fill([*self._recorded(), *self._suggested()])

    def _toolbar(self) -> widgets.HBox:
        builder = self.builder
        self._undo = self._button("Undo", builder.undo)
        self._redo = self._button("Redo", builder.redo)
        self._run_recorded = self._button(
            "Run to the end as recorded", builder.run_to_end, "One step to undo"
        )
        self._run_suggested = self._button(
            "Run to the end as suggested",
            lambda: builder.run_to_end(self._proposals),
            "Take the best suggestion for every remaining label. One step to undo",
        )
        return row(self._progress, self._undo, self._redo, self._run_recorded, self._run_suggested)

    def _answers(self) -> widgets.HBox:
        self._reason = widgets.Text(placeholder="Reason (optional)", layout={"flex": "1 1 140px"})
        self._relations = row(
            *(
                self._button(relation.title(), partial(self._answer, relation), meaning, "primary")
                for relation, meaning in _MEANINGS.items()
            ),
            button("Union of…", lambda: self._edit_current("union"), "Pick the parts", "primary"),
            self._button(
                "Disjoint from the rest",
                lambda: self.builder.finish_label(self._reason.value),
                "Keep your answers about this label; it meets no other node",
            ),
        )
        self._unions = row(
            self._button("Yes, the union", partial(self._answer, True), style="primary"),
            self._button("No, it has more", partial(self._answer, False), style="primary"),
        )
        direct = button("Place directly…", self._edit_current, "One answer instead of a walk")
        self._answering = row(self._relations, self._unions, direct, self._reason)
        return self._answering

    def _revising(self) -> widgets.HBox:
        self._earlier = widgets.Dropdown(description="Earlier label", layout={"width": "440px"})
        change = button("Change its decision…", self._edit_earlier)
        reload = self._button("Read the file again", self.builder.reload, "After an edit by hand")
        return row(self._earlier, change, reload)

    def _attempt(self, action: Action) -> None:
        """Jupyter hides what a callback raises, so every fault is shown in the widget."""
        self._refusal.value = ""
        self._chain.fill()
        self._insist.fill()
        before = self.builder.edit
        try:
            try:
                action()
            finally:
                self.refresh()
            self._reason.value = ""
            self._editor.hide()
        except Contradiction as error:
            self._explain(error)
        except ClfError as error:
            self._refusal.value = panels.refusal(error)
        except Exception as error:
            self._refusal.value = panels.refusal(f"{type(error).__name__}: {error}")
            raise
        finally:
            if self.builder.edit is before:  # nothing was done, so the last step's news is stale
                self._outcome.value, self._news.value = "", self._complaints()
            self._turn.value = str(int(self._turn.value) + 1)  # for the `Guard`

    def _explain(self, error: Contradiction) -> None:
        *earlier, refused = error.chain
        against = (
            "these decisions. Change one, or answer otherwise:"
            if earlier
            else "itself. Unpick one of its claims, or press Clear and start again."
        )
        self._refusal.value = panels.refusal(f"Refused: '{refused}' contradicts {against}")
        changes = {key: partial(self._editor.edit, key) for key in self.builder.labels}
        self._chain.fill(
            Offer("Change this…", panels.decision(link), changes.get(link.label))
            for link in earlier
        )
        if isinstance(error, NeedsInsisting):
            self._insist.fill([Offer("Keep my answer", error.meaning, error.insist)])

    def _answer(self, answer: Relation | bool) -> None:
        self.builder.answer(answer, self._reason.value)

    def _edit_current(self, claim: str = "") -> None:
        if question := self.builder.question:
            self._editor.edit(question.label.key, claim)

    def _edit_earlier(self) -> None:
        if self._earlier.value:
            self._editor.edit(self._earlier.value)

    def _complaints(self) -> str:
        file = self.builder.path.name
        return "".join(panels.refusal(f"In {file}, {stray}.") for stray in self.builder.strays)

    def _mendings(self) -> Iterator[Offer]:
        for stray in self.builder.strays:
            for way, edit in self.builder.mendings(stray).items():
                caption, meaning = (
                    ("Carry the decisions over", f"Put {stray.heir} in the place of {stray.key}.")
                    if way == "carry over"
                    else ("Remove the label", f"Keep what followed through {stray.key}.")
                )
                yield Offer(
                    caption, panels.mending(meaning, edit), partial(self.builder.mend, edit)
                )

    def _recorded(self) -> Iterator[Offer]:
        builder = self.builder
        if answer := builder.recorded_answer():
            yield Offer("Accept the recorded answer", panels.offer(answer), builder.accept_recorded)
        if whole := builder.recorded_placement():
            accept = builder.accept_recorded_placement
            yield Offer("Accept the recorded placement", panels.decision(whole), accept)
        show(self._run_recorded, whole is not None)

    def _suggested(self) -> Iterator[Offer]:
        builder, suggester, question = self.builder, self._suggester, self.builder.question
        if suggester is None or question is None:
            return
        if question.kind == "relation":
            best = suggester.relation(question.label, question.others[0])
            if builder.fits(claim := builder.as_decision(best.relation)):
                html = panels.offer(claim, f"confidence {best.confidence:.0%}", best.evidence)
                yield Offer(
                    "Accept the suggested answer", html, partial(self._answer, best.relation)
                )
        tried = suggester.placements(builder.hierarchy, question.label, _SUGGESTIONS_TRIED)
        fitting = islice((one for one in tried if builder.fits(one.decision)), _SUGGESTIONS)
        for rank, found in enumerate(fitting, 1):
            html = panels.offer(found.summary, f"confidence {found.confidence:.0%}", found.evidence)
            yield Offer(f"Confirm suggestion {rank}", html, partial(self._confirm, found.decision))

    def _confirm(self, decision: Decision) -> None:
        self.builder.confirm(decision, self._reason.value)

    def _proposals(self, hierarchy: Hierarchy, label: Label) -> Iterator[Decision]:
        if self._suggester is not None:
            for found in self._suggester.placements(hierarchy, label, _TRIED_AUTOMATICALLY):
                yield found.decision
