"""Where a notebook has written its files."""

from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from IPython.display import HTML

from clf_core.support.progress import unattended
from clf_core.views.theme import plain


def file_list(folder: Path, names: Iterable[str]) -> HTML:
    """Each file's path and size, with a link where JupyterLab can reach it from the notebook."""
    here = folder if unattended() else Path.cwd()  # `clf run` leaves the notebook in that folder
    items = []
    for path in (folder / name for name in names):
        shown = f"<code>{plain(path.name if unattended() else path)}</code>"
        if path.is_relative_to(here):
            shown += f' <a href="{quote(path.relative_to(here).as_posix())}">open</a>'
        items.append(f"<li>{shown} ({path.stat().st_size / 1000:,.0f} KB)</li>")
    return HTML(f"<ul>{''.join(items)}</ul>")
