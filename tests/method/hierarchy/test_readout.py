import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clf_core import ClfError, Label
from clf_core.method.hierarchy.candidates import covered_nodes, own_nodes
from clf_core.toolkit.predicting.readout import Readout
from tests.suites import small_tree

TREE = small_tree()


def answer(probabilities, exists=1.0, **options):
    readout = Readout(TREE, **options)
    row = np.array([[probabilities.get(node, 0.0) for node in TREE.nodes]])
    choice, score = readout(row, np.array([exists]))
    return readout.names[choice[0]], round(score[0], 6), bool(readout.stands(choice, score)[0])


TORN = {"city": 0.5, "country": 0.3, "place": 0.1, "drug": 0.1}


@pytest.mark.parametrize(
    ("threshold", "expected"),
    [(None, ("place/city", 0.5)), (0.5, ("place/city", 0.5)), (0.6, ("place", 0.9))],
)
def test_backing_off(threshold, expected):
    assert answer(TORN, threshold=threshold) == (*expected, True)


def test_the_root_is_the_last_resort_and_a_doubtful_span_does_not_stand():
    assert answer(TORN, threshold=0.95) == ("entity", 1.0, True)
    assert answer(TORN, 0.8, threshold=0.75) == ("entity", 0.8, True)
    assert answer(TORN, 0.7, threshold=0.75) == ("entity", 0.7, False)


def test_a_corpus_label_gathers_its_nodes():
    spread = {"city": 0.3, "country": 0.3, "drug": 0.4}
    assert answer(spread)[0] == "drug"
    assert answer(spread, 0.5, labels="news") == ("LOC", 0.3, True)
    assert answer(spread, labels="medical") == ("O", 0.6, False)
    assert answer(TORN, labels="atlas") == ("/place/city", 0.5, True)
    assert answer(TORN, labels="atlas", threshold=0.8) == ("/place", 0.9, True)
    assert answer(TORN, labels="atlas", threshold=0.95)[::2] == ("O", False)


@given(st.integers(0, 10_000), st.floats(0.01, 0.99))
def test_backing_off_is_a_climb_from_the_best_node(seed, threshold):
    drawn = np.random.default_rng(seed).dirichlet([0.5] * len(TREE))
    p = dict(zip(TREE.nodes, drawn, strict=True))
    node = max(p, key=p.get)
    while node != "entity" and sum(p[below] for below in TREE.subtree(node)) < threshold:
        node = TREE.parent(node)
    assert answer(p, threshold=threshold)[0] == TREE.path(node)


def test_a_node_belongs_to_the_narrowest_label():
    assert own_nodes(TREE, "atlas")["/place"] == {"place"}
    assert covered_nodes(TREE, "news") == {"place", "city", "country"}
    assert covered_nodes(TREE, "atlas", ["/place", "/place/city"]) == {"place", "city"}
    assert covered_nodes(TREE, "news", ["city"]) == {"city"}
    assert covered_nodes(TREE, "news", []) == set()


def test_bad_options_name_what_is_allowed():
    with pytest.raises(ClfError, match=r"atlas, medical, news.*not conll"):
        Readout(TREE, labels="conll")
    for threshold in (-0.1, 80, float("nan")):
        with pytest.raises(ClfError, match="from 0 to 1"):
            Readout(TREE, threshold=threshold)
    with pytest.raises(ClfError, match=r"news covers loc, which is neither.*LOC"):
        covered_nodes(TREE, "news", ["loc"])


@pytest.mark.parametrize("labels", ["place,drug", " place, drug,", ["place", "drug", "place"]])
def test_chosen_types_gather_all_that_lies_under_them(labels):
    assert answer(TORN, labels=labels) == ("place", 0.9, True)
    assert answer({"drug": 0.8, "city": 0.2}, labels=labels) == ("drug", 0.8, True)
    assert TREE.corpora == ["atlas", "medical", "news"]


def test_a_chosen_type_may_be_a_node_a_path_or_a_label_and_the_narrowest_counts():
    assert answer(TORN, labels="drug") == ("O", 0.9, False)
    assert answer(TORN, labels="place,place/city") == ("place/city", 0.5, True)
    assert answer(TORN, labels="place,city", threshold=0.8) == ("place", 0.9, True)
    assert answer(TORN, labels="LOC,medical:drug") == ("LOC", 0.9, True)
    assert answer(TORN, labels="entity") == ("entity", 1.0, True)


def test_a_corpus_keeps_its_name_and_unclear_types_are_refused():
    tree = TREE.copy()
    tree.map(Label("city", "LOC"), ["city"])
    assert Readout(tree, "city").names == ["LOC", "O"]
    assert Readout(tree, ["city"]).names == ["city", "O"]
    for labels, problem in [
        ("LOC", "news:LOC, city:LOC"),
        ("place,Drugs", r"not Drugs\. Did you mean drug"),
        ("place,news", "news is a corpus"),
        ([], "empty"),
        ("", "empty"),
    ]:
        with pytest.raises(ClfError, match=problem):
            Readout(tree, labels)
