import json

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from clf_core.data.formats.reading import read_corpus
from clf_core.support.errors import ClfError
from clf_core.text.document import Document, Mention, Unmarked
from tests.data.formats.file_helpers import json_lines, mentions, refusal, result, saved

TEXT = "Ferries reach Port Arda ."
TOKENS, TAGS = TEXT.split(), ["O", "O", "B-LOC", "I-LOC", "O"]
TRUTH = ([TEXT], [("Port Arda", "LOC")])
PLACE = {"start": 14, "end": 23}
REGION = {**PLACE, "text": "Port Arda", "labels": ["LOC"]}
RESULT = [{"from_name": "label", "to_name": "text", "type": "labels", "value": REGION}]
LABELLED = {**PLACE, "label": "LOC"}
LOCATED = {"infons": {"type": "LOC"}, "locations": [{"offset": 14, "length": 9}]}
WORDS = [{"orth": word, "ner": tag} for word, tag in zip(TOKENS, TAGS, strict=True)]
PRESIDIO = {"entity_type": "LOC", "start_position": 14, "end_position": 23}
RECORDS = [
    ("jsonl", {"text": TEXT, "spans": [{**PLACE, "labels": ["LOC"], "type": "a", "score": 1}]}),
    ("jsonl", {"Text": TEXT, "SPANS": [{"Start": "14", "End": 23.0, "Labels": "LOC"}]}),
    ("afet", {"tokens": TOKENS, "mentions": [{"start": 2, "end": 4, "labels": ["LOC"]}]}),
    ("doccano", {"id": 1, "text": TEXT, "label": [[14, 23, "LOC"]], "Comments": []}),
    ("doccano", {"id": 1, "data": TEXT, "label": [[14, 23, "LOC"]]}),
    ("doccano", {"text": TEXT, "labels": [[14, 23, "LOC"]]}),
    ("doccano", {"text": TEXT, "cats": ["travel"], "entities": [[14, 23, "LOC"]]}),
    (
        "doccano",
        {"text": TEXT, "entities": [{"start_offset": 14, "end_offset": 23, "label": "LOC"}]},
    ),
    ("prodigy", {"text": TEXT, "spans": [{**PLACE, "label": "LOC"}], "tokens": [{"start": 0}]}),
    ("spacy", {"text": TEXT, "ents": [{**PLACE, "label": "LOC"}], "sents": [{"start": 0}]}),
    ("spacy", {"text": TEXT, "spans": {"sc": [{**PLACE, "label": "LOC", "kb_id": ""}]}}),
    ("spacy", [TEXT, {"entities": [[14, 23, "LOC"]]}]),
    ("label-studio", {"data": {"text": TEXT}, "annotations": [{"result": RESULT}]}),
    ("label-studio", {"data": {"by": "Kim", "body": TEXT}, "completions": [{"result": RESULT}]}),
    ("label-studio", {"ner": TEXT, "label": [REGION], "annotation_id": 3, "annotator": "kim"}),
    ("label-studio", {"result": RESULT, "task": {"data": {"text": TEXT}}}),
    ("afet", {"tokens": TOKENS, "entities": [{"start": 2, "end": 4, "type": "LOC"}]}),
    ("gliner", {"tokenized_text": TOKENS, "ner": [[2, 3, "LOC"]], "label": ["LOC"]}),
    ("doccano", {"text": TEXT, "entities": {"start": [14], "end": [23], "label": ["LOC"]}}),
    ("argilla", {"id": "a", "body": TEXT, "q.responses": [[LABELLED]], "status": "completed"}),
    ("argilla", {"fields": {"body": TEXT}, "responses": {"q": [{"value": [LABELLED]}]}}),
    ("argilla", {"text": TEXT, "annotation": [LABELLED], "annotation_agent": "a"}),
    ("bioc", {"passages": [{"offset": 0, "text": TEXT, "annotations": [LOCATED]}]}),
    ("spacy", {"id": 0, "paragraphs": [{"raw": TEXT, "sentences": [{"tokens": WORDS}]}]}),
    ("spacy", {"paragraphs": [{"raw": TEXT, "entities": [[14, 23, "LOC"]]}]}),
    ("tokens", {"id": "0", "tokens": TOKENS, "ner_tags": TAGS, "spans": ["LOC: Port Arda"]}),
    ("spacy", [TEXT, [[14, 23, "LOC"]]]),
    ("presidio", {"full_text": TEXT, "spans": [PRESIDIO], "tokens": TOKENS, "tags": TAGS}),
    ("prodigy", {"text": TEXT, "spans": [{**PLACE, "entity_type": "LOC", "score": 0.8}]}),
    ("dygie", {"doc_key": "a", "sentences": [TOKENS], "ner": [[[2, 3, "LOC"]]]}),
    ("tokens", {"words": TOKENS, "labels": TAGS, "text": "ignored"}),
]
CONTAINERS = {
    "lines": lambda record: f"\n{json.dumps(record)}\r\n\n",
    "array": lambda record: json.dumps([record]),
    "indented array": lambda record: json.dumps([record], indent=2),
    "indented record": lambda record: json.dumps(record, indent=2),
    "wrapped": lambda record: json.dumps({"classes": ["LOC"], "annotations": [record]}),
}


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize(("format", "record"), RECORDS)
def test_each_tool_is_recognised_from_content(tmp_path, format, record, container):
    corpus = read_corpus(saved(tmp_path, "export", CONTAINERS[container](record)))
    assert (result(corpus), corpus.format, corpus.notes) == (TRUTH, format, ())


@pytest.mark.parametrize(("format", "record"), RECORDS)
def test_each_tool_by_name_and_from_python(tmp_path, format, record):
    path = saved(tmp_path, "export", json_lines(record))
    assert result(read_corpus(path, format=format)) == TRUTH
    assert result(read_corpus(path, format="jsonl")) == TRUTH
    assert result(read_corpus([record])) == TRUTH
    if isinstance(record, dict):
        assert result(read_corpus(pd.DataFrame([record]))) == TRUTH


def test_a_wrong_format_is_refused_rather_than_finding_nothing():
    assert "not as doccano does" in refusal([RECORDS[0][1]], format="doccano").problem
    with pytest.raises(ClfError, match="Choose one of: conll"):
        read_corpus([], format="word")


def test_our_spans_are_never_merged_trimmed_sorted_or_dropped():
    spans = [{"start": 2, "end": 3}, {"start": 1, "end": 3, "labels": []}, {"start": 2, "end": 3}]
    corpus = read_corpus([{"text": "a b", "spans": spans, "version": 1}, {"text": ""}])
    first = Document("a b", (Mention(2, 3), Mention(1, 3), Mention(2, 3)))
    assert (corpus.documents, corpus.notes) == ((first, Unmarked("")), ())


def test_afet_drops_impossible_spans_and_merges_repeats():
    places = [(0, 1, "a"), (0, 1, "b"), (-1, -1, "c"), (1, 9, "d")]
    marked = [{"start": start, "end": end, "labels": [label]} for start, end, label in places]
    corpus = read_corpus([{"tokens": ["x", "y"], "mentions": marked, "fileid": 7}])
    assert corpus.documents == (Document("x y", (Mention(0, 1, ("a", "b")),), "7"),)
    assert len(corpus.notes) == 3


def test_prodigy_keeps_only_what_was_accepted():
    spans = [{**PLACE, "label": "LOC"}, {"start": 0, "end": 7, "label": "X", "answer": "reject"}]
    answers = ("accept", "reject", "ignore")
    corpus = read_corpus([{"text": TEXT, "spans": spans, "answer": answer} for answer in answers])
    assert (result(corpus), len(corpus.notes)) == (TRUTH, 3)


def task(*annotations):
    return {"id": 5, "data": {"text": TEXT}, "annotations": list(annotations)}


def test_label_studio_with_several_annotations():
    marked, blank = {"result": RESULT}, {"result": []}
    assert "disagree" in refusal([task(marked, blank)]).problem
    for agreed in (
        task(marked, marked),
        task(blank, {**marked, "ground_truth": True}),
        task({**blank, "was_cancelled": True}, marked),
    ):
        assert result(read_corpus([agreed])) == TRUTH


def test_label_studio_tasks_without_work():
    corpus = read_corpus([task({"result": [], "was_cancelled": True}), task()])
    assert corpus.documents == (Unmarked(TEXT, (), "5"),)
    assert [note.line for note in corpus.notes] == [2, 1]


NAMES = ["B-LOC", "I-LOC", "O"]
NUMBERED = {"tokens": TOKENS, "ner_tags": [2, 2, 0, 1, 2]}
CLASS_LABEL = {"names": NAMES, "_type": "ClassLabel"}


@pytest.mark.parametrize("feature", [{"feature": CLASS_LABEL, "_type": "List"}, [CLASS_LABEL]])
def test_parquet_names_its_integer_tags(tmp_path, feature):
    metadata = {"huggingface": json.dumps({"info": {"features": {"ner_tags": feature}}})}
    pq.write_table(pa.Table.from_pylist([NUMBERED], metadata=metadata), tmp_path / "train")
    corpus = read_corpus(tmp_path / "train")
    assert (result(corpus), corpus.format) == (TRUTH, "parquet")


def test_a_data_set_saved_to_disk(tmp_path):
    table = pa.Table.from_pylist([NUMBERED])
    with pa.ipc.new_stream(tmp_path / "data-00000-of-00001.arrow", table.schema) as stream:
        stream.write_table(table)
    saved(tmp_path, "state.json", json.dumps({"_split": "train"}, indent=2))
    assert "names" in refusal(tmp_path).problem
    info = {"features": {"ner_tags": {"feature": CLASS_LABEL, "_type": "Sequence"}}}
    saved(tmp_path, "dataset_info.json", json.dumps(info, indent=2))
    assert result(read_corpus(tmp_path)) == TRUTH


def test_a_frame_of_arrays_with_given_names(tmp_path):
    pd.DataFrame([NUMBERED]).to_parquet(tmp_path / "a")
    assert result(read_corpus(pd.read_parquet(tmp_path / "a"), tag_names=NAMES)) == TRUTH


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "ab", "spans": [], "version": 2}', "newer"),
        ('{"text": "ab", "spans": [{"start": 1, "end": 3}]}', "end <= 2"),
        ('{"text": "ab", "spans": [{"start": 0.5, "end": 1}]}', "whole number"),
        ('{"text": "ab", "spans": [{"start": 0, "end": 1, "fragments": [[0, 2]]}]}', "within"),
        ('{"text": "ab", "spans": [], "spans": []}', "twice"),
        ('{"text": "ab", "marks": [[0, 1, "X"]]}', "named 'spans'"),
        ('{"text": "ab", "entities": {"start": [0], "end": [1, 2]}}', "named 'spans'"),
        ('{"text": "ab", "label": [[0, 1, 4]]}', "doccano's label file"),
        ('{"text": "ab", "label": [[0, 1, true]]}', "a name"),
        ('{"tokens": ["a"], "entities": [{"start": 0, "end": 0, "type": "X"}]}', "inclusive"),
        ('{"text": null, "spans": []}', "'text' is missing"),
        ('{"tokens": ["a"], "ner_tags": []}', "1 tokens but 0 tags"),
        ('{"tokens": [null], "ner_tags": ["O"]}', "token 1"),
        ('{"tokens": ["a"], "ner_tags": [0]}', "--tag-names"),
        ('{"body": "ab"}', "no known kind"),
        ('{"text": "ab", "spa', "not valid JSON"),
        ("12", "an object"),
    ],
)
def test_refusals(tmp_path, line, cause):
    error = refusal(saved(tmp_path, "a.jsonl", f'{{"text": "fine"}}\n\n{line}\n'))
    assert error.line == 3
    assert cause in error.problem


def test_a_fault_in_an_array_names_its_record(tmp_path):
    error = refusal(saved(tmp_path, "a.json", json.dumps([{"text": "a"}, {"text": 1}])))
    assert "record 2" in error.problem
    assert "cut short" in refusal(saved(tmp_path, "a.json", '[{"text": "a"}')).problem


def test_dygie_counts_tokens_through_the_document():
    ner = [[[0, 0, "PER"]], [], [[4, 5, "LOC"]]]
    record = {"doc_key": "d", "sentences": [["Ann", "left"], ["No"], ["To", "Port", "Arda"]]}
    corpus = read_corpus([record | {"ner": ner}])
    assert mentions(corpus) == [("Ann", "PER"), ("Port Arda", "LOC")]
    assert [each.group for each in corpus] == ["d"] * 3
    assert "a list for each sentence" in refusal([record | {"ner": ner[:2]}]).problem


@pytest.mark.parametrize(
    "address",
    ["/data/upload/4/ab-a long name.txt", "s3://bucket/a", "https://example.org/texts/a-note.txt"],
)
def test_a_label_studio_task_that_holds_an_address_for_its_text_is_refused(address):
    result = [{"type": "labels", "value": {"start": 0, "end": 2, "labels": ["LOC"]}}]
    for record in (
        {"data": {"text": address}, "annotations": [{"result": result}]},
        {"data": {"text": address}},
        {"text": address, "label": [result[0]["value"]], "annotation_id": 1},
    ):
        assert "in place of its text" in refusal([record]).problem


def test_a_link_may_be_a_label_studio_tasks_whole_text():
    link = "https://example.org/a"
    value = {"start": 0, "end": len(link), "text": link, "labels": ["URL"]}
    marked = {"data": {"text": link}, "annotations": [{"result": [{"value": value}]}]}
    assert result(read_corpus([marked, {"data": {"text": link}}])) == ([link] * 2, [(link, "URL")])


def test_a_label_studio_taxonomy_gives_its_paths_as_labels():
    value = {**PLACE, "taxonomy": [["place", "port"], ["asset"]]}
    whole = {"type": "taxonomy", "value": {"taxonomy": [["news"]]}}
    full = task({"result": [{"type": "taxonomy", "value": value}, whole]})
    for record in full, {"text": TEXT, "kind": [value], "annotation_id": 1}:
        assert mentions(read_corpus([record])) == [("Port Arda", "place/port", "asset")]


OWN = {"id": 7, "userId": "Kim"}


@pytest.mark.parametrize(
    "record",
    [
        {"text": TEXT, "spans": [], **OWN},
        {"text": TEXT, "label": [[14, 23, "LOC"]], "Comments": [], "relations": [], **OWN},
        {"text": TEXT, "spans": [LABELLED], "answer": "accept", "_task_hash": 1, **OWN},
        {"data": {"text": TEXT, **OWN}, "annotations": [{"result": RESULT}]},
        {"text": TEXT, "label": [REGION], "annotation_id": 3, "annotator": 1, **OWN},
        {"text": TEXT, "q.responses": [[LABELLED]], "status": "completed", **OWN},
        {"text": TEXT, "ents": [LABELLED], "tokens": [], **OWN},
        {"tokens": TOKENS, "ner_tags": TAGS, "pos": TOKENS, **OWN},
        {"tokenized_text": TOKENS, "ner": [], **OWN},
    ],
)
def test_the_users_keys_pass_through_as_they_are_spelt(record):
    assert dict(read_corpus([record]).documents[0].extra) == OWN


def test_a_spans_own_keys_and_a_tables_headings_keep_their_case(tmp_path):
    [document] = read_corpus([{"text": TEXT, "spans": [{**PLACE, "kbId": "Q1"}]}])
    assert document.mentions[0].extra == (("kbId", "Q1"),)
    [row] = read_corpus(saved(tmp_path, "a.csv", 'userId,Text,Label\n7,Ely,"[[0, 3, ""LOC""]]"\n'))
    assert (row.extra, len(row.mentions)) == ((("userId", "7"),), 1)
