"""Notes and progress bars. Both go to standard error, which leaves standard output to results."""

import io
import os
import sys
import time
from typing import Any

from tqdm import tqdm

# Set by `clf run` for its kernels, whose user watches the terminal and not the notebook.
UNATTENDED = "CLF_UNATTENDED"
_DELAY = 0.5  # seconds; quicker work shows no bar


def unattended() -> bool:
    return bool(os.environ.get(UNATTENDED))


def say(note: str) -> None:
    tqdm.write(note, file=sys.__stderr__ if unattended() else sys.stderr)


def progress_bar(
    description: str, *, unit: str, total: int | None = None, hidden: bool = False
) -> Any:
    """A bar on a terminal or in a live notebook, and nothing in a log or a pipe."""
    options: dict[str, Any] = {"desc": description, "unit": unit, "total": total, "leave": False}
    hidden = hidden or bool(os.environ.get("TQDM_DISABLE"))  # which `disable` would override
    if unattended():
        return tqdm(file=sys.__stderr__, disable=hidden or None, **options)
    if _in_a_kernel():
        return _NotebookBar(disable=hidden, **options)
    return tqdm(disable=hidden or None, delay=_DELAY, **options)


def _in_a_kernel() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


class _NotebookBar(tqdm):
    """A line of text, emptied at the end. A closed widget would be saved as an error."""

    def __init__(self, **options: Any) -> None:
        self._output: Any = None
        self._due = time.monotonic() + _DELAY
        super().__init__(file=io.StringIO(), ascii=False, ncols=100, mininterval=0.25, **options)

    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        from IPython.display import display

        line = str(self) if msg is None else msg
        if self._output:
            self._output.update({"text/plain": line} if line else {}, raw=True)
        elif line and time.monotonic() >= self._due:
            self._output = display({"text/plain": line}, raw=True, display_id=True)
