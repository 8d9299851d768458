"""How the corpora use their labels: counts, and mentions to show as examples."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from clf_core.corpus.document import Document, Mention
from clf_core.hierarchy.labels import Label

_EXAMPLES = 4
_CONTEXT_CHARACTERS = 55
_LONGEST_MENTION = 120


@dataclass(frozen=True)
class Example:
    before: str
    mention: str
    after: str


@dataclass(frozen=True)
class _CorpusUsage:
    annotations: Counter[tuple[str, ...]]
    examples: dict[str, list[Example]]


class Usage:
    """Over each corpus's `sentences`; a corpus is counted when first asked about."""

    def __init__(self, sentences: Mapping[str, Sequence[Document]]) -> None:
        self._sentences = sentences
        self._counted: dict[str, _CorpusUsage] = {}

    def annotations(self, corpus: str) -> Counter[tuple[str, ...]]:
        """Mentions by the labels that they carry together."""
        return self._of(corpus).annotations

    def mentions(self, label: Label) -> int:
        counts = self.annotations(label.corpus)
        return sum(count for labels, count in counts.items() if label.name in labels)

    def examples(self, label: Label) -> list[Example]:
        """The commonest wordings, first of those mentions that have no finer label."""
        return self._of(label.corpus).examples.get(label.name, [])

    def _of(self, corpus: str) -> _CorpusUsage:
        if corpus not in self._counted:
            self._counted[corpus] = _count(self._sentences.get(corpus, ()))
        return self._counted[corpus]


def _count(sentences: Sequence[Document]) -> _CorpusUsage:
    counts: Counter[tuple[tuple[str, ...], str]] = Counter()
    first: dict[tuple[tuple[str, ...], str], tuple[Document, Mention]] = {}
    for sentence in sentences:
        for mention in sentence.mentions:
            use = mention.labels, sentence.surface(mention).lower()
            counts[use] += 1
            first.setdefault(use, (sentence, mention))
    annotations: Counter[tuple[str, ...]] = Counter()
    shown: defaultdict[str, dict[str, Example]] = defaultdict(dict)
    for use in sorted(counts, key=lambda use: (len(use[0]), -counts[use])):
        labels, wording = use
        annotations[labels] += counts[use]
        for label in labels:
            if len(shown[label]) < _EXAMPLES:
                shown[label].setdefault(wording, _example(*first[use]))
    return _CorpusUsage(annotations, {label: [*found.values()] for label, found in shown.items()})


def _example(sentence: Document, mention: Mention) -> Example:
    before, after = sentence.text[: mention.start], sentence.text[mention.end :]
    if len(before) > _CONTEXT_CHARACTERS:
        before = "…" + before[-_CONTEXT_CHARACTERS:].split(" ", 1)[-1]
    if len(after) > _CONTEXT_CHARACTERS:
        after = after[:_CONTEXT_CHARACTERS].rsplit(" ", 1)[0] + "…"
    return Example(before, sentence.surface(mention)[:_LONGEST_MENTION], after)
