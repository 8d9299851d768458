"""Best-effort F1 and fine recall (section 4.6): scoring against gold labels that may be coarse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.hierarchy.tree import Hierarchy, label_key
from clf_core.method.text.part import OR, Part

# No corpus here separates nationalities from religious and political groups.
_NODE_OF_FINE_TYPE = {"nationality": "norp"}


@dataclass(frozen=True)
class Option:
    """Something that a model can say: a node, or a corpus's label, which is a set of nodes."""

    name: str
    nodes: frozenset[str]
    tops: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Answers:
    """For each mention, the number of the option chosen, and its confidence."""

    options: Sequence[Option]
    choice: NDArray[np.intp]
    confidence: NDArray[np.floating]

    def __repr__(self) -> str:
        return f"<Answers for {len(self.choice):,} mentions: see `names`, or use `compare`>"

    @property
    def names(self) -> NDArray[np.object_]:
        return np.array([option.name for option in self.options], dtype=object)[self.choice]


class Gold:
    """Pooled mentions. Each has an `annotation`: the number of one of the distinct `options`."""

    def __init__(self, candidates: Candidates, parts: Sequence[Part]) -> None:
        self.candidates, self.hierarchy = candidates, candidates.hierarchy
        given = [(part.corpus, labels) for part in parts for labels in part.labels]
        number = {annotation: n for n, annotation in enumerate(dict.fromkeys(given))}
        self.given = list(number)  # each option's corpus and labels
        self.options = [label_option(candidates, *annotation) for annotation in number]
        self.annotation = np.array([number[annotation] for annotation in given], dtype=np.intp)
        self.corpus = np.array([corpus for corpus, _ in given], dtype=object)
        self.fine = np.array([x for part in parts for x in part.fine or [""] * len(part)], object)
        sizes = [len(sentence.spans) for part in parts for sentence in part.sentences]
        self.sentence = np.repeat(np.arange(len(sizes)), sizes)

    def __len__(self) -> int:
        return len(self.annotation)


def label_option(candidates: Candidates, corpus: str, labels: Sequence[str]) -> Option:
    keys = [label_key(corpus, label) for label in candidates.most_specific(corpus, labels)]
    tops = tuple(top for key in keys for top in candidates.hierarchy.mapping[key])
    return Option(" + ".join(keys), candidates.of_mention(corpus, labels), tops)


def node_answers(candidates: Candidates, probabilities: NDArray[np.floating]) -> Answers:
    """The unified model's answers: its likeliest node for each mention."""
    path = candidates.hierarchy.path
    options = [Option(path(node), frozenset([node]), (node,)) for node in candidates.nodes]
    return Answers(options, probabilities.argmax(1), probabilities.max(1))


def best_effort(answers: Answers, gold: Gold, *, strict: bool = True) -> NDArray[np.bool_]:
    """The first metric: whether each answer implies its gold label, by `Candidates.implies`.

    Each mention gets one answer, so the mean is micro precision, recall and F1 alike. Without
    `strict`, an answer need only share a node with the gold. That reading is ours. It forgives real
    errors, and only gives an upper bound to set beside the paper's figures for the ensembles.
    """

    def is_right(said: Option, true: int) -> bool:
        if strict:
            return gold.candidates.implies(said.nodes, *gold.given[true])
        return not said.nodes.isdisjoint(gold.options[true].nodes)

    return for_each_mention(is_right, answers, gold).astype(bool)


def fine_recall(answers: Answers, gold: Gold) -> dict[str, float]:
    """The second metric: for each fine type, the share of its mentions given that node or below.

    It needs a *probe*: coarsely labelled test mentions whose fine type is known as well (section
    4.7.3). A type for which the hierarchy has no node is left out.
    """
    says = says_fine_type(answers, gold)
    return {fine: float(own[gold.fine == fine].mean()) for fine, own in says.items()}


def fine_precision(answers: Answers, gold: Gold) -> float:
    """Ours: of the probe's mentions that were given one of its fine types, the share right.

    It is NaN if there are none. Only mentions whose fine type is known can count as wrong.
    """
    says = says_fine_type(answers, gold)
    given = np.sum(np.any([*says.values()], axis=0) & (gold.fine != ""))
    right = sum(own[gold.fine == fine].sum() for fine, own in says.items())
    return float(right / given) if given else float("nan")


def fine_node(fine_type: str) -> str:
    return _NODE_OF_FINE_TYPE.get(fine_type, fine_type)


def names_within(answers: Answers, hierarchy: Hierarchy, fine_type: str) -> set[str]:
    """The options that mean this type or something finer. It is a node, or several."""
    within = nodes_within(hierarchy, fine_type)
    return {option.name for option in answers.options if option.nodes <= within}


def says_fine_type(answers: Answers, gold: Gold) -> dict[str, NDArray[np.bool_]]:
    """For each fine type of the probe that has a node, whether each answer lies within it."""
    says = {}
    for fine in sorted(set(gold.fine)):
        if within := nodes_within(gold.hierarchy, fine):
            says[fine] = np.array([x.nodes <= within for x in answers.options])[answers.choice]
    return says


def nodes_within(hierarchy: Hierarchy, fine_type: str) -> set[str]:
    tops = (node for node in fine_node(fine_type).split(OR) if node in hierarchy)
    return {node for top in tops for node in hierarchy.subtree(top)}


def for_each_mention(
    measure: Callable[[Option, int], object], answers: Answers, gold: Gold
) -> np.ndarray:
    """`measure` takes an answer and the number of a gold option. It meets each pair only once."""
    width = len(gold.options)
    codes, inverse = np.unique(answers.choice * width + gold.annotation, return_inverse=True)
    return np.array([measure(answers.options[c // width], c % width) for c in codes])[inverse]
