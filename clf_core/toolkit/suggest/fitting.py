"""Learning the suggester's weights, by replaying the recorded decisions about some corpora."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from clf_core.data.decisions.expert import Interview, RecordedExpert
from clf_core.method.hierarchy.merging import Expert, Step, merge, place
from clf_core.method.hierarchy.tree import Hierarchy, Label
from clf_core.toolkit.suggest.label_pairs import LabelPairs
from clf_core.toolkit.suggest.mention_evidence import Table
from clf_core.toolkit.suggest.moves import Choice, Spaces
from clf_core.toolkit.suggest.suggester import RELATIONS, Scorer, Weights, log_probabilities

_FEWEST_RELATIONS = 3
_NEVER = -10.0
_DECIMALS = 3
# Where decisions are too few to say otherwise: believe the relation model, and like names.
_UNTAUGHT = Scorer(
    relation={
        "across": (-6, -3, -3, -6, 0),
        "any pair, one corpus": (-6, -3, -3, -6, 0),
        "names": (5, 0, 0, 0, 0),
        "called both ways": (5, 0, 0, 0, 0),
        "filed under, one corpus": (0, 8, 0, 0, 0),
        "filed over, one corpus": (0, 0, 8, 0, 0),
    },
    placement={
        "equal: log chance": 1,
        "parent: log chance": 1,
        "parts: log chance": 1,
        "parent: root": -2,
        "equal: taken by its corpus": -2,
    },
)


class Turn(NamedTuple):
    """`before` holds the other corpora and the earlier labels of this one."""

    before: Hierarchy
    step: Step
    questions: int


def replay(labels: Sequence[Label], corpus: str, expert: Expert) -> Iterator[Turn]:
    """Place each label of one corpus, after all the other corpora."""
    hierarchy = merge([label for label in labels if label.corpus != corpus], expert)
    for label in labels:
        if label.corpus == corpus:
            before, interview = hierarchy.copy(), Interview(expert)
            yield Turn(before, place(hierarchy, label, interview), len(interview.answers))


def fit_weights(
    pairs: LabelPairs, expert: RecordedExpert, corpora: Collection[str], only: bool | None = None
) -> Weights:
    """`expert` is asked only about labels of `corpora`.

    `only` fits just the scorer with definitions, or the one without, and leaves the other untaught.
    """
    labels = [label for label in pairs.labels if label.corpus in corpora]
    taught_by = tuple(dict.fromkeys(label.corpus for label in labels))
    turns = [(t.step, Spaces(t.before)) for c in taught_by for t in replay(labels, c, expert)]

    def fit(definitions: bool) -> Scorer:
        if only not in (None, definitions) or not labels:
            return _UNTAUGHT
        features = {label: pairs.features(pairs.number(label), definitions) for label in labels}
        relation, choices = _fit_relations(pairs, features, expert), []
        for step, spaces in turns:
            relations = log_probabilities(features[step.label], relation)
            choice = Choice(pairs.number(step.label), spaces, pairs, relations)
            choices.append(choice.features([*dict.fromkeys([spaces.move_of(step), *choice.moves])]))
        return Scorer(relation=relation, placement=_fit_placements(choices))

    return Weights(fitted_on=taught_by, with_definitions=fit(True), without_definitions=fit(False))


def _fit_relations(
    pairs: LabelPairs, features: Mapping[Label, Mapping[str, Table]], expert: RecordedExpert
) -> dict[str, tuple[float, ...]]:
    rows, answers = [], list[int]()
    for label, own in features.items():
        relations = {x: expert.known_relation(label.key, x.key) for x in features if x != label}
        known = {pairs.number(x): RELATIONS.index(r) for x, r in relations.items() if r}
        rows.append(np.column_stack([*own.values()])[list(known)])
        answers += known.values()
    if len(set(answers)) < _FEWEST_RELATIONS:
        return _UNTAUGHT.relation
    model = LogisticRegression(fit_intercept=False, solver="newton-cg", tol=1e-5)
    model.fit(np.concatenate(rows, dtype=np.float32), answers)
    names = list(own)
    weights = np.zeros((len(names), len(RELATIONS)))
    weights[[name in ("across", "any pair, one corpus") for name in names]] = _NEVER
    weights[:, model.classes_] = model.coef_.T
    return dict(zip(names, map(tuple, weights.round(_DECIMALS).tolist()), strict=True))


def _fit_placements(choices: Sequence[Mapping[str, Table]]) -> dict[str, float]:
    """A conditional logit, drawn to the untaught weights. Each choice's first move is right."""
    tables = [np.column_stack([*features.values()]) for features in choices]
    sizes = [len(table) for table in tables]
    moves, starts = np.concatenate(tables), np.cumsum([0, *sizes[:-1]])
    right = moves[starts].sum(axis=0)
    prior = np.array([_UNTAUGHT.placement.get(name, 0.0) for name in choices[0]])

    def loss(weights: Table) -> tuple[float, Table]:
        scores, drift = moves @ weights, weights - prior
        totals = np.logaddexp.reduceat(scores, starts)
        chances = np.exp(scores - np.repeat(totals, sizes))
        return totals.sum() - right @ weights + drift @ drift / 2, chances @ moves - right + drift

    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B", options={"ftol": 1e-6}).x
    return dict(zip(choices[0], fitted.round(_DECIMALS).tolist(), strict=True))
