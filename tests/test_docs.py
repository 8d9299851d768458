import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pandas as pd
import pytest

from benchmarks.__main__ import PUBLISHED
from benchmarks._store import rows_of
from benchmarks._tables import with_tables
from clf_core import load_model

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("data/*/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_page_imports_what_exists_and_links_to_what_exists(page):
    text = page.read_text(encoding="utf-8")
    for line in re.findall(r"^from clf_core\S* import .+", text, re.MULTILINE):
        exec(line, {})
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_pages_tables_are_those_of_the_stored_figures(page):
    assert page.read_text(encoding="utf-8") == with_tables(page)


@pytest.mark.parametrize("name", PUBLISHED)
def test_every_case_of_a_published_benchmark_has_its_figures(name):
    assert [row["case"] for row in rows_of(name)] == import_module(f"benchmarks.{name}").CASES


def snippets(page):
    return re.findall(r"(?s)```py(?:thon)?\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"))


@pytest.mark.slow
def test_the_snippets_run(tmp_path, tiny_encoder):
    """In one program, on a tiny encoder, with the files that they name."""
    module, *own = snippets("docs/architecture.md")
    (tmp_path / "mine.py").write_text(module)
    recipes = (ROOT / "data/examples/recipes.jsonl").read_text(encoding="utf-8").splitlines(True)
    for name in ("export.json", "test.json", "mail.jsonl", "notes.jsonl"):
        (tmp_path / name).write_text("".join(recipes[:20]), encoding="utf-8")
    for name in ("food.yaml", "my_suite.yaml"):
        (tmp_path / name).write_text("corpora: {food: {path: export.json}}")
    (tmp_path / "notes.yaml").write_text("corpora: {notes: {path: notes.jsonl, partial: true}}")
    given = f"""
import functools, pandas as pd, spacy, torch, clf_core
quick = dict(pretrained={tiny_encoder!r}, epochs=1, hidden_size=8, resamples=20)
clf_core.Run = functools.partial(clf_core.Run, **quick)
clf_core.train_model = functools.partial(clf_core.train_model, start="none", **quick)
text = "Ada went to Oslo."
texts, frame = [text], pd.DataFrame(dict(text=[text]))
emissions, lengths, weights = torch.zeros(1, 2, 9), torch.tensor([2]), torch.ones(1, 2, 9)
"""
    pages = "api", "formats", "hierarchy", "suggestions", "predicting", "tagging"
    pages += ("incomplete-annotations",)
    others = [each for page in pages for each in snippets(f"docs/{page}.md")]
    program = "\n".join([given, *own, *others, *snippets("README.md")])
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert "unified, mine:squared_error, mine:Letters" in done.stdout
    assert "3 10 Toronto location/city" in done.stdout


@pytest.mark.slow
def test_two_dask_workers_answer_as_one_process(tmp_path):
    lines = (ROOT / "data/examples/new_recipes.txt").read_text(encoding="utf-8").splitlines()
    texts = [*lines[:20], None, "Ada Moss flew to Oslo on Monday."]
    (tmp_path / "texts").mkdir()
    for part in range(3):
        frame = pd.DataFrame({"id": range(len(texts)), "text": texts})[part::3]
        frame.to_parquet(tmp_path / "texts" / f"{part}.parquet", index=False)
    [recipe] = snippets("docs/performance.md")
    (tmp_path / "recipe.py").write_text(recipe)
    done = subprocess.run([sys.executable, "recipe.py"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr[-2000:]
    tagged = pd.read_parquet(tmp_path / "tagged").sort_values("id")["spans"].map(json.loads)
    alone = [record["spans"] for record in load_model().tag_all(text or "" for text in texts)]
    assert len(alone[-1]) == 3
    for own, wanted in zip(tagged, alone, strict=True):
        assert own == [span | {"score": pytest.approx(span["score"], abs=0.02)} for span in wanted]
