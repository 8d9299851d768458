"""Notebooks 02, 03 and 12 in real JupyterLab, used as a student uses them."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from clf_core.data.decisions.decision import load_decisions
from clf_core.support.locations import NOTEBOOKS
from tests.browser.lab import jupyter_lab
from tests.suites import two_corpora

pytestmark = pytest.mark.slow


def copy_up_to(widget_call, name, folder, **parameters):
    """The shipped notebook as far as its widget, with these parameters."""
    notebook = nbformat.read(NOTEBOOKS / name, as_version=4)
    last = next(n for n, cell in enumerate(notebook.cells) if widget_call in cell.source)
    del notebook.cells[last + 1 :]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
        if "parameters" in cell.metadata.get("tags", ()):
            cell.source += "".join(f"\n{key} = {value!r}" for key, value in parameters.items())
    nbformat.write(notebook, folder / name)
    return name


def test_answer_undo_restart_resume_and_click_a_node(page, tmp_path, tiny_encoder):
    saved = tmp_path / "run" / "decisions.yaml"
    common = {"out": str(saved.parent), "pretrained": tiny_encoder, "epochs": 1}
    building = copy_up_to("builder_for(", "02_build_hierarchy.ipynb", tmp_path, **common)
    exploring = copy_up_to(
        "explorer_for(", "03_explore_hierarchy.ipynb", tmp_path, decisions=str(saved), **common
    )
    builder, question = page.locator(".clf-builder"), page.locator(".clf-question")

    def press(caption):
        builder.get_by_role("button", name=caption, exact=True).click()

    with jupyter_lab(page, tmp_path) as lab:
        lab.open(building)
        lab.run_all()
        expect(question).to_have_text(
            "How does sample_radio:PERSON relate to sample_finance:/PERSON?"
        )
        builder.get_by_placeholder("Reason (optional)").fill("<b>x</b> $x$")
        press("Inside")
        expect(builder).to_contain_text("Case 1: sample_radio:PERSON adds")
        expect(builder.locator(".clf-tree .clf-added")).to_have_count(1)
        press("Accept the recorded answer")
        expect(question).to_have_text(
            "How does sample_radio:ORG relate to sample_finance:/ORGANIZATION?"
        )
        # The halves of a double click, with the next question already drawn between them.
        press("Disjoint")
        expect(question).to_contain_text("relate to sample_finance:/GPE?")
        disjoint = builder.get_by_role("button", name="Disjoint", exact=True)
        disjoint.dispatch_event("click", {"detail": 2})
        press("Undo")
        expect(builder).to_contain_text("Undone: the answer 'sample_radio:ORG is disjoint from")
        expect(question).to_contain_text("relate to sample_finance:/ORGANIZATION?")
        # Two single clicks before the kernel has answered the first.
        expect(builder).not_to_have_attribute("aria-busy", "true")
        disjoint.evaluate("button => { button.click(); button.click(); }")
        press("Undo")
        press("Redo")
        expect(question).to_contain_text("relate to sample_finance:/GPE?")
        press("Undo")
        expect(question).to_contain_text("relate to sample_finance:/ORGANIZATION?")
        first, second = load_decisions(saved)[-2:]
        assert (first.inside, first.reason) == (("sample_finance:/PERSON",), "<b>x</b> $x$")
        assert str(second) == "sample_radio:ORG is disjoint from sample_finance:/PERSON"

        lab.restart_kernel()
        expect(builder).to_have_count(0)
        lab.run_all()
        expect(question).to_have_text(
            "How does sample_radio:ORG relate to sample_finance:/ORGANIZATION?"
        )
        press("Equal")
        expect(builder).to_contain_text("Case 2: sample_radio:ORG equals organization")
        press("Run to the end as recorded")
        expect(question).to_have_text("Every label is placed.")

        lab.open(exploring)
        lab.run_all()
        page.get_by_role("button", name="organization/sports_team", exact=True).click()
        details = page.get_by_role("complementary", name="Details")
        expect(details.get_by_role("heading").first).to_have_text("organization/sports_team")
        expect(details).to_contain_text("sample_encyclopedia:/organization/sports_team")
        expect(details.locator("mark")).not_to_have_count(0)
        # The student's own answer, which the recorded decisions do not give, has come through.
        expect(page.locator("[data-node][aria-label='person/person_sample_radio']")).to_have_count(
            1
        )


def test_a_cell_of_the_errors_leads_to_its_sentences_and_the_link_to_their_page(
    page, tmp_path, tiny_encoder
):
    quick = {"suite": two_corpora(tmp_path), "pretrained": tiny_encoder, "epochs": 1}
    name = copy_up_to("file_list(", "12_where_does_it_go_wrong.ipynb", tmp_path, out="run", **quick)
    with jupyter_lab(page, tmp_path) as lab:
        lab.open(name)
        lab.run_all()
        view = page.locator(".clf-errors")
        view.get_by_label("Corpus", exact=True).select_option("coarse")
        view.locator(".matrix td button").first.click()
        expect(view.locator("aside h4")).to_contain_text("gold place, answer ")
        expect(view.locator("aside li p").first).to_have_text(re.compile(r"day \d+ in \w+"))
        for key in ("ArrowLeft", "Enter"):  # JupyterLab must not take them for its own
            page.keyboard.press(key)
        expect(view.locator("aside h4")).to_have_text("gold place")
        page.get_by_role("link", name="open", exact=True).click()
        page.get_by_role("button", name="Trust HTML").click()
        expect(page.frame_locator(".jp-HTMLViewer iframe").locator(".score")).to_contain_text("F1")
