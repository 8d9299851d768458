import numpy as np
import pytest

from clf_core import ClfError, load_model
from clf_core.method.model.heads import Calibration, Found
from clf_core.toolkit.predicting.active_learning import worth_labelling
from tests.stored import STORED_ONE_MODEL

# For each word that is proposed: the chance that it is a mention, and of each node if it is.
BELIEFS = {
    "Oslo": (0.99, {"city": 0.5, "place": 0.5}),
    "Lima": (0.5, {"city": 1}),
    "Ayr": (0.7, {"city": 1}),
    "Zed": (1, {"city": 0.6, "drug": 0.4}),
}


@pytest.fixture(scope="module")
def model():
    model = load_model(STORED_ONE_MODEL / "tagger")
    nodes, model.calibration = model.hierarchy.nodes, Calibration()

    def find(sentences, nested=False):
        parts = [
            Found(
                *np.array([[number], [at], [at + 1]]),
                np.array([BELIEFS[word][0]]),
                np.array([[BELIEFS[word][1].get(node, 0.0) for node in nodes]]),
            )
            for number, sentence in enumerate(sentences)
            for at, word in enumerate(sentence.words)
            if word in BELIEFS
        ]
        return Found.joined(parts, len(nodes))

    model.find = find
    return model


def ranked(model, texts, count=9, **options):
    chosen = worth_labelling(model, texts, count, **options)
    return [(record["text"], round(record["doubt"], 2)) for record in chosen]


def test_doubts_add_up_and_the_same_words_count_once(model):
    texts = ["See Oslo", "See Lima", "See Zed", "Lima or Ayr", "See Zed", "", "Go"]
    best = [("Lima or Ayr", 0.8), ("See Zed", 0.4), ("See Oslo", 0.01), ("See Lima", 0), ("Go", 0)]
    assert ranked(model, texts) == best
    assert ranked(model, texts, 2) == best[:2]


def test_only_doubt_about_the_chosen_labels_counts(model):
    assert ranked(model, ["Lima", "Zed"], labels="drug") == [("Zed", 0.4), ("Lima", 0)]
    assert ranked(model, ["Oslo"], labels="place,city")[0][1] == pytest.approx(0.5, abs=0.011)


def test_a_sentence_says_where_it_is_from_and_labelled_records_are_passed_over(model):
    records = [{"text": "Lima", "spans": []}, {"text": "It rained. We saw Ayr.", "id": 4}]
    [record] = worth_labelling(model, records, 1)
    assert (record["text"], record["id"], record["sentence_start"]) == ("We saw Ayr.", 4, 11)
    assert [(span["start"], span["text"]) for span in record["spans"]] == [(7, "Ayr")]
    assert worth_labelling(model, records[:1], 1) == []
    with pytest.raises(ClfError, match="at least 1"):
        worth_labelling(model, records, 0)
