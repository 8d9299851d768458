"""Type a sentence, mark a mention, and see each model's answer."""

import ipywidgets as widgets

from clf_core.experiments.typers.models import TypingModels
from clf_core.support.errors import ClfError
from clf_core.views.theme import RED, plain


def typing_lab(models: TypingModels, text: str, mention: str) -> widgets.Widget:
    wide = {"layout": {"width": "95%"}, "continuous_update": False}
    sentence = widgets.Text(text, description="sentence", **wide)
    marked = widgets.Text(mention, description="mention", **wide)
    ask = widgets.Button(description="Ask the models", button_style="primary")
    result = widgets.HTML().add_class("jp-RenderedHTMLCommon").add_class("mathjax_ignore")

    def redraw(_event: object = None) -> None:
        try:
            result.value = models.ask(sentence.value, marked.value).to_html(
                float_format="{:.2f}".format, border=0
            )
        except ClfError as error:
            result.value = f"<p style='color:{RED}'>{plain(error)}</p>"

    ask.on_click(redraw)
    marked.observe(redraw, "value")
    redraw()
    return widgets.VBox([sentence, marked, ask, result])
