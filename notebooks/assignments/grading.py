"""The checks that grade the three assignments.

Each `grade_...` function takes a student's functions, prints the points of every part with the
first fault that it found, and returns the total out of 10. The cases are random, with fixed seeds.
"""

import itertools
import random
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from typing import Any

import numpy as np
from scipy.special import logsumexp, softmax

from clf_core import Hierarchy, Label, Run, merge
from clf_core.method.hierarchy import SetExpert

Spaces = dict[str, set[int]]
Answer = Callable[..., Any]
Faults = Iterator[str]


def _graded(*parts: tuple[str, int, Faults]) -> int:
    total = 0
    for name, points, faults in parts:
        try:
            fault = next(faults, "")
        except Exception as error:  # whatever the student's code raises
            fault = f"{type(error).__name__}: {error}"
        total += 0 if fault else points
        print(
            f"{0 if fault else points} of {points}: {name}",
            *[f"    {fault}"] * bool(fault),
            sep="\n",
        )
    print(f"Total: {total} of {sum(points for _, points, _ in parts)}")
    return total


def _called(answer: Answer, *arguments: Any) -> Any:
    """The arguments are copied, so that an answer which changes them spoils no check."""
    if (given := answer(*deepcopy(arguments))) is None:
        raise NotImplementedError(f"{answer.__name__} returns nothing yet.")
    return given


# Assignment 1


def grade_merging(parent_for: Answer, is_covered: Answer, merge_labels: Answer) -> int:
    return _graded(
        ("parent_for", 1, _parent_faults(parent_for)),
        ("is_covered", 1, _cover_faults(is_covered)),
        ("the tree of labels that never overlap", 3, _tree_faults(merge_labels)),
        ("the mapping of the label that is placed", 3, _mapping_faults(merge_labels, every=False)),
        ("the mappings of the earlier labels", 2, _mapping_faults(merge_labels, every=True)),
    )


def _worlds(*, overlapping: bool) -> Iterator[Spaces]:
    """Lists of labels, the shortest first, so that the first fault is easy to follow by hand."""
    for seed in range(400):
        draw, spaces = random.Random(seed), dict[str, set[int]]()
        while len(spaces) < 2 + seed // 50:
            new = set(draw.sample(range(6), draw.randint(1, 5)))
            if overlapping or all(new <= x or x <= new or not new & x for x in spaces.values()):
                spaces["ABCDEFGHIJ"[len(spaces)]] = new
        yield spaces


def _merged(spaces: Spaces) -> Hierarchy:
    """By the library. Here a node has the name of the label that added it."""
    labels = [Label("toy", name, node=name) for name in spaces]
    return merge(labels, SetExpert({label.key: spaces[label.name] for label in labels}))


def _is_union(space: set[int], others: list[set[int]]) -> bool:
    subsets = (s for size in range(len(others)) for s in itertools.combinations(others, size + 1))
    return any(set().union(*subset) == space for subset in subsets)


def _parent_faults(parent_for: Answer) -> Faults:
    for nodes in _worlds(overlapping=True):
        _, space = nodes.popitem()
        around = [name for name in nodes if space < nodes[name]]
        best = [x for x in around if all(len(nodes[x]) <= len(nodes[y]) for y in around)]
        if (given := _called(parent_for, space, nodes)) not in (best or ["entity"]):
            yield f"parent_for({space}, {nodes}) gave {given!r}, and not {[*best, 'root'][0]!r}."


def _cover_faults(is_covered: Answer) -> Faults:
    for nodes in _worlds(overlapping=True):
        _, space = nodes.popitem()
        if _called(is_covered, space, nodes) != (right := _is_union(space, [*nodes.values()])):
            yield f"is_covered({space}, {nodes}) should be {right}."


def _tree_faults(merge_labels: Answer) -> Faults:
    for spaces in _worlds(overlapping=False):
        tree, (given, _) = _merged(spaces), _called(merge_labels, spaces)
        if given != (right := {node: tree.parent(node) for node in tree.nodes}):
            yield f"For {spaces} the parents are {right}, and not {given}."


def _mapping_faults(merge_labels: Answer, *, every: bool) -> Faults:
    """Overlapping labels allow several right trees, so this checks what all of them share."""
    for spaces in _worlds(overlapping=True):
        parent, mapping = _called(merge_labels, spaces)
        nodes: list[str] = []
        for name, space in spaces.items():
            nodes += [] if _is_union(space, [spaces[node] for node in nodes]) else [name]
        if set(parent) != set(nodes):
            yield f"For {spaces} the nodes are {nodes}, and not {[*parent]}."
        for node, above in parent.items():
            if above != "entity" and not spaces[node] < spaces[above]:
                yield f"For {spaces}, {node} is under {above}, which does not contain it."
        for name in [*spaces][0 if every else -1 :]:
            reached = set(mapping[name])
            while below := {node for node in parent if parent[node] in reached} - reached:
                reached |= below
            if reached != (inside := {node for node in nodes if spaces[node] <= spaces[name]}):
                yield f"For {spaces}, {name} reaches {sorted(reached)}, and not {sorted(inside)}."


# Assignment 2


def grade_forward(log_sum: Answer, marginals: Answer, loss_and_gradient: Answer) -> int:
    def with_gradient(*lattice: np.ndarray) -> np.ndarray:
        loss, gradient = _called(loss_and_gradient, *lattice)
        return np.append(gradient, loss)

    sums = partial(_lattice_faults, log_sum, _enumerated_log_sum)
    return _graded(
        ("log_sum over all paths", 2, sums("ones")),
        (
            "log_sum under partial and soft labels",
            2,
            itertools.chain(sums("partial"), sums("soft")),
        ),
        ("log_sum on a long sentence", 1, _long_sentence_faults(log_sum)),
        ("marginals", 3, _lattice_faults(marginals, _enumerated_marginals, "partial")),
        ("loss_and_gradient", 2, _lattice_faults(with_gradient, _differenced_loss, "partial")),
    )


def _paths(emissions: np.ndarray, transitions: np.ndarray, weights: np.ndarray) -> Any:
    """Every path [path, token], and the log of its weighted score."""
    length, tags = emissions.shape
    paths, tokens = np.array([*itertools.product(range(tags), repeat=length)]), np.arange(length)
    scores = emissions[tokens, paths].sum(1) + transitions[paths[:, :-1], paths[:, 1:]].sum(1)
    with np.errstate(divide="ignore"):
        return paths, scores + np.log(weights[tokens, paths]).sum(1)


def _enumerated_log_sum(*lattice: np.ndarray) -> float:
    return float(logsumexp(_paths(*lattice)[1]))


def _enumerated_marginals(*lattice: np.ndarray) -> np.ndarray:
    paths, scores = _paths(*lattice)
    return np.tensordot(softmax(scores), np.eye(len(lattice[1]))[paths], 1)


def _differenced_loss(emissions: np.ndarray, transitions: np.ndarray, weights: np.ndarray) -> Any:
    """The gradient by finite differences, flattened, and last the loss."""

    def loss(step: Any) -> float:
        free, given = (
            _enumerated_log_sum(emissions + step, transitions, own)
            for own in (np.ones_like(weights), weights)
        )
        return free - given

    steps = 1e-5 * np.eye(emissions.size).reshape(-1, *emissions.shape)
    return np.array([*((loss(step) - loss(-step)) / 2e-5 for step in steps), loss(0)])


def _lattice_faults(answer: Answer, truth: Answer, labels: str) -> Faults:
    for length, tags in itertools.product(range(1, 6), (2, 3, 4)):
        draw = np.random.default_rng([length, tags])
        shape = length, tags
        one_tag = np.eye(tags)[draw.integers(tags, size=length)]
        weights = {
            "ones": np.ones(shape),
            "partial": np.maximum(one_tag, draw.random(shape) < 0.5),
            "soft": draw.dirichlet(np.ones(tags), length).round(2),
        }[labels]
        lattice = draw.normal(size=shape).round(1), draw.normal(size=(tags, tags)).round(1), weights
        given, right = _called(answer, *lattice), truth(*lattice)
        if np.shape(given) != np.shape(right) or not np.allclose(given, right, atol=1e-5):
            shown = ", ".join(str(each.tolist()) for each in lattice)
            right, given = np.round(right, 4).tolist(), np.round(given, 4).tolist()
            yield f"For the arguments {shown}, the result is {right}, and not {given}."


def _long_sentence_faults(log_sum: Answer) -> Faults:
    """Without transitions the tokens are independent, so no path need be listed."""
    for length in (6, 2000):  # an answer that lists the paths must fail quickly
        emissions = np.random.default_rng(0).normal(0, 500, (length, 3))
        with np.errstate(all="ignore"):
            given = _called(log_sum, emissions, np.zeros((3, 3)), np.ones((length, 3)))
        if not np.isclose(given, right := logsumexp(emissions, 1).sum()):
            yield f"On {length} tokens with large scores, log Z is {right:.1f}, and not {given}."


# Assignment 3


def grade_new_corpus(after: Run, corpus: str, changed_labels: Answer, interval: Answer) -> int:
    """`after` is the run whose suite has the new `corpus`."""
    return _graded(
        ("every new label is placed, with a reason", 4, _decision_faults(after, corpus)),
        ("changed_labels", 3, _change_faults(changed_labels)),
        ("paired_interval", 3, _interval_faults(interval)),
    )


def _decision_faults(after: Run, corpus: str) -> Faults:
    tree = after.hierarchy  # this refuses a label without a decision, and a contradiction
    reasoned = {each.label for each in after.decisions if each.reason and each.by != "suggester"}
    labels = [label for label in tree.labels.values() if label.corpus == corpus]
    for label in labels:
        if label.key not in reasoned:
            yield f"{label.key} has no decision of yours that gives a reason."
    theirs = set().union(
        *(tree.covered(key) for key in tree.labels.keys() - {x.key for x in labels})
    )
    if not any(tree.covered(label.key) & theirs for label in labels):
        yield "No new label shares a node with an old one, so nothing was merged."


def _change_faults(changed_labels: Answer) -> Faults:
    for spaces in _worlds(overlapping=True):
        before, after = _merged(dict([*spaces.items()][: len(spaces) // 2])), _merged(spaces)
        added = [spaces[node] for node in after.nodes if node not in before]
        old = before.labels.values()
        right = {label.key for label in old if any(new <= spaces[label.name] for new in added)}
        if (given := set(_called(changed_labels, before, after))) != right:
            yield f"If the first {len(old)} of {spaces} are old, {right} change, and not {given}."


def _interval_faults(interval: Answer) -> Faults:
    """The bootstrap must come close to the normal approximation."""
    draw = np.random.default_rng(0)
    for repeats, hint in ((1, "Resample both models together."), (9, "Resample whole sentences.")):
        before = draw.random(400) < 0.6
        after = np.where(draw.random(400) < 0.3, draw.random(400) < 0.8, before)
        gain = 100 * (after.astype(float) - before)
        right = gain.mean() + np.array([-1.96, 1.96]) * gain.std() / 20
        given = _called(interval, *(x.repeat(repeats) for x in (before, after, np.arange(400))))
        if not np.allclose(given, right, atol=0.6):
            yield f"An interval near {right.round(1)} came out as {np.round(given, 1)}. {hint}"
