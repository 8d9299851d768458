"""The methods end to end, on a small generated language in which names are easy to learn."""

import json
import random
from dataclasses import replace

import pytest
import torch

from clf_core.models.crf import UNKNOWN
from clf_core.models.pretrained import load_pretrained
from clf_core.models.tagging.encoders import contextual_features
from clf_core.settings import Settings
from clf_core.settings.incomplete import METHODS
from clf_core.suites.suite import load_corpus, load_suite
from clf_core.support.errors import ClfError
from clf_core.training.incomplete import cross_fitting, recipes, tables, trainer
from clf_core.training.incomplete.corpora import PAPER_CORPORA, choose_corpora
from clf_core.training.incomplete.cross_fitting import Round, finished, split_folds
from clf_core.training.incomplete.study import Study
from clf_core.views import incomplete as views

NAMES = {"PER": ["Ada", "Bo Lin", "Cy", "Di"], "LOC": ["Oslo", "Rio", "San Remo", "Ulm"]}
FILLERS = ["we", "saw", "and", "left", "for", "then", "met", "near", "it", "so"]
QUICK = recipes.Recipe(6, 6, 200, 0.01, True, fold_epochs=3, warm_start=True, rounds=3)


def write_records(path, count, kept, generator):
    with path.open("w") as stream:
        for _ in range(count):
            text, spans = "", []
            for label in generator.choices(list(NAMES), k=2):
                text += " ".join(generator.choices(FILLERS, k=generator.randint(1, 4))) + " "
                name = generator.choice(NAMES[label])
                if generator.random() < kept:
                    spans.append({"start": len(text), "end": len(text + name), "labels": [label]})
                text += name + " "
            print(json.dumps({"text": text.strip(), "spans": spans}), file=stream)


@pytest.fixture(scope="module")
def make_study(tmp_path_factory):
    """Builds a user's corpus, suite file and GloVe file, as the docs describe them."""

    def make(partial=False, dev_complete=True, **parameters):
        folder, generator = tmp_path_factory.mktemp("corpus"), random.Random(0)
        write_records(folder / "train.jsonl", 100, 0.5 if partial else 1, generator)
        write_records(folder / "dev.jsonl", 30, 1 if dev_complete else 0.5, generator)
        write_records(folder / "test.jsonl", 30, 1, generator)
        files = {split: f"{split}.jsonl" for split in ("train", "dev", "test")}
        spec = files | {"partial": partial, "dev_complete": dev_complete}
        (folder / "suite.yaml").write_text(json.dumps({"corpora": {"mine": spec}}))
        words = " ".join([*FILLERS, *NAMES["PER"], *NAMES["LOC"]]).split()
        rows = [" ".join([w, *(f"{generator.gauss():.2f}" for _ in range(8))]) for w in words]
        (folder / "glove.txt").write_text("\n".join(rows))
        (corpus,) = choose_corpora(load_suite(str(folder / "suite.yaml")), ())
        return Study(corpus, Settings.parse({"glove": str(folder / "glove.txt")} | parameters))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recipes, "fast", lambda _: QUICK)
        yield make


@pytest.fixture(scope="module")
def study(make_study):
    return make_study()


def test_the_methods_behave_as_their_losses_predict(study):
    scores = tables.score_table(study)
    assert list(scores.index) == list(METHODS)
    assert scores.f1["complete"] > 95
    assert scores.recall["simple"] < 80 < scores.precision["simple"]
    assert scores.precision["missing_label"] < 60 < scores.recall["missing_label"]
    assert scores.f1[["soft", "entity_ratio"]].min() > scores.f1["simple"] + 10


def test_the_published_hinge_is_a_model_of_its_own(study):
    hinged = study.changed(entity_ratio_penalty="hinge").outcome("entity_ratio")
    assert hinged != study.outcome("entity_ratio")
    assert hinged.test.precision > study.outcome("missing_label").test.precision


def test_tables_feed_the_figures(study):
    rounds = tables.round_table(study)
    assert set(rounds.method) == {"hard", "soft"}
    assert len(views.rounds_figure(rounds, 20.0).data) == 7
    assert len(views.rounds_figure(rounds.assign(on_truth=None), None).data) == 4
    points = views.precision_recall_figure(tables.score_table(study), "mine").data[-8:]
    assert points[0].x == (100 * study.outcome("complete").test.recall,)
    sweep = tables.sweep_table(study.changed(methods="complete,simple", rho_sweep="1"))
    assert sweep.loc[1.0, "simple"] == sweep.loc[1.0, "complete"] == sweep.loc[0.5, "complete"]
    assert len(views.sweep_figure(sweep, "mine").data) == 2


@pytest.mark.parametrize("soft", [False, True])
def test_q_keeps_known_tags_and_comes_from_models_that_never_saw_the_sentence(
    study, soft, monkeypatch
):
    own = study.trainer()
    own.recipe = replace(QUICK, rounds=1, fold_epochs=1)
    seen, fit, relabel = {}, own.fit, cross_fitting._relabel

    def watched_fit(name, model, loss, epochs, members):
        seen[model] = set(members)
        return fit(name, model, loss, epochs, members)

    def watched_relabel(q, own, model, fold, soft):
        assert seen.pop(model) == set(range(len(own.train))) - set(fold)
        relabel(q, own, model, fold, soft)

    monkeypatch.setattr(own, "fit", watched_fit)
    monkeypatch.setattr(cross_fitting, "_relabel", watched_relabel)
    q, _ = cross_fitting.cross_fit(own, soft, 3)
    known = own.known != UNKNOWN
    assert not seen
    assert q.sum(1).tolist() == pytest.approx([1] * len(q), abs=1e-5)
    assert q[known, own.known[known]].min() > 0.9999
    assert ((q > 0.01) & (q < 0.99)).any() == soft


def test_folds_and_settling():
    folds = split_folds(7, 3, seed=0)
    assert sorted(member for fold in folds for member in fold) == list(range(7))
    with pytest.raises(ClfError, match="folds is 3"):
        split_folds(2, 3, seed=0)
    rounds = [Round(mass, 0, None, 0) for mass in (0.05, 0.1, 0.101)]
    recipe = replace(QUICK, rounds=10)
    assert [finished(rounds[:n], recipe) for n in range(4)] == [False, False, False, True]
    rounds = [Round(n, 0, None, dev) for n, dev in enumerate([0.5, 0.7, 0.6, 0.65])]
    assert [finished(rounds[:n], recipe) for n in (2, 3, 4)] == [False, False, True]


@pytest.mark.parametrize("dev_complete", [True, False])
def test_a_users_partly_marked_corpus(make_study, dev_complete):
    study = make_study(partial=True, dev_complete=dev_complete)
    marked = sum(len(sentence.spans) for sentence in study.problem.train)
    assert marked == sum(len(document.mentions) for document in study.corpus.train)
    assert study.problem.dev_complete == dev_complete
    assert "complete" not in study.methods and tables.sweep_table(study).empty
    with pytest.raises(ClfError, match="declared partial"):
        study.outcome("complete")
    with pytest.raises(ClfError, match="declared partial"):
        tables.score_table(study.changed(methods="complete"))
    assert study.outcome("entity_ratio").test.f1 > 0.85
    blank, tagged = study.tag("entity_ratio", [" ", "we met  Bo Lin near Oslo"])
    assert not blank.mentions
    found = [(tagged.surface(mention), *mention.labels) for mention in tagged.mentions]
    assert found == [("Bo Lin", "PER"), ("Oslo", "LOC")]


def test_scores_do_not_depend_on_the_rest_of_the_batch(study):
    sentences = sorted(study.problem.test, key=lambda sentence: len(sentence.tokens))
    text = study.trainer().encode(sentences)
    together = study.model("complete")(text.batch([0, len(text) - 1], "cpu"))
    alone = study.lattice("complete", sentences[0]).emissions
    torch.testing.assert_close(together[0, : len(alone)], alone, atol=1e-4, rtol=0)


def test_a_killed_training_resumes_and_a_finished_one_is_recalled(study, fresh_cache, monkeypatch):
    fits, fit = [], trainer.fit

    def dying_fit(*arguments, name, **options):
        fits.append(name)
        if len(fits) == 3:
            raise KeyboardInterrupt
        return fit(*arguments, name=name, **options)

    monkeypatch.setattr(trainer, "fit", dying_fit)
    with pytest.raises(KeyboardInterrupt):
        study.outcome("soft")
    resumed = study.outcome("soft")
    assert fits.count("round 1, fold 1") == 1 and fits.count("soft") == 1
    assert study.outcome("soft") == resumed and fits.count("soft") == 1
    monkeypatch.undo()
    assert resumed.rounds == study.outcome("soft").rounds


def test_the_supplements_preset_takes_a_sentence_a_batch(study):
    own = study.changed(incomplete_preset="supplement").trainer()
    assert own.recipe.epochs == own.recipe.patience == 100
    assert sorted(own.train.groups(range(9), own.recipe.batch_tokens)) == [[n] for n in range(9)]


def test_the_frozen_encoder_trains(study, tiny_encoder):
    frozen = study.changed(incomplete_encoder="frozen", pretrained=tiny_encoder)
    assert frozen.outcome("complete").test.f1 > 0.9


def test_contextual_features_cover_long_sentences_and_blank_tokens(tiny_encoder):
    pretrained, short = load_pretrained(tiny_encoder), ["we", "\u3000", "met"]
    table = contextual_features(pretrained, [["word"] * 100, short]).table
    assert table.shape == (103, 16) and table.isfinite().all()
    alone = contextual_features(pretrained, [short]).table
    torch.testing.assert_close(table[100:], alone, atol=1e-2, rtol=0)


def test_parameters_arrive_as_strings():
    settings = Settings.parse({"methods": "soft, hard", "rho_sweep": "0.1,0.9", "rho": "0.3"})
    assert (settings.methods, settings.rho_sweep) == (("soft", "hard"), (0.1, 0.9))
    assert Settings.parse({"rho_sweep": 0.1}).rho_sweep == (0.1,)
    for name, value in [("methods", "sof"), ("methods", ""), ("rho", "0"), ("rho_sweep", "2")]:
        with pytest.raises(ClfError, match=name):
            Settings.parse({name: value})


def test_the_released_files_against_the_supplement(real_data):
    corpora = [load_corpus(name) for name in PAPER_CORPORA]
    totals = tables.count_table(corpora).groupby("corpus").counted.sum()
    assert totals.to_dict() == {"taobao": 29397 + 4941 + 4866, "youku": 12754 + 1581 + 1570}
    density = tables.density_table(corpora).dropna()
    assert list(density["mean of sentences"]) == pytest.approx(list(density.published), abs=1)
