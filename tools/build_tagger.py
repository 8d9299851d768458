"""Rebuild the shipped taggers and their hierarchy: `python -m tools.build_tagger`.

Each step keeps its result in runs/tagger, and a training its checkpoint in the cache, so the
command goes on where it was stopped. Delete that folder to start anew. Then commit the weights,
and measure them for their card with `python -m benchmarks card --since HEAD`.
"""

import multiprocessing
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import torch
import typer

from clf_core import ClfError, load_model
from clf_core.data.suites.suite import load_suite
from clf_core.method.model.model import Model
from clf_core.support.locations import FAST_TAGGER, MINILM, SHIPPED_TAGGER
from clf_core.toolkit.saving.folder import MANIFEST, save_model
from clf_core.toolkit.training.calibration import calibrate
from tools.tagger.distilling import save_beliefs, with_beliefs
from tools.tagger.training import TEACHER, train_fast, train_full, train_teacher
from tools.tagger.training_data import SENTENCES, UNCOVERED_WEIGHT, TrainingData

WORK, PASSES = Path("runs/tagger"), 6
_DEV_SENTENCES = 300


def build(
    teacher: Annotated[str, typer.Option(help="Its encoder's name or folder.")] = TEACHER,
    jobs: Annotated[int, typer.Option(help="Steps at once, for a large GPU.")] = 1,
) -> None:
    torch.set_float32_matmul_precision("high")
    data = TrainingData(load_suite("wide"))
    passes = [WORK / f"pass_{seed}.npz" for seed in range(PASSES)]
    run_steps([partial(_kept, "teacher", partial(train_teacher, data, teacher))], jobs)
    run_steps([partial(_label, data, seed, path) for seed, path in enumerate(passes)], jobs)
    students = ("full", train_full, SHIPPED_TAGGER), ("fast", train_fast, FAST_TAGGER)
    run_steps(
        [partial(ship, data, n, partial(train, data, passes), to) for n, train, to in students],
        jobs,
    )


def run_steps(steps: Sequence[Callable[[], object]], jobs: int) -> None:
    """Each in a process of its own, which shares the data and gives its memory back."""
    for first in range(0, len(steps), jobs):
        fork = multiprocessing.get_context("fork")
        processes = [fork.Process(target=step) for step in steps[first : first + jobs]]
        for process in processes:
            process.start()
        for process in processes:
            process.join()
        if any(process.exitcode for process in processes):
            raise ClfError("a step failed, as told above. Run the command again to resume.")


def _kept(name: str, train: Callable[[], Model]) -> Model:
    if not (WORK / name / MANIFEST).exists():
        save_model(train(), WORK / name)
    return load_model(WORK / name)


def _label(data: TrainingData, seed: int, path: Path) -> None:
    if not path.exists():
        teacher = load_model(WORK / "teacher")
        examples = data.examples(teacher.encoder, [*data.one_pass(seed), data.raw_text(seed)])
        save_beliefs(with_beliefs(teacher, examples), path)


def ship(data: TrainingData, name: str, train: Callable[[], Model], folder: Path) -> None:
    """Round the weights first, so that it is the shipped ones that are calibrated."""
    save_model(_kept(name, train), rounded := WORK / f"{name}_rounded", encoder_name=MINILM)
    model = load_model(rounded)
    dev = [data.held_out(corpus, "dev", _DEV_SENTENCES) for corpus in data.suite.corpora]
    calibrate(model, data.candidates, dev)
    model.about = {"uncovered_weight": UNCOVERED_WEIGHT, "training_sentences": SENTENCES}
    save_model(model, rounded, encoder_name=MINILM)
    shutil.copytree(rounded, folder, dirs_exist_ok=True)


if __name__ == "__main__":
    typer.run(build)
