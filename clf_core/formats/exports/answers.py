"""A model's answers as the annotation that a corpus format holds."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from clf_core.corpus.document import Document, Extra, Mention, Note
from clf_core.corpus.sentence import Sentence, as_written
from clf_core.corpus.stretches import stretches
from clf_core.corpus.words import Words
from clf_core.formats.origin import shown


def as_annotated(record: Mapping[str, Any], on_note: Callable[[Note], None]) -> Document:
    """Each span has its `type` for a label."""
    mentions = []
    for span in record["spans"]:
        labels = () if span["type"] == "O" else (span["type"],)  # O: `labels` has none for it
        if span["labels"] and tuple(span["labels"]) != labels:
            detail = f"{shown(span['labels'])} by {shown(span['type'])}"
            on_note(Note("given label replaced by the predicted type", "output", None, detail))
        fragments = tuple(map(tuple, span.get("fragments", ())))
        extra = _without(span, "start", "end", "labels", "fragments", "type")
        mentions.append(Mention(span["start"], span["end"], labels, fragments, extra))
    extra = _without(record, "text", "spans", "group")
    return Document(record["text"], tuple(mentions), record.get("group", ""), extra)


def tokenised(document: Document) -> Iterator[Document]:
    """Raw text as CoNLL has it: in sentences, with a space between a word and its comma."""
    whole = as_written(document)
    words = Words(whole.words, list(whole.starts), list(whole.ends))
    waiting = sorted(zip(whole.spans, document.mentions, strict=True), reverse=True)
    ranges = stretches(document.text, words, (span[:2] for span in whole.spans))
    for first, last in ranges or [(0, 0)]:
        sentence, mentions = Sentence.of(words.forms[first:last]), []
        while waiting and waiting[-1][0].start < last:
            span, mention = waiting.pop()
            start, end = sentence.starts[span.start - first], sentence.ends[span.end - 1 - first]
            mentions.append(replace(mention, start=start, end=end))
        yield replace(document, text=sentence.text, mentions=tuple(mentions))


def _without(record: Mapping[str, Any], *keys: str) -> Extra:
    return tuple((key, value) for key, value in record.items() if key not in keys)
