import io

from hypothesis import given, settings
from hypothesis import strategies as st

from clf_core.data.formats.conll import write_conll
from clf_core.data.formats.jsonl import write_jsonl
from clf_core.data.formats.reading import read_corpus
from clf_core.data.formats.writing import to_record
from clf_core.text.document import Document, Mention
from tests.data.formats.file_helpers import saved

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)
AWKWARD = [
    *' \t\n\r\x00\x85\xa0\u2028\u2029\ufeff#,|"🙂aO1',
    *("\ud83d.", "-DOCSTART-", "###MEDLINE:1", '{"a":', "1|t|", "word,tag,", "B-", "# a = b"),
]
STRINGS = st.lists(st.sampled_from(AWKWARD) | st.characters(codec="utf-8"), max_size=8).map("".join)
LABELS = STRINGS.map(str.strip).filter(bool)


@st.composite
def documents(draw):
    text = draw(STRINGS)
    edges = st.lists(st.integers(0, len(text)), min_size=2, max_size=4, unique=True).map(sorted)
    marked = []
    for cuts in draw(st.lists(edges, max_size=3)) if text else ():
        fragments = ((cuts[0], cuts[1]), (cuts[2], cuts[3])) if len(cuts) == 4 else ()
        labels = tuple(draw(st.lists(LABELS, max_size=2, unique=True)))
        marked.append(Mention(cuts[0], cuts[-1], labels, fragments))
    return Document(text, tuple(marked), draw(st.sampled_from(["", "1", "a\n"])))


def as_conll(records):
    stream, notes = io.StringIO(), []
    write_conll(records, stream, notes.append)
    return stream.getvalue(), notes


def test_the_record():
    marked = (Mention(0, 1, ("A",)), Mention(0, 5, (), ((0, 1), (4, 5))))
    assert to_record(Document("a b c", marked)) == {
        "text": "a b c",
        "spans": [
            {"start": 0, "end": 1, "labels": ["A"]},
            {"start": 0, "end": 5, "labels": [], "fragments": [[0, 1], [4, 5]]},
        ],
    }


@QUICK
@given(st.lists(documents(), max_size=3))
def test_jsonl_round_trips_exactly_with_a_record_a_line(tmp_path_factory, records):
    stream = io.StringIO()
    write_jsonl(records, stream)
    assert len(stream.getvalue().splitlines()) == len(records)
    path = saved(tmp_path_factory.getbasetemp(), "written", stream.getvalue())
    assert list(read_corpus(path)) == records


@QUICK
@given(st.lists(documents(), max_size=3))
def test_conll_reads_back_and_every_loss_is_noted(tmp_path_factory, records):
    content, notes = as_conll(records)
    back = read_corpus(saved(tmp_path_factory.getbasetemp(), "written", content))
    dropped = [note.kind for note in notes if "dropped" in note.kind]
    assert len(back) == len(records) - dropped.count("record without words dropped")
    lost = sum("mention" in kind for kind in dropped)
    assert back.mention_count == sum(len(record.mentions) for record in records) - lost
    if not notes:
        assert [(d.text, d.mentions) for d in back] == [
            (d.text, tuple(sorted(d.mentions))) for d in records
        ]


def test_conll_output():
    marked = (Mention(0, 6, ("ORG", "TEAM")), Mention(0, 3, ("LOC",)), Mention(11, 16, ("a b",)))
    content, notes = as_conll([Document("Ely FC antiviral", marked, "1"), Document("No", (), "1")])
    assert content == (
        "-DOCSTART-\tO\n\nEly\tB-ORG,TEAM\nFC\tI-ORG,TEAM\nantiviral\tB-a_b\n\nNo\tO\n\n"
    )
    assert [note.kind for note in notes] == [
        "nested or overlapping mention dropped",
        "mention fitted to whole tokens",
        "label that CoNLL cannot hold changed",
    ]


def test_conll_tokens_do_not_depend_on_the_mentions():
    text = "Ely, not Ayr, won."
    marked, bare = (as_conll([Document(text, m)])[0] for m in ((Mention(0, 3, ("A",)),), ()))
    assert marked.split()[::2] == bare.split()[::2] == ["Ely", ",", "not", "Ayr", ",", "won", "."]


def test_conll_keeps_the_tokens_of_a_tokenised_source(tmp_path):
    content = "U.S.\tB-LOC\ncan't\tO\n.\tO\n\n", "New York\tB-LOC\n3.5\tO\n\n"
    corpus = read_corpus(saved(tmp_path, "a.conll", "".join(content)))
    assert as_conll(corpus) == ("".join(content), [])
    assert as_conll(read_corpus([to_record(corpus.documents[0])])) == (content[0], [])
