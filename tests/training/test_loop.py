import subprocess
import sys

import pytest
import torch
from torch import nn

from clf_core import ClfError
from clf_core.training import loop
from clf_core.training.loop import Schedule, fit

SCHEDULE = Schedule(epochs=3, learning_rate=0.05, seed=1)


class Line:
    """Fit y = 2x under dropout, optionally dying at a given step."""

    def __init__(self, die_at=None, die=KeyboardInterrupt, scores=None):
        self.x, self.steps = torch.linspace(-1, 1, 20)[:, None], 0
        self.die_at, self.die, self.scores, self.seen = die_at, die, scores, []

    def batches(self, epoch):
        return torch.randperm(20, generator=torch.Generator().manual_seed(epoch)).split(5)

    def loss(self, model, batch):
        if self.steps == self.die_at:
            raise self.die()
        self.steps += 1
        return (model(self.x[batch]) - 2 * self.x[batch]).square().mean()

    def score(self, model):
        self.seen.append(model[0].weight.clone())
        return (
            self.scores.pop(0) if self.scores else -(model(self.x) - 2 * self.x).abs().sum().item()
        )


def network():
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(1, 8), nn.Dropout(0.3), nn.Linear(8, 1))


def assert_resumes(checkpoint, steps_left):
    whole, resumed, task = network(), network(), Line()
    expected = fit(whole, Line(), SCHEDULE)
    history = fit(resumed, task, SCHEDULE, checkpoint=checkpoint)
    assert task.steps == steps_left
    assert [epoch[:2] for epoch in history] == [epoch[:2] for epoch in expected]
    assert all(map(torch.equal, resumed.parameters(), whole.parameters()))


@pytest.mark.parametrize("step", [0, 1, 4, 6, 11])
def test_an_interrupted_training_ends_exactly_as_a_whole_one(tmp_path, monkeypatch, step):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        fit(network(), Line(die_at=step), SCHEDULE, checkpoint=tmp_path / "c")
    assert_resumes(tmp_path / "c", 12 - step)


def test_so_does_a_process_killed_outright(tmp_path):
    program = (
        "import os, pathlib, sys; from tests.training.test_loop import *\n"
        "loop.CHECKPOINT_SECONDS = 0\n"
        "task = Line(die_at=7, die=lambda: os.kill(os.getpid(), 9))\n"
        "fit(network(), task, SCHEDULE, checkpoint=pathlib.Path(sys.argv[1]))"
    )
    assert subprocess.run([sys.executable, "-c", program, tmp_path / "c"]).returncode == -9
    assert_resumes(tmp_path / "c", 5)


def test_a_damaged_checkpoint_starts_again_and_says_so(tmp_path, capsys):
    (tmp_path / "c").write_bytes(b"not a checkpoint")
    assert_resumes(tmp_path / "c", 12)
    assert "training starts again" in capsys.readouterr().err


def test_the_best_epoch_is_kept_and_patience_ends_the_run():
    model, task = network(), Line(scores=[1, 3, 2, 2, 9])
    history = fit(model, task, Schedule(epochs=5, learning_rate=0.05, patience=2))
    assert [epoch.score for epoch in history] == [1, 3, 2, 2]
    assert torch.equal(model[0].weight, task.seen[1])


def test_a_diverging_loss_is_an_error_with_the_remedy():
    with pytest.raises(ClfError, match="Lower learning_rate"):
        fit(network(), Line(), Schedule(epochs=3, learning_rate=1e30))


def test_gradients_that_are_kept_between_steps_change_nothing(monkeypatch):
    usual, kept = network(), network()
    fit(usual, Line(), SCHEDULE)
    monkeypatch.setattr(loop, "_KEPT_GRADIENT_BYTES", 0)
    fit(kept, Line(), SCHEDULE)
    assert all(map(torch.equal, kept.parameters(), usual.parameters()))


@pytest.mark.parametrize("longest", [0.01, 100.0])
def test_clipping_is_torchs_own(longest):
    ours, theirs = network().eval(), network().eval()
    for model in ours, theirs:
        Line().loss(model, slice(None)).backward()
    loop._clip(ours, longest)
    nn.utils.clip_grad_norm_(theirs.parameters(), longest)
    assert all(
        torch.equal(a.grad, b.grad)
        for a, b in zip(ours.parameters(), theirs.parameters(), strict=True)
    )
