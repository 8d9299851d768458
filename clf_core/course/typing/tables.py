"""Tables that set the models side by side. Scores are percentages."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from clf_core.method.hierarchy.candidates import Candidates, covered_nodes
from clf_core.method.typing.best_effort import (
    Answers,
    Gold,
    Option,
    best_effort,
    fine_precision,
    fine_recall,
    hierarchical,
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
_HARD, _OUT_OF_SCOPE = "wrong even if told the corpus", "a type that the corpus lacks"
_DEPTH, _OTHER = "too fine or too coarse", "another of the corpus's labels"


def scheme_of(system: str) -> str:
    if "idealistic" in system or system == TOLD_UNIFIED:
        return TOLD
    return ONE_MODEL if system.startswith("unified") else GUESSING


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
    by_corpus, rows = per_corpus(systems, gold) / 100, {}
    for name, answers in systems.items():
        precision, recall = hierarchical(answers, gold)
        recalls = list(fine_recall(answers, gold).values())
        guesses = scheme_of(name) == GUESSING
        rows[name] = {
            "F1": best_effort(answers, gold).mean(),
            "lenient F1": best_effort(answers, gold, strict=False).mean() if guesses else np.nan,
            "mean over corpora": by_corpus.loc[name].to_numpy().mean(),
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


def mean_over_seeds(tables: Iterable[pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables).groupby(level=0, sort=False).mean()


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


def per_corpus(systems: Systems, gold: Gold) -> pd.DataFrame:
    right = pd.DataFrame({name: best_effort(answers, gold) for name, answers in systems.items()})
    return 100 * right.groupby(gold.corpus, sort=False).mean().T


def beside_the_paper(systems: Systems, gold: Gold) -> pd.DataFrame | None:
    """F1 over the paper's own test sets alone, if `gold` has them all."""
    if not set(gold.corpus).issuperset(PAPERS_SEVEN):
        return None
    theirs = np.isin(gold.corpus, PAPERS_SEVEN)
    ours = {name: 100 * best_effort(each, gold)[theirs].mean() for name, each in systems.items()}
    return pd.DataFrame({"F1 on its seven": ours, "the paper": PUBLISHED})


def per_fine_type(systems: Systems, gold: Gold) -> pd.DataFrame:
    recalls = {name: fine_recall(answers, gold) for name, answers in systems.items()}
    return 100 * pd.DataFrame.from_dict(recalls, orient="index")


def destinations(systems: Systems, chosen: NDArray[np.bool_]) -> pd.DataFrame:
    """[system, answer]: where the chosen mentions go."""
    shares = {
        name: pd.Series(answers.names[chosen]).value_counts(normalize=True)
        for name, answers in systems.items()
    }
    return 100 * pd.DataFrame(shares).T.fillna(0.0)


def out_of_scope(answers: Answers, gold: Gold, confidence: float = 0.99) -> pd.DataFrame:
    """Wrong answers given with at least this confidence, counted by gold label and answer."""
    chosen = ~best_effort(answers, gold) & (answers.confidence >= confidence)
    truths = np.array([option.name for option in gold.options], dtype=object)[gold.annotation]
    found = pd.DataFrame({"corpus": gold.corpus, "gold": truths, "answer": answers.names})[chosen]
    return found.value_counts().rename("mentions").reset_index()


def points_lost(answers: Answers, told: Answers, gold: Gold) -> pd.DataFrame:
    """[kind of error, corpus]: the F1 that `answers`, which are nodes, lose to each kind.

    `told` is a system that knows the corpus. What it misses too, the domain would not have cured.
    """
    tree, wrong = gold.hierarchy, ~best_effort(answers, gold)
    in_scope = {corpus: covered_nodes(tree, corpus) for corpus in set(gold.corpus)}

    def kind(said: Option, true: Option, corpus: str) -> str:
        [node] = said.tops
        if node not in in_scope[corpus]:
            return _OUT_OF_SCOPE
        if any(top in tree.ancestors(node) or node in tree.ancestors(top) for top in true.tops):
            return _DEPTH
        return _OTHER

    kinds = np.full(len(gold), "", dtype=object)
    kinds[wrong & ~best_effort(told, gold)] = _HARD
    for row in np.flatnonzero(wrong & (kinds == "")):
        said, true = answers.options[answers.choice[row]], gold.options[gold.annotation[row]]
        kinds[row] = kind(said, true, gold.corpus[row])
    lost = pd.DataFrame({name: kinds == name for name in (_HARD, _OUT_OF_SCOPE, _DEPTH, _OTHER)})
    by_corpus = lost.groupby(gold.corpus, sort=False).mean().T
    return 100 * by_corpus.assign(pooled=lost.mean())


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
