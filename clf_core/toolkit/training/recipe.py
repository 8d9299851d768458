"""From a run's settings to the parts of a typer or a tagger: its encoder, head and schedule."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import torch

from clf_core.fast.devices import resolve_device
from clf_core.fast.hub import load_pretrained
from clf_core.fast.word_vectors import WordVectors, from_glove, from_pretrained
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.encoders import (
    Encoder,
    FineTunedEncoder,
    FrozenEncoder,
    TransformerEncoder,
    Unit,
)
from clf_core.method.model.heads import Example, Head, TypeHead
from clf_core.method.model.lstms import BiLstm, ContextLstm, Vocabulary
from clf_core.method.model.model import Model
from clf_core.method.model.spans import SpanHead, longest_for
from clf_core.method.text.part import Part
from clf_core.method.training.examples import node_weights, tagging_examples
from clf_core.method.training.parent_prior import with_parent_prior
from clf_core.method.training.schedule import Schedule
from clf_core.support.errors import ClfError, InputError
from clf_core.support.importing import imported, is_own
from clf_core.text.splitter import Splitter
from clf_core.toolkit.settings import Kind, Settings

_FEWEST_WORDS_A_BATCH = 128


class _Steps(NamedTuple):
    epochs: int
    batch_size: int  # as in `Schedule`
    learning_rate: float


_DEFAULTS = {
    ("typer", "frozen"): _Steps(5, 256, 7e-4),
    ("typer", "finetuned"): _Steps(3, 32, 1e-3),
    ("typer", "warm start"): _Steps(1, 64, 3e-4),
    ("typer", "lstm"): _Steps(5, 128, 4e-3),
    ("tagger", "frozen"): _Steps(4, 768, 2e-3),
    ("tagger", "finetuned"): _Steps(3, 512, 1e-3),
    ("tagger", "warm start"): _Steps(1, 768, 5e-4),
    ("tagger", "lstm"): _Steps(6, 512, 3e-3),
}


class Recipe:
    """Every model of one kind gets the same, so that comparing them is fair."""

    def __init__(self, settings: Settings, kind: Kind) -> None:
        self.settings, self.kind = settings, kind

    def model(
        self, hierarchy: Hierarchy, train: Sequence[Part], beta: float = 0.0
    ) -> Callable[[], Model]:
        """For a plan: what makes the untrained model, from values alone."""
        settings, device = self.settings, resolve_device(self.settings.device)
        seed, new_encoder = settings.seed, self._encoder(train)
        splitter = Splitter.for_all(part.splitter for part in train)
        new_head: Callable[[int, Hierarchy], Head]
        width, dropout = settings.hidden_size, settings.dropout
        if self.kind == "typer":
            shapes = settings.encoder != "lstm"  # the paper's LSTMs read the letters themselves
            new_head = partial(TypeHead, hidden_size=width, dropout=dropout, shapes=shapes)
        else:  # half as wide, since it scores a dozen spans for each word
            width, dropout = max(width // 2, 1), dropout / 2
            longest = longest_for(s for part in train for s in part.sentences)
            new_head = partial(SpanHead, hidden_size=width, dropout=dropout, longest=longest)

        def new_model() -> Model:
            torch.manual_seed(seed)
            encoder = new_encoder()
            model = Model(encoder, new_head(encoder.size, hierarchy), hierarchy, beta).to(device)
            model.splitter = splitter
            return model

        return new_model

    def tagging_examples(
        self, candidates: Candidates, parts: Sequence[Part], uncovered: float
    ) -> Callable[[Encoder], list[Example]]:
        """For a plan: what makes a tagger's examples."""
        tree, weigh = candidates.hierarchy, node_weights(candidates)
        balance, prior = self.settings.corpus_balance, self.settings.parent_prior
        return lambda encoder: with_parent_prior(
            tagging_examples(encoder, parts, weigh, tree, uncovered, balance), tree, prior
        )

    def schedule(self, train: Sequence[Part], outputs: int) -> Schedule:
        settings, size = self.settings, self.settings.batch_size
        # A small corpus is repeated, or its own model would barely start.
        fewest = max(25, outputs) if self.kind == "typer" else 40
        if self.kind == "tagger":
            words = sum(len(sentence) for part in train for sentence in part.sentences)
            usual = min(max(words // fewest, _FEWEST_WORDS_A_BATCH), self._defaults.batch_size)
            size = size * words // max(sum(map(len, train)), 1) if size else usual
        return Schedule(
            epochs=self._epochs,
            batch_size=size or self._defaults.batch_size,
            learning_rate=settings.learning_rate or self._defaults.learning_rate,
            pretrained_learning_rate=self._pretrained_rate(),
            fewest_batches=fewest,
            patience=max(3, self._epochs // 2) if self.kind == "typer" else None,
            mixed_precision=settings.mixed_precision,
            seed=settings.seed,
            device=resolve_device(settings.device),
        )

    @cached_property
    def word_vectors(self) -> WordVectors:
        if self.settings.glove:
            return from_glove(self._glove)
        size = 256 if self.kind == "typer" else 128
        return from_pretrained(load_pretrained(self.settings.pretrained), size)

    def _encoder(self, train: Sequence[Part]) -> Callable[[], Encoder]:
        settings = self.settings
        unit: Unit = "spans" if self.kind == "typer" else "words"
        if settings.encoder == "lstm":  # each paper's own
            if unit == "spans":
                return partial(ContextLstm, self.word_vectors, unit)
            words = Vocabulary.of(s for part in train for s in part.sentences)
            return partial(BiLstm, self.word_vectors, words, unit)
        kind = self._encoder_type
        make: Callable[..., Any] = imported(settings.encoder) if is_own(settings.encoder) else kind
        if not issubclass(kind, TransformerEncoder):
            return partial(make, unit)
        ends = unit == "words" or settings.pooling == "ends"
        new = partial(make, load_pretrained(settings.pretrained), unit, ends=ends)
        if not issubclass(kind, FineTunedEncoder):
            return partial(_with, new, mixed_precision=settings.mixed_precision)
        # Text that is seen once is not learnt by heart, and needs no dropout.
        return partial(_with, new, with_dropout=self._epochs > 1)

    @property
    def _encoder_type(self) -> type[Encoder]:
        if not is_own(name := self.settings.encoder):
            return FineTunedEncoder if name == "finetuned" else FrozenEncoder
        own = imported(name).function
        if not (isinstance(own, type) and issubclass(own, Encoder)):
            raise ClfError(f"{name} is no subclass of clf_core's Encoder.")
        return own

    def _pretrained_rate(self) -> float:
        """For an encoder's weights under the name `pretrained`. Wider ones want smaller steps."""
        if self.settings.encoder in ("frozen", "lstm"):  # they have none
            return 0.0
        width = int(load_pretrained(self.settings.pretrained).model.config.hidden_size)
        return self.settings.pretrained_learning_rate or min(2e-4, 0.05 / width)

    @property
    def _defaults(self) -> _Steps:
        encoder = "warm start" if self.settings.starts_warm else self.settings.encoder
        if is_own(encoder):
            encoder = "finetuned" if issubclass(self._encoder_type, FineTunedEncoder) else "frozen"
        return _DEFAULTS[self.kind, encoder]

    @property
    def _epochs(self) -> int:
        own = self.settings.tagger_epochs if self.kind == "tagger" else None
        return own or self.settings.epochs or self._defaults.epochs

    @property
    def _glove(self) -> Path:
        if not (path := Path(self.settings.glove).expanduser()).is_file():
            raise InputError(path, None, "no such file. Set glove to a GloVe text file.")
        return path


def _with(new: Callable[[], Encoder], **attributes: bool) -> Encoder:
    """Not as arguments, which a user's own subclass need not take."""
    vars(encoder := new()).update(attributes)
    return encoder
