"""Corrections: their file, the weights that they become, and the widget without a browser."""

import json

import pytest
import torch

from clf_core import ClfError, load_model, read_corpus
from clf_core.course.builder.placing import builder_for_setup
from clf_core.course.correcting import CorrectingWidget, Corrections, LabelledRange
from clf_core.data.suites import suite as suites
from clf_core.data.suites.splits import hashes_of
from clf_core.method.model.losses import marginal_loss
from clf_core.method.training.examples import removed_examples
from clf_core.method.training.fitting import _Objective
from clf_core.toolkit.training.setup import TrainingSetup, data_notes
from clf_core.toolkit.training.trainer import Trainer, train_and_save
from tests.course.builder.test_builder_widget import shown
from tests.suites import record, write_records, write_suite
from tests.toolkit.train.test_training import clf
from tests.toolkit.train.texts import QUICK, first_corpus, tool_records

SENTENCE = {"text": "9 took codeine in lima", "id": 7}
CODEINE, LIMA = LabelledRange(7, 14, "drug"), LabelledRange(18, 22, "city")
WRONG = LIMA._replace(label="drug")


def spans(*ranges):
    return [{"start": start, "end": end, "labels": [label]} for start, end, label in ranges]


def opened(path):
    return Corrections(path, "first", TrainingSetup(first_corpus(), "none").suite)


def saved(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "corrections.jsonl"


def test_each_action_is_saved_at_once_and_can_be_undone(path):
    corrections, keys = opened(path), SENTENCE | {"corpus": "first", "complete": False}
    corrections.remove(SENTENCE, WRONG)
    assert saved(path) == [keys | {"spans": [], "removed": spans(WRONG)}]
    assert opened(path).shown(SENTENCE["text"], [CODEINE, WRONG]) == {CODEINE: False}
    corrections.mark(SENTENCE, LabelledRange(15, 22, "drug"))
    corrections.mark(SENTENCE, LIMA)
    assert saved(path)[0]["spans"] == spans(LIMA)
    corrections.complete(SENTENCE, [CODEINE, WRONG])
    assert (saved(path)[0]["spans"], saved(path)[0]["complete"]) == (spans(CODEINE, LIMA), True)
    for _ in range(4):
        corrections.undo()
    assert saved(path) == [] and not list(path.parent.glob("*.bak"))


def test_unticking_complete_takes_back_the_guesses_and_keeps_the_users_marks(path):
    opened(path).complete(SENTENCE, [CODEINE, LIMA])
    opened(path).reopen(SENTENCE)
    assert saved(path) == []
    opened(path).mark(SENTENCE, CODEINE)
    before = saved(path)
    opened(path).complete(SENTENCE, [CODEINE, LIMA])
    opened(path).reopen(SENTENCE)
    assert saved(path) == before
    opened(path).complete(SENTENCE, [CODEINE, WRONG])
    opened(path).mark(SENTENCE, LIMA)
    opened(path).reopen(SENTENCE)
    assert saved(path)[0]["spans"] == spans(CODEINE, LIMA)


def test_nothing_else_in_the_file_is_lost(path):
    foreign = record("a wok", tool="wok") | {"corpus": "tools", "complete": True, "note": "mine"}
    write_records(path, [foreign])
    one, other = opened(path), opened(path)
    one.mark(SENTENCE, CODEINE)
    other.mark(SENTENCE, LIMA)
    assert saved(path)[0] == foreign and saved(path)[1]["spans"] == spans(CODEINE, LIMA)
    for content in ('{"text": "half an ed', json.dumps(record("a wok", tool="wok"))):
        path.write_text(content)
        with pytest.raises(ClfError, match=r"corrections\.jsonl"):
            one.remove(SENTENCE, LIMA)
        assert path.read_text() == content


@pytest.mark.parametrize("removed", [[{"start": 5, "end": 99, "labels": ["city"]}], "lima", [[0]]])
def test_the_keys_are_checked_but_only_beside_complete(removed):
    records = [each | {"removed": removed} for each in tool_records()]
    assert not TrainingSetup(records, "none").sentences("records").removed
    with pytest.raises(ClfError, match="under 'removed', which is no span"):
        _ = TrainingSetup([each | {"complete": False} for each in records], "none").suite


def test_a_partly_marked_record_rules_out_nothing_and_is_never_held_out(teacher):
    partly = [record(f"{n} had codeine in lima", drug="codeine") for n in range(20)]
    whole = [record(f"{n} took codeine in lima", drug="codeine", city="lima") for n in range(20)]
    corpus = read_corpus([*whole, *(r | {"complete": False} for r in partly)], name="first")
    setup = TrainingSetup(corpus, teacher)
    assert [each.text.split()[1] for each in setup.suite.corpora["first"].dev] == ["took"] * 3
    assert "first: 20 of them are partly marked, with 0 removed spans" in data_notes(setup)
    trainer = Trainer(setup)
    examples = trainer._examples(trainer.start, trainer.train, 0)
    rows = {(e.sentence.words[1], len(e.marked), *e.unmarked.tolist()) for e in examples}
    assert rows == {("took", 2, 0, 0, 1), ("had", 1, 1, 1, 1)}


def test_a_removed_span_rules_out_its_label_and_says_nothing_of_other_spans(teacher, path):
    opened(path).remove(SENTENCE, LabelledRange(15, 22, "city"))  # overlaps a true mention
    setup = TrainingSetup([first_corpus(), path], teacher)
    assert not [note for note in data_notes(setup) if "like spans" in note]
    model = setup.start
    [example] = removed_examples(model.encoder, setup.sentences("first"), model.hierarchy)
    assert model.hierarchy.nodes == ["city", "drug"] and example.marked[0].tolist() == [0, 1, 1]
    scores = model.head.scored(model.encoder([example.input]), [example]).scores
    assert len(scores) > 1
    not_a_city = -(1 - scores.softmax(1)[0, 0]).log()
    loss = _Objective(model, marginal_loss)([example])
    torch.testing.assert_close(loss, not_a_city, atol=1e-4, rtol=1e-3)


def test_corrections_join_their_corpus_wherever_it_comes_from(teacher, path, tmp_path):
    opened(path).complete(SENTENCE | {"text": "9 used codeine in lima"}, [CODEINE, LIMA])
    records = [record(f"{n} took codeine in lima", drug="codeine", city="lima") for n in range(20)]
    suite = write_suite(tmp_path, {"first": {"path": write_records(tmp_path / "a.jsonl", records)}})
    for source, name in ((suite, "first"), (tmp_path / "a.jsonl", "a")):
        [before], [after] = (
            TrainingSetup(files, teacher).suite.corpora.values()
            for files in (source, [source, path])
        )
        assert (after.name, after.dev, after.train[:-1]) == (name, before.dev, before.train)
    alone = TrainingSetup(path, teacher)
    assert alone.placements["place"].to_dict() == {"first:city": "= city", "first:drug": "= drug"}
    with pytest.raises(ClfError, match="Give it alone"):
        _ = TrainingSetup([suite, tmp_path / "a.jsonl"], teacher).suite


def test_train_learns_the_corrections_just_as_the_command_does(teacher, path, tmp_path):
    write_records(tools := tmp_path / "tools.jsonl", tool_records("<b>$tool"))
    placing = builder_for_setup(TrainingSetup(tools, teacher, **QUICK), tmp_path / "d.yaml")
    trained = train_and_save(placing.setup, tmp_path / "taught", learn_held_out=False)
    texts = ["3 by spoon to <i>lima", "zebra by wok in oslo"]
    folders = {"path": path, "out": tmp_path / "corrected"}
    widget = CorrectingWidget(placing, trained, texts, labels="tools", **folders)

    def found(model):
        return [[s["text"] for s in r["spans"]] for r in model.tag_all(texts, labels="tools")]

    assert "spoon" in found(trained.model)[0] and "zebra" not in found(trained.model)[1]
    for number in range(1, 7):
        sentence = {"text": f"{number} by spoon to <i>lima"}
        widget.corrections.remove(sentence, LabelledRange(5, 10, "<b>$tool"))
    widget.corrections.mark({"text": texts[1]}, LabelledRange(0, 5, "<b>$tool"))
    widget.act("train")
    assert "spoon" not in found(widget.trained.model)[0]
    assert "zebra" in found(widget.trained.model)[1]
    [before], [after] = trained.scores, widget.trained.scores
    assert before.documents == after.documents and f"<b>{after.f1:.1f}</b>" in shown(widget)
    assert not any(raw in shown(widget) for raw in ("<i>", "$"))
    widget.act("train")
    assert "learnt these corrections already" in shown(widget)
    assert not widget.trained.model.learnt & hashes_of(after.documents)

    train_and_save(widget.corrections.added_to(placing.setup), tmp_path / "final")
    quick = [word for item in QUICK.items() for word in ("-p", *item)]
    given = ("--start", teacher, "--decisions", tmp_path / "taught" / "decisions.yaml")
    clf("train", tools, path, "--out", tmp_path / "again", *given, *quick)
    ours, theirs = (load_model(tmp_path / name).state_dict() for name in ("final", "again"))
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0)


def exported(tmp_path, name, drug="drug"):
    """A later export of the corpus `first`."""
    records = [
        record(f"{n} took codeine in lima", **{drug: "codeine"}, city="lima") for n in range(10, 30)
    ]
    return tmp_path / write_records(tmp_path / f"{name}.jsonl", records)


def correcting(setup, path, texts=()):
    placing = builder_for_setup(setup, path.with_name("d.yaml"))
    trained = train_and_save(placing.setup, None, learn_held_out=False)
    name, out = next(iter(setup.suite.corpora)), path.with_name("corrected")
    return CorrectingWidget(placing, trained, texts, labels=name, path=path, out=out)


@pytest.mark.parametrize(
    ("rename", "labels"), [({}, ["city"]), ({"drug": "pill"}, ["pill", "city"])]
)
def test_corrections_bring_back_no_old_label(path, tmp_path, rename, labels):
    opened(path).complete(SENTENCE, [CODEINE, LIMA])
    file = exported(tmp_path, "first", "drug" if rename else "pill")
    suite = write_suite(tmp_path, {"first": {"path": file.name, "rename": rename}})
    setup = TrainingSetup([suite, path], "none")
    assert setup.suite.label_names == {"first": ["city", "pill"]}
    corpus = setup.suite.corpora["first"]
    assert [each.labels[0] for each in corpus.train[-1].mentions] == labels
    assert corpus.covers[corpus.train[-1].file] == (None if rename else ())
    dropped = "first: dropped 1 corrected mentions labelled only drug"
    assert (dropped in data_notes(setup)) != bool(rename)


def test_an_old_label_is_renamed_with_a_click(teacher, path, tmp_path):
    opened(path).mark(SENTENCE, CODEINE)
    opened(path).remove(SENTENCE, WRONG)
    widget = correcting(TrainingSetup(exported(tmp_path, "first", "pill"), teacher, epochs=1), path)
    assert "has no label drug now, so Train leaves out its spans (2)" in shown(widget)
    widget.act("rename", old="drug", label="pill")
    [kept] = saved(path)
    assert kept["spans"] == spans(CODEINE._replace(label="pill"))
    assert kept["removed"] == spans(WRONG._replace(label="pill"))
    assert "has no label" not in shown(widget)


def test_all_corrections_follow_a_renamed_file(path, tmp_path):
    texts = [{"text": f"{n} took codeine in lima"} for n in range(3)]
    opened(path).mark(texts[0], CODEINE)
    opened(path).mark(texts[1], LIMA)  # a label that the other corpus has too
    opened(path).complete(texts[2], [])
    other = read_corpus([record(f"{n} in lima", city="lima") for n in range(9)], name="other")
    setup = TrainingSetup([exported(tmp_path, "export_2"), other], "none")
    corrections = Corrections(path, "export_2", setup.suite)
    corrections.mark(texts[0], LIMA)
    assert corrections.count_in(corrections.added_to(setup)) == 3
    assert [*TrainingSetup([*setup.sources, path], "none").suite.corpora] == ["export_2", "other"]


def test_only_new_sentences_are_offered_and_train_counts_what_it_learns(teacher, path, tmp_path):
    setup = TrainingSetup(exported(tmp_path, "first"), teacher, epochs=1)
    corpus = setup.suite.corpora["first"]
    texts = [corpus.train[0].text.upper(), f"{corpus.dev[0].text}.", "zebra in oslo"]
    widget = correcting(setup, path, texts)
    assert "Sentences 1 to 1 of 1" in shown(widget) and "zebra" in shown(widget)
    for text in texts[1:]:
        widget.corrections.mark({"text": text}, LabelledRange(0, 2, "city"))
    widget.act("train")
    assert "Trained with 1 of 2 sentences corrected" in shown(widget)
    assert "dropped 1 training sentences that stand in a dev" in shown(widget)


def test_every_files_labels_are_offered_and_all_corrections_are_learnt(teacher, path, tmp_path):
    write_records(tools := tmp_path / "tools.jsonl", tool_records("tool"))
    setup = TrainingSetup([exported(tmp_path, "first"), tools], teacher, epochs=1)
    widget = correcting(setup, path, ["zebra in oslo"])
    widget.act("mark", "0", start="9", end="13", label="city")
    assert 'data-action="corpus" data-corpus="tools"' in shown(widget)
    widget.act("corpus", corpus="tools")
    widget.act("choose", "0", start="0", end="5")
    assert 'data-action="mark" data-label="tool"' in shown(widget)
    widget.act("mark", "0", start="0", end="5", label="tool")
    assert [(each["corpus"], each["spans"][0]["labels"]) for each in saved(path)] == [
        ("first", ["city"]),
        ("tools", ["tool"]),
    ]
    widget.act("train")
    assert "Trained with 2 of 2 sentences corrected" in shown(widget)


def test_the_suite_written_for_files_and_records_has_their_corpora(path, tmp_path):
    opened(path).mark(SENTENCE, LIMA)
    write_records(tools := tmp_path / "my tools.jsonl", tool_records("tool"))
    written = suites.write_suite(tmp_path / "all" / "s.yaml", [tools, first_corpus(), path])
    labels = suites.load_suite(str(written)).label_names
    assert labels == {"my_tools": ["tool"], "first": ["city", "drug"]}
