"""The explorer's exported page, opened offline."""

import networkx as nx
import pytest
from playwright.sync_api import expect

from clf_core.course.explorer.widget import VIEWS, Explorer, explorer_for
from clf_core.course.usage import Usage
from clf_core.method.hierarchy.merging import SetExpert, merge
from clf_core.method.hierarchy.tree import Label
from clf_core.text.document import Document, Mention

pytestmark = pytest.mark.slow

MARKUP = "<b>x</b> $x$ </script><!--"
SPACES = {"a:org": {1, 2, 3}, "a:firm": {1}, "b:team": {2}, f"b:{MARKUP}": {4}}
LABELS = [Label("a", "org"), Label("a", "firm", "A business."), Label("b", "team")]
TREE = merge([*LABELS, Label("b", MARKUP, MARKUP, node="<b>$x$")], SetExpert(SPACES))


@pytest.fixture
def exported(page, tmp_path):
    usage = Usage({"b": [Document(MARKUP, (Mention(0, 8, (MARKUP,)),))]})
    Explorer(TREE, usage, {"team": 0.5}).save_html(tmp_path / "hierarchy.html")
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.context.set_offline(True)
    page.goto((tmp_path / "hierarchy.html").as_uri())
    yield page
    assert errors == [] and requests == [page.url]


def nodes(page, kind=""):
    return page.locator(f"[data-node]{kind}").evaluate_all(
        "all => all.map(g => g.dataset.node).sort()"
    )


def test_markup_is_text_in_every_view_and_export(exported, tmp_path):
    for view in VIEWS:
        exported.get_by_label("View", exact=True).select_option(view)
        node = exported.locator("svg").get_by_role("button", name="<b>$x$", exact=True)
        node.press("Enter")
        expect(node.locator("text")).to_have_text("<b>$x$")
        expect(exported.locator("aside p").first).to_have_text(MARKUP)
        expect(exported.locator("aside li").last).to_have_text(MARKUP)
        expect(exported.locator("b")).to_have_count(0)
    TREE.save_graphml(tmp_path / "hierarchy.graphml")
    assert nx.read_graphml(tmp_path / "hierarchy.graphml").nodes["<b>$x$"]["definition"] == MARKUP


def test_a_label_lights_its_mapping_and_candidates_under_either_rule(exported):
    exported.get_by_label("Label", exact=True).select_option("a:org")
    assert nodes(exported, ".mapped") == ["org"]
    assert nodes(exported, ".candidate") == ["org", "team"]
    exported.get_by_label("Rule", exact=True).select_option("literal")
    assert nodes(exported, ".candidate") == ["org"]


def test_search_colour_and_zoom(exported):
    exported.get_by_label("Search", exact=True).fill("BUSINESS")
    assert nodes(exported, ":not(.faded)") == ["firm"]
    exported.get_by_label("Colour", exact=True).select_option("accuracy")
    expect(exported.locator("[data-node=team] .shape")).to_have_attribute("fill", "#f9c4a5")
    exported.locator("[data-node=org]").dblclick()
    assert nodes(exported) == ["firm", "org", "team"]
    exported.get_by_role("button", name="entity").click()
    assert len(nodes(exported)) == 4


@pytest.fixture
def sample(page, tmp_path, sample_run):
    explorer_for(sample_run).save_html(tmp_path / "hierarchy.html")
    page.goto((tmp_path / "hierarchy.html").as_uri())
    return page


def control(page, name):
    return page.get_by_label(name, exact=True)


def test_a_new_choice_clears_the_old_marks_and_comes_into_view(sample):
    control(sample, "Search").fill("city")
    control(sample, "Label").select_option("sample_finance:/PERSON")
    assert nodes(sample, ":not(.faded)") == nodes(sample, ".candidate") != []
    expect(control(sample, "Search")).to_have_value("")
    sample.locator("[data-node=person]").dblclick()
    assert "drug" not in nodes(sample)
    control(sample, "Label").select_option("sample_forum:Drug")
    assert nodes(sample, ":not(.faded)") == ["drug"]
    sample.locator("[data-node=person]").dblclick()
    assert nodes(sample, ".faded") == []
    control(sample, "Search").fill("airport")
    assert "airport" in nodes(sample, ".match")


def test_the_sankey_view_follows_the_label_and_the_label_the_corpus(sample):
    control(sample, "View").select_option("sankey")
    control(sample, "Label").select_option("sample_forum:Drug")
    expect(control(sample, "Corpus")).to_have_value("sample_forum")
    assert nodes(sample, ".mapped") == ["drug"]
    control(sample, "Corpus").select_option("sample_finance")
    expect(control(sample, "Label")).to_have_value("")
    assert nodes(sample, ".faded") == []


def test_a_narrow_page_shows_the_details_and_whole_names(sample, sample_run):
    sample.set_viewport_size({"width": 700, "height": 450})
    sample.locator("[data-node=company]").click()
    expect(sample.get_by_role("heading", name="organization/company")).to_be_in_viewport(ratio=1)
    sample.get_by_role("button", name="Close").click()
    sample.set_viewport_size({"width": 390, "height": 700})
    control(sample, "View").select_option("sankey")
    control(sample, "Corpus").select_option("sample_finance")
    names = sample.locator("g[data-label] text")
    labels = sample_run.hierarchy.labels_of("sample_finance")
    expect(names).to_contain_text([f"{label.name} (" for label in labels])
    boxes = sample.locator("svg text").evaluate_all(
        "all => all.map(t => t.getBoundingClientRect())"
    )
    assert all(0 <= box["left"] < box["right"] <= 390 for box in boxes)


def test_a_search_result_is_one_tab_away_and_the_view_is_saved(sample, tmp_path):
    control(sample, "Search").fill("airport")
    sample.keyboard.press("Tab")
    expect(sample.locator("[data-node].match").first).to_be_focused()
    sample.keyboard.press("Tab")
    expect(sample.locator("aside").get_by_role("button", name="airport")).to_be_focused()
    with sample.expect_download() as saving:
        sample.get_by_role("button", name="Save as SVG").click()
    saving.value.save_as(tmp_path / "view.svg")
    sample.goto((tmp_path / "view.svg").as_uri())
    expect(sample.locator("[data-node=drug] .shape")).to_have_css("fill", "rgb(241, 241, 241)")
    expect(sample.get_by_text("sample_forum")).to_be_visible()
