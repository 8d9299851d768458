"""The methods on one corpus: each trained once, scored on the test split, and kept in the cache."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import torch

from clf_core.course.incomplete.lattice import Lattice
from clf_core.course.incomplete.problem import pose
from clf_core.data.suites.split_corpus import SplitCorpus
from clf_core.data.suites.splits import hashes_of
from clf_core.fast.devices import resolve_device
from clf_core.fast.hub import load_pretrained
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.incomplete.methods import (
    SUPPLEMENT,
    MethodTraining,
    Preset,
    Round,
    as_spans,
    fast,
    spans_found,
)
from clf_core.method.incomplete.problem import Problem
from clf_core.method.model.lstms import BiLstm, Vocabulary
from clf_core.method.model.model import Model
from clf_core.method.model.tags import TagHead, tags_of
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence
from clf_core.method.training.plan import Trained
from clf_core.method.training.scoring import SpanScores, score_spans
from clf_core.support.errors import ClfError
from clf_core.support.versioned import Schema
from clf_core.text.document import Document, Mention
from clf_core.text.words import words_of
from clf_core.toolkit.predicting.models import Tagger
from clf_core.toolkit.settings import METHODS, Method, Settings, report_unused
from clf_core.toolkit.training.calibration import calibrate
from clf_core.toolkit.training.recipe import Recipe


class Outcome(Schema):
    """Training took `cpu_seconds` of one thread, and `passes` over the training set."""

    test: SpanScores
    dev: SpanScores
    cpu_seconds: float
    passes: float
    rounds: tuple[Round, ...]


class Study:
    """`Study(corpus, settings).outcome("soft")` trains, or recalls, and scores one method."""

    def __init__(self, corpus: SplitCorpus, settings: Settings) -> None:
        self.corpus, self.settings = corpus, settings
        self._recipe = Recipe(settings, "study")
        self._trained: dict[Method, tuple[Trained, MethodTraining]] = {}
        report_unused(settings, "study")

    def changed(self, **parameters: Any) -> "Study":
        return Study(self.corpus, Settings.parse(self.settings.model_dump() | parameters))

    @cached_property
    def problem(self) -> Problem:
        return pose(self.corpus, self.settings)

    @property
    def methods(self) -> list[Method]:
        """Those of the settings that this corpus allows."""
        barred = "complete" if self.corpus.partial else None
        allowed = [method for method in dict.fromkeys(self.settings.methods) if method != barred]
        if not allowed:
            raise ClfError(
                f"methods is only complete, but {self.corpus.name} is declared partial. "
                "Choose among the other methods."
            )
        return allowed

    @cached_property
    def preset(self) -> Preset:
        if self.settings.incomplete_preset == "supplement":
            return SUPPLEMENT
        return fast(sum(map(len, self.problem.train)))

    def outcome(self, method: Method) -> Outcome:
        trained, training = self._stored(method)

        def scores(sentences: tuple[Sentence, ...]) -> SpanScores:
            found = trained.proposed(Part(self.corpus.name, sentences))
            spans = as_spans(found, trained.model, len(sentences))
            return score_spans((sentence.spans for sentence in sentences), spans)

        return Outcome(
            test=scores(self.problem.test),
            dev=scores(self.problem.dev),
            cpu_seconds=training.cpu_seconds,
            passes=training.passes,
            rounds=tuple(training.rounds),
        )

    def model(self, method: Method) -> Tagger:
        """A tagger like any other: it can be saved, and used by `clf predict`."""
        model = Tagger.of(self._stored(method)[0].model)
        model.about = {"method": method, "corpus": self.corpus.name, "seed": self.settings.seed}
        model.learnt = hashes_of(self.problem.train)
        return model

    def tag(self, method: Method, texts: Iterable[str]) -> list[Document]:
        """Each text, taken as one sentence, with the entities that the method's model finds."""
        texts = list(texts)
        documents = []
        for text, sentence in zip(texts, self.find(method, texts), strict=True):
            _, starts, ends = words_of(text)
            marks = (Mention(starts[s.start], ends[s.end - 1], s.labels) for s in sentence.spans)
            documents.append(Document(text, tuple(marks)))
        return documents

    def find(self, method: Method, texts: Iterable[str]) -> list[Sentence]:
        """As `tag`, but in words."""
        sentences = [Sentence.of(words_of(text).forms) for text in texts]
        found = spans_found(self.model(method), sentences)
        return [replace(s, spans=tuple(own)) for s, own in zip(sentences, found, strict=True)]

    def lattice(self, method: Method, sentence: Sentence) -> Lattice:
        """The sentence under the method's scores, with all of its tags known."""
        model = self.model(method)
        inputs = model.encoder.prepare([sentence])
        [scores] = model.read(lambda vectors, _: model.head(vectors, [sentence]), inputs)
        return Lattice(sentence, tags_of(model.hierarchy), scores.crf, scores.emissions[0])

    @cached_property
    def new_model(self) -> Callable[[], Model]:
        settings, hierarchy = self.settings, self.problem.hierarchy
        frozen = settings.incomplete_encoder == "frozen"
        source = load_pretrained(settings.pretrained) if frozen else self._recipe.word_vectors
        seed, device = settings.seed, resolve_device(settings.device)
        vocabulary = Vocabulary.of(self.problem.train)

        def new_model() -> Model:
            torch.manual_seed(seed)
            encoder = BiLstm(source, vocabulary, "words")
            return Model(encoder, TagHead(encoder.size, hierarchy), hierarchy).to(device)

        return new_model

    def _stored(self, method: Method) -> tuple[Trained, MethodTraining]:
        if method not in METHODS:
            raise ClfError(f"unknown method {method}. The methods are {', '.join(METHODS)}.")
        if method not in self._trained:
            settings, device = self.settings, resolve_device(self.settings.device)
            training = MethodTraining(
                self.problem, self.preset, self.new_model, settings.folds, settings.seed, device
            )
            judgeable = tuple(self.problem.judgeable(self.problem.dev))
            dev = Part(self.corpus.name, judgeable, (None,) * len(self.corpus.covers))
            calibration = partial(_calibrate, dev) if self.problem.dev_complete else None
            with _one_thread():
                self._trained[method] = training.by_method(method, calibration), training
        return self._trained[method]


def _calibrate(dev: Part, model: Model) -> None:
    calibrate(model, Candidates(model.hierarchy), [dev])
    model.calibration = model.calibration._replace(floor=0.0)  # the whole best path counts


@contextmanager
def _one_thread() -> Iterator[None]:
    """The BiLSTM's operations are too small to share: two threads only wait for each other."""
    usual = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(usual)
