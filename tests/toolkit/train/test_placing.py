import pytest

from clf_core import ClfError, Hierarchy, Label, RecordedExpert, load_model, merge, read_corpus
from clf_core.course.builder.placing import builder_for_setup
from clf_core.data.decisions.decision import Decision, decisions_of, node_labels, save_decisions
from clf_core.data.suites.suite import labelled_corpus, suite_of
from clf_core.support.locations import SHIPPED_TAGGER
from clf_core.toolkit.training.setup import TrainingSetup
from tests.stored import STORED
from tests.suites import CITIES, DRUGS, record
from tests.toolkit.train.texts import named, tool_records


def test_a_slash_makes_a_path_only_at_the_start_or_under_another_label():
    names = ["HIV/AIDS", "N/A", "/gpe/city", "person", "person/actor"]
    tree = Hierarchy.from_paths([Label("c", name) for name in names])
    paths = [tree.path(*tree.mapping[f"c:{name}"]) for name in names]
    assert paths == ["hiv_aids", "n_a", "city", "person", "person/actor"]


def test_the_shipped_hierarchy_is_rebuilt_from_its_own_decisions():
    tree = Hierarchy.load(SHIPPED_TAGGER / "hierarchy.json")
    again = merge([*node_labels(tree), *tree.labels.values()], RecordedExpert(decisions_of(tree)))
    assert set(again.graph.edges) == set(tree.graph.edges)
    assert all(again.covered(key) == tree.covered(key) for key in tree.labels)


def test_a_label_is_placed_by_its_mentions_whatever_its_name(teacher):
    corpus = named("mine", Cities=CITIES[1:], capital=CITIES[:1], city_=DRUGS[:1])
    assert TrainingSetup(corpus, teacher).placements["place"].to_dict() == {
        "mine:Cities": "= city",
        "mine:capital": "new: city/capital",
        "mine:city_": "new: drug/city_",
    }


def test_one_name_in_two_corpora_is_one_label_unless_the_mentions_differ(teacher, tiny_encoder):
    corpora = [named("a", X=CITIES[:1]), named("b", x=CITIES[1:2]), named("c", X=DRUGS[:1])]
    mapping = TrainingSetup(corpora, teacher, pretrained=tiny_encoder).hierarchy.mapping
    assert mapping["a:X"] == mapping["b:x"] != mapping["c:X"]


def test_without_a_starting_model_one_name_is_one_label_too(tiny_encoder):
    corpora = [named("a", X=CITIES, Y=DRUGS), named("b", X=CITIES)]
    tree = TrainingSetup(corpora, "none", pretrained=tiny_encoder).hierarchy
    assert tree.nodes == ["x", "y"] and tree.mapping["b:X"] == ("x",)


def test_the_builder_opens_the_suggestions_and_its_changes_are_taken_back(teacher, tmp_path):
    setup, path = (
        TrainingSetup(named("mine", capital=CITIES[:1], pill=DRUGS[:1]), teacher),
        tmp_path / "d",
    )
    assert builder_for_setup(setup, path).builder.done and not path.exists()
    save_decisions(path, setup.new_decisions)
    builder = builder_for_setup(setup, path).builder
    assert builder.hierarchy.mapping["mine:pill"] == setup.hierarchy.mapping["mine:pill"]
    builder.change(Decision(label="mine:capital", equal=("node:city",)))
    table = setup.changed(decisions=str(path)).placements
    assert table["place"].tolist() == ["= city", "new: drug/pill"]
    assert table["unsure"].tolist() == [False, setup.placements["unsure"]["mine:pill"]]


def test_a_decision_about_an_unknown_node_names_the_nearest(teacher, tmp_path):
    save_decisions(tmp_path / "d", [Decision(label="mine:capital", inside=("node:citty",))])
    setup = TrainingSetup(named("mine", capital=CITIES), teacher, decisions=str(tmp_path / "d"))
    with pytest.raises(ClfError, match=r"line \d+.*did you mean node:city"):
        _ = setup.hierarchy


def test_a_dev_part_is_held_out_or_given_and_never_stands_in_training():
    tools, cities = read_corpus(tool_records(), name="tools"), named("cities", city=CITIES)
    dev = read_corpus([*tool_records()[:2], record("a new wok", **{"HIV/AIDS": "wok"})], name="d")
    held, given = suite_of([cities, tools], [dev], 0).corpora.values()
    assert (len(held.train), len(held.dev)) == (14, 2)
    assert (len(given.train), len(given.dev), given.leaked) == (46, 3, 2)
    with pytest.raises(ClfError, match="shares no label"):
        suite_of([cities], [dev], 0)
    with pytest.raises(ClfError, match="two corpora would be named tools"):
        suite_of([tools, tools], [], 0)


def test_a_name_is_made_fit_for_a_key_and_unlabelled_text_is_refused():
    assert labelled_corpus(read_corpus(tool_records(), name="my: a, b")).name == "my_a_b"
    with pytest.raises(ClfError, match="no labelled mention"):
        labelled_corpus([{"text": "oslo", "spans": []}])


def test_a_typer_or_an_older_tagger_is_no_start():
    for folder in ("v4/typer", "v2/tagger"):
        with pytest.raises(ClfError, match="cannot learn new labels"):
            _ = TrainingSetup(tool_records(), load_model(STORED.parent / folder)).start
