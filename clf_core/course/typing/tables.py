"""Tables that set the models side by side. Scores are percentages."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.typing.best_effort import (
    Answers,
    Gold,
    Option,
    best_effort,
    fine_precision,
    fine_recall,
    for_each_mention,
)

Systems = Mapping[str, Answers]
PUBLISHED = {
    "silos, idealistic": 94.12,
    "multi-head, idealistic": 95.19,
    "silos, HCL": 73.08,
    "unified, paper's loss": 94.29,
}
"""Best-effort F1 as section 4.7 of the paper gives it."""
PAPERS_SEVEN = ("bbn", "ontonotes5", "wiki", "bc5cdr", "cadec", "jnlpba", "conll2003")
TOLD_UNIFIED = "unified, told the domain"
TOLD, GUESSING, ONE_MODEL = "told the corpus", "ensemble, not told", "one model, not told"


def scheme_of(system: str) -> str:
    if "idealistic" in system or system == TOLD_UNIFIED:
        return TOLD
    return ONE_MODEL if system.startswith("unified") else GUESSING


def answer_table(systems: Systems, gold: Gold) -> pd.DataFrame:
    """A row for each answer of each system, to filter, count and pivot with pandas.

    The columns are `system`, `answer`, its `confidence` and whether it is `right`, and the
    mention's `corpus`, its `gold` label and its `fine` type, which is "" outside the probe.
    """
    labels = np.array([option.name for option in gold.options], dtype=object)[gold.annotation]
    mentions = pd.DataFrame({"corpus": gold.corpus, "gold": labels, "fine": gold.fine})
    tables = (
        mentions.assign(
            system=name, answer=own.names, confidence=own.confidence, right=best_effort(own, gold)
        )
        for name, own in systems.items()
    )
    return pd.concat(tables, ignore_index=True)


def compare(
    systems: Systems | Sequence[Systems], gold: Gold, resamples: int = 1000, seed: int = 0
) -> pd.DataFrame:
    """A row a system. Only the ensembles that guess the corpus have a `lenient F1`.

    Given the systems of several seeds, it has their means, and the standard deviation of F1.
    """
    runs = [systems] if isinstance(systems, Mapping) else systems
    tables = pd.concat(_measures(each, gold) for each in runs).groupby(level=0, sort=False)
    table = tables.mean()
    right = np.array([_right([each[name] for each in runs], gold) for name in table.index])
    means = bootstrap(right, gold.sentence, resamples, seed)
    table.insert(1, "high", np.percentile(means, 97.5, 0))
    table.insert(1, "low", np.percentile(means, 2.5, 0))
    table.insert(1, "sd over seeds", tables["F1"].std())
    return 100 * table.dropna(axis=1, how="all")


def _measures(systems: Systems, gold: Gold) -> pd.DataFrame:
    rows = {}
    for name, answers in systems.items():
        right, (precision, recall) = best_effort(answers, gold), hierarchical(answers, gold)
        recalls = list(fine_recall(answers, gold).values())
        guesses = scheme_of(name) == GUESSING
        rows[name] = {
            "F1": right.mean(),
            "lenient F1": best_effort(answers, gold, strict=False).mean() if guesses else np.nan,
            "mean over corpora": pd.Series(right).groupby(gold.corpus, sort=False).mean().mean(),
            "hierarchical P": precision,
            "hierarchical R": recall,
            "fine precision": fine_precision(answers, gold),
            "fine recall": np.mean(recalls) if recalls else np.nan,
        }
    return pd.DataFrame.from_dict(rows, orient="index")


def _right(answers: Answers | Sequence[Answers], gold: Gold) -> NDArray[np.floating]:
    """[mention]: the share of the seeds under which it is right."""
    seeds = [answers] if isinstance(answers, Answers) else answers
    return np.mean([best_effort(each, gold) for each in seeds], 0)


def hierarchical(answers: Answers, gold: Gold) -> tuple[float, float]:
    """Precision and recall over the nodes on the paths from the top to answer and gold.

    Of several gold nodes the closest counts. Of an answer's several nodes the farthest counts,
    since the answer may mean any of them. A right answer below the gold node is cut back to it,
    because the gold cannot judge the rest.
    """
    shared, said, true = for_each_mention(partial(_path_counts, gold), answers, gold).sum(0)
    return float(shared / said), float(shared / true)


def _path_counts(gold: Gold, said: Option, true: int) -> tuple[int, int, int]:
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


def bootstrap(
    values: NDArray[np.number | np.bool_], sentence: NDArray[np.integer], resamples: int, seed: int
) -> NDArray[np.floating]:
    """[resample, system]: means of `values` [system, mention] over resampled sentences.

    Whole sentences are drawn, because the mentions of one are not independent.
    """
    sums = np.array([np.bincount(sentence, weights=row) for row in values.astype(float)])
    sizes = np.bincount(sentence)
    random = np.random.default_rng(seed)
    means = np.empty((resamples, len(values)))
    for resample in range(resamples):
        times = np.bincount(random.integers(len(sizes), size=len(sizes)), minlength=len(sizes))
        means[resample] = np.einsum("ms,s->m", sums, times) / (sizes @ times)
    return means


def difference_in_f1(
    ahead: Answers | Sequence[Answers],
    behind: Answers | Sequence[Answers],
    gold: Gold,
    resamples: int = 1000,
    seed: int = 0,
) -> tuple[float, float, float]:
    """The difference in F1 and its 95% interval, with both scored on the same resamples.

    Each may be the answers of several seeds, which are averaged for each mention.
    """
    difference = _right(ahead, gold) - _right(behind, gold)
    means = bootstrap(difference[None], gold.sentence, resamples, seed)
    low, high = np.percentile(means, [2.5, 97.5])
    return 100 * float(difference.mean()), 100 * float(low), 100 * float(high)


def beside_the_paper(answers: pd.DataFrame) -> pd.DataFrame | None:
    """F1 over the paper's own test sets alone, if the `answer_table` has them all."""
    theirs = answers[answers["corpus"].isin(PAPERS_SEVEN)]
    if theirs["corpus"].nunique() < len(PAPERS_SEVEN):
        return None
    ours = 100 * theirs.groupby("system", sort=False)["right"].mean()
    return pd.DataFrame({"F1 on its seven": ours.to_dict(), "the paper": PUBLISHED})


def accuracy_by_node(answers: Answers, gold: Gold) -> dict[str, float]:
    """The share right, from 0 to 1, of the mentions whose gold lies within each node."""
    right, tree = best_effort(answers, gold), gold.hierarchy
    accuracy = {}
    for node in tree.nodes:
        space = tree.covered(tree.label_of(node).key)
        within = np.array([option.nodes <= space for option in gold.options])[gold.annotation]
        if within.any():
            accuracy[node] = float(right[within].mean())
    return accuracy


def taught_elsewhere(candidates: Candidates, gold: Gold) -> NDArray[np.bool_]:
    """Whether another corpus has a label that would be a right answer for the mention.

    Without one, nothing in training picks out a right node, and a right answer is luck.
    """
    sets = [(x.corpus, candidates.of_label(x.key)) for x in candidates.hierarchy.labels.values()]
    taught = [
        any(candidates.implies(nodes, corpus, labels) for other, nodes in sets if other != corpus)
        for corpus, labels in gold.given
    ]
    return np.array(taught, dtype=bool)[gold.annotation]


def seen_and_unseen(
    seen: Answers, unseen: Answers, candidates: Candidates, gold: Gold
) -> pd.DataFrame:
    """A row a corpus, and their mean. A corpus without shared types has no figure for them."""
    shared = taught_elsewhere(candidates, gold)
    right, right_unseen = best_effort(seen, gold), best_effort(unseen, gold)
    columns = {
        "F1, seen": right,
        "F1, unseen": right_unseen,
        "mentions of shared types": shared,
        "shared types, seen": np.where(shared, right, np.nan),
        "shared types, unseen": np.where(shared, right_unseen, np.nan),
    }
    table = 100 * pd.DataFrame(columns).groupby(gold.corpus, sort=False).mean()
    return pd.concat([table, table.mean().to_frame("mean over corpora").T])
