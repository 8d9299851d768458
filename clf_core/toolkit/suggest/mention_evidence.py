"""How labels compare by their mentions: classifiers, centres and shared surface forms."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler, normalize

from clf_core.method.hierarchy.tree import Label, label_key
from clf_core.method.text.part import Part
from clf_core.toolkit.suggest.label_names import LabelNames

Table = NDArray[np.floating]
_MENTIONS_A_LABEL = 200  # so that the cost follows the labels, not the corpora's size
_DIMENSIONS = 192
_SHORTEST_FORM = 4  # shorter ones are mostly acronyms, which corpora share by chance


class MentionTables(NamedTuple):
    """Vectors are by label and tables by [a, b], in the order of the suite's labels."""

    mentions: Table
    tightness: Table  # the mean cosine of a label's mentions to their centre
    called: Table  # the share of a's mentions that the classifier of b's corpus calls b
    centres: Table  # the cosine between the centres of their mentions
    nearness: Table  # the mean cosine from a mention of a to the nearest of b
    forms: Table  # a label's distinct surface forms
    shared_forms: Table  # forms of a that b's corpus marks, each by the share of it marked b
    known_forms: Table  # forms of a that b's corpus marks at all

    def save(self, folder: Path) -> None:
        for name, table in self._asdict().items():
            np.save(folder / f"{name}.npy", table, allow_pickle=False)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*(np.load(folder / f"{name}.npy", allow_pickle=False) for name in cls._fields))


def compare_mentions(
    labels: Sequence[Label], parts: Sequence[Part], features: Sequence[Table]
) -> MentionTables:
    """`features[i]` has a row for each mention of `parts[i]`."""
    names, number = LabelNames(labels), {label.key: n for n, label in enumerate(labels)}
    above = [[number[head] for head in names.heads_above(label.key)] for label in labels]
    rows = []  # one for each label of each mention, those that its path implies included
    for at, part in enumerate(parts):
        for row, (own, form) in enumerate(zip(part.labels, part.surfaces, strict=True)):
            given = {number[label_key(part.corpus, name)] for name in own}
            implied = {head for label in given for head in above[label]}
            mention = at, row, part.corpus, form.lower()
            rows += [(*mention, x, x not in implied) for x in sorted(given | implied)]
    marks = pd.DataFrame(rows, columns=["part", "row", "corpus", "form", "label", "finest"])
    marks["mention"] = marks.groupby(["part", "row"]).ngroup()

    chosen = _sample(marks)
    places = chosen.drop_duplicates("mention")[["part", "row"]].to_numpy()
    vectors = _project(np.array([features[at][row] for at, row in places], dtype=np.float32))
    members = np.zeros((len(labels), len(vectors)), dtype=np.float32)
    members[chosen["label"], chosen["mention"]] = 1
    called = np.zeros_like(members)  # a mention's probability under each corpus's classifier
    for _, examples in chosen[chosen["finest"]].groupby("corpus"):
        for label, probabilities in _classified(vectors, examples).items():
            called[[label, *above[label]]] += probabilities
    averaging = normalize(members, norm="l1")
    means = averaging @ vectors
    return MentionTables(
        np.bincount(marks["label"], minlength=len(labels)).astype(np.float32),
        np.linalg.norm(means, axis=1),
        averaging @ called.T,
        normalize(means) @ normalize(means).T,
        averaging @ np.column_stack([_nearest(vectors, row) for row in members]),
        *_compare_forms(marks[marks["form"].str.len() >= _SHORTEST_FORM], labels),
    )


def _sample(marks: pd.DataFrame) -> pd.DataFrame:
    """Up to a fixed number of mentions a label, distinct forms first. They are numbered anew."""
    order = np.random.default_rng(0).permutation(marks["mention"].nunique())
    marks = marks.set_index("mention").loc[order].reset_index()
    finest = marks[marks["finest"]]
    repeats = finest.groupby(["label", "form"]).cumcount().to_numpy()
    kept = finest.iloc[repeats.argsort(kind="stable")].groupby("label").head(_MENTIONS_A_LABEL)
    chosen = marks[marks["mention"].isin(kept["mention"])]
    return chosen.assign(mention=chosen["mention"].factorize()[0])


def _project(features: Table) -> Table:
    """Unit vectors, half whitened: the widest directions tell corpora apart more than types."""
    scaled = StandardScaler(copy=False).fit_transform(features)
    if not scaled.any():
        return scaled[:, :1]
    reduction = PCA(min(_DIMENSIONS, *scaled.shape), svd_solver="randomized", random_state=0)
    reduced = reduction.fit_transform(scaled)
    return normalize(reduced / (reduction.explained_variance_ + 1e-6) ** 0.25)


def _classified(vectors: Table, examples: pd.DataFrame) -> dict[int, Table]:
    """For each label of one corpus's examples, its probability for every vector."""
    if examples["label"].nunique() == 1:
        return {examples["label"].iloc[0]: np.ones(len(vectors))}
    classifier = LogisticRegression(max_iter=300, tol=1e-3)
    # The weight weakens the penalty as C=30 would, which scikit-learn 1.10 deprecates.
    classifier.fit(vectors[examples["mention"]], examples["label"], sample_weight=30)
    return dict(zip(classifier.classes_, classifier.predict_proba(vectors).T, strict=True))


def _nearest(vectors: Table, is_member: Table) -> Table:
    """Each mention's cosine to the nearest mention of one label, itself aside."""
    own = np.flatnonzero(is_member)[:_MENTIONS_A_LABEL]
    cosines = vectors[own] @ vectors.T
    cosines[np.arange(len(own)), own] = 0
    return cosines.max(axis=0, initial=0)


def _compare_forms(marks: pd.DataFrame, labels: Sequence[Label]) -> tuple[Table, Table, Table]:
    """The tables `forms`, `shared_forms` and `known_forms`."""
    column, forms = marks["form"].factorize()
    totals = marks.groupby(["corpus", "form"])["mention"].transform("nunique").to_numpy()
    # [label, form]: the share of its corpus's mentions of the form that have the label
    shares = sparse.csr_array((1 / totals, (marks["label"], column)), (len(labels), len(forms)))
    has, corpora = shares.sign(), np.array([label.corpus for label in labels])
    known = np.zeros((len(labels),) * 2)
    for corpus in set(corpora):
        own = np.flatnonzero(corpora == corpus)
        known[:, own] = (has @ np.sign(has[own].sum(axis=0)))[:, None]
    return has.sum(axis=1), (has @ shares.T).toarray(), known
