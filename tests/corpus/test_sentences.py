from hypothesis import given
from hypothesis import strategies as st

from clf_core import Document, Mention
from clf_core.corpus.sentences import split_sentences


def test_abbreviations_and_mentions_are_not_cut():
    text = "Dr. Curie took 2.5 mg. We saw Oklahoma! Live today.  It was 🎉 in Porto."
    spans = [(text.index(name), len(name)) for name in ("Oklahoma! Live", "Porto")]
    document = Document(text, tuple(Mention(start, start + size) for start, size in spans))
    assert [(s.text, [*map(s.surface, s.mentions)]) for s in split_sentences(document)] == [
        ("Dr. Curie took 2.5 mg.", []),
        ("We saw Oklahoma! Live today.", ["Oklahoma! Live"]),
        ("It was 🎉 in Porto.", ["Porto"]),
    ]


@given(st.text('Aa.!? \n\r"(é🎉。', min_size=1, max_size=60), st.data())
def test_no_mention_and_no_text_is_lost(text, data):
    edges = st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True).map(sorted)
    document = Document(text, tuple(Mention(*e) for e in sorted(data.draw(st.lists(edges)))))
    sentences = split_sentences(document)
    assert [s.surface(m) for s in sentences for m in s.mentions] == [
        document.surface(mention) for mention in document.mentions
    ]
    assert "".join("".join(s.text for s in sentences).split()) == "".join(text.split())
