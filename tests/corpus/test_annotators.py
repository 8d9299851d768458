"""Exports that hold several people's work on one text."""

import csv
import io
import json

import pandas as pd
import pytest

from clf_core.corpus.document import Document, Mention
from clf_core.formats.reading import iter_documents, read_corpus
from tests.corpus.file_helpers import mentions, note_counts, refusal, result, saved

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
    assert note_counts(corpus) == {"further annotation of a task passed over": 1}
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
    assert "disagree" in refusal([argilla(("LOC", "submitted"), ("ORG", "submitted"))]).problem
    dropped = read_corpus([argilla(("LOC", "discarded"))])
    assert (len(dropped), note_counts(dropped)["skipped task dropped"]) == (0, 1)


def test_argilla_suggestions_are_not_mentions():
    notes = []
    [document] = iter_documents([argilla()], on_note=notes.append, unmarked=True)
    assert (type(document).__name__, notes[0].detail) == ("Unmarked", "suggestions are not read")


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
