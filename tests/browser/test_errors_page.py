"""`errors.html` and the other pages of a run, opened offline."""

import numpy as np
import pytest
from playwright.sync_api import expect

from clf_core import Document
from clf_core.course import ErrorExplorer
from clf_core.toolkit.evaluating.confusion import LEAK
from clf_core.toolkit.evaluating.exact_match import Evaluation, Marked
from clf_core.toolkit.evaluating.mistakes import mistakes_page

pytestmark = pytest.mark.slow
UNIFIED = "unified, marginal loss"


@pytest.fixture
def offline(page):
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.context.set_offline(True)
    yield page
    assert errors == [] and requests == [page.url]


@pytest.fixture(scope="module")
def explorer(sample_run):
    return ErrorExplorer(sample_run)


@pytest.fixture
def sample(offline, explorer, tmp_path):
    explorer.save_html(tmp_path / "errors.html")
    offline.goto((tmp_path / "errors.html").as_uri())
    choose(offline, Split="test")
    return offline


def choose(page, **choices):
    for name, value in choices.items():
        page.get_by_label(name.replace("_", " "), exact=True).select_option(value)


def cell(page, gold, answer):
    return page.get_by_role("button", name=f"gold {gold}, answer {answer}: ")


def in_cells(page):
    """The sums of the matrix's blue numbers and of its orange ones."""
    sums = "all => all.reduce((sum, each) => sum + Number(each.textContent), 0)"
    return np.array([page.locator(f".matrix .{x}").evaluate_all(sums) for x in ("good", "bad")])


def in_all_corpora(page, run):
    return sum(choose(page, Corpus=corpus) or in_cells(page) for corpus in run.suite.corpora)


def test_the_cells_add_up_to_the_comparisons_f1_folded_or_not(sample, sample_run):
    for number, (system, f1) in enumerate(sample_run.comparison()["F1"].items()):
        choose(sample, System=system)
        sample.get_by_role(
            "button", name=("Fold all", "Unfold all")[number % 2], exact=True
        ).click()
        right, wrong = in_all_corpora(sample, sample_run)
        assert right + wrong == len(sample_run.models.gold())
        assert 100 * right / (right + wrong) == pytest.approx(f1)
        expect(sample.locator(".score")).to_contain_text(f"{f1:.1f} on all corpora")
        assert sample.locator("td.allowed .bad, td:not(.allowed, .partly) .good").count() == 0


def test_a_cell_leads_to_its_sentences_surest_first(sample, explorer):
    choose(sample, Corpus="sample_forum")
    cell(sample, "ADR", "symptom").click()
    mentions = explorer.table.query(
        "system == @UNIFIED and split == 'test' and gold == 'sample_forum:ADR'"
        " and answer == 'medical_condition/symptom'"
    ).sort_values("confidence", ascending=False)
    expect(sample.locator("aside li p")).to_have_text(list(mentions["sentence"]))
    expect(sample.locator("aside mark")).to_have_text(list(mentions["name"]))
    first = sample.locator("aside li").first.inner_text()
    assert f"symptom {mentions['confidence'].max():.0%}, " in first and first.count("%") == 3


def test_two_systems_differ_by_their_cells_and_a_leak_leads_to_its_mentions(
    sample, sample_run, explorer
):
    choose(sample, System="silos, HCL", Compare_with=UNIFIED)
    right = explorer.table.query("split == 'test'").groupby("system")["right"].sum()
    gained, lost = in_all_corpora(sample, sample_run)
    assert gained - lost == right["silos, HCL"] - right[UNIFIED]
    leaks = explorer.table.query("split == 'test' and system == 'silos, HCL'")
    leaks = leaks[leaks["kind"] == LEAK]
    [((corpus, source), count)] = leaks.value_counts(["corpus", "source"]).head(1).items()
    sample.get_by_role("button", name=f"types of {source} in {corpus}: {count}").click()
    expect(sample.locator("aside h5")).to_have_text(f"{count} wrong, most confident first")


def test_the_keyboard_folds_and_reaches_a_cell(sample):
    sample.get_by_role("button", name="Unfold the gold gpe").press("Enter")
    expect(cell(sample, "/GPE/CITY", "city")).to_have_count(0)
    for key in ("Enter", "ArrowRight", "ArrowDown", "Enter"):
        sample.keyboard.press(key)
    expect(sample.locator("aside h4")).to_contain_text("gold /GPE")
    for key in ("ArrowRight", "Enter"):
        sample.keyboard.press(key)
    expect(sample.locator("aside h4")).to_contain_text(", answer ")
    expect(sample.locator(".matrix [tabindex='0']")).to_be_focused()


def test_a_taggers_page_has_its_missed_and_spurious_spans_and_keeps_text_as_text(offline, tmp_path):
    text, label = "😀 </script><b>x</b> $y$ in Oslo now", "<u>"
    gold = [Marked(2, 11, label), Marked(20, 23, "/a/b"), Marked(27, 31, "/a")]
    found = [Marked(2, 11, label, 0.9), Marked(24, 31, "/a", 0.8), Marked(11, 19, "/a", 0.7)]
    result = Evaluation("<i>", [Document(text, ())], [gold], [found])
    (tmp_path / "errors.html").write_text(mistakes_page([result]), encoding="utf-8")
    offline.goto((tmp_path / "errors.html").as_uri())
    expect(offline.locator(".score")).to_have_text(f"the model: F1 {result.f1:.1f} on <i>")
    for row, column, marked in [
        (label, label, "</script>"),
        ("/a/b", "(missed)", "$y$"),
        ("(spurious)", "/a", "<b>x</b>"),
        ("/a", "/a", "Oslo"),
    ]:
        cell(offline, row, column).click()
        expect(offline.locator("aside mark")).to_have_text(marked)
        expect(offline.locator("aside li p")).to_have_text(text)
    expect(offline.locator("aside li")).to_contain_text("the model marked “in Oslo”")
    expect(offline.locator("u, aside p b")).to_have_count(0)
