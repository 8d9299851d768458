"""An environment for Flair, which needs an older transformers than ours."""

import site
import subprocess
import sys
import venv
from importlib.metadata import version
from pathlib import Path

from clf_core.support.cache import cached_folder
from clf_core.support.errors import ClfError
from clf_core.support.storage import fingerprint

REQUIREMENTS = ("flair==0.15.1", "transformers<5")


def flair_python() -> Path:
    """Made once, in the cache. It sees our packages behind its own, so both sides share a torch."""
    torch = f"torch=={version('torch')}"

    def build(folder: Path) -> None:
        venv.create(folder, symlinks=True)
        [packages] = folder.glob("lib/*/site-packages")
        (packages / "shared.pth").write_text("\n".join(site.getsitepackages()), encoding="utf-8")
        pip = [str(folder / "bin" / "python"), "-m", "pip", "install", "--quiet"]
        done = subprocess.run([*pip, torch, *REQUIREMENTS], capture_output=True, text=True)
        if done.returncode:
            raise ClfError(
                "pip could not install Flair. Check that it reaches a package index, then run "
                f"again. It said: {done.stderr.strip()[-300:]}"
            )

    key = fingerprint(REQUIREMENTS, torch, sys.prefix, sys.version)
    return cached_folder("peers", key, build) / "bin" / "python"
