"""Text as people paste it: tables, wrapped lines, invisible characters, addresses and data."""

import base64
import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clf_core import Document, Mention
from clf_core.text.splitter import Splitter, sentence_ranges
from clf_core.text.words import LONGEST_FORM, words_of

BYTES = random.Random(0).randbytes(75_000)
LONG = "The autumn meeting of the allotment society was chaired by Maria Keller"


def read(text):
    """The pieces of text in which a tagger looks for names."""
    return [text[words.starts[0] : words.ends[-1]] for words in Splitter().searched(text)]


@pytest.mark.parametrize(
    "gap", ["\t", " \t ", "    ", "\n", "\r\n", "\v", "\f", "\x85", "\u2028", "\u2029"]
)
@pytest.mark.parametrize("first", ["Maria Keller", LONG])
@pytest.mark.parametrize("second", ["Daniel Okafor", "Daniel Okafor took the minutes."])
def test_two_names_do_not_run_together(first, gap, second):
    assert read(first + gap + second) == [first, second]


@pytest.mark.parametrize(
    "lines",
    [
        [LONG, "Lisbon is next"],
        ["Maria Keller, head of sales", "Daniel Okafor, head of finance"],
        ["1600 Pennsylvania Avenue", "Washington, D.C."],
        ["Best regards,", "Maria Keller"],
        ["A note on the trip to Lisbon", f"{LONG}."],
        [LONG, "2) Lisbon is next."],
    ],
)
def test_items_and_headings_stay_apart(lines):
    assert read("\n".join(lines)) == lines


def test_a_bar_parts_cells_only_in_a_markdown_table():
    text = "| Guest | City |\n|---|---|\n|Maria Keller|Lisbon|\n\nOslo | News"
    assert read(text) == ["Guest", "City", "Maria Keller", "Lisbon", "Oslo | News"]


def test_a_row_ends_with_its_line_even_before_lower_case():
    assert read("Oslo\taspirin\nibuprofen\tLima") == ["Oslo", "aspirin", "ibuprofen", "Lima"]


@pytest.mark.parametrize("indent", ["", "  ", "\t"])
@pytest.mark.parametrize("width", range(28, 100, 3))
def test_a_wrapped_paragraph_is_read_as_if_it_were_not(width, indent):
    sentences = [
        "The prize was handed over by Maria Keller, who had flown in from San Francisco that day.",
        "She thanked the New York Stock Exchange and Dr. Daniel Okafor for all of their help.",
    ]
    text = textwrap.indent(textwrap.fill(" ".join(sentences), width), indent)
    assert [" ".join(piece.split()) for piece in read(text)] == sentences


def test_a_narrow_column_may_wrap_only_inside_names():
    text = "The prize was handed over by Maria\nKeller, who had flown in from San\nFrancisco today."
    assert read(text) == [text]


@pytest.mark.parametrize(
    "hidden", ["\u200b", "\u200c", "\u200d", "\u2060", "\ufeff", "\u200e", "\xad", "\xad\r\n"]
)
def test_an_invisible_character_splits_no_word_and_is_counted_in_offsets(hidden):
    text = f"\u200bto Amster{hidden}dam\u200b."
    end = len(text) - 2
    assert words_of(text) == (["to", "Amsterdam", "."], [1, 4, end + 1], [3, end, end + 2])


def test_ligatures_are_spelt_out():
    assert words_of("She\ufb03eld \ufb01rm") == (["Sheffield", "firm"], [0, 8], [7, 11])


@pytest.mark.parametrize("name", ["Ft. Worth", "FT. WORTH", "Sault Ste. Marie", "Wm. Penn"])
def test_an_abbreviation_in_a_name_ends_no_sentence(name):
    assert read(f"We saw {name} today. It rained.") == [f"We saw {name} today.", "It rained."]


@pytest.mark.parametrize("first", ["It is 30 ft.", "She told the FT."])
def test_the_same_letters_elsewhere_do(first):
    assert read(f"{first} Worth agreed.") == [first, "Worth agreed."]


@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/London/Paris?To=Berlin&via=Rome#Oslo",
        "HTTP://EXAMPLE.ORG/wiki/Paris_(Texas)",
        "www.London.example",
        "example.org/London",
        "maria.o'keller+Paris@mail.example.org",
        "mailto:josé@example.org?subject=Lima",
        pytest.param(BYTES[:32].hex(), id="a hash"),
        pytest.param(base64.b64encode(BYTES).decode(), id="base64"),
        pytest.param(base64.urlsafe_b64encode(BYTES[:300]).decode(), id="a key"),
        pytest.param("é" * 100_000, id="one letter"),
        pytest.param("!" * 100_000, id="one mark"),
    ],
)
def test_addresses_and_data_are_not_searched(address):
    assert read(f"Ask Ito {address} in Spain") == ["Ask Ito", "in Spain"]
    assert read(f"See [Lisbon]({address}), too") == ["See [Lisbon](", "), too"]
    assert read(f"Ito <{address}>, or {address}, Oslo") == ["Ito <", ">, or", ", Oslo"]


@pytest.mark.parametrize(
    "name",
    [
        "Amazon.com",
        "@maria",
        "U.S./Canada",
        "2.5mg/kg",
        "Node.js/React",
        "Germany/France/Italy/Spain/Portugal/Belgium/Netherlands",
        "1-methyl-4-phenyl-1,2,3,6-tetrahydropyridine",
    ],
)
def test_names_that_resemble_them_are(name):
    assert read(f"on {name} today") == [f"on {name} today"]


def test_a_blob_is_one_short_word_so_that_a_span_on_it_is_cheap_to_type():
    blob = base64.b64encode(BYTES).decode()
    assert words_of(f"a {blob}") == (["a", blob[:LONGEST_FORM]], [0, 2], [1, 100_002])


def test_a_row_of_flags_is_a_word_each():
    assert words_of("🇩🇪🇫🇷🇮").forms == ["🇩🇪", "🇫🇷", "🇮"]


PARTS = [*"aB1.-|@ \t\n\r\xad\u200b\u200d\u2028\x1c\u0301\ufb03🎉北", "www.", "Ft.", LONG]


@given(st.lists(st.sampled_from(PARTS)).map("".join))
def test_forms_hold_no_space_and_no_word_is_read_twice(text):
    words = words_of(text)
    assert " ".join(words.forms).split() == words.forms
    ranges = sentence_ranges(text, words)
    assert [n for a, b in ranges for n in range(a, b)] == list(range(len(words.forms)))
    searched = [start for part in Splitter().searched(text) for start in part.starts]
    assert searched == sorted(set(searched))


@given(st.lists(st.sampled_from([*"Aa. \n", "Dr.", "J. F.", " and ", LONG])).map("".join))
def test_line_ends_of_any_system_are_read_alike(text):
    as_lf = [words.forms for words in Splitter().searched(text)]
    for end in ("\r\n", "\r"):
        assert [words.forms for words in Splitter().searched(text.replace("\n", end))] == as_lf


def forms(text, splitter=None):
    return [" ".join(words.forms) for words in (splitter or Splitter()).searched(text)]


def test_html_source_is_read_as_it_is_shown():
    text = (
        '<style>p { font: Georgia }</style><p class="a">Ask <b>&Eacute;mile</b>&nbsp;Caf&#233; of '
        "A &amp; B</p><li><a href='/x'>Oslo</a><a>Lima</a><br/>1 < 2 <Ann> &copyright;"
    )
    assert forms(text) == ["Ask Émile Café of A & B", "Oslo Lima", "1 < 2 < Ann > & copyright ;"]
    words = next(Splitter().searched(text))
    assert [text[a:b] for a, b in zip(words.starts, words.ends, strict=True)] == [
        *("Ask", "&Eacute;mile", "Caf&#233;", "of", "A", "&amp;", "B")
    ]


def test_tags_are_searched_only_if_mentions_in_them_are_taught():
    text = '<img alt="Oslo">'
    taught = Splitter.fitting([Document(text, (Mention(10, 14, ("CITY",)),))] * 2)
    assert (forms(text), forms(text, taught)) == ([], ['< img alt = " Oslo " >'])


@pytest.mark.parametrize("mark", ["> ", ">", ">> ", "> > "])
def test_a_quoted_reply_is_read_as_if_it_were_not(mark):
    text = textwrap.fill(f"{LONG}, who had flown in from San Francisco that day.", 65)
    assert forms(textwrap.indent(text, mark)) == forms(text) == [" ".join(words_of(text).forms)]


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("before", range(394, 401))
def test_the_edge_of_a_window_divides_no_name(before, case):
    name = case("Bank of the North , Ltd")
    text = (
        case(" ".join((["it", "was", "sent", "on"] * 100)[:before])) + f" {name} " + case("so on")
    )
    parts = forms(text)
    assert len(parts) == 2 and any(name in part for part in parts)


def test_a_long_text_is_read_in_sections_that_change_nothing(monkeypatch):
    text = f"{LONG} &amp; Co. It rained.\n\n" * 20
    whole = list(Splitter().searched(text))
    monkeypatch.setattr("clf_core.text.splitter._CHARACTERS_AT_ONCE", 200)
    assert list(Splitter().searched(text)) == whole


def test_a_short_line_in_the_middle_of_a_sentence_is_wrapped():
    text = "The goods were sent to Buenos\nAires by Laura\nBennett, who signed for them."
    assert read(text) == [text]


def test_a_hyphen_at_a_line_end_goes_if_the_text_has_the_word_without_it():
    [words] = Splitter().searched(
        "Hollingsworth wrote to Mrs Hollings-\nworth, who is Oslo-\nbased"
    )
    assert " ".join(words.forms) == "Hollingsworth wrote to Mrs Hollingsworth , who is Oslo - based"
