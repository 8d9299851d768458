"""A pretrained transformer that turns ranges of a text's characters into vectors."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tokenizers.normalizers import BertNormalizer
from tokenizers.pre_tokenizers import BertPreTokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from clf_core.fast.bert import Bert, Depths, is_plain_bert, packed_depths
from clf_core.fast.layers import is_mixed

Ranges = NDArray[np.integer]  # [range, 2], half-open
Marked = tuple[str, Ranges]  # a text, and the ranges of its characters to read
Pooling = Literal["depths", "mean", "ends"]
_BLOCKS: dict[Pooling, int] = {"depths": 3, "mean": 5, "ends": 7}
_TEXTS_A_CALL = 4096

# Not cuDNN's attention, which plans anew for each shape of batch.
_ANY_SHAPE = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


class Window(NamedTuple):
    """What the transformer reads at once: ids with the special tokens, and ranges of them."""

    ids: NDArray[np.int32]
    ranges: Ranges


def tokenised(tokenizer: Tokenizer, texts: Sequence[Marked]) -> Iterator[tuple[list[int], Ranges]]:
    """Each text's token ids, and the tokens that each of its ranges touches."""
    for first in range(0, len(texts), _TEXTS_A_CALL):
        some = texts[first : first + _TEXTS_A_CALL]
        if len(some) > 1 and _reads_words_apart(tokenizer) and all(map(_marks_its_words, some)):
            yield from _word_by_word(tokenizer, [text.split(" ") for text, _ in some])
            continue
        encodings = tokenizer.encode_batch([text for text, _ in some], add_special_tokens=False)
        for (_, ranges), encoding in zip(some, encodings, strict=True):
            starts, ends = np.array(encoding.offsets).reshape(-1, 2).T
            touched = ends.searchsorted(ranges[:, 0], "right"), starts.searchsorted(ranges[:, 1])
            yield encoding.ids, np.array(touched, dtype=np.int32).T


def _reads_words_apart(tokenizer: Tokenizer) -> bool:
    is_bert = isinstance(tokenizer.pre_tokenizer, BertPreTokenizer)
    return is_bert and isinstance(tokenizer.normalizer, BertNormalizer)


def _marks_its_words(marked: Marked) -> bool:
    text, ranges = marked
    sizes = [len(word) + 1 for word in text.split(" ")]
    edges = list(accumulate(sizes, initial=0))
    return ranges.T.tolist() == [edges[:-1], [edge - 1 for edge in edges[1:]]]


def _word_by_word(
    tokenizer: Tokenizer, texts: Sequence[list[str]]
) -> Iterator[tuple[list[int], Ranges]]:
    """Each distinct word is tokenised once."""
    distinct = list(dict.fromkeys(chain.from_iterable(texts)))
    encoding = tokenizer.encode(distinct, is_pretokenized=True, add_special_tokens=False)
    tokens: dict[str, list[int]] = {word: [] for word in distinct}
    for number, token in zip(cast(list[int], encoding.word_ids), encoding.ids, strict=True):
        tokens[distinct[number]].append(token)
    for words in texts:
        own = [tokens[word] for word in words]
        edges = list(accumulate(map(len, own), initial=0))
        yield list(chain.from_iterable(own)), np.array([edges[:-1], edges[1:]], dtype=np.int32).T


class Transformer:
    def __init__(self, model: Any, tokenizer: Tokenizer, window: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.model, self.tokenizer, self.window = model.eval(), tokenizer, window
        wrapped = tokenizer.encode("a")
        own = [place for place, sequence in enumerate(wrapped.sequence_ids) if sequence is not None]
        self._prefix, self._suffix = wrapped.ids[: own[0]], wrapped.ids[own[-1] + 1 :]

    def size(self, pooling: Pooling) -> int:
        return _BLOCKS[pooling] * int(self.model.config.hidden_size)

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

    def windows(self, texts: Sequence[Marked]) -> list[list[Window]]:
        """For each text, the windows that hold its ranges in order. A short text has one."""
        return [list(self._windows(*each)) for each in tokenised(self.tokenizer, texts)]

    def vectors(self, windows: Sequence[Window], pooling: Pooling) -> Tensor:
        """[range, size]. Each pooling holds the one before it.

        `depths`  the mean of the range's tokens in the first, middle and last layer
        `mean`    also the token on either side of it
        `ends`    also its own first and last token: "IL-2 gene" is DNA, "IL-2 receptor" a protein
        """
        lengths = np.array([len(window.ids) for window in windows])
        counts = [len(window.ranges) for window in windows]
        # From here on, the windows lie end to end.
        high = lengths.cumsum().repeat(counts)
        low = high - lengths.repeat(counts)
        first, end = np.concatenate([window.ranges for window in windows]).T + low
        sizes = end - first
        offsets = sizes.cumsum() - sizes
        inside = (first - offsets).repeat(sizes) + np.arange(sizes.sum())
        sides = [np.maximum(first - 1, low), np.minimum(end, high - 1)] * (pooling != "depths")
        read, places = np.unique(np.concatenate([inside, *sides]), return_inverse=True)
        ids = torch.from_numpy(np.concatenate([window.ids for window in windows])).long()
        depths = self._depths(ids, lengths.tolist(), torch.from_numpy(read))

        def on_device(array: np.ndarray) -> Tensor:
            return torch.from_numpy(array).to(self.model.device)

        members, starts = on_device(places[: len(inside)]), on_device(offsets)
        blocks = [functional.embedding_bag(members, tokens, starts) for tokens in depths]
        if pooling != "depths":
            blocks += depths[2].index_select(0, on_device(places[len(inside) :])).chunk(2)
        if pooling == "ends":
            edges = offsets, offsets + sizes - 1
            blocks += (depths[1].index_select(0, on_device(places[edge])) for edge in edges)
        return torch.cat(blocks, dim=1)

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        (folder / "tokenizer.json").write_text(self.tokenizer.to_str(), encoding="utf-8")

    def _windows(self, ids: list[int], ranges: Ranges) -> Iterator[Window]:
        """They overlap by half, and a range is read from the one in whose middle it lies."""
        shift, room = len(self._prefix), self.window - len(self._prefix) - len(self._suffix)
        if len(ids) <= room and len(ranges) and (ranges[:, 0] < ranges[:, 1]).all():  # as most are
            yield Window(
                np.array(self._prefix + ids + self._suffix, dtype=np.int32), ranges + shift
            )
            return
        starts, cuts = [0] * len(ranges), [0, len(ranges)]
        if len(ids) > room:
            stride = max(1, room // 2)
            centred = ((ranges.sum(1) - room) / 2 / stride).round().astype(int) * stride
            starts = centred.clip(0, len(ids) - room).tolist()
            cuts[1:1] = np.flatnonzero(np.diff(starts)) + 1
        for low, high in pairwise(cuts) if len(ranges) else ():
            start = starts[low]
            wrapped = [*self._prefix, *ids[start : start + room], *self._suffix] or [0]
            own = np.minimum(np.maximum(ranges[low:high] - start, 0), room) + shift
            # A range without a token, such as a space, takes the next one.
            own[:, 0] = np.minimum(own[:, 0], len(wrapped) - 1)
            own[:, 1] = np.maximum(own[:, 1], own[:, 0] + 1)
            yield Window(np.array(wrapped, dtype=np.int32), own)

    def _depths(self, ids: Tensor, lengths: Sequence[int], read: Tensor) -> Depths:
        """[read, hidden] at each depth. `ids` is all windows end to end; `read` is places in it."""
        device = self.model.device
        mixed = is_mixed(device)
        is_hub_model = not isinstance(self.model, Bert)  # which transformers runs faster on a GPU
        if is_plain_bert(self.model.config) and (device.type == "cpu" or not is_hub_model):
            return packed_depths(self.model, ids, lengths, read, mixed=mixed)
        return self._padded_depths(ids, lengths, read, mixed)

    def _padded_depths(
        self, ids: Tensor, lengths: Sequence[int], read: Tensor, mixed: bool
    ) -> Depths:
        model, device = self.model, self.model.device
        real = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        padded = torch.full(real.shape, getattr(model.config, "pad_token_id", None) or 0)
        with torch.autocast(device.type, torch.bfloat16, enabled=mixed), sdpa_kernel(_ANY_SHAPE):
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
