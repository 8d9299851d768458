"""What `--to masked --labels person` leaves readable, in whole documents that did not train CLF."""

from functools import cache
from itertools import groupby

from benchmarks.zero_shot import sentences
from clf_core import Document, Mention
from clf_core.data.suites.split_corpus import Split
from clf_core.text.words import word_range, words_of
from clf_core.toolkit.predicting.linking import name_parts
from clf_core.toolkit.predicting.masking import BAR, Masker, lowered_to
from clf_core.toolkit.predicting.models import Tagger
from clf_core.toolkit.predicting.predictor import Predictor

CORPORA = ("conll2003", "masc")


def readable(tagger: Tagger, corpus: str = "conll2003", split: Split = "test") -> float:
    """The per cent of gold person mentions of which any name word is left readable."""
    return rates(tagger, corpus, split)["readable"]


def rates(tagger: Tagger, corpus: str, split: Split = "test", bar: float = BAR) -> dict[str, float]:
    """In per cent. A name word is no title, initial or particle; other words are in no person."""
    documents, masker = whole_documents(corpus, split), Masker(tagger, "person,")
    records = lowered_to(Predictor(tagger, labels="person,"), bar)(d.unmarked() for d in documents)
    persons = left = others = masked_others = 0
    for document, record in zip(documents, records, strict=True):
        words = words_of(document.text)
        masks = (Mention(mask.start, mask.end) for mask in masker.masks(record))
        masked = {n for mask in masks for n in range(*word_range(words, mask))}
        other = {n for n, form in enumerate(words.forms) if form.isalnum()}
        for mention in document.mentions:
            if mention.labels[0].lower() in ("per", "person"):
                own = range(*word_range(words, mention))
                other.difference_update(own)
                persons += 1
                left += bool(name_parts(tuple(words.forms[n] for n in own if n not in masked)))
        others, masked_others = others + len(other), masked_others + len(other & masked)
    return {
        "readable": round(100 * left / persons, 1),
        "other_words_masked": round(100 * masked_others / others, 2),
        "persons": persons,
    }


@cache
def whole_documents(corpus: str, split: Split) -> list[Document]:
    """The sentences of each, as paragraphs."""
    documents = []
    for _, own in groupby(sentences(corpus, split), lambda each: each.group):
        text, mentions = "", list[Mention]()
        for each in own:
            at = len(text)
            mentions += (Mention(at + m.start, at + m.end, m.labels) for m in each.mentions)
            text += f"{each.text}\n\n"
        documents.append(Document(text, tuple(mentions)))
    return documents
