"""All that is needed only to open the model folders of earlier releases."""

from collections.abc import Sequence
from typing import Any, NoReturn

import torch
from torch import Tensor, nn
from torch.nn import functional

from clf_core.method.hierarchy.candidates import top_node_matrix
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.model.crf import CRF
from clf_core.method.model.heads import FindingHead, Found, marked_ranges
from clf_core.method.model.spans import Neighbours
from clf_core.method.model.tags import TagScores, TagSet
from clf_core.method.text.sentence import Sentence
from clf_core.support.errors import ClfError
from clf_core.support.locations import MINILM_REVISION

_MINILM = {"revision": MINILM_REVISION, "sha256": "fc028b19a84f28511f9f3ea5"}
_OF_THE_ENCODER = ("centre", "scale")
_OF_THE_NEIGHBOURS = ("project", "word_shape", "norms", "filters")


def in_todays_keys(manifest: Any) -> Any:
    """The content of a `model.json`, before it is validated."""
    match manifest:
        case {"groups": groups, **others}:  # versions 2 and 3
            manifest = others | {"head_sizes": {"groups": groups}}
    match manifest:
        # Before version 5, a named encoder was always the shipped taggers', with no revision.
        case {"named_encoder": {"embeddings_sha256": _, "name": name, **others}}:
            named = {"name": name, "sizes": others.get("sizes", {})} | _MINILM
            return manifest | {"named_encoder": named}
    return manifest


def upgraded(manifest: Any, weights: dict[str, Tensor]) -> tuple[Any, dict[str, Tensor]]:
    """The manifest and weights of any version, as today's."""
    if manifest.version < 5:
        manifest.calibration.setdefault("gives_root", True)
    if manifest.version >= 4:
        return manifest, weights
    if manifest.kind == "tagger":
        head_sizes = {name: manifest.sizes[name] for name in ("width", "span_width")}
        head = {"head": "older_tagger", "head_sizes": head_sizes | manifest.head_sizes}
        return manifest.model_copy(update=head), {_in_tagger(n): weights[n] for n in weights}
    hidden_size, size = weights["hidden.weight"].shape
    weights = {n if n.startswith("encoder.") else f"head.{n}": weights[n] for n in weights}
    if manifest.version < 3 and manifest.encoder == "finetuned":  # it was not standardised
        weights |= {"encoder.centre": torch.zeros(size), "encoder.scale": torch.ones(size)}
    return manifest.model_copy(update={"head_sizes": {"hidden_size": hidden_size}}), weights


def _in_tagger(name: str) -> str:
    if name in _OF_THE_ENCODER:
        return f"encoder.{name}"
    return f"head.neighbours.{name}" if name.startswith(_OF_THE_NEIGHBOURS) else f"head.{name}"


class OlderTaggerHead(FindingHead):
    """Of formats 2 and 3: a CRF finds spans of the top nodes, its `groups`; a head types them."""

    kind = "older_tagger"
    member: Tensor  # [node, group]

    def __init__(
        self, size: int, hierarchy: Hierarchy, width: int, span_width: int, groups: Sequence[str]
    ) -> None:
        super().__init__()
        self.sizes = {"width": width, "span_width": span_width, "groups": list(groups)}
        member, tags = torch.tensor(top_node_matrix(hierarchy, groups)), TagSet(tuple(groups))
        self.register_buffer("member", member, persistent=False)
        self.neighbours = Neighbours(size, width)
        self.emit = nn.Linear(width, len(tags))
        self.crf = CRF(len(tags), tags.constraints())
        self.word_types = nn.Linear(width, len(hierarchy))
        self.span_hidden = nn.Linear(size + width, span_width)
        self.span_types = nn.Linear(span_width, len(hierarchy))

    def types(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Tensor:
        ranges = marked_ranges(sentences, vectors.device)
        return self._node_scores(vectors, self.neighbours(vectors, sentences), ranges)

    def find(self, vectors: Tensor, sentences: Sequence[Sentence]) -> Found:
        states = self.neighbours(vectors, sentences)
        tags = TagScores.of(self.crf, self.emit(states), list(map(len, sentences)))
        ranges = tags.ranges_on_best_path()
        groups, scores = tags.label_chances(ranges), self._node_scores(vectors, states, ranges)
        # Both heads judge the group, so it gets the geometric mean of the two.
        agreed = (scores.softmax(1) @ self.member).clamp(min=1e-20).sqrt() * groups.sqrt()
        agreed = agreed / agreed.sum(1, keepdim=True)
        shares = (scores - scores.amax(1, keepdim=True)).clamp(min=-60).exp()
        totals = shares @ self.member @ self.member.T
        within = torch.where(totals > 0, shares / totals.clamp(min=1e-30), 0.0)
        exists = groups.sum(1).clamp(max=1)
        return Found.among(sentences, ranges, exists, within * (agreed @ self.member.T))

    def scored(self, *_: Any, **__: Any) -> NoReturn:
        raise ClfError(
            "a tagger saved in format 2 or 3 can answer, but not learn. Train a new one."
        )

    def _node_scores(self, vectors: Tensor, states: Tensor, ranges: Tensor) -> Tensor:
        sizes = ranges[:, 1] - ranges[:, 0]
        offsets = sizes.cumsum(0) - sizes
        words = torch.arange(int(sizes.sum()), device=ranges.device)
        words = words + torch.repeat_interleave(ranges[:, 0] - offsets, sizes)
        means = [functional.embedding_bag(words, table, offsets) for table in (vectors, states)]
        hidden = self.span_hidden(torch.cat(means, 1)).relu()
        return self.word_types(means[1]) + self.span_types(hidden)
