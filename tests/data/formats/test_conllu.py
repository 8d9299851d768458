import pytest

from clf_core.data.formats.reading import iter_documents, read_corpus
from clf_core.text.document import Unmarked
from tests.data.formats.file_helpers import mentions, note_counts, refusal, result, saved, texts


def conllu(*words, head=""):
    """Each word is its number, form and MISC; an empty one ends the sentence."""
    row = "{}\t{}\t_\tX\t_\t_\t0\tdep\t_\t{}\n"
    return head + "".join(row.format(*word.split()) if word else "\n" for word in words)


@pytest.mark.parametrize("format", [None, "conll", "conllu"])
@pytest.mark.parametrize(
    "misc",
    [
        "name=O name=B-LOC name=I-LOC",
        "_ NE=B-LOC|SpaceAfter=No Lang=en|NE=L-LOC",
        "ner=O ner=B-LOC ner=E-LOC",
        "Chunk=B-NP Mine=B-LOC Mine=I-LOC",
        "_ NER=LOC NER=LOC",
        "O B-LOC I-LOC",
        "_ Entity=(e1-LOC-2 Entity=e1)",
        "_ Entity=(LOC-1 Entity=LOC-1)",
    ],
)
def test_entities_in_misc(tmp_path, misc, format):
    words = map("{} {} {}".format, "123", ["to", "Port", "Arda"], misc.split())
    corpus = read_corpus(saved(tmp_path, "a.txt", conllu(*words)), format=format)
    assert result(corpus) == (["to Port Arda"], [("Port Arda", "LOC")])
    assert (corpus.format, corpus.notes) == ("conllu", ())


def test_a_column_declared_by_conllu_plus(tmp_path):
    content = "# global.columns = ID FORM MISC MY:NE\n1\tto\t_\tO\n2\tEly\t_\tB-LOC\n"
    assert mentions(read_corpus(saved(tmp_path, "a", content))) == [("Ely", "LOC")]


def test_the_first_entity_may_come_late(tmp_path):
    content = conllu(*["1 no _", ""] * 3000, "1 Ely NE=B-LOC")
    assert mentions(read_corpus(saved(tmp_path, "a", content))) == [("Ely", "LOC")]


@pytest.mark.parametrize(
    ("whole", "part", "text"), [("_", "NE=I-X", "Val de el"), ("NE=I-X", "_", "Val del")]
)
def test_a_contraction_is_read_once(tmp_path, whole, part, text):
    content = conllu("1 Val NE=B-X", f"2-3 del {whole}", f"2 de {part}", f"3 el {part}", "3.1 is _")
    assert result(read_corpus(saved(tmp_path, "a", content))) == ([text], [(text, "X")])


def test_nested_discontinuous_unwritten_and_running_brackets(tmp_path):
    content = conllu(
        "1 hips Entity=(e1-list(e2[1/2]-pain)",
        "2 and _",
        "2.1 they Entity=(e4-part)",
        "3 ache Entity=(e2[2/2]-pain)e1)",
        "",
        "1 St Entity=(e3-place",
        "",
        "1 Ives Entity=e3)",
        head="# newdoc id = d1\n# global.Entity = eid-etype-head\n",
    )
    corpus = read_corpus(saved(tmp_path, "a", content))
    assert [(d.group, d.text) for d in corpus] == [("d1", "hips and ache"), ("d1", "St Ives")]
    assert [(m.start, m.end, *m.labels, m.fragments) for d in corpus for m in d.mentions] == [
        (0, 13, "list", ()),
        (0, 13, "pain", ((0, 4), (9, 13))),
        (0, 7, "place", ()),
    ]
    assert note_counts(corpus) == {"empty or out-of-range span dropped": 1}


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (conllu("3 c Entity=(e2-x"), "never finished"),
        (conllu("3 c Entity=e2)"), "closes no entity"),
        ("3\tc\t_\n", "9 more columns"),
    ],
)
def test_refusals(tmp_path, last, cause):
    error = refusal(saved(tmp_path, "a", conllu("1 a Entity=(e1-x)", "2 b _") + last))
    assert (error.line, cause in error.problem) == (3, True)


def test_a_treebank_without_entities_is_only_text_to_tag(tmp_path):
    path = saved(tmp_path, "a", conllu("1 to SpaceAfter=No", "2 Ely _"))
    assert "marks no mentions" in refusal(path).problem
    documents = list(iter_documents(path, on_note=print, unmarked=True))
    assert (texts(documents), type(documents[0])) == (["to Ely"], Unmarked)
