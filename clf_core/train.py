"""`python -m clf_core.train`: train and save the typer, on all processes that a launcher starts."""

import argparse
import sys

from clf_core.cli import run_parameters
from clf_core.course.run import Run
from clf_core.support.errors import ClfError
from clf_core.support.progress import say
from clf_core.toolkit.saving.folder import replaceable_files


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m clf_core.train",
        description="Train the unified typer and save it as models/typer in the run folder. "
        "Start it with torchrun to use several processes or machines.",
        epilog="Set a parameter with -p NAME VALUE, as for `clf run`.",
    )
    parser.add_argument("--suite", help="sample, open, wide, paper or a YAML file")
    parser.add_argument("--out", help="the run folder (default: runs/SUITE)")
    given, words = parser.parse_known_args()
    try:
        train(Run(**run_parameters(words, given.suite, given.out)))
    except ClfError as error:
        sys.exit(f"clf: {error}")


def train(run: Run) -> None:
    from clf_core.fast.devices import resolve_device
    from clf_core.fast.processes import launched

    folder = run.folder / "models" / "typer"
    replaceable_files(folder)  # refuses now, and not after the training
    processes = launched(resolve_device(run.settings.device))
    typer = run.models.typer()
    if processes.is_first:
        typer.save(folder)
        say(f"Saved {folder}.")


if __name__ == "__main__":
    main()
