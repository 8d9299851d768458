"""What the BiLSTM reads for each token: a word vector, or a frozen encoder's output."""

from collections.abc import Sequence
from pathlib import Path

import torch

from clf_core.models.pretrained import Pretrained, passes
from clf_core.models.tagging.inputs import Features, Tokens
from clf_core.models.weights import load_tensors, save_tensors
from clf_core.models.wild.word_features import every_word_marked
from clf_core.models.word_vectors import WordVectors
from clf_core.support.cache import cached
from clf_core.support.progress import progress_bar
from clf_core.support.storage import fingerprint

FEWEST_SENTENCES_TO_CACHE = 32


def word_features(vectors: WordVectors, sentences: Sequence[Tokens]) -> Features:
    forms: dict[str, int] = {}
    rows = [forms.setdefault(token, len(forms)) for tokens in sentences for token in tokens]
    return Features(vectors.of_words(list(forms)), torch.tensor(rows))


@torch.no_grad()
def contextual_features(pretrained: Pretrained, sentences: Sequence[Tokens]) -> Features:
    """Each token's word pieces, averaged over the first, middle and last layers and normalised."""
    count, width = sum(map(len, sentences)), pretrained.model.config.hidden_size
    table = torch.empty(count, width, dtype=torch.float16)
    with progress_bar("encoding", unit="token", total=count) as bar:
        for pieces in passes(pretrained.pieces(list(map(every_word_marked, sentences)))):
            depths = pretrained.span_vectors(pieces)[:, : 3 * width].unflatten(1, (3, width))
            rows = [row for piece in pieces for row in piece.rows]
            table[rows] = torch.layer_norm(depths, [width]).mean(1).to(table)
            bar.update(len(rows))
    return Features(table, torch.arange(count))


def cached_contextual_features(pretrained: Pretrained, sentences: Sequence[Tokens]) -> Features:
    if len(sentences) < FEWEST_SENTENCES_TO_CACHE:
        return contextual_features(pretrained, sentences)

    def build(folder: Path) -> None:
        features = contextual_features(pretrained, sentences)
        save_tensors(folder / "features.safetensors", features._asdict())

    def read(folder: Path) -> Features:
        return Features(**load_tensors(folder / "features.safetensors", "Delete its folder."))

    return cached("token-features", fingerprint(pretrained.identity, sentences), build, read)
