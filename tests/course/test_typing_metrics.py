import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import accuracy_score, f1_score

from clf_core import Hierarchy, Label, merge
from clf_core.course.tagging.confidence import Verdicts
from clf_core.course.typing import tables
from clf_core.course.typing.tables import hierarchical
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.hierarchy.merging import SetExpert
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span
from clf_core.method.typing.best_effort import (
    Gold,
    best_effort,
    fine_precision,
    fine_recall,
    node_answers,
)
from clf_core.method.typing.schemes import CorpusHead, hcl, rhcl, told


def candidates_of(spaces):
    labels = [Label(*key.split(":")) for key in spaces]
    return Candidates(merge(labels, SetExpert({key: set(own) for key, own in spaces.items()})))


WORLD = candidates_of(
    {
        "news:place": "cnx",
        "news:norp": "p",
        "wiki:loc": "cnx",
        "wiki:city": "c",
        "wiki:country": "n",
    }
)


def gold_of(corpus, labels, fine=None, world=WORLD):
    sentences = tuple(Sentence.of(["x"], [Span(0, 1, (label,))]) for label in labels)
    return Gold(world, [Part(corpus, sentences, fine=tuple(fine or ()))])


def saying(*nodes):
    return node_answers(
        WORLD, np.array([[n == node for n in WORLD.nodes] for node in nodes], float)
    )


def test_the_papers_worked_example_of_hcl_and_rhcl():
    five = candidates_of({"A:l1": "1", "A:l2": "2", "A:l3": "3", "B:l4": "4", "B:l5": "5"})
    heads = [
        CorpusHead("A", ["A:l1", "A:l2", "A:l3"], np.array([[0.1, 0.2, 0.7]])).answers(five),
        CorpusHead("B", ["B:l4", "B:l5"], np.array([[0.05, 0.95]])).answers(five),
    ]
    assert (hcl(heads).names[0], hcl(heads).confidence[0]) == ("B:l5", 0.95)
    assert rhcl(heads).names[0] == "A:l3"
    assert told(heads, np.array([0])).names[0] == "A:l3"


def test_a_multi_label_head_gives_its_finest_label_over_one_half():
    scores = np.array([[0.99, 0.6, 0.7], [0.99, 0.4, 0.1], [0.2, 0.3, 0.1]])
    head = CorpusHead("wiki", ["wiki:loc", "wiki:city", "wiki:country"], scores, multi_label=True)
    assert head.answers(WORLD).names.tolist() == ["wiki:country", "wiki:loc", "wiki:city"]


def test_a_fine_answer_is_right_unless_the_corpus_could_have_said_it():
    assert best_effort(saying("city", "norp"), gold_of("news", ["place"] * 2)).tolist() == [1, 0]
    assert best_effort(saying("city", "place"), gold_of("wiki", ["loc", "city"])).tolist() == [0, 0]


def test_a_coarser_label_is_wrong_and_only_the_guessing_ensembles_have_a_lenient_score():
    answers = CorpusHead("news", ["news:place", "news:norp"], np.array([[1.0, 0.0]])).answers(WORLD)
    names = ["silos, HCL", "router to silos", "silos, idealistic", "unified, marginal loss"]
    table = tables.compare(dict.fromkeys(names, answers), gold_of("wiki", ["city"]), 20)
    assert not table[["F1", "low", "high", "mean over corpora"]].to_numpy().any()
    assert table["lenient F1"].dropna().to_dict() == {"silos, HCL": 100, "router to silos": 100}
    assert "strict F1" not in table


# A hospital (h) is an ORG and a LOC, and a league (l) an ORG and a MISC of the same size.
CONLL = candidates_of(
    {f"fine:{name}": name[0] for name in ("hospital", "league", "firm", "city", "river", "award")}
    | {"fine:isle": "i", "fine:event": "e"}
    | {"conll:ORG": "hlf", "conll:LOC": "hcri", "conll:MISC": "lae", "conll:PER": "p"}
)


def test_a_node_that_two_labels_share_is_right_for_the_narrower_or_for_neither():
    def labels_for(node):
        return [x for x in ("ORG", "LOC", "MISC") if CONLL.implies(frozenset([node]), "conll", [x])]

    assert [*map(labels_for, ("hospital", "league", "city"))] == [["ORG"], [], ["LOC"]]


def test_a_label_that_overlaps_the_gold_is_wrong_in_every_measure():
    keys = ["conll:ORG", "conll:LOC"]
    answers = CorpusHead("conll", keys, np.array([[0.0, 1.0]])).answers(CONLL)
    gold = gold_of("conll", ["ORG"], world=CONLL)
    assert best_effort(answers, gold).tolist() == [False]
    assert hierarchical(answers, gold) == (0, 0)
    assert tables.answer_table({"s": answers}, gold)["right"].tolist() == [False]


@given(st.lists(st.frozensets(st.integers(0, 4), min_size=1), min_size=2, max_size=8), st.data())
def test_an_idealistic_row_is_scikit_learns_accuracy_on_any_hierarchy(spaces, data):
    own = {f"own:{n}": space for n, space in enumerate(spaces[:4])}
    world = candidates_of({f"other:{n}": space for n, space in enumerate(spaces[4:])} | own)
    assume(len(set(map(world.of_label, own))) == len(own))  # no two labels are merged
    numbers = st.lists(st.integers(0, len(own) - 1), min_size=12, max_size=12)
    true, said = data.draw(numbers), data.draw(numbers)
    answers = CorpusHead("own", [*own], np.eye(len(own))[said]).answers(world)
    right = best_effort(answers, gold_of("own", [*map(str, true)], world=world))
    assert right.mean() == accuracy_score(true, said)
    for node in world.nodes:
        assert sum(world.implies(frozenset([node]), "own", [str(n)]) for n in range(len(own))) <= 1


def test_every_pair_of_conlls_labels_scores_as_plain_accuracy(paper_run):
    names = ["PER", "ORG", "LOC", "MISC"]
    true, said = np.indices((4, 4)).reshape(2, -1)
    world = paper_run.candidates
    head = CorpusHead("conll2003", [f"conll2003:{name}" for name in names], np.eye(4)[said])
    gold = gold_of("conll2003", [names[n] for n in true], world=world)
    table = tables.compare({"silos, idealistic": head.answers(world)}, gold, 20)
    assert table["F1"].item() == 100 * accuracy_score(true, said) == 25


def test_calibration_and_thresholds_forgive_no_shared_node():
    part = Part("conll", tuple(Sentence.of(["x"], [Span(0, 1, (x,))]) for x in ("LOC", "ORG")))
    for node in ("hospital", "firm"):
        sure = np.eye(len(CONLL.nodes))[[CONLL.nodes.index(node)] * 2]
        verdicts = Verdicts.on_mentions(CONLL, [part], sure)
        assert verdicts.right.tolist() == [False, True]
        assert verdicts.by_threshold(CONLL.hierarchy, [0.5])["precision"].item() == 50


def test_an_answer_that_has_backed_off_is_true_only_if_the_gold_implies_it():
    tree = Hierarchy.from_paths(
        [Label("fine", x) for x in ("/org", "/org/inn", "/org/firm", "/pier")]
    )
    tree.map(Label("news", "FAC"), ["inn", "pier"])
    torn = np.array([[0, 0.5, 0.5, 0]])
    for corpus, label, precision in ("fine", "/org/inn", 100), ("news", "FAC", 0):
        part = Part(corpus, (Sentence.of(["x"], [Span(0, 1, (label,))]),))
        table = Verdicts.on_mentions(Candidates(tree), [part], torn).by_threshold(tree, [0.9])
        assert table.loc[0.9].tolist() == [1, precision, 100]


def test_on_flat_labels_it_is_scikit_learns_micro_f1():
    true, said = np.random.default_rng(0).choice(["city", "country"], (2, 50))
    table = tables.compare({"s": saying(*said)}, gold_of("wiki", true), resamples=20)
    assert table.loc["s", "F1"] == pytest.approx(100 * f1_score(true, said, average="micro"))


@pytest.mark.parametrize(
    ("corpus", "label", "node", "expected"),
    [
        ("wiki", "city", "country", (1 / 2, 1 / 2)),
        ("wiki", "city", "place", (1, 1 / 2)),
        ("wiki", "loc", "city", (1 / 2, 1)),
        ("news", "place", "city", (1, 1)),
        ("news", "place", "norp", (0, 0)),
    ],
)
def test_hierarchical_precision_and_recall(corpus, label, node, expected):
    assert hierarchical(saying(node), gold_of(corpus, [label])) == expected


def test_fine_recall_sees_what_best_effort_cannot():
    fine = ["city", "city", "country", "nationality", "sports_team", ""]
    gold = gold_of("news", ["place", "place", "place", "norp", "place", "place"], fine)
    answers = saying("city", "country", "place", "norp", "city", "city")
    assert best_effort(answers, gold).all()
    assert fine_recall(answers, gold) == {"city": 0.5, "country": 0.0, "nationality": 1.0}
    assert tables.compare({"s": answers}, gold, 20).loc["s", "fine recall"] == 50
    # Of four fine answers for probe mentions, the first city and the nationality are right.
    assert fine_precision(answers, gold) == 0.5


def test_the_interval_is_scipys_and_mentions_of_a_sentence_count_once():
    right = np.random.default_rng(0).random(400) < 0.8
    peer = stats.bootstrap([right], np.mean, method="percentile", rng=1).confidence_interval
    ours = tables.bootstrap(np.repeat(right, 5)[None], np.repeat(np.arange(400), 5), 3000, 0)
    assert np.percentile(ours, [2.5, 97.5]) == pytest.approx(peer, abs=0.004)


def test_tables_of_where_answers_go():
    gold, answers = gold_of("wiki", ["city"] * 4), saying("city", "norp", "norp", "country")
    table = tables.answer_table({"s": answers, "t": saying(*["city"] * 4)}, gold)
    assert table["system"].tolist() == [*"sssstttt"]
    assert table["answer"].tolist()[:4] == ["place/city", "norp", "norp", "place/country"]
    assert table["right"].tolist() == [1, 0, 0, 0, 1, 1, 1, 1]
    assert table.loc[1, ["corpus", "gold", "confidence"]].tolist() == ["wiki", "wiki:city", 1]
    assert tables.accuracy_by_node(answers, gold) == {"place": 0.25, "city": 0.25}
    assert tables.difference_in_f1(saying(*["city"] * 4), answers, gold)[0] == 75


def test_the_papers_pool_leaves_out_other_corpora_and_needs_all_of_its_own():
    corpora = [*tables.PAPERS_SEVEN, "fewnerd"]
    world = candidates_of({f"{corpus}:{label}": label for corpus in corpora for label in "ab"})
    parts = [Part(corpus, (Sentence.of(["x"], [Span(0, 1, ("a",))]),)) for corpus in corpora]
    systems = {"one": node_answers(world, np.eye(2)[[0, 0, 0, 0, 0, 0, 1, 1]])}
    answers = tables.answer_table(systems, Gold(world, parts))
    assert tables.beside_the_paper(answers).loc["one", "F1 on its seven"] == pytest.approx(600 / 7)
    assert tables.beside_the_paper(answers[1:]) is None
