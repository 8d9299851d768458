"""What the shipped tagger is trained on: passes over the corpora, in one convention.

In a pass, a span's labels are keys such as `bc5cdr:Chemical`, so that it can move between corpora.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice

import numpy as np

from clf_core.data.suites.split_corpus import Split, tagging_part
from clf_core.data.suites.suite import Suite
from clf_core.method.hierarchy.candidates import Candidates, Floats, membership
from clf_core.method.hierarchy.tree import ROOT, corpus_of, label_key
from clf_core.method.model.encoders import Encoder
from clf_core.method.model.heads import Example
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span
from clf_core.method.training.examples import tagging_examples
from tools.tagger.convention import Convention
from tools.tagger.hierarchy import shipped_hierarchy
from tools.tagger.variation import Words, swapped, titled

# In each pass. A corpus with fewer sentences is repeated, and varied anew each time.
SENTENCES = {
    **{"everyday": 28_000, "wiki": 2_000, "fewnerd": 27_000, "bc5cdr": 5_000, "jnlpba": 7_000},
    **{"wikigold": 3_400, "wnut17": 4_000, "ncbi_disease": 4_000, "redocred": 8_000},
    **{"uner_ewt": 5_000, "uner_pud": 2_000, "btc": 3_000, "fin": 900, "gum": 3_000},
    **{"litbank": 1_500, "re3d": 600, "grobid_ner": 1_100, "grobid_quantities": 800},
    **{"wikiwars": 1_000, "multiconer2": 7_000, "anem": 2_400},
}
MOVED_SENTENCES, RAW_SENTENCES = 9_000, 8_000
# Most text here leaves most types unmarked, so an uncovered mention must cost next to nothing.
UNCOVERED_WEIGHT = 0.98
# Everyday text may hold these unmarked. It rules out all else, such as a protein or a job title.
_UNMARKED_EVERY_DAY = ("chemical", "living_thing", "law", "award", "medical_treatment", "god")
# Nothing says what the people and goods of everyday text are, so a finer guess has a penalty.
_GUESSED, _GUESS_WEIGHT = ("everyday:person", "everyday:product"), 0.4
# Where the names come from that are swapped into everyday sentences, beside their own.
_MORE_NAMES = {
    "person": ("redocred:PER", "fewnerd:person_athlete", "fewnerd:person_politician"),
    "organization": (
        "fewnerd:organization_other",
        "fewnerd:organization_government/governmentagency",
    ),
    "company": ("fewnerd:organization_company",),
    "team": ("fewnerd:organization_sportsteam",),
    "work": ("fewnerd:art_film", "fewnerd:art_music", "fewnerd:art_writtenart"),
    "drug": ("multiconer2:Medication/Vaccine",),
    "condition": ("bc5cdr:Disease",),
    **dict.fromkeys(("city", "country", "nationality", "money", "percent", "band"), ()),
}
_SWAPPED_EVERY_DAY, _SWAPPED_ELSEWHERE = 0.5, 0.2
_NAMED = ("person", "organization", "location")  # the top types that are swapped in any corpus
_TERMS = ("substance", "medical_condition", "biological_entity")


class TrainingData:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.hierarchy, self._taught = shipped_hierarchy(suite.labels)
        self.candidates = Candidates(self.hierarchy)
        self._whole = {n: tagging_part(c, "train", trim=False) for n, c in suite.corpora.items()}
        cased = (part for name, part in self._whole.items() if name != "multiconer2")
        self.convention = Convention(self.hierarchy, (s for part in cased for s in part.sentences))
        self.conformed = {name: self._conformed(part) for name, part in self._whole.items()}

    def held_out(self, corpus: str, split: Split, cap: int = 0, *, as_it_is: bool = False) -> Part:
        """In the corpus's own labels, less those that the hierarchy lacks."""
        part = tagging_part(self.suite.corpora[corpus], split, cap, trim=False)
        part = part if as_it_is else self.convention.applied(part)
        known = self.hierarchy.labels
        return _relabelled(part, lambda name: name if label_key(corpus, name) in known else None)

    def one_pass(self, seed: int) -> list[Part]:
        chance = random.Random(seed)
        parts = [self._drawn(part, chance) for part in self.conformed.values()]
        hosts = Counter(chance.choices([*SENTENCES], [*SENTENCES.values()], k=MOVED_SENTENCES))
        moved = [self._with_moved(self.conformed[n], count, chance) for n, count in hosts.items()]
        return [*parts, *moved]

    def raw_text(self, seed: int) -> Part:
        """Sentences that the convention could not settle, without their marks."""
        some = random.Random(seed).sample(self._unsettled, min(RAW_SENTENCES, len(self._unsettled)))
        return Part("raw", tuple(replace(each, spans=(), file=0) for each in some), ((),))

    def examples(self, encoder: Encoder, parts: list[Part]) -> list[Example]:
        return tagging_examples(encoder, parts, self._weights, self.hierarchy, UNCOVERED_WEIGHT)

    def top_of(self, span: Span) -> str:
        node = self.hierarchy.mapping[span.labels[0]][0]
        return self.hierarchy.path(node).partition("/")[0]

    def _conformed(self, whole: Part) -> Part:
        tree, corpus = self.hierarchy, whole.corpus
        part = self.convention.applied(whole)
        part = _relabelled(part, lambda name: self._taught.get(label_key(corpus, name)))
        own = tuple(label.name for label in tree.labels_of(corpus))
        if corpus == "everyday":
            unmarked = {node for top in _UNMARKED_EVERY_DAY for node in tree.subtree(top)}
            own += tuple(n for n in tree.nodes if unmarked.isdisjoint(tree.subtree(n)))
        # Contacts are left to the rules, so no text that covers anything allows them.
        covers = (each if each == () else (*(each or own), "contact") for each in part.covers)
        return replace(part, covers=tuple(covers))

    def _drawn(self, part: Part, chance: random.Random) -> Part:
        order = chance.sample(part.sentences, len(part.sentences))
        share = _SWAPPED_EVERY_DAY if part.corpus == "everyday" else _SWAPPED_ELSEWHERE
        some = (swapped(s, self._names, share, chance) for s in cycle(order))
        varied = (
            titled(each, lambda span: self._tops[span.labels] == "person", chance) for each in some
        )
        return replace(part, sentences=tuple(islice(varied, SENTENCES[part.corpus])))

    def _with_moved(self, host: Part, count: int, chance: random.Random) -> Part:
        """Each sentence has a telling name of another corpus in the place of a mention."""
        sentences = []
        for sentence in chance.choices([s for s in host.sentences if s.spans], k=count):
            number = chance.randrange(len(sentence.spans))
            name, labels = chance.choice(chance.choice(self._telling_names))
            old = sentence.spans[number].labels
            moved = sentence.with_name(number, name)
            if (
                moved is not sentence
                and self._tops[old] != "value"
                and corpus_of(labels[0]) != host.corpus
            ):
                spans = [*moved.spans]
                spans[number] = spans[number]._replace(labels=labels)
                sentences.append(replace(moved, spans=tuple(spans)))
        return replace(host, sentences=tuple(sentences))

    def _weights(self, _corpus: str, keys: tuple[str, ...]) -> Floats:
        tree = self.hierarchy
        finest = [a for a in keys if not any(tree.covered(b) < tree.covered(a) for b in keys)]
        sets = (self.candidates.narrowed(corpus_of(key), [tree.labels[key].name]) for key in finest)
        weights = membership(tree.nodes, sets).max(0)
        if keys[0] in _GUESSED:
            is_finer = np.array([tree.parent(node) != ROOT for node in tree.nodes])
            return np.where(is_finer, _GUESS_WEIGHT * weights, weights)
        return weights

    def _mentions(self) -> Iterator[tuple[Words, tuple[str, ...]]]:
        for part in self.conformed.values():
            surfaces = (tuple(surface.split()) for surface in part.surfaces)
            yield from zip(surfaces, part.labels, strict=True)

    @cached_property
    def _tops(self) -> dict[tuple[str, ...], str]:
        every = {labels for _, labels in self._mentions()}
        return {labels: self.top_of(Span(0, 1, labels)) for labels in every}

    @cached_property
    def _names(self) -> dict[tuple[str, ...], list[Words]]:
        """By a span's labels. Everyday text gets as many from elsewhere as its own twice over."""
        seen: defaultdict[tuple[str, ...], dict[Words, None]] = defaultdict(dict)
        for name, labels in self._mentions():
            if not "".join(name).isupper() or self._tops[labels] != "person":
                seen[labels][name] = None
        named = (key for key in seen if self._tops[key] in _NAMED)
        names = {key: [*seen[key]] for key in named if corpus_of(key[0]) != "everyday"}
        chance, countries = random.Random(0), seen["everyday:country",]
        for label, keys in _MORE_NAMES.items():
            own = [*seen[key := (f"everyday:{label}",)]]
            # Few-NERD calls a national side a team.
            others = [name for each in keys for name in seen[each,] if name not in countries]
            others = [
                name for name in others if len(name) <= 3 or label in ("organization", "work")
            ]
            if own:
                names[key] = own + chance.sample(others, min(len(others), 2 * len(own)))
        return names

    @cached_property
    def _telling_names(self) -> list[list[tuple[Words, tuple[str, ...]]]]:
        """By top type, those that show it without their sentence: no bare rare name does."""
        tops: defaultdict[Words, Counter[str]] = defaultdict(Counter)
        for name, labels in self._mentions():
            tops[name][self._tops[labels]] += 1
        telling = defaultdict(list)
        for name, labels in dict.fromkeys(self._mentions()):
            top, counts = self._tops[labels], tops[name]
            is_term = top in _TERMS and len("".join(name)) > 5
            is_name = name[0][0].isupper() and (len(name) > 1 or counts.total() >= 4)
            if top != "value" and counts[top] > 0.9 * counts.total() and (is_term or is_name):
                telling[top].append((name, labels))
        return [names for top, names in telling.items() for _ in range(1 + 2 * (top in _NAMED))]

    @cached_property
    def _unsettled(self) -> list[Sentence]:
        kept = {each.text for part in self.conformed.values() for each in part.sentences}
        every = (each for part in self._whole.values() for each in part.sentences)
        return [each for each in every if each.text not in kept and "@" not in each.text]


def _relabelled(part: Part, new_name: Callable[[str], str | None]) -> Part:
    """A span whose labels all become None goes."""

    def relabelled(sentence: Sentence) -> Sentence:
        spans = (
            span._replace(labels=tuple(dict.fromkeys(filter(None, map(new_name, span.labels)))))
            for span in sentence.spans
        )
        return replace(sentence, spans=tuple(span for span in spans if span.labels))

    return replace(part, sentences=tuple(map(relabelled, part.sentences)))
