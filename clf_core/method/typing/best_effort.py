"""Best-effort F1 and fine recall (section 4.6): scoring against gold labels that may be coarse."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.hierarchy.tree import Hierarchy, label_key
from clf_core.method.text.part import Part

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
        return (
            f"<Answers for {len(self.choice):,} mentions: see `names`, or give them to `compare`>"
        )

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
    path = candidates.hierarchy.path
    options = [Option(path(node), frozenset([node]), (node,)) for node in candidates.nodes]
    return Answers(options, probabilities.argmax(1), probabilities.max(1))


def best_effort(answers: Answers, gold: Gold, *, strict: bool = True) -> NDArray[np.bool_]:
    """Whether each answer implies its gold label, as `Candidates.implies` defines it.

    Each mention gets one answer, so the mean is micro precision, recall and F1 alike. Without
    `strict`, an answer need only share a node with the gold. That forgives real errors, and serves
    only to bracket the paper's figure for the ensembles.
    """
    pairs, pair_of_mention = _distinct_pairs(answers, gold)
    right = [
        gold.candidates.implies(said.nodes, *gold.given[true])
        if strict
        else not said.nodes.isdisjoint(gold.options[true].nodes)
        for said, true in pairs
    ]
    return np.array(right, dtype=bool)[pair_of_mention]


def hierarchical(answers: Answers, gold: Gold) -> tuple[float, float]:
    """Precision and recall over the nodes on the paths from the top to answer and gold.

    Of several gold nodes the closest counts. Of an answer's several nodes the farthest counts,
    since the answer may mean any of them. A right answer below the gold node is cut back to it,
    because the gold cannot judge the rest.
    """
    pairs, pair_of_mention = _distinct_pairs(answers, gold)
    counts = np.array([_path_counts(said, gold, true) for said, true in pairs])
    shared, said_total, true_total = counts[pair_of_mention].sum(0)
    return float(shared / said_total), float(shared / true_total)


def fine_recall(answers: Answers, gold: Gold) -> dict[str, float]:
    """For each fine type of the probe: the share of its mentions given that node or a descendant.

    The *probe* is a set of coarsely labelled test mentions whose fine type is known as well. A type
    for which the hierarchy has no node is left out.
    """
    recalls = {}
    for fine in sorted(set(gold.fine) - {""}):
        if (node := fine_node(fine)) in gold.hierarchy:
            recalls[fine] = float(_says(answers, gold.hierarchy, node)[gold.fine == fine].mean())
    return recalls


def fine_precision(answers: Answers, gold: Gold) -> float:
    """Of the probe's mentions that were given one of its fine types, the share given their own.

    It is NaN if there are none. Only mentions whose fine type is known can count as wrong.
    """
    given, right = np.zeros((2, len(gold)), dtype=bool)
    for fine in set(gold.fine) - {""}:
        if fine_node(fine) in gold.hierarchy:
            says_so = _says(answers, gold.hierarchy, fine_node(fine))
            given, right = given | says_so, right | (says_so & (gold.fine == fine))
    judged = given & (gold.fine != "")
    return float(right[judged].mean()) if judged.any() else float("nan")


def names_within(answers: Answers, hierarchy: Hierarchy, node: str) -> set[str]:
    """The options that mean this node or something finer."""
    subtree = set(hierarchy.subtree(node))
    return {option.name for option in answers.options if option.nodes <= subtree}


def fine_node(fine_type: str) -> str:
    return _NODE_OF_FINE_TYPE.get(fine_type, fine_type)


def _says(answers: Answers, hierarchy: Hierarchy, node: str) -> NDArray[np.bool_]:
    names = names_within(answers, hierarchy, node)
    return np.array([option.name in names for option in answers.options])[answers.choice]


def _distinct_pairs(
    answers: Answers, gold: Gold
) -> tuple[list[tuple[Option, int]], NDArray[np.intp]]:
    """Each answer with the number of a gold option, and each mention's place in that list."""
    width = len(gold.options)
    codes, inverse = np.unique(answers.choice * width + gold.annotation, return_inverse=True)
    return [(answers.options[code // width], code % width) for code in codes], inverse


def _path_counts(said: Option, gold: Gold, true: int) -> tuple[int, int, int]:
    """The nodes on both paths, on the answer's, and on the gold's."""

    def counts(answer: str, truth: str) -> tuple[int, int, int]:
        ours, theirs = ({node, *gold.hierarchy.ancestors(node)} for node in (answer, truth))
        if theirs <= ours and gold.candidates.implies(frozenset([answer]), *gold.given[true]):
            ours = theirs
        return len(ours & theirs), len(ours), len(theirs)

    def closeness(count: tuple[int, int, int]) -> tuple[float, int, int]:
        return count[0] / (count[1] + count[2]), -count[2], -count[1]

    truths = gold.options[true].tops
    closest = (max((counts(top, truth) for truth in truths), key=closeness) for top in said.tops)
    return min(closest, key=closeness)
