"""The choices that the ablation weighs, each against a small case worked by hand."""

import math

import pytest
import torch

from clf_core import ClfError, Hierarchy, Label, Run, load_model
from clf_core.course.typing.tables import seen_and_unseen, taught_elsewhere
from clf_core.fast import features, layers
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.training.examples import corpus_importance
from clf_core.method.typing.best_effort import best_effort
from tests.suites import two_corpora


@pytest.fixture
def run(tmp_path, tiny_encoder):
    sizes = {"epochs": 2, "hidden_size": 16, "learning_rate": 0.02}
    return Run(suite=two_corpora(tmp_path), pretrained=tiny_encoder, **sizes)


@pytest.mark.parametrize(
    ("balance", "expected"), [(0, [1, 1]), (0.5, [2.5, 2.5 / 3]), (1, [5, 5 / 9])]
)
def test_balance_runs_from_equal_mentions_to_equal_corpora(balance, expected):
    assert corpus_importance([100, 900], balance).tolist() == pytest.approx(expected)


def test_a_corpus_without_mentions_does_not_move_the_others_weights():
    assert corpus_importance([100, 0, 900], 1)[::2].tolist() == pytest.approx([5, 5 / 9])


def test_a_node_in_two_labels_is_a_candidate_of_both_but_right_for_the_narrower():
    paths = ("/org", "/org/club", "/org/firm", "/org/hospital", "/bridge")
    tree = Hierarchy.from_paths([Label("atlas", path) for path in paths])
    tree.map(Label("news", "ORG"), ["org"])
    tree.map(Label("news", "FAC"), ["bridge", "hospital"])
    candidates = Candidates(tree)

    right = [candidates.narrowed("news", [label]) for label in ("ORG", "FAC")]
    assert right == [{"org", "club", "firm"}, {"bridge", "hospital"}]
    assert "hospital" in candidates.of_label("news:ORG")


@pytest.mark.parametrize(("pooling", "blocks"), [("mean", 5), ("ends", 7)])
def test_each_pooling_has_its_width_and_saves_and_loads(run, pooling, blocks, tmp_path):
    typer = run.changed(pooling=pooling).models.typer()
    typer.save(tmp_path / "typer")
    answer = load_model(tmp_path / "typer").type_of("day 3 in oslo", "oslo")
    assert answer == typer.type_of("day 3 in oslo", "oslo") and answer[0].startswith("place")
    assert typer.encoder.size == blocks * 16


def test_fine_tuning_that_does_not_move_answers_as_the_frozen_model(run, tmp_path):
    still = {"learning_rate": 1e-12, "pretrained_learning_rate": 1e-12}
    tuned = run.changed(encoder="finetuned", **still)
    frozen = run.changed(epochs=None, learning_rate=None)
    tuned.models.typer().save(tmp_path / "typer")
    sentences = run.part("fine", "test").sentences

    def scores(model):
        return model.scores(sentences)

    expected = scores(frozen.models.typer())
    torch.testing.assert_close(scores(load_model(tmp_path / "typer")), expected, atol=0.01, rtol=0)
    cold = scores(tuned.changed(warm_start=False).models.typer())
    assert (cold - expected).abs().max() > 0.5


def test_a_warm_start_takes_no_more_sentences_than_the_run(run):
    start = run.changed(encoder="finetuned", max_train_sentences=7).models.start
    assert [len(part.sentences) for part in start.parts["train"].values()] == [7, 7]


@pytest.mark.parametrize(("epochs", "drops"), [(1, False), (2, True)])
def test_the_transformer_has_dropout_only_if_it_sees_the_text_again(run, epochs, drops):
    models = run.changed(encoder="finetuned", epochs=epochs).models
    model = models.recipe.model(run.hierarchy, [])().train()
    assert (model.head.training, model.encoder.pretrained.training) == (True, drops)


def test_mixed_precision_changes_the_fine_tuned_model_only_where_the_hardware_has_it(
    run, monkeypatch, tmp_path
):
    def weights(hardware, mixed_precision):
        monkeypatch.setenv("CLF_CACHE", str(tmp_path / str(hardware)))
        monkeypatch.setattr(features, "has_bfloat16", lambda device: hardware)
        monkeypatch.setattr(layers, "has_bfloat16", lambda device: hardware)
        tuned = run.changed(encoder="finetuned", epochs=1, mixed_precision=mixed_precision)
        return tuned.models.typer().head.hidden.weight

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
