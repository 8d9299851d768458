"""The task of Jie et al.: a corpus in which only a share `rho` of the entities stay marked."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.text.sentence import Sentence, Span
from clf_core.support.errors import ClfError


@dataclass(frozen=True)
class Problem:
    """`complete` is `train` before the removal, and None for a corpus that came partly marked."""

    name: str
    hierarchy: Hierarchy  # the corpus's own labels
    train: tuple[Sentence, ...]
    complete: tuple[Sentence, ...] | None
    dev: tuple[Sentence, ...]
    dev_complete: bool
    test: tuple[Sentence, ...]
    entity_ratio: float

    @property
    def hidden_share(self) -> float | None:
        """The share of unknown tokens that lie in a removed entity, where that can be told."""
        if self.complete is None:
            return None
        marked = entity_share(self.train)
        return (entity_share(self.complete) - marked) / (1 - marked) if marked < 1 else 0.0

    @property
    def example(self) -> Sentence:
        """A test sentence to draw: if possible short, with several entities and a long one."""

        def fitness(sentence: Sentence) -> tuple[bool, int, bool, int]:
            spans, length = sentence.spans, len(sentence)
            has_long = any(span.end - span.start > 1 for span in spans)
            return length <= 14, min(len(spans), 3), has_long, -abs(length - 10)

        return max(self.judgeable(self.test), key=fitness)

    def judgeable(self, sentences: Iterable[Sentence]) -> list[Sentence]:
        """Without the spans whose label training never saw."""
        known = {(label.name,) for label in self.hierarchy.labels.values()}
        return [replace(s, spans=tuple(x for x in s.spans if x.labels in known)) for s in sentences]


def entity_share(sentences: Iterable[Sentence]) -> float:
    """The share of tokens that lie inside a marked entity."""
    inside = tokens = 0
    for sentence in sentences:
        inside += sum(span.end - span.start for span in sentence.spans)
        tokens += len(sentence)
    return inside / max(tokens, 1)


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
