"""A form that states a label's whole placement at once."""

from typing import Any

import ipywidgets as widgets

from clf_core.hierarchy.builder import Builder
from clf_core.hierarchy.decisions import WORDING
from clf_core.hierarchy.drafts import CLAIMS, Draft
from clf_core.support.errors import ClfError
from clf_core.views.builder import panels
from clf_core.views.builder.controls import Attempt, button, row, show, step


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
