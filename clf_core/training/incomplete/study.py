"""The methods on one corpus: each trained once, scored on the test split, and kept in the cache."""

import shutil
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from torch import Tensor

from clf_core.corpus.document import Document, Mention
from clf_core.evaluation.spans import SpanScores, score_spans
from clf_core.models.pretrained import load_pretrained
from clf_core.models.tagging.bilstm import BiLstmCrf
from clf_core.models.tagging.encoders import cached_contextual_features, word_features
from clf_core.models.tagging.lattice import Lattice
from clf_core.models.tagging.sentences import Sentence, to_sentence, token_offsets
from clf_core.models.weights import load_tensors, resolve_device, save_tensors
from clf_core.models.word_vectors import from_glove, from_pretrained
from clf_core.settings import Settings
from clf_core.settings.incomplete import METHODS, Method
from clf_core.suites.split_corpus import SplitCorpus
from clf_core.support.cache import cached
from clf_core.support.errors import ClfError, InputError
from clf_core.support.locations import cache_folder
from clf_core.support.storage import file_sha256, fingerprint, write_text
from clf_core.support.versioned import Schema, read_json_as
from clf_core.training.incomplete import recipes
from clf_core.training.incomplete.cross_fitting import Round
from clf_core.training.incomplete.methods import train_method
from clf_core.training.incomplete.problem import Problem, pose
from clf_core.training.incomplete.trainer import Encoder, Trainer

REVISION = 1  # part of the cache key: raise it when a change to the code changes what is learnt
_REMEDY = "Delete its folder from the cache."


class Outcome(Schema):
    """Training took `cpu_seconds` of one thread, and `passes` over the training set."""

    version: int = 1
    test: SpanScores
    dev: SpanScores
    cpu_seconds: float
    passes: float
    rounds: tuple[Round, ...]


class Study:
    """`Study(corpus, settings).outcome("soft")` trains, or recalls, and scores one method."""

    def __init__(self, corpus: SplitCorpus, settings: Settings) -> None:
        self.corpus, self.settings = corpus, settings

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
    def recipe(self) -> recipes.Recipe:
        if self.settings.incomplete_preset == "supplement":
            return recipes.SUPPLEMENT
        return recipes.fast(sum(len(sentence.tokens) for sentence in self.problem.train))

    def outcome(self, method: Method) -> Outcome:
        return self._stored(method)[0]

    def model(self, method: Method) -> BiLstmCrf:
        model = self._reader.new_model()
        model.load_state_dict(self._stored(method)[1])
        return model.eval()

    def tag(self, method: Method, texts: Iterable[str]) -> list[Document]:
        """Each text, taken as one sentence, with the entities that the method's model finds."""
        texts = list(texts)
        documents = []
        for text, sentence in zip(texts, self.find(method, texts), strict=True):
            at = token_offsets(text, self.problem.tokenised)
            marks = (Mention(at[s.start][0], at[s.end - 1][1], (s.label,)) for s in sentence.spans)
            documents.append(Document(text, tuple(marks)))
        return documents

    def find(self, method: Method, texts: Iterable[str]) -> list[Sentence]:
        """As `tag`, but in tokens."""
        sentences = [to_sentence(Document(text), self.problem.tokenised) for text in texts]
        worded = [sentence for sentence in sentences if sentence.tokens]
        found = iter(self.model(method).find_spans(self._reader.encode(worded)) if worded else ())
        return [Sentence(s.tokens, tuple(next(found))) if s.tokens else s for s in sentences]

    def lattice(self, method: Method, sentence: Sentence) -> Lattice:
        """The sentence under the method's scores, with all of its tags known."""
        model = self.model(method)
        ((_, _, emissions),) = model.read(self._reader.encode([sentence]), [0])
        return Lattice(sentence, model.tag_set, model.crf, emissions[0])

    def trainer(self, scratch: Path | None = None) -> Trainer:
        seed, device = self.settings.seed, resolve_device(self.settings.device)
        return Trainer(
            self.problem, self._encoder[0], self.recipe, seed=seed, device=device, scratch=scratch
        )

    def _stored(self, method: Method) -> tuple[Outcome, dict[str, Tensor]]:
        if method not in METHODS:
            raise ClfError(f"unknown method {method}. The methods are {', '.join(METHODS)}.")
        key = self._key(method)
        scratch = cache_folder() / "incomplete" / f"{key}.unfinished"
        stored = cached("incomplete", key, partial(self._train, method, scratch), _read)
        shutil.rmtree(scratch, ignore_errors=True)
        return stored

    def _train(self, method: Method, scratch: Path, folder: Path) -> None:
        trainer, test = self.trainer(scratch), self.problem.test
        folds, penalty = self.settings.folds, self.settings.entity_ratio_penalty
        model, rounds = train_method(method, trainer, folds, penalty)
        outcome = Outcome(
            test=score_spans((s.spans for s in test), model.find_spans(trainer.encode(test))),
            dev=trainer.dev_scores(model),
            cpu_seconds=trainer.cpu_seconds,
            passes=trainer.passes,
            rounds=tuple(rounds),
        )
        write_text(folder / "outcome.json", outcome.model_dump_json(indent=1))
        save_tensors(folder / "weights.safetensors", model.state_dict())

    def _key(self, method: Method) -> str:
        problem, settings = self.problem, self.settings
        ratio = problem.entity_ratio, settings.entity_ratio_penalty
        own = {"hard": settings.folds, "soft": settings.folds, "entity_ratio": ratio}
        return fingerprint(
            REVISION,
            method,
            own.get(method),
            self._digests["complete" if method == "complete" else "marked"],
            asdict(self.recipe),
            self._encoder[1],
            settings.seed,
        )

    @cached_property
    def _digests(self) -> dict[str, str]:
        """Of the data. That of `complete` leaves out the removal, so one model serves every rho."""
        problem = self.problem

        def digest(sentences: Sequence[Sentence]) -> str:
            return fingerprint([(sentence.tokens, sentence.spans) for sentence in sentences])

        splits = (problem.complete or (), problem.dev, problem.test)
        shared = fingerprint([*map(digest, splits)], problem.dev_complete)
        return {"complete": shared, "marked": fingerprint(shared, digest(problem.train))}

    @cached_property
    def _encoder(self) -> tuple[Encoder, str]:
        """With an identity that changes when its vectors do."""
        settings = self.settings
        if settings.incomplete_encoder == "frozen":
            pretrained = load_pretrained(settings.pretrained)
            pretrained.model.to(resolve_device(settings.device))
            return partial(cached_contextual_features, pretrained), f"frozen {pretrained.identity}"
        if settings.glove:
            path = Path(settings.glove).expanduser()
            if not path.is_file():
                raise InputError(path, None, "no such file. Set glove to a GloVe text file.")
            vectors, identity = cache(partial(from_glove, path)), file_sha256(path)
        else:
            pretrained = load_pretrained(settings.pretrained)
            vectors, identity = cache(partial(from_pretrained, pretrained)), pretrained.identity
        return lambda sentences: word_features(vectors(), sentences), identity

    @cached_property
    def _reader(self) -> Trainer:
        return self.trainer()


def _read(folder: Path) -> tuple[Outcome, dict[str, Tensor]]:
    outcome = read_json_as(Outcome, folder / "outcome.json", _REMEDY)
    return outcome, load_tensors(folder / "weights.safetensors", _REMEDY)
