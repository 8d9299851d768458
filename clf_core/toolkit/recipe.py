"""From a run's settings to the parts of a typer or a tagger: its encoder, head and schedule."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import torch

from clf_core.fast.devices import resolve_device
from clf_core.fast.hub import load_pretrained
from clf_core.fast.transformer import Transformer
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
from clf_core.method.model.lstms import (
    BiLstm,
    ContextLstm,
    Vocabulary,
    WordVectors,
    from_glove,
    from_pretrained,
)
from clf_core.method.model.model import Model
from clf_core.method.model.spans import SpanHead, longest_for
from clf_core.method.text.part import Part
from clf_core.method.text.segmentation import Splitter
from clf_core.method.training.checkpoint import Schedule
from clf_core.method.training.examples import node_weights, tagging_examples
from clf_core.method.training.parent_prior import with_parent_prior
from clf_core.support.cache import cache_key
from clf_core.support.errors import ClfError, InputError
from clf_core.support.importing import imported, is_own, source_hash
from clf_core.support.storage import file_sha256
from clf_core.toolkit.settings import Kind, Settings, applying

_FEWEST_WORDS_A_BATCH = 128


class _Steps(NamedTuple):
    epochs: int
    batch_size: int  # as in `Schedule`
    learning_rate: float


_DEFAULTS = {
    ("typer", "frozen"): _Steps(5, 256, 7e-4),
    ("typer", "finetuned"): _Steps(3, 32, 1e-3),
    ("typer", "warm start"): _Steps(1, 64, 3e-4),
    ("typer", "lstm"): _Steps(3, 128, 6e-3),
    ("tagger", "frozen"): _Steps(4, 768, 2e-3),
    ("tagger", "finetuned"): _Steps(3, 512, 1e-3),
    ("tagger", "warm start"): _Steps(1, 768, 5e-4),
    ("tagger", "lstm"): _Steps(6, 512, 3e-3),
}


class Recipe:
    """Every model of one kind gets the same, so that comparing them is fair."""

    def __init__(self, settings: Settings, kind: Kind) -> None:
        self.settings, self.kind = settings, kind

    def key(self, module: str, *data: object) -> str:
        """For a model that `module` trains on `data` by this recipe."""
        used = applying(self.settings, self.kind)
        # What a name or a path stands for counts, and not how it is spelt.
        if used.pop("pretrained", None):
            used["weights"] = load_pretrained(self.settings.pretrained).identity
        if used.pop("glove", None):
            used["vectors"] = self._glove_sha256
        used.pop("loss", None)  # it only picks a model
        if is_own(self.settings.encoder):
            used["source"] = source_hash(self.settings.encoder)
        return cache_key(module, used | {"device": resolve_device(self.settings.device)}, data)

    def new_model(
        self, hierarchy: Hierarchy, train: Sequence[Part], start: Model | None = None
    ) -> Model:
        """With the head of `start`, a frozen model, if that is given."""
        settings = self.settings
        lstm = settings.encoder == "lstm"
        source = self.word_vectors if lstm else load_pretrained(settings.pretrained)
        torch.manual_seed(settings.seed)  # after loading, which draws random numbers
        encoder = self._new_encoder(source, train)
        if self.kind == "typer":
            # The paper's LSTMs read the mention's letters themselves.
            sizes = settings.hidden_size, settings.dropout
            head: Head = TypeHead(encoder.size, hierarchy, *sizes, shapes=not lstm)
        else:  # half as wide, since it scores a dozen spans for each word
            width = max(settings.hidden_size // 2, 1)
            longest = longest_for(s for part in train for s in part.sentences)
            head = SpanHead(encoder.size, hierarchy, width, settings.dropout / 2, longest)
        model = Model(encoder, head, hierarchy).to(resolve_device(settings.device))
        model.splitter = Splitter.for_all(part.splitter for part in train)
        if start:
            model.load_state_dict(start.state_dict(), strict=False)
        return model

    def tagging_examples(
        self, encoder: Encoder, candidates: Candidates, parts: Sequence[Part], uncovered: float
    ) -> list[Example]:
        settings, tree = self.settings, candidates.hierarchy
        weigh = node_weights(candidates, narrow=settings.narrow_labels)
        examples = tagging_examples(encoder, parts, weigh, tree, uncovered, settings.corpus_balance)
        return with_parent_prior(examples, tree, settings.parent_prior)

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

    def seen_of(self, hierarchy: Hierarchy) -> object:
        """All that a model sees of the hierarchy, for its key."""
        return [*map(hierarchy.path, hierarchy.nodes)], list(hierarchy.mapping.items())

    @cached_property
    def word_vectors(self) -> WordVectors:
        if self.settings.glove:
            return from_glove(self._glove)
        return from_pretrained(load_pretrained(self.settings.pretrained))

    def _new_encoder(self, source: WordVectors | Transformer, train: Sequence[Part]) -> Encoder:
        settings, ends = self.settings, self.settings.pooling == "ends"
        unit: Unit = "spans" if self.kind == "typer" else "words"
        if isinstance(source, WordVectors):  # each paper's own LSTMs
            if unit == "spans":
                return ContextLstm(source, unit)
            return BiLstm(source, Vocabulary.of(s for part in train for s in part.sentences), unit)
        encoder_type = self._encoder_type
        if not issubclass(encoder_type, TransformerEncoder):
            return encoder_type(unit)
        encoder = encoder_type(source, unit, ends=ends)
        if isinstance(encoder, FineTunedEncoder):
            encoder.with_dropout = self._epochs > 1  # text that is seen once is not learnt by heart
            encoder.transformer.mixed_precision = settings.mixed_precision
        return encoder

    @property
    def _encoder_type(self) -> type[Encoder]:
        if not is_own(name := self.settings.encoder):
            return FineTunedEncoder if name == "finetuned" else FrozenEncoder
        own = imported(name)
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

    @cached_property
    def _glove_sha256(self) -> str:
        return file_sha256(self._glove)
