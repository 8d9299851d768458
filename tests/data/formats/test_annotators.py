"""Exports that hold several people's work on one text."""

import csv
import io
import json
import zipfile

import pandas as pd
import pytest

from clf_core.data.formats.reading import iter_documents, read_corpus
from clf_core.text.document import Document, Mention
from tests.data.formats.file_helpers import (
    json_lines,
    mentions,
    note_counts,
    refusal,
    result,
    saved,
)

VOTED = "text on which annotations disagree settled by vote"
TEXT = ' Say "hi",\r\nto Ely'
TRUTH = ([TEXT, "Nothing"], [("Ely", "LOC")])


def region(label):
    return {"start": 15, "end": 18, "text": "Ely", "labels": [label]}


def rows(*labels):
    """Two annotations of one task, with another task between them."""
    first, second = ({"id": 1, "text": TEXT, "label": [region(x)] if x else None} for x in labels)
    listed = [first, {"id": 2, "text": "Nothing", "label": None}, second]
    return [{**row, "annotation_id": n, "annotator": n} for n, row in enumerate(listed, 1)]


def as_csv(records, spell=json.dumps, **dialect):
    stream = io.StringIO()
    writer = csv.DictWriter(stream, list(records[0]), **dialect)
    writer.writeheader()
    writer.writerows({**row, "label": row["label"] and spell(row["label"])} for row in records)
    return stream.getvalue()


def cloud(folder, records, **last):
    for row in records:
        marked = [{"type": "labels", "value": value} for value in row["label"] or ()]
        work = {"result": marked, "task": {"id": row["id"], "data": {"text": row["text"]}}}
        saved(
            folder, str(row["annotator"]), json.dumps(work | (last if row is records[-1] else {}))
        )
    return folder


def workbook(folder, records):
    pd.read_csv(io.StringIO(as_csv(records))).to_excel(folder / "a.xlsx")
    return folder / "a.xlsx"


EXPORTS = {
    "json-min": lambda folder, records: saved(folder, "a.json", json.dumps(records)),
    "csv": lambda folder, records: saved(folder, "a.csv", as_csv(records)),
    "tsv": lambda folder, records: saved(folder, "a.tsv", as_csv(records, delimiter="\t")),
    "old csv": lambda folder, records: saved(folder, "a", as_csv(records, repr, delimiter=";")),
    "frame": lambda _, records: pd.read_csv(io.StringIO(as_csv(records))),
    "cloud": cloud,
}


@pytest.mark.parametrize("export", EXPORTS)
def test_label_studio_gives_each_task_once_if_its_annotators_agree(tmp_path, export):
    corpus = read_corpus(EXPORTS[export](tmp_path, rows("LOC", "LOC")))
    assert (result(corpus), corpus.format) == (TRUTH, "label-studio")
    assert note_counts(corpus) == {"further annotation of a text merged": 1}
    assert {type(document) for document in corpus} == {Document}
    for other in "ORG", None:
        error = refusal(EXPORTS[export](tmp_path, rows("LOC", other)))
        assert "disagree, first on 'Ely' as 'LOC'" in error.problem


def test_label_studio_rows_in_a_workbook(tmp_path):
    assert mentions(read_corpus(workbook(tmp_path, rows("LOC", "LOC")))) == TRUTH[1]


@pytest.mark.parametrize(("state", "label"), [("ground_truth", "ORG"), ("was_cancelled", "LOC")])
def test_cloud_files_settle_a_disagreement(tmp_path, state, label):
    folder = cloud(tmp_path, rows("LOC", "ORG"), **{state: True})
    assert mentions(read_corpus(folder)) == [("Ely", label)]


@pytest.mark.parametrize("format", [None, "csv", "label-studio"])
def test_a_long_text_in_a_cell(tmp_path, format):
    row = {**rows("LOC", "LOC")[0], "text": TEXT + " and on" * 40_000, "lead_time": 2.5}
    corpus = read_corpus(saved(tmp_path, "a.csv", as_csv([row])), format=format)
    assert result(corpus) == ([row["text"]], TRUTH[1])


def test_a_row_of_totals_is_no_task(tmp_path):
    corpus = read_corpus(saved(tmp_path, "a.csv", as_csv(rows("LOC", "LOC")) + "Total,,,3,\r\n"))
    assert (result(corpus), note_counts(corpus)["row without a text dropped"]) == (TRUTH, 1)


def test_a_cell_of_spans_that_was_cut_short(tmp_path):
    content = as_csv(rows("LOC", "LOC")) + '3,x,"[{""start"": 0, ""en",4,4\r\n'
    error = refusal(saved(tmp_path, "a.csv", content))
    assert (error.line, "not a whole list" in error.problem) == (7, True)


def argilla(*responses):
    return {
        "id": "r1",
        "text": "to Ely",
        "q.responses": [[{"start": 3, "end": 6, "label": label}] for label, _ in responses] or None,
        "q.responses.status": [status for _, status in responses] or None,
        "q.suggestion": [{"start": 0, "end": 2, "label": "X"}],
    }


def test_argilla_reads_the_submitted_responses():
    right = Document("to Ely", (Mention(3, 6, ("LOC",)),))
    for other in ("LOC", "submitted"), ("ORG", "draft"), ("ORG", "discarded"):
        assert read_corpus([argilla(other, ("LOC", "submitted"))]).documents == (right,)
    corpus = read_corpus([argilla(*[(label, "submitted") for label in ("LOC", "LOC", "ORG")])])
    assert (corpus.documents, note_counts(corpus)[VOTED]) == ((right,), 1)


def test_argilla_suggestions_are_not_mentions():
    notes = []
    [document] = iter_documents([argilla()], on_note=notes.append, unmarked=True)
    assert (type(document).__name__, notes[0].detail) == ("Unmarked", "q.suggestion")


def test_an_inception_project_prefers_the_curated_document(tmp_path):
    def export(path, label):
        header = "#FORMAT=WebAnno TSV 3.3\n#T_SP=webanno.custom.Span|label\n\n\n"
        saved(tmp_path, path, f"{header}#Text=Ely\n1-1\t0-3\tEly\t{label}\t\n")

    for user, label in ("INITIAL_CAS", "_"), ("first", "LOC"), ("second", "ORG"):
        export(f"annotation/a.txt/{user}.tsv", label)
    assert "2 annotations that disagree" in refusal(tmp_path).problem
    export("curation/a.txt/CURATION_USER.tsv", "GPE")
    assert read_corpus(tmp_path).documents == (
        Document("Ely", (Mention(0, 3, ("GPE",)),), "a.txt"),
    )


def test_label_studio_follows_a_majority():
    listed = [{**rows(label, label)[0], "annotation_id": n} for n, label in enumerate("ABA", 1)]
    corpus = read_corpus(listed)
    assert (mentions(corpus), note_counts(corpus)[VOTED]) == ([("Ely", "A")], 1)


SENTENCE = "Ann Lee left Ely"
ANN, ANN_LEE, ELY, ELY_FC = [0, 3, "PER"], [0, 7, "PER"], [13, 16, "LOC"], [13, 16, "ORG"]


def test_doccanos_file_for_each_member_gives_each_example_once(tmp_path):
    def member(*labels):
        texts = SENTENCE, SENTENCE, "Nothing"
        return json_lines(
            *({"id": n, "text": texts[n], "label": labels[n], "Comments": []} for n in range(3))
        )

    files = {"admin": ([], [], []), "kim": ([ANN_LEE], [], []), "sam": ([ANN_LEE], [ELY], [])}
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        for name, labels in files.items():
            archive.write(saved(tmp_path, f"export/{name}.jsonl", member(*labels)), f"{name}.jsonl")
    for corpus in map(read_corpus, (tmp_path / "export", tmp_path / "export.zip")):
        assert [mentions([each]) for each in corpus] == [[("Ann Lee", "PER")], [("Ely", "LOC")], []]
        assert [each.extra for each in corpus] == [(("id", n),) for n in range(3)]
        assert note_counts(corpus) == {
            "further annotation of a text merged": 6,
            "empty list of spans read as no mention": 1,
        }


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ([[ELY], [ELY], [ELY_FC]], [("Ely", "LOC")]),
        ([[ELY], [ELY_FC]], [("Ely", "ORG")]),
        ([[ANN_LEE], [ANN_LEE], [ANN]], [("Ann Lee", "PER")]),
        ([[ANN, ELY], [ELY]], [("Ann", "PER"), ("Ely", "LOC")]),
        ([[ELY], [ELY], [ANN, ELY]], [("Ely", "LOC")]),
        ([[ANN, ANN_LEE], [ANN_LEE]], [("Ann", "PER"), ("Ann Lee", "PER")]),
        ([[ELY, ELY_FC], [ELY, ELY_FC], [ELY]], [("Ely", "LOC", "ORG")]),
    ],
)
def test_the_most_votes_win_and_on_a_tie_a_mention_and_the_later_one(members, expected):
    in_files = [{"id": 1, "text": SENTENCE, "label": spans} for spans in members]
    by_user = [
        {"start_offset": start, "end_offset": end, "label": label, "user": user}
        for user, spans in enumerate(members)
        for start, end, label in spans
    ]
    for corpus in map(read_corpus, (in_files, [{"text": SENTENCE, "annotations": by_user}])):
        assert (result(corpus), note_counts(corpus)[VOTED]) == (([SENTENCE], expected), 1)


def prodigy(*triples, **keys):
    spans = [dict(zip(("start", "end", "label"), each, strict=True)) for each in triples]
    return {"text": SENTENCE, "spans": spans, "_input_hash": 1, "answer": "accept"} | keys


@pytest.mark.parametrize("sessions", ["aaa", "abc"])
def test_prodigys_passes_add_up(sessions):
    passes = zip(sessions, ([ANN_LEE], [], [ELY]), strict=True)
    corpus = read_corpus([prodigy(*spans, _session_id=session) for session, spans in passes])
    assert result(corpus) == ([SENTENCE], [("Ann Lee", "PER"), ("Ely", "LOC")])
    assert VOTED not in note_counts(corpus)


def test_prodigys_annotators_vote_on_the_labels_that_they_use_unless_a_review_decides():
    work = [prodigy(ELY, _annotator_id="a"), *(prodigy(_annotator_id=who) for who in "bc")]
    work += [prodigy(ELY, _annotator_id=who, text=f"{SENTENCE}.") for who in "bc"]
    corpus = read_corpus(work)
    assert ([len(each.mentions) for each in corpus], note_counts(corpus)[VOTED]) == ([0, 1], 1)
    reviewed = read_corpus([prodigy(ELY_FC, _view_id="review"), *work[:3]])
    assert mentions(reviewed) == [("Ely", "ORG")]


@pytest.mark.parametrize(
    "records",
    [
        [{"text": SENTENCE, "label": [ELY]}] * 2,
        [{"text": SENTENCE, "label": [], "id": n} for n in (1, 2)],
        [{"text": SENTENCE, "spans": [], "id": 1}] * 2,
        [{"text": SENTENCE, "spans": prodigy(ELY)["spans"]}] * 2,
        [prodigy(ELY, id=n) for n in (1, 2)],
        [{"tokens": ["Ely"], "ner_tags": ["B-LOC"], "id": 1}] * 2,
    ],
)
def test_honest_repeats_stay(records):
    assert len(read_corpus(records)) == 2


@pytest.mark.parametrize(("status", "finished"), [("pending", False), ("completed", True)])
def test_an_argilla_response_without_a_status_has_its_records(status, finished):
    responses = {"q": [{"value": [{"start": 3, "end": 6, "label": "LOC"}], "user_id": "u"}]}
    nested = {"id": "r1", "fields": {"text": "to Ely"}, "responses": responses}
    for record in nested, argilla(("LOC", None)):
        [document] = iter_documents([record | {"status": status}], on_note=print, unmarked=True)
        assert len(document.mentions) == finished
        assert (type(document).__name__ == "Unmarked") != finished


def test_submitted_work_counts_while_argilla_waits_for_another_annotator():
    assert read_corpus([argilla(("LOC", "submitted")) | {"status": "pending"}]).mention_count == 1
