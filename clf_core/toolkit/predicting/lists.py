"""The matches of lists and patterns beside a model's own spans."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence

import numpy as np

from clf_core.method.hierarchy.candidates import Floats, membership
from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label, label_key
from clf_core.toolkit.predicting.linking import surface
from clf_core.toolkit.predicting.matching import Match, Matcher
from clf_core.toolkit.predicting.stage import Spotted
from clf_core.toolkit.suggest.label_names import plain_name


def with_labels(tree: Hierarchy, labels: Sequence[Label], taught: Collection[str]) -> Hierarchy:
    """A copy, in which a label equals the taught label or the type of its name, or is a new top."""
    tree = tree.copy()
    named: dict[str, Sequence[str]] = {plain_name(node): [node] for node in tree.nodes}
    for label in (label for corpus in taught for label in tree.labels_of(corpus)):
        named[plain_name(label.name)] = tree.mapping[label.key]
    for label in (label for label in labels if label.key not in tree.labels):
        nodes = named.get(name := plain_name(label.name), ())
        # Two labels of one list are never equal, or only one could be given.
        if not nodes or any(
            tree.mapping[x.key] == tuple(nodes) for x in tree.labels_of(label.corpus)
        ):
            nodes = named[name] = [tree.add_node(label, ROOT)]
        tree.map(label, nodes)
    return tree


class Lists:
    """A match replaces the spans that it overlaps. But a listed name gives way to a span of its own
    label that holds it, which may be longer or of a finer type."""

    def __init__(self, matcher: Matcher, hierarchy: Hierarchy, replaces: bool = True) -> None:
        self.replaces = replaces  # if not, the spans that a match overlaps stay beside it
        self.matcher, keys = matcher, [label.key for label in matcher.labels]
        tops = membership(hierarchy.nodes, (hierarchy.mapping[key][:1] for key in keys))
        spaces = membership(hierarchy.nodes, map(hierarchy.covered, keys))
        self._tops = dict(zip(keys, tops, strict=True))
        self._spaces = dict(zip(keys, spaces, strict=True))

    def with_found(self, text: str, spans: list[Spotted], searched: object) -> list[Spotted]:
        if not (matches := self.matcher.matches(text) if self.matcher else []):
            return spans
        starts, ends = [match.start for match in matches], [match.end for match in matches]
        kept, held = [], set[Match]()
        for span in spans:
            touched = matches[bisect_right(ends, span.start) : bisect_left(starts, span.end)]
            if touched and all(self._holds(span, match) for match in touched):
                span.exists, span.probabilities = 1.0, self._within(touched[0], span.probabilities)
                held.update(touched)
            elif touched and self.replaces:
                continue
            kept.append(span)
        entities: dict[object, str] = {}
        for match in (match for match in matches if match not in held):
            name = surface(text, match.start, match.end)
            entity = name if match.by_pattern else entities.setdefault(match.entries[0], name)
            kept.append(Spotted(match.start, match.end, (), 1.0, self._within(match), entity))
        return sorted(kept, key=lambda span: (span.start, -span.end))

    def give_types(self, text: str, spans: Sequence[Spotted]) -> None:
        """To the given spans that are just a match."""
        matches = {match[:2]: match for match in self.matcher.matches(text)} if self.matcher else {}
        for span in spans:
            if match := matches.get((span.start, span.end)):
                believed = span.probabilities if self._holds(span, match) else None
                span.probabilities = self._within(match, believed)

    def _holds(self, span: Spotted, match: Match) -> bool:
        is_around = span.start <= match.start and match.end <= span.end and not match.by_pattern
        return is_around and bool(span.probabilities @ _any(self._spaces, match) > 0.5)

    def _within(self, match: Match, believed: Floats | None = None) -> Floats:
        """[node]: all of the probability is the match's, shared as `believed` or else evenly."""
        row = _any(self._tops, match) if believed is None else believed * _any(self._spaces, match)
        return row / row.sum()


def _any(rows: dict[str, Floats], match: Match) -> Floats:
    return np.max([rows[label_key(entry.corpus, entry.label)] for entry in match.entries], 0)
