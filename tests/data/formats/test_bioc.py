import json

import pytest

from clf_core.data.formats.reading import read_corpus
from clf_core.text.document import Document, Mention
from tests.data.formats.file_helpers import mentions, note_counts, refusal, saved

XML = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE collection SYSTEM "BioC.dtd">
<collection><source/><date/><key/>
<document><id>7</id>
<passage><infon key="type">title</infon><offset>0</offset><text>Zinc &amp; café</text>
<annotation id="1"><infon key="type">Chemical</infon><infon key="class">metal</infon>
<location offset="0" length="4"/><text>Zinc</text></annotation>
<annotation id="2"><infon key="type">Topic</infon><text/></annotation></passage>
<passage><offset>12</offset><sentence><offset>12</offset><text>Hips and feet ache.</text>
<annotation><infon key="type">Disease</infon><location offset="12" length="4"/>
<location offset="26" length="4"/><text>Hips ... ache</text></annotation></sentence></passage>
<relation id="r"><node refid="1"/></relation></document>
</collection>
"""
TRUTH = Document(
    "Zinc & café Hips and feet ache.",
    (Mention(0, 4, ("Chemical",)), Mention(12, 30, ("Disease",), ((12, 16), (26, 30)))),
    "7",
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("format", [None, "bioc"])
def test_xml(tmp_path, format, encoding):
    corpus = read_corpus(saved(tmp_path, "a", XML.encode(encoding)), format=format)
    assert (corpus.documents, corpus.format) == ((TRUTH,), "bioc")
    assert note_counts(corpus) == {
        "relation passed over": 1,
        "annotation without a place passed over": 1,
    }


def test_another_infon_can_be_the_label(tmp_path):
    assert mentions(read_corpus(saved(tmp_path, "a", XML), tag_column="class"))[0][1] == "metal"


@pytest.mark.parametrize(
    "wrap",
    [
        lambda document: {"source": "", "documents": [document]},
        lambda document: [{"source": "", "documents": [document]}],
        lambda document: {"PubTator3": [document]},
        lambda document: document,
    ],
)
def test_json_whose_offsets_count_bytes_and_whose_annotations_are_the_documents(tmp_path, wrap):
    passages = [{"offset": 0, "text": "αβ"}, {"offset": 5, "text": "γδε zinc"}]
    marked = {"infons": {"type": "X"}, "text": "zinc", "locations": [{"offset": 12, "length": 4}]}
    content = json.dumps(wrap({"id": 1, "passages": passages, "annotations": [marked]}), indent=1)
    assert mentions(read_corpus(saved(tmp_path, "a", content))) == [("zinc", "X")]


def test_a_huge_offset_costs_no_memory():
    [document] = read_corpus([{"passages": [{"offset": 10**11, "text": "a"}]}])
    assert document.text == " " * 1000 + "a"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('SYSTEM "BioC.dtd"', '[<!ENTITY a "b">]', 2, "XML entity"),
        ('SYSTEM "BioC.dtd"', '[\n<!ENTITY a SYSTEM "a">\n]', 3, "XML entity"),
        ("&amp;", "&", 5, "not valid XML"),
        ("&amp;", "&nbsp;", 5, "not valid XML"),
        ("</collection>", "", 14, "not valid XML"),
        ("<text>Zinc</text>", "<text>Iron</text>", 4, "quoted 'Iron'"),
        ("<text>Zinc &amp; café</text>", "", 4, "no passage has text"),
        ("collection", "corpus", None, "other than BioC"),
    ],
)
def test_refusals(tmp_path, old, new, line, cause):
    error = refusal(saved(tmp_path, "a.xml", XML.replace(old, new)))
    assert (error.line, cause in error.problem) == (line, True)
