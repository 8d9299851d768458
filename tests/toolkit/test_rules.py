import pytest

from clf_core import Label
from clf_core.toolkit.predicting.rules import found_by_rule
from tests.toolkit.scripted import Scripted, said, tree

FORMS = {
    "email": [
        *("ann.lee+x@mail.example.co.uk", "d.o'kafor@example.org", "josé@firm.example"),
        *("ann.le...@example.org", "jan@post.müller.example"),
        *("ann&bo@example.org", "ann@firm.xn--p1ai", "ann@παράδειγμα.ελ", "ann@192.168.0.1"),
    ],
    "url": [
        "https://example.org/a_(b)?c=1,2&d=me@x.org",
        "www.example.org",
        "example.org/Oslo",
        *("t.me/annlee", "Example.de/ann", "firm.online/ann", "https://example.org/张三"),
        *("file:///home/ann/cv.pdf", "postgres://ann:secret@db.example.org/x", "s3://files/ann"),
        *("ttp://example.org/ann", "http://a_b.c_d/ann", "www.ann_lee", "http://example.org,Ann"),
    ],
    "phone": [
        *("+44 20 7946 0958", "+44 (0)20 7946 0958", "020 7946 0958", "07700 900123"),
        *("(555) 123-4567", "212-555-0199 ext. 12", "+1 (415) 555-0132", "+49 30 901820"),
    ],
    "date": [
        *("2025-02-17", "2025-02-17T10:00:00Z", "17/02/2025", "2/17/25", "17.02.25", "17-Feb-2025"),
        *("1st day of February, 2025", "twenty-first day of MARCH\n2024"),
    ],
}


def found(text):
    return [(text[each.start : each.end], *each.labels) for each in found_by_rule(text)]


@pytest.mark.parametrize("around", ["{}", "It is {}.", "See ({}), or", "'{}' then", "Ann <{}>;"])
@pytest.mark.parametrize(("label", "form"), [(k, form) for k in FORMS for form in FORMS[k]])
def test_each_comes_out_whole(label, form, around):
    assert found(around.format(form)) == [(form, label)]


@pytest.mark.parametrize(
    "text",
    [
        *("Amazon.com", "setup.py", "Node.js/React", "@maria", "version 1.2.10", "10.10.10.10"),
        *("numpy@1.26.4", "10@3.50", "node.js/react", "file.txt/ann", "https:// alone", "Awww.yes"),
        *("order 2025550132", "1 200 000 000", "1990-1995", "ISBN 978-3-16-148410-0", "+1,200,000"),
        *("GB29 NWBK 6016 1331 9268 19", "INV-2025-02-17", "2025-13-45", "6-3 6-4 7-6 6-2"),
    ],
)
def test_what_only_resembles_them_does_not(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "text", ["mailto:ann@example.org?cc=bo@example.org", "我的ann@example.org是bo@example.org"]
)
def test_no_mail_address_that_the_network_skips_is_missed(text):
    assert found(text) == [("ann@example.org", "email"), ("bo@example.org", "email")]


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("first", ["http://a.org", "file:///ann"])
@pytest.mark.parametrize("second", ["ann@b.org", "http://b.org", "s3://files/bo", "www.b.org"])
def test_a_link_does_not_swallow_the_next_address(first, separator, second):
    label = "email" if "@" in second else "url"
    assert found(first + separator + second) == [(first, "url"), (second, label)]


def test_lists_ranges_and_a_word_that_announces_a_number():
    text = "To:a@b.org,c@d.org;e@f.org 01/02/2025-03/02/2025 Tel: 555-0142"
    assert [form for form, _ in found(text)] == [
        *("a@b.org", "c@d.org", "e@f.org", "01/02/2025", "03/02/2025", "555-0142")
    ]


TEXT = "Ann (ann@example.org) paid on 2025-02-17."
SCRIPT = {"[Ann]": "person", "[2025]-": "number"}


def test_they_replace_what_they_overlap_and_are_read_out_like_any_span():
    tagger = Scripted(SCRIPT)
    assert said(tagger.tag(TEXT, threshold=0.99)) == [
        *[("Ann", "person"), ("ann@example.org", "contact/email"), ("2025-02-17", "date")]
    ]
    assert said(tagger.tag(TEXT, labels="contact")) == [("ann@example.org", "contact")]
    assert said(tagger.tag(TEXT, labels="rules"), "type") == [("email",), ("date",)]


def test_a_model_without_their_labels_has_no_rules():
    assert said(Scripted(SCRIPT, tree(rules=False)).tag(TEXT), "text") == [("Ann",), ("2025",)]


def test_they_type_given_spans():
    tagger = Scripted({"[ann@example.org]": "person", "[2025]": "number"})
    assert tagger.type_of(TEXT, "ann@example.org") == ("contact/email", 1.0)
    assert tagger.type_of(TEXT, "2025") == ("number", 1.0)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ({"[2025-02-17]": "due"}, ("2025-02-17", "date/due")),
        ({"[2025]": "due"}, ("2025", "date/due")),
        ({"[on 2025-02-17]": "number"}, ("on 2025-02-17", "number")),
        ({"[2025]": "number"}, ("2025-02-17", "date")),
    ],
)
def test_a_label_that_the_user_taught_wins(script, expected):
    hierarchy, due = tree(), Label("mine", "DUE")
    hierarchy.map(due, [hierarchy.add_node(due, "date")])
    hierarchy.map(Label("mine", "N"), ["number"])
    tagger = Scripted(script, hierarchy, taught=["mine"])
    assert said(tagger.tag("Pay on 2025-02-17.")) == [expected]
    if expected[0] in next(iter(script)):
        assert tagger.type_of("Pay on 2025-02-17.", expected[0])[0] == expected[1]
