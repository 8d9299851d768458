"""Small parts that the builder and its editor share."""

from collections.abc import Callable

import ipywidgets as widgets


def button(
    text: str, action: Callable[[], object], hint: str = "", style: str = ""
) -> widgets.Button:
    made = widgets.Button(description=text, tooltip=hint, button_style=style)
    made.on_click(lambda _: action())
    return made


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children).add_class("clf-row")


def show(widget: widgets.DOMWidget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


class Offer(widgets.HBox):
    """A button beside what it would do. It is filled again for each question, not made anew."""

    def __init__(self) -> None:
        self._action: Callable[[], object] = lambda: None
        self.button = button("", lambda: self._action())
        self.text = widgets.HTML()
        super().__init__([self.button, self.text])
        self.add_class("clf-offer")
        self.hide()

    def fill(self, caption: str, html: str, action: Callable[[], object]) -> None:
        self.button.description, self.text.value, self._action = caption, html, action
        show(self, True)

    def hide(self) -> None:
        show(self, False)
