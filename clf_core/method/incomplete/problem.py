"""The task of Jie et al.: a corpus in which only a share `rho` of the entities stay marked."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.text.sentence import Sentence, Span
from clf_core.support.errors import ClfError


@dataclass(frozen=True)
class Problem:
    """What every method is given. `complete` is `train` before the removal, if there was one."""

    name: str
    hierarchy: Hierarchy  # the corpus's own labels
    train: tuple[Sentence, ...]
    complete: tuple[Sentence, ...] | None
    dev: tuple[Sentence, ...]
    dev_complete: bool
    test: tuple[Sentence, ...]
    entity_ratio: float  # an estimate of the share of words that lie in entities, marked or not


def remove_entities(
    sentences: Sequence[Sentence],
    rho: float,
    removal: Literal["random", "surface"] = "random",
    seed: int = 0,
) -> tuple[Sentence, ...]:
    """Keep a share `rho` of the entities. `surface` keeps or removes all those with the same
    words together, as a gazetteer would, and so may overshoot by one form's occurrences.

    With one seed, what a smaller `rho` keeps a larger one keeps too.
    """
    if not 0 < rho <= 1:
        raise ClfError(f"rho is the share of entities kept, above 0 and at most 1, not {rho}")
    if removal not in ("random", "surface"):
        raise ClfError(f"removal is random or surface, not {removal}")
    groups: defaultdict[object, list[tuple[int, Span]]] = defaultdict(list)
    for number, sentence in enumerate(sentences):
        for span in sentence.spans:
            key = sentence.surface(span) if removal == "surface" else (number, span)
            groups[key].append((number, span))
    waiting = list(groups.values())
    random.Random(seed).shuffle(waiting)
    wanted = max(1, round(rho * sum(map(len, waiting))))
    kept: set[tuple[int, Span]] = set()
    while waiting and len(kept) < wanted:
        kept.update(waiting.pop())
    return tuple(
        replace(sentence, spans=tuple(span for span in sentence.spans if (number, span) in kept))
        for number, sentence in enumerate(sentences)
    )
