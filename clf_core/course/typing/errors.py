"""Notebook 12: the kind of each error, where it may come from, and a widget to explore them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import numpy as np
import pandas as pd
import traitlets
from numpy.typing import NDArray

from clf_core.course.run import Run
from clf_core.course.typing.models import UNIFIED, TypingModels
from clf_core.course.typing.tables import TOLD_UNIFIED, answer_table
from clf_core.data.decisions.decision import Decision
from clf_core.method.hierarchy.candidates import Floats, covered_nodes, membership
from clf_core.method.hierarchy.tree import Hierarchy, corpus_of, label_key
from clf_core.method.text.part import Part
from clf_core.method.typing.best_effort import Answers, Gold, Option, for_each_mention
from clf_core.method.typing.schemes import heads
from clf_core.support.outputs import write_output
from clf_core.toolkit.evaluating.confusion import (
    FRONTEND,
    LEAK,
    RIGHT,
    Heading,
    Said,
    Sheet,
    confusion_data,
)

_COARSE, _FINE, _BRANCH = "too coarse", "wrong fine type", "wrong branch"
_KINDS = (RIGHT, _COARSE, _FINE, _BRANCH, LEAK)
_RANKS = 3
_FEWEST_TO_SUSPECT, _LEAST_SHARE_TO_SUSPECT = 5, 0.01  # of the errors on a corpus


def error_kinds(answers: Answers, gold: Gold) -> NDArray[np.object_]:
    """For each mention "right", or else the first of these that is true of its answer.

    too coarse: it contains all that the gold label does.
    another corpus's type: no label of the mention's corpus contains any of it.
    wrong fine type: it lies under the same top node as the gold label.
    wrong branch: it lies under another.
    """
    tree = gold.hierarchy
    in_scope = {corpus: covered_nodes(tree, corpus) for corpus in set(gold.corpus)}

    @cache
    def space(option: Option) -> frozenset[str]:
        return frozenset().union(*(tree.covered(tree.label_of(top).key) for top in option.tops))

    def kind(said: Option, true: int) -> str:
        wanted, (corpus, labels) = gold.options[true], gold.given[true]
        if gold.candidates.implies(said.nodes, corpus, labels):
            return RIGHT
        if space(wanted) <= space(said):
            return _COARSE
        if said.nodes.isdisjoint(in_scope[corpus]):
            return LEAK
        return _FINE if _path(tree, said)[0] == _path(tree, wanted)[0] else _BRANCH

    return for_each_mention(kind, answers, gold).astype(object)


class ErrorExplorer(anywidget.AnyWidget):
    """Every typing system's answers on dev and test. Code may read and set the four choices.

    `table` has the rows and columns of `answer_table`, and also the `split`, the mention's `name`
    and `sentence`, the answer's `kind`, and its `source`: the corpus that has most training
    mentions of it. `suspects` names the decisions of the hierarchy that many errors follow from.
    """

    _esm, _css = FRONTEND

    data = traitlets.Unicode().tag(sync=True)
    corpus = traitlets.Unicode().tag(sync=True)
    split = traitlets.Unicode().tag(sync=True)
    system = traitlets.Unicode().tag(sync=True)
    versus = traitlets.Unicode().tag(sync=True)  # a second system, or ""

    def __init__(self, run: Run) -> None:
        models, tree = run.models, run.hierarchy
        splits = [name for name in ("dev", "test") if any(map(len, models.parts[name].values()))]
        scored = {name: (models.answers(name), models.gold(name)) for name in splits or ["test"]}
        options = _in_order(
            tree,
            {x for systems, _ in scored.values() for own in systems.values() for x in own.options}
            | {x for _, gold in scored.values() for x in gold.options},
        )
        sources = _sources(tree, options, models.parts["train"].values())
        self.table = pd.concat(
            [_table(models.parts[name], *scored[name]).assign(split=name) for name in scored],
            ignore_index=True,
        )
        self.table["source"] = self.table["answer"].map(sources)
        self.suspects = _suspects(self.table, tree, run.decisions)
        sheets = [
            sheet
            for name in scored
            for sheet in _sheets(run, name, *scored[name], options, self.suspects)
        ]
        headings = [Heading(_path(tree, option), sources[option.name]) for option in options]
        systems = list(scored[splits[0]][0])
        self._known = {"corpus": models.corpora, "split": splits, "system": systems}
        self._known["versus"] = ["", *systems]
        super().__init__(
            data=confusion_data(sheets, headings, systems, _KINDS[1:], run.caveats),
            corpus=self.table["corpus"][0],
            split=splits[0],
            system=UNIFIED.get(run.settings.loss, systems[-1]),
        )

    def __repr__(self) -> str:
        return "<ErrorExplorer> Run this cell in JupyterLab to use it."

    def save_html(self, path: str | Path) -> None:
        """One file that opens offline. It quotes the corpora unless `show_text` is off."""
        state = {name: getattr(self, name) for name in ("data", *self._known)}
        write_output(Path(path), FRONTEND.page("Where does it go wrong?", state))

    @traitlets.validate("corpus", "split", "system", "versus")
    def _must_exist(self, proposal: Any) -> str:
        name, value = proposal.trait.name, proposal.value
        if value not in self._known[name]:
            raise traitlets.TraitError(
                f"{name} cannot be {value!r}; choose from {self._known[name]}"
            )
        return str(value)


def _is_node(tree: Hierarchy, option: Option) -> bool:
    return option.name == tree.path(option.tops[0])


def _home(tree: Hierarchy, option: Option) -> str:
    """A label with several nodes is shown under the largest, or of equals the one that it names."""
    return max(option.tops, key=lambda top: (len(tree.subtree(top)), top in option.name.lower()))


def _path(tree: Hierarchy, option: Option) -> list[str]:
    home = _home(tree, option)
    return [*tree.ancestors(home), home, *([] if _is_node(tree, option) else [option.name])]


def _in_order(tree: Hierarchy, options: Iterable[Option]) -> list[Option]:
    place = {node: number for number, node in enumerate(tree.nodes)}
    return sorted(options, key=lambda option: (place[_home(tree, option)], option.name))


def _sources(tree: Hierarchy, options: Iterable[Option], train: Iterable[Part]) -> dict[str, str]:
    """A label that maps to several nodes teaches each with an equal part of its mentions."""
    counts = Counter(label_key(p.corpus, name) for p in train for own in p.labels for name in own)

    def source(option: Option) -> str:
        keys = [x.key for x in tree.sources(option.tops[0])] if _is_node(tree, option) else []
        most = max(keys, key=lambda key: counts[key] / len(tree.mapping[key]), default=option.name)
        return corpus_of(most)

    return {option.name: source(option) for option in options}


def _table(parts: Mapping[str, Part], systems: Mapping[str, Answers], gold: Gold) -> pd.DataFrame:
    names = [name for part in parts.values() for name in part.surfaces]
    texts = [each.text for part in parts.values() for each in part.sentences for _ in each.spans]
    return answer_table(systems, gold).assign(
        kind=np.concatenate([error_kinds(answers, gold) for answers in systems.values()]),
        # As objects, the systems' rows share one copy of each text.
        name=pd.Series(names * len(systems), dtype=object),
        sentence=pd.Series(texts * len(systems), dtype=object),
    )


def _suspects(table: pd.DataFrame, tree: Hierarchy, decisions: Sequence[Decision]) -> pd.DataFrame:
    """Where a subtree of other corpora's types is given mostly to one gold label, and wrongly.

    Then the model sees one type where the hierarchy has two, and a decision has kept them apart.
    """
    nodes, scope = {tree.path(node): node for node in tree.nodes}, ["split", "system", "corpus"]
    labelled_by = {
        node: {label.corpus for below in tree.subtree(node) for label in tree.sources(below)}
        for node in tree.nodes
    }

    def foreign(corpus: str, answer: str) -> list[str]:
        """The paths of the answer and its ancestors, as far as the corpus has no label in them."""
        line = [*tree.ancestors(nodes[answer]), nodes[answer]]
        return [tree.path(node) for node in line if corpus not in labelled_by[node]]

    def decision(gold: str, answer: str) -> str:
        pair = gold.partition(" + ")[0], tree.label_of(nodes[answer]).key
        # Unless one names both, it is the later placement: that excludes what it does not name.
        found = max(
            (each for each in reversed(decisions) if any(map(each.names, pair))),
            key=lambda each: (all(map(each.names, pair)), each.label in pair),
        )
        return str(found)

    said = table[table["answer"].isin(nodes)].groupby([*scope, "gold", "answer"])["right"]
    cells = said.agg(errors=lambda right: (~right).sum(), mentions="size").reset_index()
    all_errors = cells.groupby(scope)["errors"].transform("sum")
    cells["enough"] = (_LEAST_SHARE_TO_SUSPECT * all_errors).clip(_FEWEST_TO_SUSPECT)
    cells["answer"] = [*map(foreign, cells["corpus"], cells["answer"])]
    keys = [*scope, "enough", "gold", "answer"]
    cells = cells.explode("answer").groupby(keys, as_index=False).sum()
    cells["times given"] = cells.groupby([*scope, "answer"])["mentions"].transform("sum")
    cells = cells.query("errors >= enough and errors > `times given` / 2")
    cells = cells.assign(decision=[*map(decision, cells["gold"], cells["answer"])])
    # Of nested subtrees, the one with most errors speaks for all.
    cells = cells.sort_values(["errors", "answer"], ascending=False)
    tops = cells.assign(top=[answer.split("/")[0] for answer in cells["answer"]])
    return cells[~tops.duplicated([*scope, "gold", "top"])].drop(columns=["enough", "mentions"])


def _sheets(
    run: Run,
    split: str,
    systems: Mapping[str, Answers],
    gold: Gold,
    options: Sequence[Option],
    suspects: pd.DataFrame,
) -> Iterator[Sheet]:
    number = {option.name: n for n, option in enumerate(options)}
    rows = np.array([number[option.name] for option in gold.options])
    ranked = {name: _ranked(run.models, split, name, own, number) for name, own in systems.items()}
    kinds = {name: error_kinds(own, gold) for name, own in systems.items()}
    suspects = suspects[suspects["split"] == split]

    def said(system: str, corpus: str) -> Said:
        own, (answers, permille) = gold.corpus == corpus, ranked[system]
        found = suspects.query("system == @system and corpus == @corpus")
        wording = "{errors} of the {times given} such answers. The decision is “{decision}”."
        return Said(
            answers=answers[own].T.tolist(),
            permille=permille[own].T.tolist(),
            kinds=[*map(_KINDS.index, kinds[system][own])],
            suspects=[
                (number[row["gold"]], number[row["answer"]], wording.format_map(row))
                for _, row in found.iterrows()
            ],
        )

    def allowed(true: int) -> list[int]:
        within = (option for option in options if option.nodes <= gold.options[true].nodes)
        return [
            number[x.name] for x in within if run.candidates.implies(x.nodes, *gold.given[true])
        ]

    for corpus, part in run.models.parts[split].items():
        quoted = [each for each in part.sentences if each.spans and run.settings.show_text]
        annotations = gold.annotation[gold.corpus == corpus]
        yield Sheet(
            corpus=corpus,
            split=split,
            gold=rows[annotations].tolist(),
            allowed=list({int(rows[x]): allowed(x) for x in np.unique(annotations)}.items()),
            systems=[said(system, corpus) for system in systems],
            texts=[sentence.text for sentence in quoted],
            places=[(n, *x.characters(span)) for n, x in enumerate(quoted) for span in x.spans],
            remarks=[],
        )


def _ranked(
    models: TypingModels, split: str, system: str, answers: Answers, number: Mapping[str, int]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """[mention, rank]: the answer and its runners-up, and their probabilities in thousandths."""
    probabilities = _probabilities(models, list(models.parts[split].values()), system)
    if not _is_node(models.candidates.hierarchy, answers.options[0]):
        head = pd.factorize(np.array([corpus_of(option.name) for option in answers.options]))[0]
        probabilities[head != head[answers.choice, None]] = -1  # another head did not answer
    is_chosen = np.arange(len(answers.options)) == answers.choice[:, None]
    best = np.argsort(np.where(is_chosen, -2, -probabilities), axis=1)[:, :_RANKS]
    headings = np.array([number[option.name] for option in answers.options])
    return headings[best], (1000 * np.take_along_axis(probabilities, best, 1)).round().astype(int)


def _probabilities(models: TypingModels, parts: Sequence[Part], system: str) -> Floats:
    """[mention, option], of which a system's `Answers` keep only the one that was chosen."""
    candidates, tree, several = models.candidates, models.candidates.hierarchy, models.multi_label
    if system.startswith("unified"):
        losses = {name: loss for loss, name in UNIFIED.items()} | {TOLD_UNIFIED: "marginal"}
        trained = models.unified(losses.get(system))
        of_nodes = trained.model.probabilities(trained.scores(parts))
        if system != TOLD_UNIFIED:
            return of_nodes
        labels = (label for corpus in models.corpora for label in tree.labels_of(corpus))
        nodes = (candidates.narrowed(label.corpus, [label.name]) for label in labels)
        return of_nodes @ membership(tree.nodes, nodes).T
    if system.startswith("multi-head"):
        each = [*heads(candidates, several, models.multi_head().scores(parts)).values()]
    else:
        each = [
            heads(candidates, {x: several[x]}, models.silo(x).scores(parts))[x] for x in several
        ]
    return np.hstack([head.probabilities for head in each], dtype=np.float32)
