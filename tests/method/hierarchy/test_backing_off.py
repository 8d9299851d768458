import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clf_core.toolkit.predicting.readout import Readout
from tests.suites import small_tree


@given(st.integers(0, 2**32), st.floats(0.01, 1))
def test_the_answer_is_the_deepest_type_that_is_more_likely_than_not(seed, exists):
    tree = small_tree()
    chances = np.random.default_rng(seed).dirichlet([0.5] * len(tree))
    of_node = dict(zip(tree.nodes, chances, strict=True))
    mass = {tree.path(node): sum(map(of_node.get, tree.subtree(node))) for node in tree.nodes}
    top = max((path for path in mass if "/" not in path), key=mass.get)
    expected = max((path for path in mass if mass[path] > 0.5), key=len, default=top)
    readout = Readout(tree, backs_off=True)
    choice, score = readout(chances[None], np.array([exists]))
    assert readout.names[choice[0]] == expected
    assert score[0] == pytest.approx(mass[expected] * exists)
    assert readout.stands(choice, score).all()


@given(st.integers(0, 2**32), st.floats(0.01, 1), st.booleans())
def test_a_higher_threshold_never_gives_a_less_sure_or_a_finer_answer(seed, exists, backs_off):
    tree = small_tree()
    chances = np.random.default_rng(seed).dirichlet([0.7] * len(tree))[None]
    before, sureness = None, 0.0
    for threshold in (None, 0, 0.05, 0.3, 0.5, 0.8, 1):
        readout = Readout(tree, threshold=threshold, backs_off=backs_off)
        [choice], [score] = readout(chances, np.array([exists]))
        name = readout.names[choice]
        assert score >= sureness - 1e-6
        assert name == "entity" or (before or name).startswith(name)
        before, sureness = name, score
