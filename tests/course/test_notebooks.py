"""Every notebook through `clf run` and papermill, and what they record.

Bounds on the sample's scores show that the models learn; they are no evidence of how well.
"""

import json
import os
import re
import sys
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import nbformat
import pandas as pd
import pytest
from playwright.sync_api import expect

from clf_core import Hierarchy, compare_runs, load_model, load_results
from clf_core.course.runner import copy_notebooks, find_notebooks
from clf_core.support.locations import NOTEBOOKS
from tests.browser.lab import chromium_page, require_chromium
from tests.course.test_exercises import cells_to_run
from tests.course.test_typing_metrics import WORLD
from tests.suites import two_corpora
from tests.toolkit.test_cli import clf_process as clf

pytestmark = pytest.mark.slow
UNIFIED = "unified, marginal loss"


def shown_in(path):
    cells = nbformat.read(path, 4).cells
    return json.dumps([cell.get("outputs") for cell in cells])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("sample")
    done = clf("run", "--out", out)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    return out


@pytest.fixture(scope="module")
def results(folder):
    return load_results(folder / "results.json")


@pytest.mark.parametrize("notebook", find_notebooks(), ids=lambda path: path.stem)
def test_each_is_executed_without_a_warning_and_says_that_it_is_the_sample(folder, notebook):
    shown = shown_in(folder / notebook.name)
    assert "come from the sample" in shown or notebook.stem == "00_tour"  # the shipped tagger's
    assert '"stderr"' not in shown


def test_every_section_is_marked_as_from_the_sample(results):
    assert len(results) >= len(find_notebooks())
    assert all(section["sample"] for section in results.values())


def test_the_index_links_to_pages_that_keep_their_charts_offline(folder, results):
    require_chromium()
    with chromium_page() as page:
        page.context.set_offline(True)
        page.goto((folder / "index.html").as_uri())
        links = page.get_by_role("link").evaluate_all("all => all.map(a => a.getAttribute('href'))")
        pages = [path.with_suffix(".html").name for path in find_notebooks()]
        assert {*pages, "errors.html", "hierarchy.html", "hierarchy.pdf"} <= set(links)
        assert all((folder / link).is_file() for link in links)
        expect(page.get_by_role("img")).to_have_count(2)
        f1 = results["schemes"]["systems"][UNIFIED]["F1"]
        expect(page.get_by_role("row", name=f"{UNIFIED} {f1:.1f}")).to_be_visible()
        page.get_by_role("link", name="06 realistic").click()
        charts = shown_in(next(folder.glob("06*.ipynb"))).count("application/vnd.plotly")
        expect(page.locator(".js-plotly-plot")).to_have_count(charts)
        assert charts
        assert not re.search(r"(?<!\w)-0(\.0+)?(?![.\d])|paper: \d", page.inner_text("body"))


def test_corpora_and_hierarchy(folder, results, sample_run):
    assert results["corpora"]["mentions"]["sample_news"] == {"train": 244, "dev": 35, "test": 64}
    built = results["hierarchy"]
    assert (built["labels"], built["nodes"], results["explorer"]["nodes"]) == (48, 33, 33)
    assert Hierarchy.load(folder / "hierarchy.json").mapping == sample_run.hierarchy.mapping
    assert results["suggestions"]["answers"] < results["suggestions"]["walk"] / 2


def test_label_overlap_is_a_share_of_the_rows_labels():
    [notebook], drawn = find_notebooks(only=["01"]), []
    [cell] = [cell for cell in nbformat.read(notebook, 4).cells if "overlap =" in cell.source]
    namespace = {"run": WORLD, "pd": pd, "heatmap": lambda table, *_: drawn.append(table)}
    exec(cell.source, namespace)
    assert drawn[0].to_numpy().tolist() == [[100, 50], [100, 100]]


def test_the_papers_loss_locks_in_on_the_toy_points(results):
    accuracy = results["partial_loss"]["toy_fine_accuracy"]
    assert accuracy["paper's loss"] < 60 < 80 < accuracy["marginal loss"]


def test_the_unified_model_needs_no_domain_and_gives_fine_types(results):
    assert len(results["training"]["models"]) == 6 + 4
    systems = results["schemes"]["systems"]
    unified = systems[UNIFIED]
    assert unified["low"] < unified["F1"] < unified["high"]
    assert unified["F1"] > max(76, systems["silos, idealistic"]["F1"] - 3)
    assert all(unified["F1"] > row["F1"] + 15 for n, row in systems.items() if "HCL" in n)
    assert unified["fine recall"] > 70
    assert systems["silos, idealistic"]["fine recall"] == 0
    fine = results["fine_grained"]
    assert sum(fine["recall"][UNIFIED].values()) / 5 == pytest.approx(unified["fine recall"])
    assert fine["destinations"]["nationality"]["silos: sample_news"]["sample_news:MISC"] > 70
    assert fine["automatic_hierarchy"]["recorded"]["F1"] == unified["F1"]


def test_leaving_a_corpus_out_is_told_by_its_cost_on_all_types(folder, results):
    mean = results["unseen"]["per_corpus"]["mean over corpora"]
    told = f"from **{mean['F1, seen']:.1f}** to **{mean['F1, unseen']:.1f}**"
    [executed] = folder.glob("06*.ipynb")
    assert told in executed.read_text(encoding="utf-8")


def test_a_students_loss_joins_the_comparison(folder, sample_run):
    models, [notebook] = sample_run.models, find_notebooks(only=["06"])
    namespace = {"run": sample_run, "settings": sample_run.settings, "tell": print}
    namespace |= {"gold": models.gold(), "systems": models.answers()}
    for source in cells_to_run(notebook, ["toy", "with-answer"], answered=True):
        with patch("plotly.graph_objects.Figure.show"):
            exec(source, namespace)
    recall = namespace["yours"]["fine recall"]
    assert 0 < recall["unified, your loss"] < recall[UNIFIED]


def test_the_sweep_of_the_docs(folder, results, tmp_path, monkeypatch):
    page = (NOTEBOOKS.parent / "docs" / "parameters.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    copy_notebooks(tmp_path / "notebooks")
    program = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    exec(program.replace("(0.0, 0.4, 0.8)", "(0.0,)"), swept := {})
    name, runs = "unified, paper's loss", compare_runs([folder, *swept["folders"].values()])
    usual, without = runs[runs["system"] == name].to_dict("records")
    assert (usual["beta"], without["beta"]) == (0.4, 0)
    assert without["F1"] != usual["F1"] == results["schemes"]["systems"][name]["F1"]
    assert (tmp_path / "sweep.html").is_file()


def test_a_corpus_that_is_left_out_scores_lower_and_most_where_no_other_has_its_types(results):
    mean = results["unseen"]["per_corpus"]["mean over corpora"]
    assert mean["F1, unseen"] < mean["shared types, unseen"] < mean["shared types, seen"]
    assert mean["shared types, unseen"] > 50


def test_incomplete_annotations_cost_recall_or_precision_until_they_are_modelled(results):
    methods = results["incomplete"]["corpora"]["sample_news"]["methods"]
    assert len(methods) == 8
    assert methods["simple"]["recall"] < methods["simple"]["precision"] - 20
    assert methods["missing_label"]["precision"] < methods["missing_label"]["recall"] - 20
    assert methods["soft"]["f1"] > methods["simple"]["f1"] + 15


def test_the_saved_models_type_new_text(folder, results):
    typer = load_model(folder / "models" / "typer")
    assert typer.type_of("The ministers met in Lisbon.", "Lisbon")[0] == "gpe/city"
    assert results["your_own_corpus"]["labels"] == 11
    assert results["your_own_corpus"]["scores"]["F1"] > 75
    assert "spice" in load_model(folder / "your_own_corpus" / "models" / "typer").hierarchy


def test_one_tagger_beats_merging_and_reading_o_at_its_word(folder, results):
    tagging = results["tagging"]
    assert tagging["mean_f1"]["weighted"] > tagging["mean_f1"]["one a corpus, merged"] + 5
    recall = {name: row["recall"] for name, row in tagging["three_way"].items()}
    assert recall["full annotation"] > recall["concatenated"] + 10
    found = {method: sum(counts.values()) for method, counts in tagging["uncovered_found"].items()}
    assert found["weighted"] > 1.5 * found["concatenated"]
    [span] = load_model(folder / "models" / "tagger").tag("The ministers met in Lisbon.")["spans"]
    assert (span["text"], span["type"]) == ("Lisbon", "gpe/city")


def test_a_list_fails_by_recall_until_the_unmarked_words_are_open(folder, results):
    steps = results["from_lists"]["steps"]
    assert steps["weight 0.9"]["recall"] > steps["as if complete"]["recall"] + 15
    assert steps["weight 0.9"]["precision"] > steps["weight 1"]["precision"] + 15
    assert results["from_lists"]["f1"] > steps["matching"]["f1"] + 30
    model = load_model(saved := folder / "models" / "from_lists")
    new = pd.read_csv(saved / "found_names.csv")["name"]
    assert len(new) >= 50 and "thrust bearing" in set(new)  # a gap that the notebook names
    absent = ["toggle switch", "spur gear", "cable gland", "taper pin", "oil cooler"]  # but listed
    records = model.tag_all([f"Fitted a {name} as PN-00001." for name in absent], labels="hurried")
    found = Counter(span["text"] for record in records for span in record["spans"])
    assert found["PN-00001"] == 5 and sum(found[name] for name in absent) >= 3


def test_every_notebook_runs_on_a_users_suite_and_skips_what_it_lacks(tmp_path, tiny_encoder):
    suite = two_corpora(tmp_path)
    for path in (tmp_path / "fine.jsonl", tmp_path / "decisions.yaml"):
        path.write_text(path.read_text().replace("city", "<b>x</b>"))
    quick = {"pretrained": tiny_encoder, "learning_rate": 0.02, "methods": "complete,simple,soft"}
    quick |= {"suite": suite, "out": str(tmp_path / "out"), "tagger_epochs": 1, "rho_sweep": []}
    # End to end in one kernel, since starting twelve takes longer than their work.
    given = "\n".join(["# Parameters", *(f"{name} = {value!r}" for name, value in quick.items())])
    whole = nbformat.read(find_notebooks()[0], 4)
    whole.cells = [nbformat.v4.new_code_cell(given, metadata={"tags": ["parameters"]})]
    on_a_suite = [path for path in find_notebooks() if path.name[:2] != "11"]  # it has own files
    for cell in (cell for path in on_a_suite for cell in nbformat.read(path, 4).cells):
        is_parameters = "parameters" in cell.metadata.get("tags", ())
        if is_parameters:  # those of the notebook before must not count
            whole.cells.append(nbformat.v4.new_code_cell('In[:] = [""] * len(In)'))
        if cell.cell_type == "code":
            whole.cells.append(
                nbformat.v4.new_code_cell(
                    f"{cell.source}\n{given}" if is_parameters else cell.source
                )
            )
    nbformat.write(whole, tmp_path / "00_all.ipynb")
    done = clf("run", "--suite", suite, "--out", tmp_path / "out", "--notebooks", tmp_path)
    assert done.returncode == 0, done.stderr
    results = load_results(tmp_path / "out" / "results.json")
    assert results["schemes"]["systems"][UNIFIED]["F1"] == 100
    assert not any(section["sample"] for section in results.values())
    assert "Skipped" in shown_in(tmp_path / "out" / "00_all.ipynb")
    assert "<code>fine:drug</code>" in shown_in(tmp_path / "out" / "00_all.ipynb")  # placements
    for path in find_notebooks(tmp_path / "out"):
        for cell in nbformat.read(path, 4).cells:
            for data in (output.get("data", {}) for output in cell.get("outputs", ())):
                assert "<b>x</b>" not in data.get("text/html", "") + data.get("text/markdown", "")
