"""The shipped taggers beside spaCy's three English models, on corpora that did not train CLF.

Each system is given raw sentences. A span is right if its words and its kind are a mention's.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from benchmarks._spacy_peer import spacy_recogniser
from clf_core import Document, Mention
from clf_core.data.suites.split_corpus import SPLITS, Split
from clf_core.data.suites.suite import load_corpus
from clf_core.method.text.sentence import trimmed
from clf_core.method.training.scoring import SpanScores
from clf_core.text.words import word_range, words_of
from clf_core.toolkit.predicting.models import Tagger

# From texts to the mentions in each, whose one label is a kind such as "person".
System = Callable[[Sequence[str]], Iterable[Iterable[Mention]]]

NAMES, AMOUNTS = ("person", "organization", "place"), ("date", "money", "percent")
_KIND_OF_LABEL = {
    **dict.fromkeys(("per", "person"), "person"),
    **dict.fromkeys(("org", "organization", "organisation", "corporation", "group"), NAMES[1]),
    **dict.fromkeys(("loc", "location", "gpe", "fac"), "place"),
    **{kind: kind for kind in AMOUNTS},
}
CORPORA = ("conll2003", "masc", "re3d_restricted", "tweetner7")
# MASC has no splits, and a drawn one would move with the splitter. All other documents are dev.
_MASC_TEST = {
    *("114CUL057", "116CUL032", "117CWL008", "117CWL009", "1471-2091-2-9", "3rd_Bush-Kerry"),
    *("20000419_apw_eng-NEW", "20000424_nyt-NEW", "NYTnewswire4", "NYTnewswire7", "PolkMaria"),
    *("RindnerBonnie", "captured_moments"),
}
CASES: Mapping[str, Callable[[str], str]] = {
    "as written": str,
    "lower case": str.lower,
    "capitals": str.upper,
}


def table(system: System) -> dict[str, float]:
    """F1 in percent, by row of the model card."""
    rows = {f"{corpus}, as written": f1(system, corpus) for corpus in CORPORA[1:]}
    rows |= {f"{CORPORA[0]}, {case}": f1(system, CORPORA[0], case=case) for case in CASES}
    onto = sentences("ontonotes5", "test")
    found = list(system([document.text for document in onto]))
    return rows | {
        "ontonotes5, names": _f1(onto, found, NAMES),
        "ontonotes5, amounts": _f1(onto, found, AMOUNTS),
    }


def f1(
    system: System,
    corpus: str = "conll2003",
    split: Split = "test",
    *,
    case: str = "as written",
    kinds: Sequence[str] = NAMES,
    every: int = 1,
) -> float:
    """In percent, on every `every`th sentence."""
    documents = sentences(corpus, split)[::every]
    texts = [_recased(document.text, CASES[case]) for document in documents]
    return _f1(documents, system(texts), kinds)


def mention_of(span: Mapping[str, Any]) -> Mention:
    top = span["type"].removeprefix("value/").partition("/")[0]
    return Mention(span["start"], span["end"], (top,))


def of_model(model: Tagger) -> System:
    return lambda texts: ([*map(mention_of, each["spans"])] for each in model.tag_all(texts))


def of_spacy(size: str = "sm") -> System:
    recogniser = spacy_recogniser(size)

    def system(texts: Sequence[str]) -> Iterable[Iterable[Mention]]:
        by_length = sorted(set(texts), key=len)  # or the transformer reads mostly padding
        found = {
            text: [Mention(each.start_char, each.end_char, (each.label_,)) for each in read.ents]
            for text, read in zip(by_length, recogniser.pipe(by_length), strict=True)
        }
        return map(found.__getitem__, texts)

    return system


@cache
def sentences(corpus: str, split: Split) -> tuple[Document, ...]:
    whole = load_corpus(corpus)
    every = tuple(document for each in SPLITS for document in whole.split(each))
    if corpus == "masc":
        return tuple(each for each in every if (each.group in _MASC_TEST) == (split == "test"))
    # re3d has ten documents, on which nothing was chosen.
    return every if corpus == "re3d_restricted" else whole.split(split)


def _f1(
    documents: Sequence[Document], found: Iterable[Iterable[Mention]], kinds: Sequence[str]
) -> float:
    right = said = wanted = 0
    for document, mentions in zip(documents, found, strict=True):
        gold, own = (
            {*places(document.text, each, kinds)} for each in (document.mentions, mentions)
        )
        right, said, wanted = right + len(gold & own), said + len(own), wanted + len(gold)
    return round(100 * SpanScores(right, said, wanted).f1, 1)


def places(text: str, mentions: Iterable[Mention], kinds: Sequence[str]) -> list[tuple[Any, ...]]:
    """Trimmed as in all scoring, and of a leading currency sign, which OntoNotes leaves out."""
    words, found = words_of(text), []
    for mention in mentions:
        if (kind := _KIND_OF_LABEL.get(mention.labels[0].lower())) in kinds:
            start, end = trimmed(words.forms, *word_range(words, mention))
            found.append((start + (words.forms[start] in "$£€¥"), end, kind))
    return found


def _recased(text: str, change: Callable[[str], str]) -> str:
    """Only ASCII letters, since others may change the offsets."""
    return re.sub("[A-Za-z]+", lambda letters: change(letters[0]), text)
