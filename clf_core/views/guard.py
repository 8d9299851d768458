"""What only the browser can tell: that a key was typed in a list, or that a click came too soon."""

from importlib.resources import files

import anywidget


class Guard(anywidget.AnyWidget):
    """An unseen child of the box that it guards.

    After a click on one of the builder's steps, its buttons are dead until its `.clf-turn` changes.
    That is a plain widget, since an anywidget that was slow to load hears no more from the kernel.
    """

    _esm = (files(__package__) / "guard.js").read_text(encoding="utf-8")

    def __init__(self) -> None:
        super().__init__(layout={"display": "none"})
