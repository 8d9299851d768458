import pytest

from clf_core.toolkit.training import trainer as train
from tests.stored import STORED


@pytest.fixture(autouse=True)
def everyday_text_like_the_teachers(monkeypatch):
    monkeypatch.setattr(train, "EVERYDAY", STORED / "fine.jsonl")
