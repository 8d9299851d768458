import openpyxl
import pytest

from clf_core import ClfError
from clf_core.data.formats.reading import iter_documents
from clf_core.text.document import Unmarked
from tests.data.formats.file_helpers import saved

PROSE = "We met in Ely"


def rows(path, **options):
    documents = list(iter_documents(path, on_note=print, unmarked=True, **options))
    assert all(isinstance(document, Unmarked) for document in documents)
    return [(document.text, dict(document.extra)) for document in documents]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", 'ID,Text\r\n07," a,\r\nb"\r\n8,\r\n\r\n9\r\n', [" a,\r\nb", "", ""]),
        ("a.csv", "\ufeffid;text\n1;NA\n2;Ely, Ayr\n", ["NA", "Ely, Ayr"]),
        ("a.csv", f"text\n{PROSE}\n\nEly\n\n", [PROSE, "", "Ely"]),
        ("a.csv", "id,text\n", []),
        ("a.csv", f"review,words\n{PROSE},['met']\n", [PROSE]),
        ("a.csv", f"id,text,label\nS-1,{PROSE},0\nS-2,{PROSE},1\n", [PROSE] * 2),
        ("a.csv", f"id,review,spam\na,{PROSE},0\nb,{PROSE},1\nc,,0\n", [PROSE, PROSE, ""]),
        ("a.tsv", 'id\ttext\n1\t"Go" she said\n2\t"\n', ['"Go" she said', '"']),
        ("a.tsv", 'id\ttext\n1\t"a\n""b"""\n', ['a\n"b"']),
        ("a.txt", f"id,text\n1,{PROSE}\n", [PROSE]),
        ("a.txt", "Dear Al,\nthe text, sir\n", ["Dear Al,\nthe text, sir\n"]),
        ("a.txt", "text, and more\nof it\n", ["text, and more\nof it\n"]),
    ],
)
def test_a_column_of_raw_text_is_found(tmp_path, name, content, expected):
    assert [text for text, _ in rows(saved(tmp_path, name, content))] == expected


def test_every_other_column_is_kept_as_it_is(tmp_path):
    path = saved(tmp_path, "a.csv", "ID,text,Body,,spans,ID,\n007,a,b,c,d,e,\n")
    others = {"ID": "007", "input_text": "a", "column_4": "c", "input_spans": "d", "input_ID": "e"}
    assert rows(path, text_column="body") == [("b", others)]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [], ["id", "text"], [1, PROSE], [2, None]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert rows(tmp_path / "a.xlsx") == [(PROSE, {"id": "1"}), ("", {"id": "2"})]


@pytest.mark.parametrize(
    "content",
    [
        "text,label\nin,O\nEly,B-LOC\n",
        "in,O\nEly,B-LOC\nnow,O\n",
        "in IN B-PP O\nEly NNP B-NP B-LOC\n",
        f"text,token,tag\n{PROSE},in,O\n{PROSE},Ely,B-LOC\n",
        f'text,label\n{PROSE},"[[10, 13, ""LOC""]]"\n',
    ],
)
def test_an_annotated_table_is_still_a_corpus(tmp_path, content):
    path = saved(tmp_path, "a.csv" if "," in content else "a.tsv", content)
    [document] = iter_documents(path, on_note=print, unmarked=True)
    assert list(map(document.surface, document.mentions)) == ["Ely"]


@pytest.mark.parametrize(
    ("content", "options", "problem"),
    [
        (f"a,b\n{PROSE},{PROSE}\n", {}, "no column headed 'text'.*--text-column"),
        (f"1,{PROSE}\n2,{PROSE}\n", {}, "no column headed 'text'"),
        ("id,text\n1,a\n", {"text_column": "body"}, r"no column 'body'.*\['id', 'text'\]"),
        ('id,text\n1,"a\nb"\n2,Ely, Ayr\n', {}, r"a\.csv, line 4: the row has 3 cells"),
        ('id,text\n1,a\n2,"b\n', {}, r"a\.csv, line 3: not valid CSV"),
    ],
)
def test_a_table_that_is_unclear_is_refused(tmp_path, content, options, problem):
    with pytest.raises(ClfError, match=problem):
        rows(saved(tmp_path, "a.csv", content), **options)


@pytest.mark.parametrize("gap", [" ", "\t", ","])
def test_lines_that_only_resemble_tokens_and_tags_are_text_to_tag(tmp_path, gap):
    text = "Name Group\r\nBo O\r\nAnn O\r\nJohn A\r\nMia O\r\nRaj AB\r\nLi B\r\nEva O\r\n".replace(
        " ", gap
    )
    notes = []
    path = saved(tmp_path, "a.txt", text)
    [document] = iter_documents(path, on_note=notes.append, unmarked=True)
    assert (document.text, "--format" in notes[0].detail) == (text, True)


@pytest.mark.parametrize("tag", ["B-LOC", "LOC"])
def test_a_txt_with_clear_tags_is_still_a_corpus(tmp_path, tag):
    path = saved(tmp_path, "a.txt", f"We O\nmet O\nin O\nEly {tag}\ntoday O\n")
    [document] = iter_documents(path, on_note=print, unmarked=True)
    assert list(map(document.surface, document.mentions)) == ["Ely"]
