import numpy as np
import pytest
from scipy.special import expit, logit, softmax
from sklearn.calibration import calibration_curve

from clf_core.course import calibration_error
from clf_core.course.tagging.confidence import Verdicts
from clf_core.course.tagging.models import best_floor
from clf_core.method.hierarchy.candidates import Candidates, top_node_matrix
from clf_core.method.model.heads import Calibration, Found
from clf_core.method.training.scoring import SpanScores
from clf_core.toolkit.evaluating.judge import Judge
from clf_core.toolkit.training import calibration
from tests.suites import part_of, record, small_tree

TREE = small_tree()
SENTENCE = record("in the Alps or Oslo or Lima with codeine", LOC="the Alps")


def found(*rows):
    first, last, nodes = zip(*rows, strict=True)
    probabilities = np.eye(len(TREE))[[TREE.nodes.index(node) for node in nodes]]
    zeros = np.zeros(len(rows), dtype=int)
    return Found(zeros, np.array(first), np.array(last), np.ones(len(rows)), probabilities)


def test_a_corpus_judges_only_what_it_covers():
    said = found((2, 3, "country"), (4, 5, "city"), (8, 9, "drug"))
    judge = Judge(TREE, part_of("news", [SENTENCE]))
    assert judge(said).spans == SpanScores(correct=1, predicted=2, gold=1)
    assert judge.uncovered(said).tolist() == [2]
    typing_only = Judge(TREE, part_of("news", [SENTENCE], covers=()))
    assert typing_only(said).spans == SpanScores(correct=1, predicted=1, gold=1)
    assert typing_only(found((2, 5, "city"))).spans == SpanScores(correct=0, predicted=1, gold=1)


def test_the_article_is_trimmed_from_predictions_as_from_the_gold():
    assert Judge(TREE, part_of("news", [SENTENCE]))(found((1, 3, "place"))).spans.f1 == 1


def test_an_uncovered_type_on_a_marked_mention_is_a_miss_and_no_find():
    judge, said = Judge(TREE, part_of("news", [SENTENCE])), found((2, 3, "drug"))
    assert (judge(said).spans, judge.uncovered(said).tolist()) == (SpanScores(0, 0, 1), [])


def test_a_coarser_label_than_the_corpus_gave_is_wrong():
    part = part_of("atlas", [record("in Oslo", **{"/place/city": "Oslo"})])
    f1 = [Judge(TREE, part)(found((1, 2, node))).spans.f1 for node in ("city", "place")]
    assert f1 == [1, 0]


def test_the_calibration_error_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    scores = random.uniform(size=2000)
    right = random.uniform(size=2000) < scores**2
    shares, means = calibration_curve(right, scores, n_bins=10, strategy="uniform")
    expected = np.average(abs(shares - means), weights=np.histogram(scores, 10, (0, 1))[0])
    assert calibration_error(scores, right) == pytest.approx(expected)


def test_a_known_temperature_is_recovered_from_coarse_labels():
    random = np.random.default_rng(0)
    scores = 2 * random.normal(size=(5000, 6))
    truth = (scores + random.gumbel(size=scores.shape)).argmax(1)
    candidates = np.arange(6) // 2 == truth[:, None] // 2
    fitted = calibration.fit_temperature(softmax(2.5 * scores, 1), candidates)
    assert fitted == pytest.approx(2.5, rel=0.06)


def test_a_known_distortion_of_span_scores_is_undone():
    random, count = np.random.default_rng(0), 4000
    true = random.uniform(0.02, 0.98, count)
    real = random.uniform(size=count) < true
    part = part_of("news", [record("Oslo", **({"LOC": "Oslo"} if r else {})) for r in real])
    cities = np.eye(len(TREE))[[TREE.nodes.index("city")] * count]
    zeros = np.zeros(count, dtype=int)
    said = Found(np.arange(count), zeros, zeros + 1, expit(2 * logit(true) + 1), cities)
    fitted = calibration.fit_span_scaling([(Judge(TREE, part), said)], Calibration())
    assert (fitted.slope, fitted.shift) == pytest.approx((0.5, -0.5), abs=0.08)
    dev = [(Judge(TREE, part), said.calibrated(fitted))]
    assert fitted.floor == pytest.approx(best_floor(dev, top_node_matrix(TREE)), abs=0.1)


def test_precision_rises_as_depth_falls():
    part = part_of("atlas", [record("in Peru", **{"/place/country": "Peru"})])
    torn = np.array([[{"city": 0.6, "country": 0.4}.get(node, 0.0) for node in TREE.nodes]])
    said = Found(np.array([0]), np.array([1]), np.array([2]), np.array([0.9]), torn)
    verdicts = Verdicts.on_spans(Candidates(TREE), [(Judge(TREE, part), said)])
    table = verdicts.by_threshold(TREE, [0.5, 0.7, 0.95])
    assert table.reset_index().values.tolist() == [[0.5, 2, 0, 100], [0.7, 1, 100, 100]]
