"""A tagger as a spaCy pipeline component: `nlp.add_pipe("clf")`.

spaCy imports this module for every pipeline, through an entry point, so the model's code is
imported only when a component is made.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.scorer import get_ner_prf
from spacy.tokens import Doc, SpanGroup
from spacy.training import Example
from spacy.util import filter_spans, minibatch

from clf_core.support.errors import ClfError


@dataclass
class Component:
    """`doc.spans[name]` gets every span, with `attrs["scores"]`, and `doc.ents` a flat choice.

    As with spaCy's own `ner`, tokens that an earlier component has marked or blocked stay so.
    """

    name: str
    labels: tuple[str, ...]
    tag_all: Callable[[list[str]], Iterable[dict[str, Any]]]

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            for doc, record in zip(batch, self.tag_all([doc.text for doc in batch]), strict=True):
                yield self._marked(doc, record["spans"])

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        return get_ner_prf(examples)

    def _marked(self, doc: Doc, found: list[dict[str, Any]]) -> Doc:
        group = SpanGroup(doc, name=self.name, attrs={"scores": []})
        for each in found:
            # spaCy's tokens may be longer than our words, and its spans hold whole tokens.
            span = doc.char_span(each["start"], each["end"], each["type"], alignment_mode="expand")
            if span is not None:
                group.append(span)
                group.attrs["scores"].append(each["score"])
        doc.spans[self.name] = group
        free = [token.ent_iob_ not in ("B", "I") for token in doc]
        new = filter_spans([span for span in group if all(free[span.start : span.end])])
        for span in new:
            free[span.start : span.end] = [False] * len(span)
        outside = [doc[n : n + 1] for n, is_free in enumerate(free) if is_free]
        doc.set_ents(new, outside=outside, default="unmodified")
        return doc


@Language.factory(
    "clf",
    assigns=["doc.ents", "doc.spans", "token.ent_iob", "token.ent_type"],
    default_score_weights={"ents_f": 1.0, "ents_p": 0.0, "ents_r": 0.0, "ents_per_type": None},
)
def make_component(
    nlp: Language,
    name: str,
    model: str | None = None,
    labels: str | list[str] | None = None,
    threshold: float | None = None,
    nested: bool = False,
    fast: bool = False,
    int8: bool | None = None,
    device: str = "auto",
    link: bool = True,
) -> Component:
    from clf_core.toolkit.predicting.models import Tagger, load_model
    from clf_core.toolkit.predicting.readout import Readout

    tagger = load_model(model, device=device, int8=int8, fast=fast)
    if not isinstance(tagger, Tagger):
        raise ClfError(f"{model} is a typer, which cannot find spans. Give a tagger's folder.")
    tag_all = partial(tagger.tag_all, labels=labels, threshold=threshold, nested=nested, link=link)
    readout = Readout(tagger.hierarchy, labels, threshold)  # refuses a bad option now
    return Component(
        name, tuple(readout.names if readout.in_nodes else readout.names[:-1]), tag_all
    )
