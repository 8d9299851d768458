"""Finding a shipped corpus's files: in CLF_DATA first, else by a checked download."""

from pathlib import Path, PurePosixPath

from clf_core.suites.catalog import Download, catalog, is_sample
from clf_core.support.errors import ClfError
from clf_core.support.locations import DATA, cache_folder, corpora_folder
from clf_core.support.progress import say

_TIMEOUT_SECONDS = 30


class MissingCorpus(ClfError):
    """A corpus's file is not on this machine and cannot be fetched."""


def find_file(corpus: str, relative: str) -> Path:
    if is_sample(corpus):
        return DATA / "sample" / relative
    if corpus in catalog().bundled:
        return DATA / relative
    folder, on_disk = corpora_folder(), _outermost_file(relative)
    if folder and (folder / on_disk).exists():
        return folder / relative
    if download := catalog().downloads.get(relative):
        return fetch(download, relative)
    raise MissingCorpus(
        f"{corpus} needs {on_disk}, which CLF may not download. "
        f"Its makers offer it here: {catalog().corpora[corpus].source}. "
        f"{_where_to_put(on_disk)}, or leave the corpus out with the parameter corpora."
    )


def fetch(download: Download, relative: str) -> Path:
    import pooch  # slow to import, and most runs download nothing

    pooch.get_logger().setLevel("WARNING")
    target = cache_folder() / "corpora" / relative
    if not target.exists():
        say(f"Downloading {relative}")
    try:
        pooch.retrieve(
            download.url,
            f"sha256:{download.sha256}",
            fname=target.name,
            path=target.parent,
            downloader=pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS),
        )
    except (OSError, ValueError) as error:
        if isinstance(error, OSError):
            cause = error.strerror or type(error).__name__
        else:
            cause = "it arrived corrupt, with the wrong checksum"
        raise MissingCorpus(
            f"cannot download {relative} ({cause}). Try again, or fetch {download.url} yourself. "
            f"{_where_to_put(relative)}."
        ) from error
    return target


def _outermost_file(relative: str) -> str:
    """A path may go on inside a zip."""
    parts = PurePosixPath(relative).parts
    last = next((n for n, part in enumerate(parts) if part.endswith(".zip")), len(parts))
    return "/".join(parts[: last + 1])


def _where_to_put(relative: str) -> str:
    if folder := corpora_folder():
        return f"Put it at {folder / relative}"
    return f"Set CLF_DATA to a folder and put it at $CLF_DATA/{relative}"
