import json
import shutil
import subprocess
import sys

import pytest
import torch
from typer.testing import CliRunner

from clf_core import (
    ClfError,
    Label,
    Run,
    evaluate,
    load_decisions,
    load_model,
    read_corpus,
    train_model,
)
from clf_core.cli import app
from clf_core.fast import checkpoint
from clf_core.method.training.schedule import Optimizer
from clf_core.toolkit.predicting.models import Typer
from clf_core.toolkit.saving.folder import reserved
from clf_core.toolkit.training.setup import TrainingSetup
from clf_core.toolkit.training.transfer import Rehearsal, with_swapped_mentions
from tests.stored import STORED
from tests.suites import CITIES, DRUGS, record, two_corpora, write_records, write_suite
from tests.toolkit.train.texts import QUICK, first_corpus, named, tool_records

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
    assert "measured before the last stage" in done.stdout
    assert done.stdout.endswith(f"clf predict FILE --model {out} --labels my_tools\n")
    assert [each.label for each in load_decisions(out / "decisions.yaml")] == ["my_tools:HIV/AIDS"]

    model = load_model(out)
    [span] = model.tag("7 by wok in lima", labels="my_tools")["spans"]
    assert (span["text"], span["type"]) == ("wok", "HIV/AIDS")
    # The cities were unmarked in the new corpus, and are still found in text like their own.
    assert [s["type"] for s in model.tag("7 took codeine in lima")["spans"]] == ["drug", "city"]

    cases = [(50, "wok"), (51, "wok"), (52, "wok"), (53, "lima")]
    slips = [record(f"{n} by wok in lima", **{"HIV/AIDS": word}) for n, word in cases]
    write_records(tmp_path / "test.jsonl", slips)
    done = clf("evaluate", tmp_path / "test.jsonl", "--model", out, "--json", "--errors", page)
    scores = json.loads(done.stdout)["corpora"]["test"]
    assert (scores["f1"], scores["labels"]["HIV/AIDS"]["recall"]) == (75, 75)
    assert "in the labels of my_tools" in done.stderr
    assert "53 by wok in lima" in page.read_text(encoding="utf-8")
    assert clf("evaluate", tools, "--model", out, "--errors", page).exit_code == 0


def test_nothing_of_the_users_is_overwritten(teacher, tools, tmp_path):
    with pytest.raises(ClfError, match="other than a model"):
        clf("train", tools, "--out", tmp_path, "--start", teacher)
    with pytest.raises(ClfError, match="among the inputs"):
        clf("evaluate", tools, "--errors", tools)
    with pytest.raises(ClfError, match="no page of mistakes"):
        clf("evaluate", STORED / "fine.jsonl", "--errors", tools)
    out = tmp_path / "model"
    train, file = ("train", tools, "--out", out, "--start", teacher, *BRIEF), out / "decisions.yaml"
    clf(*train)
    file.write_text(edited := "decisions: [{label: 'my_tools:HIV/AIDS', inside: 'node:drug'}]")
    assert "new: drug/hiv_aids" in clf(*train, "--decisions", file).stdout
    assert file.read_text() == edited
    clf("train", tools, "--out", out, "--start", out, "--decisions", file, *BRIEF)
    assert file.read_text() == edited
    file.write_text(edited := edited.replace("drug", "city"))
    clf(*train)
    assert [copy.read_text() for copy in out.glob("*.bak")] == [edited]


@pytest.mark.parametrize("words", [("-p", "epoch", "1"), ("-p", "start", "x"), ("--epochs", "1")])
def test_a_wrong_option_is_refused(tools, tmp_path, words):
    with pytest.raises(ClfError, match="parameter"):
        clf("train", tools, "--out", tmp_path / "model", *words)


def test_a_killed_training_resumes_and_leaves_its_start_as_it_was(
    teacher, fresh_cache, monkeypatch, capsys
):
    start = load_model(teacher)
    whole = train_model(tool_records(), start, epochs=8).state_dict()
    shutil.rmtree(fresh_cache / "models")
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
        first_corpus(), teacher, epochs=1, encoder="finetuned", pretrained=tiny_encoder
    )
    assert again.hierarchy.nodes == ["city", "drug"] and again.encoder.kind == "finetuned"
    one = train_model(tool_records()[:1], again, epochs=1)
    assert (one.about["taught"], one.about["held_out_f1"]) == (["first", "records"], {})


def test_everyday_text_is_marked_with_the_starting_models_own_answers(teacher):
    start = load_model(teacher)
    texts = ["3 took codeine in lima", "so long"]
    for example in Rehearsal(start, start.hierarchy, lambda *_: 0, texts, []).examples:
        found = start.sure_of(start.find([example.sentence]))
        marked = zip(example.sentence.spans, example.marked, strict=True)
        sure = [(span.start, span.end, row.argmax()) for span, row in marked if not row[-1]]
        assert sure == [*zip(found.start, found.end, found.probabilities.argmax(1), strict=True)]


def test_rehearsal_begins_with_mentions_of_the_users_shape(teacher):
    start = load_model(teacher)
    texts = ["so long", "3 took codeine in lima", "3 took codeine in Lima"]
    first, *rest = Rehearsal(start, start.hierarchy, lambda *_: 0, texts, ["Oslo"]).examples
    assert [each.sentence.text for each in (*rest, first)] == texts


def test_in_everyday_text_a_new_type_may_refine_an_answer_but_not_replace_it():
    start = load_model()
    tree = start.hierarchy.copy()
    for name, parent in (("part", "value"), ("year", "date")):
        tree.map(Label("mine", name), [tree.add_node(Label("mine", name), parent)])
    [example] = Rehearsal(start, tree, lambda *_: 1, ["It opened in 1962."], []).examples
    weights = [example.marked[0][tree.nodes.index(node)] for node in ("date", "year", "part")]
    assert weights == pytest.approx([1, 1, 0], abs=0.02)


def test_swapped_mentions_keep_their_labels_and_their_context():
    part = TrainingSetup(first_corpus(), "none").sentences("first")
    swapped = with_swapped_mentions(part, 0)
    assert swapped.surfaces != part.surfaces
    for old, new in zip(part.sentences, swapped.sentences, strict=True):
        drug, city = map(new.surface, new.spans)
        assert (
            drug in DRUGS and city in CITIES and new.text == f"{old.words[0]} took {drug} in {city}"
        )


def test_labels_that_the_model_has_not_seen_get_a_proposed_mapping(teacher):
    model, cases = load_model(teacher), [(d, c) for d in DRUGS for c in CITIES]
    records = [record(f"53 took {d} in {c}", MED=d, ORT=c, VERB="took") for d, c in cases]
    result = evaluate(model, read_corpus(records, name="other"))
    assert result.mapping == {"MED": ["drug"], "ORT": ["city"], "VERB": []}
    assert (result.precision, round(result.recall)) == (100, 67)
    assert "proposed" in result._repr_html_()
    assert model.hierarchy.corpora == ["first"]
    with pytest.raises(ClfError, match="none of the labels of first"):
        evaluate(model, named("other", ORT=CITIES), labels="first")


def test_records_that_nobody_annotated_are_left_out_and_counted(teacher, tmp_path, capsys):
    done = [
        record(f"53 took {DRUGS[n]} in {CITIES[n]}", drug=DRUGS[n], city=CITIES[n]) for n in (0, 1)
    ]
    raw = [{"text": f"6{n} took {DRUGS[n]} in {CITIES[n]}"} for n in range(4)]
    result = evaluate(load_model(teacher), done + raw, labels="first")
    assert (result.precision, len(result.documents)) == (100, 2)
    assert any("nobody has annotated" in note and "4" in note for note in result.notes)
    empty = [each | {"spans": []} for each in raw]
    assert round(evaluate(load_model(teacher), done + empty, labels="first").precision) == 33
    partly = [each | {"complete": False} for each in empty]
    assert evaluate(load_model(teacher), done + partly, labels="first").precision == 100

    suite = write_suite(
        tmp_path, {"a": {"path": write_records(tmp_path / "a.jsonl", done * 9 + raw)}}
    )
    for source in (suite, done + raw):
        [corpus] = TrainingSetup(source, "none").suite.corpora.values()
        assert all(sentence.mentions for sentence in (*corpus.train, *corpus.dev))
    with pytest.raises(ClfError, match="nobody has annotated any record"):
        train_model(raw, teacher)


def test_a_training_that_could_not_be_saved_is_not_repeated(teacher, tmp_path, monkeypatch):
    def full(*_):
        raise ClfError("No space left on device")

    with monkeypatch.context() as patch, pytest.raises(ClfError, match="No space"):
        patch.setattr(Typer, "save", full)
        train_model(tool_records(), teacher, epochs=1, out=tmp_path / "model")
    monkeypatch.setattr(Optimizer, "take_step", full)
    train_model(tool_records(), teacher, epochs=1, out=tmp_path / "model")
    assert "records:HIV/AIDS" in load_model(tmp_path / "model").hierarchy.labels


def test_a_model_that_was_taught_other_labels_is_kept(teacher, tmp_path):
    for label in ("tool", "tool", "gadget"):
        assert not list(tmp_path.glob("*.bak"))
        train_model(tool_records(label), teacher, epochs=1, out=tmp_path)
    [copy] = tmp_path.glob("*.bak")
    assert "records:tool" in load_model(copy).hierarchy.labels
    assert [each.label for each in load_decisions(copy / "decisions.yaml")] == ["records:tool"]
    assert "records:gadget" in load_model(tmp_path).hierarchy.labels


def test_a_second_training_on_one_folder_is_refused_before_it_reads(tmp_path):
    command = [sys.executable, "-c", "from clf_core.cli import main; main()", "train", "absent"]
    with reserved(tmp_path / "model"):
        done = subprocess.run([*command, "--out", tmp_path / "model"], capture_output=True)
    assert done.returncode == 1 and b"another training will save in" in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "pattern",
    [
        "{} 1 , 2 , 3 , 4 , 5 , 6 , 7 , 8 , 9",  # more words than the starting model looks at
        "{}@example.org",
        "Flat\n{}\nHouse",
    ],
)
def test_what_is_taught_can_be_found(teacher, pattern, tmp_path):
    names = [pattern.format(word.title()) for word in (*DRUGS, *CITIES)]
    records = [record(f"{n} to {names[n % 8]} by", where=names[n % 8]) for n in range(40)]
    train_model(records, teacher, out=tmp_path, **QUICK)
    [span] = load_model(tmp_path).tag(f"77 to {names[1]} by", labels="records")["spans"]
    assert span["text"] == names[1]


def test_an_encoder_that_is_asked_for_is_used_or_named(teacher, tiny_encoder, capsys):
    model = train_model(tool_records(), pretrained=tiny_encoder, epochs=1)
    assert (model.encoder.size, model.about["start"]) == (3 * 16, "none")
    assert "starts from none" in capsys.readouterr().err
    train_model(tool_records(), teacher, pretrained=tiny_encoder, epochs=1)
    assert "effect on this training: pretrained" in capsys.readouterr().err


def test_a_suites_training_file_is_all_learnt_and_a_run_says_what_it_holds_out(teacher, tmp_path):
    files = {"a": {"train": write_records(tmp_path / "a.jsonl", tool_records())}}
    suite = write_suite(tmp_path, files)
    assert train_model(suite, teacher, epochs=1).about["training_sentences"] == {"a": 48}
    notes = Run(suite=suite).suite.corpora["a"].notes
    assert "a: no test file, so 15% of train is held out (7 sentences)" in map(str, notes)


@pytest.mark.slow
def test_shops_named_after_people_leave_people_as_they_are(monkeypatch):
    monkeypatch.undo()  # all of the everyday text
    places = ["We ate at {} on the way.", "{} serves good soup.", "Book a table at {} for two."]
    shops = [f"{name}'s" for name in ("Rosa", "Dario", "Benny", "Molly", "Hugo", "Greta")]
    model = train_model([record(text.format(s), SHOP=s) for text in places for s in shops])
    people = model.tag("Maria's brother met Peter's boss.")
    shop = model.tag("We ate at Nina's.", labels="records")
    assert [(s["text"], s["type"]) for s in people["spans"]] == [
        ("Maria", "person"),
        ("Peter", "person"),
    ]
    assert [(s["text"], s["type"]) for s in shop["spans"]] == [("Nina's", "SHOP")]


@pytest.mark.slow
def test_part_numbers_leave_years_as_they_are(monkeypatch):
    monkeypatch.undo()
    places = ["Replace part {} before the next run.", "We are out of {} again."]
    places += ["The seal in {} is leaking.", "Order two more of {} for the workshop."]
    numbers = [str(number) for number in range(3107, 9999, 173)]
    model = train_model([record(places[n % 4].format(x), PART=x) for n, x in enumerate(numbers)])
    years = model.tag("The firm was founded in 1987 and sold in 2014. She was born in 1962.")
    assert [span["type"] for span in years["spans"]] == ["value/date"] * 3
    [part] = model.tag("We need a new 5120 for the press.", labels="records")["spans"]
    assert (part["text"], part["type"]) == ("5120", "PART")
