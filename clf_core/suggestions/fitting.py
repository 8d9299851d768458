"""Learning the suggester's weights from recorded decisions about some corpora."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from clf_core.hierarchy.knowledge import RecordedExpert
from clf_core.hierarchy.labels import Label
from clf_core.suggestions.moves import RELATIONS, Moves
from clf_core.suggestions.observations import Table
from clf_core.suggestions.pairs import Pairs
from clf_core.suggestions.replay import move_of, replay
from clf_core.suggestions.spaces import Spaces
from clf_core.suggestions.weights import Scorer, Weights

_RELATION_C = 3.0
_PLACEMENT_PENALTY = 0.5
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


def fit_weights(pairs: Pairs, expert: RecordedExpert, corpora: Collection[str]) -> Weights:
    """`expert` is asked only about labels of `corpora`."""
    labels = [label for label in pairs.labels if label.corpus in corpora]
    taught_by = tuple(dict.fromkeys(label.corpus for label in labels))
    lessons = [
        (turn.step.label, spaces := Spaces(turn.before), move_of(turn.step, spaces))
        for corpus in taught_by
        for turn in replay(labels, corpus, expert)
    ]

    def fit(definitions: bool) -> Scorer:
        scorer = Scorer(relation=_fit_relations(pairs, labels, expert, definitions), placement={})
        choices = []
        for label, spaces, right in lessons:
            relations = scorer.relations(pairs.features(pairs.number(label.key), definitions))
            offered = Moves(label, spaces, pairs, relations)
            if right not in offered.moves:
                offered.moves.append(right)
            choices.append((offered.features(), offered.moves.index(right)))
        return Scorer(relation=scorer.relation, placement=_fit_placements(choices))

    return Weights(fitted_on=taught_by, with_definitions=fit(True), without_definitions=fit(False))


def _fit_relations(
    pairs: Pairs, labels: Sequence[Label], expert: RecordedExpert, definitions: bool
) -> dict[str, tuple[float, ...]]:
    rows, answers = [], []
    for label in labels:
        known = {
            pairs.number(other.key): RELATIONS.index(relation)
            for other in labels
            if other != label and (relation := expert.known_relation(label.key, other.key))
        }
        features = pairs.features(pairs.number(label.key), definitions)
        rows.append(np.column_stack([*features.values()])[list(known)])
        answers += known.values()
    if len(set(answers)) < 3:
        return _UNTAUGHT.relation
    table = np.concatenate(rows)
    model = LogisticRegression(C=_RELATION_C, fit_intercept=False, solver="newton-cg", tol=1e-5)
    model.fit(table, answers)
    weights = np.zeros((len(features), len(RELATIONS)))
    weights[[name in ("across", "any pair, one corpus") for name in features]] = _NEVER
    weights[:, model.classes_] = model.coef_.T
    return dict(zip(features, map(tuple, weights.round(_DECIMALS).tolist()), strict=True))


def _fit_placements(choices: Sequence[tuple[Mapping[str, Table], int]]) -> dict[str, float]:
    """A conditional logit: a softmax over each label's moves, drawn towards the untaught weights."""
    if not choices:
        return _UNTAUGHT.placement
    names = list(choices[0][0])
    tables = [np.column_stack([*features.values()]) for features, _ in choices]
    sizes = [len(table) for table in tables]
    starts = np.cumsum([0, *sizes[:-1]])
    moves = np.concatenate(tables)
    right = moves[starts + [row for _, row in choices]].sum(axis=0)
    prior = np.array([_UNTAUGHT.placement.get(name, 0.0) for name in names])

    def loss(weights: Table) -> tuple[float, Table]:
        scores = moves @ weights
        totals = np.logaddexp.reduceat(scores, starts)
        chances = np.exp(scores - np.repeat(totals, sizes))
        drift = weights - prior
        value = totals.sum() - right @ weights + _PLACEMENT_PENALTY * drift @ drift / 2
        return value, chances @ moves - right + _PLACEMENT_PENALTY * drift

    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B", options={"ftol": 1e-6}).x
    return dict(zip(names, fitted.round(_DECIMALS).tolist(), strict=True))
