"""Text that nobody annotated is not text without mentions."""

import pandas as pd
import pytest

from clf_core.data.formats.reading import iter_documents, read_corpus
from clf_core.text.document import Document, Unmarked
from tests.data.formats.file_helpers import json_lines, saved

TEXT, TOKENS = {"text": "to Ely"}, ["to", "Ely"]
WORDS = [{"orth": token} for token in TOKENS]
PAIRS = [
    (TEXT, TEXT | {"spans": []}),
    (TEXT | {"spans": None}, TEXT | {"spans": []}),
    (TEXT | {"label": None}, TEXT | {"label": []}),
    (TEXT | {"ents": None}, TEXT | {"ents": []}),
    (TEXT | {"_task_hash": 1}, TEXT | {"_task_hash": 2, "answer": "accept"}),
    (TEXT | {"answer": "ignore", "spans": [], "id": 1}, TEXT | {"answer": "accept"}),
    (TEXT | {"answer": "reject", "id": 1}, TEXT | {"answer": "accept", "spans": []}),
    ({"data": TEXT, "annotations": []}, {"data": TEXT, "annotations": [{"result": []}]}),
    ({"data": TEXT, "annotations": [{"was_cancelled": True}]}, {"data": TEXT, "annotations": [{}]}),
    (TEXT | {"id": 1, "annotation_id": None}, TEXT | {"id": 2, "annotation_id": 1}),
    (TEXT | {"q.responses": None}, TEXT | {"q.responses": [[]]}),
    (TEXT | {"q.responses": [[]], "q.responses.status": ["draft"]}, TEXT | {"q.responses": [[]]}),
    ({"tokens": TOKENS}, {"tokens": TOKENS, "ner_tags": ["O", "O"]}),
    ({"tokens": TOKENS, "ner_tags": None}, {"tokens": TOKENS, "ner_tags": ["O", "O"]}),
    (
        {"tokens": TOKENS, "ner_tags": None, "tags": ["IN", "NNP"]},
        {"tokens": TOKENS, "entities": []},
    ),
    ({"tokens": TOKENS, "mentions": None}, {"tokens": TOKENS, "mentions": []}),
    ({"tokenized_text": TOKENS, "ner": None}, {"tokenized_text": TOKENS, "ner": []}),
    ({"doc_key": "a", "sentences": [TOKENS]}, {"sentences": [TOKENS], "ner": [[]]}),
    ({"full_text": "to Ely", "spans": None}, {"full_text": "to Ely", "spans": []}),
    ({"paragraphs": [{"sentences": [{"tokens": WORDS}]}]}, TEXT | {"ents": []}),
    ({"paragraphs": [{"raw": "to Ely"}]}, {"paragraphs": [{"raw": "to Ely", "entities": []}]}),
]


def kinds(documents):
    return [(type(document), document.text) for document in documents]


@pytest.mark.parametrize("records", PAIRS)
def test_each_kind_of_record(tmp_path, records):
    path = saved(tmp_path, "a.jsonl", json_lines(*records))
    for documents in read_corpus(path), iter_documents(path, on_note=print, unmarked=True):
        assert kinds(documents) == [(Unmarked, "to Ely"), (Document, "to Ely")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "token,tag\nto,\nEly,\n,\nto,O\nEly,O\n,\nAyr,B-LOC\n"),
        ("a.conll", "to _\nEly _\n\nto O\nEly O\n\nAyr B-LOC\n"),
        ("a.csv", 'text,label\nto Ely,\nto Ely,[]\nAyr,"[[0, 3, ""LOC""]]"\n'),
    ],
)
def test_empty_cells(tmp_path, name, content):
    expected = [(Unmarked, "to Ely"), (Document, "to Ely"), (Document, "Ayr")]
    assert kinds(read_corpus(saved(tmp_path, name, content))) == expected


def test_empty_cells_are_o_in_a_table_that_never_writes_it():
    frame = pd.DataFrame({"sentence": [1, 2], "token": ["to", "Ayr"], "tag": [None, "B-LOC"]})
    assert kinds(read_corpus(frame)) == [(Document, "to"), (Document, "Ayr")]


def test_an_inception_document_that_nobody_opened(tmp_path):
    content = "#FORMAT=WebAnno TSV 3.3\n\n\n#Text=Ely\n1-1\t0-3\tEly\t\n"
    saved(tmp_path, "annotation/a.txt/INITIAL_CAS.tsv", content)
    assert kinds(read_corpus(tmp_path)) == [(Unmarked, "Ely")]


def test_a_docbin(tmp_path):
    spacy = pytest.importorskip("spacy")
    raw, empty = spacy.blank("en").pipe(["to Ely"] * 2)
    empty.ents = []
    spacy.tokens.DocBin(docs=[raw, empty]).to_disk(tmp_path / "a.spacy")
    assert kinds(read_corpus(tmp_path / "a.spacy")) == [(Unmarked, "to Ely"), (Document, "to Ely")]
