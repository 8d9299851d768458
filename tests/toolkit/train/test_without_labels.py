import random
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch

from clf_core import ClfError, Corpus, Document, load_model, read_corpus, train_model
from clf_core.data.formats.lists import read_lists
from clf_core.fast import checkpoint
from clf_core.method.model.heads import Found
from clf_core.method.text.sentence import Sentence, Span
from clf_core.method.training.entity_ratio import marked_share, with_some_hidden
from clf_core.method.training.schedule import Optimizer
from clf_core.toolkit.training.partial_labels import Gaps
from clf_core.toolkit.training.setup import TrainingSetup, data_notes
from tests.data.formats.file_helpers import saved
from tests.suites import record, two_corpora
from tests.toolkit.scripted import said
from tests.toolkit.test_predict_command import clf
from tests.toolkit.train.texts import TOOLS, first_corpus, tool_records

RAW = [Document(each["text"]) for each in tool_records()]
NAMES = {"TOOL": TOOLS[:3]}


def half_marked():
    records = tool_records("TOOL")
    return [each | {"spans": []} if n % 3 else each for n, each in enumerate(records)]


@pytest.mark.parametrize("rho", [0.2, 0.5, 1.0])
def test_capture_and_recapture_gives_the_share_that_a_simulation_marked(rho):
    draw, count = random.Random(0), 20_000
    spans = ([Span(0, 1, ("A",))] * (draw.random() < rho) for _ in range(count))
    marked = [Sentence.of([str(n)], own) for n, own in enumerate(spans)]
    shown = with_some_hidden(marked, Sentence.surface, 0)
    rows = np.array([n for n in range(count) if draw.random() < 0.6])  # a finder with recall 60
    found = Found(rows, 0 * rows, 0 * rows + 1, np.ones(len(rows)), np.ones((len(rows), 1)))
    assert marked_share(marked, shown, found) == pytest.approx(rho, abs=0.02)


def test_each_source_gives_its_weights(teacher):
    setup = TrainingSetup(
        start=teacher,
        partial=read_corpus([record("a wok and a ladle", TOOL="ladle")], name="hurried"),
        raw=[Document("a whisk, a wok, it, X-1 and a ladle")],
        names={"TOOL": ["whisk", "wok", "it"]},
        patterns={"CODE": r"X-\d"},
        rho=0.5,
    )
    examples = Gaps(setup).examples(setup.start.encoder, 0, 0)
    doubts = [
        {
            e.sentence.surface(x): round(float(row[-1]), 2)
            for x, row in zip(e.sentence.spans, e.marked, strict=True)
        }
        for e in examples
    ]
    assert doubts == [
        {"wok": 0, "ladle": 0},
        {"whisk": 0, "wok": 0, "it": 2, "X - 1": 0},
    ]
    unmarked = dict(zip([*setup.hierarchy.nodes, "none"], examples[0].unmarked, strict=True))
    assert unmarked == pytest.approx(
        {"city": 0.98, "drug": 0.98, "tool": 0.75, "code": 0.98, "none": 1}
    )


def test_the_command_reports_saves_new_names_and_keeps_its_patterns(teacher, tmp_path):
    names = saved(tmp_path, "tools.csv", "TOOL,whisk\nTOOL,wok\nTOOL,kazoo\nTOOL,by\n")
    codes = saved(tmp_path, "codes.csv", "COUNT,\\d\\d+\n")
    raw = saved(tmp_path, "notes.txt", "\n\n".join(each.text for each in RAW))
    given = ["--names", names, "--patterns", codes, "--raw", raw, "--start", teacher]
    given += ["-p", "learning_rate", "0.01", "-p", "epochs", "12", "-p", "rho", "0.2"]
    report = clf("train", *given, "--out", tmp_path / "model").stdout
    assert "TOOL: 84 matches" in report and "new: fork (12)" in report
    assert "doubted: by (48)" in report
    new = read_lists(tmp_path / "model" / "found_names.csv", "name", print)
    assert ("TOOL", "fork") in [(entry.label, entry.text) for entry in new]
    codes.unlink()
    model = load_model(tmp_path / "model")
    assert ("123456", 1.0) in said(model.tag("so 123456", labels="codes"), "text", "score")
    assert train_model(first_corpus(), model, epochs=1).patterns == model.patterns


@pytest.mark.parametrize(("is_edited", "is_given"), [(True, True), (False, True), (True, False)])
def test_the_reviewed_names_are_never_written_over(teacher, tmp_path, is_edited, is_given):
    raw = saved(tmp_path, "notes.txt", "\n\n".join(each.text for each in RAW))
    names, out = saved(tmp_path, "tools.csv", "TOOL,whisk\nTOOL,wok\n"), tmp_path / "model"
    train = ["train", "--names", names, "--raw", raw, "--start", teacher, "--out", out]
    train += ["-p", "epochs", "4", "-p", "learning_rate", "0.01", "-p", "rho", "0.2"]
    clf(*train)
    found = out / "found_names.csv"
    if is_edited:
        found.write_text("label,name\nTOOL,kazoo\n")
    reviewed = found.read_text()
    for _ in range(2):
        report = clf(*train, *["--names", found] * is_given).stdout
        assert found.read_text() == reviewed and f"in {out / 'found_names_2.csv'}," in report
    assert sorted(each.stem for each in out.glob("found*")) == ["found_names", "found_names_2"]


@pytest.mark.parametrize("start", ["teacher", "none"])
@pytest.mark.parametrize(
    "sources",
    ["partial", "names raw", "partial raw", "corpora names", "corpora raw", "suite names raw"],
)
def test_any_mix_trains(teacher, tiny_encoder, tmp_path, start, sources):
    every = {"partial": half_marked(), "names": NAMES, "raw": RAW, "corpora": tool_records("TOOL")}
    given = {name: every[name] for name in sources.split() if name in every}
    given |= {"corpora": two_corpora(tmp_path)} if "suite" in sources else {}
    start = teacher if start == "teacher" else start
    model = train_model(
        **given, start=start, pretrained=tiny_encoder, learning_rate=0.01, epochs=12
    )
    labels = model.about["taught"][-1]
    assert said(model.tag("3 by whisk in lima", labels=labels)) == [("whisk", "TOOL")]


def test_marks_have_the_last_word_on_their_labels(teacher):
    setup = TrainingSetup(tool_records("TOOL"), teacher, raw=RAW, names=NAMES | {"WORD": "by"})
    gaps = Gaps(setup)
    assert gaps.leave_to_marks() and set(gaps.parts[0].labels) == {("names:WORD",)}
    gaps = Gaps(TrainingSetup(tool_records("TOOL"), teacher, raw=RAW, names=NAMES))
    assert gaps.leave_to_marks() and not gaps.parts


def test_a_killed_training_resumes(teacher, fresh_cache, monkeypatch, capsys):
    def train():
        return train_model(names=NAMES, raw=RAW, start=teacher, epochs=8).state_dict()

    take_step, counted = Optimizer.take_step, []
    monkeypatch.setattr(Optimizer, "take_step", lambda *x: (counted.append(1), take_step(*x)))
    whole, steps = train(), iter(range(len(counted) - 3))
    shutil.rmtree(fresh_cache / "models")
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(checkpoint, "SECONDS_BETWEEN", 0)
        patch.setattr(Optimizer, "take_step", lambda *given: (next(steps), take_step(*given)))
        train()
    counted.clear()
    torch.testing.assert_close(train(), whole, rtol=0, atol=0)
    assert len(counted) == 3 and "Resuming" in capsys.readouterr().err


def test_a_rho_that_is_given_does_not_resume_from_one_that_was_estimated(teacher, monkeypatch):
    def train(**rho):
        return train_model(names=NAMES, raw=RAW, start=teacher, epochs=2, **rho).state_dict()

    given = train(rho=0.5)  # which is also the default
    with monkeypatch.context() as patch:
        patch.setattr("clf_core.toolkit.training.partial_labels.marked_share", lambda *_: 0.9)
        estimated = train()
    assert not torch.equal(estimated["head.output.weight"], given["head.output.weight"])
    torch.testing.assert_close(train(rho=0.5), given, rtol=0, atol=0)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"names": NAMES | {"FRUIT": "quince"}, "raw": RAW}, "listed under names:FRUIT stands"),
        ({"names": {"DRUG": "codeine"}, "raw": tool_records(), "corpora": first_corpus()}, "DRUG"),
        ({"names": NAMES}, "Give some with --raw"),
        ({"raw": RAW}, "nothing to train on"),
        ({"names": NAMES, "raw": [Document(" ")]}, "holds no text"),
    ],
)
def test_what_could_teach_nothing_is_refused(teacher, given, cause):
    with pytest.raises(ClfError, match=cause):
        train_model(**given, start=teacher)


def noticed(corpus):
    return any("--partial" in note for note in data_notes(TrainingSetup(corpus, "none")))


def test_a_file_that_looks_partly_marked_is_noticed():
    cases = [(f"{n} by tool{n % 7}", f"tool{n % 7}") for n in range(42)]
    whole = read_corpus([record(text, TOOL=tool) for text, tool in cases])
    half = tuple(replace(each, mentions=each.mentions * (n % 2)) for n, each in enumerate(whole))
    assert noticed(Corpus("half", half)) and not noticed(whole)
