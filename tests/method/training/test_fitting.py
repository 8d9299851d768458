import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch
from torch import nn

from clf_core import ClfError, load_model
from clf_core.fast import checkpoint
from clf_core.fast.hub import load_pretrained
from clf_core.fast.word_vectors import WordVectors, from_pretrained
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.model.encoders import FineTunedEncoder, FrozenEncoder
from clf_core.method.model.heads import Example, TypeHead
from clf_core.method.model.losses import crf_loss, marginal_loss
from clf_core.method.model.lstms import BiLstm, ContextLstm, Vocabulary
from clf_core.method.model.model import Model
from clf_core.method.model.spans import SpanHead
from clf_core.method.model.tags import OUTSIDE, TagHead
from clf_core.method.text.sentence import Sentence
from clf_core.method.training import schedule
from clf_core.method.training.examples import (
    node_weights,
    tag_weights,
    tagging_examples,
    typing_examples,
)
from clf_core.method.training.fitting import Batches, fit
from clf_core.method.training.schedule import Optimizer, Schedule
from clf_core.toolkit.predicting.models import Typer
from tests.stored import STORED, STORED_TAGGERS
from tests.suites import CITIES, DRUGS, part_of, record, small_tree

TREE = small_tree()
WEIGH = node_weights(Candidates(TREE))
PARTS = [
    part_of(
        "atlas",
        [record(f"{n} in {CITIES[n % 4]}", **{"/place/city": CITIES[n % 4]}) for n in range(10)],
    ),
    part_of("medical", [record(f"took {DRUGS[n % 4]} {n}", drug=DRUGS[n % 4]) for n in range(10)]),
]
SCHEDULE = Schedule(epochs=3, batch_size=5, learning_rate=0.01, seed=1)  # 12 steps


def typer():
    torch.manual_seed(0)
    encoder = ContextLstm(WordVectors.load(STORED / "typer_lstm" / "encoder"), "spans", 3, 4, 6, 4)
    return Model(encoder, TypeHead(encoder.size, TREE, 8), TREE)


def trained(loss=marginal_loss, schedule=SCHEDULE, **options):
    model = typer()
    return model, fit(
        model, typing_examples(model.encoder, PARTS, WEIGH), loss, schedule, **options
    )


def same(one, other):
    return all(map(torch.equal, one.parameters(), other.parameters()))


class Counting:
    """The marginal loss, which may die at a given step."""

    def __init__(self, die_at=None, die=KeyboardInterrupt):
        self.steps, self.die_at, self.die = 0, die_at, die

    def __call__(self, scores, weights):
        if self.steps == self.die_at:
            raise self.die()
        self.steps += 1
        return marginal_loss(scores, weights)


@pytest.mark.parametrize("head", [TypeHead, SpanHead, TagHead])
@pytest.mark.parametrize("encoder", [FrozenEncoder, FineTunedEncoder, ContextLstm, BiLstm])
def test_any_encoder_learns_with_any_head_and_is_saved(tiny_encoder, tmp_path, encoder, head):
    source = [load_pretrained(tiny_encoder)]
    if encoder in (ContextLstm, BiLstm):
        vocabulary = Vocabulary.of(sentence for part in PARTS for sentence in part.sentences)
        source = [from_pretrained(*source), *[vocabulary] * (encoder is BiLstm)]
    torch.manual_seed(0)
    encoder = encoder(*source, head.unit)
    model = Typer(encoder, head(encoder.size, TREE), TREE)
    examples, loss = typing_examples(encoder, PARTS, WEIGH), marginal_loss
    if head is SpanHead:
        examples = tagging_examples(encoder, PARTS, WEIGH, TREE, uncovered=0)
    elif head is TagHead:
        tags, loss = model.head.tags, crf_loss
        examples = [Example(s, x, tag_weights(tags, s, OUTSIDE)) for s, x, *_ in examples]
    steps = Schedule(20, 20, learning_rate=0.01, pretrained_learning_rate=1e-3, fewest_batches=3)
    fit(model, examples, loss, steps)
    model.save(tmp_path)
    loaded = load_model(tmp_path)
    assert loaded.type_of("took codeine 3", "codeine") == model.type_of("took codeine 3", "codeine")
    assert loaded.type_of("took codeine 3", "codeine")[0] == "drug"
    if head is not TypeHead:
        assert [(s["text"], s["type"]) for s in loaded.tag("1 in lima")["spans"]] == [
            ("lima", "place/city")
        ]


def test_it_goes_on_from_a_saved_model_with_a_loss_of_ones_own():
    def to_the_parent(scores, weights):
        return -scores.log_softmax(1)[:, model.hierarchy.nodes.index("place")]

    model = load_model(STORED / "typer_frozen")
    scale, before = model.encoder.scale.clone(), model.type_of("1 in lima", "lima")
    part = part_of("coarse", [record("1 in lima", place="lima")] * 5)
    examples = typing_examples(model.encoder, [part], node_weights(Candidates(model.hierarchy)))
    fit(model, examples, to_the_parent, Schedule(learning_rate=1e-12))
    assert model.type_of("1 in lima", "lima") == before and before[0] == "place/city"
    fit(model, examples, to_the_parent, Schedule(epochs=40, learning_rate=0.05))
    assert model.type_of("1 in lima", "lima")[0] == "place"
    assert torch.equal(model.encoder.scale, scale.cpu())


def test_an_older_tagger_says_that_it_cannot_learn():
    model = load_model(STORED_TAGGERS / "tagger")
    with pytest.raises(ClfError, match="can answer, but not learn"):
        fit(model, typing_examples(model.encoder, PARTS, WEIGH), marginal_loss, SCHEDULE)


def test_an_example_counts_as_often_as_its_importance(monkeypatch):
    monkeypatch.setattr("clf_core.method.model.lstms._CONTEXT_DROPOUT", 0.0)

    def first_loss(change):
        model = typer()
        model.head.dropout = 0
        city, *_, drug = typing_examples(model.encoder, PARTS, WEIGH)
        return fit(model, change(city, drug), marginal_loss, SCHEDULE)[0].loss

    weighted = first_loss(lambda a, b: [a._replace(importance=1.5), b._replace(importance=0.5)])
    assert weighted == pytest.approx(first_loss(lambda a, b: [a, a, a, b]))


def assert_resumes(path, steps_left):
    loss = Counting()
    (whole, expected), (resumed, history) = trained(), trained(loss, checkpoint=path)
    assert loss.steps == steps_left
    assert [epoch[:2] for epoch in history] == [epoch[:2] for epoch in expected]
    assert same(resumed, whole)


@pytest.mark.parametrize("step", [0, 1, 4, 6, 11])
def test_an_interrupted_training_ends_exactly_as_a_whole_one(tmp_path, monkeypatch, step):
    monkeypatch.setattr(checkpoint, "SECONDS_BETWEEN", 0)
    with pytest.raises(KeyboardInterrupt):
        trained(Counting(die_at=step), checkpoint=tmp_path / "c")
    assert_resumes(tmp_path / "c", 12 - step)
    assert_resumes(tmp_path / "c", 0)


def test_so_does_a_process_killed_outright(tmp_path):
    program = (
        "import os, pathlib, sys; from tests.method.training.test_fitting import *\n"
        "checkpoint.SECONDS_BETWEEN = 0\n"
        "loss = Counting(die_at=7, die=lambda: os.kill(os.getpid(), 9))\n"
        "trained(loss, checkpoint=pathlib.Path(sys.argv[1]))"
    )
    assert subprocess.run([sys.executable, "-c", program, tmp_path / "c"]).returncode == -9
    assert_resumes(tmp_path / "c", 5)


def test_a_damaged_checkpoint_starts_again_and_says_so(tmp_path, capsys):
    (tmp_path / "c").write_bytes(b"not a checkpoint")
    assert_resumes(tmp_path / "c", 12)
    assert "training starts again" in capsys.readouterr().err


def test_the_best_epoch_is_kept_and_patience_ends_the_run():
    scores, seen = iter([1, 3, 2, 2, 9]), []

    def score(model):
        seen.append(model.head.output.weight.clone())
        return next(scores)

    model, history = trained(schedule=replace(SCHEDULE, epochs=5, patience=2), score=score)
    assert [epoch.score for epoch in history] == [1, 3, 2, 2]
    assert torch.equal(model.head.output.weight, seen[1])


def test_a_diverging_loss_is_an_error_with_the_remedy():
    with pytest.raises(ClfError, match="Lower learning_rate"):
        trained(schedule=replace(SCHEDULE, learning_rate=1e30))


def test_gradients_that_are_kept_between_steps_change_nothing(monkeypatch):
    usual, _ = trained()
    monkeypatch.setattr(schedule, "_KEPT_GRADIENT_BYTES", 0)
    assert same(trained()[0], usual)


@pytest.mark.parametrize("longest", [0.01, 100.0])
def test_two_steps_are_those_of_torchs_clipping_and_adamw(longest):
    ours, theirs = (nn.Linear(3, 2) for _ in range(2))
    theirs.load_state_dict(ours.state_dict())
    optimizer = Optimizer(ours, Schedule(learning_rate=0.1, clip=longest, decay=False))
    peer = torch.optim.AdamW(theirs.parameters(), lr=0.1, weight_decay=0.1)
    for size in (1.0, 5.0):
        for model in ours, theirs:
            model(torch.full((3,), size)).sum().backward()
        optimizer.take_step(0.5)
        nn.utils.clip_grad_norm_(theirs.parameters(), longest)
        peer.step()
        peer.zero_grad()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict())


def test_no_batch_pads_short_sentences_to_long_ones():
    encoder = SimpleNamespace(unit="words", prefers_like_lengths=True, length=len)
    sentences = [Sentence.of(["a"] * (1 + number % 40), ()) for number in range(30_000)]
    examples = [SimpleNamespace(sentence=each, input=each.words) for each in sentences]
    for batch in Batches(examples, encoder, Schedule(batch_size=100)).of_epoch(0):
        lengths = [len(sentences[number]) for number in batch]
        assert max(lengths) - min(lengths) <= 2
