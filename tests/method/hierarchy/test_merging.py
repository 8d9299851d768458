import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clf_core import ClfError, Hierarchy, Label, RecordedExpert, merge
from clf_core.data.decisions.decision import Decision
from clf_core.method.hierarchy.merging import OpenQuestion, SetExpert, place
from clf_core.method.hierarchy.tree import ROOT

label_spaces = st.lists(st.frozensets(st.integers(0, 5), min_size=1), min_size=1, max_size=14)


def world(spaces):
    if not isinstance(spaces, dict):
        spaces = {f"l{number}": space for number, space in enumerate(spaces)}
    labels = [Label("c", name) for name in spaces]
    return labels, SetExpert({f"c:{name}": set(space) for name, space in spaces.items()})


def assert_faithful(hierarchy, spaces):
    assert nx.is_arborescence(hierarchy.graph)
    of_node = {node: spaces[hierarchy.label_of(node).key] for node in hierarchy.nodes}
    for parent, child in hierarchy.graph.edges:
        assert parent == ROOT or of_node[child] < of_node[parent]
    for key, space in spaces.items():
        assert set().union(*(of_node[node] for node in hierarchy.mapping[key])) == space
        assert hierarchy.covered(key) == {node for node, own in of_node.items() if own <= space}


@settings(max_examples=500)
@given(label_spaces, st.randoms())
def test_any_spaces_in_any_order_give_a_tree_whose_mapping_is_exact(spaces, random):
    labels, expert = world(spaces)
    random.shuffle(labels)
    assert_faithful(merge(labels, expert), expert.spaces)


@given(label_spaces, st.integers(0, 14))
def test_starting_from_a_hierarchy_continues_it_and_leaves_it_alone(spaces, cut):
    labels, expert = world(spaces)
    start = merge(labels[:cut], expert)
    before = start.to_stored()
    assert merge(labels, expert, start).to_stored() == merge(labels, expert).to_stored()
    assert start.to_stored() == before


@settings(max_examples=150)
@given(label_spaces)
def test_true_answers_never_contradict_and_inference_from_them_is_true(spaces):
    labels, truth = world(spaces)
    decisions = []
    while True:
        try:
            hierarchy = merge(labels, RecordedExpert(decisions))
            break
        except OpenQuestion as error:
            question = error.question
        label, keys = question.label, [other.key for other in question.others]
        if question.kind == "relation":
            relation = truth.relation(label, question.others[0])
            decisions.append(Decision.pair(label.key, relation, keys[0]))
        else:
            claim = "union" if truth.is_union(label, question.others) else "exceeds"
            decisions.append(Decision(label=label.key, partial=True, **{claim: keys}))
    assert hierarchy.to_stored() == merge(labels, truth).to_stored()


def test_the_papers_location_example_fires_both_cases():
    labels, expert = world(
        {"city": "c", "airport": "a", "gpe": "cn", "facility": "ab", "loc": "cnab", "town": "c"}
    )
    hierarchy = Hierarchy()
    steps = [place(hierarchy, label, expert) for label in labels]
    assert [step.case for step in steps] == ["new", "new", "new", "new", "union", "equal"]
    assert steps[2].adopted == ("city",)
    assert [*map(hierarchy.path, hierarchy.nodes)] == [
        "gpe",
        "gpe/city",
        "facility",
        "facility/airport",
    ]
    assert hierarchy.mapping["c:loc"] == ("gpe", "facility")


@pytest.mark.parametrize("order", [("org", "hotel", "building"), ("org", "building", "hotel")])
def test_a_second_parent_becomes_an_extra_mapping(order):
    spaces = {"org": "ho", "hotel": "h", "building": "hb"}
    hierarchy = merge(*world({name: spaces[name] for name in order}))
    assert hierarchy.path("hotel") == "org/hotel"
    assert hierarchy.mapping["c:building"] == ("building", "hotel")


def test_nothing_is_asked_under_a_disjoint_node():
    labels, expert = world({"person": "abc", "actor": "a", "author": "b", "drug": "d"})
    hierarchy, asked = merge(labels[:3], expert), []

    class Counting(SetExpert):
        def relation(self, label, other):
            asked.append(other.name)
            return super().relation(label, other)

    place(hierarchy, labels[3], Counting(expert.spaces))
    assert asked == ["person"]


def test_nodes_of_one_name_stay_apart():
    labels = [Label("a", "LOC"), Label("b", "LOC"), Label("b", "Entity")]
    expert = SetExpert({"a:LOC": {1}, "b:LOC": {1, 2}, "b:Entity": {3}})
    hierarchy = merge(labels, expert)
    assert [*map(hierarchy.path, hierarchy.nodes)] == ["loc_b", "loc_b/loc", "entity_b"]


@given(label_spaces)
def test_a_stored_hierarchy_comes_back_whole(tmp_path_factory, spaces):
    hierarchy = merge(*world(spaces))
    hierarchy.save(path := tmp_path_factory.mktemp("stored") / "hierarchy.json")
    again = Hierarchy.load(path)
    assert (again.nodes, again.mapping) == (hierarchy.nodes, hierarchy.mapping)
    assert set(again.graph.edges) == set(hierarchy.graph.edges)


def test_graphml_is_read_back_by_networkx(tmp_path):
    merge(*world({"place": "ab", "<b>&": "a"})).save_graphml(tmp_path / "h.graphml")
    graph = nx.read_graphml(tmp_path / "h.graphml")
    assert set(graph.edges) == {(ROOT, "place"), ("place", "<b>&")}


def test_a_file_with_a_cycle_is_refused(tmp_path):
    path = tmp_path / "h.json"
    merge(*world({"place": "ab", "city": "a"})).save(path)
    path.write_text(path.read_text().replace(f'"parent": "{ROOT}"', '"parent": "city"'))
    with pytest.raises(ClfError, match="node place"):
        Hierarchy.load(path)
