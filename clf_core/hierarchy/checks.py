"""Whether decisions fit a suite's labels, and the decisions that a corpus implies by itself."""

from collections.abc import Sequence
from pathlib import Path

from clf_core.hierarchy.decisions import Decision, named_in
from clf_core.hierarchy.labels import Label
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
    named = set(named_in(decisions))
    return [label for label in labels if label.key not in named]


def require_decided(
    labels: Sequence[Label], decisions: Sequence[Decision], file: Path | None
) -> None:
    if missing := [label.key for label in undecided(labels, decisions)]:
        more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
        where = f" Your decisions were looked for in {file}." if file else ""
        raise ClfError(
            f"unmapped, since no decision places them: {', '.join(missing[:_MOST_NAMED])}{more}. "
            "Place them with the builder (notebook 02), drop or rename them in the suite's file, "
            f"or set auto_place to true.{where}"
        )
