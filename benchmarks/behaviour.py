"""Changes to a sentence that must not change the answer, and how often the answer is right.

The frames and names are model-written. No frame is in the tagger's training data.
"""

import random
from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

from clf_core.data.suites.split_corpus import Split
from clf_core.data.suites.suite import load_corpus
from clf_core.text.document import Document, Mention
from clf_core.toolkit.predicting.models import Tagger

CASES_A_CHECK = 80
_ABOUT_PEOPLE = (
    "We are still waiting for {} to return the keys.",
    "{} has moved the review to the small room.",
    "I forwarded your question to {} just now.",
    "According to {}, the roof will need replacing.",
    "The parcel was signed for by {}.",
    "Has anyone heard from {} since the audit?",
)
_ABOUT_MEDICINE = (
    "The patient was given {} for the pain.",
    "Her doctor doubled the dose of {}.",
    "Side effects of {} are usually mild.",
)
_ABOUT_SPORT = (
    "The goalkeeper took {} before the cup final.",
    "After the race the sprinter tested positive for {}.",
    "Their best bowler is on {} and will miss the tour.",
)
_ABOUT_COMPANIES = (
    "Our contract with {} runs out soon.",
    "{} is closing two of its warehouses.",
    "She left {} to start a bakery.",
)
_ABOUT_PLACES = (
    "The night train to {} was cancelled.",
    "They opened a second office in {}.",
    "It never stops raining in {}.",
)
_ENGLISH = [
    "Oliver Hartley",
    "Susan Pryce",
    "Graham Foster",
    "Emily Dawson",
    "Peter Lyons",
    "Karen Walsh",
    "Andrew Mason",
    "Lucy Barker",
    "Simon Reeves",
    "Joan Fletcher",
    "Neil Carver",
    "Ruth Holloway",
]
_ELSEWHERE = [
    "Chukwuemeka Nwachukwu",
    "Xiaoling Zhuang",
    "Venkatesh Subramaniam",
    "Thandiwe Mahlangu",
    "Abdulrahman Alqahtani",
    "Małgorzata Wiśniewska",
    "Nguyen Thi Huong",
    "Itzel Xicotencatl",
    "Gudrun Sigurdardottir",
    "Sione Taufahema",
    "Haruto Kuroyanagi",
    "Gulnara Nurmagambetova",
]
_TITLES = ("Mr.", "Mrs.", "Ms", "Dr.", "Professor", "Judge", "Sergeant", "Councillor")
_DRUGS = (
    *("naproxen", "codeine", "prednisone", "diclofenac", "tramadol", "salbutamol"),
    *("amoxicillin", "morphine", "celecoxib", "furosemide", "meldonium", "ketorolac"),
)
_COMPANIES = ("Nokia", "Unilever", "Toyota", "Heineken", "Oracle", "Lufthansa", "Danone", "Pfizer")
_PLACES = ("Lisbon", "Nairobi", "Ohio", "Busan", "Uruguay", "Tampere", "Chennai", "New Zealand")
_PERSON, _DRUG = ("person",), ("substance",)
# The labels that mean one top type, in the corpora that nothing was trained or chosen on.
_TOP_OF_LABEL = {
    "tweetner7": {"person": "person", "corporation": "organization", "location": "location"}
    | {"creative_work": "work_of_art", "event": "event", "product": "product"},
    "mit_movie": {"actor": "person", "title": "work_of_art"},
    "harveyner": {"AREA": "location", "POINT": "location"},
    "fabner": {"MATE": "substance"},
}
_MOVED_OF_A_LABEL = 150


class Case(NamedTuple):
    text: str
    mention: str
    top_types: tuple[str, ...]


def moved(tagger: Tagger, split: Split = "test") -> dict[str, int]:
    """Per cent with the right top type: in their own sentence, and of those, in another corpus's.

    There each takes the place of a random mention. The span is given, and a name counts once.
    """
    chance, tops, at_home, away = random.Random(0), list[str](), [], []
    sentences = {c: [d for d in load_corpus(c).split(split) if d.mentions] for c in _TOP_OF_LABEL}
    for corpus, labels in _TOP_OF_LABEL.items():
        others = [own for name, own in sentences.items() if name != corpus and own]
        every = [(d.text, m) for d in sentences[corpus] for m in d.mentions]
        for label, top in labels.items():
            names = {t[m.start : m.end]: (t, m) for t, m in every if m.labels[0] == label}
            for name in chance.sample([*names], min(len(names), _MOVED_OF_A_LABEL)):
                (text, mention), host = names[name], chance.choice(chance.choice(others))
                old = chance.choice(host.mentions)
                new = host.text[: old.start] + name + host.text[old.end :]
                tops.append(top)
                at_home.append(Document(text, (Mention(mention.start, mention.end),)))
                away.append(Document(new, (Mention(old.start, old.start + len(name)),)))

    def right(documents: list[Document]) -> set[int]:
        types = (record["spans"][0]["type"] for record in tagger.predict(documents))
        return {n for n, said in enumerate(types) if said.partition("/")[0] == tops[n]}

    first = right(at_home)
    return {
        "in its own sentence": round(100 * len(first) / len(tops)),
        "still right in another corpus's sentence": round(
            100 * len(first & right(away)) / max(len(first), 1)
        ),
    }


def rates(tagger: Tagger) -> dict[str, int]:
    """By check, the per cent of cases in which the mention is found exactly, with its top type."""
    found = {}
    for check, cases in checks().items():
        some = random.Random(0).sample(cases, min(len(cases), CASES_A_CHECK))
        answers = tagger.tag_all(case.text for case in some)
        right = sum(map(_is_right, some, (answer["spans"] for answer in answers)))
        found[check] = round(100 * right / len(some))
    return found


def checks() -> dict[str, list[Case]]:
    surnames = [name.split()[-1] for name in _ENGLISH]
    names = [
        *_cases(_ABOUT_PEOPLE, _ENGLISH[:4], _PERSON),
        *_cases(_ABOUT_COMPANIES, _COMPANIES, ("organization",)),
        *_cases(_ABOUT_PLACES, _PLACES, ("location",)),
    ]
    with_titles = [frame.format(f"{title} {{}}") for frame in _ABOUT_PEOPLE for title in _TITLES]
    return {
        "a bare surname": _cases(_ABOUT_PEOPLE, surnames, _PERSON),
        "the surname after a title": _cases(with_titles, surnames, _PERSON),
        "an English name": _cases(_ABOUT_PEOPLE, _ENGLISH, _PERSON),
        "a name from another culture": _cases(_ABOUT_PEOPLE, _ELSEWHERE, _PERSON),
        "a person, company or place": names,
        "the same in lower case": _recased(names, str.lower),
        "the same in capitals": _recased(names, str.upper),
        "a drug in a sentence about medicine": _cases(_ABOUT_MEDICINE, _DRUGS, _DRUG),
        "the drug in a sentence about sport": _cases(_ABOUT_SPORT, _DRUGS, _DRUG),
    }


def _cases(frames: Sequence[str], names: Sequence[str], tops: tuple[str, ...]) -> list[Case]:
    return [Case(frame.format(name), name, tops) for frame, name in product(frames, names)]


def _recased(cases: list[Case], change: Callable[[str], str]) -> list[Case]:
    return [Case(change(text), change(mention), tops) for text, mention, tops in cases]


def _is_right(case: Case, spans: list[dict[str, Any]]) -> bool:
    tops = (span["type"].partition("/")[0] for span in spans if span["text"] == case.mention)
    return any(top in case.top_types for top in tops)
