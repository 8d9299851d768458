"""The teacher and its two students: all of MiniLM, and a fifteenth of it."""

import inspect
import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import torch
from torch import Tensor, nn

from clf_core.fast.bert import Bert, Config
from clf_core.fast.devices import resolve_device
from clf_core.fast.hub import load_pretrained
from clf_core.fast.transformer import Transformer
from clf_core.method.model.encoders import FineTunedEncoder
from clf_core.method.model.heads import Example
from clf_core.method.model.losses import marginal_loss
from clf_core.method.model.model import Model
from clf_core.method.model.spans import SpanHead
from clf_core.method.training.fitting import Loss
from clf_core.method.training.plan import Plan, train
from clf_core.method.training.schedule import Schedule
from clf_core.support.keys import Keyed
from clf_core.support.locations import MINILM
from tools.tagger.distilling import cross_entropy, load_beliefs
from tools.tagger.training_data import TrainingData
from tools.tagger.variation import recased

TEACHER, TEACHER_PASSES = "FacebookAI/roberta-base", 2
_FAST_LAYERS, _FAST_HEADS, _FAST_UNITS = 2, 4, 160
_DISTILLING = Keyed(cross_entropy, inspect.getsource(cross_entropy))


def train_teacher(data: TrainingData, pretrained: str) -> Model:
    model = _new_model(data, load_pretrained(pretrained), 256, dropout=0.1, longest=16)
    chance = random.Random(0)
    parts = [
        replace(part, sentences=tuple(recased(each, chance) for each in part.sentences))
        for seed in range(TEACHER_PASSES)
        for part in data.one_pass(-1 - seed)
    ]
    examples = data.examples(model.encoder, parts)
    return _train("teacher", model, examples, marginal_loss, 1e-3, 5e-5, words=2048)


def train_full(data: TrainingData, passes: Sequence[Path]) -> Model:
    model = _new_model(data, load_pretrained(MINILM), 256, dropout=0.06, longest=16)
    examples = [example for path in passes for example in load_beliefs(path, model)]
    return _train("full", model, examples, _DISTILLING, 1.5e-3, 2e-4)


def train_fast(data: TrainingData, passes: Sequence[Path]) -> Model:
    texts = [sentence.text for part in data.conformed.values() for sentence in part.sentences[:8]]
    pruned = _pruned(load_pretrained(MINILM), texts)
    model = _new_model(data, pruned, 160, dropout=0.04, longest=8)
    examples = [example for path in passes for example in load_beliefs(path, model)]
    return _train("fast", model, examples, _DISTILLING, 2e-3, 6e-4)


def _new_model(
    data: TrainingData, transformer: Transformer, width: int, *, dropout: float, longest: int
) -> Model:
    torch.manual_seed(0)
    encoder = FineTunedEncoder(transformer, "words")
    encoder.pretrained.embeddings.requires_grad_(False)  # so they need not be shipped
    head = SpanHead(encoder.size, data.hierarchy, width, dropout, longest)
    return Model(encoder, head, data.hierarchy)


def _train(
    name: str,
    model: Model,
    examples: list[Example],
    loss: Loss,
    head_rate: float,
    encoder_rate: float,
    words: int = 4096,
) -> Model:
    schedule = Schedule(
        epochs=1,
        batch_size=words,
        learning_rate=head_rate,
        pretrained_learning_rate=encoder_rate,
        weight_decay=0.01,
        mixed_precision=True,
        device=resolve_device("auto"),
    )
    return train(Plan(name, model.copy, examples, loss, schedule)).model


@torch.no_grad()
def _pruned(whole: Transformer, texts: Sequence[str]) -> Transformer:
    """The first layers, with the heads and feed-forward units that vary most on `texts`."""
    sizes, weights = whole.model.config.to_dict(), dict(whole.model.state_dict())
    head_size = sizes["hidden_size"] // sizes["num_attention_heads"]
    attention = [f"attention.self.{name}" for name in ("query", "key", "value")]
    blocks = (  # the layers into it, that out of it, how many groups stay, and a group's size
        (attention, "attention.output.dense", _FAST_HEADS, head_size),
        (["intermediate.dense"], "output.dense", _FAST_UNITS, 1),
    )
    for number, (into, out_of, count, size) in product(range(_FAST_LAYERS), blocks):
        prefix = f"encoder.layer.{number}."
        last = whole.model.get_submodule(prefix + out_of)
        units = _inputs_of(last, whole, texts)
        effect = (units.std(0) * last.weight.norm(dim=0)).view(-1, size).norm(dim=1)
        order = torch.arange(units.shape[1]).view(-1, size)[effect.argsort(descending=True)]
        kept, dropped = order[:count].flatten(), order[count:].flatten()
        for name in (f"{prefix}{each}.{part}" for each in into for part in ("weight", "bias")):
            weights[name] = weights[name][kept]
        usual = last.weight[:, dropped] @ units.mean(0)[dropped]
        weights[f"{prefix}{out_of}.weight"] = last.weight[:, kept]
        weights[f"{prefix}{out_of}.bias"] = last.bias + usual
    sizes |= {"num_hidden_layers": _FAST_LAYERS, "intermediate_size": _FAST_UNITS}
    sizes |= {"num_attention_heads": _FAST_HEADS, "attention_size": _FAST_HEADS * head_size}
    return Transformer(Bert(Config(**sizes), weights), whole.tokenizer, whole.window)


def _inputs_of(layer: nn.Module, whole: Transformer, texts: Sequence[str]) -> Tensor:
    seen: list[Tensor] = []
    with layer.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0][0])):
        for encoding in whole.tokenizer.encode_batch(texts):
            whole.model(torch.tensor([encoding.ids[: whole.window]]))
    return torch.cat(seen)
