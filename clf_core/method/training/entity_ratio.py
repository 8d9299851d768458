"""Learning from text in which only some mentions are marked, by a hand or by a list.

If a share rho of the mentions is marked, a span is unmarked with the probability
p(no mention) + (1 - rho) p(mention). That is the marginal loss with the weight 1 - rho for a type,
so the expected entity ratio needs no loss of its own. It only needs rho.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from clf_core.method.model.heads import Found
from clf_core.method.text.sentence import Sentence, Span

_HIDDEN = 3  # one in so many
_PRIOR = 2  # a pseudo-count that pulls rho towards one half when there is little data


def open_weight(rho: float) -> float:
    """A type's weight at an unmarked span. It is never 0, which would rule the type out.

    It exceeds 1 - rho, since names are not missed at random: a network could learn which ones are.
    """
    return 1 - min(max(rho**2, rho / 4), 0.99)


def with_some_hidden(
    sentences: Sequence[Sentence], unit: Callable[[Sentence, Span], Hashable], seed: int
) -> list[Sentence]:
    """Less a third of each label's spans. Those of one `unit`, such as a name, go together."""
    units: defaultdict[tuple[str, ...], dict[Hashable, None]] = defaultdict(dict)
    for sentence in sentences:
        for span in sentence.spans:
            units[span.labels][unit(sentence, span)] = None
    draw = random.Random(seed)
    hidden = {x for own in units.values() for x in draw.sample([*own], len(own))[1::_HIDDEN]}
    return [
        replace(s, spans=tuple(x for x in s.spans if unit(s, x) not in hidden)) for s in sentences
    ]


def marked_share(marked: Sequence[Sentence], shown: Sequence[Sentence], found: Found) -> float:
    """Estimate rho from what a model has `found` that was trained on `shown`, a part of `marked`.

    It finds a mention that nobody marked about as often as one that was hidden from it. So those
    two counts tell how many mentions nobody marked. Ecologists call this capture and recapture.
    """
    recovered = new = 0
    for number, start, end in zip(*(column.tolist() for column in found.columns[:3]), strict=True):
        if not overlapping(shown[number], start, end):
            was_hidden = bool(overlapping(marked[number], start, end))
            recovered, new = recovered + was_hidden, new + (not was_hidden)
    total, kept = (sum(len(sentence.spans) for sentence in each) for each in (marked, shown))
    hidden = 1 - kept / total if kept < total else 1 / _HIDDEN
    return 1 / (1 + (hidden * new + _PRIOR) / (recovered + _PRIOR))


def overlapping(sentence: Sentence, start: int, end: int) -> list[Span]:
    return [span for span in sentence.spans if span.start < end and start < span.end]
