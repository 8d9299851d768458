"""The methods end to end, on a small generated language in which names are easy to learn."""

import json
import random

import numpy as np
import pytest
import torch

from clf_core.course.incomplete import figures, tables
from clf_core.course.incomplete.problem import fast
from clf_core.course.incomplete.study import Study
from clf_core.course.incomplete.tables import PAPER_CORPORA, choose_corpora
from clf_core.data.suites.split_corpus import SPLITS
from clf_core.data.suites.suite import load_corpus, load_suite
from clf_core.fast import checkpoint
from clf_core.method.incomplete import methods
from clf_core.method.incomplete.cross_fitting import cross_fitted
from clf_core.method.incomplete.methods import Round, finished
from clf_core.method.model.crf import UNKNOWN
from clf_core.method.training import plan
from clf_core.method.training.fitting import Batches
from clf_core.support.errors import ClfError
from clf_core.toolkit.settings import METHODS, Settings
from tests.toolkit.test_cli import predicted

NAMES = {"PER": ["Ada", "Bo Lin", "Cy", "Di"], "LOC": ["Oslo", "Rio", "San Remo", "Ulm"]}
FILLERS = ["we", "saw", "and", "left", "for", "then", "met", "near", "it", "so"]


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

    return make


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


def test_tables_feed_the_figures(study):
    rounds = tables.round_table(study)
    assert set(rounds.method) == {"hard", "soft"}
    assert rounds[["entity_mass", "moved", "on_truth"]].stack().between(0, 100).all()
    points = figures.precision_recall_figure(tables.score_table(study), "mine").data[-8:]
    assert points[0].x == (100 * study.outcome("complete").test.recall,)


def test_with_nothing_removed_simple_is_complete(study):
    whole = study.changed(rho=1)
    assert whole.hidden_share == 0 < study.hidden_share
    assert whole.outcome("simple").test == whole.outcome("complete").test
    assert whole.outcome("complete").test == study.outcome("complete").test


def test_a_lattice_is_of_a_test_sentence_or_of_a_text_as_the_model_tags_it(study):
    assert study.lattice("complete").sentence in study.problem.test
    [span] = study.lattice("complete", "we met Bo Lin").sentence.spans
    assert span == (2, 4, ("PER",))


def partly_known(study):
    problem, encoder = study.problem, study.new_model().encoder
    return methods.tag_examples(problem.hierarchy, problem.train, UNKNOWN, encoder)


@pytest.mark.parametrize("hard", [False, True])
def test_q_keeps_known_tags_and_comes_from_models_that_never_saw_the_sentence(study, hard):
    known, taught = partly_known(study), []

    def model_without(fold, numbers):
        """Fold 0's model is sure of `O`, and the others have learnt nothing."""
        taught.append(set(numbers))
        model = study.new_model()
        model.head.emit.bias.data[0] = 20 if fold == 0 else -1
        return model

    q = cross_fitted(known, model_without, 3, seed=0, hard=hard)
    assert sorted(n for own in taught for n in range(100) if n not in own) == list(range(100))
    for number, (before, after) in enumerate(zip(known, q, strict=True)):
        unknown = before.marked.sum(1) > 1
        assert after.marked.sum(1) == pytest.approx(1, abs=1e-3)
        assert after.marked[~unknown] == pytest.approx(before.marked[~unknown], abs=1e-4)
        assert (after.marked[unknown, 0].min() > 0.99) == (number not in taught[0])
    weights = np.concatenate([example.marked for example in q])
    assert ((weights > 0.01) & (weights < 0.99)).any() != hard
    with pytest.raises(ClfError, match="folds is 3"):
        cross_fitted(known[:2], model_without, 3, seed=0)


def test_rounds_end_when_q_settles_or_dev_falls():
    rounds = [Round(mass, 0, None, 0) for mass in (0.05, 0.1, 0.101)]
    recipe = fast(1000)
    assert [finished(rounds[:n], recipe) for n in range(4)] == [False, False, False, True]
    rounds = [Round(n, 0, None, dev) for n, dev in enumerate([0.5, 0.7, 0.6, 0.65])]
    assert [finished(rounds[:n], recipe) for n in (2, 3, 4)] == [False, False, True]


@pytest.mark.parametrize("dev_complete", [True, False])
def test_a_users_partly_marked_corpus(make_study, dev_complete):
    study = make_study(partial=True, dev_complete=dev_complete)
    marked = sum(len(sentence.spans) for sentence in study.problem.train)
    assert marked == sum(len(document.mentions) for document in study.corpus.train)
    assert study.problem.dev_complete == dev_complete
    assert "complete" not in study.methods and study.hidden_share is None
    with pytest.raises(ClfError, match="declared partial"):
        study.outcome("complete")
    with pytest.raises(ClfError, match="declared partial"):
        tables.score_table(study.changed(methods="complete"))
    assert study.outcome("entity_ratio").test.f1 > 0.85
    blank, tagged = study.tag("entity_ratio", [" ", "we met  Bo Lin near Oslo"])
    assert not blank.mentions
    found = [(tagged.surface(mention), *mention.labels) for mention in tagged.mentions]
    assert found == [("Bo Lin", "PER"), ("Oslo", "LOC")]


def test_the_bilstm_reads_a_batch_as_torch_reads_each_sentence_both_ways(study):
    encoder = study.model("complete").encoder
    words, lengths = torch.randn(9, encoder.readers[0].input_size), [2, 4, 3]
    ahead, behind = encoder.readers
    alone = [
        torch.cat([ahead(x)[0], behind(x.flip(0))[0].flip(0)], 1) for x in words.split(lengths)
    ]
    torch.testing.assert_close(encoder._read_both_ways(words, lengths), torch.cat(alone))


def test_its_model_is_saved_and_used_by_the_command(study, tmp_path):
    study.model("complete").save(tmp_path / "model")
    (tmp_path / "a.txt").write_text("we met Bo Lin near Oslo")
    [record], _ = predicted(tmp_path / "a.txt", "--model", tmp_path / "model", "--labels", "mine")
    assert [(s["text"], s["type"]) for s in record["spans"]] == [("Bo Lin", "PER"), ("Oslo", "LOC")]
    assert study.model("complete").type_of("we met Bo Lin near Oslo", "Oslo")[0] == "loc"


def test_a_killed_training_resumes_and_a_finished_one_is_recalled(study, fresh_cache, monkeypatch):
    steps, count_step = [], checkpoint.Progress.count_step

    def counting(*arguments):
        steps.append(1)
        count_step(*arguments)

    def dying_fit(*arguments, name, **options):
        if name == "round 2, fold 1":
            raise KeyboardInterrupt
        return fit(*arguments, name=name, **options)

    fit = plan.fit
    monkeypatch.setattr(checkpoint.Progress, "count_step", counting)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(plan, "fit", dying_fit)
        study.changed().outcome("soft")
    resumed, in_two_goes = study.changed().outcome("soft"), len(steps)
    assert study.changed().outcome("soft") == resumed and len(steps) == in_two_goes
    monkeypatch.setenv("CLF_CACHE", str(fresh_cache / "other"))
    assert study.changed().outcome("soft").rounds == resumed.rounds
    assert len(steps) == 2 * in_two_goes


def test_the_supplements_preset_takes_a_sentence_a_batch(study):
    preset = study.changed(incomplete_preset="supplement").preset
    assert (preset.schedule.epochs, preset.schedule.patience) == (100, None)
    batches = Batches(partly_known(study), study.new_model().encoder, preset.schedule)
    assert sorted(batch.tolist() for batch in batches.of_epoch(0)) == [[n] for n in range(100)]


def test_the_frozen_encoder_trains(study, tiny_encoder):
    frozen = study.changed(incomplete_encoder="frozen", pretrained=tiny_encoder)
    assert frozen.outcome("complete").test.f1 > 0.9


def test_parameters_arrive_as_strings():
    settings = Settings.parse({"methods": "soft, hard", "rho_sweep": "0.1,0.9", "rho": "0.3"})
    assert (settings.methods, settings.rho_sweep) == (("soft", "hard"), (0.1, 0.9))
    assert Settings.parse({"rho_sweep": 0.1}).rho_sweep == (0.1,)
    for name, value in [("methods", "sof"), ("methods", ""), ("rho", "0"), ("rho_sweep", "2")]:
        with pytest.raises(ClfError, match=name):
            Settings.parse({name: value})


def test_the_released_files_against_the_supplement(real_data):
    corpora = [load_corpus(name) for name in PAPER_CORPORA]
    totals = [sum(each.label_counts(split).total() for split in SPLITS) for each in corpora[2:]]
    assert totals == [29397 + 4941 + 4866, 12754 + 1581 + 1570]  # Taobao and Youku
    density = tables.density_table(corpora).dropna()
    assert list(density["mean of sentences"]) == pytest.approx(list(density.published), abs=1)
