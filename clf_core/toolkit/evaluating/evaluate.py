"""Scoring a model on a corpus, in that corpus's labels."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from clf_core.data.formats.reading import summarise_notes
from clf_core.data.suites.partly_marked import is_partly_marked
from clf_core.data.suites.splits import sentence_hash, shuffled
from clf_core.data.suites.suite import labelled_corpus
from clf_core.method.hierarchy.tree import Label
from clf_core.method.model.model import Model
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, as_written, in_words
from clf_core.support.errors import ClfError
from clf_core.support.progress import progress_bar, say
from clf_core.text.document import Corpus, Document, Note
from clf_core.text.splitter import Splitter
from clf_core.toolkit.evaluating.exact_match import Evaluation, Marked
from clf_core.toolkit.predicting.models import Tagger, for_records
from clf_core.toolkit.predicting.predictor import Record
from clf_core.toolkit.predicting.readout import NO_LABEL
from clf_core.toolkit.suggest.by_model import Sightings, nearest_nodes

_SENTENCES_TO_MAP_BY = 1000


def evaluate(model: Model, corpus: Any, *, labels: str | None = None) -> Evaluation:
    """Exact match on a `Corpus`, or on anything that `read_corpus` reads.

    `labels` names the corpus of the model in whose labels this one is marked. Without it, that is
    found from the labels' names; if there is none, a mapping to the model's types is proposed.
    The sentences that the model has learnt are left out, unless no mention stands in any other.
    """
    if not isinstance(model, Model):
        raise ClfError(f"evaluate takes a model and then a corpus, not a {type(model).__name__}.")
    corpus = _completely_marked(labelled_corpus(corpus))
    notes, mapping = summarise_notes(corpus.notes), dict[str, list[str]]()
    if source := labels or _source_of(model, corpus):
        notes += _notes_on(model, corpus, source, given=bool(labels))
    else:
        model, source, mapping = _with_proposed_mapping(model, corpus)
        notes += _notes_on_mapping(corpus, mapping)
    if not model.finds_spans:
        notes.append("A typer finds no spans, so it is given those of the file.")
    model = for_records(model)
    answer = model.tag_all if isinstance(model, Tagger) else model.predict
    predicted = []
    with progress_bar("evaluating", unit="record", total=len(corpus)) as bar:
        for record in answer(corpus.documents, labels=source) if source else ():
            predicted.append([*_answers(record)])
            bar.update()
    predicted = predicted or [[] for _ in corpus]
    gold = [_gold(*pair) for pair in zip(corpus, predicted, strict=True)]
    whole = Evaluation(corpus.name, corpus.documents, gold, predicted, notes, mapping)
    return _without_learnt(whole, model) if model.learnt else whole


def _without_learnt(whole: Evaluation, model: Model) -> Evaluation:
    learnt = [_learnt_ranges(document, model) for document in whole.documents]

    def outside(by_record: Sequence[Sequence[Marked]]) -> list[list[Marked]]:
        return [
            [span for span in spans if not any(span.start in each for each in ranges)]
            for spans, ranges in zip(by_record, learnt, strict=True)
        ]

    whole = replace(whole, learnt=sum(map(len, learnt)))
    if any(gold := outside(whole.gold)):
        return replace(whole, gold=gold, predicted=outside(whole.predicted))
    say(f"The model was trained on {whole.name}, so this score says nothing of new text.")
    return replace(whole, on_training_data=True)


def _learnt_ranges(document: Document, model: Model) -> list[range]:
    """Of characters. A corpus was learnt by whole records, by paragraphs or by sentences."""
    text, ranges = document.text, list[range]()
    if sentence_hash(text) in model.learnt:
        return [range(len(text))]
    for splitter in dict.fromkeys([model.splitter, Splitter()]):
        end = 0
        for sentence in splitter.sentences(document):
            end = (start := text.index(sentence.text, end)) + len(sentence.text)
            if sentence_hash(sentence.text) in model.learnt and not any(start in r for r in ranges):
                ranges.append(range(start, end))
    return ranges


def _completely_marked(corpus: Corpus) -> Corpus:
    """In any other record, a mention that is rightly found would count as false."""
    kept = tuple(record for record in corpus if not is_partly_marked(record))
    if corpus.documents and not kept:
        raise ClfError(f"no record of {corpus.name} is marked complete, so none can be scored.")
    notes = (Note("partly marked record, left out", corpus.name),) * (len(corpus) - len(kept))
    return replace(corpus, documents=kept, notes=corpus.notes + notes)


def _source_of(model: Model, corpus: Corpus) -> str:
    """A corpus that the user taught and that has most of these labels, or one with just these."""
    tree, wanted = model.hierarchy, corpus.label_counts.keys()
    names = {name: {label.name for label in tree.labels_of(name)} for name in tree.corpora}
    taught = [*model.about.get("taught", ()), *names.keys() & {corpus.name}]
    fitting = [name for name in names if names[name] == wanted]
    fitting += [name for name in taught if len(names[name] & wanted) > len(wanted) / 2]

    def merit(name: str) -> tuple[object, ...]:
        shared = len(names[name] & wanted)
        return name == corpus.name, name in taught, shared, -len(names[name] - wanted)

    return max(reversed(fitting), key=merit, default="")  # of equals, the one taught last


def _notes_on(model: Model, corpus: Corpus, source: str, *, given: bool) -> Iterator[str]:
    known = {label.name for label in model.hierarchy.labels_of(source)}
    if known and known.isdisjoint(corpus.label_counts):
        raise ClfError(
            f"{corpus.name} has none of the labels of {source} ({_listed(known)}). "
            "Leave labels out, and a mapping is proposed."
        )
    if not given and source != corpus.name:
        yield f"{corpus.name} is scored in the labels of {source}, going by their names."
    if unknown := corpus.label_counts.keys() - known:
        yield f"{source} has no label {_listed(unknown)}, so those mentions count as missed."
    if not model.learnt:
        yield "The model has no record of its training sentences, so any in this file are scored."


def _with_proposed_mapping(model: Model, corpus: Corpus) -> tuple[Model, str, dict[str, list[str]]]:
    """The same network with one more corpus in its hierarchy, and that corpus's name."""
    tree, name = model.hierarchy.copy(), corpus.name
    while name in tree.corpora:
        name += "_"
    part = Part(name, _some_sentences(corpus, model))
    labels = [Label(name, label) for label in sorted(corpus.label_counts)]
    sightings = Sightings(model, part, model.encoder.prepare(part.sentences))
    mapping = nearest_nodes(labels, sightings)
    for label in labels:
        if mapping[label.name]:
            tree.map(label, mapping[label.name])
    paths = {label: [*map(tree.path, nodes)] for label, nodes in mapping.items()}
    return Model.of(model, hierarchy=tree), name if name in tree.corpora else "", paths


def _some_sentences(corpus: Corpus, model: Model) -> tuple[Sentence, ...]:
    sentences = [each for document in corpus for each in model.splitter.sentences(document)]
    read = in_words if model.head.unit == "words" else as_written
    order = shuffled([each.text for each in sentences], 0)[:_SENTENCES_TO_MAP_BY]
    return tuple(filter(len, (read(sentences[n]) for n in order)))


def _notes_on_mapping(corpus: Corpus, mapping: dict[str, list[str]]) -> Iterator[str]:
    yield (
        f"The model has not seen the labels of {corpus.name}. This mapping is proposed from their "
        "names and from the file's own mentions, which flatters the scores a little:"
    )
    for label, paths in mapping.items():
        yield f"  {label} = {' + '.join(paths) or 'no type of the model; `clf train` can teach it'}"


def _answers(record: Record) -> Iterator[Marked]:
    for span in record["spans"]:
        if span["type"] != NO_LABEL:
            yield Marked(span["start"], span["end"], span["type"], span["score"])


def _gold(document: Document, predicted: list[Marked]) -> list[Marked]:
    """A mention counts once. Of several most specific labels, any is right."""
    said, spans = {span[:3] for span in predicted}, []
    for start, end, labels in ((m.start, m.end, m.labels) for m in document.mentions):
        finest = [a for a in labels if not any(b.startswith(f"{a}/") for b in labels)]
        label = next((each for each in finest if (start, end, each) in said), finest[0])
        spans.append(Marked(start, end, label))
    return spans


def _listed(names: Collection[str]) -> str:
    return ", ".join(sorted(names)[:12]) + (", ..." if len(names) > 12 else "")
