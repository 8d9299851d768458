"""A researcher's own function or class, named as `module:name`."""

import importlib
import inspect
import pkgutil
import sys
from pathlib import Path

from clf_core.support.errors import ClfError
from clf_core.support.keys import Keyed
from clf_core.support.storage import file_sha256

_VERSIONS: dict[str, tuple[str, int]] = {}  # each module's hash and time, when it was last run


def is_own(name: str) -> bool:
    return ":" in name


def imported(name: str) -> Keyed:
    """As its file now has it, although a running kernel may have imported an earlier version.

    The module may lie in the current folder, where a console script does not look.
    """
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    module_name = name.partition(":")[0]
    try:
        was_imported, module = module_name in sys.modules, importlib.import_module(module_name)
        file = Path(inspect.getfile(module))
        version = file_sha256(file), file.stat().st_mtime_ns
        if was_imported and _VERSIONS.get(module_name) != version:
            importlib.reload(module)
        _VERSIONS[module_name] = version
        return Keyed(pkgutil.resolve_name(name), (name, version[0]))  # so an edit trains anew
    except (ImportError, AttributeError, ValueError) as error:
        raise ClfError(
            f"cannot import {name}: {error}. Put its module in {Path.cwd()}, or install it."
        ) from error
