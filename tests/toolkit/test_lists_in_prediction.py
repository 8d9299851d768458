import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clf_core import ClfError
from clf_core.support import limits
from clf_core.toolkit.predicting.matching import Matcher
from tests.data.formats.file_helpers import saved
from tests.toolkit.scripted import Scripted, said
from tests.toolkit.test_predict_command import predict, records


def found(text, names=(), patterns=()):
    matcher = Matcher.of(names and {"A": names}, patterns and {"B": patterns}, print)
    return [text[match.start : match.end] for match in matcher.matches(text)]


@pytest.mark.parametrize(
    ("names", "text", "expected"),
    [
        (["pump"], "pumpkin, Pump, pumps, PUMPS, a@pump.org", ["Pump", "pumps", "PUMPS"]),
        (
            ["battery", "switch", "LED"],
            "batteries, switches, LEDs",
            ["batteries", "switches", "LEDs"],
        ),
        (["Du\u0308se", "gear\xa0pump"], "Düse, gear pump", ["Düse", "gear pump"]),
        (["aneurysms", "Williams"], "an aneurysm of William", ["aneurysm"]),
        (["WHO", "Will", "Aspirin"], "who will, Who WILL, WHO aspirin", ["WILL", "WHO", "aspirin"]),
        (["SEAL", "DRIVE BELT"], "a seal on the drive belt", ["seal", "drive belt"]),
        (["gear pump", "pump", "pump house door"], "gear pump house door", ["pump house door"]),
        (
            ["drive belt"],
            "drive\r\nbelt, <b>drive</b> belt, drive\n\nbelt",
            ["drive\r\nbelt", "drive</b> belt"],
        ),
        (
            ["1,2 - DMH", "Yahoo! Inc", "北京"],
            "😀 1,2-DMH Yahoo! Inc 在北京市",
            ["1,2-DMH", "Yahoo! Inc", "北京"],
        ),
    ],
)
def test_names_go_by_whole_words_case_and_number(names, text, expected):
    assert found(text, names) == expected


WORDS = st.lists(st.sampled_from(["a", "b", "ab"]), min_size=1, max_size=3).map(tuple)


@given(st.sets(WORDS, min_size=1, max_size=5), st.lists(WORDS, max_size=4))
def test_matches_are_names_and_leave_no_name_untouched(names, pieces):
    words = [word for piece in pieces for word in piece]
    text, matcher = " ".join(words), Matcher.of({"A": [*map(" ".join, names)]}, (), print)
    places = [
        (text.count(" ", 0, m.start), text.count(" ", 0, m.end) + 1) for m in matcher.matches(text)
    ]
    taken = [n for place in places for n in range(*place)]
    every = {(a, b) for b in range(len(words) + 1) for a in range(b) if tuple(words[a:b]) in names}
    assert every >= set(places) and len(taken) == len(set(taken))
    assert all(any(c < b and a < d for c, d in places) for a, b in every)


def test_a_catalogue_in_title_case_is_read_as_the_text_writes_it():
    matcher = Matcher.of(
        {"PART": ["Pump", "Gear Wheel", "PLC"], "FIRM": ["Shell", "Unilever"]}, (), print
    )
    text = "Unilever has a gear wheel, a pump, a plc and a shell."
    matcher.learn_case([text])
    assert [text[m.start : m.end] for m in matcher.matches(text)] == [
        "Unilever",
        "gear wheel",
        "pump",
    ]


def test_patterns_go_by_whole_words():
    text = "PN-12 xPN-13 PN-145 (pn-16) #7"
    assert found(text, patterns=[r"(?i)PN-\d\d", r"#\d"]) == ["PN-12", "pn-16", "#7"]


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("PN-(", "no regular expression"),
        ("a)(b", "no regular expression"),
        (r"\d*", "empty string"),
        (r"\b", "empty string"),
        ("(a|aa)+b?$", "ran for over"),
        ("((a{999}){999}){999}", "with its repeats"),
    ],
)
def test_a_bad_pattern_is_refused_with_its_file_and_line(tmp_path, monkeypatch, pattern, cause):
    monkeypatch.setattr(limits, "MAX_PATTERN_SECONDS", 0.2)
    path = saved(tmp_path, "codes.tsv", f"label\tpattern\nA\tx\nA\t{pattern}\n")
    with pytest.raises(ClfError, match=f"codes.tsv, line 3: the pattern .*{cause}"):
        Matcher.of((), path, print)


def test_a_match_replaces_what_it_overlaps_but_a_span_of_its_own_label_that_holds_it():
    script = {
        "[Acme pump]": "organization",
        "[New York]": "city",
        "[Ann]": "person",
        "[PN-1 x]": "date",
    }
    names, patterns = {"PART": ["pump"], "Location": ["York"]}, {"date": r"PN-\d"}
    record = Scripted(script).tag(
        "Ann has an Acme pump in New York, PN-1 x", names=names, patterns=patterns
    )
    assert said(record) == [
        ("Ann", "person"),
        ("pump", "part"),
        ("New York", "location/city"),
        ("PN-1", "date"),
    ]
    record = Scripted(script).tag(record["text"], names=names, labels="names")
    assert said(record) == [("pump", "PART"), ("New York", "Location")]


def test_a_given_span_that_is_a_match_takes_its_label():
    record = {"text": "an Acme pump", "spans": [{"start": 8, "end": 12}]}
    [typed] = Scripted({"[pump]": "person"}).predict([record], names={"PART": "pump"})
    assert said(typed, "type", "score") == [("part", 1.0)]


def test_the_command_answers_in_a_lists_labels_and_masks_what_a_match_overlaps(tmp_path):
    parts = saved(tmp_path, "parts.csv", "label,name\nTHING,in lima\n")
    text = "7 took codeine in lima"
    [record] = records(predict("--names", parts, "--labels", "parts", input=text))
    assert said(record) == [("in lima", "THING")]
    masked = predict("--names", parts, "--labels", "place", "--to", "masked", input=text).stdout
    assert masked == "7 took codeine in [PLACE 1]\n"
    assert json.loads(predict("--names", parts, input=text).stdout)["spans"][0]["type"] == "drug"
