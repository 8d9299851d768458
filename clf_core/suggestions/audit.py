"""Where the data disagrees with the recorded decisions, or does not reach the tree at all."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from clf_core.hierarchy.knowledge import RecordedExpert
from clf_core.hierarchy.labels import Relation, label_key
from clf_core.suggestions.explaining import evidence_between
from clf_core.suggestions.held_out import trials
from clf_core.suggestions.replay import move_of
from clf_core.suggestions.spaces import Spaces
from clf_core.suggestions.suggester import Suggester
from clf_core.suites.merged import MergedSuite

_RIVALS = 10
_FEWEST_MENTIONS = 10
_FEWEST_FORMS = 3
_WEAKEST = 0.5
_FORMS_OF_DOUBT = 3  # added to the forms in common, so that one or two prove little


class _Doubt(NamedTuple):
    label: str
    check: str
    strength: float
    recorded: str
    suggested: str
    evidence: str


def doubtful_decisions(run: MergedSuite, suggester: Suggester) -> pd.DataFrame:
    """Strongest first, `strength` being at most 1. `check` says what raised the doubt.

    `mentions`: another corpus gives the label's mentions a label recorded as disjoint from it.
    `placement`: with its corpus left out, the suggester much prefers another placement.
    """
    doubts = [*_disjoint_but_alike(run, suggester), *_placed_otherwise(run, suggester)]
    strong = [doubt for doubt in doubts if doubt.strength >= _WEAKEST]
    strong.sort(key=lambda doubt: -doubt.strength)
    return pd.DataFrame(strong, columns=list(_Doubt._fields))


def unsupervised_nodes(run: MergedSuite) -> list[str]:
    """Nodes that no training mention is known to be: at most, they are one candidate of many.

    A mention supervises a node directly if one of its most specific labels equals that node.
    """
    tree, direct = run.hierarchy, set()
    for corpus in run.suite.corpora:
        for names in set(run.part(corpus).labels):
            for name in run.candidates.most_specific(corpus, names):
                direct.add(frozenset(tree.mapping[label_key(corpus, name)]))
    return [n for n in tree.nodes if frozenset(tree.mapping[tree.label_of(n).key]) not in direct]


def _disjoint_but_alike(run: MergedSuite, suggester: Suggester) -> Iterator[_Doubt]:
    """Both signs are needed: a classifier must say something, and a form can have two senses."""
    pairs, expert = suggester.pairs, RecordedExpert(run.decisions)
    seen = pairs.mentions
    strength = np.sqrt(seen.called * seen.shared_forms / (seen.known_forms + _FORMS_OF_DOUBT))
    strength *= (pairs.corpus[:, None] != pairs.corpus) & (seen.known_forms >= _FEWEST_FORMS)
    for a, b in np.argwhere(strength >= _WEAKEST):
        ours, theirs = pairs.labels[a].key, pairs.labels[b].key
        if expert.known_relation(ours, theirs) is Relation.DISJOINT:
            pieces = evidence_between(pairs, a, b)
            yield _Doubt(
                ours,
                "mentions",
                float(strength[a, b]),
                f"disjoint from {theirs}",
                f"shares mentions with {theirs}",
                "; ".join(e.text for e in pieces if e.name in ("called", "shared forms")),
            )


def _placed_otherwise(run: MergedSuite, suggester: Suggester) -> Iterator[_Doubt]:
    pairs = suggester.pairs
    for corpus in run.suite.corpora:
        for trial in trials(corpus, run, suggester, _RIVALS):
            label, best = trial.turn.step.label, trial.suggestions[0]
            mentions = pairs.mentions.mentions[pairs.number(label.key)]
            if trial.rank != 1 and mentions >= _FEWEST_MENTIONS:
                spaces = Spaces(trial.turn.before)
                ours = trial.suggestions[trial.rank - 1].confidence if trial.rank else 0
                yield _Doubt(
                    label.key,
                    "placement",
                    best.confidence - ours,
                    move_of(trial.turn.step, spaces).summary(spaces),
                    best.summary,
                    "; ".join(piece.text for piece in best.evidence),
                )
