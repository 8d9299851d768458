"""The one model: an encoder and a head over a hierarchy. A typer is one that cannot find spans."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, Self, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from clf_core.fast.devices import map_on_all_cores, passes_by_length
from clf_core.fast.layers import Precision
from clf_core.method.hierarchy.candidates import Floats, ancestor_matrix, top_node_matrix
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.encoders import Encoder, FrozenEncoder
from clf_core.method.model.heads import Calibration, FindingHead, Found, Head
from clf_core.method.model.losses import adjusted_log_probabilities
from clf_core.method.text.sentence import Sentence
from clf_core.support.errors import ClfError
from clf_core.text.splitter import Splitter

T = TypeVar("T")
Inputs = Sequence[Any] | None  # the sentences as the encoder prepared them, if it already has


class Model(nn.Module):
    """Sentences in, probabilities out. `toolkit/predicting` adds the methods for users' records.

    `beta` is the share of its ancestors' probability that each node gains. It is 0 unless the model
    was trained with the paper's loss. `about` says how the model was trained.
    """

    precision: Precision = "float32"  # in which it answers users. Training never reads it

    def __init__(
        self, encoder: Encoder, head: Head, hierarchy: Hierarchy, beta: float = 0.0
    ) -> None:
        super().__init__()
        if encoder.unit != head.unit:
            raise ClfError(f"this head reads {head.unit}, so make the encoder for {head.unit} too")
        self.encoder, self.head, self.hierarchy, self.beta = encoder, head, hierarchy, beta
        self.calibration, self.splitter = Calibration(), Splitter()
        self.about: dict[str, Any] = {}
        self.patterns: list[dict[str, Any]] = []  # regular expressions, which are matched beside it
        self.learnt: frozenset[str] = frozenset()  # a hash of each sentence that it was trained on
        self.eval()

    @classmethod
    def of(cls, other: "Model", **parts: Any) -> Self:
        """It shares all with `other`, but for the `parts` that are given."""
        own = {name: getattr(other, name) for name in ("encoder", "head", "hierarchy", "beta")}
        twin = cls(**own | parts)
        twin.calibration, twin.splitter, twin.about = other.calibration, other.splitter, other.about
        twin.patterns, twin.learnt, twin.precision = other.patterns, other.learnt, other.precision
        return twin

    def copy(self) -> Self:
        """With weights of its own. A frozen transformer is shared, since nothing changes it."""
        frozen = [self.encoder.transformer] if isinstance(self.encoder, FrozenEncoder) else []
        return deepcopy(self, {id(shared): shared for shared in (self.hierarchy, *frozen)})

    @property
    def key(self) -> object:
        """All that further training would begin from."""
        # A transformer's pooler is never used, and is drawn at random where its files lack it.
        weights = [value for name, value in self.state_dict().items() if "pooler" not in name]
        options = {n: v for n, v in vars(self.encoder).items() if n[0] != "_" and not callable(v)}
        return (
            type(self.encoder),
            options,
            type(self.head),
            self.head.sizes,
            self.hierarchy,
            weights,
        )

    def __repr__(self) -> str:
        kind = "tagger" if self.finds_spans else "typer"
        return f"<Model: a {kind} over {len(self.hierarchy)} types, {self.encoder.kind} encoder>"

    @property
    def finds_spans(self) -> bool:
        return isinstance(self.head, FindingHead)

    def scores(self, sentences: Sequence[Sentence], inputs: Inputs = None) -> Tensor:
        """[span, node] on the CPU, for the spans that the sentences mark."""
        edges = np.cumsum([0, *(len(sentence.spans) for sentence in sentences)]).tolist()
        scores = torch.empty(edges[-1], len(self.hierarchy))

        def fill(vectors: Tensor, numbers: list[int]) -> None:
            rows = [row for number in numbers for row in range(*edges[number : number + 2])]
            scores[rows] = self.head.types(vectors, [sentences[n] for n in numbers]).cpu()

        self.read(fill, self.encoder.prepare(sentences) if inputs is None else inputs)
        return scores

    def probabilities(self, scores: Tensor) -> Floats:
        if self.beta:
            ancestors = torch.from_numpy(ancestor_matrix(self.hierarchy))
            scores = adjusted_log_probabilities(scores, ancestors, self.beta)
        return (scores / self.calibration.temperature).softmax(1).numpy()

    def find(
        self, sentences: Sequence[Sentence], inputs: Inputs = None, *, nested: bool = False
    ) -> Found:
        """Every span that the head proposes, before calibration."""
        if not isinstance(head := self.head, FindingHead):
            raise ClfError("a typer cannot find spans. Use a tagger, such as load_model().")

        def find(vectors: Tensor, numbers: list[int]) -> Found:
            search = head.find_nested if nested else head.find
            found = search(vectors, [sentences[number] for number in numbers])
            return replace(found, sentence=np.array(numbers)[found.sentence])

        parts = self.read(find, self.encoder.prepare(sentences) if inputs is None else inputs)
        return Found.joined(parts, len(self.hierarchy))

    def calibrated(self, found: Found) -> tuple[Found, NDArray[np.bool_]]:
        """The spans with calibrated probabilities, and whether each reaches the floor."""
        found = found.calibrated(self.calibration)
        return found, found.sureness(top_node_matrix(self.hierarchy)) >= self.calibration.floor

    def sure_of(self, found: Found) -> Found:
        """The calibrated spans that reach the floor."""
        return Found.take(*self.calibrated(found))

    def read(self, use: Callable[[Tensor, list[int]], T], inputs: Sequence[Any]) -> list[T]:
        """Call `use` on each batch's vectors and the numbers of its inputs, without gradients."""
        lengths = list(map(self.encoder.length, inputs))
        device = next(self.head.parameters()).device
        batches = [[n for n in some if lengths[n]] for some in passes_by_length(lengths, device)]
        return map_on_all_cores(
            lambda numbers: use(self.encoder([inputs[n] for n in numbers]), numbers),
            [numbers for numbers in batches if numbers],
            device,
        )
