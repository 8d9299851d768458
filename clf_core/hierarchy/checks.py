"""Whether decisions fit a suite's labels, and the decisions that a corpus implies by itself."""

from collections.abc import Sequence
from difflib import get_close_matches

from clf_core.hierarchy.decisions import Decision
from clf_core.hierarchy.labels import Label, corpus_of
from clf_core.hierarchy.tree import ROOT, Hierarchy
from clf_core.support.errors import ClfError

_MOST_NAMED = 12


def own_hierarchy_decisions(labels: Sequence[Label]) -> list[Decision]:
    """One corpus's labels as it arranges them: nested by their paths, and otherwise disjoint."""
    tree = Hierarchy.from_paths(labels)
    return [
        Decision(
            label=tree.label_of(node).key,
            inside=() if (parent := tree.parent(node)) == ROOT else (tree.label_of(parent).key,),
            reason="The first corpus's own labels start the hierarchy.",
        )
        for node in tree.nodes
    ]


def undecided(labels: Sequence[Label], decisions: Sequence[Decision]) -> list[Label]:
    named = {key for decision in decisions for key in (decision.label, *decision.others)}
    return [label for label in labels if label.key not in named]


def require_decided(labels: Sequence[Label], decisions: Sequence[Decision]) -> None:
    if missing := [label.key for label in undecided(labels, decisions)]:
        more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
        raise ClfError(
            f"unmapped, since no decision places them: {', '.join(missing[:_MOST_NAMED])}{more}. "
            "Place them with the builder (notebook 10), drop or rename them in the suite's file, "
            "or set auto_place to true."
        )


def misspelt(labels: Sequence[Label], decisions: Sequence[Decision], known: set[str]) -> list[str]:
    """Labels that the decisions name and their corpus lacks. Corpora left out are not checked."""
    keys = {label.key for label in labels}
    corpora = {label.corpus for label in labels}
    named = dict.fromkeys(key for d in decisions for key in (d.label, *d.others))
    return [
        f"{key} (did you mean {close[0]}?)" if (close := get_close_matches(key, keys, 1)) else key
        for key in named
        if key not in keys and (corpus_of(key) in corpora or corpus_of(key) not in known)
    ]
