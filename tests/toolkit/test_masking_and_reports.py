"""`clf predict --to masked`, `mentions` and `entities`, with a scripted network."""

import json

import pytest
from typer.testing import CliRunner

from clf_core import ClfError
from clf_core.cli import app
from tests.data.formats.file_helpers import saved
from tests.toolkit.scripted import Scripted

SCRIPT = {
    "[Helen Marsh]": "person",
    "[Rose Adu]": "person",
    "[Marsh Trust]": "company",
    "[Oslo]": "city",
    "ask [Kit]": {"person": 0.13, "company": 0.13},
    "[Voss Ltd]": "company",
    "told [Voss]": "person",
    "[=Sum]": "company",
    "[Zoë Ek]": "person",
    "[Elm Road]": "location",
    "[Ida Hollings]": "person",
    "[kai lund]": "person",
}


@pytest.fixture
def predict(monkeypatch):
    monkeypatch.setattr(
        "clf_core.toolkit.predicting.models.load_model", lambda *_, **__: Scripted(SCRIPT)
    )

    def run(*arguments, input=None):
        command = ["predict", *map(str, arguments)]
        return CliRunner().invoke(app, command, input, catch_exceptions=False)

    return run


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        (
            "Rose Adu met Helen Marsh in Oslo. MARSH gave Rose a rose.",
            "[PERSON 1] met [PERSON 2] in Oslo. [PERSON 2] gave [PERSON 1] a rose.",
        ),
        (
            "Helen Marsh, or helen marsh, runs the Marsh Trust.",
            "[PERSON 1], or [PERSON 1], runs the [PERSON 1] Trust.",
        ),
        (
            "Helen Marsh <hmarsh@example.org>, info@example.org",
            "[PERSON 1] <[EMAIL 1]>, info@example.org",
        ),
        (
            'See <img alt="Helen Marsh"> Helen&nbsp;Marsh and Helen\n> Marsh',
            'See <img alt="[PERSON 1]"> [PERSON 1] and [PERSON 1]',
        ),
        ("Voss Ltd told Voss.", "[PERSON 1] Ltd told [PERSON 1]."),
        ("Do ask Kit. Kit knows.", "Do ask [PERSON 1]. [PERSON 1] knows."),
    ],
)
def test_a_person_is_masked_wherever_the_name_stands(predict, text, masked):
    assert predict("--to", "masked", "--labels", "person", input=text).stdout == f"{masked}\n"


@pytest.mark.parametrize(
    ("labels", "text", "masked"),
    [
        ("person", "Helen Marsh: helen_marsh_cv.pdf", "[PERSON 1]: [PERSON 1]_cv.pdf"),
        ("person", "Helen Marsh: HelenMarsh2 hmarsh.txt", "[PERSON 1]: [PERSON 1]2 [PERSON 1].txt"),
        ("person", "Zoë Ek: /home/zoe/zoeek.txt", "[PERSON 1]: /home/[PERSON 1]/[PERSON 1].txt"),
        ("person", "Rose Adu: rose-red rosemary.txt", "[PERSON 1]: rose-red rosemary.txt"),
        ("person", "Rose Adu, @rose, @bo.li, @here", "[PERSON 1], @[PERSON 1], @[PERSON 2], @here"),
        ("person", "Ida Hollings-\nworth paid.", "[PERSON 1] paid."),
        (
            "person",
            'To: "Bell, May (HR)" <a@x.org>; b@x.org (Joy Day), IT Team <c@x.org>\n\nMay Bell may.',
            'To: "[PERSON 1] (HR)" <a@x.org>; b@x.org ([PERSON 2]), IT Team <c@x.org>\n\n'
            "[PERSON 1] may.",
        ),
        ("person", "From: Leeds\nTo: York, 4111 1111", "From: Leeds\nTo: York, 4111 1111"),
        ("company", "Voss Ltd told Voss.", "[COMPANY 1] told [COMPANY 1]."),
        ("contact", "Tel415-555-0109 or 4111 1111 1111 1111.", "Tel[NUMBER 1] or [NUMBER 2]."),
        ("contact", "IBAN GB82 WEST 1234 5698 7654 32, ok", "IBAN [NUMBER 1], ok"),
        ("contact", "Ring +44 20 7946\n0958 now", "Ring [CONTACT 1] now"),
        ("contact", "536-22-8147\n536-22-8148", "[NUMBER 1]\n[NUMBER 2]"),
        ("contact", "(503) 555-0117 06/02/2024 14:20", "[NUMBER 1] 06/02/2024 14:20"),
        ("contact", "£1250.00 for 12 on 3 May 2024", "£1250.00 for 12 on 3 May 2024"),
        ("location", "At 28 Elm Road, Apt 1\nOslo, ID 83706.", "At [LOCATION 1]\n[LOCATION 2]."),
        ("location", "In 2019 Oslo, 12 came", "In 2019 [LOCATION 1], 12 came"),
    ],
)
def test_masking_errs_towards_hiding(predict, labels, text, masked):
    done = predict("--to", "masked", "--labels", labels, "--format", "text", input=text)
    assert done.stdout == f"{masked}\n"


def test_a_record_with_spans_is_searched_too_and_its_own_labels_count(predict):
    spans = [{"start": 21, "end": 25, "labels": ["Person"]}]
    record = json.dumps({"text": "Rose Adu and Rosa in Oslo", "spans": spans})
    done = predict("--to", "masked", "--labels", "person", input=record)
    assert done.stdout == "[PERSON 1] and Rosa in [PERSON 2]\n"
    rows = predict("--to", "entities", input=record).stdout.splitlines()[1:]
    assert [row.split(",")[1:4:2] for row in rows] == [['"Rose Adu"', "1"], ['"Oslo"', "1"]]


def test_each_file_is_named_and_its_name_is_masked(predict, tmp_path):
    saved(tmp_path, "kai_lund.jsonl", '{"text": "A"}\n{"text": "B"}')
    saved(tmp_path, "marsh notes.txt", "Helen Marsh left.")
    assert predict(tmp_path, "--to", "masked").stdout.split("\n") == [
        *("==> [PERSON 1].jsonl <==", "A", "B", ""),
        *("==> [PERSON 1] notes.txt <==", "[PERSON 1] left.", ""),
    ]


@pytest.mark.parametrize("as_folder", [True, False])
def test_a_bad_file_costs_only_itself(predict, tmp_path, as_folder):
    contents = {"a.pdf": "%PDF-1.4", "b.txt": "Oslo", "c.jsonl": '{"text": "A"}\n{"text": 1}'}
    files = [
        saved(tmp_path, *each) for each in (contents | {"d.rtf": r"{\rtf1}", "e": "E"}).items()
    ]
    done = CliRunner().invoke(app, ["predict", *map(str, [tmp_path] if as_folder else files)])
    assert [json.loads(line)["text"] for line in done.stdout.splitlines()] == ["Oslo", "A", "E"]
    assert "a.pdf: cannot be read" in done.stderr and "c.jsonl, line 2" in done.stderr
    assert done.exit_code == 1 and "d.rtf: is RTF" in str(done.exception)


def test_every_file_that_is_passed_over_is_named(predict, tmp_path):
    files = [saved(tmp_path, f"{number}.png", b"\x89PNG\0") for number in range(5)]
    saved(tmp_path, "a.txt", "Oslo")
    said = predict(tmp_path).stderr
    assert [file for file in files if str(file) not in said] == []


def test_no_link_gives_each_sentences_own_answers(predict):
    done = predict("--no-link", "--to", "entities", input="Helen Marsh left. Marsh is back.")
    assert done.stdout.splitlines()[1:] == ['"standard input","Helen Marsh","person",1,1.0']


def test_a_coarser_mention_counts_with_its_entity(predict, monkeypatch):
    monkeypatch.setitem(SCRIPT, "[Avo] grew", "company")
    monkeypatch.setitem(SCRIPT, "[Avo] fell", "organization")
    rows = predict("--to", "entities", input="Avo fell. Avo grew.").stdout.splitlines()[1:]
    assert rows == ['"standard input","Avo","organization/company",2,1.0']


def test_masking_all_types_and_under_a_higher_bar(predict):
    text = 'In Oslo ask Kit, on 2025-02-17 <a href="mailto:a@example.org">here</a>\n'
    assert predict("--to", "masked", "--threshold", 0.5, input=text).stdout == (
        'In [LOCATION 1] ask Kit, on [DATE 1] <a href="mailto:[EMAIL 1]">here</a>\n'
    )


def test_masking_says_what_it_leaves_out_and_numbers_each_record_anew(predict):
    done = predict("--to", "masked", input="owner,text\nAnn,Rose Adu\nBo,Helen Marsh\n")
    assert done.stdout == "[PERSON 1]\n[PERSON 1]\n"
    assert "1 x key or column left out: masked output (owner)" in done.stderr


def test_the_two_tables(predict, tmp_path):
    file = saved(tmp_path, "a.txt", "Helen Marsh saw Oslo. Marsh typed =Sum")
    assert predict(file, "--to", "mentions").stdout.splitlines() == [
        "document,start,end,text,type,score,entity",
        f'"{file}",0,11,"Helen Marsh","person",1.0,"Helen Marsh"',
        f'"{file}",16,20,"Oslo","location/city",1.0,"Oslo"',
        f'"{file}",22,27,"Marsh","person",0.6,"Helen Marsh"',
        f'"{file}",34,38,"\'=Sum","organization/company",1.0,"\'=Sum"',
    ]
    assert predict(file, "--to", "entities", "--labels", "person").stdout.splitlines() == [
        "document,entity,type,mentions,score",
        f'"{file}","Helen Marsh","person",2,1.0',
    ]


def test_each_record_has_a_name_of_its_own(predict):
    records = [{}, {}, {"id": 7}, {"group": "g"}]
    lines = "\n".join(json.dumps({"text": "Oslo"} | each) for each in records)
    rows = predict("--to", "entities", input=lines).stdout.splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == [
        '"standard input#1"',
        '"standard input#2"',
        '"7"',
        '"g"',
    ]


def test_they_are_not_for_chosen_sentences(predict):
    with pytest.raises(ClfError, match="whole documents"):
        predict("--to", "masked", "--worth-labelling", 3, input="Oslo")
