"""Notes and progress bars. Both go to standard error, which leaves standard output to results."""

import os
import sys
from typing import Any

from tqdm import tqdm
from tqdm.auto import tqdm as adaptive_tqdm

# Set by `clf run` for its kernels: nobody is watching, and a widget would be stored as a stub.
UNATTENDED = "CLF_UNATTENDED"


def unattended() -> bool:
    return bool(os.environ.get(UNATTENDED))


def say(note: str) -> None:
    tqdm.write(note, file=sys.stderr)


def progress_bar(description: str, *, unit: str, total: int | None = None) -> Any:
    """A bar on a terminal or in a live notebook, and nothing in a log or a pipe."""
    if unattended():
        return tqdm(disable=True)
    return adaptive_tqdm(desc=description, unit=unit, total=total, leave=False, disable=None)
