from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clf_core.method.incomplete.problem import remove_entities
from clf_core.method.text.sentence import Sentence, Span
from clf_core.support.errors import ClfError

SENTENCES = [
    Sentence.of([f"a{n % 10}", "and", f"b{n % 25}"], [Span(0, 1, ("A",)), Span(2, 3, ("B",))])
    for n in range(50)
]
shares = st.integers(1, 100)


def entities(sentences):
    return {(n, span) for n, sentence in enumerate(sentences) for span in sentence.spans}


def forms(sentences):
    return Counter(sentence.surface(span) for sentence in sentences for span in sentence.spans)


@given(shares, st.integers(0, 9))
def test_random_removal_keeps_exactly_the_share(percent, seed):
    kept = remove_entities(SENTENCES, percent / 100, "random", seed)
    assert len(entities(kept)) == percent
    assert entities(kept) <= entities(SENTENCES)
    assert [s.words for s in kept] == [s.words for s in SENTENCES]


@given(shares, st.integers(0, 9))
def test_a_surface_form_is_kept_everywhere_or_nowhere(percent, seed):
    kept = forms(remove_entities(SENTENCES, percent / 100, "surface", seed))
    assert kept.items() <= forms(SENTENCES).items()
    assert percent <= kept.total() < percent + 5


@given(shares, shares, st.sampled_from(["random", "surface"]))
def test_a_larger_rho_keeps_what_a_smaller_one_does(one, other, removal):
    few, many = (remove_entities(SENTENCES, n / 100, removal) for n in sorted([one, other]))
    assert entities(few) <= entities(many)


@pytest.mark.parametrize("arguments", [(0, "random"), (1.5, "random"), (0.5, "typo")])
def test_bad_arguments(arguments):
    with pytest.raises(ClfError, match="not"):
        remove_entities(SENTENCES, *arguments)
