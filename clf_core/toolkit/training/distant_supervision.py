"""Distant supervision: lists, raw text and partly marked files, as sentences with open gaps.

A span's labels here are keys such as `parts:PART`, since one sentence holds those of several files.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from clf_core.data.formats.lists import Entry
from clf_core.data.formats.origin import Notes
from clf_core.data.formats.reading import iter_documents
from clf_core.data.suites.partly_marked import as_partly_marked, is_partly_marked
from clf_core.data.suites.split_corpus import SplitCorpus
from clf_core.data.suites.splits import shuffled, without_leaks, wording
from clf_core.data.suites.suite import Suite, sources_in
from clf_core.method.hierarchy.tree import corpus_of, label_key
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Span, in_words
from clf_core.support.errors import ClfError
from clf_core.text.document import Corpus, Document, Mention
from clf_core.text.splitter import Splitter
from clf_core.text.words import words_of
from clf_core.toolkit.predicting.matching import Match, Matcher

RAW = ""  # no corpus has this name
_MOST_RAW_SENTENCES = 20_000  # unless `max_train_sentences` says otherwise
_LOOKS_PARTIAL, _FEWEST_REPEATED = 0.5, 3  # fully marked corpora reach 0.4


@dataclass(frozen=True, repr=False)
class OpenText:
    """`documents` are the sentences of `part`, as they were written."""

    documents: tuple[Document, ...]
    part: Part


class DistantSources:
    """`marked` are the user's annotated corpora. Without other text, the lists go by theirs."""

    def __init__(self, names: Any, patterns: Any, raw: Any, marked: Sequence[Corpus]) -> None:
        self.notes = Notes()
        self.matcher = Matcher.of(names, patterns, self.notes.append)
        self.raw = [each for source in _raw_sources(raw) for each in self._read(source)]
        if _raw_sources(raw) and not any(document.text.strip() for document in self.raw):
            raise ClfError("--raw holds no text. Check how it is read, with `clf predict`.")
        others = (each for own in marked for each in own if is_partly_marked(each) or not self.raw)
        self._searched = [*self.raw, *(each.unmarked() for each in others)]
        if self.matcher and not self._searched:
            raise ClfError(
                "a list teaches through the text in which it is found. Give some with --raw, or "
                "use the list without training: clf predict FILE --names LIST."
            )
        self.matcher.learn_case(document.text for document in self._searched)

    @cached_property
    def corpora(self) -> list[Corpus]:
        """Each list's matches, by which its labels are placed in the hierarchy."""
        if not self.matcher:
            return []
        matched = [_with_matches(document, self.matcher) for document in self._searched]
        met = Corpus(RAW, tuple(matched)).label_counts
        if absent := [label.key for label in self.matcher.labels if label.key not in met]:
            raise ClfError(
                f"nothing that is listed under {', '.join(absent[:10])} stands in the text, so "
                "nothing would teach it. Add text or names, or take it off the list."
            )

        def in_labels_of(name: str) -> Iterator[Document]:
            for document in matched:
                own = ((m, _names_in(name, m.labels)) for m in document.mentions)
                if mentions := tuple(replace(m, labels=labels) for m, labels in own if labels):
                    yield as_partly_marked(Document(document.text, mentions, document.group))

        names = dict.fromkeys(label.corpus for label in self.matcher.labels)
        return [Corpus(name, tuple(in_labels_of(name))) for name in names]

    @cached_property
    def lists(self) -> set[str]:
        return {label.corpus for label in self.matcher.labels}

    def texts(self, suite: Suite, cap: int | None, seed: int) -> list[OpenText]:
        """The partly marked corpora, and last the raw text."""
        corpora = [corpus for corpus in suite.corpora.values() if corpus.name not in self.lists]
        splitter = Splitter.for_all(corpus.splitter for corpus in suite.corpora.values())
        sentences = {
            corpus.name: [_with_matches(_in_keys(corpus, s), self.matcher) for s in corpus.train]
            for corpus in corpora
            if corpus.partial
        }
        whole = (s.unmarked() for corpus in corpora if not corpus.partial for s in corpus.train)
        raw = self.raw or (whole if self.matcher else ())
        held_out = {wording(s.text) for c in suite.corpora.values() for s in (*c.dev, *c.test)}
        cut = (s for each in raw for s in splitter.sentences(_with_matches(each, self.matcher)))
        sentences[RAW] = [*{each.text: each for each in without_leaks(cut, held_out)}.values()]
        caps = {RAW: _MOST_RAW_SENTENCES} if cap is None else dict.fromkeys(sentences, cap)
        texts = []
        for name, own in sentences.items():
            chosen = [own[number] for number in shuffled([each.text for each in own], seed)]
            if (most := caps.get(name)) and len(own) > most:
                # Every label keeps an example, however rare.
                rare = {x: each for each in chosen for m in each.mentions for x in m.labels}
                chosen = [*dict.fromkeys([*rare.values(), *chosen])][:most]
            if pairs := [(each, s) for each in chosen if len(s := in_words(each, trim=False))]:
                documents, in_order = zip(*pairs, strict=True)
                texts.append(OpenText(documents, Part(name, in_order, ((),), splitter)))
        return texts

    @cached_property
    def catalogue(self) -> dict[tuple[str, ...], list[list[str]]]:
        """By label, the words of each listed name, in the letter case that the text would have."""
        names: defaultdict[tuple[str, ...], list[list[str]]] = defaultdict(list)
        for entry in self.matcher.names:
            words = words_of(entry.text).forms
            if entry in self.matcher.caseless:
                whole = entry.text.isupper()
                words = [w.lower() if w.isalpha() and (whole or w.istitle()) else w for w in words]
            names[(label_key(entry.corpus, entry.label),)].append(words)
        return dict(names)

    @cached_property
    def pattern_labels(self) -> set[str]:
        """Those that no name teaches."""
        keys = {label_key(entry.corpus, entry.label) for entry in self.matcher.patterns}
        return keys.difference(key for [key] in self.catalogue)

    def _read(self, source: Any) -> Iterator[Document]:
        if isinstance(source, Corpus | Document):
            documents: Iterable[Document] = source if isinstance(source, Corpus) else [source]
        else:
            documents = iter_documents(source, on_note=self.notes.append, unmarked=True)
        return (Document(each.text, (), each.group) for each in documents)


def is_mark(part: Part, span: Span) -> bool:
    """Whether the part's own file gave it, and no list."""
    return corpus_of(span.labels[0]) == part.corpus


def unmarked_repeats(corpus: SplitCorpus) -> float | None:
    """If the corpus looks partly marked, the share of a marked name's other places that are bare.

    It is a mean over names, so that one title such as "It" counts for little.
    """
    sentences = [s for s in corpus.train if corpus.covers[s.file] is None]
    marked = Counter(
        Entry(corpus.name, label, " ".join(words), corpus.name)
        for sentence in map(in_words, sentences)
        for span in sentence.spans
        if len(words := sentence.words[span.start : span.end]) <= Matcher.MOST_WORDS
        for label in span.labels[:1]
    )
    matcher, bare = Matcher([*marked]), Counter[Entry]()
    for sentence in sentences:
        for match in _unmarked_matches(sentence, matcher):
            written = " ".join(words_of(sentence.text[match.start : match.end]).forms)
            bare.update(entry for entry in match.entries if entry.text == written)
    shares = [bare[x] / others for x in marked if (others := marked[x] + bare[x] - 1)]
    share = sum(shares) / max(len(shares), 1)
    return share if len(shares) >= _FEWEST_REPEATED and share >= _LOOKS_PARTIAL else None


def _raw_sources(raw: Any) -> list[Any]:
    if isinstance(raw, list | tuple) and all(isinstance(each, Document) for each in raw):
        return list(raw)
    return sources_in(raw)


def _unmarked_matches(document: Document, matcher: Matcher) -> Iterator[Match]:
    for match in matcher.matches(document.text):
        if not any(m.start < match.end and match.start < m.end for m in document.mentions):
            yield match


def _with_matches(document: Document, matcher: Matcher) -> Document:
    matches = (
        Mention(*match[:2], tuple(dict.fromkeys(label_key(*e[:2]) for e in match.entries)))
        for match in _unmarked_matches(document, matcher)
    )
    return Document(document.text, tuple(sorted((*document.mentions, *matches))), document.group)


def _in_keys(corpus: SplitCorpus, sentence: Document) -> Document:
    keyed = (
        replace(mention, labels=tuple(label_key(corpus.name, name) for name in mention.labels))
        for mention in sentence.mentions
    )
    return replace(sentence, mentions=tuple(keyed))


def _names_in(corpus: str, keys: Sequence[str]) -> tuple[str, ...]:
    return tuple(key.partition(":")[2] for key in keys if corpus_of(key) == corpus)
