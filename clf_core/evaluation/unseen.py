"""Scores on corpora that the answering model never saw. They are percentages."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from clf_core.evaluation.metrics import Answers, Gold, best_effort
from clf_core.hierarchy.candidates import Candidates


def taught_elsewhere(candidates: Candidates, gold: Gold) -> NDArray[np.bool_]:
    """Whether another corpus has a label all of whose candidates are right for the mention.

    Without one, nothing in training picks out a right node, and a right answer is luck.
    """
    labels = candidates.hierarchy.labels.values()
    _, firsts = np.unique(gold.annotation, return_index=True)
    taught = [
        any(x.corpus != corpus and candidates.of_label(x.key) <= option.nodes for x in labels)
        for option, corpus in zip(gold.options, gold.corpus[firsts], strict=True)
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
