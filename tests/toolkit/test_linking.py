import pytest

from clf_core.toolkit.predicting.models import marked
from clf_core.toolkit.predicting.predictor import Predictor
from tests.toolkit.scripted import Scripted, said

COMPANY = "organization/company"


def linked(text, script):
    return said(Scripted(script).tag(text), "text", "type", "entity")


def test_a_short_name_leans_to_the_full_one_before_or_after_it():
    script = {"[Kwame Mensah]": "person", "from [Mensah]": {"company": 0.6, "person": 0.4}}
    text = "A note from Mensah. Kwame Mensah left. We heard from Mensah. Mensah agreed."
    assert linked(text, script) == [
        (name, "person", "Kwame Mensah") for name in ("Mensah", "Kwame Mensah", "Mensah", "Mensah")
    ]
    person, company = 0.4**0.3 * 0.7**0.7, 0.6**0.3 * 0.3**0.7
    scores = [span["score"] for span in Scripted(script).tag(text)["spans"]]
    combined = person / (person + company)
    assert scores == pytest.approx([combined, 1, combined, 0.6], abs=1e-4)
    assert said(Scripted(script).tag(text, link=False), "type", "score", "entity") == [
        *((COMPANY, 0.6, "Mensah"), ("person", 1, "Kwame Mensah"), (COMPANY, 0.6, "Mensah"))
    ]


@pytest.mark.parametrize(
    ("full", "kind", "short", "joins"),
    [
        ("Helen J. Marsh", "person", "Helen Marsh", True),
        ("Helen Marsh", "person", "H. Marsh", True),
        ("Helen Marsh", "person", "T. Marsh", False),
        ("Helen Marsh", "person", "Marsh, Helen", True),
        ("Sean O'Neill", "person", "O'Neill", True),
        ("Ann Lloyd-Webb", "person", "Lloyd-Webb", True),
        ("Corvane Co., Ltd.", "company", "Corvane", True),
    ],
)
def test_which_names_are_short_for_another(full, kind, short, joins):
    script = {f"met [{full}]": kind, f"did [{short}]": kind}
    _, second = linked(f"We met {full} there. So did {short} later.", script)
    assert second[2] == (full if joins else short)


def test_an_abbreviation_in_brackets_names_its_expansion():
    script = {"[chronic kidney disease]": "disease", "([CKD])": {"company": 0.6, "disease": 0.4}}
    assert linked("She has chronic kidney disease (CKD). Her CKD is mild.", script)[1:] == 2 * [
        ("CKD", "disease", "chronic kidney disease")
    ]


@pytest.mark.parametrize("found", [{}, {"Mrs [Lee]": "person"}])
def test_a_surname_that_two_people_have_is_neithers(found):
    script = {"[Ann Lee]": "person", "[Tom Lee]": "person"} | found
    assert linked("Ann Lee and Tom Lee came. Mrs Lee sang.", script)[2] == ("Lee", "person", "Lee")


def test_mentions_of_one_name_inform_each_other_and_agreement_adds_nothing():
    text, unsure = "Jordan spoke in Jordan.", {"city": 0.6, "person": 0.4}
    for first, second, answers in [
        ("person", unsure, ["person", "person"]),
        ("person", "city", ["person", "location/city"]),
    ]:
        tagger = Scripted({"[Jordan] spoke": first, "in [Jordan]": second})
        assert [span["type"] for span in tagger.tag(text)["spans"]] == answers
    assert said(Scripted({"[Jordan]": unsure}).tag(text), "score") == 2 * [(0.6,)]


def test_a_full_name_does_not_overrule_the_sentence():
    script = {"[Paris Hilton]": "person", "to [Paris]": "city"}
    script["loves [Paris]"] = {"city": 0.8, "person": 0.2}
    found = linked("Paris Hilton flew to Paris. She loves Paris.", script)
    assert found[1:] == 2 * [("Paris", "location/city", "Paris")]


def test_a_sure_city_is_not_short_for_a_person_or_a_team():
    script = {"[Ann Paris]": "person", "[Oslo Bulls]": "company", "to [Paris]": "city"}
    found = linked(
        "Ann Paris of the Oslo Bulls flew to Paris from Oslo.", script | {"from [Oslo]": "city"}
    )
    assert found[2:] == [("Paris", "location/city", "Paris"), ("Oslo", "location/city", "Oslo")]


def test_words_addresses_and_other_records_are_not_taken_for_the_name():
    tagger = Scripted({"[Will Marsh]": "person"})
    texts = ["Will Marsh left. Will you see the marsh? See www.example.org/Marsh", "Ask Marsh."]
    assert [*map(said, tagger.tag_all(texts, labels="person"))] == [[("Will Marsh", "person")], []]


def test_a_name_is_linked_across_a_long_text_and_through_markup():
    text = "<p>Nora&nbsp;Whitfield</p>" + f"{'x' * 99} ran.\n\n" * 2500 + "Ask Whitfield."
    assert linked(text, {"[Nora Whitfield]": "person"}) == [
        ("Nora&nbsp;Whitfield", "person", "Nora Whitfield"),
        ("Whitfield", "person", "Nora Whitfield"),
    ]


def test_given_spans_are_linked_but_none_is_added_and_their_own_key_stays():
    tagger = Scripted({"[Ann Lee]": "person", "Ask [Lee]": {"company": 0.6, "person": 0.4}})
    spans = [{"start": 9, "end": 16, "entity": "Q1"}, {"start": 4, "end": 7}]
    [record] = tagger.predict([{"text": "Ask Lee. Ann Lee is Ann.", "spans": spans}])
    assert said(record, "type", "entity") == [("person", "Q1"), ("person", "Ann Lee")]


def test_a_given_span_gets_its_likeliest_top_type_unless_a_threshold_forbids():
    tagger = Scripted({"[Orin]": {"city": 0.4, "person": 0.35, "band": 0.25}})
    answers = [tagger.type_of("Orin", "Orin", threshold=each) for each in (None, 0.3, 0.5)]
    assert answers == [("location", 0.4), ("location", 0.4), ("entity", 1.0)]
    assert tagger.type_of("Orin", "Orin", labels="location") == ("location", 0.4)


def test_a_type_that_is_asked_for_is_judged_by_its_own_probability():
    tagger = Scripted(
        {
            "[Avo]": {"company": 0.3, "organization": 0.7},
            "[Bix]": {"company": 0.1, "organization": 0.9},
            "[Cyd]": {"company": 0.3, "band": 0.7},
        }
    )
    text, notes = "Avo, Bix and Cyd", []
    [record] = Predictor(tagger, labels="company", on_note=notes.append)([marked(text)])
    assert said(record, "text", "type", "score") == [("Avo", "company", 0.3)]
    assert [note.detail for note in notes] == ["Bix"]
    for threshold, names in (0.05, [("Avo",), ("Bix",)]), (0.4, []):
        assert said(tagger.tag(text, labels="company", threshold=threshold), "text") == names
