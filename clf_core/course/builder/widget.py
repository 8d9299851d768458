"""Buttons, a form and panels over a `Builder`."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.resources import files
from itertools import islice
from typing import Any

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
from clf_core.method.hierarchy.merging import Question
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


class Offer(widgets.HBox):
    """A button beside what it would do. It is filled again for each question, not made anew.

    Given `attempt`, the button is a `step`.
    """

    def __init__(self, attempt: Attempt | None = None) -> None:
        self._action: Action = lambda: None
        self.button = step(attempt, "", self._act) if attempt else button("", self._act)
        self.text = widgets.HTML()
        super().__init__([self.button, self.text])
        self.add_class("clf-offer")
        self.hide()

    def fill(self, caption: str, html: str, action: Action) -> "Offer":
        self.button.description, self.text.value, self._action = caption, html, action
        show(self, True)
        return self

    def hide(self) -> None:
        show(self, False)

    def _act(self) -> None:
        self._action()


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
        self.withdraw = step(
            attempt,
            "Ask me again",
            lambda: builder.withdraw(self._draft.key),
            "Drop the answers about this label",
        )
        clear = button("Clear", self._clear, "Start from no claim at all")
        super().__init__(
            [
                self.heading,
                row(self.relation, self.search),
                self.nodes,
                self.draft,
                row(self.reason, save, clear, self.withdraw, button("Cancel", self.hide)),
            ]
        )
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
        self._show_draft()
        show(self, True)

    def hide(self) -> None:
        show(self, False)

    def _clear(self) -> None:
        self._draft.clear()
        self._list_nodes()
        self._show_draft()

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
        self._progress, self._news, self._question, self._tree = (widgets.HTML() for _ in range(4))
        self._outcome, self._refusal, self._whereabouts = (widgets.HTML() for _ in range(3))
        self._progress.layout.flex = "1"
        self._editor = PlacementEditor(builder, self._attempt)
        self._recorded_answer, self._recorded_placement, self._suggested_answer = (
            Offer(self._attempt) for _ in range(3)
        )
        self._placements = [Offer(self._attempt) for _ in range(_SUGGESTIONS)]
        self._chain, self._insist = widgets.VBox(), Offer(self._attempt)
        self._strays = widgets.VBox()
        self._turn = widgets.HTML("0", layout={"display": "none"}).add_class("clf-turn")
        self._left_out = widgets.HTML(
            "<small>Only what agrees with your other decisions is offered.</small>"
        )
        offers = [self._suggested_answer, *self._placements, self._left_out]
        super().__init__(
            [
                self._toolbar(),
                self._revising(),
                self._news,
                self._strays,
                self._question,
                self._answers(),
                self._editor,
                widgets.VBox([self._refusal, self._chain, self._insist]),
                widgets.VBox([self._recorded_answer, self._recorded_placement, *offers]),
                self._outcome,
                self._tree,
                self._whereabouts,
                _style(),
                self._turn,
                Guard(),
            ]
        )
        self.add_class("clf-builder")
        show(self._refusal, False)
        self.refresh()

    def __repr__(self) -> str:
        return f"{self.builder!r} Run this cell in JupyterLab to answer its questions."

    def refresh(self) -> None:
        """Redraw. Call it after driving `builder` from code."""
        builder, question = self.builder, self.builder.question
        self._progress.value = panels.progress(builder)
        self._question.value = panels.question(question, self._usage, self._colours)
        self._outcome.value, self._news.value = panels.outcome(builder), panels.news(builder)
        show(self._news, bool(self._news.value))
        self._tree.value = panels.tree(builder)
        self._whereabouts.value = panels.whereabouts(builder)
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
        self._strays.children = list(self._mendings())
        show(self._strays, bool(self._strays.children))
        self._offer_recorded()
        self._offer_suggestions(question)

    def _toolbar(self) -> widgets.HBox:
        builder = self.builder
        self._undo, self._redo = (
            self._button("Undo", builder.undo),
            self._button("Redo", builder.redo),
        )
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

    def _button(self, text: str, action: Action, hint: str = "", style: str = "") -> widgets.Button:
        return step(self._attempt, text, action, hint, style)

    def _attempt(self, action: Action) -> None:
        """Jupyter hides what a callback raises, so every fault is shown in the widget."""
        show(self._refusal, False)
        self._show_chain(())
        self._insist.hide()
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
            self._refuse(error)
        except Exception as error:
            self._refuse(f"{type(error).__name__}: {error}")
            raise
        finally:
            if self.builder.edit is before:  # nothing was done, so the last step's news is stale
                self._outcome.value = ""
                show(self._news, False)
            self._turn.value = str(int(self._turn.value) + 1)  # for the `Guard`

    def _explain(self, error: Contradiction) -> None:
        *earlier, refused = error.chain
        against = (
            "these decisions. Change one, or answer otherwise:"
            if earlier
            else "itself. Unpick one of its claims, or press Clear and start again."
        )
        self._refuse(f"Refused: '{refused}' contradicts {against}")
        self._show_chain(tuple(earlier))
        if isinstance(error, NeedsInsisting):
            self._insist.fill("Keep my answer", error.meaning, error.insist)

    def _refuse(self, why: object) -> None:
        self._refusal.value = panels.refusal(why)
        show(self._refusal, True)

    def _show_chain(self, chain: tuple[Decision, ...]) -> None:
        links = [Offer() for _ in chain]
        for link, decision in zip(links, chain, strict=True):
            edit = partial(self._editor.edit, decision.label)
            link.fill("Change this…", panels.decision(decision), edit)
            link.button.disabled = decision.label not in self.builder.labels
        self._chain.children = links

    def _answer(self, answer: Relation | bool) -> None:
        self.builder.answer(answer, self._reason.value)

    def _edit_current(self, claim: str = "") -> None:
        if question := self.builder.question:
            self._editor.edit(question.label.key, claim)

    def _edit_earlier(self) -> None:
        if self._earlier.value:
            self._editor.edit(self._earlier.value)

    def _mendings(self) -> Iterator[widgets.Widget]:
        for stray in self.builder.strays:
            yield widgets.HTML(panels.refusal(f"In {self.builder.path.name}, {stray}."))
            for way, edit in self.builder.mendings(stray).items():
                caption, meaning = (
                    ("Carry the decisions over", f"Put {stray.heir} in its place.")
                    if way == "carry over"
                    else ("Remove the label", "Keep what followed through it.")
                )
                mend = partial(self.builder.mend, edit)
                yield Offer(self._attempt).fill(caption, panels.mending(meaning, edit), mend)

    def _offer_recorded(self) -> None:
        builder = self.builder
        if answer := builder.recorded_answer():
            html, accept = panels.offer(answer), builder.accept_recorded
            self._recorded_answer.fill("Accept the recorded answer", html, accept)
        if whole := builder.recorded_placement():
            html, accept = panels.decision(whole), builder.accept_recorded_placement
            self._recorded_placement.fill("Accept the recorded placement", html, accept)
        show(self._recorded_answer, answer is not None)
        show(self._recorded_placement, whole is not None)
        show(self._run_recorded, whole is not None)

    def _offer_suggestions(self, question: Question | None) -> None:
        builder, suggester, offered = self.builder, self._suggester, []
        if suggester and question and question.kind == "relation":
            best = suggester.relation(question.label, question.others[0])
            claim = Decision.pair(question.label.key, best.relation, question.others[0].key)
            if builder.fits(claim):
                html = panels.offer(claim, f"confidence {best.confidence:.0%}", best.evidence)
                accept = partial(self._answer, best.relation)
                offered.append(
                    self._suggested_answer.fill("Accept the suggested answer", html, accept)
                )
        if suggester and question:
            tried = suggester.placements(builder.hierarchy, question.label, _SUGGESTIONS_TRIED)
            fitting = islice((one for one in tried if builder.fits(one.decision)), _SUGGESTIONS)
            for rank, found in enumerate(fitting):
                html = panels.offer(
                    found.summary, f"confidence {found.confidence:.0%}", found.evidence
                )
                confirm = partial(self._confirm, found.decision)
                offered.append(
                    self._placements[rank].fill(f"Confirm suggestion {rank + 1}", html, confirm)
                )
        for offer in (self._suggested_answer, *self._placements):
            show(offer, offer in offered)

    def _confirm(self, decision: Decision) -> None:
        self.builder.confirm(decision, self._reason.value)

    def _proposals(self, hierarchy: Hierarchy, label: Label) -> Iterator[Decision]:
        if self._suggester is not None:
            for found in self._suggester.placements(hierarchy, label, _TRIED_AUTOMATICALLY):
                yield found.decision


def _style() -> widgets.HTML:
    rules = (files(__package__) / "builder.css").read_text(encoding="utf-8")
    return widgets.HTML(f"<style>{rules}</style>", layout={"display": "none"})
