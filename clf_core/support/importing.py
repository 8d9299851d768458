"""A researcher's own function or class, named as `module:name`."""

import inspect
import pkgutil
import sys
from pathlib import Path
from typing import Any

from clf_core.support.errors import ClfError
from clf_core.support.storage import file_sha256


def is_own(name: str) -> bool:
    return ":" in name


def imported(name: str) -> Any:
    """The module may lie in the current folder, where a console script does not look."""
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise ClfError(
            f"cannot import {name}: {error}. Put its module in {Path.cwd()}, or install it."
        ) from error


def source_hash(name: str) -> str:
    """Of its module, so that an edit there trains anew."""
    imported(name)
    return file_sha256(Path(inspect.getfile(sys.modules[name.partition(":")[0]])))
