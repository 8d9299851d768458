from base64 import b64decode

import numpy as np
import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell

from clf_core import Run
from clf_core.course.notebook import highlighted
from clf_core.course.typing.figures import live_curves
from clf_core.course.typing.lab import typing_lab
from clf_core.course.typing.losses import loss_lab
from clf_core.support.progress import UNATTENDED
from tests.suites import two_corpora


@pytest.fixture
def models(tmp_path, tiny_encoder):
    return Run(suite=two_corpora(tmp_path), pretrained=tiny_encoder, epochs=2).models


def test_live_curves_replace_one_output_and_end_whole(models, monkeypatch):
    shown = []
    monkeypatch.delenv(UNATTENDED, raising=False)
    publisher = InteractiveShell.instance().display_pub
    monkeypatch.setattr(publisher, "publish", lambda **message: shown.append(message))
    try:
        with live_curves(models, "title"):
            histories = [models.silo("fine").history, models.router().history]
    finally:
        InteractiveShell.clear_instance()
    assert [bool(message.get("update")) for message in shown] == [False] + [True] * (len(shown) - 1)
    figure, for_nbconvert = shown[-1]["data"].values()
    assert "Plotly.newPlot" in for_nbconvert
    losses = [[epoch.loss for epoch in history] for history in histories]
    drawn = [np.frombuffer(b64decode(trace["y"]["bdata"])) for trace in figure["data"][::2]]
    assert [each.tolist() for each in drawn] == losses


def test_the_sliders_move_the_gradients(models):
    lab = loss_lab(models.candidates, {"drug": 0, "place": 0, "city": 0}, "coarse:place", beta=0)
    controls, live = lab.children
    assert live.figure.data[-1].x == pytest.approx([1 / 3, -1 / 6, -1 / 6])
    controls.children[0].value = "fine:drug"
    assert live.figure.data[-1].x == pytest.approx([-2 / 3, 1 / 3, 1 / 3])
    controls.children[1].value = 1
    [stored] = live.get_state()["outputs"][0]["data"].values()
    assert stored["data"][1]["x"] == pytest.approx([1 / 4, 1 / 4, 1 / 2])


class Echo:
    def ask(self, text, mention):
        return pd.DataFrame({"answer": [f"{text[slice(*mention)]} at {mention[0]}"]})


def test_the_typing_widget_follows_both_boxes_and_shows_which_name_it_took():
    sentence, mention, controls, result = typing_lab(Echo(), "Ajax won", "Ajax").children
    assert "Ajax at 0" in result.value
    sentence.value = "Ajaxes <i> Ajax beat Ajax"
    assert "&lt;i&gt; <mark>Ajax</mark> beat Ajax" in result.value and "Ajax at 11" in result.value
    controls.children[1].index = 1
    assert "Ajax beat <mark>Ajax</mark>" in result.value and "Ajax at 21" in result.value
    mention.value = "<b>x</b>"
    assert "'&lt;b&gt;x&lt;/b&gt;' is not in the text" in result.value


def test_highlighted_text_stays_text():
    span = {"start": 0, "end": 3, "type": "<i>", "score": 1}
    html = highlighted([{"text": "<u>x</u> $y$", "spans": [span]}]).data
    assert not any(raw in html for raw in ("<u>", "</u>", "<i>", "$"))
    assert "&lt;u&gt;" in html
