"""How the corpora use their labels, and what that makes of each node of a hierarchy."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import pandas as pd

from clf_core.data.suites.split_corpus import SPLITS
from clf_core.data.suites.suite import Suite
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.hierarchy.merging import Step
from clf_core.method.hierarchy.tree import Hierarchy, Label, label_key
from clf_core.text.document import Document, Mention

_EXAMPLES = 4
_CONTEXT_CHARACTERS = 55
_LONGEST_MENTION = 120
CASES = {"new": "adds a node", "equal": "equals a node", "union": "is a union"}


class Quote(NamedTuple):
    before: str
    mention: str
    after: str


class _CorpusUsage(NamedTuple):
    annotations: Counter[tuple[str, ...]]
    examples: dict[str, list[Quote]]


class Usage:
    """Over each corpus's `sentences`; a corpus is counted when first asked about."""

    def __init__(self, sentences: Mapping[str, Sequence[Document]]) -> None:
        self._of = cache(lambda corpus: _count(sentences.get(corpus, ())))

    def annotations(self, corpus: str) -> Counter[tuple[str, ...]]:
        """Mentions by the labels that they carry together."""
        return self._of(corpus).annotations

    def mentions(self, label: Label) -> int:
        counts = self.annotations(label.corpus)
        return sum(count for labels, count in counts.items() if label.name in labels)

    def examples(self, label: Label) -> list[Quote]:
        """The commonest wordings, first of those mentions that have no finer label."""
        return self._of(label.corpus).examples.get(label.name, [])


def _count(sentences: Sequence[Document]) -> _CorpusUsage:
    counts: Counter[tuple[tuple[str, ...], str]] = Counter()
    first: dict[tuple[tuple[str, ...], str], tuple[Document, Mention]] = {}
    for sentence in sentences:
        for mention in sentence.mentions:
            use = mention.labels, sentence.surface(mention).lower()
            counts[use] += 1
            first.setdefault(use, (sentence, mention))
    annotations: Counter[tuple[str, ...]] = Counter()
    shown: defaultdict[str, dict[str, Quote]] = defaultdict(dict)
    for use in sorted(counts, key=lambda use: (len(use[0]), -counts[use])):
        labels, wording = use
        annotations[labels] += counts[use]
        for label in labels:
            if len(shown[label]) < _EXAMPLES:
                shown[label].setdefault(wording, _quote(*first[use]))
    return _CorpusUsage(annotations, {label: [*found.values()] for label, found in shown.items()})


def _quote(sentence: Document, mention: Mention) -> Quote:
    before, after = sentence.text[: mention.start], sentence.text[mention.end :]
    if len(before) > _CONTEXT_CHARACTERS:
        before = "…" + before[-_CONTEXT_CHARACTERS:].split(" ", 1)[-1]
    if len(after) > _CONTEXT_CHARACTERS:
        after = after[:_CONTEXT_CHARACTERS].rsplit(" ", 1)[0] + "…"
    return Quote(before, sentence.surface(mention)[:_LONGEST_MENTION], after)


def corpus_table(suite: Suite) -> pd.DataFrame:
    """A row for each corpus. The columns `train`, `dev` and `test` count its mentions."""
    rows = {
        name: {
            "domain": corpus.spec.domain,
            "format": ", ".join(corpus.formats),
            "labels": len(corpus.labels),
            "multi-label": corpus.multi_label,
            **{split: sum(len(s.mentions) for s in corpus.split(split)) for split in SPLITS},
            "licence": corpus.spec.licence,
        }
        for name, corpus in suite.corpora.items()
    }
    table = pd.DataFrame.from_dict(rows, orient="index")
    return table.loc[:, (table != "").any()]


class Support(NamedTuple):
    """Mentions by node, going by their most specific labels.

    `direct`: the label equals the node. `within`: it equals the node or lies inside it.
    `possible`: the node is among the mention's candidates.
    """

    direct: Counter[str]
    within: Counter[str]
    possible: Counter[str]

    def shares(self, nodes: Sequence[str]) -> list[float]:
        """A guess at how a label divides among its nodes: as the mentions known to lie in them."""
        weights = [self.within[node] + 1 for node in nodes]
        return [weight / sum(weights) for weight in weights]


def support(candidates: Candidates, usage: Usage) -> Support:
    tree, found = candidates.hierarchy, Support(Counter(), Counter(), Counter())
    covered = {key: tree.covered(key) for key in tree.labels}
    spaces = {node: covered[tree.label_of(node).key] for node in tree.nodes}
    for corpus in tree.corpora:
        for labels, count in usage.annotations(corpus).items():
            keys = [label_key(corpus, name) for name in candidates.most_specific(corpus, labels)]
            given = [covered[key] for key in keys]
            holders = [n for n, space in spaces.items() if any(part <= space for part in given)]
            found.within.update(dict.fromkeys(holders, count))
            found.direct.update({node: count for node in holders if spaces[node] in given})
            found.possible.update(dict.fromkeys(candidates.of_mention(corpus, labels), count))
    return found


def leaves(hierarchy: Hierarchy) -> list[str]:
    return [node for node in hierarchy.nodes if not hierarchy.children(node)]


def leaves_of(hierarchy: Hierarchy, corpus: str) -> set[str]:
    """The leaves for which this corpus has a label of their own."""
    mappings = (hierarchy.mapping[label.key] for label in hierarchy.labels_of(corpus))
    return {nodes[0] for nodes in mappings if len(nodes) == 1}.intersection(leaves(hierarchy))


def depth(hierarchy: Hierarchy) -> int:
    return max((len(hierarchy.ancestors(node)) + 1 for node in hierarchy.nodes), default=0)


def cases_by_corpus(steps: Iterable[Step]) -> pd.DataFrame:
    """[corpus, case]: how many labels fell under each case of Algorithm 1."""
    counts: dict[str, dict[str, int]] = {}
    for step in steps:
        row = counts.setdefault(step.label.corpus, dict.fromkeys(CASES.values(), 0))
        row[CASES[step.case]] += 1
    return pd.DataFrame.from_dict(counts, orient="index")
