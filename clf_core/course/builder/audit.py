"""The suggester on a corpus that it has not learnt from, and the decisions that it doubts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from clf_core.data.decisions.decision import Decision
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.method.hierarchy.merging import SetExpert, place
from clf_core.method.hierarchy.tree import Hierarchy, Relation, label_key
from clf_core.toolkit.suggest.fitting import Turn, fit_weights, replay
from clf_core.toolkit.suggest.label_pairs import LabelPairs
from clf_core.toolkit.suggest.moves import Spaces
from clf_core.toolkit.suggest.placed_suite import PlacedSuite
from clf_core.toolkit.suggest.suggester import Suggester, Weights
from clf_core.toolkit.suggest.suggestion import AUTHOR, Placement

_RIVALS = 10
_FEWEST_MENTIONS = 10
_FEWEST_FORMS = 3
_WEAKEST = 0.5


class Trial(NamedTuple):
    """`rank` counts from 1, and is None if no suggestion does what the recorded decisions do."""

    turn: Turn
    suggestions: list[Placement]
    rank: int | None

    @property
    def recorded(self) -> str:
        """The recorded placement, in the words of a suggestion's summary."""
        spaces = Spaces(self.turn.before)
        return spaces.summary(spaces.move_of(self.turn.step))


def blind_to(corpus: str, run: PlacedSuite, suggester: Suggester) -> Suggester:
    """If the corpus taught the suggester's weights, they are fitted anew on the run's others."""
    if corpus not in suggester.weights.fitted_on:
        return suggester
    read = suggester.pairs.defined & suggester.definitions
    only = bool(read.all()) if read.all() or not read.any() else None
    weights = _fitted_without(corpus, suggester.pairs, tuple(run.decisions), only)
    return Suggester(suggester.pairs, weights, suggester.definitions)


def trials(corpus: str, run: PlacedSuite, suggester: Suggester, top: int) -> Iterator[Trial]:
    """A label that the suggester itself placed is passed over: it would only agree with itself."""
    blind, own = blind_to(corpus, run, suggester), _placed_by_it(run.decisions)
    for turn in replay(run.suite.labels, corpus, RecordedExpert(run.decisions)):
        if turn.step.label.key in own:
            continue
        suggestions = blind.placements(turn.before, turn.step.label, top)
        ranks = (n for n, s in enumerate(suggestions, 1) if takes_the_step(s.decision, turn))
        yield Trial(turn, suggestions, next(ranks, None))


def takes_the_step(decision: Decision, turn: Turn) -> bool:
    """Whether Algorithm 1, told this, changes tree and mappings as the recorded step does."""
    ours, recorded = (
        place(turn.before.copy(), turn.step.label, _told(decision, turn.before)),
        turn.step,
    )
    return (ours.case, ours.parent) == (recorded.case, recorded.parent) and all(
        set(getattr(ours, field)) == set(getattr(recorded, field))
        for field in ("mapped", "adopted", "remapped")
    )


def _placed_by_it(decisions: Iterable[Decision]) -> set[str]:
    return {decision.label for decision in decisions if decision.by == AUTHOR}


def _told(decision: Decision, hierarchy: Hierarchy) -> SetExpert:
    """Knows only the hierarchy and the decision, so that no recorded answer can fill a gap."""
    spaces = {key: hierarchy.covered(key) for key in hierarchy.mapping}
    parts = (*decision.equal, *decision.union, *decision.contains)
    space = frozenset[str]().union(*(spaces[key] for key in parts))
    if not decision.equal and not decision.union:
        space |= {""}  # what the new node adds: no node has this name
        holders = [spaces[key] for key in decision.inside]
        spaces = {
            key: theirs | space if any(held <= theirs for held in holders) else theirs
            for key, theirs in spaces.items()
        }
    return SetExpert(spaces | {decision.label: space})


@lru_cache(maxsize=32)  # the measurement and the audit of a run want the same fits
def _fitted_without(
    corpus: str, pairs: LabelPairs, decisions: tuple[Decision, ...], only: bool | None
) -> Weights:
    own = _placed_by_it(decisions)
    unfit = {corpus, *(label.corpus for label in pairs.labels if label.key in own)}
    others = {label.corpus for label in pairs.labels} - unfit
    return fit_weights(pairs, RecordedExpert(decisions), others, only)


class _Doubt(NamedTuple):
    label: str
    check: str
    strength: float
    recorded: str
    suggested: str
    evidence: str


def doubtful_decisions(run: PlacedSuite, suggester: Suggester) -> pd.DataFrame:
    """Strongest first, `strength` being at most 1. `check` says what raised the doubt.

    `mentions`: another corpus gives the label's mentions a label recorded as disjoint from it.
    `placement`: with its corpus left out, the suggester much prefers another placement.
    """
    doubts = [*_disjoint_but_alike(run, suggester), *_placed_otherwise(run, suggester)]
    strong = [doubt for doubt in doubts if doubt.strength >= _WEAKEST]
    strong.sort(key=lambda doubt: -doubt.strength)
    return pd.DataFrame(strong, columns=list(_Doubt._fields))


def unsupervised_nodes(run: PlacedSuite) -> list[str]:
    """Nodes that no training mention is known to be: at most, they are one candidate of many.

    A mention supervises a node directly if one of its most specific labels equals that node.
    """
    tree, direct = run.hierarchy, set()
    for corpus in run.suite.corpora:
        for names in set(run.part(corpus).labels):
            for name in run.candidates.most_specific(corpus, names):
                direct.add(frozenset(tree.mapping[label_key(corpus, name)]))
    return [n for n in tree.nodes if frozenset(tree.mapping[tree.label_of(n).key]) not in direct]


def _disjoint_but_alike(run: PlacedSuite, suggester: Suggester) -> Iterator[_Doubt]:
    """Both signs are needed: a classifier must say something, and a form can have two senses."""
    pairs, expert = suggester.pairs, RecordedExpert(run.decisions)
    seen = pairs.seen
    strength = np.sqrt(seen.called * pairs.form_share)
    strength *= (pairs.corpus[:, None] != pairs.corpus) & (seen.known_forms >= _FEWEST_FORMS)
    for a, b in np.argwhere(strength >= _WEAKEST):
        ours, theirs = pairs.labels[a].key, pairs.labels[b].key
        if expert.known_relation(ours, theirs) is Relation.DISJOINT:
            evidence = pairs.evidence(a, b)
            yield _Doubt(
                ours,
                "mentions",
                float(strength[a, b]),
                f"disjoint from {theirs}",
                f"shares mentions with {theirs}",
                f"{evidence['called']}; {evidence['forms']}",
            )


def _placed_otherwise(run: PlacedSuite, suggester: Suggester) -> Iterator[_Doubt]:
    pairs = suggester.pairs
    for corpus in run.suite.corpora:
        for trial in trials(corpus, run, suggester, _RIVALS):
            label, best = trial.turn.step.label, trial.suggestions[0]
            mentions = pairs.seen.mentions[pairs.number(label)]
            # One place can differ in what else maps to it, which a reader could not see here.
            if trial.rank != 1 and best.summary != trial.recorded and mentions >= _FEWEST_MENTIONS:
                ours = trial.suggestions[trial.rank - 1].confidence if trial.rank else 0
                yield _Doubt(
                    label.key,
                    "placement",
                    best.confidence - ours,
                    trial.recorded,
                    best.summary,
                    "; ".join(best.evidence),
                )
