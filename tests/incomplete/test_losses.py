"""Each method's loss against its definition, worked out by listing every legal path."""

import itertools

import pytest
import torch

from clf_core.models.crf import CRF, UNKNOWN
from clf_core.models.tagging.tags import TagSet
from clf_core.training.incomplete import losses

TAGS = TagSet(("X",))  # O, B, I, E, S
KNOWN = [1, 3, UNKNOWN, 4, UNKNOWN]
PATHS = [
    path
    for path in itertools.product(range(5), repeat=5)
    if TAGS.encode(TAGS.decode(path), 5) == list(path)
]
AGREEING = [p for p in PATHS if all(k in (UNKNOWN, tag) for k, tag in zip(KNOWN, p, strict=True))]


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

    def check(self, loss, expected, *extra):
        found = loss(self.crf, self.emissions, torch.tensor([5]), torch.tensor([KNOWN]), *extra)[0]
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


@pytest.mark.parametrize(("target", "margin"), [(0.15, 0.05), (0.99, 0.0), (0.5, 0.5)])
def test_expected_entity_ratio(model, target, margin):
    every, agreeing = (torch.stack([*map(model.score, paths)]) for paths in (PATHS, AGREEING))
    shares = torch.tensor([sum(tag != 0 for tag in path) / 5 for path in PATHS]).double()
    penalty = 10 * ((every.softmax(0) @ shares - target).abs() - margin).clamp(min=0)
    expected = every.logsumexp(0) - agreeing.logsumexp(0) + penalty
    model.check(losses.expected_entity_ratio, expected, target, 10.0, margin)
