"""How fast the paper suite's hierarchy is rebuilt, answered about and clicked on.

It needs no corpus: the labels and decisions are shipped. Clicks are timed in Chromium, those
of `errors.html` on 50,000 made-up mentions with the whole matrix unfolded.
"""

import json
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Page, sync_playwright

from clf_core.course.builder.builder import Builder
from clf_core.course.builder.widget import BuilderWidget
from clf_core.course.explorer.widget import Explorer
from clf_core.course.usage import Usage
from clf_core.data.decisions.decision import Decision, load_decisions
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.data.suites.catalog import catalog, shipped_spec
from clf_core.method.hierarchy.merging import merge
from clf_core.method.hierarchy.tree import Hierarchy, Label
from clf_core.support.errors import ClfError
from clf_core.support.locations import DATA
from clf_core.toolkit.evaluating.confusion import FRONTEND, Heading, Said, Sheet, confusion_data

REPEATS = 9

# A task queued from an animation frame runs once that frame has been painted.
_TIMED = """async ([selector, number, value]) => {
    const all = document.querySelectorAll(selector), target = all[number % all.length];
    const start = performance.now();
    if (value) target.value = value;
    target.dispatchEvent(new Event(value ? "input" : "click", { bubbles: true }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const seconds = (performance.now() - start) / 1000;
    if (target.matches("[data-node]:not(.chosen)")) throw new Error("the click did nothing");
    return seconds;
}"""


def paper_labels() -> list[Label]:
    return [
        Label(corpus, name, spec.definition, spec.node)
        for corpus in catalog().suites["paper"].corpora
        for name, spec in shipped_spec(corpus).labels.items()
    ]


def measure() -> list[dict[str, Any]]:
    """Medians. A click and a change of view are those of the slowest of the three tree views."""
    labels, file = paper_labels(), DATA / "decisions" / "real.yaml"

    def rebuild() -> Hierarchy:
        return merge(labels, RecordedExpert(load_decisions(file)))

    hierarchy = rebuild()
    make = partial(Explorer, hierarchy, Usage({}))  # all that the kernel does, but for counting
    with tempfile.TemporaryDirectory() as folder:
        seconds = {
            "hierarchy_rebuild": statistics.median(_timed(rebuild) for _ in range(REPEATS)),
            "explorer_make": statistics.median(_timed(make) for _ in range(REPEATS)),
            "builder_answer": _builder_answer(labels, load_decisions(file), Path(folder)),
            **_in_the_browser(hierarchy, Path(folder)),
        }
    size = {"nodes": len(hierarchy), "labels": len(labels)}
    return [{"name": name, "seconds": round(value, 4), **size} for name, value in seconds.items()]


def _builder_answer(labels: list[Label], recorded: list[Decision], folder: Path) -> float:
    """Replaying, saving and redrawing in the kernel, for the last label and so at its slowest."""
    builder = Builder(labels, folder / "decisions.yaml", recorded=recorded)
    builder.run_to_end()
    builder.withdraw(labels[-1].key)
    widget = BuilderWidget(builder, Usage({}))

    def answer() -> None:
        builder.accept_recorded()
        widget.refresh()

    return statistics.median(_timed(answer) for _ in range(REPEATS))


def _in_the_browser(hierarchy: Hierarchy, folder: Path) -> dict[str, float]:
    """The exported page runs the widget's own code, and neither asks a kernel on a click."""
    if (chromium := shutil.which("chromium") or shutil.which("chromium-browser")) is None:
        raise ClfError("the explorer's benchmark needs chromium on the PATH")
    Explorer(hierarchy).save_html(folder / "hierarchy.html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 1100}, offline=True)
        page.goto((folder / "hierarchy.html").as_uri())
        clicks, switches, keys = [], [], [*hierarchy.labels][::25]
        for view in ("sunburst", "node-link", "icicle"):
            switches.append(_median_switch(page, view))
            clicks.append(_median_click(page))
        labels = [page.evaluate(_TIMED, ["[aria-label=Label]", 0, key]) for key in keys]
        searches = [page.evaluate(_TIMED, ["[aria-label=Search]", 0, x]) for x in "aeiou"]
        (folder / "errors.html").write_text(_errors_page(hierarchy), encoding="utf-8")
        page.goto((folder / "errors.html").as_uri())
        page.get_by_role("button", name="Unfold all", exact=True).click()
        cells = [page.evaluate(_TIMED, [".matrix td button", n, ""]) for n in range(REPEATS)]
        folds = [page.evaluate(_TIMED, ["tbody .fold", 0, ""]) for _ in range(REPEATS)]
        browser.close()
    return {
        "explorer_click": max(clicks),
        "explorer_change_view": max(switches),
        "explorer_choose_label": statistics.median(labels),
        "explorer_search": statistics.median(searches),
        "errors_click": statistics.median(cells),
        "errors_fold": statistics.median(folds),
    }


def _errors_page(tree: Hierarchy) -> str:
    size, draw = 50_000, np.random.default_rng(0)
    gold = draw.integers(len(tree), size=size)
    near = (gold + draw.integers(1, 12, size=(3, size))) % len(tree)
    answers = np.vstack([np.where(draw.random(size) < 0.8, gold, near[0]), near[1:]])
    said = Said(
        answers=answers.tolist(),
        permille=draw.integers(1000, size=(3, size)).tolist(),
        kinds=(1 * (answers[0] != gold)).tolist(),
        suspects=[],
    )
    sheet = Sheet(
        corpus="a",
        split="",
        gold=gold.tolist(),
        allowed=[(n, [n]) for n in range(len(tree))],
        systems=[said],
        texts=[f"{n:05} and some words" for n in range(size)],
        places=[(n, 0, 5) for n in range(size)],
        remarks=[],
    )
    headings = [Heading(tree.path(node).split("/")) for node in tree.nodes]
    state: dict[str, Any] = {"corpus": "a", "split": "", "system": "one", "versus": ""}
    state["data"] = confusion_data([sheet], headings, ["one"], ["wrong"], "")
    return FRONTEND.page("", state)


def _median_switch(page: Page, view: str) -> float:
    times = [page.evaluate(_TIMED, ["[aria-label=View]", 0, x]) for x in ("sankey", view) * REPEATS]
    return float(statistics.median(times[1::2]))


def _median_click(page: Page) -> float:
    times = [page.evaluate(_TIMED, ["[data-node]", 17 * n, ""]) for n in range(REPEATS)]
    return float(statistics.median(times))


def _timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


if __name__ == "__main__":
    print(json.dumps(measure(), indent=1))
