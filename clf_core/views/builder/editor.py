"""A form that states a label's whole placement at once."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from clf_core.hierarchy.builder import Builder, Claims, placement
from clf_core.support.errors import ClfError
from clf_core.views.builder import panels
from clf_core.views.builder.controls import button, row, show

_CAPTIONS = {
    "equal": "equals",
    "inside": "is inside",
    "contains": "contains",
    "overlaps": "overlaps",
    "union": "is the union of",
}


class PlacementEditor(widgets.VBox):
    """Each relation has its own choice of nodes; together they make one decision."""

    def __init__(self, builder: Builder, attempt: Callable[[Callable[[], object]], None]) -> None:
        self._builder = builder
        self._key = ""
        self._choices: dict[str, str] = {}
        self._claims: Claims = {}
        self._listing = False
        self.heading, self.draft = widgets.HTML(), widgets.HTML()
        self.relation = widgets.ToggleButtons(options=[(v, k) for k, v in _CAPTIONS.items()])
        self.relation.style.button_width = "auto"
        self.search = widgets.Text(placeholder="Filter the nodes")
        self.nodes = widgets.SelectMultiple(rows=8, layout={"width": "auto"})
        self.reason = widgets.Text(placeholder="Why? (optional)", layout={"flex": "1"})
        self.save = button("Save placement", lambda: attempt(self._save), style="primary")
        self.withdraw = button(
            "Ask me again",
            lambda: attempt(lambda: builder.withdraw(self._key)),
            "Drop the answers about this label",
        )
        clear = button("Clear", lambda: self._restate({}), "Start from no claim at all")
        super().__init__(
            [
                self.heading,
                row(self.relation, self.search),
                self.nodes,
                self.draft,
                row(self.reason, self.save, clear, self.withdraw, button("Cancel", self.hide)),
            ]
        )
        self.add_class("clf-editor")
        self.relation.observe(self._list_nodes, "value")
        self.search.observe(self._list_nodes, "value")
        self.nodes.observe(self._take_selection, "value")
        self.hide()

    def edit(self, key: str, claim: str = "") -> None:
        builder, self._key = self._builder, key
        said, claims = builder.decisions_about(key), builder.claims_about(key)
        self._choices = builder.choices_for(key)
        self.heading.value = panels.offer(
            f"Place {key}.",
            f"{builder.labels[key].definition} Pick a relation, then its nodes (Ctrl or ⌘ picks "
            "several). The label is disjoint from whatever you leave out.",
        )
        self.reason.value = said[-1].reason if said else ""
        self.search.value, self.relation.value = "", claim or next(iter(claims), "inside")
        show(self.withdraw, any(answer.label == key for answer in builder.answers))
        self._restate(claims)
        show(self, True)

    def hide(self) -> None:
        show(self, False)

    def _restate(self, claims: Claims) -> None:
        self._claims = claims
        self._list_nodes()
        self._show_draft()

    def _list_nodes(self, _: Any = None) -> None:
        chosen, wanted = self._claims.get(self.relation.value, ()), self.search.value.lower()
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
            self._claims[self.relation.value] = self.nodes.value
            self._show_draft()

    def _show_draft(self) -> None:
        try:
            self.draft.value = f"<b>{panels.offer(placement(self._key, self._claims))}</b>"
        except ClfError as unfinished:
            self.draft.value = panels.offer("", str(unfinished))

    def _save(self) -> None:
        self._builder.change(placement(self._key, self._claims, self.reason.value))
