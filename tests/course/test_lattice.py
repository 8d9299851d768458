"""The lattice against enumeration, and its widget without a browser."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clf_core.course.incomplete.figures import LatticeExplorer, lattice_figure
from clf_core.course.incomplete.lattice import Lattice
from clf_core.method.model.tags import TagSet
from clf_core.method.text.sentence import Sentence, Span
from tests.method.model.test_tags_and_spans import is_legal

TAGS = TagSet(("LOC", "PER"))
SENTENCE = Sentence.of(["Ada", "Moss", "<b>", "Oslo"], [Span(0, 2, ("PER",)), Span(3, 4, ("LOC",))])
LATTICE = Lattice.unscored(SENTENCE, TAGS)
EVERY = itertools.product(range(len(TAGS)), repeat=4)
LEGAL = [path for path in EVERY if is_legal(TAGS, path)]


@settings(max_examples=16)
@given(st.sets(st.integers(0, 3)))
def test_paths_tags_and_steps_match_enumeration(hidden):
    lattice = LATTICE.hiding(*hidden)
    paths = [p for p in LEGAL if all(p[t] == LATTICE.tags[t] for t in {0, 1, 2, 3} - hidden)]
    shares = np.eye(len(TAGS))[paths].mean(0)
    assert lattice.path_count == len(paths)
    assert lattice.marginals == pytest.approx(shares, abs=1e-6)
    assert (lattice.allowed == (shares > 0)).all()
    steps = {(t, path[t], path[t + 1]) for path in paths for t in range(3)}
    assert set(map(tuple, np.argwhere(lattice.allowed_steps))) == steps


def test_a_click_hides_a_tag_and_redraws():
    explorer = LatticeExplorer(LATTICE)
    assert "allow 1 path" in explorer.live.figure.layout.title.text
    explorer.buttons[3].value = False
    assert explorer.lattice.hidden == {3}
    assert "allow 3 paths" in explorer.live.figure.layout.title.text
    assert explorer.live.figure.data[-1].text == ("0.33",) * 3
    explorer.buttons[3].value = True
    assert not explorer.live.figure.data[-1].x


def test_tokens_are_shown_as_text():
    assert "&lt;b&gt;" in lattice_figure(LATTICE).layout.xaxis.ticktext


def test_a_large_tag_set_is_drawn_in_part():
    lattice = Lattice.unscored(SENTENCE, TagSet((*"abcdefg", "LOC", "PER"))).keeping_first_entity()
    layout = lattice_figure(lattice).layout
    assert {"S-LOC", "B-PER"} <= set(layout.yaxis.ticktext)
    assert "17 of 37 tags" in layout.title.text
