"""Words, the boundary policy, and the cutting of raw text."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clf_core import Document, Mention
from clf_core.method.text.sentence import as_written, in_words
from clf_core.text.splitter import MOST_WORDS, Splitter, sentence_ranges
from clf_core.text.words import words_of


def spans_in(text, *places):
    starts = [text.index(place) for place in places]
    mentions = (Mention(at, at + len(places[n]), (f"L{n}",)) for n, at in enumerate(starts))
    sentence = in_words(Document(text, tuple(mentions)))
    return [(sentence.surface(span), span.labels) for span in sentence.spans]


def cut(text):
    words = words_of(text)
    return [text[words.starts[a] : words.ends[b - 1]] for a, b in sentence_ranges(text, words)]


def test_raw_and_treebank_text_give_the_same_words():
    raw = words_of("“IL-2” (it’s $3.5)").forms
    assert raw == words_of("`` IL-2 '' -LRB- it 's $ 3.5 -RRB-").forms
    assert raw == ['"', "IL", "-", "2", '"', "(", "it", "'", "s", "$", "3", ".", "5", ")"]


def test_accents_and_emoji_stay_whole_and_han_characters_stand_alone():
    family = "👨\u200d👩\u200d👧"
    assert words_of(f"Jose\u0301 {family}北京ok\0").forms == [
        "Jose\u0301",
        family,
        "北",
        "京",
        "ok",
    ]


@given(st.text(st.characters(exclude_categories=())))
def test_every_letter_is_in_one_word_and_every_word_in_one_stretch(text):
    words = words_of(text)
    edges = [edge for pair in zip(words.starts, words.ends, strict=True) for edge in pair]
    assert edges == sorted(edges)
    held = {at for a, b in zip(words.starts, words.ends, strict=True) for at in range(a, b)}
    assert held >= {at for at, character in enumerate(text) if character.isalpha()}
    in_stretches = [word for a, b in sentence_ranges(text, words) for word in range(a, b)]
    assert in_stretches == list(range(len(words.forms)))


@pytest.mark.parametrize(
    ("text", "marked", "learnt"),
    [
        ("in the United States 's view", "the United States 's", "United States"),
        ("The Senate met", "The Senate", "Senate"),
        ("to The Hague", "The Hague", "The Hague"),
        ("just the word", "the", "the"),
        ("some antiaspirin drug", "aspirin", "antiaspirin"),
        ("a  b", " ", "b"),
    ],
)
def test_edges(text, marked, learnt):
    assert spans_in(text, marked) == [(learnt, ("L0",))]


def test_no_mention_that_nests_or_overlaps_is_lost():
    assert spans_in("at Bank of New York City", "Bank of New York", "York", "York City") == [
        ("Bank of New York", ("L0",)),
        ("York", ("L1",)),
        ("York City", ("L2",)),
    ]


def test_mentions_of_the_same_words_pool_their_labels():
    assert spans_in("in the Alps", "the Alps", "Alps") == [("Alps", ("L0", "L1"))]


@given(st.text("ab 1.-\n\u200b", min_size=1, max_size=30), st.data())
def test_as_written_every_mention_keeps_exactly_its_characters(text, data):
    edges = st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True).map(sorted)
    places = [tuple(pair) for pair in data.draw(st.lists(edges))]
    sentence = as_written(Document(text, tuple(Mention(*place) for place in places)))
    assert [sentence.characters(span) for span in sentence.spans] == places
    assert all(end <= start for end, start in zip(sentence.ends, sentence.starts[1:], strict=False))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_headings_and_items_end_a_stretch_and_a_wrapped_line_does_not(end):
    wrapped = f"The committee that met for the whole of last week in New{end}York has gone home."
    lines = ["Notes", "- Oslo", "- Lima", "", f"{wrapped} Dr. Ito{end}stayed."]
    assert cut(end.join(lines)) == [*lines[:3], wrapped, f"Dr. Ito{end}stayed."]


def test_an_endless_sentence_is_cut_after_a_comma_and_never_inside_a_given_span():
    text = "word " * 300 + ", " + "word " * 900
    ranges = sentence_ranges(text, words_of(text))
    assert ranges[0] == (0, 301)
    assert max(last - first for first, last in ranges) == MOST_WORDS
    assert all(a[1] == b[0] for a, b in pairwise(ranges))


def test_the_marks_of_lists_and_headings_are_skipped_and_a_sign_or_hashtag_is_not():
    text = "## Notes\n- Oslo\n---\n• Lima\n-5 degrees\n#Turin"
    read = [text[words.starts[0] : words.ends[-1]] for words in Splitter().searched(text)]
    assert read == ["Notes", "Oslo", "Lima", "-5 degrees", "#Turin"]


@given(st.lists(st.sampled_from([*"aB1 .-_'`\t\r\n\0\x7f", "-LRB-", "x" * 60, "!" * 600])))
def test_ascii_has_the_same_words_alone_as_beside_other_letters(pieces):
    text = "".join(pieces)
    assert words_of(text) == words_of(f"{text} é").between(0, -1)
