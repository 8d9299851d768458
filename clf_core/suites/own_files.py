"""A suite made straight from a user's files or records, with no file to describe it."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from clf_core.corpus.document import Corpus, Document, Note
from clf_core.corpus.sentences import split_sentences
from clf_core.formats.reading import read_corpus
from clf_core.hierarchy.extending import NODES
from clf_core.hierarchy.labels import Label
from clf_core.suites.catalog import CorpusSpec
from clf_core.suites.split_corpus import FEWEST_DOCUMENTS_TO_SPLIT, SplitCorpus
from clf_core.suites.splits import hold_out, without_leaks, wording
from clf_core.suites.suite import Suite
from clf_core.support.errors import ClfError
from clf_core.support.limits import MAX_LABELS


def is_suite_file(source: object) -> bool:
    return isinstance(source, str | os.PathLike) and Path(source).suffix in (".yaml", ".yml")


def sources_in(given: Any) -> list[Any]:
    """One source or a list of them, as a list. A list of records is one source."""
    if isinstance(given, list | tuple) and not any(
        isinstance(each, Mapping | Document) for each in given[:1]
    ):
        return list(given)
    return [given]


def labelled_corpus(source: Any, **reading: Any) -> Corpus:
    """As `read_corpus`, under a name that a key can hold, and less the spans without a label."""
    if isinstance(source, list | tuple) and source and isinstance(source[0], Document):
        source = Corpus("records", tuple(source))
    corpus = source if isinstance(source, Corpus) else read_corpus(source, **reading)
    name = re.sub(r"[:,\s]+", "_", corpus.name) or "records"
    if not corpus.label_counts:
        raise ClfError(
            f"{name} has no labelled mention. Check how it is read, with `clf convert`. "
            "To tag text that has none, use `clf predict`."
        )
    bare = sum(not mention.labels for document in corpus for mention in document.mentions)
    return Corpus(
        f"{name}_" if name == NODES else name,
        tuple(replace(d, mentions=tuple(m for m in d.mentions if m.labels)) for d in corpus),
        (*corpus.notes, *[Note("span without a label, dropped", name)] * bare),
        corpus.format,
    )


def require_distinct_names(corpora: Sequence[Corpus]) -> None:
    names = [corpus.name for corpus in corpora]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ClfError(
            f"two corpora would be named {twice[0]}. Rename one, or put both in a folder to make "
            "them one corpus. In Python, read_corpus takes a name."
        )


def suite_of(train: Sequence[Corpus], dev: Sequence[Corpus], seed: int) -> Suite:
    """A corpus without a dev file holds out 15% of its documents. There is no test split."""
    require_distinct_names(train)
    owners = [_owner(each, number, train) for number, each in enumerate(dev)]
    corpora = [
        _split(corpus, [d for d, owner in zip(dev, owners, strict=True) if owner == number], seed)
        for number, corpus in enumerate(train)
    ]
    if (count := sum(len(corpus.labels) for corpus in corpora)) > MAX_LABELS:
        raise ClfError(f"the files have {count:,} labels, past the limit of {MAX_LABELS:,}")
    by_name = {corpus.name: corpus for corpus in corpora}
    return Suite(corpora[0].name, by_name, all_names=tuple(by_name))


def _owner(dev: Corpus, position: int, train: Sequence[Corpus]) -> int:
    """The corpus that shares most labels with a dev file; of several, the one in its position."""
    shared = [len(dev.label_counts.keys() & corpus.label_counts.keys()) for corpus in train]
    if not any(shared):
        raise ClfError(
            f"the dev file {dev.name} shares no label with a training file: it has "
            f"{', '.join(list(dev.label_counts)[:10])}. Give one that is labelled alike."
        )
    return max(range(len(train)), key=lambda number: (shared[number], number == position))


def _split(corpus: Corpus, given: Sequence[Corpus], seed: int) -> SplitCorpus:
    groups: dict[str | int, list[Document]] = {}
    for number, record in enumerate(corpus):
        groups.setdefault(record.group or number, []).extend(split_sentences(record))
    pool = list(groups.values())
    if len(pool) < FEWEST_DOCUMENTS_TO_SPLIT:
        pool = [[sentence] for document in pool for sentence in document]
    everything = tuple(sentence for document in pool for sentence in document)
    if given:
        train, dev = (
            everything,
            tuple(s for each in given for d in each for s in split_sentences(d)),
        )
    else:
        train, dev = hold_out(pool, 1, seed)
    kept = without_leaks(train, {wording(sentence.text) for sentence in dev})
    if not any(sentence.mentions for sentence in kept):
        if given:
            raise ClfError(
                f"every labelled sentence of {corpus.name} also stands in its dev file, so none is "
                "left to train on. Give files that differ, or no dev file."
            )
        train, kept, dev = everything, everything, ()
    names = sorted(Corpus("", (*kept, *dev)).label_counts | corpus.label_counts)
    return SplitCorpus(
        corpus.name,
        CorpusSpec.model_validate({"train": corpus.name, "dev": [each.name for each in given]}),
        tuple(Label(corpus.name, name) for name in names),
        kept,
        dev,
        (),
        formats=(corpus.format,),
        notes=tuple(note for each in (corpus, *given) for note in each.notes),
        leaked=len(train) - len(kept),
    )
