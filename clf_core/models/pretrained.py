"""A Hugging Face encoder: loading it safely, and turning spans of text into vectors."""

import hashlib
import json
import os
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from clf_core.corpus.document import Document, encodable
from clf_core.models.packed_bert import Depths, is_plain_bert, packed_depths
from clf_core.models.products import has_bfloat16
from clf_core.support.errors import ClfError

LONGEST_WINDOW = 256  # attention is quadratic, and a mention's type is settled nearby
TOKENS_A_PASS = 1024  # small enough to stay in a CPU's cache
_SENTENCES_A_CALL = 4096
# Configuration keys through which transformers would import or fetch code.
_CODE_KEYS = ("auto_map", "quantization", "implementation", "custom_", "transformers_weights")


@dataclass
class Piece:
    """One pass of the encoder: ids with the special tokens, and the mentions read from it."""

    ids: list[int]
    spans: list[tuple[int, int]] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)  # each mention's place among all the mentions


def token_spans(
    tokenizer: Tokenizer, sentences: Sequence[Document]
) -> Iterator[tuple[list[int], list[tuple[int, int]]]]:
    """Each sentence's token ids, and the half-open range of tokens that each mention touches."""
    for first in range(0, len(sentences), _SENTENCES_A_CALL):
        some = sentences[first : first + _SENTENCES_A_CALL]
        texts = [encodable(sentence.text) for sentence in some]
        encodings = tokenizer.encode_batch(texts, add_special_tokens=False)
        for sentence, encoding in zip(some, encodings, strict=True):
            offsets = encoding.offsets
            starts, ends = [start for start, _ in offsets], [end for _, end in offsets]
            yield (
                encoding.ids,
                [
                    (bisect_right(ends, m.start), bisect_left(starts, m.end))
                    for m in sentence.mentions
                ],
            )


class Pretrained:
    mixed_precision = False  # whether to train in bfloat16, where the processor has it

    def __init__(self, model: Any, tokenizer: Tokenizer, window: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.model, self.tokenizer, self.window = model.eval(), tokenizer, window
        wrapped = tokenizer.encode("a")
        own = [place for place, sequence in enumerate(wrapped.sequence_ids) if sequence is not None]
        self._prefix, self._suffix = wrapped.ids[: own[0]], wrapped.ids[own[-1] + 1 :]

    def span_size(self, *, ends: bool = False) -> int:
        return (7 if ends else 5) * int(self.model.config.hidden_size)

    @cached_property
    def identity(self) -> str:
        """A hash of what decides the vectors, since a name or a folder can change its content."""
        config = self.model.config.to_dict()
        kept = {k: v for k, v in config.items() if k[0] != "_" and k != "transformers_version"}
        described = json.dumps([kept, self.window], sort_keys=True, default=str)
        digest = hashlib.sha256(f"{described}{self.tokenizer.to_str()}".encode())
        for name, weights in self.model.state_dict().items():
            if "pooler" not in name:  # unused, and drawn at random where a checkpoint lacks it
                digest.update(weights.cpu().contiguous().numpy())
        return digest.hexdigest()[:24]

    def pieces(self, sentences: Sequence[Document]) -> list[Piece]:
        """One piece a sentence. Longer text is cut into windows that overlap by half.

        A mention is read from the window in whose middle it lies, so only one longer than half a
        window can lose tokens, and those at its edges.
        """
        room = self.window - len(self._prefix) - len(self._suffix)
        stride = max(1, room // 2)
        pieces: list[Piece] = []
        row = 0
        for ids, spans in token_spans(self.tokenizer, sentences):
            windows: dict[int, Piece] = {}
            for first, last in spans:
                centred = round(((first + last) - room) / 2 / stride) * stride
                start = max(0, min(centred, len(ids) - room))
                if start not in windows:
                    wrapped = [*self._prefix, *ids[start : start + room], *self._suffix]
                    windows[start] = Piece(wrapped or [0])
                piece = windows[start]
                # A mention that the tokenizer ignores, such as a space, takes the next token.
                left = min(max(first - start, 0) + len(self._prefix), len(piece.ids) - 1)
                right = max(min(last - start, room) + len(self._prefix), left + 1)
                piece.spans.append((left, right))
                piece.rows.append(row)
                row += 1
            pieces += windows.values()
        return pieces

    def span_vectors(self, pieces: Sequence[Piece], *, ends: bool = False) -> Tensor:
        """[mention, span_size]: its mean at three depths, and the token on either side of it.

        `ends` appends its first and last token at the middle depth. A mean blurs the last word,
        which often gives the type: "IL-2 gene" is DNA, and "IL-2 receptor" a protein.
        """
        inside: list[int] = []
        sides: list[int] = []
        offsets, base = [], 0
        for piece in pieces:
            for left, right in piece.spans:
                offsets.append(len(inside))
                inside += range(base + left, base + right)
                sides += base + max(left - 1, 0), base + min(right, len(piece.ids) - 1)
            base += len(piece.ids)
        read, places = np.unique(inside + sides, return_inverse=True)
        ids = np.fromiter(chain.from_iterable(piece.ids for piece in pieces), np.int64, base)
        lengths = [len(piece.ids) for piece in pieces]
        depths = self._depths(torch.from_numpy(ids), lengths, torch.from_numpy(read))

        device = self.model.device
        members, neighbours = torch.from_numpy(places).to(device).split([len(inside), len(sides)])
        starts = torch.tensor(offsets, device=device)
        means = [functional.embedding_bag(members, tokens, starts) for tokens in depths]
        vectors = [*means, depths[-1].index_select(0, neighbours).view(len(offsets), -1)]
        if ends:
            lasts = torch.tensor([*offsets[1:], len(inside)], device=device) - 1
            vectors += (depths[1].index_select(0, members[end]) for end in (starts, lasts))
        return torch.cat(vectors, dim=1)

    def _depths(self, ids: Tensor, lengths: Sequence[int], read: Tensor) -> Depths:
        """[read, hidden] at each depth. `ids` is all pieces end to end; `read` is places in it."""
        device = self.model.device
        # Only in training, so that no answer or cached feature depends on the processor.
        mixed = self.mixed_precision and torch.is_grad_enabled() and has_bfloat16(device)
        if device.type == "cpu" and is_plain_bert(self.model.config):
            return packed_depths(self.model, ids, lengths, read, mixed=mixed)
        # On a CPU, transformers' attention is slower in bfloat16.
        return self._padded_depths(ids, lengths, read, mixed and device.type != "cpu")

    def _padded_depths(
        self, ids: Tensor, lengths: Sequence[int], read: Tensor, mixed: bool
    ) -> Depths:
        model, device = self.model, self.model.device
        real = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        padded = torch.full(real.shape, getattr(model.config, "pad_token_id", None) or 0)
        with torch.autocast(device.type, torch.bfloat16, enabled=mixed):
            layers = model(
                input_ids=padded.masked_scatter(real, ids).to(device),
                attention_mask=real.long().to(device),
                output_hidden_states=True,
            ).hidden_states
        places = real.flatten().nonzero()[read, 0].to(device)
        first, middle, last = (
            layers[depth].flatten(0, 1).index_select(0, places).float()
            for depth in (0, len(layers) // 2, -1)
        )
        return first, middle, last

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        (folder / "tokenizer.json").write_text(self.tokenizer.to_str(), encoding="utf-8")

    @classmethod
    def from_saved(cls, folder: Path, window: int) -> Self:
        model = _load_weights(str(folder), local_files_only=True)
        return cls(model, Tokenizer.from_file(str(folder / "tokenizer.json")), window)


def passes(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Pieces of like length, so that little is padding."""
    for numbers in passes_by_length([len(piece.ids) for piece in pieces]):
        yield [pieces[number] for number in numbers]


def passes_by_length(lengths: Sequence[int]) -> Iterator[list[int]]:
    """As `passes`, with each piece's number in its place."""
    return groups_of_like_length(lengths, TOKENS_A_PASS)


def groups_of_like_length(lengths: Sequence[float], most: int) -> Iterator[list[int]]:
    """The items' numbers, in groups of at most `most` once padded, or of one item."""
    batch: list[int] = []
    for number in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[number] > most:
            yield batch
            batch = []
        batch.append(number)
    if batch:
        yield batch


def load_pretrained(name: str) -> Pretrained:
    """By hub name or folder. The result is shared: copy it before training it."""
    files = Path(name).iterdir() if Path(name).is_dir() else ()
    return _load(name, frozenset((file.name, file.stat().st_mtime_ns) for file in files))


@cache
def _load(name: str, _changed: object) -> Pretrained:
    try:
        try:
            return _from_hub(name, local_files_only=True)  # a rerun then needs no network
        except Exception:
            if Path(name).is_dir():
                raise
            return _from_hub(name, local_files_only=False)
    except Exception as error:  # the hub's client and transformers raise many kinds
        cause = str(error).strip().partition("\n")[0][:160] or type(error).__name__
        raise ClfError(
            f"cannot load the encoder {name} ({cause}). Check the name and that the model hub can "
            "be reached, or set pretrained to a folder with safetensors weights."
        ) from error


def _from_hub(name: str, local_files_only: bool) -> Pretrained:
    from transformers import AutoTokenizer

    model = _load_weights(name, local_files_only)
    tokenizer: Any = AutoTokenizer.from_pretrained(
        name, local_files_only=local_files_only, trust_remote_code=False
    )
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise ValueError("its tokenizer's files are missing")
    # RoBERTa's kind keeps two positions for padding.
    positions = getattr(model.config, "max_position_embeddings", LONGEST_WINDOW + 2) - 2
    window = min(LONGEST_WINDOW, tokenizer.model_max_length, positions)
    return Pretrained(model, tokenizer.backend_tokenizer, window)


def _load_weights(name: str, local_files_only: bool) -> Any:
    # Imported here because it takes seconds, and the LSTMs and cached results do without it.
    from transformers import AutoConfig, AutoModel, PreTrainedConfig
    from transformers.utils import logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    stored, _ = PreTrainedConfig.get_config_dict(name, local_files_only=local_files_only)
    if "model_type" not in stored:
        raise ValueError("it has no config.json that names a model_type")
    inert = {k: v for k, v in stored.items() if k[0] != "_" and not any(c in k for c in _CODE_KEYS)}
    model = AutoModel.from_pretrained(
        name,
        config=AutoConfig.for_model(**inert),
        local_files_only=local_files_only,
        trust_remote_code=False,
        use_safetensors=True,
        dtype=torch.float32,
    )
    return model.get_encoder() if model.config.is_encoder_decoder else model
