"""Each method's loss against its definition, worked out by listing every legal path."""

import itertools
from functools import partial

import pytest
import torch

from clf_core.method.model import losses
from clf_core.method.model.crf import CRF, UNKNOWN
from clf_core.method.model.tags import TagScores, TagSet
from tests.method.model.test_tags_and_spans import is_legal

TAGS = TagSet(("X",))  # O, B, I, E, S
KNOWN = [1, 3, UNKNOWN, 4, UNKNOWN]
PATHS = [path for path in itertools.product(range(5), repeat=5) if is_legal(TAGS, path)]
AGREEING = [p for p in PATHS if all(k in (UNKNOWN, tag) for k, tag in zip(KNOWN, p, strict=True))]


def weights_of(known):
    tags = torch.tensor(known)[..., None]
    return ((tags == torch.arange(5)) | (tags == UNKNOWN)).double()


class Model:
    def __init__(self, seed):
        torch.manual_seed(seed)
        self.crf = CRF(5, TAGS.constraints()).double()
        for parameter in self.crf.parameters():
            torch.nn.init.normal_(parameter)
        self.emissions = torch.randn(1, 5, 5, dtype=torch.float64, requires_grad=True)

    def score(self, path, counted=range(5)):
        terms = [self.emissions[0, t, path[t]] for t in counted]
        terms += [self.crf.transitions[path[t - 1], path[t]] for t in counted if t - 1 in counted]
        terms += [self.crf.start[path[0]]] * (0 in counted)
        terms += [self.crf.end[path[4]]] * (4 in counted)
        return sum(terms)

    def check(self, loss, expected):
        found = loss(TagScores(self.crf, self.emissions, torch.tensor([5])), weights_of([KNOWN]))[0]
        inputs = [self.emissions, *self.crf.parameters()]
        ours, theirs = (
            [value, *torch.autograd.grad(value, inputs, materialize_grads=True)]
            for value in (found, expected)
        )
        torch.testing.assert_close(ours, theirs, atol=1e-6, rtol=0)


@pytest.fixture(params=range(4))
def model(request):
    return Model(request.param)


def test_partial_perceptron(model):
    best, counted = max(PATHS, key=model.score), [0, 1, 3]
    model.check(losses.partial_perceptron, model.score(best, counted) - model.score(KNOWN, counted))


def test_transductive_perceptron_follows_equations_1_to_4(model):
    pseudo = max(AGREEING, key=model.score)

    def augmented(path):
        wrong = [t for t in range(5) if path[t] != pseudo[t]]
        return model.score(path) + sum(0.1 if KNOWN[t] == UNKNOWN else 1.0 for t in wrong)

    model.check(losses.transductive_perceptron, max(map(augmented, PATHS)) - model.score(pseudo))


def missing_label_and_entity_tokens(model):
    every, agreeing = (torch.stack([*map(model.score, paths)]) for paths in (PATHS, AGREEING))
    counts = torch.tensor([sum(tag != 0 for tag in path) for path in PATHS]).double()
    return every.logsumexp(0) - agreeing.logsumexp(0), every.softmax(0) @ counts


def test_entity_ratio_linear(model):
    missing, tokens = missing_label_and_entity_tokens(model)
    model.check(partial(losses.entity_ratio_loss, multiplier=0.3), missing + 0.3 * tokens)


def test_the_multiplier_brings_the_expected_share_to_the_target():
    """100 one-token sentences that look alike, 10 of them marked, and a target of 25."""
    crf, lengths = CRF(5, TAGS.constraints()), torch.ones(100, dtype=torch.long)
    known = weights_of([[4]] * 10 + [[UNKNOWN]] * 90)
    scores = torch.zeros(5, requires_grad=True)
    for _ in range(100):
        tags = TagScores(crf, scores.expand(100, 1, 5), lengths)
        loss = losses.entity_ratio_loss(tags, known, multiplier=10 / 25).mean()
        scores.data -= 5 * torch.autograd.grad(loss, scores)[0]
    assert (scores[4] - scores[0]).sigmoid().item() == pytest.approx(0.25, abs=1e-3)
