import pytest
from IPython.core.interactiveshell import InteractiveShell

from clf_core import Run
from clf_core.support.progress import UNATTENDED
from clf_core.views.curves import live_curves
from clf_core.views.highlight import highlighted
from clf_core.views.loss_lab import loss_lab
from clf_core.views.typing_lab import typing_lab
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
    [figure] = shown[-1]["data"].values()
    losses = [[epoch.loss for epoch in history] for history in histories]
    assert [trace["y"] for trace in figure["data"][::2]] == losses


def test_the_sliders_move_the_gradients(models):
    lab = loss_lab(models.candidates, {"drug": 0, "place": 0, "city": 0}, "coarse:place", beta=0)
    controls, figure = lab.children
    marginal = figure.data[-1]
    assert marginal.x == pytest.approx([1 / 3, -1 / 6, -1 / 6])
    controls.children[0].value = "fine:drug"
    assert marginal.x == pytest.approx([-2 / 3, 1 / 3, 1 / 3])
    controls.children[1].value = 1
    assert figure.data[1].x == pytest.approx([1 / 4, 1 / 4, 1 / 2])


def test_the_typing_widget_answers_and_explains_a_mention_that_is_absent(models):
    _, mention, _, result = typing_lab(models, "1 took aspirin", "aspirin").children
    assert result.value.count("<tr>") == 7
    mention.value = "<b>x</b>"
    assert "'&lt;b&gt;x&lt;/b&gt;' is not in the text" in result.value


def test_highlighted_text_stays_text():
    span = {"start": 0, "end": 3, "type": "<i>", "score": 1}
    html = highlighted([{"text": "<u>x</u> $y$", "spans": [span]}]).data
    assert not any(raw in html for raw in ("<u>", "</u>", "<i>", "$"))
    assert "&lt;u&gt;" in html
