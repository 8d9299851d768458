"""A plain BERT or RoBERTa, made for a CPU, that reads and trains transformers' own weights.

`Bert` holds them without importing transformers, which takes longer than all the rest of loading a
model. `packed_depths` gives transformers' vectors for less work: no text is padded, attention needs
no mask, and the last layer is finished only where it is read.
"""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from clf_core.fast import int8
from clf_core.fast.layers import Product, dropout, fastest_product
from clf_core.support.storage import write_json
from clf_core.support.tensors import save_tensors

Depths = tuple[Tensor, Tensor, Tensor]


class Config(SimpleNamespace):
    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


class Bert(nn.Module):
    """Its members are those of transformers' `BertModel` that CLF uses.

    Where `config` asks for fewer layers or units than `weights` has, it takes the first ones.
    With an `attention_size`, which is CLF's own, it does the same with the heads.
    """

    def __init__(self, config: Config, weights: dict[str, Tensor]) -> None:
        super().__init__()
        self.config = config
        size, wide = config.hidden_size, config.intermediate_size
        inner = getattr(config, "attention_size", size)

        def added(inputs: int) -> nn.Module:
            norm = nn.LayerNorm(size, config.layer_norm_eps)
            return nn.ModuleDict({"dense": nn.Linear(inputs, size), "LayerNorm": norm})

        def layer() -> nn.Module:
            own = nn.ModuleDict({n: nn.Linear(size, inner) for n in ("query", "key", "value")})
            attention = nn.ModuleDict({"self": own, "output": added(inner)})
            between = nn.ModuleDict({"dense": nn.Linear(size, wide)})
            return nn.ModuleDict(
                {"attention": attention, "intermediate": between, "output": added(wide)}
            )

        self.embeddings = nn.ModuleDict({"LayerNorm": nn.LayerNorm(size, config.layer_norm_eps)})
        for name in ("word_embeddings", "position_embeddings", "token_type_embeddings"):
            table = weights[f"embeddings.{name}.weight"]
            self.embeddings[name] = nn.Embedding.from_pretrained(table, freeze=False)
        layers = nn.ModuleList(layer() for _ in range(config.num_hidden_layers))
        self.encoder = nn.ModuleDict({"layer": layers})
        shapes = {name: own.shape for name, own in self.state_dict().items()}
        fitting = {n: weights[n][*map(slice, shapes[n])].float().contiguous() for n in shapes}
        self.load_state_dict(fitting, assign=True)

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def get_input_embeddings(self) -> nn.Module:
        return self.embeddings["word_embeddings"]

    def save_pretrained(self, folder: Path) -> None:
        write_json(folder / "config.json", self.config.to_dict())
        save_tensors(folder / "model.safetensors", self.state_dict())


def is_plain_bert(config: Any) -> bool:
    return (
        config.model_type in ("bert", "roberta")
        and config.hidden_act == "gelu"
        and config.num_hidden_layers > 0
        and not getattr(config, "is_decoder", False)
        and getattr(config, "position_embedding_type", "absolute") == "absolute"
    )


def packed_depths(
    model: Any, ids: Tensor, lengths: Sequence[int], read: Tensor, *, mixed: bool = False
) -> Depths:
    """[read, hidden] for the embeddings, the middle layer and the last.

    `ids` is all texts' tokens in one row, and `read` lists places in it. Texts of one length share
    a call of attention if they are neighbours. `mixed` runs the linear layers in bfloat16.
    """
    product, block = fastest_product(model.device, mixed=mixed)
    wanted, spare = len(read), -len(ids) % block  # dummy texts of one token fill the last block
    ids, lengths = functional.pad(ids, (0, spare)), [*lengths, *[1] * spare]
    read = functional.pad(read, (0, -wanted % block))
    config, tables, layers = model.config, model.embeddings, model.encoder.layer
    rate = config.hidden_dropout_prob if model.training else 0.0
    attention_rate = config.attention_probs_dropout_prob if model.training else 0.0
    runs = [(len(list(texts)), length) for length, texts in groupby(lengths)]
    positions = torch.from_numpy(np.concatenate([np.arange(length) for length in lengths]))
    if config.model_type == "roberta":  # which differs from BERT in this alone
        positions += config.pad_token_id + 1
    ids, read, positions = (each.to(model.device) for each in (ids, read, positions))

    words = tables.word_embeddings
    # Where the dense gradient is kept between steps, a sparse one is cheaper to add to it.
    sparse = words.weight.grad is not None
    tokens = functional.embedding(ids, words.weight, words.padding_idx, sparse=sparse)
    tokens = tokens + tables.token_type_embeddings.weight[0]
    tokens = dropout(tables.LayerNorm(tokens + tables.position_embeddings(positions)), rate)
    kept = []
    for number, layer in enumerate(layers):
        if number in (0, (len(layers) + 1) // 2):
            kept.append(tokens.index_select(0, read))
        heads = _attention(layer.attention.self, config, tokens, runs, attention_rate, product)
        if layer is layers[-1]:
            tokens, heads = tokens.index_select(0, read), heads.index_select(0, read)
        tokens = _added(layer.attention.output, heads, tokens, rate, product)
        wide = product(layer.intermediate.dense, tokens)
        wide = functional.gelu(wide) if wide.requires_grad else torch.ops.aten.gelu_(wide)
        tokens = _added(layer.output, wide, tokens, rate, product)
    first, middle, *_ = *kept, tokens
    return first[:wanted], middle[:wanted], tokens[:wanted]


def _attention(
    own: Any,
    config: Any,
    tokens: Tensor,
    runs: Sequence[tuple[int, int]],
    rate: float,
    product: Product,
) -> Tensor:
    if product is int8.product:
        return int8.attention(own, config.num_attention_heads, tokens, runs)
    sizes = [count * length for count, length in runs]
    projected = (
        product(linear, tokens).float().split(sizes) for linear in (own.query, own.key, own.value)
    )
    mixed = []
    for (count, length), *parts in zip(runs, *projected, strict=True):
        # [text, head, token, size]
        query, key, value = (
            part.view(count, length, config.num_attention_heads, -1).transpose(1, 2)
            for part in parts
        )
        if rate:
            weights = (query @ key.mT * query.shape[-1] ** -0.5).softmax(-1)
            heads = dropout(weights, rate) @ value
        else:
            heads = functional.scaled_dot_product_attention(query, key, value)
        mixed.append(heads.transpose(1, 2).reshape(count * length, -1))
    return torch.cat(mixed) if len(mixed) > 1 else mixed[0]


def _added(block: Any, inputs: Tensor, residual: Tensor, rate: float, product: Product) -> Tensor:
    return block.LayerNorm(dropout(product(block.dense, inputs).float(), rate).add_(residual))
