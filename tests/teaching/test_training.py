import json

import pytest
import torch
from typer.testing import CliRunner

from clf_core import ClfError, evaluate, load_decisions, load_model, read_corpus, train_model
from clf_core.cli import app
from clf_core.experiments.teaching.lesson import Lesson
from clf_core.training import checkpoint
from clf_core.training.remembering import Memory
from clf_core.training.schedule import Optimizer
from clf_core.training.swapping import with_swapped_mentions
from tests.suites import CITIES, DRUGS, record, two_corpora, write_records
from tests.teaching.texts import QUICK, first_lesson, named, tool_records

BRIEF = ("-p", "epochs", "1")


def clf(*words):
    return CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False)


@pytest.fixture
def tools(tmp_path):
    write_records(tmp_path / "my tools.jsonl", tool_records())
    return tmp_path / "my tools.jsonl"


def test_train_evaluate_and_predict_in_the_users_labels(teacher, tools, tmp_path):
    out, page = tmp_path / "model", tmp_path / "errors.html"
    quick = [word for item in QUICK.items() for word in ("-p", *item)]
    done = clf("train", tools, "--out", out, "--start", teacher, *quick, "-p", "beta", "0.1")
    assert "41 training sentences with 41 mentions, and 7 held out" in done.stderr
    assert "Without effect on this training: beta" in done.stderr
    assert "my_tools:HIV/AIDS" in done.stdout and "Held out from my_tools" in done.stdout
    assert done.stdout.endswith(f"clf predict FILE --model {out} --labels my_tools\n")
    assert [each.label for each in load_decisions(out / "decisions.yaml")] == ["my_tools:HIV/AIDS"]

    model = load_model(out)
    [span] = model.tag("7 by wok in lima", labels="my_tools")["spans"]
    assert (span["text"], span["type"]) == ("wok", "HIV/AIDS")
    # The cities were unmarked, and are not forgotten.
    assert model.tag("7 by wok in lima")["spans"][-1]["type"] == "city"

    slips = [*tool_records()[:3], record("5 by wok in lima", **{"HIV/AIDS": "lima"})]
    write_records(tmp_path / "test.jsonl", slips)
    done = clf("evaluate", tmp_path / "test.jsonl", "--model", out, "--json", "--errors", page)
    scores = json.loads(done.stdout)["corpora"]["test"]
    assert (scores["f1"], scores["labels"]["HIV/AIDS"]["recall"]) == (75, 75)
    assert "in the labels of my_tools" in done.stderr
    assert "<b>wok</b>" in page.read_text(encoding="utf-8")
    assert clf("evaluate", tools, "--model", out, "--errors", page).exit_code == 0


def test_nothing_of_the_users_is_overwritten(teacher, tools, tmp_path):
    with pytest.raises(ClfError, match="other than a model"):
        clf("train", tools, "--out", tmp_path, "--start", teacher)
    with pytest.raises(ClfError, match="no page of mistakes"):
        clf("evaluate", tools, "--errors", tools)
    out = tmp_path / "model"
    train, file = ("train", tools, "--out", out, "--start", teacher, *BRIEF), out / "decisions.yaml"
    clf(*train)
    file.write_text(edited := "decisions: [{label: 'my_tools:HIV/AIDS', inside: 'node:drug'}]")
    assert "new: drug/hiv_aids" in clf(*train, "--decisions", file).stdout
    assert file.read_text() == edited
    file.write_text(edited := edited.replace("drug", "city"))
    clf(*train)
    assert [copy.read_text() for copy in out.glob("*.bak")] == [edited]


@pytest.mark.parametrize("words", [("-p", "epoch", "1"), ("-p", "start", "x"), ("--epochs", "1")])
def test_a_wrong_option_is_refused(tools, tmp_path, words):
    with pytest.raises(ClfError, match="parameter"):
        clf("train", tools, "--out", tmp_path / "model", *words)


def test_a_killed_training_resumes_and_leaves_its_start_as_it_was(teacher, monkeypatch, capsys):
    start = load_model(teacher)
    whole = train_model(tool_records(), start, epochs=8).state_dict()
    steps, take_step = iter(range(5)), Optimizer.take_step
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(checkpoint, "SECONDS_BETWEEN", 0)
        patch.setattr(Optimizer, "take_step", lambda *given: (next(steps), take_step(*given)))
        train_model(tool_records(), start, epochs=8)
    resumed = train_model(tool_records(), start, epochs=8).state_dict()
    assert "Resuming at epoch 1, batch 5" in capsys.readouterr().err
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)
    torch.testing.assert_close(start.state_dict(), load_model(teacher).state_dict(), rtol=0, atol=0)


def test_a_suite_a_second_round_one_sentence_and_a_tuned_encoder(teacher, tiny_encoder, tmp_path):
    suite = train_model(two_corpora(tmp_path), teacher, pretrained=tiny_encoder, epochs=1)
    assert suite.hierarchy.covered("coarse:place") > suite.hierarchy.covered("fine:city")
    again = train_model(
        first_lesson(), teacher, epochs=1, encoder="finetuned", pretrained=tiny_encoder
    )
    assert again.hierarchy.nodes == ["city", "drug"] and again.encoder.kind == "finetuned"
    one = train_model(tool_records()[:1], again, epochs=1)
    assert (one.about["taught"], one.about["held_out_f1"]) == (["first", "records"], {})


def test_everyday_text_is_marked_with_the_starting_models_own_answers(teacher):
    start = load_model(teacher)
    for example in Memory(start, start.hierarchy, lambda *_: 0).rehearsal:
        found = start.sure_of(start.find([example.sentence]))
        marked = zip(example.sentence.spans, example.marked, strict=True)
        sure = [(span.start, span.end, row.argmax()) for span, row in marked if not row[-1]]
        assert sure == [*zip(found.start, found.end, found.probabilities.argmax(1), strict=True)]


def test_swapped_mentions_keep_their_labels_and_their_context():
    part = Lesson(first_lesson(), "none").sentences("first")
    swapped = with_swapped_mentions(part, 0)
    assert swapped.surfaces != part.surfaces
    for old, new in zip(part.sentences, swapped.sentences, strict=True):
        drug, city = map(new.surface, new.spans)
        assert (
            drug in DRUGS and city in CITIES and new.text == f"{old.words[0]} took {drug} in {city}"
        )


def test_labels_that_the_model_has_not_seen_get_a_proposed_mapping(teacher):
    model, cases = load_model(teacher), [(d, c) for d in DRUGS for c in CITIES]
    records = [record(f"3 took {d} in {c}", MED=d, ORT=c, VERB="took") for d, c in cases]
    result = evaluate(model, read_corpus(records, name="other"))
    assert result.mapping == {"MED": ["drug"], "ORT": ["city"], "VERB": []}
    assert (result.precision, round(result.recall)) == (100, 67)
    assert "proposed" in result._repr_html_()
    assert model.hierarchy.corpora == ["first"]
    with pytest.raises(ClfError, match="none of the labels of first"):
        evaluate(model, named("other", ORT=CITIES), labels="first")
