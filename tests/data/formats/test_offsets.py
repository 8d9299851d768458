import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clf_core.data.formats.reading import read_corpus
from clf_core.text.document import Mention
from tests.data.formats.file_helpers import mentions, note_counts, refusal, saved, texts

COUNTS = {
    "code points": len,
    "utf-16": lambda text: len(text.encode("utf-16-le")) // 2,
    "utf-8": lambda text: len(text.encode()),
    "no cr": lambda text: len(text.replace("\r\n", "\n")),
    "utf-16, no cr": lambda text: len(text.replace("\r\n", "\n").encode("utf-16-le")) // 2,
    "composed": lambda text: len(unicodedata.normalize("NFC", text)),
    "bom": lambda text: len(text) + 1,
}
FILLER = st.lists(st.sampled_from(["a", " ", "🙂", "\r\n", "e\u0301", "語"]), max_size=12).map(
    "".join
)


def prodigy(text, *spans):
    keys = ("start", "end", "text")
    marked = [{"label": "X", **dict(zip(keys, span, strict=False))} for span in spans]
    return [{"text": text, "spans": marked}]


@pytest.mark.parametrize("counting", COUNTS)
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(before=FILLER, between=FILLER)
def test_quoted_offsets_are_settled_however_they_count(counting, before, between):
    text, count = f"{before}Rio{between}Rio.", COUNTS[counting]
    truth = [(len(before), len(before) + 3), (len(text) - 4, len(text) - 1)]
    given_spans = [(count(text[:start]), count(text[:end]), "Rio") for start, end in truth]
    corpus = read_corpus(prodigy(text, *given_spans))
    assert [(m.start, m.end) for m in corpus.documents[0].mentions] == truth
    assert len(corpus.notes) == sum(a[:2] != b for a, b in zip(given_spans, truth, strict=True))


@pytest.mark.parametrize(("start", "notes"), [(6, 0), (8, 1)])
def test_unquoted_offsets_are_settled_by_word_edges(start, notes):
    corpus = read_corpus(prodigy("🙂🙂 to Porto tonight", (start, start + 5)))
    assert (mentions(corpus), len(corpus.notes)) == ([("Porto", "X")], notes)


def test_two_countings_that_mark_different_places_are_refused():
    assert "different places" in refusal(prodigy("🙂\r\na-a", (4, 5, "a"))).problem


@pytest.mark.parametrize(
    ("span", "surfaces", "kind"),
    [
        ((6, 12), ["Porto"], "white space trimmed from a span"),
        ((6, 7), [], "span of only white space dropped"),
        ((3, 3), [], "empty span dropped"),
        ((8, 12), ["orto"], "span that cuts a word kept"),
        ((7, 11, "Porto"), ["Porto"], "span moved to its quoted text"),
        ((7, 12, "PORTO"), ["Porto"], "offsets kept although the quoted text differs"),
    ],
)
def test_repairs(span, surfaces, kind):
    corpus = read_corpus(prodigy("Off to Porto now", span))
    assert ([m[0] for m in mentions(corpus)], note_counts(corpus)) == (surfaces, {kind: 1})


@pytest.mark.parametrize("span", [(0, 3, "Lima"), (4, 6, "Rio"), (9, 99), (5, 2), (-1, 2)])
def test_offsets_that_cannot_be_settled_are_refused(span):
    assert "offsets" in refusal(prodigy("Rio or Rio", span)).problem


PUBTATOR = (
    "8|t|Zinc and rash.\n8|a|No rash came.\n8\t0\t4\tZinc\tChemical\tD1\n"
    "8\t18\t22\trash\tDisease\n8\tCID\tD1\tD2\n9|t|Title only\n9|a|\n"
)


def test_pubtator(tmp_path):
    corpus = read_corpus(saved(tmp_path, "a.txt", PUBTATOR))
    assert texts(corpus) == ["Zinc and rash. No rash came.", "Title only"]
    assert [m.start for m in corpus.documents[0].mentions] == [0, 18]
    assert [document.group for document in corpus] == ["8", "9"]
    assert note_counts(corpus) == {"relation passed over": 1}


@pytest.mark.parametrize(
    "row", ["8\t0\t5\tTitle\tX", "9\t0\t5\tTitle", "9 0 5 Title X", "9\tx\t5\tTitle\tX\tD1"]
)
def test_pubtator_refuses_a_broken_row(tmp_path, row):
    assert refusal(saved(tmp_path, "a.txt", PUBTATOR + row)).line == 8


def test_brat_keeps_fragments_and_nesting_and_joins_labels(tmp_path):
    text = saved(tmp_path, "POST.12.txt", "hips and feet hurt")
    annotation = saved(
        tmp_path,
        "POST.12.ann",
        "T1\tADR 0 4;14 18\thips hurt\nT2\tPart 0 4\thips\nT3\tBone 0 4\thips\nA1\tNegated T1\n",
    )
    for source in text, annotation, tmp_path:
        (document,) = read_corpus(source)
        assert document.group == "POST.12"
        assert document.mentions == (
            Mention(0, 4, ("Part", "Bone")),
            Mention(0, 18, ("ADR",), ((0, 4), (14, 18))),
        )


def test_brat_without_its_text(tmp_path):
    assert "a.txt" in refusal(saved(tmp_path, "a.ann", "T1\tX 0 1\ta\n")).problem


def test_brat_layers(tmp_path):
    saved(tmp_path, "text/a.txt", "hips")
    saved(tmp_path, "first/a.ann", "T1\tPart 0 4\thips\n")
    saved(tmp_path, "codes/a.ann", "TT1\t1234 0 4\thips\n")
    corpus = read_corpus(tmp_path)
    assert mentions(corpus) == [("hips", "Part")]
    assert [note.source for note in corpus.notes] == [str(tmp_path / "codes")]
    saved(tmp_path, "second/a.ann", "T1\tBone 0 4\thips\n")
    assert str(tmp_path / "second") in refusal(tmp_path).problem
    assert mentions(read_corpus(tmp_path / "second")) == [("hips", "Bone")]
