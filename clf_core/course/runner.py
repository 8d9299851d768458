"""Executing the notebooks in order with papermill, and handing out copies of them."""

import logging
import os
import re
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.manager import AsyncKernelManager as Kernel
from jupyter_core.utils import run_sync

from clf_core.course.report import FILES, write_report
from clf_core.course.run import Run, save_results
from clf_core.method.hierarchy.candidates import covered_nodes
from clf_core.support.errors import ClfError
from clf_core.support.importing import imported, is_own
from clf_core.support.locations import NOTEBOOKS
from clf_core.support.outputs import refuse_inputs, start_record, write_output
from clf_core.support.progress import UNATTENDED, say
from clf_core.support.storage import write_text
from clf_core.toolkit.saving.folder import replaceable_files

_WIDGET = "application/vnd.jupyter.widget-view+json"
_WIDGET_NOTE = "An interactive widget appears here when you run this cell in JupyterLab."
_FOLDED_ANSWER = re.compile(r"(?s)<details>.*?</details>(<br>)?\n*")
_INDEPENDENT = ("08", "11")  # they share no model or file with the others, so they run beside them
# Run between two notebooks. Open widgets would keep the first one's models in memory.
_FORGET = "import ipywidgets; ipywidgets.Widget.close_all(); get_ipython().reset()"
_SECONDS_TO_ANSWER = 300  # for a kernel that is starting, or is being emptied
# What a dead kernel raises, or a file that is no notebook.
_CANNOT_RUN = (RuntimeError, ValueError, KeyError, AttributeError, nbformat.ValidationError)
_OUTPUTS = ("results.json", "uncovered_sample.jsonl", "to_label.json", *FILES)
_MODELS = (
    *(f"models/{name}" for name in ("typer", "tagger", "study", "taught", "from_lists")),
    *(f"your_own_corpus/models/{name}" for name in ("typer", "tagger", "taught")),
)


def find_notebooks(folder: Path | None = None, only: Sequence[str] = ()) -> list[Path]:
    """The numbered notebooks, in order. `only` holds their numbers or names."""
    found = sorted((folder or NOTEBOOKS).glob("[0-9]*.ipynb"))
    if not found:
        raise ClfError(f"{folder} has no numbered notebook. `clf notebooks` copies them there.")
    wanted = [name.strip().zfill(2) for name in only]
    for name in wanted:
        if not any(path.name.startswith(name) for path in found):
            raise ClfError(f"no notebook {name}; there are {', '.join(p.stem for p in found)}")
    return [path for path in found if not wanted or path.name.startswith(tuple(wanted))]


def run_notebooks(
    parameters: Mapping[str, Any], only: Sequence[str] = (), source: Path | None = None
) -> Path:
    """Execute the notebooks into the run folder, and return it."""
    notebooks = find_notebooks(source, only)
    run = Run(**parameters)
    folder = run.folder
    if folder == notebooks[0].parent.resolve():
        raise ClfError(f"the run would overwrite the notebooks in {folder}. Choose another --out.")
    for model in _MODELS:
        replaceable_files(folder / model)
    _check(run)
    for name in (
        *_OUTPUTS,
        *(path.stem + end for path in notebooks for end in (".ipynb", ".html")),
    ):
        refuse_inputs(folder / name, run.inputs)
    start_record(folder)
    validated = run.settings.model_dump(mode="json", exclude_unset=True)
    os.environ[UNATTENDED] = "1"
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # this environment's python3, not the user's own
    logging.getLogger("papermill").setLevel(logging.CRITICAL)
    if not only:
        save_results(folder / "results.json", {})
    execute = partial(_execute, folder=folder, parameters=validated)
    aside = [] if only or source else find_notebooks(only=_INDEPENDENT)
    with ThreadPoolExecutor(1) as pool, _shared_kernel() as first, _shared_kernel() as second:
        if spec := second.kernel_spec:
            spec.env["TQDM_DISABLE"] = "1"  # its progress bars would garble the first's
        beside = {notebook: pool.submit(execute, notebook, second) for notebook in aside}
        kernel = None if source else first  # a user's copies may change what the modules hold
        try:
            for notebook in sorted(notebooks, key=lambda notebook: notebook in beside):
                say(f"{notebook.stem} ...")
                running = beside.get(notebook)
                took = running.result() if running else execute(notebook, kernel)
                say(f"{notebook.stem} took {took:.0f} s")
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    write_report(run, [folder / notebook.name for notebook in notebooks])
    say(f"The executed notebooks, results and models are in {folder}. Start at index.html.")
    return folder


def copy_notebooks(folder: Path, *, answers: bool = True) -> None:
    """With the assignments. It never overwrites, since a copy may hold the user's work."""
    assignments = (path for path in NOTEBOOKS.glob("assignments/*.*") if path.is_file())
    for source in (*find_notebooks(), *sorted(assignments)):
        if (target := folder / source.relative_to(NOTEBOOKS)).exists():
            say(f"{target} is there already, and is left as it is.")
        elif answers or source.suffix != ".ipynb":
            write_text(target, source.read_text(encoding="utf-8"))
        else:
            write_text(target, _without_answers(source))
    say(f"Open them with: jupyter lab {folder}")


def _without_answers(path: Path) -> str:
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _FOLDED_ANSWER.sub("", cell.source).strip()
    notebook.cells = [cell for cell in notebook.cells if cell.source]
    return f"{nbformat.writes(notebook)}\n"


def _check(run: Run) -> None:
    """Meet bad files and decisions here, before any notebook starts."""
    from clf_core.data.formats.reading import summarise_notes

    for own in filter(is_own, (run.settings.loss, run.settings.encoder)):
        imported(own)
    for corpus in run.suite.corpora.values():
        if not corpus.published:  # the oddities of the catalog's corpora are in notebook 01
            for line in summarise_notes(corpus.notes):
                say(f"{corpus.name}: {line}")
            for what, count in corpus.dropped.items():
                say(f"{corpus.name}: dropped {count} {what}")
        for covers in corpus.covers:
            covered_nodes(run.hierarchy, corpus.name, covers)
    say(f"{run.suite.name}: {len(run.hierarchy.labels)} labels on {len(run.hierarchy)} nodes")


@contextmanager
def _shared_kernel() -> Iterator[Kernel]:
    """For several notebooks in turn: on the sample, loading the libraries takes half their time."""
    kernel = Kernel(kernel_name="python3")
    try:
        yield kernel
    finally:
        if kernel.has_kernel:
            run_sync(kernel.shutdown_kernel)()


def _execute(
    notebook: Path, kernel: Kernel | None, folder: Path, parameters: dict[str, Any]
) -> float:
    """Returns the seconds that it took. Without a `kernel`, the notebook gets a new one."""
    import papermill

    started = time.monotonic()
    if kernel and kernel.has_kernel:
        client = kernel.blocking_client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        client.execute(_FORGET, silent=True, reply=True, timeout=_SECONDS_TO_ANSWER)
        client.stop_channels()
    with tempfile.TemporaryDirectory() as scratch:
        executed = Path(scratch) / notebook.name
        try:
            papermill.execute_notebook(
                notebook,
                executed,
                parameters,
                kernel_name="python3",
                progress_bar=False,
                request_save_on_cell_execute=False,
                store_widget_state=False,
                km=kernel,
                start_timeout=_SECONDS_TO_ANSWER,
                # Lets the kernel's progress bars reach the terminal.
                extra_arguments=["--IPKernelApp.capture_fd_output=False", "--log-level=CRITICAL"],
            )
        except papermill.PapermillExecutionError as error:
            cause = " ".join(error.evalue.split())
            raise ClfError(f"{notebook.name} failed with {error.ename}: {cause}") from error
        except _CANNOT_RUN as error:
            raise ClfError(f"{notebook.name} could not be run: {error}") from error
        finally:
            if executed.exists():
                write_output(folder / notebook.name, _without_widget_stubs(executed))
    return time.monotonic() - started


def _without_widget_stubs(path: Path) -> str:
    """A widget lives only as long as its kernel; what is stored of it would show as an error."""
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if _WIDGET in output.get("data", ()):
                still = output.data.get("text/html")  # what it offers for a static preview
                output.data = (
                    {"text/html": f"{still}<p><i>{_WIDGET_NOTE}</i></p>"}
                    if still
                    else {"text/markdown": f"*{_WIDGET_NOTE}*"}
                )
    return str(nbformat.writes(notebook)) + "\n"
