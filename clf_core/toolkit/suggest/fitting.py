"""Learning the suggester's weights, by replaying the recorded decisions about some corpora."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from clf_core.data.decisions.expert import RecordedExpert
from clf_core.method.hierarchy.merging import Expert, Step, merge, place
from clf_core.method.hierarchy.tree import Hierarchy, Label, Relation
from clf_core.toolkit.suggest.moves import RELATIONS, Move, Moves, Spaces
from clf_core.toolkit.suggest.observations import Table
from clf_core.toolkit.suggest.pairs import Pairs
from clf_core.toolkit.suggest.suggester import Scorer, Weights

_RELATION_C = 1.0
_PLACEMENT_PENALTY = 1.0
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


@dataclass(frozen=True)
class Turn:
    """`before` holds the other corpora and the earlier labels of this one."""

    before: Hierarchy
    step: Step
    questions: int


def replay(labels: Sequence[Label], corpus: str, expert: Expert) -> Iterator[Turn]:
    hierarchy = merge([label for label in labels if label.corpus != corpus], expert)
    for label in labels:
        if label.corpus == corpus:
            before, counting = hierarchy.copy(), _CountingExpert(expert)
            yield Turn(before, place(hierarchy, label, counting), counting.questions)


def move_of(step: Step, spaces: Spaces) -> Move:
    """The move that takes this step from the hierarchy that `spaces` describes."""
    old = step.mapped if step.case != "new" else (*step.adopted, *step.mapped[1:])
    nodes = sorted(spaces.nodes.index(node) for node in old)
    if step.case == "new":
        return Move("above" if nodes else "new", spaces.nodes.index(step.parent), tuple(nodes))
    if nodes in spaces.tops:
        space = spaces.tops.index(nodes)
        return Move("equal", int(spaces.parent[space]), (space,))
    return Move("union", spaces.common_parent(nodes), tuple(nodes))


class _CountingExpert:
    def __init__(self, expert: Expert) -> None:
        self._expert, self.questions = expert, 0

    def relation(self, label: Label, other: Label) -> Relation:
        self.questions += 1
        return self._expert.relation(label, other)

    def is_union(self, label: Label, parts: Sequence[Label]) -> bool:
        self.questions += 1
        return self._expert.is_union(label, parts)


def fit_weights(
    pairs: Pairs, expert: RecordedExpert, corpora: Collection[str], only: bool | None = None
) -> Weights:
    """`expert` is asked only about labels of `corpora`.

    `only` fits just the scorer with definitions, or the one without, and leaves the other untaught.
    """
    labels = [label for label in pairs.labels if label.corpus in corpora]
    taught_by = tuple(dict.fromkeys(label.corpus for label in labels))
    examples = _examples(labels, taught_by, expert)
    relations = _known_relations(pairs, labels, expert)

    def fit(definitions: bool) -> Scorer:
        if only not in (None, definitions) or not labels:
            return _UNTAUGHT
        features = {x: pairs.features(pairs.number(x.key), definitions) for x in labels}
        scorer = Scorer(relation=_fit_relations(features, relations), placement={})
        choices = []
        for label, spaces, right in examples:
            offered = Moves(label, spaces, pairs, scorer.relations(features[label]))
            if right not in offered.moves:
                offered.moves.append(right)
            choices.append((offered.features(), offered.moves.index(right)))
        return Scorer(relation=scorer.relation, placement=_fit_placements(choices))

    return Weights(fitted_on=taught_by, with_definitions=fit(True), without_definitions=fit(False))


def _examples(
    labels: Sequence[Label], corpora: Sequence[str], expert: RecordedExpert
) -> list[tuple[Label, Spaces, Move]]:
    """The right move for each label, its corpus being merged last."""
    return [
        (turn.step.label, spaces := Spaces(turn.before), move_of(turn.step, spaces))
        for corpus in corpora
        for turn in replay(labels, corpus, expert)
    ]


def _known_relations(
    pairs: Pairs, labels: Sequence[Label], expert: RecordedExpert
) -> dict[Label, dict[int, int]]:
    return {
        label: {
            pairs.number(other.key): RELATIONS.index(relation)
            for other in labels
            if other is not label and (relation := expert.known_relation(label.key, other.key))
        }
        for label in labels
    }


def _fit_relations(
    features: Mapping[Label, Mapping[str, Table]], known: Mapping[Label, Mapping[int, int]]
) -> dict[str, tuple[float, ...]]:
    answers = np.array([answer for row in known.values() for answer in row.values()])
    if len(set(answers)) < _FEWEST_RELATIONS:
        return _UNTAUGHT.relation
    table = np.concatenate(
        [np.column_stack([*features[x].values()])[list(row)] for x, row in known.items()]
    )
    model = LogisticRegression(C=_RELATION_C, fit_intercept=False, solver="newton-cg", tol=1e-5)
    model.fit(table.astype(np.float32), answers)
    names = list(next(iter(features.values())))
    weights = np.zeros((len(names), len(RELATIONS)))
    weights[[name in ("across", "any pair, one corpus") for name in names]] = _NEVER
    weights[:, model.classes_] = model.coef_.T
    return dict(zip(names, map(tuple, weights.round(_DECIMALS).tolist()), strict=True))


def _fit_placements(choices: Sequence[tuple[Mapping[str, Table], int]]) -> dict[str, float]:
    """A conditional logit: a softmax over each label's moves, drawn to the untaught weights."""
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
