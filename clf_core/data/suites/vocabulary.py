"""Labels that a suite's files name and no corpus has: misspelt, renamed or dropped."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from clf_core.data.decisions.decision import Decision, named_in
from clf_core.data.suites.catalog import catalog, shipped_spec
from clf_core.data.suites.split_corpus import SPLITS, SplitCorpus
from clf_core.method.hierarchy.tree import Label, corpus_of, label_key
from clf_core.support.errors import InputError, locate
from clf_core.support.progress import say
from clf_core.support.yaml_files import line_of

# A label may be defined ahead of its first mention, so a loose match is no fault.
_SURELY_MEANT = 0.8


@dataclass(frozen=True)
class Stray:
    """`heir` is its new name, or else the nearest match, if there is one."""

    key: str
    cause: Literal["renamed", "dropped", "unknown"]
    heir: str = ""

    def __str__(self) -> str:
        if self.cause == "unknown":
            hint = f" (did you mean {self.heir}?)" if self.heir else ""
            return f"no corpus has the label {self.key}{hint}"
        fate = f"renames it to {self.heir}" if self.heir else "drops it"
        return f"a decision names {self.key}, but the suite {fate}"


@dataclass(frozen=True)
class LabelVocabulary:
    """The labels that decisions may name. `keys` are those being merged."""

    keys: frozenset[str]
    left_out: Mapping[str, frozenset[str]] = field(default_factory=dict)  # empty where not known
    renamed: Mapping[str, str] = field(default_factory=dict)  # to "" where dropped

    def strays(self, decisions: Sequence[Decision]) -> list[Stray]:
        # A user's copy of a corpus that is left out may have more labels than we know of.
        decided = {d.label for d in decisions if corpus_of(d.label) in self.left_out}
        known = self.keys.union(decided, *self.left_out.values())
        unchecked = {corpus for corpus, keys in self.left_out.items() if not keys}
        return [
            self._stray(key, known)
            for key in named_in(decisions)
            if key not in known and corpus_of(key) not in unchecked
        ]

    def _stray(self, key: str, known: frozenset[str]) -> Stray:
        if key in self.renamed:
            return Stray(key, "renamed" if self.renamed[key] else "dropped", self.renamed[key])
        corpus, _, name = key.partition(":")
        # Within a corpus only the names are compared, or the shared prefix would match anything.
        if kin := {other.partition(":")[2]: other for other in known if corpus_of(other) == corpus}:
            return Stray(key, "unknown", kin.get(nearest(name, kin), ""))
        return Stray(key, "unknown", nearest(key, known))


def nearest(word: str, among: Iterable[str], cutoff: float = 0.6) -> str:
    """The closest spelling, whatever its case; empty if none is close."""
    folded = {other.casefold(): other for other in sorted(among)}
    return "".join(folded[found] for found in get_close_matches(word.casefold(), folded, 1, cutoff))


def with_definitions_checked(corpus: SplitCorpus, file: Path) -> SplitCorpus:
    """A definition follows its label through `rename` and `drop`. One that fits none is named."""
    spec = corpus.spec
    marked = {name for split in SPLITS for name in corpus.label_counts(split)}
    undefined = marked - spec.labels.keys() - {spec.rename.get(name) for name in spec.labels}
    labels: dict[str, Label] = {}
    for label in corpus.labels:
        name = label.name
        if name in marked or any(other.startswith(f"{name}/") for other in marked):
            labels.setdefault(name, label)
        elif name in spec.rename and name not in corpus.left_out:
            if (new := spec.rename[name]) not in spec.labels:
                labels.setdefault(new, replace(label, name=new))
        elif name not in corpus.left_out:
            line = line_of(file, ["corpora", corpus.name, "labels", name])
            if meant := nearest(name, undefined, _SURELY_MEANT):
                problem = f"the corpus {corpus.name} has no label {name} (did you mean {meant}?)"
                raise InputError(file, line, f"{problem}. If both are meant, list both.")
            say(f"{locate(file, line)}: the corpus {corpus.name} has no mention of {name}.")
            labels[name] = label
    return replace(corpus, labels=tuple(labels.values()))


def vocabulary_of(corpora: Collection[SplitCorpus], all_names: Iterable[str]) -> LabelVocabulary:
    """`all_names` has the suite's corpora that are left out, too."""
    left_out = dict.fromkeys(all_names, frozenset[str]()) | {
        name: frozenset(label_key(name, label) for label in shipped_spec(name).labels)
        for name in catalog().corpora
    }
    renamed: dict[str, str] = {}
    for corpus in corpora:
        name, spec = corpus.name, corpus.spec
        left_out.pop(name, None)
        renamed |= {label_key(name, a): label_key(name, b) for a, b in spec.rename.items()}
        renamed |= {label_key(name, dropped): "" for dropped in corpus.left_out}
    keys = frozenset(label.key for corpus in corpora for label in corpus.labels)
    return LabelVocabulary(keys, left_out, renamed)
