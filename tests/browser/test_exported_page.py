"""The explorer's exported page, opened offline."""

import networkx as nx
import pytest
from playwright.sync_api import expect

from clf_core.corpus.document import Document, Mention
from clf_core.hierarchy.algorithm import merge
from clf_core.hierarchy.experts import SetExpert
from clf_core.hierarchy.labels import Label
from clf_core.hierarchy.usage import Usage
from clf_core.views.explorer import Explorer
from clf_core.views.explorer.widget import VIEWS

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
