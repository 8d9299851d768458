"""How labels compare by their mentions: classifiers, distances and shared surface forms."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler, normalize

from clf_core.data.suites.split_corpus import Split
from clf_core.fast.devices import resolve_device
from clf_core.fast.features import text_vectors
from clf_core.fast.hub import load_pretrained
from clf_core.method.hierarchy.tree import Label, label_key
from clf_core.method.model.encoders import FrozenEncoder
from clf_core.method.text.part import Part
from clf_core.support.cache import cached
from clf_core.support.keys import cache_key
from clf_core.toolkit.merged_suite import MergedSuite
from clf_core.toolkit.suggest.label_names import LabelNames
from clf_core.toolkit.suggest.observations import (
    MentionTables,
    Table,
    WordingTables,
    compare_wording,
)

_MENTIONS_A_LABEL = 200  # so that the cost follows the labels, not the corpora's size
_DIMENSIONS = 192
_SHORTEST_FORM = 4  # shorter ones are mostly acronyms, which corpora share by chance
_SPLITS: tuple[Split, ...] = ("train", "dev")


@dataclass(frozen=True)
class _Mention:
    part: int
    row: int
    form: str
    finest: tuple[int, ...]  # its labels, less those that are path prefixes of another
    labels: frozenset[int]  # with every path prefix


def compare_mentions(
    labels: Sequence[Label], parts: Sequence[Part], features: Sequence[Table]
) -> MentionTables:
    """`features[i]` has a row for each mention of `parts[i]`."""
    mentions = _mentions(labels, parts)
    corpus_of_label = np.array([label.corpus for label in labels])
    counts = Counter(label for mention in mentions for label in mention.labels)
    forms, shared, known = _compare_forms(
        [mention for mention in mentions if len(mention.form) >= _SHORTEST_FORM], corpus_of_label
    )

    chosen = _sample(mentions)
    vectors = _project(np.array([features[m.part][m.row] for m in chosen], dtype=np.float32))
    members = np.zeros((len(labels), len(chosen)), dtype=np.float32)
    for column, mention in enumerate(chosen):
        members[list(mention.labels), column] = 1
    averaging = normalize(members, norm="l1")
    means = averaging @ vectors
    return MentionTables(
        mentions=np.array([counts[label] for label in range(len(labels))], dtype=np.float32),
        forms=forms,
        tightness=np.linalg.norm(means, axis=1),
        called=averaging @ _classify(labels, chosen, vectors),
        centres=normalize(means) @ normalize(means).T,
        nearness=averaging @ _nearest(vectors, members),
        shared_forms=shared,
        known_forms=known,
    )


def _mentions(labels: Sequence[Label], parts: Sequence[Part]) -> list[_Mention]:
    number = {label.key: n for n, label in enumerate(labels)}
    above = _path_prefixes(labels)
    found = []
    for part, examples in enumerate(parts):
        for row, (names, form) in enumerate(zip(examples.labels, examples.surfaces, strict=True)):
            given = {number[label_key(examples.corpus, name)] for name in names}
            implied = {prefix for label in given for prefix in above[label]}
            finest = tuple(sorted(given - implied))
            found.append(_Mention(part, row, form.lower(), finest, frozenset(given | implied)))
    return found


def _path_prefixes(labels: Sequence[Label]) -> list[list[int]]:
    names, number = LabelNames(labels), {label.key: n for n, label in enumerate(labels)}
    return [[number[head] for head in names.heads_above(label.key)] for label in labels]


def _sample(mentions: Sequence[_Mention]) -> list[_Mention]:
    """Up to a fixed number for each label, distinct forms before repeats."""
    shuffled = [mentions[n] for n in np.random.default_rng(0).permutation(len(mentions))]
    seen: Counter[tuple[int, str]] = Counter()
    by_label: Mapping[int, list[tuple[int, int]]] = defaultdict(list)
    for position, mention in enumerate(shuffled):
        for label in mention.finest:
            by_label[label].append((seen[label, mention.form], position))
            seen[label, mention.form] += 1
    kept = {place for own in by_label.values() for _, place in sorted(own)[:_MENTIONS_A_LABEL]}
    return [shuffled[position] for position in sorted(kept)]


def _project(features: Table) -> Table:
    """Unit vectors, half whitened: the widest directions tell corpora apart more than types."""
    scaled = StandardScaler(copy=False).fit_transform(features)
    if not scaled.any():
        return scaled[:, :1]
    reduction = PCA(min(_DIMENSIONS, *scaled.shape), svd_solver="randomized", random_state=0)
    reduced = reduction.fit_transform(scaled)
    return normalize(reduced / (reduction.explained_variance_ + 1e-6) ** 0.25)


def _classify(labels: Sequence[Label], chosen: Sequence[_Mention], vectors: Table) -> Table:
    """[mention, label]: its probability under the classifier of the label's corpus."""
    above = _path_prefixes(labels)
    by_corpus: Mapping[str, list[tuple[int, int]]] = defaultdict(list)
    for row, mention in enumerate(chosen):
        for label in mention.finest:
            by_corpus[labels[label].corpus].append((row, label))
    called = np.zeros((len(chosen), len(labels)), dtype=np.float32)
    for examples in by_corpus.values():
        rows, classes = np.array(examples).T
        for label, column in zip(
            np.unique(classes), _probabilities(vectors, rows, classes).T, strict=True
        ):
            called[:, [label, *above[label]]] += column[:, None]
    return called


def _probabilities(vectors: Table, rows: NDArray[np.intp], classes: NDArray[np.intp]) -> Table:
    if len(set(classes)) == 1:
        return np.ones((len(vectors), 1))
    classifier = LogisticRegression(C=30, max_iter=300, tol=1e-3)
    return classifier.fit(vectors[rows], classes).predict_proba(vectors)


def _nearest(vectors: Table, members: Table) -> Table:
    """[mention, label]: the cosine to the label's nearest mention, the mention itself aside."""
    nearest = np.zeros((len(vectors), len(members)), dtype=np.float32)
    for label, row in enumerate(members):
        own = np.flatnonzero(row)[:_MENTIONS_A_LABEL]
        cosines = vectors[own] @ vectors.T
        cosines[np.arange(len(own)), own] = 0
        nearest[:, label] = cosines.max(axis=0, initial=0)
    return nearest


def _compare_forms(
    mentions: Sequence[_Mention], corpus_of_label: NDArray[np.str_]
) -> tuple[Table, Table, Table]:
    """Each label's number of forms, and the tables `shared_forms` and `known_forms`."""
    column = {form: n for n, form in enumerate(dict.fromkeys(m.form for m in mentions))}
    totals = Counter((corpus_of_label[m.finest[0]], m.form) for m in mentions)
    counts = Counter((label, m.form) for m in mentions for label in m.labels)
    shares = sparse.csr_array(
        (
            [n / totals[corpus_of_label[label], form] for (label, form), n in counts.items()],
            ([label for label, _ in counts], [column[form] for _, form in counts]),
        ),
        shape=(len(corpus_of_label), len(column)),
    )
    has = shares.sign()
    known = np.zeros((len(corpus_of_label),) * 2)
    for corpus in set(corpus_of_label):
        own = np.flatnonzero(corpus_of_label == corpus)
        known[:, own] = (has @ np.sign(has[own].sum(axis=0)))[:, None]
    return has.sum(axis=1), (has @ shares.T).toarray(), known


def observe_mentions(run: MergedSuite) -> MentionTables:
    labels, pretrained = run.suite.labels, load_pretrained(run.settings.pretrained)
    sources = [(corpus, split) for corpus in run.suite.corpora for split in _SPLITS]
    parts = [run.part(*source) for source in sources]

    def build(folder: Path) -> None:
        frozen = FrozenEncoder(pretrained, "spans", ends=False)
        frozen.to(resolve_device(run.settings.device))
        none = np.empty((0, frozen.size), dtype=np.float16)
        features = [np.concatenate([none, *frozen.prepare(p.sentences, keep=True)]) for p in parts]
        compare_mentions(labels, parts, features).save(folder)

    encoder = pretrained.identity
    key = cache_key(__name__, encoder, [x.key for x in labels], [part.key for part in parts])
    return cached("mention-evidence", key, build, MentionTables.load)


def observe_wording(run: MergedSuite) -> WordingTables:
    labels, pretrained = run.suite.labels, load_pretrained(run.settings.pretrained)

    def embed(texts: Sequence[str]) -> Table:
        return text_vectors(pretrained, texts).astype("float32")

    def build(folder: Path) -> None:
        compare_wording(labels, embed).save(folder)

    key = cache_key(__name__, pretrained.identity, [(x.key, x.definition) for x in labels])
    return cached("wording-evidence", key, build, WordingTables.load)
