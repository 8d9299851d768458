import importlib
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
import torch

from clf_core import ClfError, Run, load_model, load_results
from clf_core.course.typing import tables
from clf_core.course.typing.exports import export_comparison
from clf_core.fast import checkpoint
from clf_core.method.training import plan, schedule
from clf_core.support.cache import cached_folder
from clf_core.toolkit.settings import Settings
from tests.stored import STORED
from tests.suites import record, two_corpora, write_records, write_suite


@pytest.fixture
def quick(tiny_encoder):
    return {"pretrained": tiny_encoder, "epochs": 2, "hidden_size": 16, "learning_rate": 0.02}


@pytest.fixture
def trainings(monkeypatch, fresh_cache):
    names, fit = [], plan.fit

    def counting(*arguments, **options):
        names.append(options["name"])
        return fit(*arguments, **options)

    monkeypatch.setattr(plan, "fit", counting)
    return names


@pytest.mark.parametrize("encoder", ["frozen", "finetuned", "lstm"])
def test_every_system_trains_on_every_encoder(tmp_path, quick, encoder):
    if encoder == "finetuned":  # or, from a warm start, the other silo is certain too
        quick |= {"learning_rate": 0.003}
    models = Run(suite=two_corpora(tmp_path), encoder=encoder, **quick).models
    table = tables.compare(models.answers(), models.gold(), resamples=20)
    assert len(table) == 10
    assert table["F1"].filter(regex="idealistic|unified|router").tolist() == [100] * 6
    # A silo with one label is always certain, so HCL calls the six test drugs places.
    assert table.loc["silos, HCL", "lenient F1"] == pytest.approx(100 * 12 / 18)
    # For the six cities, "place" is too coarse.
    cities = (models.answers()["silos, HCL"].names[:12] == "fine:city").sum()
    assert table.loc["silos, HCL", "F1"] == pytest.approx(100 * (6 + cities) / 18)
    assert models.ask("1 took aspirin", "aspirin").loc["silos, HCL", "answer"] == "coarse:place"


def test_finished_work_is_reused_and_any_change_is_not(tmp_path, quick, trainings):
    suite = two_corpora(tmp_path)

    def trains(**changes):
        trainings.clear()
        Run(suite=suite, **quick | changes).models.unified("paper")
        return bool(trainings)

    def edit(name, old, new):
        (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))

    assert trains()
    assert not trains(resamples=50, out="elsewhere")
    for change in [{"seed": 1}, {"beta": 0.3}, {"epochs": 1}, {"max_train_sentences": 9}]:
        assert trains(**change), change
    edit("coarse.jsonl", "day", "may")
    assert trains()
    edit("decisions.yaml", "contains", "equal")
    assert trains()


def test_a_seed_gives_one_model(tmp_path, quick, monkeypatch):
    def weights(cache, seed):
        monkeypatch.setenv("CLF_CACHE", str(tmp_path / cache))
        run = Run(suite=two_corpora(tmp_path), seed=seed, **quick)
        return run.models.multi_head().model.head.output.weight

    assert torch.equal(weights("a", 0), weights("b", 0))
    assert not torch.equal(weights("a", 0), weights("a", 1))


def test_two_runs_that_share_a_cache_build_once(fresh_cache):
    builds = []

    def build(folder):
        builds.append(folder)
        time.sleep(0.1)
        (folder / "done").write_text("whole")

    with ThreadPoolExecutor(4) as pool:
        read = pool.map(lambda _: (cached_folder("k", "key", build) / "done").read_text(), range(4))
    assert (list(read), len(builds)) == (["whole"] * 4, 1)


def test_a_loss_of_ones_own_trains_the_unified_model(tmp_path, quick):
    def towards_the_wrong_nodes(scores, weights):
        return (scores.softmax(1) * weights).sum(1)

    def squared_error(scores, weights):
        return (1 - (scores.softmax(1) * weights).sum(1)) ** 2

    models = Run(suite=two_corpora(tmp_path), **quick).models
    losses = squared_error, towards_the_wrong_nodes
    answers = {loss.__name__: models.unified_answers(loss) for loss in losses}
    assert tables.compare(answers, models.gold(), 20)["F1"].tolist() == [100, 0]
    with pytest.raises(ClfError, match="one number for each row"):
        models.typer(lambda scores, weights: scores.mean())


def test_one_label_needs_no_decisions(tmp_path, quick):
    records = [record(f"{n} oslo", city="oslo") for n in range(2)]  # too few for a dev split
    suite = write_suite(tmp_path, {"a": {"path": write_records(tmp_path / "a.jsonl", records)}})
    assert Run(suite=suite, **quick).models.typer().type_of("in lima", "lima") == ("city", 1.0)


def test_a_label_seen_only_in_test_is_in_the_tree_and_counts_as_missed(tmp_path, quick):
    splits = {
        "train": [record(f"{n} oslo", city="oslo") for n in range(9)],
        "test": [record("in oslo", city="oslo"), record("on nile", river="nile")],
    }
    files = {name: write_records(tmp_path / f"{name}.jsonl", rows) for name, rows in splits.items()}
    run = Run(suite=write_suite(tmp_path, {"a": files}), **quick)
    assert run.hierarchy.nodes == ["city", "river"]
    assert set(tables.compare(run.models.answers(), run.models.gold(), 20)["F1"]) == {50}


def test_a_resumed_fine_tuning_ends_exactly_as_a_whole_one(tmp_path, quick, monkeypatch):
    """The first step after resuming has a dense gradient for the words, and the others sparse."""
    monkeypatch.setattr(checkpoint, "SECONDS_BETWEEN", 0)
    monkeypatch.setattr(schedule, "_KEPT_GRADIENT_BYTES", 0)

    def weights(cache, on_epoch=None):
        monkeypatch.setenv("CLF_CACHE", str(tmp_path / cache))
        models = Run(suite=two_corpora(tmp_path), encoder="finetuned", **quick).models
        models.on_epoch = on_epoch
        return models.unified("marginal").model.state_dict()

    with pytest.raises(ZeroDivisionError):
        weights("resumed", lambda *_: 1 / 0)
    torch.testing.assert_close(weights("resumed"), weights("whole"), atol=0, rtol=0)


def test_letter_case_tells_apart_what_an_uncased_encoder_cannot(tmp_path, quick):
    names = {"jun": "gene", "JUN": "protein"}
    rows = [record(f"{n} saw {name}", **{names[name]: name}) for n in range(30) for name in names]
    write_records(tmp_path / "lab.jsonl", rows)
    suite = write_suite(tmp_path, {"lab": {"path": "lab.jsonl"}})
    run = Run(suite=suite, **quick)
    run.models.typer().save(tmp_path / "typer")
    typer = load_model(tmp_path / "typer")
    assert {name: typer.type_of(f"7 saw {name}", name, labels="lab")[0] for name in names} == names


OWN = """
import torch
from clf_core.method.model import Encoder

def even(scores, weights):
    return -(scores.log_softmax(1) * weights).sum(1) / weights.sum(1)

class Letters(Encoder):
    size = 26

    def prepare(self, sentences, *, keep=False):
        names = ([s.surface(span) for span in s.spans] for s in sentences)
        letters = "abcdefghijklmnopqrstuvwxyz"
        return [torch.tensor([[*map(name.count, letters)] for name in own]) for own in names]

    def forward(self, inputs):
        return torch.cat(inputs).float()
"""


@pytest.mark.parametrize("own", [{"loss": "mine:even"}, {"encoder": "mine:Letters"}])
def test_an_own_loss_or_encoder_is_a_row_that_is_cached_and_saved(
    tmp_path, quick, trainings, own_module, own
):
    own_module.write_text(OWN)
    given, row = (
        {"suite": two_corpora(tmp_path), **quick, **own},
        f"unified, {''.join(own.values())}",
    )
    table = Run(**given).comparison()
    assert (len(table), table.index[-1], table["F1"][row]) == (11, row, 100)
    trainings.clear()
    Run(**given).models.typer().save(tmp_path / "typer")
    assert not trainings
    assert load_model(tmp_path / "typer").type_of("1 took aspirin", "aspirin")[0] == "drug"
    own_module.write_text(OWN + "# edited")
    Run(**given).comparison()
    assert len(trainings) == 1


@pytest.fixture
def own_module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    return tmp_path / "mine.py"


@pytest.mark.parametrize("imported_by_the_user", [False, True])
def test_a_loss_that_is_edited_in_a_running_kernel_trains_as_it_now_stands(
    tmp_path, quick, fresh_cache, own_module, imported_by_the_user
):
    def first_loss():
        run = Run(suite=two_corpora(tmp_path), loss="mine:constant", **quick)
        return run.models.unified().history[0].loss

    source = "def constant(scores, weights):\n    return 0 * scores.sum(1) + {}\n"
    own_module.write_text(source.format(1))
    if imported_by_the_user:
        importlib.import_module("mine")
    else:
        assert first_loss() == pytest.approx(1, rel=0.1)
    own_module.write_text(source.format(100))
    assert first_loss() == pytest.approx(100, rel=0.1)


def test_a_subclass_of_the_fine_tuned_encoder_trains_as_its_parent(tmp_path, quick, own_module):
    own_module.write_text(
        "from clf_core.method.model.encoders import FineTunedEncoder\n"
        "class Same(FineTunedEncoder): ...\n"
    )
    run = Run(suite=two_corpora(tmp_path), **quick | {"learning_rate": None})

    def weights(**parameters):
        return run.changed(**parameters).models.unified().model.state_dict()

    for rate in ({}, {"pretrained_learning_rate": 0.01}):
        parent = weights(encoder="finetuned", warm_start=False, **rate)
        torch.testing.assert_close(weights(encoder="mine:Same", **rate), parent, atol=0, rtol=0)


def test_a_models_folder_has_nothing_imported(tmp_path):
    shutil.copytree(STORED.with_name("v5") / "tagger", tmp_path / "model")
    manifest = tmp_path / "model" / "model.json"
    manifest.write_text(manifest.read_text().replace('"frozen"', '"this:Encoder"'))
    with pytest.raises(ClfError, match="Import it in Python"):
        load_model(manifest.parent)
    assert "this" not in sys.modules


def test_seeds_give_the_mean_and_spread_of_single_runs_and_every_export(tmp_path, quick):
    run = Run(
        suite=two_corpora(tmp_path), **quick | {"epochs": 1, "learning_rate": 2e-4}, out=tmp_path
    )
    single = pd.concat([run.changed(seed=seed).comparison()["F1"] for seed in (0, 1)], axis=1)
    table = run.changed(seeds="0,1").comparison()
    assert table["F1"].tolist() == pytest.approx(single.mean(axis=1).tolist())
    assert table["sd over seeds"].tolist() == pytest.approx(single.std(axis=1).tolist())
    assert table["sd over seeds"].any()
    export_comparison(table.rename({"silos, HCL": "my_$loss$ & co"}), tmp_path)
    assert pd.read_csv(tmp_path / "comparison.csv")["F1"].tolist() == table["F1"].round(2).tolist()
    latex, (f1, spread) = (tmp_path / "comparison.tex").read_text(), table.iloc[0, :2]
    assert r"my\_\$loss\$ \& co" in latex and latex.count(r"\midrule") == 3
    assert rf"\quad silos, idealistic & {f1:.1f} $\pm$ {spread:.1f} &" in latex
    assert "(fine, coarse). Encoder: frozen" in run.description
    assert (tmp_path / "comparison.pdf").read_bytes().startswith(b"%PDF")
    run.record("any", {})
    stated = load_results(tmp_path / "results.json")["any"]["parameters"]
    assert stated.keys() == Settings.model_fields.keys() - {"out"}
