import json

import openpyxl
import pandas as pd
import pytest

from clf_core import ClfError
from clf_core.data.formats.lists import read_lists
from clf_core.toolkit.predicting.matching import Matcher
from tests.data.formats.file_helpers import saved

PAIRS = [("PART", "gear pump"), ("PART", "bolt, M8"), ("FAULT", "leak")]


def pairs(source, kind="name"):
    return [(entry.label, entry.text) for entry in read_lists(source, kind, [].append)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'label,name\nPART,gear pump\nPART,"bolt, M8"\nFAULT,leak\n'),
        ("a.csv", 'PART,gear pump\r\n\r\nPART,"bolt, M8"\r\n,\r\nFAULT,leak'),
        ("a.csv", "PART;gear pump\nPART;bolt, M8\nFAULT;leak\n"),
        (
            "a.csv",
            "Our parts;;\n\nNo;Name ; LABEL\n1;gear pump;PART\n2;bolt, M8;PART\n3;leak;FAULT",
        ),
        ("a.tsv", "Our parts\nPART\tgear pump\nPART\tbolt, M8\nFAULT\tleak\n"),
        ("a.csv", ";PART;;gear pump\n;PART;;bolt, M8\n;FAULT;;leak\n"),
        ("a.txt", "PART\tgear pump\nPART\tbolt, M8\nFAULT\tleak\n"),
        (
            "patterns.jsonl",
            "".join(json.dumps({"label": a, "pattern": b}) + "\n" for a, b in PAIRS),
        ),
    ],
)
def test_a_table_as_users_save_it(tmp_path, name, content):
    assert pairs(saved(tmp_path, name, content)) == PAIRS


def test_a_workbook_a_frame_and_a_mapping(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Parts"], [], ["name", "label"], *(pair[::-1] for pair in PAIRS)):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    frame = pd.DataFrame(PAIRS, columns=["label", "name"])
    mapping = {"PART": ["gear pump", "bolt, M8"], "FAULT": "leak"}
    assert pairs(tmp_path / "a.xlsx") == pairs(frame) == pairs(mapping) == PAIRS


def test_a_text_file_is_labelled_by_its_stem_and_its_commas_are_text(tmp_path):
    path = saved(tmp_path, "our staff.txt", "Marsh, Helen\n\nOkoro, Ben\n")
    assert [entry[:3] + entry[4:] for entry in read_lists(path, "name", print)] == [
        ("our_staff", "our staff", "Marsh, Helen", 1),
        ("our_staff", "our staff", "Okoro, Ben", 3),
    ]


def test_what_spacy_writes_and_patterns_that_hold_the_separator(tmp_path):
    ruler = pytest.importorskip("spacy").blank("en").add_pipe("entity_ruler")
    tokens = [{"LOWER": "gear"}, {"TEXT": "pump"}]
    ruler.add_patterns(
        [{"label": "A", "pattern": tokens, "id": "x"}, {"label": "B", "pattern": "b"}]
    )
    ruler.to_disk(tmp_path / "patterns.jsonl")
    assert pairs(tmp_path / "patterns.jsonl") == [("A", "gear pump"), ("B", "b")]
    path = saved(tmp_path, "codes.csv", 'CODE,"[A-Z]\\d{2,4}|x|y"\n')
    assert pairs(path, "pattern") == [("CODE", r"[A-Z]\d{2,4}|x|y")]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        (
            "a.csv",
            "label,name\nPART,pump\nPART,bolt, M8\n",
            "line 3: the row has more than 2 cells",
        ),
        ("a.csv", "label,name\nPART,pump\n,bolt\n", "line 3: 'bolt' has no label"),
        ("a.csv", "label,term\nPART,pump\n", "line 1: the headings"),
        ("a.csv", "type,name\nPART,pump\n", "line 1: the headings"),
        ("a.csv", "label,name\n", "holds no name"),
        ("a.csv", "label\nPART\n", "line 1: the headings"),
        ("a.csv", "pump,PART\nbolt,PART\n", "the labels seem to stand in the second column"),
        (
            "a.jsonl",
            '{"label": "A", "pattern": [{"POS": "NOUN"}]}',
            "line 1: the token .* is a rule",
        ),
    ],
)
def test_a_fault_is_refused_with_its_line(tmp_path, name, content, said):
    with pytest.raises(ClfError, match=said):
        pairs(saved(tmp_path, name, content))


def matched(text, names=None, patterns=None):
    return [text[m.start : m.end] for m in Matcher.of(names, patterns, print).matches(text)]


def test_spacys_patterns_are_phrases_and_no_regular_expressions(tmp_path):
    def file(*patterns):
        lines = (json.dumps({"label": "A", "pattern": each}) for each in patterns)
        return saved(tmp_path, "patterns.jsonl", "\n".join(lines))

    patterns = file("C++", "Node.js", [{"LOWER": "gear"}, {"TEXT": "(B)"}])
    text = "CCC, C++, Nodexjs, Node.js, GEAR (B), gear B"
    assert matched(text, patterns=patterns) == ["C++", "Node.js", "GEAR (B)"]
    with pytest.raises(ClfError, match=r"line 1: .* looks like a regular expression"):
        pairs(file(r"X\d{4}"), "pattern")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "昨日ミドリカワ商事の担当者とサクラテックに行きました。",
            ["ミドリカワ商事", "サクラテック"],
        ),
        ("サクラテックグループとAcmeの", ["サクラテック", "Acme"]),
        ("어제 한빛물산에서 왔고 누리는 Acme가", ["한빛물산", "누리", "Acme"]),
    ],
)
def test_a_name_is_matched_beside_kana_and_particles(text, names):
    assert matched(text, {"A": names}) == matched(text, patterns={"A": names}) == names


def test_a_short_name_is_not_matched_inside_a_word():
    assert matched("タイムとタイの 온누리", {"A": ["タイ", "누리"]}) == ["タイ"]
