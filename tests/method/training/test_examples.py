"""The weights that annotations become, against small cases worked by hand."""

import math
from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from clf_core import Run
from clf_core.course.tagging.tables import split_three_ways, thirds_of_labels
from clf_core.course.typing.models import moved_mentions
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.model import spans
from clf_core.method.model.heads import Found
from clf_core.method.model.losses import marginal_loss
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span
from clf_core.method.training.examples import (
    node_weights,
    tagging_examples,
    typing_examples,
)
from clf_core.method.training.parent_prior import penalty, with_parent_prior
from tests.suites import part_of, record, small_tree, write_records, write_suite

TREE = small_tree()  # place, city, country, drug
WEIGH = node_weights(Candidates(TREE))
NO_ENCODER = SimpleNamespace(prepare=lambda sentences, keep: sentences)
CITY = "/place/city"


@pytest.mark.parametrize("weight", [0.0, 0.8, 1.0])
@pytest.mark.parametrize(
    ("corpus", "label", "covers", "marked", "uncovered"),
    [
        ("news", "LOC", None, [1, 1, 1, 0], [0, 0, 0, 1]),
        ("medical", "drug", None, [0, 0, 0, 1], [1, 1, 1, 0]),
        ("atlas", CITY, (CITY,), [0, 1, 0, 0], [1, 0, 1, 1]),
        ("news", "LOC", (), [1, 1, 1, 0], [1, 1, 1, 1]),
    ],
)
def test_a_taggers_loss_is_that_of_every_span_in_turn(
    corpus, label, covers, marked, uncovered, weight, monkeypatch
):
    monkeypatch.setattr(spans, "_WORTH_TRAINING", -1)
    part = part_of(corpus, [record("a b c d e", **{label: "c d"})], covers)
    examples = tagging_examples(NO_ENCODER, [part], WEIGH, TREE, weight)
    torch.manual_seed(0)
    head, vectors = spans.SpanHead(6, TREE, 8, longest=3).eval(), torch.randn(5, 6)
    head.none.bias.data.zero_()
    head.lengths.data.normal_()
    first, last, inside = head.roles(head.neighbours(vectors, part.sentences)).chunk(3, 1)
    penalty = float(weight > 0) if covers == () else weight
    expected = 0.0
    for start, end in (pair for pair in combinations(range(6), 2) if pair[1] - pair[0] <= 3):
        edges, own = first[start] + last[end - 1], inside[start:end]
        hidden = (edges[:-1] + own[:, :-1].mean(0) + head.lengths[end - start - 1]).relu()
        p = torch.cat([head.output(hidden), head.none(hidden) + edges[-1] + own[:, -1].sum()])
        p = p.softmax(0).detach().numpy()
        apart = end <= 2 or start >= 4
        row = (
            [*marked, 0]
            if (start, end) == (2, 4)
            else [*(apart * penalty * np.array(uncovered)), 1]
        )
        expected -= math.log(p @ row)
    scored = head.scored(vectors, examples)
    assert marginal_loss(scored.scores, scored.weights).sum().item() == pytest.approx(
        expected, 1e-4
    )


def test_overlapping_and_overlong_mentions_all_teach_their_type():
    part = part_of("atlas", [record("a b c d e", **{"/place": "a b c", CITY: "c d"})] * 2)
    head = spans.SpanHead(6, TREE, 8, longest=2)
    head.none.bias.data.fill_(50)  # so that no unmarked span is worth training
    scored = head.scored(torch.randn(10, 6), tagging_examples(NO_ENCODER, [part], WEIGH, TREE, 1))
    assert scored.weights.tolist() == [[1, 0, 0, 0, 0], [0, 1, 0, 0, 0]] * 2
    assert scored.example.tolist() == [0, 0, 1, 1]


def with_prior(atlas_label, prior=0.25):
    """Three broad mentions, of which `atlas` also marks the first, and one narrow one."""
    news = part_of("news", [record(name, LOC=name) for name in ("Oslo", "Alps", "Nile")])
    atlas = part_of("atlas", [record("OSLO", **{atlas_label: "OSLO"})])
    examples = with_parent_prior(typing_examples(NO_ENCODER, [news, atlas], WEIGH), TREE, prior)
    return np.array([example.marked[0] for example in examples])


def test_a_broad_mention_pays_at_most_the_prior_for_a_fine_type_unless_its_name_has_one():
    named, weight = [0.1, 1, 0.09, 0], 0.9
    expected = [named, [1, weight, weight, 0], [1, weight, weight, 0], [0, 1, 0, 0]]
    np.testing.assert_allclose(with_prior(CITY, prior=0.1), expected, rtol=1e-6)


def test_it_pays_nothing_without_a_prior_or_without_a_mention_of_the_fine_type():
    assert with_prior(CITY, prior=0)[:3].tolist() == [[1, 1, 1, 0]] * 3
    assert with_prior("/place")[:3].tolist() == [[1, 1, 1, 0]] * 3


@pytest.mark.parametrize(("share", "parent_only"), [(0.3, 0), (0.7, 0), (0.5, 200)])
def test_at_the_penalty_the_likeliest_share_of_fine_types_is_the_true_one(share, parent_only):
    """By a search over the likelihood. Both corpora draw their fine names from one stock."""
    narrow = Counter({f"city {n}": 10 for n in range(100)})
    broad = Counter({f"city {n}" if n < 100 * share else f"alp {n}": 30 for n in range(100)})
    broad.update(dict.fromkeys(narrow, 1e-09))  # so the domains are as near as can be
    p, cost = np.linspace(0.001, 0.999, 999), penalty(broad, narrow, parent_only)
    likelihood = 1000 * np.log(p) + parent_only * np.log(1 - p) + 3000 * np.log(1 - cost * p)
    assert p[likelihood.argmax()] == pytest.approx(share, abs=0.005)


def test_the_penalty_falls_where_the_narrow_corpus_is_of_another_domain():
    broad = Counter({f"city {n}": 3 for n in range(100)} | {"alp": 300})
    near, far = (Counter({f"city {n}": 3 for n in range(at, at + 100)}) for at in (0, 80))
    assert penalty(broad, far, 0) == pytest.approx(penalty(broad, near, 0) / 5, rel=0.1)


@pytest.mark.parametrize("narrow_text", ["I bought {} on day", "Specs of the {} leaked in week"])
def test_software_stays_a_product_while_laptops_and_phones_get_their_type(tmp_path, narrow_text):
    kinds = {
        "product/laptop": ["ThinkPad X1", "MacBook Air", "Dell XPS", "Acer Swift"],
        "product/phone": ["iPhone 14", "Galaxy S23", "Pixel 7", "Nokia G42"],
        "product": ["Photoshop", "Excel", "Firefox", "Blender"],
    }
    names = [(name, kind) for kind in kinds for name in kinds[kind]] * 8
    broad = [record(f"I bought {x} on day {n}.", Product=x) for n, (x, _) in enumerate(names)]
    narrow = [
        record(f"{narrow_text.format(name)} {n + 100}.", **{kind[8:].upper(): name})
        for n, (name, kind) in enumerate(names)
        if kind != "product"
    ]
    files = {"broad": broad, "narrow": narrow}
    corpora = {x: {"path": write_records(tmp_path / f"{x}.jsonl", files[x])} for x in files}
    inside = [{"label": f"narrow:{x}", "inside": "broad:Product"} for x in ("LAPTOP", "PHONE")]
    run = Run(suite=write_suite(tmp_path, corpora, inside), hidden_size=128)
    texts = [f"I bought {name} on day 500." for name, _ in names[:12]]
    typer, tagger = run.models.typer(), run.taggers.tagger()
    for text, (name, kind), tagged in zip(texts, names, tagger.tag_all(texts), strict=False):
        assert typer.type_of(text, name)[0] == kind
        assert [(span["text"], span["type"]) for span in tagged["spans"]] == [(name, kind)]


def test_each_third_keeps_its_own_types_and_its_own_sentences():
    whole = part_of("any", [record(f"{n} a b c d", A="a", B="b", C="c", D="d") for n in range(6)])
    thirds = thirds_of_labels(whole)
    assert thirds == [("A", "D"), ("B",), ("C",)]
    part = split_three_ways(whole, thirds)
    assert [sentence.file for sentence in part.sentences] == [0, 1, 2, 0, 1, 2]
    for sentence in part.sentences:
        assert tuple(span.labels[0] for span in sentence.spans) == part.covers[sentence.file]


def test_of_spans_that_overlap_the_surest_is_kept():
    rows = [(0, 0, 2, 0.6), (1, 0, 1, 0.2), (0, 1, 3, 0.9), (0, 0, 1, 0.3)]
    found = Found(*map(np.array, zip(*rows, strict=True)), np.ones((4, 1)))
    assert found.without_overlaps(found.exists).exists.tolist() == [0.2, 0.9, 0.3]


def test_a_moved_mention_keeps_its_words_and_label_in_another_corpus_s_sentence():
    clinic = Part("clinic", (Sentence.of(["take", "folic", "acid"], [Span(1, 3, ("drug",))]),) * 3)
    sport = Part("sport", (Sentence.of(["then", "Ajax", "won"], [Span(1, 2, ("team",))]),))
    moved = moved_mentions(clinic, [clinic, sport], most=2, seed=0)
    assert [sentence.text for sentence in moved.sentences] == ["then folic acid won"] * 2
    assert (moved.corpus, moved.surfaces) == ("clinic", ["folic acid"] * 2)
    assert moved.labels == [("drug",)] * 2
    assert not moved_mentions(clinic, [clinic], most=2, seed=0).sentences
