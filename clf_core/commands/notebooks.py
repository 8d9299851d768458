"""`clf notebooks`"""

from pathlib import Path
from typing import Annotated

import typer


def notebooks(
    folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path("notebooks"),
) -> None:
    """Copy the notebooks into a folder of your own."""
    from clf_core.experiments.notebook_runner import copy_notebooks

    copy_notebooks(folder)
