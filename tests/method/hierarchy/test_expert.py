import pytest

from clf_core import ClfError, Label, RecordedExpert, Relation, load_decisions, merge
from clf_core.data.decisions.decision import Decision, layered, save_decisions
from clf_core.data.decisions.expert import Contradiction


def said(*sentences, partial=True):
    """'a inside b c' is the decision that x:a is inside x:b and x:c."""
    decisions = []
    for sentence in sentences:
        label, *rest = sentence.split()
        claims = {rest[0]: [f"x:{name}" for name in rest[1:]]} if rest else {}
        decisions.append(Decision(label=f"x:{label}", partial=partial, **claims))
    return decisions


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        (["a inside m", "m inside b"], Relation.INSIDE),
        (["a equal m", "b inside m"], Relation.CONTAINS),
        (["a inside m", "b inside n", "m disjoint n"], Relation.DISJOINT),
        (["a union p q", "b union p q"], Relation.EQUAL),
        (["b union p q", "a disjoint p q"], Relation.DISJOINT),
        (["a inside m", "b inside m"], None),
        (["a overlaps m", "m inside b"], None),
    ],
)
def test_what_follows(sentences, expected):
    assert RecordedExpert(said(*sentences)).known_relation("x:a", "x:b") is expected


def test_a_placement_is_disjoint_from_earlier_labels_only_where_nothing_says_otherwise():
    expert = RecordedExpert(said("a", "b", "c", "h inside a b", partial=False) + said("z inside a"))
    assert expert.known_relation("x:a", "x:c") is Relation.DISJOINT
    assert expert.known_relation("x:a", "x:b") is Relation.OVERLAPS
    assert expert.known_relation("x:z", "x:h") is None


@pytest.mark.parametrize(
    "sentences",
    [
        ["a inside b", "b inside c", "c inside a"],
        ["a equal b", "b inside a"],
        ["a inside b", "b disjoint c", "a inside c"],
        ["a inside b", "b disjoint c", "a overlaps c"],
        ["a inside b", "b inside c", "a overlaps c"],
        ["u union p q", "a disjoint p q", "a inside u"],
        ["u union p q", "v equal u", "v exceeds p q"],
        ["u union p q", "w contains p q", "w inside u"],
    ],
)
def test_a_contradiction_names_its_whole_chain_and_nothing_else(sentences):
    chain = said(*sentences)
    with pytest.raises(Contradiction) as refusal:
        RecordedExpert([*said("other inside a"), *chain])
    assert list(refusal.value.chain) == chain
    assert all(str(decision) in str(refusal.value) for decision in chain)


def test_an_unanswered_question_names_the_label():
    with pytest.raises(ClfError, match="x:b is unmapped"):
        merge([Label("x", "a"), Label("x", "b")], RecordedExpert([]))


def test_own_decisions_replace_the_base_for_their_labels_only():
    base, own = said("a inside b", "c inside b"), said("a equal b")
    assert layered(base, own) == said("c inside b", "a equal b")


def test_an_empty_file_holds_no_decisions(tmp_path):
    (tmp_path / "d.yaml").touch()
    assert load_decisions(tmp_path / "d.yaml") == []


def test_the_file_keeps_awkward_names(tmp_path):
    decisions = [
        Decision(label="c:NO", union=("c:<b>x</b>", "c:a: b #c"), reason="1.10", by="null"),
        Decision.pair("c:é", Relation.INSIDE, "c:NO"),
    ]
    save_decisions(tmp_path / "d.yaml", decisions)
    assert load_decisions(tmp_path / "d.yaml") == decisions


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("decisions:\n- label: a:b\n  insde: a:c\n", "line 3: decisions.0.insde is not a known"),
        ("decisions:\n- label: city\n", "line 2.*corpus:label"),
        ("decisions:\n- label: a:b\n  equal: a:b\n", "compared with itself"),
        ("decisions:\n- a:b\n", "line 2: decisions.0: expected keys with values"),
        ("version: 2\nrules: []\n", "version 2 is newer.*Upgrade"),
    ],
)
def test_a_bad_file_is_refused_with_line_and_cause(tmp_path, text, message):
    (tmp_path / "d.yaml").write_text(text)
    with pytest.raises(ClfError, match=message):
        load_decisions(tmp_path / "d.yaml")
