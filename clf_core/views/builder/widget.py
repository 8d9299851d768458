"""Buttons and panels over a `Builder`."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.resources import files
from typing import Any

import ipywidgets as widgets

from clf_core.hierarchy.builder import Builder
from clf_core.hierarchy.decisions import Decision
from clf_core.hierarchy.experts import Question
from clf_core.hierarchy.joining import JoinsDisjointLabels
from clf_core.hierarchy.knowledge import Contradiction
from clf_core.hierarchy.labels import Label, Relation
from clf_core.hierarchy.tree import Hierarchy
from clf_core.hierarchy.usage import Usage
from clf_core.suggestions.suggestion import Suggests
from clf_core.support.errors import ClfError
from clf_core.views.builder import panels
from clf_core.views.builder.controls import Offer, button, row, show
from clf_core.views.builder.editor import PlacementEditor
from clf_core.views.theme import corpus_colours

_MEANINGS = {
    Relation.EQUAL: "Both cover the same things",
    Relation.INSIDE: "The right label covers all of the left, and more",
    Relation.CONTAINS: "The left label covers all of the right, and more",
    Relation.OVERLAPS: "They share some things, and each has others",
    Relation.DISJOINT: "Nothing belongs to both",
}
_SUGGESTIONS = 3
_TRIED_AUTOMATICALLY = 20


class BuilderWidget(widgets.VBox):
    def __init__(self, builder: Builder, usage: Usage, suggester: Suggests | None = None) -> None:
        self.builder, self._usage, self._suggester = builder, usage, suggester
        self._colours = corpus_colours(dict.fromkeys(x.corpus for x in builder.labels.values()))
        self._progress, self._question, self._tree = (widgets.HTML() for _ in range(3))
        self._outcome, self._refusal, self._whereabouts = (widgets.HTML() for _ in range(3))
        self._progress.layout.flex = "1"
        self._editor = PlacementEditor(builder, self._attempt)
        self._recorded_answer, self._recorded_placement, self._suggested_answer = (
            Offer() for _ in range(3)
        )
        self._placements = [Offer() for _ in range(_SUGGESTIONS)]
        self._chain, self._insist = widgets.VBox(), Offer()
        offers = [self._suggested_answer, *self._placements]
        super().__init__(
            [
                self._toolbar(),
                self._revising(),
                self._question,
                self._answers(),
                self._editor,
                widgets.VBox([self._refusal, self._chain, self._insist]),
                widgets.VBox([self._recorded_answer, self._recorded_placement, *offers]),
                self._outcome,
                self._tree,
                self._whereabouts,
                _style(),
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
        self._outcome.value = panels.outcome(builder)
        self._tree.value = panels.tree(builder)
        self._whereabouts.value = panels.whereabouts(builder)
        self._undo.disabled = not builder.can_undo
        self._earlier.options = [step.label.key for step in reversed(builder.steps)]
        self._earlier.value = self._earlier.value or self._earlier.options[0]
        show(self._answering, question is not None)
        show(self._relations, question is not None and question.kind == "relation")
        show(self._unions, question is not None and question.kind == "union")
        show(self._run_suggested, question is not None and self._suggester is not None)
        self._offer_recorded()
        self._offer_suggestions(question)

    def _toolbar(self) -> widgets.HBox:
        builder = self.builder
        self._undo = self._button("Undo", builder.undo, "Take back the last step")
        self._run_recorded = self._button(
            "Run to the end as recorded", builder.run_to_end, "One step to undo"
        )
        self._run_suggested = self._button(
            "Run to the end as suggested",
            lambda: builder.run_to_end(self._proposals),
            "Take the best suggestion for every remaining label. One step to undo",
        )
        return row(self._progress, self._undo, self._run_recorded, self._run_suggested)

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

    def _button(
        self, text: str, action: Callable[[], object], hint: str = "", style: str = ""
    ) -> widgets.Button:
        return button(text, partial(self._attempt, action), hint, style)

    def _attempt(self, action: Callable[[], object]) -> None:
        """Jupyter hides what a callback raises, so every fault is shown in the widget."""
        show(self._refusal, False)
        self._show_chain(())
        self._insist.hide()
        try:
            action()
            self._reason.value = ""
            self._editor.hide()
            self.refresh()
        except Contradiction as error:
            self.refresh()
            *earlier, refused = error.chain
            against = "these decisions. Change one, or answer otherwise:" if earlier else "itself."
            self._refuse(f"Refused: '{refused}' contradicts {against}")
            self._show_chain(tuple(earlier))
            if isinstance(error, JoinsDisjointLabels):
                meaning = "If they do share something: their being disjoint was only implied."
                self._offer(self._insist, "Keep my answer", meaning, error.insist)
        except ClfError as error:
            self.refresh()
            self._refuse(error)
        except Exception as error:
            self._refuse(f"{type(error).__name__}: {error}")
            raise

    def _refuse(self, why: object) -> None:
        self._refusal.value, self._outcome.value = panels.refusal(why), ""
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

    def _offer(self, offer: Offer, caption: str, html: str, action: Callable[[], Any]) -> None:
        offer.fill(caption, html, partial(self._attempt, action))

    def _offer_recorded(self) -> None:
        builder = self.builder
        answer, whole = builder.recorded_answer(), builder.recorded_placement()
        show(self._run_recorded, whole is not None)
        if answer is None or whole is None:
            self._recorded_answer.hide()
            self._recorded_placement.hide()
            return
        caption = "Accept the recorded answer"
        self._offer(self._recorded_answer, caption, panels.offer(answer), builder.accept_recorded)
        caption, accept = "Accept the recorded placement", builder.accept_recorded_placement
        self._offer(self._recorded_placement, caption, panels.decision(whole), accept)

    def _offer_suggestions(self, question: Question | None) -> None:
        suggester, found = self._suggester, []
        if suggester and question and question.kind == "relation":
            best = suggester.relation(question.label, question.others[0])
            claim = Decision.pair(question.label.key, best.relation, question.others[0].key)
            html = panels.offer(claim, f"confidence {best.confidence:.0%}", best.evidence)
            accept = partial(self._answer, best.relation)
            self._offer(self._suggested_answer, "Accept the suggested answer", html, accept)
        else:
            self._suggested_answer.hide()
        if suggester and question:
            found = suggester.placements(self.builder.hierarchy, question.label, _SUGGESTIONS)
        for rank, (offer, best_placement) in enumerate(zip(self._placements, found, strict=False)):
            confidence = f"confidence {best_placement.confidence:.0%}"
            html = panels.offer(best_placement.summary, confidence, best_placement.evidence)
            confirm = partial(self._confirm, best_placement.decision)
            self._offer(offer, f"Confirm suggestion {rank + 1}", html, confirm)
        for offer in self._placements[len(found) :]:
            offer.hide()

    def _confirm(self, decision: Decision) -> None:
        reason = self._reason.value or decision.reason
        self.builder.decide(decision.model_copy(update={"reason": reason}))

    def _proposals(self, hierarchy: Hierarchy, label: Label) -> Iterator[Decision]:
        if self._suggester is not None:
            for found in self._suggester.placements(hierarchy, label, _TRIED_AUTOMATICALLY):
                yield found.decision


def _style() -> widgets.HTML:
    rules = (files(__package__) / "builder.css").read_text(encoding="utf-8")
    return widgets.HTML(f"<style>{rules}</style>", layout={"display": "none"})
