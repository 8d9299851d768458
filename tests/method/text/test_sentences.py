import pytest
from hypothesis import given
from hypothesis import strategies as st

from clf_core import Document, Mention
from clf_core.text.splitter import Splitter
from clf_core.toolkit.predicting.models import marked


def test_abbreviations_and_mentions_are_not_cut():
    text = "Dr. Curie took 2.5 mg. We saw Oklahoma! Live today.  It was 🎉 in Porto."
    spans = [(text.index(name), len(name)) for name in ("Oklahoma! Live", "Porto")]
    document = Document(text, tuple(Mention(start, start + size) for start, size in spans))
    assert [(s.text, [*map(s.surface, s.mentions)]) for s in Splitter().sentences(document)] == [
        ("Dr. Curie took 2.5 mg.", []),
        ("We saw Oklahoma! Live today.", ["Oklahoma! Live"]),
        ("It was 🎉 in Porto.", ["Porto"]),
    ]


@given(st.text('Aa.!? \n\r"(é🎉。', min_size=1, max_size=60), st.data())
def test_no_mention_and_no_text_is_lost(text, data):
    edges = st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True).map(sorted)
    document = Document(text, tuple(Mention(*e) for e in sorted(data.draw(st.lists(edges)))))
    sentences = Splitter().sentences(document)
    assert [s.surface(m) for s in sentences for m in s.mentions] == [
        document.surface(mention) for mention in document.mentions
    ]
    assert "".join("".join(s.text for s in sentences).split()) == "".join(text.split())


def test_training_and_tagging_cut_an_invoice_alike():
    lines = ["Invoice 2025-17", "Bill to: Nora Whitfield", "Desk lamp", "Total due", "Thank you."]
    text = "\r\n".join(lines)
    assert [each.text for each in Splitter().sentences(Document(text))] == lines
    assert [text[part.starts[0] : part.ends[-1]] for part in Splitter().searched(text)] == lines


@pytest.mark.parametrize(
    ("name", "times", "expected"),
    [
        ("Flat 2\nElm House", 9, Splitter(paragraphs=True)),
        ("ann@example.org", 9, Splitter(addresses=True)),
        ("Flat 2\nElm House", 1, Splitter()),
        ("Elm House", 9, Splitter()),
    ],
)
def test_the_splitter_hides_no_label_that_is_taught(name, times, expected):
    def labelled(surface):
        [mention] = (document := marked(f"Send it to {surface}\n\nThanks", surface)).mentions
        return Document(document.text, (Mention(mention.start, mention.end, ("TO",)),))

    assert Splitter.fitting([labelled(name)] * times + [labelled("Ann")] * 9) == expected


def test_a_name_is_sought_inside_an_address_only_if_such_names_are_taught():
    text = "See www.example.org/Oslo"
    [part] = Splitter(addresses=True).searched(text)
    assert [Splitter(addresses=True).allows(part, first, 8) for first in (1, 7)] == [True, False]
    taught = Splitter.fitting([Document(text, (Mention(20, 24, ("PAGE",)),))] * 2)
    assert taught.allows(part, 7, 8)
