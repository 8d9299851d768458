"""What only the notebooks need: a run, the studies of both papers, and their figures and widgets.

`__init__.pyi` lists what the notebooks import, from here and from the layers below. Each name is
loaded on first use.
"""

import ast
from importlib import import_module
from pathlib import Path

# lazy_loader reads such a stub too, but takes no name from outside the package.
_MODULE_OF = {
    alias.name: "." * statement.level + str(statement.module)
    for statement in ast.parse(Path(__file__).with_suffix(".pyi").read_bytes()).body
    if isinstance(statement, ast.ImportFrom)
    for alias in statement.names
}
__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULE_OF[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
