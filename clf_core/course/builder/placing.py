"""The builder over a starting model. Its decisions are the one source of what is trained."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from clf_core.course.builder import panels
from clf_core.course.builder.builder import Builder
from clf_core.course.builder.edits import Decisions, renaming
from clf_core.course.builder.widget import BuilderWidget, Offer
from clf_core.course.usage import Usage
from clf_core.data.decisions.decision import node_labels
from clf_core.data.decisions.expert import Contradiction
from clf_core.method.hierarchy.tree import Hierarchy, label_key
from clf_core.support.outputs import keep_copy
from clf_core.toolkit.suggest.suggestion import AUTHOR
from clf_core.toolkit.training.setup import TrainingSetup

_MOST_NAMED = 6


def builder_for_setup(setup: TrainingSetup, path: str | Path) -> "PlacingWidget":
    """`path` may be the file that `clf train` saved. A new one is written at the first change."""
    return PlacingWidget(setup, Path(path))


class PlacingWidget(BuilderWidget):
    """The table of placements above the builder. Train on `setup`, and the model has this tree."""

    def __init__(self, setup: TrainingSetup, path: Path) -> None:
        suggester = setup.suggester  # made now, so that every later setup shares it
        self._given, self._table = setup, widgets.HTML()
        self._decided: tuple[Decisions, TrainingSetup] | None = None
        self._base = setup.base_decisions if setup.start or setup.suite.shipped_decisions else []
        builder = Builder(
            [label for label in setup.suite.labels if label.key not in setup.known.labels],
            path,
            start=_named_by_nodes(setup.known),
            base=self._base,
            opening=self._with_suggestions,
            vocabulary=setup.vocabulary,
        )
        usage = Usage({name: corpus.train for name, corpus in setup.suite.corpora.items()})
        super().__init__(builder, usage, suggester)
        self.children: tuple[widgets.Widget, ...] = (self._table, *self.children)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """A static preview shows the table."""
        return dict(super()._repr_mimebundle_(**options)) | {"text/html": self._table.value}

    @property
    def setup(self) -> TrainingSetup:
        if self.builder.file.changed:
            self.builder.reload()
            self.refresh()
        return self._shown()

    def warnings(self) -> Iterator[str]:
        """Whatever a training now would do that the builder's tree does not show."""
        setup = self.setup
        places, own = setup.placements["place"], self.builder.own
        asked = [question.label.key] if (question := self.builder.question) else []
        for key in dict.fromkeys([*asked, *(d.label for d in setup.new_decisions if d not in own)]):
            if key in self.builder.labels and key not in self.builder.hierarchy.labels:
                yield f"A question about {key} is open, so it was placed for you ({places[key]})."
        if self.builder.strays:
            yield "The old answers in the builder were neither carried over nor set aside."

    def refresh(self) -> None:
        super().refresh()
        table, question = self._shown().placements, self.builder.question
        if question:
            table.loc[question.label.key, "unsure"] = True
            table.loc[question.label.key, "why"] = "Its question is open. Unanswered, it goes here."
        self._table.value = panels.placements(table)

    def _shown(self) -> TrainingSetup:
        own = self.builder.own
        if self._decided is None or self._decided[0] != own:
            self._decided = own, self._given.deciding(own)
        return self._decided[1]

    def _with_suggestions(self, own: Decisions) -> Decisions:
        """A label that nothing decides gets the placement that the training would give it."""
        own = own or tuple(self._given.own_decisions)
        decided = {decision.label for decision in (*self._base, *own)}
        if decided.issuperset(label.key for label in self._given.suite.labels):
            return own
        completed = self._given.deciding(own).new_decisions
        unread = [decision for decision in own if decision not in completed]
        return (*unread, *(d for d in completed if d in own or d.label not in decided))

    def _complaints(self) -> str:
        gone = [stray.key for stray in self.builder.strays]
        named = ", ".join(gone[:_MOST_NAMED]) + ", …" * (len(gone) > _MOST_NAMED)
        said = f"has old answers, about labels that your files lack: {named}."
        return panels.refusal(f"{self.builder.path.name} {said}") if gone else ""

    def _mendings(self) -> Iterator[Offer]:
        """One choice for all the answers about labels that are gone, as after a new export."""
        if heirs := self._heirs():
            moves = "; ".join(f"{old} to {new}" for old, new in heirs.items())
            rest = " The others are set aside." * (len(heirs) < len(self.builder.strays))
            with suppress(Contradiction):
                yield self._offer("Carry them over", f"Move {moves}.{rest}", heirs)
        if self.builder.strays:
            yield self._offer("Set them aside", "A copy of the file keeps them.", {})

    def _heirs(self) -> dict[str, str]:
        """For a label that is gone, its like among those that the user has not answered for."""
        builder = self.builder
        answered = (
            d for d in builder.own if d.by != AUTHOR and d not in self._given.base_decisions
        )
        free = builder.labels.keys() - {decision.label for decision in answered}
        corpora = list(self._given.suite.corpora)
        strays = [(stray, *stray.key.partition(":")[::2]) for stray in builder.strays]
        shared = Counter(
            (old, new) for _, old, name in strays for new in corpora if label_key(new, name) in free
        )
        heirs: dict[str, str] = {}
        for stray, old, name in strays:
            successor = max(corpora, key=lambda new: shared[old, new])
            heir = stray.heir if old in corpora else label_key(successor, name)
            if heir in free and heir not in heirs.values():
                heirs[stray.key] = heir
        return heirs

    def _offer(self, caption: str, meaning: str, heirs: dict[str, str]) -> Offer:
        builder = self.builder
        own = tuple(decision for decision in builder.own if decision.label not in heirs.values())
        for old, new in heirs.items():
            own = renaming(own, old, new)
        left = [stray.key for stray in builder.strays if stray.key not in heirs]
        name = f"the {'carrying over' if heirs else 'setting aside'} of the old answers"
        edit = builder.edit_to(name, tuple(d for d in own if not any(map(d.names, left))))

        def mend() -> None:
            if builder.path.exists():
                builder.file.backup = keep_copy(builder.path)
            builder.mend(edit)

        return Offer(caption, panels.mending(meaning, edit), mend)


def _named_by_nodes(known: Hierarchy) -> Hierarchy:
    """The same tree, but a question names `node:person`, and not the label that once added it."""
    tree = known.copy()
    for label in node_labels(known):
        tree.map(label, known.mapping[known.label_of(label.name).key])
        tree.graph.nodes[label.name]["label"] = label.key
    return tree
