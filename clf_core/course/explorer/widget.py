"""Hands the browser all that it draws, so that neither a click nor an export needs a kernel."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from clf_core.course.explorer.figures import by_accuracy, by_corpus, by_support
from clf_core.course.explorer.layout import bands
from clf_core.course.run import Run
from clf_core.course.usage import Usage, support
from clf_core.method.hierarchy.candidates import RULES, Candidates, Rule
from clf_core.method.hierarchy.tree import ROOT, Hierarchy
from clf_core.support.outputs import write_output
from clf_core.support.page import Frontend

VIEWS = ("icicle", "sunburst", "node-link", "sankey")
_MOST_BANDS = 6  # the page picks as many as its width has room for
_CHOICES = ("view", "colour", "label", "rule", "node", "focus", "search", "corpus")
_FRONTEND = Frontend.read(__package__, "explorer.css", "shapes.js", "choices.js", "explorer.js")
__all__ = ["Explorer", "explorer_for"]


class Explorer(anywidget.AnyWidget):
    """What the reader chooses is mirrored in the traits, which code may also set."""

    _esm, _css = _FRONTEND

    data = traitlets.Dict().tag(sync=True)
    view = traitlets.Enum(VIEWS, "icicle").tag(sync=True)
    colour = traitlets.Unicode("corpus").tag(sync=True)
    rule = traitlets.Enum(RULES, "refined").tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    node = traitlets.Unicode().tag(sync=True)
    focus = traitlets.Unicode(ROOT).tag(sync=True)
    search = traitlets.Unicode().tag(sync=True)
    corpus = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        hierarchy: Hierarchy,
        usage: Usage | None = None,
        accuracy: Mapping[str, float] | None = None,
        *,
        rule: Rule = "refined",
        note: str = "",
    ) -> None:
        self.hierarchy, self.usage = hierarchy, usage or Usage({})
        self.support = support(Candidates(hierarchy, rule), self.usage)
        self.colourings = {"corpus": by_corpus(hierarchy)}
        if usage is not None:
            self.colourings["support"] = by_support(hierarchy, self.support.within)
        if accuracy is not None:
            self.colourings["accuracy"] = by_accuracy(hierarchy, accuracy)
        data = {
            "root": ROOT,
            "note": note,
            "nodes": self._nodes(accuracy or {}),
            "bands": [bands(hierarchy, count + 1) for count in range(_MOST_BANDS)],
            "labels": self._labels(),
            "colourings": {name: _as_lists(asdict(c)) for name, c in self.colourings.items()},
        }
        super().__init__(data=data, rule=rule, corpus="".join(hierarchy.corpora[-1:]))

    def __repr__(self) -> str:
        return f"<Explorer of {len(self.hierarchy)} nodes> Run this cell in JupyterLab to use it."

    def save_html(self, path: str | Path, *, examples: bool = True) -> None:
        """One file that opens offline, as the widget stands. Only `examples` quote a corpus."""
        labels = [label if examples else label | {"examples": []} for label in self.data["labels"]]
        state = {name: getattr(self, name) for name in _CHOICES}
        state["data"] = self.data | {"labels": labels}
        write_output(Path(path), _FRONTEND.page("Label hierarchy", state))

    @traitlets.validate("colour", "label", "node", "focus", "corpus")
    def _must_exist(self, proposal: Any) -> str:
        name, value, tree = proposal.trait.name, proposal.value, self.hierarchy
        allowed = {
            "colour": list(self.colourings),
            "label": ["", *tree.labels],
            "node": ["", *tree.nodes],
            "focus": [ROOT, *tree.nodes],
            "corpus": ["", *tree.corpora],
        }[name]
        if value not in allowed:
            known = ", ".join(filter(None, allowed[:8]))
            raise traitlets.TraitError(f"{name} cannot be {value!r}; it is one such as {known}")
        return str(value)

    def _nodes(self, accuracy: Mapping[str, float]) -> list[dict[str, Any]]:
        tree = self.hierarchy
        return [
            {
                "name": node,
                "parent": tree.parent(node),
                "path": tree.path(node),
                "addedBy": tree.label_of(node).key,
                "sources": [label.key for label in tree.sources(node)],
                "direct": self.support.direct[node],
                "within": self.support.within[node],
                "accuracy": accuracy.get(node),
            }
            for node in tree.nodes
        ]

    def _labels(self) -> list[dict[str, Any]]:
        rules = {rule: Candidates(self.hierarchy, rule) for rule in RULES}
        return [
            {
                "key": key,
                "corpus": label.corpus,
                "name": label.name,
                "definition": label.definition,
                "mentions": self.usage.mentions(label),
                "examples": self.usage.examples(label),
                "mapsTo": self.hierarchy.mapping[key],
                "shares": self.support.shares(self.hierarchy.mapping[key]),
                "candidates": {rule: sorted(found.of_label(key)) for rule, found in rules.items()},
            }
            for key, label in self.hierarchy.labels.items()
        ]


def _as_lists(fields: dict[str, Any]) -> dict[str, Any]:
    """Users' names go in pairs: JavaScript objects reorder numeric keys and reserve others."""
    return {name: [*v.items()] if isinstance(v, dict) else v for name, v in fields.items()}


def explorer_for(run: Run, accuracy: Mapping[str, float] | None = None) -> Explorer:
    """The run's hierarchy with its training mentions. `accuracy` is from 0 to 1, by node."""
    usage = Usage({name: corpus.train for name, corpus in run.suite.corpora.items()})
    note = "From the sample: not evidence." if run.suite.is_sample else ""
    return Explorer(run.hierarchy, usage, accuracy, rule=run.settings.rule, note=note)
