"""Small parts that the builder and its editor share."""

from collections.abc import Callable

import ipywidgets as widgets

Action = Callable[[], object]
Attempt = Callable[[Action], None]


def button(text: str, action: Action, hint: str = "", style: str = "") -> widgets.Button:
    made = widgets.Button(description=text, tooltip=hint, button_style=style)
    made.on_click(lambda _: action())
    return made


def step(
    attempt: Attempt, text: str, action: Action, hint: str = "", style: str = ""
) -> widgets.Button:
    """A button that may change the decisions, and that the `Guard` knows by its class."""
    return button(text, lambda: attempt(action), hint, style).add_class("clf-step")


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children).add_class("clf-row")


def show(widget: widgets.DOMWidget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


class Offer(widgets.HBox):
    """A button beside what it would do. It is filled again for each question, not made anew.

    Given `attempt`, the button is a `step`.
    """

    def __init__(self, attempt: Attempt | None = None) -> None:
        self._action: Action = lambda: None
        self.button = step(attempt, "", self._act) if attempt else button("", self._act)
        self.text = widgets.HTML()
        super().__init__([self.button, self.text])
        self.add_class("clf-offer")
        self.hide()

    def fill(self, caption: str, html: str, action: Action) -> "Offer":
        self.button.description, self.text.value, self._action = caption, html, action
        show(self, True)
        return self

    def hide(self) -> None:
        show(self, False)

    def _act(self) -> None:
        self._action()
