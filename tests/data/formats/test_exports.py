import csv
import io
import json
from xml.etree import ElementTree

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clf_core.data.formats.conll import in_sentences, write_conll
from clf_core.data.formats.csv import write_csv
from clf_core.data.formats.doccano import write_doccano
from clf_core.data.formats.label_studio import write_label_studio
from clf_core.data.formats.reading import read_corpus
from clf_core.data.formats.writing import as_annotated
from clf_core.text.document import Document, Mention, Unmarked
from tests.data.formats.file_helpers import saved
from tests.data.formats.test_writing import documents

QUICK = settings(max_examples=50)
WORDS = ["Ely", "=1+1", "'=a", "-", "@a", '"', "a,b", "<b>", "é", "中", "O", "B-X", "[]", "$x"]


@st.composite
def on_word_edges(draw):
    """As tools and taggers mark them: in order, each place once, and without white space."""
    words = draw(st.lists(st.sampled_from(WORDS), min_size=1, max_size=5))
    gaps = [draw(st.sampled_from([" ", "\n", "\t", "\r\n", "\u2028"])) for _ in words]
    starts = [len("".join(words[:n] + gaps[:n])) for n in range(len(words))]
    pairs = st.lists(st.integers(0, len(words) - 1), min_size=2, max_size=2).map(sorted).map(tuple)
    labels = st.lists(st.sampled_from(["A", "HIV/AIDS", "a <b>"]), min_size=1, unique=True)
    mentions = tuple(
        Mention(starts[first], starts[last] + len(words[last]), tuple(sorted(draw(labels))))
        for first, last in sorted(draw(st.sets(pairs, max_size=3)))
    )
    return Document("".join(map(str.__add__, words, gaps)), mentions, draw(st.sampled_from("12")))


def written(writer, records, **options):
    stream, notes = io.StringIO(newline=""), []
    config = writer(records, stream, notes.append, **options)
    return stream.getvalue(), [note.kind for note in notes], config


def read_back(folders, content, name="written"):
    return list(read_corpus(saved(folders.getbasetemp(), name, content)))


@QUICK
@given(st.lists(documents(), max_size=3))
def test_csv_holds_any_record_but_for_what_is_noted(tmp_path_factory, records):
    content, notes, _ = written(write_csv, records)
    back = read_back(tmp_path_factory, content)
    assert [len(each.mentions) for each in back] == [len(each.mentions) for each in records]
    assert notes or back == records


@QUICK
@given(st.lists(on_word_edges(), max_size=3))
def test_no_cell_is_a_formula_and_the_records_come_back_as_they_were(tmp_path_factory, records):
    content, _, _ = written(write_csv, records)
    cells = [cell for row in csv.reader(io.StringIO(content, newline="")) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t\r"))]
    assert read_back(tmp_path_factory, content, "a.csv") == records


def test_csv_has_every_column_and_guards_headings_but_not_numbers():
    first = Document("In Ely", (Mention(3, 6, ("LOC",)),), extra=(("=a", "-1.5"), ("b", " @x")))
    content, notes, _ = written(write_csv, [first, Document("", extra=(("c", [1]),))])
    assert list(csv.reader(io.StringIO(content))) == [
        ["'=a", "b", "c", "text", "spans_in_words", "spans"],
        ["-1.5", "' @x", "", "In Ely", "Ely (LOC)", '[{"start": 3, "end": 6, "labels": ["LOC"]}]'],
        ["", "", "[1]", "", "", "[]"],
    ]
    assert notes == ["apostrophe put before a cell that looks like a formula"] * 2


@pytest.mark.parametrize("writer", [write_label_studio, write_doccano])
@QUICK
@given(st.lists(on_word_edges(), max_size=3))
def test_the_tools_formats_round_trip(tmp_path_factory, writer, records):
    assert read_back(tmp_path_factory, written(writer, records)[0]) == records


@QUICK
@given(st.lists(documents(), max_size=3))
def test_label_studio_takes_any_record_and_its_config_has_every_label(records):
    content, notes, config = written(write_label_studio, records)
    tasks = json.loads(content.encode())
    regions = [region for task in tasks for region in task["annotations"][0]["result"]]
    lost = notes.count("mention without a label dropped")
    assert len({r["id"] for r in regions}) == sum(len(r.mentions) for r in records) - lost
    offered = {label.get("value") for label in ElementTree.fromstring(config).iter("Label")}
    used = {label for region in regions for label in region["value"]["labels"]}
    assert offered == (used or {"ENTITY"})  # Label Studio refuses a config with none


def test_label_studio_pre_annotations():
    found = Mention(2, 5, ("LOC",), extra=(("text", "Ely"), ("score", 0.5)))
    document = Document("🙂 Ely", (found,), extra=(("id", "7"), ("stars", float("nan"))))
    content, notes, config = written(
        write_label_studio, [document], predicted=True, offered=["$price"]
    )
    value = {"start": 2, "end": 5, "text": "Ely", "labels": ["LOC"]}
    region = {"id": "clf-1-1", "from_name": "label", "to_name": "text", "type": "labels"}
    result = [region | {"value": value, "score": 0.5}]
    assert json.loads(content) == [
        {
            "data": {"text": "🙂 Ely", "id": "7", "stars": None},
            "predictions": [{"model_version": "clf", "score": 0.5, "result": result}],
        }
    ]
    assert [element.attrib for element in ElementTree.fromstring(config).iter()][1:] == [
        {"name": "label", "toName": "text", "choice": "single"},
        {"value": "LOC"},
        {"value": "_price"},
        {"name": "text", "value": "$text"},
    ]
    assert len(notes) == 2
    assert json.loads(written(write_label_studio, [Unmarked("a")])[0]) == [{"data": {"text": "a"}}]


def test_doccano_counts_as_javascript_does_and_every_loss_is_noted(tmp_path_factory):
    mentions = (
        Mention(0, 1),
        Mention(2, 5, ("LOC",), extra=(("score", 0.5),)),
        Mention(2, 11, ("ORG",), ((2, 5), (9, 11))),
    )
    document = Document("🙂 Ely to FC", mentions, extra=(("label", "spam"),))
    content, notes, _ = written(write_doccano, [document, Document("")])
    triples = [[3, 6, "LOC"], [3, 12, "ORG"]]
    assert json.loads(content) == {"text": document.text, "label": triples, "input_label": "spam"}
    assert notes == [
        "mention without a label dropped",
        "key of spans left out",
        "discontinuous mention written as its covering span",
        "overlap that doccano drops unless the project allows overlapping spans",
        "offsets counted in UTF-16 units, as doccano does",
        "column whose name is taken renamed",
        "record without a text dropped",
    ]
    [back] = read_back(tmp_path_factory, content)
    assert list(map(back.surface, back.mentions)) == ["Ely", "Ely to FC"]


def test_answers_become_labels_and_raw_text_becomes_sentences_of_tokens():
    spans = [
        {"start": 3, "end": 13, "labels": [], "type": "ORG", "score": 0.9},
        {"start": 3, "end": 6, "labels": ["x"], "type": "LOC", "score": 0.9},
        {"start": 20, "end": 23, "labels": [], "type": "O", "score": 0.9},
    ]
    notes = []
    record = {"text": "To Ely United, now. Bye.", "spans": spans, "id": 1}
    content, kinds, _ = written(write_conll, in_sentences(as_annotated(record, notes.append)))
    assert content == "To\tO\nEly\tB-ORG\nUnited\tI-ORG\n,\tO\nnow\tO\n.\tO\n\nBye\tO\n.\tO\n\n"
    assert [note.kind for note in notes] + kinds == [
        "given label replaced by the predicted type",
        *["key left out"] * 2,
        "nested or overlapping mention dropped",
        "spacing changed to one space between tokens",
        "mention without a label or a word dropped",
        "spacing changed to one space between tokens",
    ]


def test_csv_offsets_count_the_text_without_the_guarding_apostrophe(tmp_path_factory):
    document = Document("=> Ely", (Mention(3, 6, ("LOC",)),), extra=(("userId", "@a"),))
    content = written(write_csv, [document])[0]
    frame = pd.read_csv(io.StringIO(content))
    assert json.loads(frame["spans"][0]) == [{"start": 3, "end": 6, "labels": ["LOC"]}]
    for [back] in read_back(tmp_path_factory, content), read_corpus(frame):
        assert (back, back.extra) == (document, document.extra)
    respelt = content.replace('"text","spans_in_words"', '"TEXT ","Spans in words"')
    assert read_back(tmp_path_factory, respelt) == [document]
    edited = read_corpus(frame.assign(text="So => Ely"))
    assert [note.kind for note in edited.notes] == ["spans kept although spans_in_words differs"]
    [counted] = read_back(tmp_path_factory, content.replace(" 3,", " 4,").replace(" 6,", " 7,"))
    assert counted.surface(counted.mentions[0]) == "Ely"


def test_doccano_gets_every_key_in_every_row_and_no_null():
    keys = [{"id": 1, "stars": None}, {"stars": 2.5, "by": "Kim"}, {"stars": float("nan")}]
    records = [Document("a", extra=tuple(each.items())) for each in keys]
    rows = list(map(json.loads, written(write_doccano, records)[0].splitlines()))
    assert [[row[key] for key in ("id", "stars", "by")] for row in rows] == [
        [1, "", ""],
        ["", 2.5, "Kim"],
        ["", "", ""],
    ]
    assert not pd.DataFrame(rows).isna().any(axis=None)  # as doccano reads them


def test_raw_text_is_not_cut_within_a_mention():
    document = Document("Bye. I saw Yahoo! Then I left.", (Mention(11, 22, ("ORG",)),))
    first, second = in_sentences(document)
    assert (first.text, second.surface(second.mentions[0])) == ("Bye.", "Yahoo! Then")
