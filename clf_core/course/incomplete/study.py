"""The methods on one corpus: each trained once, scored on the test split, and kept in the cache."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, NamedTuple

import torch

from clf_core.course.incomplete.lattice import Lattice
from clf_core.course.incomplete.problem import entity_share, fast, pose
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
    span_scores,
    spans_found,
)
from clf_core.method.incomplete.problem import Problem
from clf_core.method.model.lstms import BiLstm, Vocabulary
from clf_core.method.model.model import Model
from clf_core.method.model.tags import TagHead, tags_of
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence
from clf_core.method.training.plan import Trained
from clf_core.method.training.scoring import SpanScores
from clf_core.support.errors import ClfError
from clf_core.text.document import Document, Mention
from clf_core.text.words import words_of
from clf_core.toolkit.predicting.models import Tagger
from clf_core.toolkit.settings import METHODS, Method, Settings, report_unused
from clf_core.toolkit.training.calibration import calibrate
from clf_core.toolkit.training.recipe import Recipe


class Outcome(NamedTuple):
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
        self._trained: dict[Method, tuple[Trained, Outcome]] = {}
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
        settings, words = self.settings, sum(map(len, self.problem.train))
        preset = SUPPLEMENT if settings.incomplete_preset == "supplement" else fast(words)
        own = replace(preset.schedule, seed=settings.seed, device=resolve_device(settings.device))
        return replace(preset, schedule=own)

    @property
    def hidden_share(self) -> float | None:
        """The share of unknown words that lie in a removed entity, where that can be told."""
        if self.problem.complete is None:
            return None
        marked = entity_share(self.problem.train)
        return (entity_share(self.problem.complete) - marked) / (1 - marked) if marked < 1 else 0.0

    def outcome(self, method: Method) -> Outcome:
        return self._stored(method)[1]

    def model(self, method: Method) -> Tagger:
        """A tagger like any other: it can be saved, and used by `clf predict`."""
        model = Tagger.of(self._stored(method)[0].model)
        model.about = {"method": method, "corpus": self.corpus.name, "seed": self.settings.seed}
        model.learnt = hashes_of(self.problem.train)
        return model

    def tag(self, method: Method, texts: Iterable[str]) -> list[Document]:
        """Each text, taken as one sentence, with the entities that the method's model finds."""
        documents = []
        for text, sentence in zip(texts := list(texts), self._found(method, texts), strict=True):
            _, starts, ends = words_of(text)
            marks = (Mention(starts[s.start], ends[s.end - 1], s.labels) for s in sentence.spans)
            documents.append(Document(text, tuple(marks)))
        return documents

    def lattice(self, method: Method, text: str = "") -> Lattice:
        """A test sentence under the method's scores, or else `text` as its model tags it."""
        model, test = self.model(method), self._judgeable(self.problem.test)
        sentence = self._found(method, [text])[0] if text else max(test, key=_worth_drawing)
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

    def _found(self, method: Method, texts: Iterable[str]) -> list[Sentence]:
        sentences = [Sentence.of(words_of(text).forms) for text in texts]
        found = self.model(method).find(sentences)
        spans = spans_found(found, self.problem.hierarchy, len(sentences))
        return [replace(s, spans=tuple(own)) for s, own in zip(sentences, spans, strict=True)]

    def _judgeable(self, sentences: Iterable[Sentence]) -> tuple[Sentence, ...]:
        """Without the spans whose label training never saw."""
        known = {(label.name,) for label in self.problem.hierarchy.labels.values()}
        return tuple(
            replace(s, spans=tuple(x for x in s.spans if x.labels in known)) for s in sentences
        )

    def _stored(self, method: Method) -> tuple[Trained, Outcome]:
        if method not in METHODS:
            raise ClfError(f"unknown method {method}. The methods are {', '.join(METHODS)}.")
        if method not in self._trained:
            problem, dev = self.problem, self._judgeable(self.problem.dev)
            training = MethodTraining(problem, self.preset, self.new_model, self.settings.folds)
            part = Part(problem.name, dev, (None,) * len(self.corpus.covers))
            calibration = partial(_calibrate, part) if problem.dev_complete else None
            with _one_thread():
                trained = training.by_method(method, calibration)
            on_test, on_dev = (
                span_scores(trained.proposed(Part(problem.name, gold)), problem.hierarchy, gold)
                for gold in (problem.test, problem.dev)
            )
            cost = training.cpu_seconds, training.passes
            self._trained[method] = trained, Outcome(on_test, on_dev, *cost, training.rounds)
        return self._trained[method]


def _worth_drawing(sentence: Sentence) -> tuple[bool, int, bool, int]:
    """If possible it is short, with several entities and a long one."""
    has_long = any(span.end - span.start > 1 for span in sentence.spans)
    return len(sentence) <= 14, min(len(sentence.spans), 3), has_long, -abs(len(sentence) - 10)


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
