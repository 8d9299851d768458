"""Exact-match scores of taggers that were taught a corpus's labels."""

from collections.abc import Sequence
from functools import partial

from clf_core import Corpus, Document, evaluate
from clf_core.data.suites.splits import shuffled
from clf_core.toolkit.predicting.models import Tagger


def some(documents: Sequence[Document], count: int, seed: int) -> tuple[Document, ...]:
    distinct = {document.text: document for document in documents}
    texts = list(distinct)
    return tuple(distinct[texts[number]] for number in shuffled(texts, seed)[:count])


def caching(model: Tagger) -> Tagger:
    """Every run reads the same test sentences through one of two frozen encoders."""
    model.encoder.prepare = partial(model.encoder.prepare, keep=True)  # type: ignore[method-assign]
    return model


def scores(model: Tagger, test: Sequence[Document], labels: str) -> dict[str, float]:
    result = evaluate(caching(model), Corpus(labels, tuple(test)), labels=labels)
    return {"precision": result.precision, "recall": result.recall, "f1": result.f1}
