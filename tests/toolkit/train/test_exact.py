import json
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binom
from seqscore.encoding import get_encoding
from seqscore.model import AnnotatedSequence
from seqscore.scoring import compute_scores

from clf_core import Document
from clf_core.toolkit.evaluating.exact_match import Evaluation, Marked
from clf_core.toolkit.evaluating.mistakes import mistakes_table

BIO = get_encoding("BIO")


def well_formed(tags):
    before = ["O", *tags]
    return [
        f"B{t[1:]}" if t[0] == "I" and b[1:] != t[1:] else t
        for t, b in zip(tags, before, strict=False)
    ]


TAGS = st.lists(st.sampled_from(["O", "O", "B-A", "I-A", "B-N/A", "I-N/A"]), min_size=6, max_size=6)


def sequence(tags):
    mentions = tuple(BIO.decode_labels(tags))
    return AnnotatedSequence(tokens=tuple("abcdef"), labels=tuple(tags), mentions=mentions)


def evaluation(gold, predicted, text="x" * 40):
    spans = ([[Marked(*span) for span in own] for own in side] for side in (gold, predicted))
    return Evaluation("toy", [Document(text)] * len(gold), *spans)


@settings(max_examples=40)
@given(st.lists(st.tuples(TAGS.map(well_formed), TAGS.map(well_formed)), min_size=1, max_size=5))
def test_every_figure_is_seqscores_and_every_wrong_span_is_in_one_mistake(pairs):
    gold, predicted = ([*map(sequence, side)] for side in zip(*pairs, strict=True))
    theirs, _ = compute_scores([predicted], [gold])
    ours = evaluation(
        *(
            [[(m.span.start, m.span.end, m.type) for m in each.mentions] for each in side]
            for side in (gold, predicted)
        )
    )
    figures = ours.to_dict()
    assert figures["labels"].keys() == theirs.type_scores.keys()
    for own, other in [
        (figures, theirs),
        *((figures["labels"][k], v) for k, v in theirs.type_scores.items()),
    ]:
        for name in ("precision", "recall", "f1"):
            assert own[name] == pytest.approx(100 * getattr(other, name), abs=0.006)
    assert sum(bool(each.gold) for each in ours.mistakes) == theirs.false_neg
    assert sum(bool(each.predicted) for each in ours.mistakes) == theirs.false_pos
    json.dumps(figures, allow_nan=False)


def test_mistakes_are_sorted_into_kinds_and_the_surest_come_first():
    gold = [(0, 2, "A"), (4, 6, "A"), (8, 12, "B"), (14, 16, "B"), (20, 24, "A")]
    said = [
        (0, 2, "A", 1),
        (4, 6, "B", 0.6),
        (8, 10, "B", 0.9),
        (17, 19, "A", 0.7),
        (21, 24, "B", 0.5),
    ]
    result = evaluation([gold], [said])
    kinds = ["wrong boundary", "spurious", "wrong type", "wrong type", "missed"]
    assert [each.kind for each in result.mistakes] == kinds
    errors = {"missed": 0, "spurious": 1, "wrong_boundary": 0, "wrong_type": 2}
    assert result.to_dict()["labels"]["A"]["errors"] == errors


def test_the_interval_of_recall_is_the_binomials():
    result = evaluation([[(0, 1, "A")]] * 200, [[(0, 1, "A")]] * 140 + [[]] * 60)
    expected = [count / 2 for count in binom.interval(0.95, 200, 0.7)]
    assert result.to_dict()["intervals"]["recall"] == pytest.approx(expected, abs=1)


def test_text_and_labels_stay_text_in_a_notebook():
    text = "<script>x</script> <img src=x>"
    result = evaluation([[(0, 8, "<u>")]], [[(19, 30, "<video>", 0.5)]], text)
    tags, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(mistakes_table(result, result.mistakes) + result._repr_html_())
    assert "mark" in tags and not tags & {"script", "img", "u", "video"}
