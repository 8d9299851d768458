"""Training the shipped tagger."""

from pathlib import Path

import torch

from clf_core.models.devices import resolve_device
from clf_core.models.encoders.transformer import FineTunedEncoder
from clf_core.models.heads.spans import SpanHead
from clf_core.models.losses import marginal_loss
from clf_core.models.model import Model
from clf_core.models.pretrained.hub import load_pretrained
from clf_core.settings import MINILM
from clf_core.training.fit import fit
from clf_core.training.inheritance import sharing_weights
from clf_core.training.schedule import Schedule
from tools.tagger.lessons import Lessons

FROZEN_LAYERS = 1


def full_tagger(
    lessons: Lessons, checkpoint: Path, share: float = 1.0, rate: float = 2e-4, frozen: int = 1
) -> Model:
    pretrained = load_pretrained(MINILM)
    torch.manual_seed(0)
    encoder = FineTunedEncoder(pretrained, "words")
    encoder.with_dropout = False  # little is seen twice
    encoder.pretrained.embeddings.requires_grad_(False)
    encoder.pretrained.encoder.layer[:frozen].requires_grad_(False)
    model = Model(encoder, SpanHead(encoder.size, lessons.hierarchy, 256, 0.06), lessons.hierarchy)
    schedule = Schedule(
        epochs=1,
        batch_size=512,
        learning_rate=1.5e-3,
        pretrained_learning_rate=rate,
        weight_decay=0.01,
        device=resolve_device("auto"),
    )
    examples = lessons.examples(encoder, lessons.parts(share))
    with sharing_weights(model):
        fit(model, examples, marginal_loss, schedule, name="full tagger", checkpoint=checkpoint)
    return model
