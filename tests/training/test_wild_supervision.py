"""The tag weights, against an enumeration of every way to mark a sentence."""

import math
from itertools import product

import numpy as np
import pytest
import torch

from clf_core import CRF, TagSet
from clf_core.hierarchy.candidates import Candidates
from clf_core.hierarchy.readout import top_node_matrix
from clf_core.models.wild.finding import Found
from clf_core.training.wild import silos
from clf_core.training.wild.supervision import Supervision, tag_weights
from clf_core.training.wild.task import Encoded
from clf_core.training.wild.three_way import split_three_ways, thirds_of_labels
from tests.suites import passages, record, small_tree

TREE = small_tree()
TAGS = TagSet(("place", "drug"))
MEMBER = top_node_matrix(TREE)
WITHIN = {"place": 0.2, "city": 0.5, "country": 0.3, "drug": 1.0}


def weights_for(part, weight):
    targets = Supervision(Candidates(TREE), [part]).targets([0], torch.device("cpu"))
    within = torch.tensor([WITHIN[node] for node in TREE.nodes])
    return tag_weights(targets, torch.tensor(MEMBER), within, weight)


@pytest.mark.parametrize("weight", [0.0, 0.8, 1.0])
@pytest.mark.parametrize(
    ("corpus", "label", "covers", "group", "uncovered"),
    [
        ("news", "LOC", None, "place", {"place": 0, "drug": 1}),
        ("medical", "drug", None, "drug", {"place": 1, "drug": 0}),
        ("atlas", "/place/city", ("/place/city",), "place", {"place": 0.5, "drug": 1}),
        ("news", "LOC", (), "place", {"place": 1, "drug": 1}),
    ],
)
def test_the_loss_is_that_of_the_enumerated_readings(
    corpus, label, covers, group, uncovered, weight
):
    part = passages(corpus, [record("a b c d", **{label: "c"})], covers)
    scores = torch.randn(4, len(TAGS), generator=torch.Generator().manual_seed(0))
    price = float(weight > 0) if covers == () else weight
    every = allowed = 0.0
    for path in product(range(len(TAGS)), repeat=4):
        spans = TAGS.decode(path)
        if TAGS.encode(spans, 4) == list(path):
            mass = math.exp(scores[range(4), path].sum())
            every += mass
            if (2, 3, group) in spans:
                others = (price * uncovered[s.label] for s in spans if s.start != 2)
                allowed += mass * math.prod(others)
    crf = CRF(len(TAGS), TAGS.constraints())
    loss = crf(scores[None], torch.tensor([4]), weights_for(part, weight)[None])
    assert loss.item() == pytest.approx(math.log(every / allowed), abs=1e-4)


def test_the_rest_of_an_overlapped_mention_is_unknown_and_both_teach_their_type():
    part = passages("atlas", [record("a b c d e", **{"/place": "a b c", "/place/city": "c d"})])
    allowed = [{TAGS.names[t] for t in row.nonzero()} for row in weights_for(part, 0.0)]
    assert allowed[:4] == [{"B-place"}, {"I-place"}, {"E-place"}, set(TAGS.names)]
    targets = Supervision(Candidates(TREE), [part, part]).targets([0, 1], torch.device("cpu"))
    assert targets.spans.tolist() == [[0, 3], [2, 4], [5, 8], [7, 9]]


def test_each_third_keeps_its_own_types_and_its_own_sentences():
    whole = passages("any", [record(f"{n} a b c d", A="a", B="b", C="c", D="d") for n in range(6)])
    thirds = thirds_of_labels(whole)
    assert thirds == [("A", "D"), ("B",), ("C",)]
    parts = split_three_ways(Encoded(whole, list("012345")), thirds)
    for part, kept in zip(parts, thirds, strict=True):
        assert [forms[0] for forms in part.passages.forms] == part.features
        assert {s.labels[0] for each in part.passages.sentences for s in each.spans} == set(kept)
        assert part.passages.covers == (kept,)
    assert sorted(vector for part in parts for vector in part.features) == list("012345")


def test_merging_keeps_the_surest_of_spans_that_overlap():
    def found(*rows):
        sentence, first, last, exists = map(np.array, zip(*rows, strict=True))
        return Found(sentence, first, last, exists, np.eye(len(TREE))[[0] * len(rows)])

    both = [found((0, 0, 2, 0.6), (1, 0, 1, 0.2)), found((0, 1, 3, 0.9), (0, 0, 1, 0.3))]
    assert silos.merged(both, MEMBER).exists.tolist() == [0.3, 0.9, 0.2]
