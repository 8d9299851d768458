"""The CRF against enumeration of every path, against gradcheck, and at its numerical limits."""

import itertools
from dataclasses import dataclass

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.func import functional_call

from clf_core.fast import trellis
from clf_core.method.model import crf as layer
from clf_core.method.model.crf import CRF, UNKNOWN, Constraints
from clf_core.support.errors import ClfError

quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
BIOES = Constraints(  # O, B, I, E, S
    start=torch.tensor([1, 1, 0, 0, 1]),
    transitions=torch.tensor([[1, 1, 0, 0, 1], *[[0, 0, 1, 1, 0]] * 2, *[[1, 1, 0, 0, 1]] * 2]),
    end=torch.tensor([1, 0, 0, 1, 1]),
)


@pytest.fixture(scope="module", params=["numpy", "torch", "log_space"])
def log_space(request):
    """Every route through the CRF. The torch loop is the one that a GPU takes."""
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "torch":
            patch.setattr(trellis, "MOST_NUMPY_TAGS", 0)
        yield request.param == "log_space"


@dataclass
class Case:
    crf: CRF
    emissions: torch.Tensor
    lengths: torch.Tensor
    weights: torch.Tensor

    def paths(self, row, weighted):
        """Every path of a sentence, and its score in float64, straight from the definition."""
        crf, length = self.crf, int(self.lengths[row])
        paths = torch.tensor(list(itertools.product(range(crf.tag_count), repeat=length)))
        time, before, after = torch.arange(length), paths[:, :-1], paths[:, 1:]
        scores = self.emissions.double()[row, time, paths].sum(1)
        scores = scores + crf.transitions.double()[before, after].sum(1)
        scores = scores + crf.start[paths[:, 0]] + crf.end[paths[:, -1]]
        keep = torch.ones(len(paths), dtype=torch.bool)
        if crf.allowed_start is not None:
            keep &= crf.allowed_start[paths[:, 0]] & crf.allowed_end[paths[:, -1]]
            keep &= crf.allowed_transitions[before, after].all(1)
        if weighted:
            scores = scores + self.weights.double()[row, time, paths].log().sum(1)
            keep &= scores.isfinite()
        return paths[keep], scores[keep]

    def log_partition(self, weighted):
        rows = range(len(self.lengths))
        return torch.stack([self.paths(row, weighted)[1].logsumexp(0) for row in rows])

    def marginals(self, weighted):
        found = torch.zeros_like(self.emissions, dtype=torch.float64)
        for row, length in enumerate(self.lengths):
            paths, scores = self.paths(row, weighted)
            one_hot = torch.eye(self.crf.tag_count, dtype=torch.float64)[paths]
            found[row, :length] = torch.einsum("p,ptk->tk", scores.softmax(0), one_hot)
        return found

    def gradients(self, value):
        inputs = [self.emissions, *self.crf.parameters()]
        return torch.autograd.grad(value, inputs, materialize_grads=True)


def make_case(seed, lengths, tag_count, scale=1.0, kind="soft", dtype=torch.float64):
    """`tag_count` 5 has the BIOES constraints. The path of all zeros is always allowed."""
    torch.manual_seed(seed)
    crf = CRF(tag_count, BIOES if tag_count == 5 else None).to(dtype)
    for parameter in crf.parameters():
        torch.nn.init.normal_(parameter, std=scale)
    shape = (len(lengths), max(lengths) + 1, tag_count)
    weights = (torch.rand(shape) < 0.6).to(dtype) * (kind != "complete")
    weights[..., 0] = 1
    if kind == "soft":
        weights *= torch.rand(shape) + 0.01
    emissions = (scale * torch.randn(shape, dtype=dtype)).requires_grad_()
    return Case(crf, emissions, torch.tensor(lengths), weights)


cases = st.builds(
    make_case,
    seed=st.integers(0, 10_000),
    lengths=st.lists(st.integers(1, 5), min_size=1, max_size=4),
    tag_count=st.sampled_from([1, 2, 3, 5, 5]),
    scale=st.sampled_from([1.0, 10.0, 40.0, 1000.0]),
    kind=st.sampled_from(["complete", "partial", "soft"]),
    dtype=st.sampled_from([torch.float32, torch.float64]),
)


def assert_close(case, found, expected):
    rounding = torch.finfo(case.emissions.dtype).eps * max(10, case.emissions.abs().max().item())
    torch.testing.assert_close(found, expected, atol=30 * rounding, rtol=0, check_dtype=False)


@quick
@given(case=cases)
def test_loss_and_its_gradients_match_enumeration(log_space, case):
    case.crf.log_space = log_space
    found = case.crf(case.emissions, case.lengths, case.weights)
    expected = case.log_partition(False) - case.log_partition(True)
    assert_close(case, found, expected)
    mix = torch.linspace(-1, 2, len(found))
    assert_close(case, case.gradients((found * mix).sum()), case.gradients((expected * mix).sum()))


@quick
@given(case=cases, weighted=st.booleans())
def test_partition_and_marginals_match_enumeration(log_space, case, weighted):
    case.crf.log_space = log_space
    inputs = (case.emissions, case.lengths, case.weights if weighted else None)
    assert_close(case, case.crf.log_partition(*inputs), case.log_partition(weighted))
    found, expected = case.crf.marginals(*inputs), case.marginals(weighted)
    assert_close(case, found, expected)
    mix = torch.randn_like(found)
    assert_close(case, case.gradients((found * mix).sum()), case.gradients((expected * mix).sum()))


@quick
@given(case=cases, weighted=st.booleans(), augmented=st.booleans())
def test_viterbi_matches_enumeration(log_space, case, weighted, augmented):
    cost = 3 * torch.rand_like(case.emissions) if augmented else None
    weights = case.weights if weighted else None
    found = case.crf.viterbi(case.emissions, case.lengths, weights, cost=cost)
    if augmented:
        case.emissions = case.emissions + cost
    for row, length in enumerate(case.lengths):
        paths, scores = case.paths(row, weighted)
        assert found[row, :length].tolist() == paths[scores.argmax()].tolist()
        assert not found[row, length:].any()


@pytest.mark.parametrize("method", ["forward", "log_partition", "marginals"])
def test_gradcheck(log_space, method):
    case = make_case(0, [3, 1, 4], 5)
    case.crf.log_space = log_space
    case.crf.forward = getattr(case.crf, method)

    def call(emissions, start, transitions, end):
        parameters = {"start": start, "transitions": transitions, "end": end}
        return functional_call(case.crf, parameters, (emissions, case.lengths, case.weights))

    assert torch.autograd.gradcheck(call, (case.emissions, *case.crf.parameters()), fast_mode=True)


@pytest.mark.parametrize("tags", [[[1, 3, 4], [0, 9, 9]], [[UNKNOWN, 3, UNKNOWN], [4, 9, 9]]])
def test_tags_are_shorthand_for_weights(tags):
    case, tags = make_case(1, [3, 1], 5), torch.tensor(tags)
    case.emissions = case.emissions[:, :3]
    case.weights = ((tags[..., None] == torch.arange(5)) | (tags[..., None] == UNKNOWN)).double()
    expected = case.log_partition(False) - case.log_partition(True)
    for supervision in (tags, case.weights, case.weights.bool()):
        assert_close(case, case.crf(case.emissions, case.lengths, supervision), expected)
    halved = case.crf(case.emissions, case.lengths, case.weights / 2)
    assert_close(case, halved, expected + case.lengths * torch.tensor(2.0).double().log())


def test_path_score_counts_known_tokens_and_the_steps_between_them():
    case = make_case(2, [4], 3)
    crf, scores, tags = case.crf, case.emissions[0], torch.tensor([[2, 1, 0, 1, 0]])
    counted = torch.tensor([[True, True, False, True, True]])
    expected = crf.start[2] + scores[0, 2] + crf.transitions[2, 1] + scores[1, 1]
    expected = expected + scores[3, 1] + crf.end[1]
    assert_close(case, crf.path_score(case.emissions, case.lengths, tags, counted)[0], expected)


def test_ordinary_scores_never_leave_the_scaled_path(monkeypatch):
    monkeypatch.delattr(layer, "_incoming")
    case = make_case(3, [60, 1, 17], 5, scale=3.0, dtype=torch.float32)
    case.crf(case.emissions, case.lengths, case.weights).sum().backward()
    case.crf.marginals(case.emissions, case.lengths, case.weights)


def test_a_path_that_underflows_in_both_directions_and_still_wins(log_space):
    crf = CRF(5, BIOES, log_space=log_space)
    emissions = torch.zeros(1, 22, 5)
    emissions[0, :, [1, 3]] = -150.0  # opening and closing an entity underflow float32
    emissions[0, 1:-1, 2] = 20.0  # but twenty tokens inside one more than repay them
    lengths = torch.tensor([22])
    assert crf.log_partition(emissions, lengths).item() == pytest.approx(100, abs=1e-3)
    assert crf.marginals(emissions, lengths)[0, 10, 2].item() == pytest.approx(1)


@pytest.mark.parametrize("scale", [1.0, 1000.0])
def test_five_thousand_tokens_match_the_closed_form(log_space, scale):
    """Without transitions the tokens are independent, and the CRF is a softmax at each."""
    torch.manual_seed(0)
    crf, lengths = CRF(4, log_space=log_space), torch.tensor([5000])
    emissions = (scale * (2 * torch.rand(1, 5000, 4) - 1)).requires_grad_()
    tags = emissions.argmax(2)
    loss = crf(emissions, lengths, tags)
    loss.backward()
    logs = emissions.detach().double().log_softmax(2)
    assert loss.item() == pytest.approx(-logs.amax(2).sum().item(), abs=0.02)
    expected = logs.exp() - torch.eye(4)[tags]
    torch.testing.assert_close(emissions.grad, expected.float(), atol=1e-4, rtol=0)
    assert torch.equal(crf.viterbi(emissions, lengths), tags)


def test_long_constrained_sentences_agree_on_both_paths():
    case = make_case(4, [5000, 1], 5, scale=2.0, dtype=torch.float32)
    fast = case.crf.marginals(case.emissions, case.lengths, case.weights)
    case.crf.log_space = True
    assert_close(case, fast, case.crf.marginals(case.emissions, case.lengths, case.weights))


def test_padding_may_hold_anything(log_space):
    case = make_case(5, [2, 4], 5)
    case.crf.log_space = log_space
    expected = case.crf(case.emissions, case.lengths, case.weights)
    case.emissions.data[0, 2:] = case.weights[0, 2:] = torch.nan
    found = case.crf(case.emissions, case.lengths, case.weights)
    assert torch.equal(found, expected)
    assert not case.gradients(found.sum())[0][0, 2:].any()


def test_half_precision_is_computed_in_single():
    case = make_case(6, [4, 2], 5, dtype=torch.float32)
    halves = case.emissions.bfloat16()
    with torch.autocast("cpu"):
        found = case.crf(halves, case.lengths, case.weights)
    found.sum().backward()
    assert_close(case, found, case.crf(halves.float(), case.lengths, case.weights))


@pytest.mark.parametrize("method", ["forward", "log_partition", "marginals", "viterbi"])
@pytest.mark.parametrize("tags", [[0, 2, 3], [UNKNOWN, 1, 0], [UNKNOWN, UNKNOWN, 1], None])
def test_no_path_is_an_error(log_space, method, tags):
    given = torch.tensor([[0, 0, 0], tags]) if tags else torch.ones(2, 3, 5)
    if not tags:
        given[1, 1] = 0
    call = getattr(CRF(5, BIOES, log_space=log_space), method)
    with pytest.raises(ClfError, match="sentence 1 of the batch has no path"):
        call(torch.zeros(2, 3, 5), torch.tensor([2, 3]), given)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("method", ["forward", "marginals", "viterbi"])
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"emissions": torch.zeros(1, 2, 4)}, r"must be \(sentences, tokens, 3\)"),
        ({"emissions": torch.full((1, 2, 3), torch.nan)}, "NaN or"),
        ({"emissions": torch.full((1, 2, 3), torch.inf)}, "NaN or"),
        ({"lengths": torch.tensor([0])}, "from 1 to 2"),
        ({"lengths": torch.tensor([3])}, "from 1 to 2"),
        ({"lengths": torch.tensor([1, 1])}, "lengths has shape"),
        ({"weights": -torch.ones(1, 2, 3)}, "not negative"),
        ({"weights": torch.ones(1, 3, 3)}, "weights has shape"),
        ({"weights": torch.tensor([[0, 3]])}, "below 3"),
    ],
)
def test_bad_input_is_named(method, change, message):
    good = {"emissions": torch.zeros(1, 2, 3), "lengths": torch.tensor([2])}
    with pytest.raises(ClfError, match=message):
        getattr(CRF(3), method)(**{**good, "weights": torch.ones(1, 2, 3), **change})


@pytest.mark.skipif(not torch.cuda.is_available(), reason="torch finds no GPU")
def test_a_gpu_agrees_with_the_cpu():
    case = make_case(7, [5, 1, 9], 5)

    def results(device):
        crf, emissions = case.crf.to(device), case.emissions.to(device)
        inputs = (emissions, case.lengths, case.weights.to(device))
        total = crf(*inputs).sum() + crf.marginals(*inputs)[..., 0].sum()
        return total, crf.viterbi(*inputs), case.gradients(total)

    torch.testing.assert_close(results("cpu"), results("cuda"), check_device=False)
