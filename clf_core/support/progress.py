"""Notes and progress bars. Both go to standard error, which leaves standard output to results."""

import os
import sys
from typing import Any

from tqdm import tqdm

# Set by `clf run` for its kernels, whose user watches the terminal and not the notebook.
UNATTENDED = "CLF_UNATTENDED"


def unattended() -> bool:
    return bool(os.environ.get(UNATTENDED))


def say(note: str) -> None:
    tqdm.write(note, file=sys.__stderr__ if unattended() else sys.stderr)


def progress_bar(
    description: str, *, unit: str, total: int | None = None, hidden: bool = False
) -> Any:
    """A bar on a terminal or in a live notebook, and nothing in a log or a pipe."""
    options: dict[str, Any] = {"desc": description, "unit": unit, "total": total, "leave": False}
    if unattended():
        return tqdm(file=sys.__stderr__, disable=hidden or None, **options)
    from tqdm.auto import tqdm as adaptive_tqdm

    return adaptive_tqdm(disable=hidden or None, delay=0.5, **options)
