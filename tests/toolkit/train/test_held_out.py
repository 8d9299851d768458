"""A model knows the sentences that it has learnt, and no score counts them silently."""

import json

import pytest

from clf_core import Run, Study, evaluate, load_model, read_corpus, train_model
from clf_core.toolkit.training.setup import TrainingSetup, data_notes
from clf_core.toolkit.training.trainer import train_and_save
from tests.stored import STORED
from tests.suites import record, two_corpora, write_records, write_suite
from tests.toolkit.train.test_training import clf
from tests.toolkit.train.texts import first_corpus, tool_records

SLIP = record("77 took codeine in lima", drug="codeine")  # the model finds the city too


def test_evaluate_leaves_out_what_the_model_has_learnt(teacher):
    model, learnt = load_model(teacher), record("0 Took aspirin, in Oslo", city="aspirin")
    result = evaluate(model, [learnt, SLIP], labels="first")
    assert (result.precision, result.recall, result.learnt) == (50, 100, 1)
    assert "less the sentences that the model has learnt (1)" in repr(result)
    assert [each.record for each in result.mistakes] == [1]

    both = record(f"{SLIP['text']}\n\n0 took aspirin in oslo", drug="codeine", city="aspirin")
    result = evaluate(model, [both], labels="first")
    assert (result.precision, result.recall, result.learnt) == (50, 100, 1)


def test_a_score_on_the_training_file_says_so_wherever_it_is_shown(teacher, tmp_path):
    file, page = tmp_path / "first.jsonl", tmp_path / "errors.html"
    write_records(file, [record("0 took aspirin in oslo", drug="aspirin", city="oslo")])
    done = clf("evaluate", file, "--model", teacher, "--json", "--errors", page)
    scores = json.loads(done.stdout)["corpora"]["first"]
    assert (scores["f1"], scores["learnt_sentences"], scores["on_training_data"]) == (100, 1, True)
    assert "was trained on first" in done.stderr and "own training data" in page.read_text()


def test_training_again_is_scored_only_on_what_the_start_has_not_learnt(teacher):
    same = TrainingSetup(first_corpus(), teacher, epochs=1)
    assert "has learnt 7 held-out sentences" in " ".join(data_notes(same))
    assert train_and_save(same, None).scores == []

    new = [record(f"{n} took codeine in lima", drug="codeine", city="lima") for n in range(60, 99)]
    more = [*first_corpus(), *read_corpus(new)]
    setup = TrainingSetup(more, teacher, epochs=1)
    model, [score], _ = train_and_save(setup, None)
    dev = [each.text for each in setup.suite.corpora["records"].dev]
    unseen = [text for text in dev if int(text.split()[0]) >= 60]
    assert [each.text for each in score.documents] == unseen != dev
    assert len(model.learnt) == 48 + 39


def test_held_out_f1_is_the_saved_models_own(teacher, tmp_path):
    records = tool_records("tool")
    pills = [record(f"{n} took codeine in lima", pill="codeine") for n in range(50, 80)]
    files = {
        "carved": {"path": write_records(tmp_path / "a.jsonl", pills)},
        "given": {
            "train": write_records(tmp_path / "b.jsonl", records[:40]),
            "dev": write_records(tmp_path / "c.jsonl", records[40:]),
        },
    }
    setup = TrainingSetup(write_suite(tmp_path, files), teacher, epochs=1)
    carved, given = train_and_save(setup, tmp_path / "model").scores
    saved = load_model(tmp_path / "model")
    again = evaluate(saved, records[40:], labels="given")
    assert saved.about["held_out_f1"] == {"given": round(again.f1, 1)}
    assert given.predicted == again.predicted and not given.notes
    assert "before the last stage" in carved.notes[0]


def test_the_notebooks_model_is_the_one_that_was_scored(teacher, tmp_path):
    setup = TrainingSetup(tool_records(), teacher, epochs=1, learning_rate=1e-5)  # so that it errs
    [score] = train_and_save(setup, tmp_path, learn_held_out=False).scores
    again = evaluate(load_model(tmp_path), [*score.documents], labels="records")
    assert again.mistakes == score.mistakes != [] and not again.learnt
    second = TrainingSetup(tool_records(), tmp_path, epochs=1)
    [later] = train_and_save(second, None, learn_held_out=False).scores
    assert later.documents == score.documents


def test_raw_text_that_taught_a_list_counts_as_learnt(teacher):
    raw = [{"text": each["text"]} for each in tool_records()]
    model = train_model(names={"TOOL": ["wok"]}, raw=raw, start=teacher, epochs=1)
    assert evaluate(model, tool_records("TOOL"), labels="names").learnt == 48


@pytest.mark.parametrize("kind", ["typer", "tagger", "study"])
def test_the_models_of_a_run_know_their_sentences_too(kind, tiny_encoder, tmp_path):
    run = Run(suite=two_corpora(tmp_path), pretrained=tiny_encoder, epochs=1, hidden_size=8)
    fine = run.suite.corpora["fine"]
    model = {
        "typer": run.models.typer,
        "tagger": run.taggers.tagger,
        "study": lambda: Study(fine, run.settings).model("simple"),
    }[kind]()
    assert evaluate(model, [*fine.train, *fine.test], labels="fine").learnt == len(fine.train)


def test_an_older_model_says_that_it_has_no_record():
    older = STORED.with_name("v5") / "tagger"
    records = [record(f"{n} to lima by", home="lima") for n in range(20)]
    [score] = train_and_save(TrainingSetup(records, older, epochs=1), None).scores
    assert any("no record" in note for note in score.notes)
    result = evaluate(load_model(older), records, labels="records")
    assert any("no record" in note for note in result.notes)
