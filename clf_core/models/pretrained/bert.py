"""A plain BERT's weights under transformers' names, for `packed_bert` to run.

Importing transformers takes longer than all the rest of loading a model, and this does without it.
"""

from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn

from clf_core.models.tensor_files import save_tensors
from clf_core.support.storage import write_json


class Config(SimpleNamespace):
    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


class Bert(nn.Module):
    """Its members are those of transformers' `BertModel` that CLF uses.

    Where `config` asks for fewer layers or units than `weights` has, it takes the first ones.
    """

    def __init__(self, config: Config, weights: dict[str, Tensor]) -> None:
        super().__init__()
        self.config = config
        size, wide = config.hidden_size, config.intermediate_size

        def added(inputs: int) -> nn.Module:
            norm = nn.LayerNorm(size, config.layer_norm_eps)
            return nn.ModuleDict({"dense": nn.Linear(inputs, size), "LayerNorm": norm})

        def layer() -> nn.Module:
            own = nn.ModuleDict({name: nn.Linear(size, size) for name in ("query", "key", "value")})
            attention = nn.ModuleDict({"self": own, "output": added(size)})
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
