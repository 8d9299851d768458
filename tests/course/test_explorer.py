"""What the explorer hands to the browser, and its static figures."""

import re

import pytest
from pypdf import PdfReader
from traitlets import TraitError

from clf_core import ClfError
from clf_core.course.explorer import figures
from clf_core.course.explorer.exports import save_hierarchy
from clf_core.course.explorer.layout import outline
from clf_core.course.explorer.widget import Explorer
from clf_core.course.usage import Quote, Usage, depth, leaves_of
from clf_core.method.hierarchy.merging import SetExpert, merge
from clf_core.method.hierarchy.tree import Label
from clf_core.text.document import Document, Mention

SPACES = {"a:org": {1, 2, 3}, "a:firm": {1}, "b:team": {2}, "b:<i>$x$": {4}, "c:ANY": {1, 2, 3, 4}}
TREE = merge([Label(*key.split(":")) for key in SPACES], SetExpert(SPACES))


def marked(word, *labels, times=1):
    return [Document(f"{word} won.", (Mention(0, len(word), labels),))] * times


USAGE = Usage(
    {
        "a": marked("Fiat", "org", "firm", times=12) + marked("Oxfam", "org"),
        "b": marked("Ajax", "team", times=2),
        "c": marked("Somebody", "ANY", times=5),
    }
)


@pytest.fixture
def explorer():
    return Explorer(TREE, USAGE, {"firm": 0.96, "team": 0.4})


def test_support_goes_by_the_most_specific_label(explorer):
    assert explorer.support.direct == {"firm": 12, "org": 1, "team": 2}
    assert explorer.support.within == {"firm": 12, "org": 15, "team": 2}
    assert explorer.support.possible["team"] == 1 + 2 + 5
    assert explorer.support.shares(["firm", "team"]) == [13 / 16, 3 / 16]
    assert (depth(TREE), leaves_of(TREE, "a")) == (2, {"firm"})


def test_a_coarse_labels_first_example_has_no_finer_label():
    assert USAGE.mentions(TREE.labels["a:org"]) == 13
    assert USAGE.examples(TREE.labels["a:org"]) == [
        Quote("", "Oxfam", " won."),
        Quote("", "Fiat", " won."),
    ]


def test_candidates_are_given_under_both_rules(explorer):
    assert explorer.data["labels"][0]["candidates"] == {
        "refined": ["org", "team"],
        "literal": ["org"],
    }


@pytest.mark.parametrize(
    ("colour", "captions"),
    [
        ("corpus", ["a", "a", "b", "b"]),
        ("support", ["10+", "10+", "1+", "none"]),
        ("accuracy", ["no mention", "95% or more", "under 50%", "no mention"]),
    ],
)
def test_colours_match_their_legend(explorer, colour, captions):
    colouring = explorer.colourings[colour]
    assert [colouring.fills[n] for n in TREE.nodes] == [colouring.legend[c] for c in captions]


def test_an_unknown_choice_is_named(explorer):
    with pytest.raises(TraitError, match="label cannot be 'a:orgs'"):
        explorer.label = "a:orgs"


def test_text_is_quoted_only_where_asked(explorer, tmp_path):
    explorer.save_html(tmp_path / "with.html")
    explorer.save_html(tmp_path / "without.html", examples=False)
    assert "Oxfam" in (tmp_path / "with.html").read_text()
    assert "Oxfam" not in (tmp_path / "without.html").read_text()
    assert "Oxfam" not in str(explorer._repr_mimebundle_())


def test_an_icicle_is_as_tall_as_its_leaves(explorer):
    bars = figures.icicle(TREE, explorer.colourings["corpus"]).data[0]
    assert list(zip(bars.text, bars.width, strict=True))[:3] == [
        ("org", 2),
        ("firm", 1),
        ("team", 1),
    ]


def test_a_sankey_keeps_a_labels_mentions(explorer):
    links = figures.sankey(TREE, "c", USAGE, explorer.support).data[0].link
    assert links.value == pytest.approx((5 * 16 / 17, 5 / 17))


def test_the_mapping_figure_opens_the_dots_of_a_scattered_label():
    dots = {trace.name: trace.marker.symbol for trace in figures.mapping_figure(TREE).data}
    assert (dots["a"], dots["c"]) == (("circle",) * 2, ("circle-open",) * 2)


def test_figures_escape_names(explorer):
    for figure in (
        figures.node_link(TREE, "<i>"),
        figures.mapping_figure(TREE),
        figures.icicle(TREE, explorer.colourings["corpus"]),
        figures.sankey(TREE, "b", USAGE, explorer.support),
    ):
        content = str(figure.to_dict())
        assert "&lt;i&gt;&#36;x&#36;" in content and "<i>" not in content


def test_a_wider_label_that_also_maps_to_a_node_is_no_label_for_it():
    colouring = figures.by_corpus_count(TREE, ["a", "b", "c"])
    assert colouring.fills["org"] == colouring.legend["2 or 3"]
    assert colouring.fills[TREE.nodes[-1]] == colouring.legend["0 or 1"]


def test_no_column_parts_a_node_from_its_child():
    assert outline(TREE, TREE.nodes, 3) == [["org", "firm", "team"], ["<i>$x$"]]


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({}, {"org", "firm", "team", "&lt;i&gt;$x$", "a", "b"}),
        ({"subtree": "org"}, {"firm", "team", "a", "b"}),
        ({"corpus": "c", "shape": "column"}, {"org", "ANY", "&lt;i&gt;$x$"}),
    ],
)
def test_the_hierarchy_is_saved_whole_or_in_part(options, shown, tmp_path):
    save_hierarchy(TREE, tmp_path / "tree.svg", **options)
    texts = re.findall(r">([^<]+)</text>", (tmp_path / "tree.svg").read_text(encoding="utf-8"))
    assert {text for text in texts if " " not in text} == shown


def test_the_hierarchy_as_a_pdf_has_its_note_and_a_bad_choice_is_named(tmp_path):
    save_hierarchy(TREE, tmp_path / "tree.pdf", note="Unchecked.")
    assert "Unchecked." in PdfReader(tmp_path / "tree.pdf").pages[0].extract_text()
    with pytest.raises(ClfError, match="subtree cannot be 'orgs'"):
        save_hierarchy(TREE, tmp_path / "tree.pdf", subtree="orgs")
    with pytest.raises(ClfError, match="no label of a maps to a node under team"):
        save_hierarchy(TREE, tmp_path / "tree.pdf", subtree="team", corpus="a")
