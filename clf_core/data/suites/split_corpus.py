"""One corpus as the models see it: sentences, in train, dev and test."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any, Literal

from clf_core.data.formats.reading import is_label_file, read_corpus
from clf_core.data.suites.catalog import MARKED, CorpusSpec, FileSpec
from clf_core.data.suites.download import MissingCorpus
from clf_core.data.suites.partly_marked import REMOVED, is_partly_marked, removed_spans
from clf_core.data.suites.relabel import (
    Probe,
    Relabeller,
    hidden_labels,
    read_lines,
    read_patch,
    read_probe,
)
from clf_core.data.suites.splits import hold_out, shuffled, wording
from clf_core.method.hierarchy.tree import Label
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import as_written, in_words
from clf_core.support.errors import ClfError
from clf_core.text.document import Corpus, Document, Note, Unmarked
from clf_core.text.splitter import Splitter

Split = Literal["train", "dev", "test"]
SPLITS: tuple[Split, ...] = ("train", "dev", "test")
_ONE_SENTENCE_A_RECORD = {
    *("conll", "conll2012", "conllu", "afet", "gliner", "docred", "tokens"),
    *("csv", "tsv", "xlsx"),
}
_FEWEST_DOCUMENTS_TO_SPLIT = 7  # below this, 15% is less than one document
_MULTI_LABEL_SHARE = 0.05


@dataclass(frozen=True)
class SplitCorpus:
    name: str
    spec: CorpusSpec
    labels: tuple[Label, ...]
    train: tuple[Document, ...]
    dev: tuple[Document, ...]
    test: tuple[Document, ...]
    formats: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    dropped: Mapping[str, int] = field(default_factory=dict)
    left_out: frozenset[str] = frozenset()  # the labels that `drop` and `keep` removed
    leaked: int = 0  # training sentences removed because they stand in a dev or test split
    probe: Probe = field(default_factory=dict)
    # By `Document.file`: the labels or nodes that unmarked text rules out. None is all labels.
    covers: tuple[tuple[str, ...] | None, ...] = (None,)
    splitter: Splitter = field(default_factory=Splitter)
    files: tuple[Path, ...] = ()
    published: bool = False
    removed: tuple[Document, ...] = ()  # as in `Part`

    def __repr__(self) -> str:
        sizes = "/".join(str(len(self.split(split))) for split in SPLITS)
        return f"<SplitCorpus {self.name}: {len(self.labels)} labels, {sizes} sentences>"

    def split(self, split: Split) -> tuple[Document, ...]:
        return getattr(self, split)

    def label_counts(self, split: Split = "train") -> Counter[str]:
        return Corpus(self.name, self.split(split)).label_counts

    @property
    def partial(self) -> bool:
        return self.spec.partial

    @property
    def dev_complete(self) -> bool:
        return not self.partial if self.spec.dev_complete is None else self.spec.dev_complete

    @cached_property
    def multi_label(self) -> bool:
        """As declared; else whether mentions with unrelated labels are too many to be slips."""
        if self.spec.multi_label is not None:
            return self.spec.multi_label
        several = [
            sum(not any(b.startswith(f"{a}/") for b in mention.labels) for a in mention.labels) > 1
            for sentence in self.train
            for mention in sentence.mentions
        ]
        return sum(several) > _MULTI_LABEL_SHARE * len(several)


def load_split_corpus(
    name: str,
    spec: CorpusSpec,
    find: Callable[[str], Any],
    seed: int,
    *,
    test: bool = True,
    published: bool = False,
) -> SplitCorpus:
    """Read what `spec` names, which `find` gives as a path or a `Corpus`.

    A split that it lacks is 15% of the rest, by document. Without `test`, only dev is made so.
    A `published` corpus is one of the catalog. A partly marked record is never held out, since
    it could score nothing.
    """
    files = _Files(spec, find, published)
    pool = files.documents(spec.path or spec.train)
    partly_marked, removed = tuple(files.partly_marked), tuple(files.removed)
    given = {"dev": spec.dev, "test": spec.test}
    missing = [split for split in given if not given[split] and (test or split == "dev")]
    if missing and 0 < len(pool) < _FEWEST_DOCUMENTS_TO_SPLIT:
        files.notes.append(Note("too few documents to keep whole; split by sentence", name))
        pool = [[sentence] for sentence in chain(*pool)]
    train, *carved = hold_out(pool, len(missing), seed)
    held_out = {split: tuple(chain(*files.documents(given[split]))) for split in given}
    carved_wordings = {wording(sentence.text) for sentence in chain(*carved)}
    if any(each.mentions and wording(each.text) not in carved_wordings for each in train) or test:
        held_out.update(zip(missing, carved, strict=True))
    else:  # too little to spare any
        train = tuple(chain(*pool))
    unscored = len(files.partly_marked) - len(partly_marked)
    files.notes += [Note("partly marked dev or test sentence, left out", name)] * unscored
    for split in missing if test and spec.train and not published else ():
        size = f"{len(held_out[split]):,} sentences"
        files.notes.append(Note(f"no {split} file, so 15% of train is held out", name, None, size))
    train += partly_marked
    if not any(sentence.mentions for sentence in train):
        raise ClfError(
            f"the corpus {name} has no labelled mention to train on. Check its files and `drop`."
        )
    met = files.relabel.met
    for label in [*spec.rename, *spec.drop, *spec.keep] if not published else ():
        if label not in met:
            use = "keep" if label in spec.keep else "rename or drop"
            known = ", ".join(sorted(met)[:20])
            raise ClfError(f"the corpus {name} has no label {label} to {use}, only {known}")
    seen = Corpus(name, (*train, *held_out["dev"], *held_out["test"])).label_counts
    labels = [Label(name, label, own.definition, own.node) for label, own in spec.labels.items()]
    labels += [Label(name, label) for label in sorted(seen.keys() - spec.labels.keys())]
    probe: Probe = {}
    if isinstance(spec.probe, dict):
        probe = hidden_labels(spec.probe, held_out)
    elif spec.probe:
        with suppress(MissingCorpus):  # a licensed copy of a corpus comes without it
            probe = read_probe(find(spec.probe), held_out)
    return SplitCorpus(
        name,
        spec,
        tuple(labels),
        train,
        held_out["dev"],
        held_out["test"],
        formats=tuple(dict.fromkeys(files.formats)),
        notes=tuple(files.notes),
        dropped=dict(files.relabel.dropped),
        left_out=frozenset(spec.drop).union(filter(files.relabel.drops, met)),
        probe=probe,
        covers=tuple(files.covers),
        splitter=files.splitter,
        published=published,
        files=tuple(source for source in files.read if isinstance(source, Path)),
        removed=removed,
    )


def with_corrections(corpus: SplitCorpus, records: Sequence[Document]) -> SplitCorpus:
    """They are only trained on, so the scores before and after are on the same sentences.

    They add no label, since one that the corpus lacks was renamed or dropped there. A record that
    loses a mention so is only partly marked.
    """
    relabel, splitter = in_labels_of(corpus), corpus.splitter
    sentences = []
    for record in records:
        kept = relabel(record, {})
        partly = is_partly_marked(record) or len(kept.mentions) < len(record.mentions)
        file = len(corpus.covers) + partly
        sentences += [replace(each, file=file) for each in splitter.sentences(kept)]
    dropped = {f"corrected {what}": count for what, count in relabel.dropped.items()}
    return replace(
        corpus,
        train=(*corpus.train, *sentences),
        dropped={**corpus.dropped, **dropped},
        covers=(*corpus.covers, None, ()),
        removed=(*corpus.removed, *_removed_from(records, splitter, relabel)),
    )


def in_labels_of(corpus: SplitCorpus) -> Relabeller:
    """For corrections, which may be older than the suite's `rename`."""
    own = frozenset(label.name for label in corpus.labels)
    rename = {old: new for old, new in corpus.spec.rename.items() if old not in own and new in own}
    return Relabeller(rename, frozenset(), own.union(rename))


def _removed_from(
    records: Iterable[Document], splitter: Splitter, relabel: Relabeller
) -> list[Document]:
    """A sentence for each removed span. In a complete record, it is ruled out already."""
    uncounted = Relabeller(relabel.rename, relabel.drop, relabel.keep)
    return [
        sentence
        for record in filter(is_partly_marked, records)
        for span in removed_spans(record)
        for sentence in splitter.sentences(uncounted(replace(record, mentions=(span,)), {}))
        if sentence.mentions
    ]


def annotated(corpus: Corpus) -> Corpus:
    """Less the records that nobody has annotated, which do not say that they have no mention."""
    kept = tuple(d for d in corpus if d.mentions or not isinstance(d, Unmarked))
    if corpus.documents and not kept:
        raise ClfError(
            f"nobody has annotated any record of {corpus.name}. Check how it is read, with "
            "`clf convert`. To tag such text, use `clf predict`."
        )
    note = Note("record that nobody has annotated, left out", corpus.name)
    notes = corpus.notes + (note,) * (len(corpus) - len(kept))
    if any(map(removed_spans, kept)):  # the reader took them for spans that it had overlooked
        notes = tuple(each for each in notes if each.detail != REMOVED)
    return replace(corpus, documents=kept, notes=notes)


class _Files:
    """Reads a corpus's files into documents, each a list of sentences."""

    def __init__(self, spec: CorpusSpec, find: Callable[[str], Any], published: bool) -> None:
        self.spec, self.find, self.published = spec, find, published
        self.covers: list[tuple[str, ...] | None] = []
        self.partly_marked: list[Document] = []
        self.removed: list[Document] = []
        self.notes: list[Note] = []
        self.formats: list[str] = []
        self.read: dict[Path | str, Corpus] = {}  # lists of ids cut several splits from one file
        hides = isinstance(spec.probe, dict)
        rules = spec.rename, frozenset(spec.drop), frozenset(spec.keep), hides
        self.relabel, uncounted = Relabeller(*rules), Relabeller(*rules)
        # The catalog's corpora keep the usual splitter, under which their figures were measured.
        own = () if published else filter(None, map(self._corpus, spec.path or spec.train))
        self.splitter = Splitter.fitting(uncounted(each, {}) for corpus in own for each in corpus)

    def documents(self, files: Sequence[FileSpec]) -> list[list[Document]]:
        return [document for file in files for document in self._documents_of(file)]

    def _corpus(self, file: FileSpec) -> Corpus | None:
        try:
            source = self.find(file.path)
        except MissingCorpus:
            if file.otherwise:
                return self._corpus(FileSpec(path=file.otherwise, optional=file.optional))
            if file.optional:
                return None
            raise
        spec, key = self.spec, source if isinstance(source, Path) else file.path
        if key not in self.read:
            if isinstance(source, Path):
                names = spec.tag_names
                source = read_corpus(
                    source,
                    format=spec.format,
                    encoding=spec.encoding,
                    tag_names=[str(self.find(names[0]))] if is_label_file(names) else names,
                    tag_column=spec.tag_column,
                )
            self.read[key] = annotated(source)
            self.notes += self.read[key].notes
            self.formats.append(source.format)
        return self.read[key]

    def _documents_of(self, file: FileSpec) -> list[list[Document]]:
        if (corpus := self._corpus(file)) is None:
            return []
        patch = read_patch(self.find(file.patch)) if file.patch else {}
        wanted = {line.strip() for line in read_lines(self.find(file.ids))} if file.ids else None
        # A probe, like a published count, numbers the corpus's own sentences.
        is_numbered = self.published or (self.spec.probe and isinstance(self.spec.probe, str))
        whole = corpus.format in _ONE_SENTENCE_A_RECORD and is_numbered
        groups: dict[str | int, list[Document]] = {}
        partly_marked: list[Document] = []
        for number, given in enumerate(corpus):
            if wanted is None or given.group in wanted:
                record = self.relabel(given, patch)
                group = groups.setdefault(given.group or number, [])
                sentences = [record] if whole else self.splitter.sentences(record)
                if partly := is_partly_marked(given):
                    self.removed += _removed_from([given], self.splitter, self.relabel)
                (partly_marked if partly else group).extend(
                    replace(sentence, file=len(self.covers) + partly) for sentence in sentences
                )
        self.covers.append(self._covered(file, [*chain(*groups.values())]))
        if partly_marked:  # they count as a file of their own, which covers nothing
            self.covers.append(())
            self.partly_marked += partly_marked
        for absent in sorted((wanted or set()) - groups.keys() - {""}):
            self.notes.append(Note("listed id has no document", file.ids, detail=absent))
        return [sentences for sentences in groups.values() if sentences]

    def _covered(self, file: FileSpec, sentences: Sequence[Document]) -> tuple[str, ...] | None:
        declared = file if file.covers or file.typing_only is not None else self.spec
        unsaid = declared.typing_only is None and not declared.covers
        if declared.typing_only or (unsaid and self.spec.partial):
            return ()
        covers = declared.covers or self.spec.covers
        if covers == MARKED:
            return tuple(sorted(Corpus(file.path, tuple(sentences)).label_counts))
        return covers


def typing_part(corpus: SplitCorpus, split: Split, cap: int = 0, seed: int = 0) -> Part:
    """At most `cap` of the sentences that have a mention, chosen at random; 0 takes all."""
    documents = corpus.split(split)
    numbers = [number for number, document in enumerate(documents) if document.mentions]
    if 0 < cap < len(numbers):
        order = shuffled([documents[number].text for number in numbers], seed)
        numbers = sorted(numbers[index] for index in order[:cap])
    fine = tuple(
        corpus.probe.get((split, number, mention.start, mention.end), "")
        for number in numbers
        for mention in documents[number].mentions
    )
    sentences = tuple(as_written(documents[number]) for number in numbers)
    return Part(corpus.name, sentences, corpus.covers, corpus.splitter, fine)


def tagging_part(
    corpus: SplitCorpus, split: Split, cap: int = 0, seed: int = 0, *, trim: bool = True
) -> Part:
    """As `typing_part`, but from all sentences, and in a random order that any cap shares."""
    documents = corpus.split(split)
    order = shuffled([document.text for document in documents], seed)
    with_words = filter(len, (in_words(documents[number], trim=trim) for number in order))
    sentences = tuple(islice(with_words, cap or None))
    removed = (in_words(each, trim=False) for each in corpus.removed if split == "train")
    return Part(corpus.name, sentences, corpus.covers, corpus.splitter, removed=tuple(removed))
