"""A suite: corpora that are merged and trained on together, from a YAML file or a user's files."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from clf_core.data.formats.reading import read_corpus, usable_name
from clf_core.data.formats.writing import to_json_line, to_record
from clf_core.data.suites.catalog import CorpusSpec, SuiteFile, catalog, is_sample, shipped_spec
from clf_core.data.suites.download import MissingCorpus, find_file
from clf_core.data.suites.partly_marked import corrected_corpus, with_owners
from clf_core.data.suites.split_corpus import (
    SplitCorpus,
    annotated,
    load_split_corpus,
    with_corrections,
)
from clf_core.data.suites.splits import without_leaks, wording
from clf_core.data.suites.vocabulary import with_definitions_checked
from clf_core.method.hierarchy.tree import Label
from clf_core.support.errors import ClfError, InputError
from clf_core.support.limits import MAX_LABELS
from clf_core.support.locations import DATA
from clf_core.support.outputs import write_output
from clf_core.support.versioned import read_yaml_as
from clf_core.support.yaml_files import line_of
from clf_core.text.document import Corpus, Document, Note


@dataclass(frozen=True)
class Suite:
    """`corpora` are in the order of merging. `file` is the YAML file of a user's own suite."""

    name: str
    corpora: dict[str, SplitCorpus]
    is_sample: bool = False
    start_from: str = ""
    shipped_decisions: Path | None = None
    own_decisions: Path | None = None
    file: Path | None = None
    all_names: tuple[str, ...] = ()  # with those that the parameter `corpora` left out

    @property
    def labels(self) -> list[Label]:
        return [label for corpus in self.corpora.values() for label in corpus.labels]

    @property
    def label_names(self) -> dict[str, list[str]]:
        return {name: [x.name for x in corpus.labels] for name, corpus in self.corpora.items()}


def suite_name(suite: str) -> str:
    return suite if suite in catalog().suites else Path(suite).stem


def load_corpus(name: str, seed: int = 0) -> SplitCorpus:
    """A corpus of the catalog, with its splits as they come."""
    if name not in catalog().corpora:
        raise ClfError(f"unknown corpus {name}. The catalog has {', '.join(catalog().corpora)}")
    return load_split_corpus(
        name, shipped_spec(name), partial(find_file, name), seed, published=True
    )


def load_suite(
    suite: str = "sample", only: Sequence[str] = (), seed: int = 0, *, test: bool = True
) -> Suite:
    """A shipped suite or a YAML file. Without `test`, a user's corpus gives up none for testing."""
    specs: dict[str, CorpusSpec | None]
    if shipped := catalog().suites.get(suite):
        specs = dict.fromkeys(shipped.corpora)
        empty = Suite(suite, {}, start_from=shipped.start_from)
    else:
        specs, empty = _read_suite_file(Path(suite).expanduser())
    if unknown := [name for name in only if name not in specs]:
        raise ClfError(f"corpora: {empty.name} has no corpus {unknown[0]}, only {', '.join(specs)}")
    empty = replace(empty, all_names=tuple(specs))
    specs = {name: spec for name, spec in specs.items() if not only or name in only}

    families = {is_sample(name) for name, spec in specs.items() if spec is None}
    if len(families) > 1:
        raise ClfError(f"{suite} mixes sample and real corpora, whose labels no decision relates")
    file = empty.file or Path()
    corpora = [
        load_corpus(name, seed) if spec is None else _load_own(file, name, spec, seed, test)
        for name, spec in specs.items()
    ]
    decisions = DATA / "decisions" / ("sample.yaml" if True in families else "real.yaml")
    return replace(
        with_corpora(empty, corpora),
        is_sample=True in families or file.is_relative_to(DATA),
        shipped_decisions=decisions if families else None,
    )


def _read_suite_file(path: Path) -> tuple[dict[str, CorpusSpec | None], Suite]:
    if not path.is_file():
        start = "" if path.is_absolute() else f", since a relative path starts at {Path.cwd()}"
        raise ClfError(
            f"suite is one of {', '.join(catalog().suites)} or a YAML file, not {path}. "
            f"It was looked for at {path.resolve()}{start}."
        )
    described = read_yaml_as(SuiteFile, path)
    for name, spec in described.corpora.items():
        if spec is None and name not in catalog().corpora:
            problem = f"{name} has no files, and is not one of {', '.join(catalog().corpora)}"
            raise InputError(path, line_of(path, ["corpora", name]), problem)
    path = path.resolve()
    decisions = path.parent / described.decisions if described.decisions else None
    return dict(described.corpora), Suite(path.stem, {}, own_decisions=decisions, file=path)


def _load_own(file: Path, name: str, spec: CorpusSpec, seed: int, test: bool) -> SplitCorpus:
    corpus = load_split_corpus(name, spec, partial(_beside, file.parent, name), seed, test=test)
    return with_definitions_checked(corpus, file)


def _beside(folder: Path, corpus: str, relative: str) -> Path:
    path = folder / Path(relative).expanduser()
    if not path.exists() and not any(parent.is_file() for parent in path.parents):
        raise MissingCorpus(
            f"the corpus {corpus} names {path}, which does not exist. "
            "Paths are relative to the suite's file."
        )
    return path


def with_corpora(suite: Suite, corpora: Sequence[SplitCorpus]) -> Suite:
    """No sentence that any of them holds out stays in a training set."""
    if (count := sum(len(corpus.labels) for corpus in corpora)) > MAX_LABELS:
        raise ClfError(f"{suite.name} has {count:,} labels, past the limit of {MAX_LABELS:,}")
    held_out = {wording(s.text) for corpus in corpora for s in (*corpus.dev, *corpus.test)}
    cleaned = []
    for corpus in corpora:
        train = without_leaks(corpus.train, held_out)
        if not any(sentence.mentions for sentence in train):
            raise ClfError(
                f"every labelled training sentence of {corpus.name} also stands in a dev or test "
                "split, so none is left to train on. Give splits that differ."
            )
        leaked = corpus.leaked + len(corpus.train) - len(train)
        removed = without_leaks(corpus.removed, held_out)
        cleaned.append(replace(corpus, train=train, leaked=leaked, removed=removed))
    return replace(suite, corpora={corpus.name: corpus for corpus in cleaned})


def is_suite_file(source: object) -> bool:
    return isinstance(source, str | os.PathLike) and Path(source).suffix in (".yaml", ".yml")


def sources_in(given: Any) -> list[Any]:
    """One source or a list of them, as a list. A list of records is one source."""
    if given is None:
        return []
    if isinstance(given, list | tuple) and not any(
        isinstance(each, Mapping | Document) for each in given[:1]
    ):
        return list(given)
    return [given]


def as_corpus(source: Any, **reading: Any) -> Corpus:
    if isinstance(source, list | tuple) and source and isinstance(source[0], Document):
        return Corpus("records", tuple(source))
    return source if isinstance(source, Corpus) else read_corpus(source, **reading)


def are_corrections(corpus: Corpus) -> bool:
    return bool(corpus.documents) and all(map(corrected_corpus, corpus))


def labelled_corpus(source: Any, **reading: Any) -> Corpus:
    """As `read_corpus`, under a name that a key can hold, and less all that is not labelled."""
    corpus = annotated(as_corpus(source, **reading))
    name = usable_name(corpus.name)
    if not corpus.label_counts:
        raise ClfError(
            f"{name} has no labelled mention. Check how it is read, with `clf convert`. "
            "To tag text that has none, use `clf predict`."
        )
    bare = sum(not mention.labels for document in corpus for mention in document.mentions)
    return Corpus(
        name,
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


def suite_of(
    train: Sequence[Corpus], dev: Sequence[Corpus], seed: int, partial: Collection[str] = ()
) -> Suite:
    """A corpus without a dev file holds out 15% of its documents. There is no test split.

    Those that `partial` names are partly marked, but their dev files are not.
    """
    require_distinct_names(train)
    owners = [_owner(each, number, train) for number, each in enumerate(dev)]
    corpora = []
    for number, corpus in enumerate(train):
        own = {f"dev {n}": each for n, each in enumerate(dev) if owners[n] == number}
        files = [{"path": path, "typing_only": False} for path in own]
        spec = CorpusSpec.model_validate(
            {"train": "train", "dev": files, "partial": corpus.name in partial}
        )
        find = (own | {"train": corpus}).__getitem__
        corpora.append(load_split_corpus(corpus.name, spec, find, seed, test=False))
    names = tuple(corpus.name for corpus in corpora)
    return with_corpora(Suite(names[0], {}, all_names=names), corpora)


def corrected(suite: Suite, corrections: Sequence[Document], seed: int) -> Suite:
    """Each correction joins its corpus. Where the suite lacks that, they are all there is of it."""
    owned = with_owners(corrections, suite.label_names)
    corpora = [
        with_corrections(corpus, own) if (own := [r for n, r in owned if n == name]) else corpus
        for name, corpus in suite.corpora.items()
    ]
    if others := corpora_of([record for name, record in owned if not name]):
        corpora += suite_of(others, [], seed).corpora.values()
    return with_corpora(suite, corpora)


def corpora_of(corrections: Sequence[Document]) -> list[Corpus]:
    groups: dict[str, list[Document]] = {}
    for record in corrections:
        groups.setdefault(corrected_corpus(record), []).append(record)
    return [labelled_corpus(Corpus(name, tuple(own))) for name, own in groups.items()]


def write_suite(target: Path, sources: Sequence[Any]) -> Path:
    """A suite file for what `clf train` takes, less corrections. A frame is saved beside it."""
    if given := next(filter(is_suite_file, sources), None):
        return Path(given)
    read = [(source, as_corpus(source)) for source in sources]
    corpora = {}
    for source, whole in [pair for pair in read if not are_corrections(pair[1])] or read:
        corpus = labelled_corpus(whole)
        if not isinstance(source, str | os.PathLike):
            lines = (to_json_line(to_record(document)) for document in corpus)
            write_output(source := target.with_name(f"{corpus.name}.jsonl"), "".join(lines))
        corpora[corpus.name] = {"path": str(Path(source).expanduser().resolve())}
    described = {"version": 1, "corpora": corpora}
    write_output(target, yaml.safe_dump(described, sort_keys=False, allow_unicode=True))
    return target


def _owner(dev: Corpus, position: int, train: Sequence[Corpus]) -> int:
    """The corpus that shares most labels with a dev file; of several, the one in its position."""
    shared = [len(dev.label_counts.keys() & corpus.label_counts.keys()) for corpus in train]
    if not any(shared):
        raise ClfError(
            f"the dev file {dev.name} shares no label with a training file: it has "
            f"{', '.join(list(dev.label_counts)[:10])}. Give one that is labelled alike."
        )
    return max(range(len(train)), key=lambda number: (shared[number], number == position))
