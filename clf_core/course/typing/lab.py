"""Type a sentence, mark a mention, and see each model's answer."""

import re

import ipywidgets as widgets

from clf_core.course.theme import RED, plain
from clf_core.course.typing.models import TypingModels
from clf_core.course.widgets import Guard
from clf_core.support.errors import ClfError

_CONTEXT = 20  # characters on either side, to tell equal names apart


def occurrences(text: str, mention: str) -> list[tuple[int, int]]:
    """Where it stands as a whole word, or else where it stands at all."""
    wanted = re.escape(mention.strip())
    for pattern in (rf"(?<!\w){wanted}(?!\w)", wanted) if wanted else ():
        if found := [match.span() for match in re.finditer(pattern, text)]:
            return found
    raise ClfError(f"the mention {mention!r} is not in the text. Copy it exactly.")


def typing_lab(models: TypingModels, text: str, mention: str) -> widgets.Widget:
    wide = {"layout": {"width": "95%"}, "continuous_update": False}
    sentence = widgets.Text(text, description="sentence", **wide)
    marked = widgets.Text(mention, description="mention", **wide)
    which = widgets.Dropdown(description="which one", layout={"width": "auto"})
    ask = widgets.Button(description="Ask the models", button_style="primary")
    notice = widgets.Label()
    result = widgets.HTML().add_class("jp-RenderedHTMLCommon").add_class("mathjax_ignore")

    def answer(_event: object = None) -> None:
        if which.value is None:
            return
        whole, (start, end) = sentence.value, which.value
        try:
            table = models.ask(whole, (start, end)).to_html(float_format="{:.2f}".format, border=0)
        except ClfError as error:
            table = _complaint(error)
        before, name, after = map(plain, (whole[:start], whole[start:end], whole[end:]))
        result.value = f"<p>{before}<mark>{name}</mark>{after}</p>{table}"

    def look(chosen: int = 0) -> None:
        whole, which.options = sentence.value, []
        try:
            spans = occurrences(whole, marked.value)
        except ClfError as error:
            spans, result.value = [], _complaint(error)
        which.layout.display = None if len(spans) > 1 else "none"
        which.options = [(_in_context(whole, n, *span), span) for n, span in enumerate(spans, 1)]
        which.value = spans[chosen if chosen < len(spans) else 0] if spans else None
        lost = f"The sentence no longer has number {chosen + 1}, so this is the first."
        notice.value = lost * (0 < len(spans) <= chosen)

    ask.on_click(answer)
    which.observe(answer, "value")
    sentence.observe(lambda _: look(which.index or 0), "value")
    marked.observe(lambda _: look(), "value")
    look()
    return widgets.VBox([sentence, marked, widgets.HBox([ask, which, notice, Guard()]), result])


def _in_context(text: str, number: int, start: int, end: int) -> str:
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    return f"{number}: {before}[{text[start:end]}]{after}"


def _complaint(error: ClfError) -> str:
    return f"<p style='color:{RED}'>{plain(error)}</p>"
