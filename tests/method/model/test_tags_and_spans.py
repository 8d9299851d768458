"""BIOES, tokens and span scores, against seqscore and against the definitions."""

import itertools

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from seqscore.encoding import get_encoding
from seqscore.scoring import score_label_sequences
from seqscore.validation import validate_labels

from clf_core.course.incomplete.problem import flat_sentence
from clf_core.method.model.crf import CRF, UNKNOWN
from clf_core.method.model.tags import TagScores, TagSet
from clf_core.method.text.sentence import Span
from clf_core.method.training.scoring import score_spans
from clf_core.support.errors import ClfError
from clf_core.text.document import Document, Mention

TAGS = TagSet(("LOC", "WORK-OF-ART"))
BIOES = get_encoding("BIOES")


@st.composite
def spans(draw, length=7):
    cuts = sorted(draw(st.sets(st.integers(0, length))))
    pieces = [
        (*ends, draw(st.sampled_from([*TAGS.labels, ""]))) for ends in itertools.pairwise(cuts)
    ]
    return [Span(start, end, (label,)) for start, end, label in pieces if label]


def names(tags):
    return [TAGS.names[tag] for tag in tags]


def is_legal(tags, path):
    return validate_labels([tags.names[tag] for tag in path], BIOES).is_valid()


@settings(max_examples=60)
@given(st.lists(st.tuples(spans(), spans()), min_size=1, max_size=6))
def test_span_scores_agree_with_seqscore(pairs):
    gold, predicted = ([TAGS.encode(pair[side], 7) for pair in pairs] for side in (0, 1))
    theirs, _ = score_label_sequences(
        [*map(names, predicted)], [*map(names, gold)], "BIOES", repair=None
    )
    ours = score_spans(*zip(*pairs, strict=True))
    assert (ours.precision, ours.recall, ours.f1) == pytest.approx(
        (theirs.precision, theirs.recall, theirs.f1)
    )


@given(spans())
def test_encoding_is_read_back_by_seqscore_and_from_the_best_path(marked):
    tags = TAGS.encode(marked, 7)
    read = BIOES.decode_labels(names(tags))
    assert [(m.span.start, m.span.end, (m.type,)) for m in read] == marked
    crf = CRF(len(TAGS), TAGS.constraints())
    scores = TagScores.of(crf, 9 * torch.eye(len(TAGS))[tags], [7])
    ranges = scores.ranges_on_best_path()
    labels = [(TAGS.labels[n],) for n in scores.label_chances(ranges).argmax(1)]
    assert [(*place, own) for place, own in zip(ranges.tolist(), labels, strict=True)] == marked


def test_the_constraints_allow_exactly_the_valid_sequences():
    start, steps, end = (part.tolist() for part in TAGS.constraints())
    for path in itertools.product(range(len(TAGS)), repeat=3):
        allowed = (
            start[path[0]]
            and end[path[2]]
            and all(steps[a][b] for a, b in itertools.pairwise(path))
        )
        assert allowed == is_legal(TAGS, path), names(path)


def test_tokens_outside_spans_can_be_unknown():
    assert TAGS.encode([Span(1, 2, ("LOC",))], 3, UNKNOWN) == [UNKNOWN, 4, UNKNOWN]


@pytest.mark.parametrize(
    "bad",
    [[Span(0, 4, ("LOC",))], [Span(0, 2, ("LOC",)), Span(1, 3, ("LOC",))], [Span(0, 1, ("PER",))]],
)
def test_spans_that_bioes_cannot_hold_are_refused(bad):
    with pytest.raises(ClfError, match=r"must lie within|is not one of"):
        TAGS.encode(bad, 3)


def test_partial_gold_scales_the_geometric_mean_alike_for_every_model():
    full, half = [range(100)], [range(0, 100, 2)]
    for found in ([range(40)], [range(160)]):
        ratio = score_spans(half, found).geometric_mean / score_spans(full, found).geometric_mean
        assert ratio == pytest.approx(0.5**0.5)


def test_raw_text_is_split_and_its_mentions_flattened():
    marks = [(0, 3, "LOC"), (0, 9, "ORG"), (13, 15, "LOC")]
    document = Document("Oslo Bank's, 北京好", tuple(Mention(a, b, (c,)) for a, b, c in marks))
    sentence = flat_sentence(document)
    assert sentence.words == ["Oslo", "Bank", "'", "s", ",", "北", "京", "好"]
    assert sentence.spans == (Span(0, 2, ("ORG",)), Span(5, 7, ("LOC",)))
