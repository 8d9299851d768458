"""Finding a shipped corpus's files: in CLF_DATA first, else by a checked download."""

import re
import zipfile
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from clf_core.data.suites.catalog import Download, ZipDownload, catalog, is_sample
from clf_core.support.errors import ClfError
from clf_core.support.locations import DATA, cache_folder, corpora_folder
from clf_core.support.progress import say
from clf_core.support.storage import replacing

_TIMEOUT_SECONDS = 30


class MissingCorpus(ClfError):
    """A corpus's file is not on this machine and cannot be fetched."""


def find_file(corpus: str, relative: str) -> Path:
    if is_sample(corpus):
        return DATA / "sample" / relative
    if corpus in catalog().bundled:
        return DATA / relative
    # A path may go on inside a zip.
    folder, on_disk = corpora_folder(), re.sub(r"\.zip/.*", ".zip", relative)
    if folder and (folder / on_disk).exists():
        return folder / relative
    download = catalog().downloads.get(on_disk)
    if isinstance(download, ZipDownload):
        return fetch_zip(download, on_disk) / PurePosixPath(relative).relative_to(on_disk)
    if download:
        return fetch(download, relative)
    raise MissingCorpus(
        f"{corpus} needs {on_disk}, which CLF may not download. "
        f"Its makers offer it here: {catalog().corpora[corpus].source}. "
        f"{_where_to_put(on_disk)}, or leave the corpus out with the parameter corpora."
    )


def fetch(download: Download, relative: str) -> Path:
    name = relative if download.url.endswith(".gz") else relative.removesuffix(".gz")
    target = cache_folder() / "corpora" / name
    if not target.exists():
        say(f"Downloading {relative}")
    _retrieve(download, target, relative, by_hand=f"fetch {download.url} yourself")
    return target


def fetch_zip(download: ZipDownload, relative: str) -> Path:
    """The members are kept too, so that a download that broke off goes on from there."""
    target = cache_folder() / "corpora" / relative
    if not target.exists():
        say(f"Downloading {relative} ({len(download.members)} files)")
    by_hand = f"zip the files that {DATA / 'downloads.yaml'} lists for it"
    files = {name: target.with_suffix(".members") / name for name in download.members}
    for name, sha256 in download.members.items():
        member = Download(url=download.url_base + quote(name), sha256=sha256)
        _retrieve(member, files[name], relative, by_hand)
    # Packed anew each time, so that it holds just what was checked.
    with replacing(target) as draft, zipfile.ZipFile(draft, "w") as archive:
        for name, file in files.items():
            archive.writestr(name, file.read_bytes())
    return target


def _retrieve(download: Download, target: Path, relative: str, by_hand: str) -> None:
    import pooch  # slow to import, and most runs download nothing

    pooch.get_logger().setLevel("WARNING")
    try:
        pooch.retrieve(
            download.url,
            f"sha256:{download.sha256}",
            fname=target.name,
            path=target.parent,
            downloader=pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS),
        )
    except (OSError, ValueError) as error:
        cause = "it arrived corrupt, with the wrong checksum"
        if isinstance(error, OSError):
            cause = error.strerror or type(error).__name__
        raise MissingCorpus(
            f"cannot download {relative} ({cause}). Try again, or {by_hand}. "
            f"{_where_to_put(relative)}."
        ) from error


def _where_to_put(relative: str) -> str:
    if folder := corpora_folder():
        return f"Put it at {folder / relative}"
    return f"Set CLF_DATA to a folder and put it at $CLF_DATA/{relative}"
