"""How the shipped tagger's training sentences are brought into one convention, and varied."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clf_core import Hierarchy, Label
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span
from clf_core.text.words import words_of
from tools.tagger.amounts import amounts
from tools.tagger.convention import Convention
from tools.tagger.variation import recased, swapped, titled


def sentence(text, **marked):
    words = words_of(text).forms
    spans = []
    for label, surface in marked.items():
        own = words_of(surface).forms
        start = next(n for n in range(len(words)) if words[n : n + len(own)] == own)
        spans.append(Span(start, start + len(own), (label,)))
    return Sentence.of(words, sorted(spans))


def conformed(text, **marked):
    labels = [Label("gum", name) for name in ("person", "place", "time")]
    prose = sentence("so the old miller and she went to Leeds")
    part = Convention(Hierarchy.from_paths(labels), [prose]).applied(
        Part("gum", (sentence(text, **marked),))
    )
    return list(zip(part.surfaces, part.labels, strict=True)) if part.sentences else None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("It opened on 9 June 1987 at 7:15 pm.", ["9 June 1987", "7 : 15 pm"]),
        ("Sales rose about 3.5% in the past two years.", ["about 3 . 5 %", "the past two years"]),
        ("He paid $1,200 for 40 kg of it.", ["$ 1 , 200", "40 kg"]),
        ("We may march with three of them.", []),
    ],
)
def test_the_rules_for_dates_and_amounts(text, found):
    words = sentence(text)
    assert [words.surface(Span(start, end)) for start, end, _ in sorted(amounts(words))] == found


def test_a_person_is_a_name_without_its_title():
    assert conformed("Ask Dr. Ida Kern.", person="Dr. Ida Kern") == [("Ida Kern", ("person",))]
    assert conformed("Ask Ida King Jr", person="Ida King Jr") == [("Ida King Jr", ("person",))]


@pytest.mark.parametrize("phrase", ["She", "The old miller", "Mrs."])
def test_pronouns_descriptions_and_bare_titles_are_no_mentions(phrase):
    found = conformed(f"{phrase} went to Leeds", person=phrase, place="Leeds")
    assert found == [("Leeds", ("place",))]


def test_a_sentence_is_left_out_if_a_description_hides_a_name():
    assert conformed("Ask the old Kern.", person="the old Kern") is None


def test_dates_are_redrawn():
    assert conformed("so since 1987", time="since 1987") == [("1987", ("time",))]


@given(st.integers())
def test_variation_keeps_each_span_on_its_mention(seed):
    chance = random.Random(seed)
    varied = sentence("Ida Kern left Leeds", person="Ida Kern", city="Leeds")
    for _ in range(5):
        varied = swapped(varied, {("city",): [("San", "Remo"), ("Ely",)]}, 0.6, chance)
        varied = titled(varied, lambda span: span.labels == ("person",), chance)
    varied = recased(varied, chance)
    person, city = (varied.surface(span).lower() for span in varied.spans)
    assert person in ("ida kern", "kern")
    assert city in ("leeds", "san remo", "ely")
