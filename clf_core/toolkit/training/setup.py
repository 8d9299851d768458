"""What `clf train` starts from: a user's corpora, a model, and their labels' places in its tree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self, cast

import pandas as pd

from clf_core.data.decisions.decision import Decision, decisions_of, node_key
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.data.formats.reading import summarise_notes
from clf_core.data.suites.partly_marked import as_partly_marked, is_partly_marked
from clf_core.data.suites.split_corpus import Split, SplitCorpus, annotated, tagging_part
from clf_core.data.suites.splits import hashes_of
from clf_core.data.suites.suite import (
    Suite,
    are_corrections,
    as_corpus,
    corpora_of,
    corrected,
    is_suite_file,
    labelled_corpus,
    load_suite,
    require_distinct_names,
    sources_in,
    suite_of,
    with_corpora,
)
from clf_core.data.suites.vocabulary import LabelVocabulary, vocabulary_of
from clf_core.method.hierarchy.merging import merge
from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label
from clf_core.method.model.encoders import FineTunedEncoder, FrozenEncoder, TransformerEncoder
from clf_core.method.model.model import Model
from clf_core.method.model.spans import SpanHead
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence
from clf_core.support.errors import ClfError
from clf_core.support.locations import MINILM
from clf_core.support.progress import say
from clf_core.text.document import Corpus
from clf_core.toolkit.predicting.models import load_model
from clf_core.toolkit.settings import unused_by_train
from clf_core.toolkit.suggest.by_model import Sightings
from clf_core.toolkit.suggest.own_labels import OwnLabels
from clf_core.toolkit.suggest.placed_suite import PlacedSuite
from clf_core.toolkit.suggest.suggester import Suggester
from clf_core.toolkit.suggest.suggestion import AUTHOR, SURE, place_automatically, stated_confidence
from clf_core.toolkit.training.distant_supervision import (
    RAW,
    DistantSources,
    OpenText,
    unmarked_repeats,
)

Start = Model | str | Path | None
_SENTENCES_TO_PLACE_BY = 1000
_RARE = 10  # mentions


class TrainingSetup(PlacedSuite):
    """Takes what `train_model` takes. Each member is made when it is first asked for."""

    def __init__(
        self,
        corpora: Any = (),
        start: Start = "shipped",
        *,
        dev: Any = (),
        partial: Any = (),
        raw: Any = (),
        names: Any = (),
        patterns: Any = (),
        **parameters: Any,
    ) -> None:
        super().__init__(**parameters)
        self.sources, self.dev_sources, self._start = sources_in(corpora), sources_in(dev), start
        self._weak = {"partial": partial, "raw": raw, "names": names, "patterns": patterns}
        other_encoder = self.settings.pretrained != MINILM or not self.settings.reads_pretrained
        if start == "shipped" and other_encoder:
            say("The shipped tagger cannot take the encoder asked for, so this starts from none.")
            self._start = "none"
        if not any(map(sources_in, (corpora, partial, names, patterns))):
            raise ClfError(
                "there is nothing to train on. Give a labelled file, or a list of names."
            )

    def __repr__(self) -> str:
        return f"<TrainingSetup for {', '.join(self.suite.corpora)}>"

    def changed(self, **parameters: Any) -> Self:
        """It reads the files and the decisions afresh."""
        return self.on(self.sources, **parameters)

    def on(self, sources: Sequence[Any], **parameters: Any) -> Self:
        """The same training, on other files."""
        given = self.settings.model_dump(exclude_unset=True) | parameters
        return type(self)(sources, self._start, dev=self.dev_sources, **self._weak, **given)

    def deciding(self, decisions: Sequence[Decision]) -> Self:
        """With these in place of the decisions file. What is read or measured already is shared."""
        twin = copy(self)
        for name in ("base_decisions", "decisions", "hierarchy", "candidates"):
            vars(twin).pop(name, None)
        twin.own_decisions = self._about_new_labels(decisions)
        return twin

    @cached_property
    def _read(self) -> list[Corpus]:
        whole = [as_corpus(each) for each in self.sources if not is_suite_file(each)]
        partial = (annotated(as_corpus(each)) for each in sources_in(self._weak["partial"]))
        return whole + [replace(c, documents=tuple(map(as_partly_marked, c))) for c in partial]

    @cached_property
    def distant(self) -> DistantSources:
        names, patterns, raw = (self._weak[kind] for kind in ("names", "patterns", "raw"))
        in_suite = any(map(is_suite_file, self.sources))
        marked = [*map(_whole, self._of_suite_file.corpora.values())] if in_suite else self._read
        return DistantSources(names, patterns, raw, marked)

    @cached_property
    def _of_suite_file(self) -> Suite:
        file, settings = next(filter(is_suite_file, self.sources)), self.settings
        return load_suite(str(file), settings.corpora, settings.split_seed, test=False)

    @cached_property
    def open_texts(self) -> list[OpenText]:
        settings = self.settings
        return self.distant.texts(self.suite, settings.max_train_sentences, settings.split_seed)

    @cached_property
    def suite(self) -> Suite:
        seed, suites = self.settings.split_seed, [*filter(is_suite_file, self.sources)]
        corrections = [record for each in filter(are_corrections, self._read) for record in each]
        train = [labelled_corpus(each) for each in self._read if not are_corrections(each)]
        dev = [*map(labelled_corpus, self.dev_sources)]
        if suites and (train or dev or suites[1:]):
            raise ClfError("a suite file lists all its corpora and their dev files. Give it alone.")
        train += self.distant.corpora
        partial = [each.name for each in train if all(map(is_partly_marked, each))]
        if suites:
            suite = self._of_suite_file
            if train:  # the lists
                lists = suite_of(train, [], seed, partial).corpora
                require_distinct_names(
                    [*self.distant.corpora, *map(_whole, suite.corpora.values())]
                )
                suite = with_corpora(suite, [*suite.corpora.values(), *lists.values()])
        elif train:
            suite = suite_of(train, dev, seed, partial)
        else:
            return suite_of(corpora_of(corrections), dev, seed)
        return corrected(suite, corrections, seed) if corrections else suite

    @property
    def inputs(self) -> list[Path]:
        given = self.sources, self.dev_sources, *map(sources_in, self._weak.values())
        named = (each for own in given for each in own if isinstance(each, str | Path))
        return [*super().inputs, *(Path(each).expanduser() for each in named)]

    @cached_property
    def start(self) -> Model | None:
        return starting_model(self._start, self.settings.device)

    @property
    def start_name(self) -> str:
        return (
            "a given model" if isinstance(self._start, Model) else Path(self._start or "none").name
        )

    @cached_property
    def known(self) -> Hierarchy:
        """The hierarchy before the user's labels."""
        return self.start.hierarchy if self.start else Hierarchy()

    @property
    def taught(self) -> list[str]:
        """The corpora that the starting model was taught by `clf train`."""
        return list(self.start.about.get("taught", ())) if self.start else []

    def sentences(self, corpus: str, split: Split = "train", *, capped: bool = True) -> Part:
        """Mentions keep the edges that the user gave them."""
        settings, whole = self.settings, self.suite.corpora[corpus]
        cap = settings.most_sentences(split, whole.spec.tagger_cap or whole.spec.train_cap)
        part = tagging_part(whole, split, cap * capped, settings.split_seed, trim=False)
        # An earlier corpus of the same name may have had more labels than this one marks.
        own = tuple(label.name for label in whole.labels)
        return replace(part, covers=tuple(own if c is None else c for c in part.covers))

    @cached_property
    def sightings(self) -> dict[str, Sightings]:
        if self.start is None:
            return {}
        seen = {}
        for corpus in self.suite.corpora:
            some = _with_every_label(self.sentences(corpus), self.sentences(corpus, "dev"))
            inputs = self.start.encoder.prepare(some.sentences, keep=True)
            seen[corpus] = Sightings(self.start, some, inputs)
        return seen

    @cached_property
    def suggester(self) -> OwnLabels:
        labels = self.suite.labels
        return OwnLabels(labels, self.sightings, lambda: Suggester.for_run(self), self.taught)

    @cached_property
    def vocabulary(self) -> LabelVocabulary:
        own = vocabulary_of(self.suite.corpora.values(), self.suite.all_names)
        keys = own.keys.union(self.known.labels, map(node_key, self.known.nodes))
        return LabelVocabulary(keys, own.left_out, own.renamed)

    @cached_property
    def base_decisions(self) -> list[Decision]:
        return decisions_of(self.known) if self.start else super().base_decisions

    @cached_property
    def own_decisions(self) -> list[Decision]:
        return self._about_new_labels(super().own_decisions)

    def _about_new_labels(self, decisions: Sequence[Decision]) -> list[Decision]:
        """The starting model's labels and nodes stay where they are."""
        fixed = {*self.known.labels, *map(node_key, self.known.nodes)}
        return [decision for decision in decisions if decision.label not in fixed]

    @cached_property
    def hierarchy(self) -> Hierarchy:
        return merge(self.suite.labels, RecordedExpert(self.decisions), self.known)

    @property
    def new_decisions(self) -> list[Decision]:
        """All that a decisions file needs to give the same hierarchy again."""
        new = {label.key for label in self.suite.labels} - self.known.labels.keys()
        return [d for d in self.decisions if d.label in new or d in self.own_decisions]

    @property
    def placements(self) -> pd.DataFrame:
        """A row for each label: its mentions, its place, why, and whether to check it."""
        rows, decisions = {}, self.new_decisions
        for corpus in self.suite.corpora.values():
            counts = corpus.label_counts() + corpus.label_counts("dev")
            for label in corpus.labels:
                said = [d for d in decisions if d.label == label.key]
                unsure = any(stated_confidence(d) < SURE for d in said if d.by == AUTHOR)
                known = label.key in self.known.labels
                unsaid = "As in the starting model." if known else "It follows from the others."
                why = (said[-1].reason or "Given.") if said else unsaid
                rows[label.key] = counts[label.name], self._place_of(label), unsure, why
        columns = ["mentions", "place", "unsure", "why"]
        return pd.DataFrame.from_dict(rows, orient="index", columns=columns)

    def _place_of(self, label: Label) -> str:
        tree, tops = self.hierarchy, self.hierarchy.mapping[label.key]
        paths = " + ".join(map(tree.path, tops))
        if tree.label_of(tops[0]) != label or tops[0] in self.known:
            return f"= {paths}"
        return f"new at the top: {paths}" if tree.parent(tops[0]) == ROOT else f"new: {paths}"

    def _completed(self, decisions: list[Decision]) -> list[Decision]:
        return place_automatically(self.suite.labels, self.suggester, decisions, self.known)


def _whole(corpus: SplitCorpus) -> Corpus:
    return Corpus(
        corpus.name, tuple(map(as_partly_marked, corpus.train)) if corpus.partial else corpus.train
    )


def _with_every_label(train: Part, dev: Part) -> Part:
    """The first sentences, and beyond them those that show a label which is still rare."""
    counts: Counter[str] = Counter()
    chosen: list[Sentence] = []
    for sentence in (*train.sentences, *dev.sentences):
        labels = [label for span in sentence.spans for label in span.labels]
        if len(chosen) < _SENTENCES_TO_PLACE_BY or any(counts[x] < _RARE for x in labels):
            chosen.append(sentence)
            counts.update(labels)
    return Part(train.corpus, tuple(chosen), train.covers)


def starting_model(start: Model | str | Path | None, device: str) -> Model | None:
    """`start` is a model, its folder, `shipped` or `none`. The result's encoder is frozen."""
    if start is None or start == "none":
        return None
    if isinstance(start, Model):
        model = start
    else:
        model = load_model(None if start == "shipped" else start, device=device)
    if not isinstance(model.head, SpanHead) or not isinstance(model.encoder, TransformerEncoder):
        what = "a tagger of an older or another kind" if model.finds_spans else "a typer"
        raise ClfError(
            f"the starting model is {what}, which cannot learn new labels. Start from a tagger "
            "that `clf train` saved, or from none."
        )
    return with_encoder(model, FrozenEncoder)


def with_encoder(model: Model, kind: type[FrozenEncoder | FineTunedEncoder]) -> Model:
    """The same head over the same transformer, frozen or to be tuned."""
    old = cast(TransformerEncoder, model.encoder)
    encoder = kind(old.transformer, "words")
    encoder.centre, encoder.scale = old.centre.clone(), old.scale.clone()
    if not encoder.centre.any():  # `fit` would take it for untrained, and rescale the head's input
        encoder.centre += 1e-12
    return Model.of(model, encoder=encoder)


def data_notes(setup: TrainingSetup) -> Iterator[str]:
    """How much is trained on, and all that was repaired or left out on the way."""
    for name in setup.suite.corpora:
        if name not in setup.distant.lists:
            yield from (f"{name}: {note}" for note in _notes_on(setup, name))
    yield from setup.distant.notes.lines()
    for part in (text.part for text in setup.open_texts if text.part.corpus == RAW):
        yield f"raw text: {len(part.sentences):,} different sentences with {len(part):,} matches"
        if not len(part):
            yield "with no list of names, the raw text is only searched for new names."
    kind = {"has_start": setup.start is not None, "has_suite": setup.suite.file is not None}
    if unread := unused_by_train(setup.settings, **kind, is_partial=bool(setup.open_texts)):
        yield f"Without effect on this training: {', '.join(unread)}."


def placement_lines(setup: TrainingSetup) -> Iterator[str]:
    table = setup.placements
    labels, places = (max(map(len, column)) for column in (table.index, table["place"]))
    yield "Places in the hierarchy (? marks a low confidence):"
    for key, mentions, place, unsure, _ in table.itertuples():
        count = f"{mentions:,} mention{'s' * (mentions != 1)}"
        yield f"{'?' if unsure else ' '} {key:{labels}}  {place:{places}}  {count}"


def _notes_on(setup: TrainingSetup, name: str) -> Iterator[str]:
    corpus, train = setup.suite.corpora[name], setup.sentences(name)
    held = f"{len(corpus.dev):,} {'given' if corpus.spec.dev else 'held out'} for dev"
    yield f"{len(train.sentences):,} training sentences with {len(train):,} mentions, and {held}"
    if setup.start and (learnt := len(setup.start.learnt & hashes_of(corpus.test or corpus.dev))):
        yield f"the starting model has learnt {learnt:,} held-out sentences, so they are not scored"
    partly = sum(corpus.covers[sentence.file] == () for sentence in train.sentences)
    if train.removed or 0 < partly < len(train.sentences):
        yield f"{partly:,} of them are partly marked, with {len(train.removed):,} removed spans"
    if not corpus.partial and (share := unmarked_repeats(corpus)):
        yield (
            f"it looks partly marked: a marked name is left unmarked in {share:.0%} of its other "
            "places, and each teaches the model to miss it. If so, give the file with --partial"
        )
    yield from summarise_notes(corpus.notes)
    for what, count in corpus.dropped.items():
        yield f"dropped {count:,} {what}"
    if corpus.leaked:
        yield f"dropped {corpus.leaked:,} training sentences that stand in a dev or test split"
    if left := len(corpus.train) - len(train.sentences):
        yield f"dropped {left:,} training sentences that are past the cap or have no word"
    if corpus.splitter.paragraphs:
        yield "mentions run over the ends of lines or sentences, so whole paragraphs are read"
    if name in setup.known.corpora:
        yield "the starting model has a corpus of this name, so this is taken for more of it"
