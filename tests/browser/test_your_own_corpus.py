"""Notebook 10 in real JupyterLab, on one's own files. The tests share a kernel, and go in order."""

import json
import re
from types import SimpleNamespace

import nbformat
import pytest
from playwright.sync_api import expect

from clf_core import Hierarchy, load_decisions, load_results
from clf_core.support.locations import NOTEBOOKS
from tests.browser.lab import chromium_page, jupyter_lab, require_chromium
from tests.suites import CITIES, DRUGS, record, write_records

pytestmark = pytest.mark.slow
TEXTS = ["😀 so 5 took codeine in lima by wok.", "We met in new oslo."]
QUICKLY = """
from clf_core.toolkit.training import trainer as train
train.EVERYDAY = train.EVERYDAY / "contracts.xml"
"""


@pytest.fixture(scope="module")
def ten(tmp_path_factory, teacher, tiny_encoder):
    require_chromium()
    root = tmp_path_factory.mktemp("lab")
    cases = [(n, DRUGS[n % 4], CITIES[n // 4 % 4]) for n in range(64, 96)]
    records = [record(f"{n} took {d} in {c}", pill=d, town=c) for n, d, c in cases]
    records += [record(f"{n} by wok on day", tool="wok", time="day") for n in range(4)]
    write_records(root / "mine.jsonl", records)
    (root / "new.txt").write_text("\n\n".join(TEXTS), encoding="utf-8")
    notebook = nbformat.read(NOTEBOOKS / "10_your_own_corpus.ipynb", 4)
    notebook.cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for cell in notebook.cells:
        cell.outputs = []
        cell.source = (
            cell.source.replace("files = []", "files = ['mine.jsonl']")
            .replace("new_text = []", "new_text = ['new.txt']")
            .replace('start_from = "shipped"', f"start_from = {str(teacher)!r}")
        )
    given = {"out": "run", "pretrained": tiny_encoder, "epochs": 2, "resamples": 20}
    notebook.cells[0].source += "".join(f"\n{key} = {value!r}" for key, value in given.items())
    notebook.cells[1].source += QUICKLY
    nbformat.write(notebook, root / "ten.ipynb")
    with chromium_page() as page, jupyter_lab(page, root) as lab:
        lab.open("ten.ipynb")
        lab.run_cells("# Parameters", "builder_for_setup(")
        builder = page.locator(".clf-builder")
        yield SimpleNamespace(lab=lab, page=page, root=root, run=root / "run", builder=builder)


def press(within, caption):
    within.get_by_role("button", name=caption, exact=True).click()


def edit(ten, key):
    ten.builder.get_by_label("Earlier label").select_option(label=key)
    press(ten.builder, "Change its decision…")
    expect(ten.builder.locator(".clf-editor")).to_contain_text(f"Place {key}.")


def place(ten, key, node):
    edit(ten, key)
    press(ten.builder, "Clear")
    expect(ten.builder.locator(".clf-editor b")).to_contain_text("stands alone")
    press(ten.builder, "is inside")
    ten.builder.locator("select[multiple]").select_option(label=f"{node}   (node:{node})")
    expect(ten.builder.locator(".clf-editor b")).to_contain_text(f"inside node:{node}")
    press(ten.builder, "Save placement")
    expect(ten.builder.locator(".clf-editor")).to_be_hidden()


def row(ten, key):
    return ten.builder.locator(".clf-placements tr", has_text=key)


def test_the_starting_models_nodes_are_not_offered_for_change(ten):
    options = ten.builder.get_by_label("Earlier label").locator("option")
    expect(options).to_have_text(["mine:town", "mine:tool", "mine:time", "mine:pill"])


def test_the_table_shows_corrections_when_all_is_run_again(ten):
    place(ten, "mine:town", "drug")
    ten.replaced = load_decisions(ten.run / "taught.decisions.yaml")
    place(ten, "mine:pill", "city")
    ten.lab.run_cells("files = [", "builder_for_setup(")
    expect(ten.builder).not_to_contain_text("Saved:")
    expect(row(ten, "mine:town")).to_contain_text("new: drug/town")
    expect(row(ten, "mine:pill")).to_contain_text("new: city/pill")


def test_undo_in_a_new_builder_takes_back_the_change(ten):
    press(ten.builder, "Undo")
    expect(ten.builder).to_contain_text("Undone: the placement 'mine:pill is inside node:city'")
    assert load_decisions(ten.run / "taught.decisions.yaml") == ten.replaced


def test_the_answers_about_a_renamed_file_are_carried_over(ten):
    (ten.root / "mine.jsonl").rename(ten.root / "export.jsonl")
    ten.lab.replace_in_cells("mine.jsonl", "export.jsonl")
    ten.lab.run_cells("files = [", "builder_for_setup(")
    expect(ten.builder.get_by_role("button", name="Set them aside")).to_be_visible()
    press(ten.builder, "Carry them over")
    expect(row(ten, "export:town")).to_contain_text("new: drug/town")
    expect(ten.builder.get_by_role("alert")).to_have_count(0)


def test_training_with_an_open_question_says_where_the_label_went(ten):
    edit(ten, "export:tool")
    press(ten.builder, "Ask me again")
    expect(row(ten, "export:tool")).to_contain_text("Its question is open")
    shown = row(ten, "export:tool").locator("td").nth(2).inner_text()
    ten.lab.run_cells("train_and_save(", "best-effort F1")
    said = f"A question about export:tool is open, so it was placed for you ({shown})."
    expect(ten.page.get_by_text(said)).to_be_visible()
    tree = Hierarchy.load(ten.run / "models" / "taught" / "hierarchy.json")
    assert shown.endswith(f" {tree.path(*tree.mapping['export:tool'])}")
    assert tree.path("town") == "drug/town"


def test_the_labelling_config_has_every_label(ten):
    config = ten.page.locator(".jp-OutputArea-output", has_text="<Labels").inner_text()
    assert re.findall('<Label value="(.+?)"', config) == ["pill", "time", "tool", "town"]


def test_the_last_result_is_on_ones_own_files(ten):
    expect(ten.page.get_by_text("given test mentions of export, the typer's")).to_be_visible()
    result = load_results(ten.run / "results.json")["your_own_corpus"]
    assert (result["suite"], result["sample"], result["labels"]) == ("export", False, 4)


def test_the_tagging_box_keeps_a_wrapped_name_on_one_line(ten):
    result = ten.page.locator(".clf-tagged")
    expect(result.locator("p")).to_be_visible()
    name = "<span><b>New\\nYork</b></span>"  # whatever the model finds
    result.locator("p").first.evaluate(f"p => p.insertAdjacentHTML('beforeend', '{name}')")
    assert result.locator("b").last.evaluate("b => b.getClientRects().length") == 1


def test_corrections_are_made_with_the_mouse_trained_on_and_survive_a_restart(ten):
    box, file = ten.page.locator(".clf-correcting"), ten.run / "corrections.jsonl"
    first, second = (box.locator(".clf-sentence", has_text=word) for word in ("took", "met"))

    def mark(sentence, start, end, label):
        words = sentence.locator(".clf-word")
        words.filter(has_text=start).drag_to(words.filter(has_text=end))
        press(sentence.get_by_role("group"), label)
        marked = sentence.locator(".clf-span:not(.clf-proposed)", has_text=start)
        expect(marked.locator(".clf-label")).to_have_text(label)
        return marked

    mark(first, "lima", "lima", "tool")
    mark(first, "lima", "lima", "town")
    press(mark(first, "by", "wok", "tool"), "Remove")
    expect(first.locator(".clf-removed").first).to_have_text("by")
    # From the space before a word, and to the space after the next.
    words = second.locator(".clf-word")
    met, in_ = (words.filter(has_text=word).bounding_box() for word in ("met", "in"))
    ten.page.mouse.move(met["x"] - 2, met["y"] + met["height"] / 2)
    ten.page.mouse.down()
    ten.page.mouse.move(in_["x"] + in_["width"] + 2, in_["y"] + in_["height"] / 2)
    ten.page.mouse.up()
    expect(second.get_by_role("group")).to_contain_text("“met in” is")
    press(second, "Cancel")
    expect(second.get_by_role("group")).to_have_count(0)
    mark(second, "oslo", "new", "town")
    press(second, "Complete")
    expect(box).to_contain_text("1 complete and 1 partly marked")
    one, two = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    assert (one["text"], one["complete"], two["complete"]) == (TEXTS[0], False, True)
    assert one["spans"] == [{"start": 23, "end": 27, "labels": ["town"]}]
    assert one["removed"] == [{"start": 28, "end": 34, "labels": ["tool"]}]
    assert {"start": 10, "end": 18, "labels": ["town"]} in two["spans"]

    press(box, "Train")
    expect(box.locator("table")).to_contain_text(re.compile(r"export, 5 sentences(\d+\.\d .+){2}"))
    assert (ten.run / "models" / "corrected" / "model.json").exists()

    ten.lab.restart_kernel()
    ten.lab.run_cells("# Parameters", "CorrectingWidget(")
    expect(first.locator(".clf-removed").first).to_have_text("by")
    expect(first.locator(".clf-span:not(.clf-proposed) .clf-word")).to_have_text(["lima"])
    expect(second.get_by_role("button", name="Complete")).to_have_attribute("aria-pressed", "true")


def test_the_corrections_follow_a_label_that_a_new_export_renames(ten):
    export, box = ten.root / "export.jsonl", ten.page.locator(".clf-correcting")
    export.write_text(export.read_text().replace('"town"', '"place"'))
    ten.lab.run_cells("files = [", "CorrectingWidget(")
    expect(box.get_by_role("alert")).to_contain_text("export has no label town now")
    press(box.locator("[data-old]"), "place")
    expect(box.get_by_role("alert")).to_have_count(0)
    saved = (ten.run / "corrections.jsonl").read_text(encoding="utf-8")
    assert '"place"' in saved and '"town"' not in saved
