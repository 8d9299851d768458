"""The features from which the relation of two labels is judged, and the same evidence in words."""

from collections.abc import Callable, Container, Sequence
from functools import cached_property

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from clf_core.method.hierarchy.tree import Label
from clf_core.support.errors import ClfError
from clf_core.toolkit.suggest.label_names import LabelNames, joins_names, words_of
from clf_core.toolkit.suggest.mention_evidence import MentionTables, Table

_HALF_TRUSTED_MENTIONS = 10
_HALF_TRUSTED_FORMS = 3  # added to the forms in common, so that one or two prove little
_STEM_LENGTH = 6
_TELLING_IN_A_CORPUS = {
    *("names", "definitions", "centres", "forms"),
    *("is a head", "has a head", "named in definition"),
}


class LabelPairs:
    """What is known of every two labels before any decision is read. `embed` gives texts' vectors.

    Tables are by [a, b], in the order of `labels`. Those about a missing definition hold zeros.
    """

    def __init__(
        self, labels: Sequence[Label], seen: MentionTables, embed: Callable[[Sequence[str]], Table]
    ) -> None:
        self.labels, self.seen, names = list(labels), seen, LabelNames(labels)
        self._number = {label.key: n for n, label in enumerate(labels)}
        self.corpus = np.unique([label.corpus for label in labels], return_inverse=True)[1]
        self.family = list(names.family.values())
        self.under = np.zeros((len(labels),) * 2, dtype=bool)  # b is a head above a
        for n, label in enumerate(labels):
            self.under[n, [self._number[key] for key in names.heads_above(label.key)]] = True
        self.form_share = seen.shared_forms / (seen.known_forms + _HALF_TRUSTED_FORMS)

        words = list(names.words.values())
        self.defined = np.array([bool(label.definition) for label in labels])
        texts = [f"{own}: {label.definition}" for own, label in zip(words, labels, strict=True)]
        of_names, of_definitions = embed(words), embed(texts) * self.defined[:, None]
        self.names = cosine_similarity(of_names)
        self._definitions = cosine_similarity(of_definitions)
        self._name_to_definition = cosine_similarity(of_names, of_definitions)
        # Without spaces, because some corpora write `sportsteam`.
        joined = [name.replace(" ", "") or "_" for name in words]
        trigrams = CountVectorizer(analyzer="char_wb", ngram_range=(3, 3)).fit_transform(joined)
        self.spelling = cosine_similarity(trigrams)
        self._named_in_name = _shares_used(words, joined)
        self._named_in_definition = _shares_used(words, [_stems(x.definition) for x in labels])

    def number(self, label: Label) -> int:
        if (key := label.key) not in self._number:
            raise ClfError(f"no suggestion can be made with {key}: the suite has no such label")
        return self._number[key]

    def features(self, a: int, definitions: bool) -> dict[str, Table]:
        """Each feature of label `a` against every label. Those of its own corpus have fewer."""
        same, rows = self.corpus == self.corpus[a], {n: t[a] for n, t in self._tables.items()}
        within = {"any pair": same, "filed under": self.under[a], "filed over": self.under[:, a]}
        within |= {n: row for n, row in rows.items() if n.split(",")[0] in _TELLING_IN_A_CORPUS}
        found = {name: row * ~same for name, row in rows.items()}
        found |= {f"{name}, one corpus": row * same for name, row in within.items()}
        return {name: row for name, row in found.items() if definitions or "definition" not in name}

    def evidence(self, a: int, b: int, definitions: bool = False) -> dict[str, str]:
        """What was measured between label `a`, called "it", and `b`. It never quotes a corpus."""
        ours, theirs, seen, said = self.labels[a], self.labels[b], self.seen, {}
        cosines = {"its name and that": self.names[a, b]}
        if self.under[a, b]:
            said["filed"] = f"{ours.corpus} itself files it under {theirs.name}"
        if seen.mentions[a] and seen.mentions[b]:
            cosines = {"its mentions and those": seen.centres[a, b]} | cosines
            if ours.corpus != theirs.corpus:
                said["called"] = self._called(a, b, "its mentions")
                said["called back"] = self._called(b, a, f"the mentions of {theirs.key}")
                if known := seen.known_forms[a, b]:
                    said["forms"] = (
                        f"{theirs.corpus} marks {known:.0f} of its surface forms too, "
                        f"{seen.shared_forms[a, b] / known:.0%} of them as {theirs.name}"
                    )
        if definitions and self.defined[a] and self.defined[b]:
            cosines["its definition and that"] = self._definitions[a, b]
        return said | {x: f"{x} of {theirs.key} have cosine {c:.2f}" for x, c in cosines.items()}

    def support(self, a: int) -> str:
        if not (count := self.seen.mentions[a]):
            return "it has no mentions, so only its wording counts"
        return f"it has {count:,.0f} mention{'s' * int(count != 1)} to go by"

    def _called(self, a: int, b: int, what: str) -> str:
        label, share = self.labels[b], self.seen.called[a, b]
        return f"{label.corpus}'s classifier calls {share:.0%} of {what} {label.name}"

    @cached_property
    def _tables(self) -> dict[str, Table]:
        trust = self.seen.mentions / (self.seen.mentions + _HALF_TRUSTED_MENTIONS)
        called, forms = np.sqrt(self.seen.called) * trust[:, None], np.sqrt(self.form_share)
        centres = self.seen.centres * np.sqrt(np.outer(trust, trust))
        tables = {
            "across": 1.0,
            "names": self.names,
            "spelling": self.spelling,
            "definitions": self._definitions,
            "centres": centres,
            "called both ways": np.minimum(called, called.T),
            "forms both ways": np.minimum(forms, forms.T),
        }
        directed = {
            "called": called,
            "called and close": called * centres,
            "nearness": self.seen.nearness,
            "forms": forms,
            "share of forms": np.sqrt(self.seen.shared_forms / (self.seen.forms[:, None] + 1)),
            "name to definition": self._name_to_definition,
            "named in name": self._named_in_name,
            "rival by name": self._best_rival(self.names),
            "rival by definition": self._best_rival(self._definitions),
            "rival by centre": self._best_rival(centres),
            "called a rival": self._best_rival(called),
            "joins names": np.array([[joins_names(label.name)] for label in self.labels]),
            "named in definition": self._named_in_definition,
            "names behind the best": self._behind_the_best(self.names),
            "definitions behind the best": self._behind_the_best(self._definitions),
            "centres behind the best": self._behind_the_best(centres),
            "head's name": self._of_heads(self.names),
            "head's centre": self._of_heads(centres),
            "trust": trust[:, None],
            "tightness": (self.seen.tightness * trust)[:, None],
            "is a head": self.under.T.any(axis=1, keepdims=True),
            "has a head": self.under.any(axis=1, keepdims=True),
            "coarse corpus": np.bincount(self.corpus)[self.corpus, None] ** -0.5,
        }
        for name, table in directed.items():
            tables |= {f"{name}, forth": table, f"{name}, back": table.T}
        return {name: np.broadcast_to(table, called.shape) for name, table in tables.items()}

    def _behind_the_best(self, table: Table) -> Table:
        """How far b falls short of the label of its corpus that is most like a."""
        best = [table[:, self.corpus == corpus].max(axis=1) for corpus in np.unique(self.corpus)]
        return table - np.column_stack(best)[:, self.corpus]

    def _best_rival(self, table: Table) -> Table:
        """The highest value between a and a label of b's corpus that is not filed with b.

        A label that matches two such labels is more likely to hold both than to equal either.
        """
        rivals = (self.corpus[:, None] == self.corpus) & ~self.under & ~self.under.T
        np.fill_diagonal(rivals, False)
        return np.column_stack([table[:, row].max(axis=1, initial=0) for row in rivals])

    def _of_heads(self, table: Table) -> Table:
        """The highest value between b and a head above a."""
        return np.array([table[heads].max(axis=0, initial=0) for heads in self.under])


def _shares_used(names: Sequence[str], texts: Sequence[Container[str]]) -> Table:
    """[name, text]: the share of the name's stems that the text holds."""
    stems = map(_stems, names)
    return np.array([[sum(s in x for s in own) / max(len(own), 1) for x in texts] for own in stems])


def _stems(text: str) -> set[str]:
    kept = set(words_of(text).split()) - ENGLISH_STOP_WORDS
    singular = (word[:-3] + "y" if word.endswith("ies") else word.rstrip("s") for word in kept)
    return {word[:_STEM_LENGTH] for word in singular}
