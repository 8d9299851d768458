"""The choices that the ablation weighs, each against a small case worked by hand."""

import math

import pytest
import torch
from torch import nn

from clf_core import ClfError, Hierarchy, Label, Run, load_model
from clf_core.evaluation.metrics import best_effort
from clf_core.evaluation.unseen import seen_and_unseen, taught_elsewhere
from clf_core.hierarchy.candidates import Candidates
from clf_core.models import pretrained
from clf_core.models.node_output import NodeOutput
from clf_core.training.objectives import OwnLabels, Unified, WhichCorpus
from clf_core.training.typing_task import corpus_weights
from tests.suites import small_tree, two_corpora


@pytest.fixture
def run(tmp_path, tiny_encoder):
    sizes = {"epochs": 2, "hidden_size": 16, "learning_rate": 0.02}
    return Run(suite=two_corpora(tmp_path), pretrained=tiny_encoder, **sizes)


@pytest.mark.parametrize(
    ("balance", "expected"), [(0, [1, 1]), (0.5, [2.5, 2.5 / 3]), (1, [5, 5 / 9])]
)
def test_balance_runs_from_equal_mentions_to_equal_corpora(balance, expected):
    assert corpus_weights([100, 900], balance).tolist() == pytest.approx(expected)


def test_a_corpus_without_mentions_does_not_move_the_others_weights():
    assert corpus_weights([100, 0, 900], 1)[::2].tolist() == pytest.approx([5, 5 / 9])


@pytest.mark.parametrize(
    "make",
    [
        lambda candidates: Unified(candidates, None),
        lambda candidates: Unified(candidates, 0.4),
        lambda candidates: OwnLabels(candidates, dict.fromkeys(candidates.hierarchy.corpora)),
        lambda candidates: WhichCorpus(candidates.hierarchy.corpora),
    ],
)
def test_a_corpus_weighs_as_much_as_its_mentions_repeated(make):
    objective = make(Candidates(small_tree()))
    given = {"atlas": ("/place/city",), "news": ("LOC",)}
    targets = torch.cat([objective.right_outputs(c, [labels]) for c, labels in given.items()])
    source = torch.tensor([objective.corpora.index(corpus) for corpus in given])
    scores = torch.randn(targets.shape, generator=torch.Generator().manual_seed(0))
    weights = torch.full((3,), 0.5).index_fill(0, source[:1], 1.5)
    rows = [0, 0, 0, 1]
    repeated = objective.loss(scores[rows], targets[rows], source[rows], torch.ones(3))
    assert objective.loss(scores, targets, source, weights).item() == pytest.approx(repeated.item())


def test_a_node_in_two_labels_is_left_to_the_narrower_in_training_only():
    paths = ("/org", "/org/club", "/org/firm", "/org/hospital", "/bridge")
    tree = Hierarchy.from_paths([Label("atlas", path) for path in paths])
    tree.map(Label("news", "ORG"), ["org"])
    tree.map(Label("news", "FAC"), ["bridge", "hospital"])
    candidates = Candidates(tree)

    def taught(narrow):
        rows = Unified(candidates, None, narrow=narrow).right_outputs("news", [("ORG",), ("FAC",)])
        return [{n for n, right in zip(tree.nodes, row, strict=True) if right} for row in rows]

    assert taught(True) == [{"org", "club", "firm"}, {"bridge", "hospital"}]
    assert taught(False) == [candidates.of_label("news:ORG"), candidates.of_label("news:FAC")]
    assert "hospital" in candidates.of_label("news:ORG")


def test_a_nodes_score_is_the_sum_along_its_path():
    tree = small_tree()
    own = nn.Linear(1, 4)
    by_node = {"place": 1.0, "city": 10.0, "country": 100.0, "drug": 1000.0}
    own.weight.data = torch.tensor([[by_node[node]] for node in tree.nodes])
    own.bias.data.zero_()
    layer = Unified(Candidates(tree), None, inherit=True).output_to_train(own)
    scores = dict(zip(tree.nodes, layer(torch.ones(1)).tolist(), strict=True))
    assert scores == {"place": 1, "city": 11, "country": 101, "drug": 1000}


@pytest.mark.parametrize("meanings", [None, torch.eye(4, 6)])
def test_the_layer_that_is_saved_scores_as_the_one_that_was_trained(meanings):
    layer, hidden = NodeOutput(nn.Linear(3, 4), torch.ones(4, 4).tril(), meanings), torch.rand(5, 3)
    torch.testing.assert_close(layer.as_linear()(hidden), layer(hidden))


@pytest.mark.parametrize(
    "change",
    [
        {"pooling": "mean"},
        {"corpus_balance": 1},
        {"inherit_weights": False},
        {"read_definitions": True},
    ],
)
def test_each_choice_gives_another_model_that_saves_and_loads(run, change, tmp_path):
    typer = run.changed(**change).models.typer()
    typer.save(tmp_path / "typer")
    answer = load_model(tmp_path / "typer").type_of("day 3 in oslo", "oslo")
    assert answer == typer.type_of("day 3 in oslo", "oslo") and answer[0].startswith("place")
    assert not torch.equal(typer.classifier.output.bias, run.models.typer().classifier.output.bias)


def test_fine_tuning_that_does_not_move_answers_as_the_frozen_model(run, tmp_path):
    still = {"learning_rate": 1e-12, "pretrained_learning_rate": 1e-12}
    tuned = run.changed(encoder="finetuned", **still)
    frozen = run.changed(epochs=None, learning_rate=None)
    tuned.models.typer().save(tmp_path / "typer")
    sentences = [run.examples("fine", "test").sentences]

    def scores(classifier):
        return classifier.scores(classifier.encoder.prepare(sentences))

    expected = scores(frozen.models.typer().classifier)
    torch.testing.assert_close(
        scores(load_model(tmp_path / "typer").classifier), expected, atol=0.01, rtol=0
    )
    cold = scores(tuned.changed(warm_start=False).models.typer().classifier)
    assert (cold - expected).abs().max() > 0.5


def test_a_warm_start_takes_no_more_sentences_than_the_run(run):
    start = run.changed(encoder="finetuned", max_train_sentences=7).models.start
    assert [len(part.sentences) for part in start.examples["train"].values()] == [7, 7]


@pytest.mark.parametrize(("epochs", "drops"), [(1, False), (2, True)])
def test_the_transformer_has_dropout_only_if_it_sees_the_text_again(run, epochs, drops):
    models = run.changed(encoder="finetuned", epochs=epochs).models
    classifier = models.trainer.untrained(WhichCorpus(models.corpora)).train()
    assert (classifier.dropout.training, classifier.encoder.pretrained.training) == (True, drops)


def test_mixed_precision_changes_the_fine_tuned_model_only_where_the_hardware_has_it(
    run, monkeypatch, tmp_path
):
    def weights(hardware, mixed_precision):
        monkeypatch.setenv("CLF_CACHE", str(tmp_path / str(hardware)))
        monkeypatch.setattr(pretrained, "has_bfloat16", lambda device: hardware)
        tuned = run.changed(encoder="finetuned", epochs=1, mixed_precision=mixed_precision)
        return tuned.models.typer().classifier.hidden.weight

    exact = weights(True, False)
    assert torch.equal(weights(False, True), exact)
    assert 0 < (weights(True, True) - exact).abs().max() < 0.05


def test_a_corpus_that_is_left_out_teaches_nothing(run):
    """Only `fine` has drugs, and only `coarse` places that are no city."""
    models, gold = run.models, run.models.gold()
    unseen = models.unseen_answers()
    assert "drug" not in unseen.names[gold.corpus == "fine"]
    assert "place" not in unseen.names[gold.corpus == "coarse"]
    assert (taught_elsewhere(run.candidates, gold) == (gold.corpus == "coarse")).all()

    table = seen_and_unseen(models.unified_answers("marginal"), unseen, run.candidates, gold)
    assert table["F1, seen"].tolist() == [100, 100, 100]
    assert table.loc["fine", "F1, unseen"] <= 50
    assert math.isnan(table.loc["fine", "shared types, unseen"])
    right = 100 * best_effort(unseen, gold)[gold.corpus == "coarse"].mean()
    assert table.loc["mean over corpora", "shared types, unseen"] == pytest.approx(right)


def test_the_only_corpus_cannot_be_left_out(run):
    with pytest.raises(ClfError, match="one of several corpora"):
        run.changed(corpora="fine").models.unseen_answers()
